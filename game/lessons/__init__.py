"""Lesson scripts, the games that they run on, and the first game's coach."""
