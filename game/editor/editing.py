"""A history of positions. The rules are off, except while an effect is being resolved."""

from __future__ import annotations

from msgspec.structs import replace

from game import engine
from game.content.level import Level
from game.controller.controller import Controller
from game.controller.history import Entry, entry_of
from game.controller.referee import Prompt
from game.controller.refused import Refused
from game.controller.setup import Setup
from game.editor.effects import Resolvable
from game.editor.planet_editor import editor_for
from game.editor.position import Position
from game.engine import Action, Reason, Refusal
from game.framework.rules import RULES
from game.framework.state import Run, State

_RULES_OFF = Reason("the effect is over, and no turn is under way", "F3")()


class Editing(Controller):
    """What the sandbox shares with adjusting a game's table."""

    def __init__(self, level: Level, setup: Setup, position: Position) -> None:
        super().__init__(level, setup)
        self.history = [Entry(None, position.state)]
        self._positions = [position]
        """One for each entry. During an effect, it is the position that the effect began in."""

    @property
    def position(self) -> Position:
        return self._positions[self.cursor]

    @property
    def resolving(self) -> bool:
        """Whether an effect is waiting for a choice."""
        return bool(self.state.agenda)

    @property
    def prompt(self) -> Prompt | None:
        """Nothing is asked between effects, so the rules never see an impossible position."""
        return super().prompt if self.resolving else None

    @property
    def problems(self) -> list[Refusal]:
        """Why the position is impossible."""
        raise NotImplementedError

    def resolvables(self, seat: int) -> list[Resolvable]:
        raise NotImplementedError

    def rolls(self) -> list[Resolvable]:
        """The first is what throwing the die does."""
        return editor_for(self.position.state).resolvables(self.position.state)

    def edit(self, position: Position) -> None:
        """Raises Refused."""
        if position != self.position:
            self._keep(Entry(None, position.state), position)

    def resolve(self, resolvable: Resolvable) -> Entry:
        """Run it up to its first choice, which `do` answers. Raises Refused."""
        if refusal := resolvable.refusal or next(iter(self.problems), None):
            raise Refused(refusal)
        run = Run(self._before_effect())
        run.push(*resolvable.steps)
        RULES.watch(run)
        engine.advance(run, RULES, self._dealer())
        return self._record(entry_of(None, run))

    def do(self, action: Action | str, joined: bool = False) -> Entry:
        if not self.resolving:
            raise Refused(_RULES_OFF)
        self.dealer = self._dealer()
        return super().do(action, joined)

    def _before_effect(self) -> State:
        raise NotImplementedError

    def _after_effect(self, state: State) -> Position | None:
        """None while it is still under way."""
        raise NotImplementedError

    def _dealer(self) -> engine.Dealer[State]:
        raise NotImplementedError

    def _record(self, entry: Entry) -> Entry:
        if position := self._after_effect(entry.state):
            return self._keep(replace(entry, state=position.state), position)
        return self._keep(entry, self.position)

    def _keep(self, entry: Entry, position: Position) -> Entry:
        self._positions[self.cursor + 1 :] = [position]
        return super()._record(entry)
