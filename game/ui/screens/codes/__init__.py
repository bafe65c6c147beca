"""The sheets that give a code, take one, and show the deal that it names."""
