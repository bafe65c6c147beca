"""Gamepads. Each button stands for a key, and any pad can be used at any time."""

from __future__ import annotations

from collections.abc import Sequence

import pygame
from pygame import FRect
from pygame._sdl2 import controller

from game.ui.kit import commands, text
from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.compositor import Sprite
from game.ui.kit.magnify import magnify
from game.ui.kit.palette import BLUE, GOLD, GREEN, INK, LINE, NIGHT, RED
from game.ui.kit.text import SMALL_BOLD
from game.ui.kit.viewport import Viewport

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: ("enter", "A"),
    pygame.CONTROLLER_BUTTON_B: ("escape", "B"),
    pygame.CONTROLLER_BUTTON_X: ("space", "X"),
    pygame.CONTROLLER_BUTTON_Y: (commands.HINT.key, "Y"),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: ("shift+tab", "LB"),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: ("tab", "RB"),
    pygame.CONTROLLER_BUTTON_BACK: (commands.UNDO.key, "Back"),
    pygame.CONTROLLER_BUTTON_START: ("escape", ""),
    pygame.CONTROLLER_BUTTON_LEFTSTICK: (commands.FLIP.key, "L3"),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: (commands.OVERLAY.key, "R3"),
    pygame.CONTROLLER_BUTTON_DPAD_UP: ("up", ""),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: ("down", ""),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: ("left", ""),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: ("right", ""),
}
"""The key that each button presses, and the button's name if a prompt ever gives it."""
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("page up", "page down"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("+", "-"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", commands.TURN_LEFT.key),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", commands.TURN_RIGHT.key),
}
_PUSHED, _RELEASED = 20_000, 10_000
"""How far an axis goes, of 32,767, to press and to release. The gap absorbs a trembling stick."""
LABELS = {key: label for key, label in _BUTTONS.values() if label}
LABELS |= {commands.TURN_LEFT.key: "LT", commands.TURN_RIGHT.key: "RT"}
_COLOURS = {"A": GREEN, "B": RED, "X": BLUE, "Y": GOLD}
_HEIGHT, _GAP = 24, 8

Prompts = Sequence[tuple[str, str]]
"""Pairs of a usual key and what it does just now."""


class Gamepads:
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self.held: dict[tuple[int, str, int], str] = {}
        """The key that each held button or axis is pressing, by its pad, kind and number."""

    def start(self) -> None:
        """Starts looking for gamepads. One that is already plugged in is announced as new."""
        controller.init()

    def plug(self, event: pygame.Event) -> str:
        """Opens or forgets a pad that is plugged in or out. Returns what to tell the players."""
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.held = {at: key for at, key in self.held.items() if at[0] != event.instance_id}
            was_open = self._open.pop(event.instance_id, None) is not None
            return "A gamepad was unplugged. Any other can take its place." * was_open
        try:
            pad = controller.Controller(event.device_index)
        except pygame.error:
            return ""  # It has gone again.
        self._open[pad.as_joystick().get_instance_id()] = pad
        return f"Gamepad {len(self._open)} is ready."

    def press(self, event: pygame.Event) -> str:
        """Returns the key that this event has newly pressed, if any."""
        if event.type == pygame.CONTROLLERAXISMOTION:
            at, key = (event.instance_id, "axis", event.axis), _AXES[event.axis][event.value > 0]
            is_down = abs(event.value) > (_RELEASED if self.held.get(at) == key else _PUSHED)
        else:
            at = (event.instance_id, "button", event.button)
            key, _ = _BUTTONS.get(event.button, ("", ""))
            is_down = event.type == pygame.CONTROLLERBUTTONDOWN
        was = self.held.pop(at, "")
        if is_down:
            self.held[at] = key
        return key if is_down and key != was else ""


def _widths(key: str, words: str, scale: float) -> tuple[float, float]:
    button = max(18, text.measure(LABELS[key], SMALL_BOLD, scale) + 9)
    return button, text.measure(words, SMALL_BOLD, scale) + 4 + _GAP * bool(words)


def _paint_legend(c: Canvas, prompts: Prompts) -> None:
    c.box(c.all, NIGHT, LINE, c.h / 2)
    x = float(_GAP)
    for key, words in prompts:
        (button, after), label = _widths(key, words, c.scale), LABELS[key]
        c.box(face := FRect(x, 3, button, 18), _COLOURS.get(label, INK), radius=9)
        c.text(label, face, SMALL_BOLD, NIGHT, "centre", middle=True)
        c.text(words, (face.right + 4, 0, after + 2, c.h), SMALL_BOLD, middle=True)
        x += button + after


def legend(view: Viewport, prompts: Prompts, top: Point) -> Sprite:
    """Returns the strip of button prompts, hung from a point and kept inside the window."""
    zoom = view.text_zoom
    width = sum(sum(_widths(*prompt, view.scale * zoom)) for prompt in prompts) + _GAP + 2
    box = FRect(0, 0, width * zoom, _HEIGHT * zoom).move_to(midtop=top).clamp(view.area)
    return view.show(look(magnify, look(_paint_legend, tuple(prompts)), zoom), box)
