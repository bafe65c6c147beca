"""Shows an action's events one at a time."""
