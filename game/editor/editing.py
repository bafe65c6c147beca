"""A history of positions. The rules are off, except while an effect is being resolved."""

from __future__ import annotations

from difflib import SequenceMatcher

from msgspec.structs import replace

from game import engine
from game.content.drawings import Drawing, renamed
from game.content.level import Level
from game.controller.controller import Controller
from game.controller.dealer import SeededDealer
from game.controller.history import Entry
from game.controller.referee import Prompt
from game.controller.refused import Refused
from game.controller.setup import Setup
from game.editor.effects import Resolvable
from game.editor.planet_editor import editor_for, named_pieces
from game.editor.position import Position
from game.engine import Action, Event, Reason, Refusal
from game.framework import events, pieces
from game.framework.decks import DIE
from game.framework.state import State

_RULES_OFF = Reason("the effect is over, and no turn is under way", "F3")()


class Editing(Controller):
    """A history of edits and effects: the base of `Sandbox` and of `Adjustment`."""

    def __init__(self, level: Level, setup: Setup, position: Position) -> None:
        super().__init__(level, setup)
        self.history = [Entry(None, position.state)]
        self._positions = [position]
        """The position at each entry. During an effect, it is the one that the effect began in."""
        self._effects = [""]
        """The name of the effect that each entry sets off, or ""."""

    @property
    def position(self) -> Position:
        return self._positions[self.cursor]

    @property
    def resolving(self) -> bool:
        """Whether an effect is waiting for a choice."""
        return bool(self.state.agenda)

    @property
    def prompt(self) -> Prompt | None:
        """The effect's question. It is None between effects, so no rule sees a bad table."""
        return super().prompt if self.resolving else None

    @property
    def problems(self) -> list[Refusal]:
        """The reasons why the position is impossible, if it is."""
        raise NotImplementedError

    def resolvables(self, seat: int) -> list[Resolvable]:
        raise NotImplementedError

    def rolls(self) -> list[Resolvable]:
        """Returns the planet's own effects. Throwing the die resolves the first."""
        return editor_for(self.position.state).resolvables(self.position.state)

    def in_play(self) -> State:
        """Returns the table as a turn would find it. Raises Refused if it is impossible."""
        return replace(self._before_effect(), agenda=())

    def edit(self, position: Position) -> None:
        """Records a new position as one step. A subclass may raise Refused."""
        if position != self.position:
            self._keep(Entry(None, position.state), position)

    def redraw(self, drawings: tuple[Drawing, ...]) -> None:
        """Replaces the drawings. During an effect, undo takes that back with the last choice."""
        position = replace(self.position, drawings=drawings)
        if self.resolving:
            self._positions[self.cursor] = position
        else:
            self.edit(position)

    def step_at(self, index: int) -> tuple[Position, str]:
        """Returns the position at an entry, and the name of any effect that it sets off."""
        return self._positions[index], self._effects[index]

    def throw(self) -> Entry:
        """Rolls the die and does nothing else, which even an impossible position allows."""
        position = self.position
        dealer = SeededDealer(position.base, self.setup.seed + self.cursor)
        scripted = position.script.get(DIE, ())
        roll = (*scripted, *dealer.next_rolls(position.state, 1))[0]
        position = replace(
            position.with_state(roll=roll), script={**position.script, DIE: scripted[1:]}
        )
        shown = Event(events.ROLLED, "F1", (pieces.DIE,), "", {"roll": roll}, position.state)
        return self._keep(Entry(None, position.state, (shown,)), position)

    def resolve(self, resolvable: Resolvable) -> Entry:
        """Runs an effect up to its first choice, which `do` answers. Raises Refused."""
        if refusal := resolvable.refusal or next(iter(self.problems), None):
            raise Refused(refusal)
        entry = self._record(resolvable.run(self._before_effect(), self._dealer()))
        self._effects[self.cursor] = resolvable.name
        return entry

    def do(self, action: Action | str, joined: bool = False) -> Entry:
        if not self.resolving:
            raise Refused(_RULES_OFF)
        self.dealer = self._dealer()
        return super().do(action, joined)

    def _before_effect(self) -> State:
        raise NotImplementedError

    def _after_effect(self, state: State) -> Position | None:
        """Returns the position that an effect has left, or None while it is under way."""
        raise NotImplementedError

    def _dealer(self) -> engine.Dealer[State]:
        raise NotImplementedError

    def _record(self, entry: Entry) -> Entry:
        if position := self._after_effect(entry.state):
            return self._keep(replace(entry, state=position.state), position)
        return self._keep(entry, self.position)

    def _keep(self, entry: Entry, position: Position) -> Entry:
        self._positions[self.cursor + 1 :] = [_renumbered(self.position, position)]
        self._effects[self.cursor + 1 :] = [""]
        return super()._record(entry)


def _renumbered(before: Position, after: Position) -> Position:
    """Returns `after` with each drawing still on its piece, since a removal renumbers pieces."""
    if not after.drawings:
        return after
    ids: dict[str, str | None] = {pieces.token(token.id): None for token in before.state.tokens}
    ids |= {piece: piece for piece in (pieces.token(token.id) for token in after.state.tokens)}
    for was, now in zip(
        named_pieces(before.state).values(), named_pieces(after.state).values(), strict=True
    ):
        if len(now) < len(was):
            ids |= dict.fromkeys(each.piece for each in was)
            matcher = SequenceMatcher(None, [p.name for p in was], [p.name for p in now])
            for old, new, size in matcher.get_matching_blocks():
                ids |= {was[old + n].piece: now[new + n].piece for n in range(size)}
    return replace(after, drawings=renamed(after.drawings, ids))
