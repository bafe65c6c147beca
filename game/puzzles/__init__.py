"""Puzzles: the checks that they pass, their grades, their hints, and making new ones."""
