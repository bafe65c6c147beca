"""A game at the table, with its menu, its messages and its autosave."""
