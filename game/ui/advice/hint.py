"""A hint: the ghost hand shows a good next action, and a sentence says why."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.bot.planner import Advice, Planner
from game.framework.state import State
from game.ui.advice.counsel import Counsel
from game.ui.advice.strip import Strip
from game.ui.art.canvas import Point
from game.ui.item import Item
from game.ui.screens.dialog import Choice
from game.ui.table import pilot
from game.ui.table.aid import Aid
from game.ui.table.regions import Regions
from game.ui.table.scene import Scene
from game.ui.teaching.ghost import GhostHand

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen


class Hint(Aid):
    def __init__(self, table: TableScreen, ghost: GhostHand) -> None:
        super().__init__(table)
        self._ghost = ghost
        self._strip = Strip("hint", "hint")
        self._counsel = Counsel(Planner(table.session.controller.level))
        self._about: State | None = None
        self.advice: Advice | None = None

    def ask(self) -> None:
        if not self.table.session.state.result:
            self._about, self.advice = self.table.session.state, None
            self.table.refresh()

    def dismiss(self) -> None:
        self._about = self.advice = None
        self.table.refresh()

    def _follow(self) -> None:
        if self.advice:
            self.table.desk.send(
                pilot.intent_for(self.table, self.advice.action), self.table.regions().prompt
            )

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        return {"h": self.ask}

    def takes(self, pressed: Point | str) -> bool:
        closing = pressed == "escape" and self._about is not None and not self.table.desk.selected
        if closing:
            self.dismiss()
        return closing

    def tick(self, seconds: float) -> bool:
        table = self.table
        if self._about is None:
            return False
        if self._about is not table.session.state:
            # The strip stays while things play, so that the felt does not shift under them.
            if not table.desk.playback.busy:
                self.dismiss()
        elif self.advice is None and table.gestures.doing is None:
            self.advice = self._counsel.on(self._about)
            if self.advice:
                table.refresh()
                self._ghost.perform(pilot.intent_for(table, self.advice.action), commit=False)
        return self.advice is None

    def regions(self, regions: Regions) -> Regions:
        return self._strip.make_room(regions) if self._about else regions

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        if self._about is None:
            return laid
        fresh = self.advice is not None and self._about is self.table.session.state
        choices = [
            Choice("Do it", self._follow if fresh else None, True),
            Choice("Close", self.dismiss),
        ]
        return laid + self._strip.items(
            scene, self.advice.why if self.advice else "Thinking…", choices
        )
