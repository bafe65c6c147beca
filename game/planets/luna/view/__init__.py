"""LUNA on the table."""
