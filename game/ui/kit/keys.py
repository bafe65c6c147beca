"""Key presses by name, whatever the keyboard's layout."""

from __future__ import annotations

import string

import pygame

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_PLAIN = ("space", "escape", "tab", "backspace", "delete", "home", "end", *DIRECTIONS)
_NAMED = {
    **{getattr(pygame, f"K_{name.upper()}"): name for name in _PLAIN},
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_PAGEUP: "page up",
    pygame.K_PAGEDOWN: "page down",
    pygame.K_PLUS: "+",
    pygame.K_EQUALS: "+",
    pygame.K_KP_PLUS: "+",
    pygame.K_MINUS: "-",
    pygame.K_KP_MINUS: "-",
    **{pygame.K_F1 + n: f"f{n + 1}" for n in range(12)},
    **{ord(key): key for key in string.ascii_lowercase + string.digits},
}
# A key that types no Latin letter or digit (Cyrillic, or AZERTY's top row) goes by its place.
_PLACED = {
    **{pygame.KSCAN_A + n: letter for n, letter in enumerate(string.ascii_lowercase)},
    **{pygame.KSCAN_1 + n: digit for n, digit in enumerate("1234567890")},
}
_REPEATING = {*DIRECTIONS, "tab", "backspace", "+", "-", "page up", "page down"}
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.06


def key_name(event: pygame.Event) -> str:
    """Returns a name such as "e", "ctrl+z" or "shift+tab", or "" for a key that has no use."""
    name = _NAMED.get(event.key) or _PLACED.get(getattr(event, "scancode", 0), "")
    mod = getattr(event, "mod", 0)
    control = mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
    if name and mod & pygame.KMOD_SHIFT and (control or len(name) > 1):
        name = f"shift+{name}"
    return f"ctrl+{name}" if name and control else name


class Repeater:
    """Repeats a held key, if it moves or deletes. A held Enter must not go on answering."""

    def __init__(self) -> None:
        self._held: tuple[int, str] | None = None
        self._due = 0.0

    def pressed(self, key: int, name: str, now: float) -> None:
        self._held = (key, name) if name.removeprefix("shift+") in _REPEATING else None
        self._due = now + _REPEAT_AFTER

    def again(self, now: float) -> str:
        """Returns the held key's name when a repeat is due, or else an empty string."""
        if self._held is None or now < self._due:
            return ""
        key, name = self._held
        if not pygame.key.get_pressed()[key]:
            self._held = None
            return ""
        self._due = now + _REPEAT_EVERY
        return name
