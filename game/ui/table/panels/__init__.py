"""The panels around the felt. Each turns a scene into items."""
