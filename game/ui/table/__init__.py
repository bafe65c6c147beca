"""The table, which turns gestures into actions and plays their events. `api` is its front door."""
