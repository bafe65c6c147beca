"""The editor of a card, an objective or a task."""
