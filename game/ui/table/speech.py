"""The table for a screen reader: what each piece is called, and what is announced."""

from __future__ import annotations

from collections.abc import Callable

from game.engine.templates import as_heading
from game.framework import pieces
from game.framework.state import Event, State
from game.framework.wording import cargo
from game.framework.words import listing, spot
from game.ui.kit.item import Item
from game.ui.kit.screen import Screen
from game.ui.layout.components import status
from game.ui.table.director import Director
from game.ui.table.feature import Feature, Signal
from game.ui.table.input.selection import Selection


def spoken(
    selection: Selection, item: Item, usual: tuple[str, str], is_live: bool
) -> tuple[str, str]:
    """Returns an item's name for a screen reader, and what more there is to say of it."""
    (name, more), state, planet = usual, selection.director.shown, selection.director.planet
    kind, items = pieces.kind(item.id), selection.stage.items
    if kind == "node":
        node = state.nodes[int(pieces.key(item.id))]
        name = f"{as_heading(node.plain_name)}, at {spot(node.at)}"
        has_luna = any(each.id == pieces.LUNA for each in items.children(item.id))
        here = listing(cargo(state, node, has_luna))
        ways = planet.ways_from(state, node)
        more = " ".join((f"Here: {here}." if here else "Nothing is on it.", *ways, more))
    elif kind == "space":
        name = f"An empty space, at {pieces.key(item.id)}"
    elif own := planet.spoken(state, item.id):
        name, more = own[0], f"{own[1]} {more}"
    elif kind in ("turn", "flip") and (card := items.get(item.parent)):
        name = f"{name}: {spoken(selection, card, (card.title, ''), False)[0]}"
    elif kind == pieces.TIME:
        name = f"{name}, space {pieces.key(item.id) or state.time}"
    elif item.id == "prompt":
        more = status.in_words(state)
    if item.id == selection.selected:
        return f"{name}, in hand", more
    if is_live and item.role != "button":
        return f"{name}, {'can take it' if selection.selected else 'can be used'}", more
    return name, more


class Narrator(Feature):
    """Announces events, refusals, advice and each new question, if a screen reader is listening."""

    def __init__(
        self, screen: Screen, director: Director, message: Callable[[], Item | None]
    ) -> None:
        self._app, self._screen, self._director = screen.app, screen, director
        self._message = message
        self._state: State | None = None
        self._advice = ""

    @property
    def _is_heard(self) -> bool:
        return bool(self._app.reader and self._app.reader.is_listening)

    def cue(self, what: Event | Signal) -> None:
        if not self._is_heard:
            return
        if not isinstance(what, str):
            self._app.announce(what.text)
        elif what == "refused" and (refusal := self._director.refusal):
            self._app.announce(f"Not allowed. {refusal.reason}")

    def tick(self, seconds: float) -> bool:
        director = self._director
        if self._is_heard and director.is_asking:
            shown = filter(None, map(self._screen.item, ("hint", "planner", "caption")))
            words = [item.label for item in shown]
            if not director.refusal and (preview := self._message()):
                words.append(preview.title)
            state, advice = director.state, " ".join(words)
            if state is not self._state:
                self._app.announce(self._question())
            if advice != self._advice:
                self._app.announce(advice)
            self._state, self._advice = state, advice
        return False

    def _question(self) -> str:
        game = self._director.session.controller
        if game.prompt is None:
            return ""
        state, decision = game.state, game.prompt.decision
        return f"{state.explorers[decision.decider(state)].name}: {decision.question(state)}"
