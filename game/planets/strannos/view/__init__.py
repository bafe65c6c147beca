"""Strannos on the table."""
