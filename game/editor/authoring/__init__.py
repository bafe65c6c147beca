"""Editing a pack: its cards, its decks and its tasks."""
