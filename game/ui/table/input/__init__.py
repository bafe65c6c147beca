"""From the pointer and the keyboard to an action."""
