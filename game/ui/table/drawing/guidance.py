"""What the table points out: legal targets, causes, and what a gesture would lead to."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.controller.intents import Intent
from game.engine import Refusal
from game.framework import verbs
from game.framework.state import State
from game.framework.wording import with_node_names
from game.ui.art.pieces import counter
from game.ui.kit import marks, text
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item
from game.ui.kit.marks import Mark
from game.ui.kit.text import BOLD
from game.ui.kit.viewport import Viewport
from game.ui.layout.components import prompt
from game.ui.layout.components.prompt import SUGGESTED
from game.ui.table.drawing.preview import Preview, preview_of
from game.ui.table.input.menus import menu_id
from game.ui.table.input.selection import Selection

REFUSED = (150, 22, 44)
_PREVIEW = (22, 70, 120)
_FILLED = 0.7
"""The share of its lines that large text can fill, allowing for their breaks."""


class Guidance:
    def __init__(self, selection: Selection) -> None:
        self._selection, self._director = selection, selection.director
        self._previewed: tuple[Intent, State, Preview] | None = None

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
        if previewed := self.preview(aimed):
            lit.update(director.planet.changed(director.state, previewed.after))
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
        if len(aimed) != 1 or not aimed[0].actions or aimed[0].refusal:
            return None
        intent, state, last = aimed[0], self._director.state, self._previewed
        if last is None or last[0] is not intent or last[1] is not state:
            made = preview_of(state, intent, self._director.planet, self._selection.intents.prompt)
            last = self._previewed = (intent, state, made)
        return last[2]

    def refusal(self, aimed: list[Intent]) -> Refusal | None:
        """Returns the refusal of the last gesture, or else of the one under way."""
        if self._director.refusal or not aimed:
            return self._director.refusal
        held = self._selection.stage.items.get(aimed[0].piece)
        # A refusal is noise while the piece is still over the card that it was lifted from.
        return None if held and held.parent and held.parent == aimed[0].onto else aimed[0].refusal

    def message(self, aimed: list[Intent], row: FRect, view: Viewport) -> Item | None:
        """Returns the line that says why a gesture is refused, or what would follow from it."""
        scale, zoom = view.scale, view.text_zoom
        plate = partial(prompt.line, row, scale, zoom=zoom)
        room = row.w - 40 if zoom == 1 else _FILLED * (row.h / zoom // BOLD.leading) * row.w / zoom
        if refusal := self.refusal(aimed):
            words = with_node_names(refusal).reason
            item = plate(words, fill=REFUSED)
            return replace(item, detail=Detail("", words, rule=refusal.rule))
        if aimed[1:]:
            return plate(f"There are {len(aimed)} ways. You will be asked which.", fill=_PREVIEW)
        previewed = self.preview(aimed)
        if previewed is None or not previewed.sentences:
            return None
        said = previewed.sentences
        forms = [" ".join(said[:n]) + " …" * (n < len(said)) for n in range(len(said), 0, -1)]
        words = next((form for form in forms if text.measure(form, BOLD, scale) < room), forms[-1])
        return plate(words, fill=_PREVIEW)

    def counters(self, view: Viewport, aimed: list[Intent]) -> list[Sprite]:
        """Returns numbered discs along the jump or the route that is aimed at or being played."""
        director = self._director
        trail = director.planet.trail(director.state, *aimed) if len(aimed) == 1 else director.trail
        to_screen = self._selection.stage.camera.to_screen
        return [
            view.place(view.paint(look(counter, number), 26, 26), *to_screen(*at))
            for number, at in enumerate(trail, 1)
        ]
