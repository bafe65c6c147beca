"""Editing a position that stands alone, and can be played from or saved."""

from __future__ import annotations

from functools import reduce

from msgspec.structs import replace

from game.content.level import Level
from game.controller.controller import Controller, begin
from game.controller.dealer import SeededDealer
from game.controller.refused import Refused
from game.controller.setup import BASIC, make_setup
from game.editor import effects
from game.editor.document import as_level, as_refusal
from game.editor.editing import Editing
from game.editor.effects import Resolvable
from game.editor.nodes import flip, without_removed
from game.editor.planet_editor import editor_for
from game.editor.position import Position
from game.editor.sources import at_rest
from game.engine import Refusal
from game.framework.state import State, Turn


def every_effect(state: State) -> list[Resolvable]:
    printed = [each for each in effects.printed(state) if each.text]
    return effects.triggers(state) + editor_for(state).resolvables(state) + printed


def as_laid(level: Level, roll: int) -> State:
    """Returns a position's table before any rule has touched it."""
    turn = Turn(1, level.layout.starter)
    return replace(level.opening((), BASIC), agenda=(), turn=turn, roll=roll)


class Sandbox(Editing):
    def __init__(self, position: Position) -> None:
        super().__init__(position.base, make_setup(position.base), position)
        self._checked: tuple[Position, Level | None, list[Refusal]] | None = None

    def _check(self) -> tuple[Level | None, list[Refusal]]:
        position = self.position
        if self._checked is None or self._checked[0] is not position:
            level, found = as_level(position)
            self._checked = (position, level, [as_refusal(position, each) for each in found])
        return self._checked[1:]

    @property
    def problems(self) -> list[Refusal]:
        return self._check()[1]

    def as_level(self) -> Level:
        """Returns the position as a level. Raises Refused with its first problem, if any."""
        level, problems = self._check()
        if level is None:
            raise Refused(problems[0])
        return level

    def game(self) -> Controller:
        """Starts a game from this position, with the rules on. Raises Refused."""
        return begin(self.as_level(), seed=None)

    def with_nothing_hidden(self) -> Position:
        """Returns the position with every node face up and no stack. Raises Refused."""
        position = self.position
        if self.as_level().plan.stack:
            position = position.with_world(stack=0)
        return reduce(flip, [node.id for node in position.state.laid if not node.card], position)

    def resolvables(self, seat: int) -> list[Resolvable]:
        """Returns every effect. It ignores `seat`, since the sandbox can set whose turn it is."""
        return every_effect(self.position.state)

    def _before_effect(self) -> State:
        return as_laid(self.as_level(), self.position.state.roll)

    def seed_at(self, began: int) -> int:
        """Returns the seed of the effect begun at an entry. Rolls vary, but undo cannot reroll."""
        return self.setup.seed + began

    def _dealer(self) -> SeededDealer:
        began = max(index for index, entry in enumerate(self.past) if not entry.state.agenda)
        return SeededDealer(self.as_level(), self.seed_at(began))

    def _after_effect(self, state: State) -> Position | None:
        """Returns the position that an effect left, less the hidden cards and rolls it used."""
        if state.agenda:
            return None
        position, script = self.position, self.as_level().script
        left = replace(
            position,
            state=at_rest(state),
            hidden={n: face for n, face in position.hidden.items() if not state.nodes[n].card},
            script={name: later[state.dealt.get(name, 0) :] for name, later in script.items()},
        )
        return without_removed(left)
