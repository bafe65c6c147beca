"""The window: pygame-ce draws it and pymunk moves it. It decides no rule."""

import os

# Standard output is for results, so pygame's greeting stays out of it.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
