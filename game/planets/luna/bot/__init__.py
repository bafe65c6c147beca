"""The planner's estimates for LUNA."""
