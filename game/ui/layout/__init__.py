"""Lays a state out as items. It knows nothing of input, time or physics."""
