"""A tour: a lesson that plays by itself for a room, with only its subject in view."""
