"""Key presses by name, whatever the keyboard's layout, and the keys that a player has changed."""

from __future__ import annotations

import re
import string
import sys
from collections.abc import Callable, Mapping

import pygame

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
FIXED = ("enter", "space", "escape", "tab", "delete", "page up", "page down", "end", *DIRECTIONS)
"""The keys that mean the same on every screen, and cannot be changed."""
_PLAIN = ("space", "escape", "tab", "backspace", "delete", "home", "end", *DIRECTIONS)
_NAMED = {
    **{getattr(pygame, f"K_{name.upper()}"): name for name in _PLAIN},
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_PAGEUP: "page up",
    pygame.K_PAGEDOWN: "page down",
    **{pygame.K_F1 + n: f"f{n + 1}" for n in range(12)},
}
_TYPED = {**{each: each for each in string.ascii_lowercase + string.digits + "+-"}, "=": "+"}
_KEYPAD = {pygame.K_KP_PLUS: "+", pygame.K_KP_MINUS: "-"}
# A key that types no Latin letter or digit (Cyrillic, or AZERTY's top row) goes by its place.
_PLACED = {
    **{pygame.KSCAN_A + n: letter for n, letter in enumerate(string.ascii_lowercase)},
    **{pygame.KSCAN_1 + n: digit for n, digit in enumerate("1234567890")},
}
_REPEATING = {*DIRECTIONS, "tab", "backspace", "+", "-", "page up", "page down"}
_WORD_KEYS = ("left", "right", "backspace", "delete")
"""With Option, these move or delete by words in a field on macOS."""
_MAC_MODIFIERS = {"ctrl": "cmd", "alt": "option"}
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.06


def key_name(event: pygame.Event) -> str:
    """Returns a name such as "e", "ctrl+z" or "shift+tab", or "" for a key that has no use."""
    mod = getattr(event, "mod", 0)
    control = mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and not mod & pygame.KMOD_RALT
    printed = chr(event.key) if 32 < event.key < 0x3000 else _KEYPAD.get(event.key, "")
    typed = printed if control else getattr(event, "unicode", "").lower() or printed
    if sys.platform == "darwin" and mod & pygame.KMOD_ALT and _NAMED.get(event.key) in _WORD_KEYS:
        return f"alt+{'shift+' if mod & pygame.KMOD_SHIFT else ''}{_NAMED[event.key]}"
    if mod & pygame.KMOD_LALT or (mod & pygame.KMOD_RALT and typed == printed):
        # These are the desktop's own, unless the right Alt has typed something else.
        return ""
    name = _NAMED.get(event.key) or _TYPED.get(typed) or _PLACED.get(getattr(event, "scancode", 0))
    name = name or (typed if len(typed) == 1 and typed.isprintable() else "")
    if name and mod & pygame.KMOD_SHIFT and (control or len(name) > 1):
        name = f"shift+{name}"
    return f"ctrl+{name}" if name and control else name


def is_chord(event: pygame.Event) -> bool:
    """Returns whether a modifier makes this press a command, even if it also sends text."""
    mod = getattr(event, "mod", 0)
    # AltGr types letters everywhere. So do Option on macOS, and Ctrl with either Alt on Windows.
    types = pygame.KMOD_ALT if sys.platform in ("win32", "darwin") else pygame.KMOD_RALT
    return bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_META | pygame.KMOD_LALT) and not mod & types)


def usual_key(pressed: str, changed: Mapping[str, str]) -> str:
    """Returns the usual key that a press stands for. `changed` maps usual keys to the player's."""
    usual = next((usual for usual, own in changed.items() if own == pressed), None)
    return usual or ("" if pressed in changed else pressed)


def rebound(
    changed: Mapping[str, str], usual: str, pressed: str, all_usual: list[str]
) -> dict[str, str]:
    """Returns `changed` with one key rebound. A command that had the new key takes the old."""
    keys = {each: changed.get(each, each) for each in all_usual}
    keys = {each: keys[usual] if own == pressed else own for each, own in keys.items()}
    return {each: own for each, own in (keys | {usual: pressed}).items() if each != own}


def split(name: str) -> tuple[list[str], str]:
    """Returns the modifiers in a key's name, and the key itself, which may be "+"."""
    *held, key = re.split(r"\+(?=.)", name)
    return held, key


def key_label(name: str) -> str:
    """Returns the name as this system's keyboards spell it."""
    if sys.platform == "darwin":
        held, key = split(name)
        name = "+".join([*(_MAC_MODIFIERS.get(each, each) for each in held), key])
    return {"escape": "Esc", "-": "−"}.get(name, name.title())


class Repeater:
    """Repeats a held key, if it moves or deletes. A held Enter must not go on answering."""

    def __init__(self) -> None:
        self._held: tuple[Callable[[], bool], str] | None = None
        self._due = 0.0

    def pressed(self, is_held: Callable[[], bool], name: str, now: float) -> None:
        self._held = (is_held, name) if split(name)[1] in _REPEATING else None
        self._due = now + _REPEAT_AFTER

    def again(self, now: float) -> str:
        """Returns the held key's name when a repeat is due, or else an empty string."""
        if self._held is None or now < self._due:
            return ""
        is_held, name = self._held
        if not is_held():
            self._held = None
            return ""
        self._due = now + _REPEAT_EVERY
        return name
