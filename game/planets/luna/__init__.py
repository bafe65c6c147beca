"""LUNA: a network of energy inside a small robot (rules L1 to L16)."""
