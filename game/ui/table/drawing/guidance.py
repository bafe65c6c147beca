"""What the table points out: legal targets, causes, and what a gesture would lead to."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.controller.intents import Intent
from game.engine import Refusal
from game.framework import verbs
from game.framework.wording import with_node_names
from game.ui.art.pieces import counter
from game.ui.kit import marks
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item
from game.ui.kit.marks import Mark
from game.ui.kit.viewport import Viewport
from game.ui.layout.captions import rule_name
from game.ui.layout.components import prompt
from game.ui.layout.components.prompt import SUGGESTED
from game.ui.table.drawing.forecaster import Forecaster
from game.ui.table.drawing.preview import Preview
from game.ui.table.drawing.preview_plate import PREVIEW
from game.ui.table.input.menus import menu_id
from game.ui.table.input.selection import Selection

REFUSED = (150, 22, 44)


class Guidance:
    def __init__(self, selection: Selection, forecaster: Forecaster) -> None:
        self._selection, self._director = selection, selection.director
        self._forecaster = forecaster

    def _ids(self, names: Iterable[str]) -> list[str]:
        items = self._selection.stage.items
        if isinstance(names, set) and len(names) > len(items):
            # Most of a long reach is out of sight, and has no item.
            return [item.id for item in items.values() if not names.isdisjoint(item.names)]
        return [item.id for name in names for item in items.showing(name)]

    def live(self) -> set[str]:
        """Returns the ids of the items that are part of a legal gesture now."""
        selection = self._selection
        if selection.selected and (targets := selection.targets):
            return set(self._ids(targets))
        return {*self._ids(selection.intents.handled), *self._ids(selection.intents.glowing())}

    def lit(self, pointed: Item | None, aimed: list[Intent], by_keys: bool) -> dict[str, Mark]:
        """Returns the mark to draw round each item that has one, by the item's id."""
        selection, director, lit = self._selection, self._director, {}

        def mark(names: Iterable[str], how: Mark) -> None:
            lit.update(dict.fromkeys(self._ids(names), how))

        if event := director.event:
            mark((event.cause, *event.pieces[:1]), marks.CAUSE)
            return lit
        if selection.selected:
            mark(selection.targets, marks.LEGAL)
            lit[selection.selected] = marks.CAUSE
        elif pointed and not selection.offered:
            mark(pointed.concerns, marks.CAUSE)
        elif selection.offered:
            if pointed:
                mark(pointed.concerns, marks.CAUSE)
                lit.update(director.planet.related(director.shown, pointed.id))
            mark(selection.intents.glowing(), marks.LEGAL)
            mark(selection.intents.to_carry, marks.CAUSE)
        if previewed := self.shown_preview(pointed, aimed):
            lit.update(previewed.rings)
        if aimed and not aimed[0].refusal:
            mark((aimed[0].onto,), marks.AIMED)
        if director.refusal:
            mark(director.refusal.pieces, marks.BLAMED)
        if pointed and by_keys:
            lit[pointed.id] = marks.FOCUS
        elif pointed and (pointed.press or pointed.loose):
            lit.setdefault(pointed.id, marks.HOVER)
        return lit

    def aimed(self, pointed: Item | None, held_over: list[Item] | None) -> list[Intent]:
        """Returns what a click on `pointed`, or a drop on the items `held_over`, would mean."""
        selection = self._selection
        held = selection.stage.items.get(selection.selected)
        if selection.offered is None:
            return []
        if selection.menu:
            ids = (pointed.id, pointed.parent) if pointed else ()
            return [intent for intent in selection.menu.intents if menu_id(intent) in ids]
        if pointed and held_over is None and pointed.id.startswith("turn:"):
            wanted = (pointed.parent, int(pointed.id.split(":")[1]))
            return selection.intents.where(lambda intent: (intent.piece, intent.turn) == wanted)
        if held and (held_over is not None or selection.pending() is not None):
            return selection.meaning(held, held_over or [])
        if held and pointed and pointed is not held:
            return selection.intents.carrying(held.id, pointed.names)
        if pointed and pointed.id == SUGGESTED:
            return list(filter(None, [selection.suggestion()]))
        names = pointed.names if pointed else ()
        # With nothing in hand, pointing at an answer previews it.
        answers = selection.intents.shown_by(names)
        return [intent for intent in answers if not intent.turn and intent.verb is not verbs.END]

    def preview(self, aimed: list[Intent]) -> Preview | None:
        """Returns what would follow from the one intent, or None while that is being worked out."""
        if len(aimed) != 1 or not aimed[0].actions or aimed[0].refusal:
            return None
        return self._forecaster.preview(aimed[0])

    def shown_preview(self, pointed: Item | None, aimed: list[Intent]) -> Preview | None:
        """Returns the preview of a gesture or, with none, of the die's face that is pointed at."""
        return self.preview(aimed) if aimed or not pointed else self._forecaster.of_face(pointed.id)

    def refusal(self, aimed: list[Intent]) -> Refusal | None:
        """Returns the refusal of the last gesture, or else of the one under way."""
        if self._director.refusal or not aimed:
            return self._director.refusal
        held = self._selection.stage.items.get(aimed[0].piece)
        # A refusal is noise while the piece is still over the card that it was lifted from.
        return None if held and held.parent and held.parent == aimed[0].onto else aimed[0].refusal

    def message(self, aimed: list[Intent], row: FRect, view: Viewport) -> Item | None:
        """Returns the line that says why a gesture is refused, or that it has several meanings."""
        scale, zoom = view.scale, view.text_zoom
        plate = partial(prompt.line, row, scale, zoom=zoom)
        if refusal := self.refusal(aimed):
            words = with_node_names(refusal).reason
            item = plate(words, hint=rule_name(refusal.rule), fill=REFUSED)
            return replace(item, detail=Detail("", words, rule=refusal.rule))
        if aimed[1:]:
            return plate(f"There are {len(aimed)} ways. You will be asked which.", fill=PREVIEW)
        return None

    def counters(self, view: Viewport, aimed: list[Intent]) -> list[Sprite]:
        """Returns numbered discs along the jump or the route that is aimed at or being played."""
        director = self._director
        trail = director.planet.trail(director.state, *aimed) if len(aimed) == 1 else director.trail
        to_screen = self._selection.stage.camera.to_screen
        return [
            view.place(view.paint(look(counter, number), 26, 26), *to_screen(*at))
            for number, at in enumerate(trail, 1)
        ]
