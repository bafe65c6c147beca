"""The sandbox without its screen: a position, its edits, its problems and its file."""
