"""From TOML to validated definitions."""
