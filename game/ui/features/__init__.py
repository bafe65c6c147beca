"""What joins a table. Each feature is handed a `Table`, and nothing behind it."""
