"""From the stage to the sprites of a frame."""
