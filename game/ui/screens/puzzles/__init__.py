"""The list of puzzles, and the sheets that make one and end one."""
