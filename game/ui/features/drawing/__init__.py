"""Arrows, rings and notes on a table."""
