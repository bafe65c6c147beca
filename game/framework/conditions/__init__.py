"""The base game's conditions, and the counts that they compare."""
