"""The loop, screens, widgets, text and drawing. None of it knows the rules."""
