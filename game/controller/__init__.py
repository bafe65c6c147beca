"""The rules controller: history, the dealer and saves."""
