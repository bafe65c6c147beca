"""A table for an audience."""
