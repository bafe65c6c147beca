"""A game in progress: a history of states with a cursor."""

from __future__ import annotations

import secrets

from msgspec import Struct

from game import engine
from game.content.errors import BadFile
from game.content.level import Level
from game.controller import referee
from game.controller.dealer import SeededDealer
from game.controller.referee import Prompt
from game.controller.setup import Setup
from game.framework.rules import RULES
from game.framework.state import Event, Run, State


class Entry(Struct, frozen=True):
    """One action and all that it led to."""

    action: str
    """Empty for the opening, and for a turn known only by its snapshot."""
    state: State
    events: tuple[Event, ...] = ()
    outcomes: tuple[str, ...] = ()
    joined: bool = False
    """Undone together with the entry before it, as the hops of one drop are."""


def entry_of(action: str, run: Run, joined: bool = False) -> Entry:
    return Entry(action, run.state, tuple(run.events), tuple(run.outcomes), joined)


class Controller:
    def __init__(self, level: Level, setup: Setup) -> None:
        self.level = level
        self.setup = setup
        self.id = secrets.token_hex(6)
        """Tells this game from others, even of the same seed. Saves keep it; no rule reads it."""
        self.crewmates: frozenset[int] = frozenset()
        """The seats that the planner plays. Saves keep these too."""
        self.dealer = SeededDealer(level, setup.seed)
        self.notices: list[str] = []
        """What the players should be told about how this game was restored."""
        try:
            opening = Run(level.opening(setup.names, setup.difficulty))
            self.history = [entry_of("", engine.advance(opening, RULES, self.dealer))]
        except engine.EndlessLoop as loop:
            raise BadFile(level.name, [referee.endless(loop).reason]) from None
        self.cursor = 0
        self._asked: tuple[State, Prompt | None] | None = None

    @property
    def state(self) -> State:
        return self.history[self.cursor].state

    @property
    def prompt(self) -> Prompt | None:
        state = self.history[self.cursor].state
        if self._asked is None or self._asked[0] is not state:
            self._asked = (state, referee.ask(state))
        return self._asked[1]

    @property
    def past(self) -> list[Entry]:
        return self.history[: self.cursor + 1]

    def do(self, action: str, joined: bool = False) -> Entry:
        """Raises Refused, and then nothing has changed."""
        state, prompt = self.state, self.prompt
        option = referee.find(state, prompt, action)
        assert prompt is not None
        entry = entry_of(option.text, referee.play(state, prompt, option, self.dealer), joined)
        self.cursor += 1
        self.history[self.cursor :] = [entry]
        return entry

    def take_defaults(self) -> None:
        """Make the setup choices that are left, as part of the opening."""
        while self.state.turn.number == 0 and (prompt := self.prompt):
            self.do(prompt.answers.options[0].text, joined=True)

    def undo_target(self) -> int | None:
        """Where undo would put the cursor."""
        index = self.cursor
        while index and self.history[index].joined:
            index -= 1
        return index - 1 if index else None

    def undo(self) -> bool:
        target = self.undo_target()
        if target is not None:
            self.cursor = target
        return target is not None

    @property
    def can_redo(self) -> bool:
        return self.cursor + 1 < len(self.history)

    def redo(self) -> bool:
        if not self.can_redo:
            return False
        self.cursor += 1
        while self.can_redo and self.history[self.cursor + 1].joined:
            self.cursor += 1
        return True
