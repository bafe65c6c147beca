"""The planner at the table: hints, and crewmates that play themselves."""
