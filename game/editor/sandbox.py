"""A history of positions. The rules are off, except while an effect is being resolved."""

from __future__ import annotations

from msgspec.structs import replace

from game import engine
from game.content.errors import BadFile
from game.content.level import Level
from game.content.library import level_from_document
from game.content.problems import Problem
from game.controller.controller import Controller
from game.controller.dealer import SeededDealer
from game.controller.history import Entry, entry_of
from game.controller.referee import Prompt
from game.controller.refused import Refused
from game.controller.setup import BASIC, make_setup
from game.editor import effects
from game.editor.controls import TABLE
from game.editor.document import document
from game.editor.effects import Resolvable
from game.editor.planet_editor import editor_for, named
from game.editor.position import Position
from game.editor.sources import at_rest
from game.engine import Action, Reason, Refusal
from game.framework.rules import RULES
from game.framework.state import Run, State

_RULES_OFF = Reason("the effect is over, and no turn is under way", "F3")()
_IMPOSSIBLE = Reason("{subject}: {problem}")


class Sandbox(Controller):
    def __init__(self, position: Position) -> None:
        super().__init__(position.usual, make_setup(position.usual))
        self.history = [Entry(None, position.state)]
        self._positions = [position]
        """One for each entry. During an effect, it is the position that the effect began in."""
        self._checked: tuple[Position, Level | None, list[Refusal]] | None = None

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

    def _check(self) -> tuple[Level | None, list[Refusal]]:
        if self._checked is None or self._checked[0] is not self.position:
            self._checked = (self.position, *check(self.position))
        return self._checked[1:]

    @property
    def problems(self) -> list[Refusal]:
        return self._check()[1]

    def as_level(self) -> Level:
        """Raises Refused, with the first problem of an impossible position."""
        level, problems = self._check()
        if level is None:
            raise Refused(problems[0])
        return level

    def last_possible(self) -> Position | None:
        """The latest position, up to this one, that a level file can hold."""
        earlier = reversed(self._positions[: self.cursor + 1])
        return next((position for position in earlier if check(position)[0]), None)

    def game(self) -> Controller:
        """A game from here, with the rules on. Raises Refused."""
        level = self.as_level()
        game = Controller(level, make_setup(level))
        game.pass_pauses()
        return game

    def edit(self, position: Position) -> None:
        if position != self.position:
            self._keep(Entry(None, position.state), position)

    def resolvables(self) -> list[Resolvable]:
        state = self.position.state
        own = editor_for(state).resolvables(state)
        return effects.triggers(state) + own + [e for e in effects.printed(state) if e.text]

    def resolve(self, resolvable: Resolvable) -> Entry:
        """Run it up to its first choice, which `do` answers. Raises Refused."""
        if resolvable.refusal:
            raise Refused(resolvable.refusal)
        position = self.position
        state = self.as_level().opening((), BASIC)
        run = Run(replace(state, agenda=(), turn=position.state.turn, roll=position.state.roll))
        run.push(*resolvable.steps)
        RULES.watch(run)
        engine.advance(run, RULES, self._dealer())
        return self._record(entry_of(None, run))

    def do(self, action: Action | str, joined: bool = False) -> Entry:
        if not self.resolving:
            raise Refused(_RULES_OFF)
        self.dealer = self._dealer()
        return super().do(action, joined)

    def _dealer(self) -> SeededDealer:
        """Each effect has its own seed, by where it began: rolls vary, but undo cannot reroll."""
        began = max(index for index, entry in enumerate(self.past) if not entry.state.agenda)
        return SeededDealer(self.as_level(), self.setup.seed + began)

    def _record(self, entry: Entry) -> Entry:
        if entry.state.agenda:
            return self._keep(entry, self.position)
        position = self._after(entry.state)
        return self._keep(replace(entry, state=position.state), position)

    def _after(self, state: State) -> Position:
        """The position that an effect has left, without the hidden cards and rolls that it used."""
        position, script = self.position, self.as_level().script
        return replace(
            position,
            state=at_rest(state),
            hidden={n: face for n, face in position.hidden.items() if not state.nodes[n].card},
            script={name: later[state.dealt.get(name, 0) :] for name, later in script.items()},
        )

    def _keep(self, entry: Entry, position: Position) -> Entry:
        self._positions[self.cursor + 1 :] = [position]
        return super()._record(entry)


def check(position: Position) -> tuple[Level | None, list[Refusal]]:
    """Reads it as a level. If it makes none, each refusal points a problem at its piece."""
    try:
        return level_from_document(document(position), position.title, position.title), []
    except BadFile as bad:
        return None, [_refusal(position, problem) for problem in bad.found]


def _refusal(position: Position, problem: Problem) -> Refusal:
    laid, piece = named(position.state), TABLE
    match problem.key:
        case (str(table), int(number), *_) if table in laid:
            subject, piece = laid[table][number - 1].name, laid[table][number - 1].piece
        case (str(table), *_):
            subject = f"{table}s" if table in laid else table
        case _:
            subject = "the table"
    said = problem.type.in_sandbox.format_map(problem.facts) or problem.text
    return _IMPOSSIBLE(piece, rule=problem.type.rule, subject=subject, problem=said)
