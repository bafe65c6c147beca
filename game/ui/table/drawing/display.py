"""Puts a frame of the table together: pieces, marks, a preview, plugins, and one bubble."""

from __future__ import annotations

import math
from collections.abc import Callable

from pygame import FRect

from game.controller.intents import Intent
from game.framework.state import State
from game.ui.kit import marks
from game.ui.kit.canvas import Point
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item, Layer
from game.ui.kit.screen import Screen
from game.ui.layout.regions import Regions
from game.ui.table.drawing.guidance import Guidance
from game.ui.table.drawing.painter import Painter
from game.ui.table.drawing.preview import Ghosts
from game.ui.table.input.gestures import Drag, Gestures, Twist
from game.ui.table.input.interaction import Interaction
from game.ui.table.plugin import Plugin

_DWELL = 0.4
"""Seconds of pointing at a card before it is shown enlarged."""
_FLOWS_FOR = 12
"""Seconds after the last input, from which nothing moves, so that an idle table costs nothing."""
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
        app = self._table.app
        watched = app.focused and app.now - app.last_event < _FLOWS_FOR
        # Sparks would make every frame of a recording differ.
        watched &= app.recorder is None
        return app.animated and watched and self._interaction.planet.flows

    @property
    def is_blurred(self) -> bool:
        return self._painter.blurred

    def needs_frame(self) -> bool:
        app = self._table.app
        if not self._enlarged and app.now >= self._enlarge_at:
            self._enlarged = True
            return True
        return self._painter.blurred or (self._flowing and app.top is self._table)

    def aimed(self, pointed: Item | None) -> list[Intent]:
        doing, over = self._gestures.doing, None
        if self._gestures.is_passing:
            return []
        if isinstance(doing, Drag | Twist):
            held = self._interaction.stage.items[doing.item]
            over = self._gestures.targets(held, self._table.app.pointer)
        return self._interaction.session.worth_asking(self._guidance.aimed(pointed, over))

    def message(self, aimed: list[Intent], regions: Regions, plugins: list[Plugin]) -> Item | None:
        """It takes the prompt's place or, if that has buttons, the first row above with none."""
        if not (aimed or self._interaction.shown_refusal):
            return None
        items, row = self._interaction.stage.items.values(), regions.prompt
        buttons = [item.box for item in items if (item.press or item.loose) and not item.on_felt]
        if self._table.app.has_no_pointer and not self._interaction.shown_refusal:
            # The focus always rests on an answer, whose preview must not hide the question.
            row = regions.status or row.move(0, -row.h)
        while row.inflate(-8, -8).collidelist(buttons) >= 0 and row.y > row.h:
            row = row.move(0, -row.h)
        message = self._guidance.message(aimed, row, self._table.app.view)
        for plugin in plugins:
            message = message and plugin.message(message, regions)
        return message

    def sprites(
        self,
        pointed: Item | None,
        plugins: list[Plugin],
        regions: Regions,
        ghosts_of: Callable[[State], Ghosts],
        zooming: bool,
    ) -> list[Sprite]:
        app, interaction, guidance = self._table.app, self._interaction, self._guidance
        stage, view, aimed = interaction.stage, app.view, self.aimed(pointed)
        lit = guidance.lit(pointed, aimed, app.by_keys)
        for plugin in plugins:
            lit = plugin.lit(lit)
        extras = {Layer.PAWN: guidance.counters(view, aimed)}
        if self._flowing:
            extras[Layer.OVERLAP] = interaction.planet.flow(
                view, stage.resting_box, interaction.shown, app.now
            )
        previewed, message = guidance.preview(aimed), self.message(aimed, regions, plugins)
        planned = next(filter(None, (plugin.ghosted() for plugin in plugins)), None)
        after = previewed.after if previewed else planned
        ghosts = ghosts_of(after) if after else Ghosts()
        hidden = "prompt" if message and message.box.colliderect(regions.prompt) else ""
        sprites = self._painter.sprites(view, lit, ghosts, extras, zooming, hidden)
        if message and message.look:
            sprites.append(view.show(message.look, message.box))
        return sprites + [sprite for plugin in plugins for sprite in plugin.sprites()]

    def bubble(self, pointed: Item | None, regions: Regions) -> list[Sprite]:
        if not (pointed and self._enlarged and (about := self._table.about(pointed))):
            return []
        # A preview comes first, unless the bubble is the only way to read an answer.
        is_needed = self._table.app.view.text_zoom > 1 and not self._interaction.selected
        if self._interaction.menu or (self.aimed(pointed) and not is_needed):
            return []
        view, within = self._table.app.view, regions.area.move_to(h=regions.foot.y)
        return [marks.bubble(view, about, self._clear_of(pointed), within)]

    def _clear_of(self, item: Item) -> FRect:
        """The area that a bubble about this item must not cover: all of its card or board."""
        stage = self._interaction.stage
        whole = [item, *stage.items.ancestors(item)][-1]
        box = stage.home(item).box
        return box.union(stage.home(whole).box.move_to(y=box.y, h=box.h))
