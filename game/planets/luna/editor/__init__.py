"""LUNA in the sandbox."""
