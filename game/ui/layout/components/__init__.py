"""The things from the box, each laid out as items from a scene."""
