"""The painters of the base game's cards and pieces."""
