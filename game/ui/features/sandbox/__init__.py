"""The sandbox on the screen: the same table, with the rules off."""
