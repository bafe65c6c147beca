"""Where each item is seen now, and how the table is drawn."""
