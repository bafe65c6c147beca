"""Strannos: a field of nodes that turn, slide and swap (rules S1 to S16)."""
