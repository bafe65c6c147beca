"""Strannos's rules (S1 to S17)."""
