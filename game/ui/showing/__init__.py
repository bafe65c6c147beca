"""Showing a game to someone: overlays, the rules at hand, presenting, replays and pictures."""
