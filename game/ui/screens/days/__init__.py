"""Each day's task and puzzle, and new tasks."""
