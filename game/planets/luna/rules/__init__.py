"""LUNA's rules (L1 to L17)."""
