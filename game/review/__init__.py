"""Reviews a game: the chances turn by turn, the costliest turns, and the luck."""
