"""Turns the events of the mouse, the keyboard, gamepads and the window into calls on a screen."""

from __future__ import annotations

import math
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import FRect, Rect

from game.ui.kit import commands, keys
from game.ui.kit.canvas import Point
from game.ui.kit.desktop import start_input_method, stop_input_method
from game.ui.kit.gamepads import Gamepads
from game.ui.kit.keys import Repeater
from game.ui.kit.stack import ScreenStack

_PAD_PRESSES = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_DOUBLE_CLICK, _WOBBLE = 0.4, 6
"""The most seconds, and layout units, between the two presses of a double click."""


class Input:
    def __init__(self, stack: ScreenStack, quit: Callable[[], None]) -> None:
        self._stack, self._quit = stack, quit
        self.gamepads = Gamepads()
        self._repeater = Repeater()
        self._click: tuple[Point, float, object] = ((0, 0), -math.inf, None)
        """Where and when the last press was acted on, and what was being asked."""
        self._is_ignored = False
        """Whether the last press was ignored, so that its release must be too."""
        self._typing_at: FRect | None = FRect()
        self._shortcut_text = ""
        """What the shortcut that is being held would type. No field must receive it."""
        self._closed_at: float | None = None

    def repeat_held_key(self) -> None:
        if held := self._repeater.again(self._stack.now):
            self._stack.redraw()
            self.press_key(held)

    def handle(self, event: pygame.Event) -> None:
        self._stack.redraw()
        self._stack.last_event = self._stack.now
        if self._stack.memory:
            self._stack.memory.handle(event, self._stack.now)
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._point(event)
        elif event.type == pygame.MOUSEWHEEL:
            self._stack.top.wheel(getattr(event, "precise_y", event.y))
        elif event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.KEYUP and getattr(event, "unicode", "") == self._shortcut_text:
            self._shortcut_text = ""
        elif event.type in (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED):
            if news := self.gamepads.plug(event):
                self._stack.notify(news)
        elif event.type in _PAD_PRESSES and (name := self.gamepads.press(event)):
            self._press_held(name, lambda: name in self.gamepads.held.values(), by_pad=True)
        elif event.type == pygame.TEXTINPUT and event.text != self._shortcut_text:
            self._stack.top.typed(event.text)
        elif event.type == pygame.TEXTEDITING:
            self._stack.top.composing(event.text)
            if event.text and self._stack.top.typing_at() is None:
                # On Linux, that was enough to wake an input method, which would take the keys.
                pygame.key.stop_text_input()
        else:
            self._window_event(event)

    def _window_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED):
            self._stack.resized()
        elif event.type == pygame.WINDOWEXPOSED:
            self._stack.repaint()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self._stack.focused = event.type == pygame.WINDOWFOCUSGAINED
            if not self._stack.focused:
                self._stack.top.interrupt()
        elif event.type == pygame.DROPFILE:
            self._stack.dropped.append(Path(event.file))
            self._stack.dropped_at = self._drop_point()
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE) and self._closed_at != self._stack.now:
            # One click on the window's cross can send both.
            self._closed_at = self._stack.now
            self._quit()

    def _drop_point(self) -> Point | None:
        """A window is not told where the pointer is during a drag, so this asks the desktop."""
        stack = self._stack
        if not isinstance(stack.target, pygame.Window):
            return stack.pointer
        if pygame.display.get_driver() == "wayland":
            return None
        (x, y), (left, top) = pygame.mouse.get_pos(desktop=True), stack.target.position
        return (x - left) / stack.per_unit, (y - top) / stack.per_unit

    def _point(self, event: pygame.Event) -> None:
        (x, y), per_unit = event.pos, self._stack.per_unit
        point = (x / per_unit, y / per_unit)
        self._stack.pointer, self._stack.by_keys = point, False
        self._use_pad(False)
        if event.type == pygame.MOUSEMOTION:
            self._stack.top.pointer_move(point)
        elif event.button == pygame.BUTTON_LEFT and event.type == pygame.MOUSEBUTTONDOWN:
            self._press(point)
        elif event.button == pygame.BUTTON_LEFT and not self._is_ignored:
            self._stack.top.pointer_up(point)
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            self._stack.top.right_click(point)

    def _press(self, point: Point) -> None:
        """Passes a press on, but not a double click's second if the first changed the question."""
        stack, (where, when, asked) = self._stack, self._click
        is_double = stack.now - when < _DOUBLE_CLICK and math.dist(point, where) < _WOBBLE
        question = (stack.top, stack.top.question())
        self._is_ignored = is_double and question != asked
        if not self._is_ignored:
            self._click = (point, stack.now, question)
            if not (stack.recorder and stack.recorder.takes(point)):
                stack.top.pointer_down(point)

    def _use_pad(self, by_pad: bool) -> None:
        if by_pad != self._stack.by_pad:
            self._stack.by_pad = by_pad
            for screen in self._stack.screens:
                screen.refresh()

    def _key_down(self, event: pygame.Event) -> None:
        name, in_field = keys.key_name(event), bool(self._stack.top.typing_at())
        is_shortcut = not in_field or keys.is_chord(event)
        self._shortcut_text = getattr(event, "unicode", "") if is_shortcut else ""
        if not (self._stack.top.wants_any_key or in_field):
            name = keys.usual_key(name, self._stack.settings.keys)
        self._press_held(name, lambda: pygame.key.get_pressed()[event.key], by_pad=False)

    def _press_held(self, name: str, is_held: Callable[[], bool], by_pad: bool) -> None:
        self._use_pad(by_pad)
        self._repeater.pressed(is_held, name, self._stack.now)
        self.press_key(name)

    def press_key(self, name: str) -> None:
        if name == commands.FULL_SCREEN.key and not self._stack.top.wants_any_key:
            self._stack.settings.full_screen = not self._stack.settings.full_screen
            self._stack.apply_settings()
            self._stack.keep_settings()
        elif name and not (self._stack.recorder and self._stack.recorder.takes(name)):
            self._stack.by_keys = True
            self._stack.top.key(name)

    def follow_typing(self) -> None:
        """Runs the input method only in a field, since elsewhere it would swallow the shortcuts."""
        box = self._stack.top.typing_at()
        if self._stack.windowed and box != self._typing_at:
            self._typing_at = box
            if box:
                start_input_method(Rect([side * self._stack.per_unit for side in box]))
            else:
                stop_input_method()
