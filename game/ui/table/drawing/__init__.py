"""Turns the items on the stage into the sprites of a frame."""
