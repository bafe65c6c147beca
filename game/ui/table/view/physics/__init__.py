"""How pieces move between their homes. It decides nothing."""
