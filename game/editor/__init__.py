"""The sandbox without its screen: a position, its edits, its faults and its file."""
