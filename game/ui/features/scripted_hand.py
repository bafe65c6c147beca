"""Has the ghost hand take a list of actions, which includes the answer to every question."""

from __future__ import annotations

from collections.abc import Sequence

from game.engine import Action
from game.framework import verbs
from game.ui.table.api import Feature, Table


class ScriptedHand(Feature):
    """Plays a script on a table that stops at every pause. A refused action ends the script."""

    def __init__(self, table: Table, pace: float = 1) -> None:
        self.table, self._pace = table, pace
        self._script: Sequence[Action] = ()
        self._start = 0

    @property
    def left(self) -> Sequence[Action]:
        return () if self.table.refusal else self._script[self.table.game.cursor - self._start :]

    def play(self, actions: Sequence[Action]) -> None:
        self._script, self._start = actions, self.table.game.cursor
        self.table.ask_everything(bool(actions))

    def begun(self, action: Action) -> None:
        """Called as the hand sets out to take each action."""

    def tick(self, seconds: float) -> bool:
        table = self.table
        if table.is_demonstrating or not table.is_idle or not (left := self.left):
            return False
        self.begun(left[0])
        is_unseen = table.game.at_pause and left[0].verb is verbs.PASS
        if is_unseen or not table.demonstrate(left, pace=self._pace):
            table.send(left[0])
        return True
