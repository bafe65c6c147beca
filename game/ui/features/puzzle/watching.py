"""Plays a solution by the ghost hand, until it is done or the player takes over."""

from __future__ import annotations

from game.bot.reasons import instruction
from game.controller import referee
from game.engine import Action
from game.ui.features.advice.strip import with_strip
from game.ui.features.scripted_hand import ScriptedHand
from game.ui.kit.canvas import Point
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item
from game.ui.layout.scene import Scene

_PACE = 1.6
"""How many times faster the ghost hand moves here than in a lesson."""


class SolutionPlayer(ScriptedHand):
    _words = ""

    def begun(self, action: Action) -> None:
        game = self.table.session.controller
        self._words = f"{instruction(game.state, referee.find(game.state, game.prompt, action))}."
        self.table.refresh()

    def stop(self) -> None:
        self._words = ""
        self.play(())
        self.table.refresh()

    def takes(self, pressed: Point | str) -> bool:
        """The press that stops it does nothing else."""
        if self.ghost.touching or not self._words:
            return False
        self.ghost.stop()
        self.stop()
        return True

    def tick(self, seconds: float) -> bool:
        if self._words and self.ghost.busy:
            self.ghost.tick(seconds * (_PACE - 1))
        elif self._words and not self.left:
            self.stop()
        return super().tick(seconds) or bool(self._words)

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        if not self._words:
            return laid
        return with_strip(scene, laid, "planner", "play", self._words, [Button("Stop", self.stop)])
