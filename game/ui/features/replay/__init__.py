"""A game's history, played back."""
