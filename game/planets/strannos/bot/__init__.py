"""The planner's guide to Strannos."""
