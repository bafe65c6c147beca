"""Lets the players adjust the table: from the menu, or for a card that they resolve by hand."""

from __future__ import annotations

from functools import partial

from game.framework import by_hand, verbs
from game.framework.state import State
from game.ui.destinations import ToAdjustment
from game.ui.kit.item import Item
from game.ui.kit.widgets import button
from game.ui.layout.scene import Scene
from game.ui.table.plugin import Plugin
from game.ui.table.screen import TableScreen

TITLE = "Adjust the table"
_WIDTH = 150


class Adjuster(Plugin):
    def __init__(self, table: TableScreen) -> None:
        self.table = table
        self._offered = table.session.state
        """The last state that it opened in. Going back to the table must not open it again."""

    @property
    def available(self) -> bool:
        state = self.table.session.state
        return bool(by_hand.waiting(state) or (state.turn.number and not state.result))

    def rewound(self) -> None:
        self._offered = self.table.session.state

    def open(self) -> None:
        self._offered = self.table.session.state
        self.table.catch_up()
        session = self.table.session
        peeked = partial(session.mark_help, "peeking")
        self.table.app.go(ToAdjustment(session.controller, self._go_on, peeked))

    def _go_on(self, adjusted: State | None) -> None:
        self.table.sync()
        if adjusted:
            self.table.interaction.adjust(adjusted)
        elif by_hand.waiting(self.table.session.state):
            self.table.interaction.say(verbs.DONE())

    def tick(self, seconds: float) -> bool:
        table, state = self.table, self.table.session.state
        busy = table.interaction.playback.busy or table.stage.space.thrown or table.gestures.doing
        is_free = table.app.top is table and not busy
        if state is not self._offered and is_free and by_hand.waiting(state):
            self.open()
        return False

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        done = next((item for item in laid if item.id == f"say:{verbs.DONE().spelling}"), None)
        if done is None:
            return laid
        box = done.box.move_to(w=_WIDTH, right=scene.regions.answers.centerx + 20)
        beside = button(done.id, done.label, done.box.move_to(x=box.right + 8), done.press)
        kept = [item for item in laid if item is not done]
        return [*kept, button("say:adjust", TITLE, box, self.open, "main"), beside]
