"""The table for a screen reader: what each piece is called, and what is announced."""

from __future__ import annotations

from collections.abc import Callable

from game.engine.facts import capital
from game.framework import pieces
from game.framework.cargo import cargo
from game.framework.state import Event, State
from game.framework.words import listing, spot
from game.ui.kit.item import Item
from game.ui.kit.screen import Screen
from game.ui.layout.components import status
from game.ui.table.input.interaction import Interaction
from game.ui.table.plugin import Plugin


def spoken(
    interaction: Interaction, item: Item, usual: tuple[str, str], is_live: bool
) -> tuple[str, str]:
    """A name, and what more there is to say."""
    (name, more), state = usual, interaction.shown
    if pieces.kind(item.id) == "node":
        node = state.nodes[int(pieces.key(item.id))]
        name = f"{capital(node.plain_name)}, at {spot(node.at)}"
        has_luna = any(each.id == pieces.LUNA for each in interaction.stage.items.children(item.id))
        here = listing(cargo(state, node, has_luna))
        ways = interaction.planet.ways_from(state, node)
        more = " ".join((f"Here: {here}." if here else "Nothing is on it.", *ways, more))
    elif pieces.kind(item.id) == "space":
        name = f"An empty space, at {pieces.key(item.id)}"
    elif own := interaction.planet.spoken(state, item.id):
        name, more = own[0], f"{own[1]} {more}"
    elif pieces.kind(item.id) in ("turn", "flip") and (
        card := interaction.stage.items.get(item.parent)
    ):
        name = f"{name}: {spoken(interaction, card, (card.title, ''), False)[0]}"
    elif pieces.kind(item.id) == pieces.TIME:
        name = f"{name}, space {pieces.key(item.id) or state.time}"
    elif item.id == "prompt":
        more = status.in_words(state)
    if item.id == interaction.selected:
        return f"{name}, in hand", more
    if is_live and item.role != "button":
        return f"{name}, {'can take it' if interaction.selected else 'can be used'}", more
    return name, more


class Narrator(Plugin):
    """It does nothing unless a screen reader is listening."""

    def __init__(
        self, table: Screen, interaction: Interaction, message: Callable[[], Item | None]
    ) -> None:
        self._app, self._table, self._interaction = table.app, table, interaction
        self._message = message
        self._state: State | None = None
        self._advice = ""

    @property
    def _is_heard(self) -> bool:
        return bool(self._app.reader and self._app.reader.is_listening)

    def cue(self, what: Event | str) -> None:
        if not self._is_heard:
            return
        if not isinstance(what, str):
            self._app.announce(what.text)
        elif what == "refusal" and (refusal := self._interaction.shown_refusal):
            self._app.announce(f"Not allowed. {refusal.reason}")

    def tick(self, seconds: float) -> bool:
        interaction = self._interaction
        if self._is_heard and not interaction.playback.busy:
            shown = filter(None, map(self._table.item, ("hint", "planner", "caption")))
            words = [item.label for item in shown]
            if not interaction.shown_refusal and (preview := self._message()):
                words.append(preview.title)
            state, advice = interaction.session.state, " ".join(words)
            if state is not self._state:
                self._app.announce(self._question())
            if advice != self._advice:
                self._app.announce(advice)
            self._state, self._advice = state, advice
        return False

    def _question(self) -> str:
        game = self._interaction.session.controller
        if game.prompt is None:
            return ""
        state, decision = game.state, game.prompt.decision
        return f"{state.explorers[decision.decider(state)].name}: {decision.prompt(state)}."
