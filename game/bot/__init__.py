"""Players that are not people: the planner, and random play."""
