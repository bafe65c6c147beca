"""Has the ghost hand take a list of actions, which answers every question itself."""

from __future__ import annotations

from collections.abc import Sequence

from game.controller.intents import Intent
from game.engine import Action
from game.framework import verbs
from game.ui.table.input.ghost_hand import GhostHand
from game.ui.table.input.strokes import next_gesture
from game.ui.table.plugin import Plugin
from game.ui.table.screen import TableScreen


class ScriptedHand(Plugin):
    """The table's session must stop at every window. A refused action ends the script."""

    def __init__(self, table: TableScreen, ghost: GhostHand) -> None:
        self.table, self.ghost = table, ghost
        self._script: Sequence[Action] = ()
        self._start = 0

    @property
    def left(self) -> tuple[Action, ...]:
        if self.table.interaction.shown_refusal:
            return ()
        return tuple(self._script[self.table.session.controller.cursor - self._start :])

    def play(self, actions: Sequence[Action]) -> None:
        session = self.table.session
        self._script, self._start = actions, session.controller.cursor
        session.asks_everything = bool(actions)

    def begun(self, action: Action) -> None:
        """Called as the hand sets out."""

    def tick(self, seconds: float) -> bool:
        interaction = self.table.interaction
        if self.ghost.busy or interaction.playback.busy or not (left := self.left):
            return False
        self.begun(left[0])
        if self.table.session.controller.at_pause and left[0].verb is verbs.PASS:
            gesture = None
        else:
            gesture = next_gesture(interaction, interaction.intents, left)
        if gesture:
            self.ghost.perform(gesture)
        else:
            interaction.send(Intent(left[:1], ""))
        return True
