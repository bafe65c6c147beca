"""The base game's effects, each with the rules that it uses."""
