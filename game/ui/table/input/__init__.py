"""Turns what the pointer and the keyboard do into actions."""
