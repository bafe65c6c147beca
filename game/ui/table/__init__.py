"""The table: gesture, action, events, animation, and pieces at rest where the state says."""
