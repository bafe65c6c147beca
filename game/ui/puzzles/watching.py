"""Plays a solution by the ghost hand, until it is done or the player takes over."""

from __future__ import annotations

from collections.abc import Sequence

from game.bot.reasons import instruction
from game.controller import referee
from game.engine import Action
from game.ui.advice.strip import with_strip
from game.ui.kit.canvas import Point
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item
from game.ui.table import strokes
from game.ui.table.ghost_hand import GhostHand
from game.ui.table.in_play import TableInPlay
from game.ui.table.plugin import Plugin
from game.ui.table.scene import Scene

_PACE = 1.6
"""How many times faster the ghost hand moves here than in a lesson."""


class SolutionPlayer(Plugin):
    def __init__(self, table: TableInPlay, ghost: GhostHand) -> None:
        self.table, self._ghost = table, ghost
        self._left: list[Action] = []
        self._words = ""

    def play(self, actions: Sequence[Action]) -> None:
        """The solution answers every question itself, so none may be answered for it."""
        self._left, self.table.session.asks_everything = list(actions), True

    def stop(self) -> None:
        self._left, self._words, self.table.session.asks_everything = [], "", False
        self.table.refresh()

    def takes(self, pressed: Point | str) -> bool:
        """The press that stops it does nothing else."""
        if self._ghost.touching or not self._words:
            return False
        self.stop()
        return True

    def tick(self, seconds: float) -> bool:
        table, game = self.table, self.table.controller
        if self._ghost.busy and self._words:
            self._ghost.tick(seconds * (_PACE - 1))
        elif self._left and table.interaction.shown_refusal is None:
            option = referee.find(game.state, game.prompt, self._left.pop(0))
            self._words = f"{instruction(game.state, option)}."
            self._ghost.perform(strokes.intent_for(table, option.action))
            table.refresh()
        elif self._words:
            self.stop()
        return bool(self._words)

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        if not self._words:
            return laid
        return with_strip(scene, laid, "planner", "play", self._words, [Button("Stop", self.stop)])
