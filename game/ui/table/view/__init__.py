"""Where each item is seen now: the stage, its camera and its physics."""
