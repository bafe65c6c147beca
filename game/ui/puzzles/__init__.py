"""Puzzles in the window: the list, the table, its hints, and making one."""
