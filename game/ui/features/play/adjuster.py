"""Lets the players adjust the table: from the menu, or for a card that they resolve by hand."""

from __future__ import annotations

from functools import partial

from game.framework import by_hand, verbs
from game.framework.state import Event, State
from game.ui.destinations import ToAdjustment
from game.ui.features.offers import offer
from game.ui.kit.bubbles import Detail
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item
from game.ui.layout.scene import Scene
from game.ui.table.api import Feature, Signal, Table

TITLE = "Adjust the table"


class Adjuster(Feature):
    def __init__(self, table: Table) -> None:
        self.table = table
        self._offered = table.game.state
        """The last state for which the editor was opened, so that it does not open again."""

    @property
    def available(self) -> bool:
        state = self.table.game.state
        return bool(by_hand.waiting(state) or (state.turn.number and not state.result))

    def cue(self, what: Event | Signal) -> None:
        if what == "rewound":
            self._offered = self.table.game.state

    def open(self) -> None:
        table = self.table
        self._offered = table.game.state
        table.skip()
        table.app.go(ToAdjustment(table.game, self._go_on, partial(table.mark_help, "peeking")))

    def _go_on(self, adjusted: State | None) -> None:
        if adjusted:
            self.table.adjust(adjusted)
        elif by_hand.waiting(self.table.game.state):
            self.table.send(verbs.DONE())

    def tick(self, seconds: float) -> bool:
        table, state = self.table, self.table.game.state
        is_free = table.is_idle and not table.is_gesturing and table.screens_over() == []
        if state is not self._offered and is_free and by_hand.waiting(state):
            self.open()
        return False

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        if all(item.id != f"say:{verbs.DONE().spelling}" for item in laid):
            return laid
        tip = Detail(TITLE, "Turns the rules off, so that you can move anything.")
        return laid + offer(scene, laid, "say:adjust", Button(TITLE, self.open, main=True), tip)
