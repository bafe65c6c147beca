"""Puts a frame of the table together: pieces, marks, plugins, and one bubble on top."""

from __future__ import annotations

import math

from pygame import FRect

from game.controller.intents import Intent
from game.ui.kit import marks
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Point
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item, Layer
from game.ui.kit.screen import Screen
from game.ui.table.gestures import Drag, Gestures, Twist
from game.ui.table.guidance import Guidance
from game.ui.table.interaction import Interaction
from game.ui.table.painter import Painter
from game.ui.table.plugin import Plugin
from game.ui.table.preview import refusal_detail

_DWELL = 0.4
"""Seconds of pointing at a card before it is shown enlarged."""
_DRIFT = 16
"""How far the pointer must stray from a drop before it counts as pointing at anything."""


class Display:
    def __init__(
        self, table: Screen, interaction: Interaction, gestures: Gestures, guidance: Guidance
    ) -> None:
        self._table, self._interaction = table, interaction
        self._gestures, self._guidance = gestures, guidance
        self._painter = Painter(interaction.stage)
        self._enlarge_at = float("inf")
        self._enlarged = False
        self._let_go: Point | None = None

    def let_go_at(self, point: Point) -> None:
        self._let_go = point

    def pointer_at(self, point: Point, on_another: bool) -> None:
        if self._let_go and math.dist(point, self._let_go) < _DRIFT:
            return
        if on_another or self._let_go:
            self._let_go = None
            self.start_dwelling()

    def start_dwelling(self) -> None:
        self._enlarge_at, self._enlarged = self._table.app.now + _DWELL, False

    def stop_dwelling(self) -> None:
        self._enlarge_at, self._enlarged = float("inf"), False

    @property
    def _flowing(self) -> bool:
        return (
            self._table.app.animated and self._table.app.focused and self._interaction.planet.flows
        )

    def needs_frame(self) -> bool:
        app = self._table.app
        if not self._enlarged and app.now >= self._enlarge_at:
            self._enlarged = True
            return True
        return self._painter.blurred or (self._flowing and app.top is self._table)

    def sprites(self, pointed: Item | None, plugins: list[Plugin], zooming: bool) -> list[Sprite]:
        app, interaction, guidance = self._table.app, self._interaction, self._guidance
        stage, doing, over = interaction.stage, self._gestures.doing, None
        if isinstance(doing, Drag | Twist):
            over = self._gestures.targets(stage.items[doing.item], app.pointer)
        aimed = guidance.aimed(pointed, over)
        lit = guidance.lit(pointed, aimed, app.by_keys)
        for plugin in plugins:
            lit = plugin.lit(lit)
        extras = {Layer.PAWN: guidance.counters(app.view, aimed)}
        if self._flowing:
            planet = interaction.planet
            extras[Layer.OVERLAP] = planet.flow(app.view, stage, interaction.shown, app.now)
        sprites = self._painter.sprites(app.view, lit, extras, zooming)
        sprites += [sprite for plugin in plugins for sprite in plugin.sprites()]
        bubble = self._bubble(pointed, aimed)
        return [*sprites, marks.bubble(app.view, *bubble)] if bubble else sprites

    def _bubble(self, pointed: Item | None, aimed: list[Intent]) -> tuple[Detail, FRect] | None:
        interaction = self._interaction
        if interaction.shown_refusal:
            refusal, anchor = interaction.shown_refusal
            return refusal_detail(refusal.reason, refusal.rule), anchor
        if preview := self._guidance.bubble(pointed, aimed):
            return preview[0], self._clear_of(preview[1]).inflate(16, 16)
        if pointed and pointed.detail and self._enlarged and not interaction.menu:
            return pointed.detail, self._clear_of(pointed)
        return None

    def _clear_of(self, item: Item) -> FRect:
        """The area that a bubble about this item must not cover: the nodes, or the prompt."""
        stage = self._interaction.stage
        box = stage.home(item).box
        if item.on_felt:
            right, _ = stage.camera.to_screen(*stage.camera.bounds.topright)
            box.w = max(box.w, min(right, stage.felt.right) - box.x)
        elif (prompt := stage.items.get("prompt")) and box.top >= prompt.box.top:
            box = box.move_to(y=prompt.box.top + 6)
        return box
