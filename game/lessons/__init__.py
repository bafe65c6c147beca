"""Lesson scripts, the games that they run on, and the learner's progress."""
