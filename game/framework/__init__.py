"""The base game, which every planet plugs into (rules F1 to F20)."""
