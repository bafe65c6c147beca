"""Finds the likely mistakes in files that load. Nothing here stops a file from opening."""
