"""A package for each planet. `game.manifest` finds them by listing this folder."""
