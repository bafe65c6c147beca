"""The planner's estimates for Strannos."""
