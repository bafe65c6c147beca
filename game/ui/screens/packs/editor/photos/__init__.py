"""Putting a photograph on a card."""
