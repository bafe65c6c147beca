"""Installing, listing and viewing packs."""
