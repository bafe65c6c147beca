"""Teaching at the table: the ghost hand, the lessons and the coach."""
