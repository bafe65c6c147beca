"""The base game's needs (F5) and goals (F18)."""
