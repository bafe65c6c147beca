"""The planner's guide to LUNA."""
