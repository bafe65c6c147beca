"""Pictures and GIFs of a table."""
