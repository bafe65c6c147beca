"""The window: pygame-ce draws it and pymunk moves it. It decides no rule."""
