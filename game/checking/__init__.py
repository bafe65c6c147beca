"""Finds what loads but cannot be meant. Nothing here stops a file from opening."""
