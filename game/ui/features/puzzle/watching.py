"""Plays a solution by the ghost hand, until it is done or the player takes over."""

from __future__ import annotations

from game.bot.reasons import instruction
from game.controller import referee
from game.engine import Action
from game.ui.features.advice.strip import with_strip
from game.ui.features.scripted_hand import ScriptedHand
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item
from game.ui.layout.scene import Scene
from game.ui.table.api import Pressed, Table

_PACE = 1.6
"""How many times faster the ghost hand moves here than in a lesson."""


class SolutionPlayer(ScriptedHand):
    def __init__(self, table: Table) -> None:
        super().__init__(table, _PACE)
        self._words = ""

    def begun(self, action: Action) -> None:
        game = self.table.game
        self._words = f"{instruction(game.state, referee.find(game.state, game.prompt, action))}."
        self.table.refresh()

    def stop(self) -> None:
        self._words = ""
        self.play(())
        self.table.refresh()

    def takes(self, pressed: Pressed) -> bool:
        """Stops the solution at any press, which then does nothing else."""
        if not self._words:
            return False
        self.table.stop_demonstrating()
        self.stop()
        return True

    def tick(self, seconds: float) -> bool:
        if self._words and not (self.left or self.table.is_demonstrating):
            self.stop()
        return super().tick(seconds) or bool(self._words)

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        if not self._words:
            return laid
        return with_strip(scene, laid, "planner", "play", self._words, [Button("Stop", self.stop)])
