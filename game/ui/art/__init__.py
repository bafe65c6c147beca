"""Colours, type and the painters of everything that is seen."""
