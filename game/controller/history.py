"""The states of a game so far, with a cursor for undo and redo."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from game import engine
from game.controller import referee
from game.controller.help import Help, shows_more
from game.controller.referee import Prompt
from game.controller.refused import Refused
from game.engine import Action, Refusal
from game.framework import by_hand, refusals, task, verbs
from game.framework.cards import Objective
from game.framework.rules import RULES
from game.framework.state import Event, Run, State
from game.framework.window import Window

_ADJUST = verbs.ADJUST()


class Entry(Struct, frozen=True, gc=False):
    """One action and all that it led to."""

    action: Action | None
    """The action taken. It is None for the opening, and for a turn known only by its snapshot."""
    state: State
    events: tuple[Event, ...] = ()
    outcomes: tuple[str, ...] = ()
    joined: bool = False
    """Whether undo takes this back with the entry before it, as with the hops of one drop."""

    @property
    def table(self) -> State | None:
        """The table as the players adjusted it, before play went on. None for other actions."""
        return self.events[0].state if self.action == _ADJUST else None


def entry_of(action: Action | None, run: Run, joined: bool = False) -> Entry:
    return Entry(action, run.state, tuple(run.events), tuple(run.outcomes), joined)


def _lead_in(prompt: Prompt | None, action: Action | str) -> Action | None:
    return referee.implied_pick_up(prompt, action) or referee.implied_stop(prompt, action)


class History:
    def __init__(self, opening: Entry, dealer: engine.Dealer[State] | None) -> None:
        """Without a dealer, the history is a preview, and stops before a roll, draw or reveal."""
        self.history = [opening]
        self._cursor = 0
        self.dealer = dealer
        self.helped: frozenset[Help] = frozenset()
        """What has helped the crew so far. Undo takes none of it back."""
        self.is_fair = False
        """Whether play can go on only from after the last roll, draw or reveal (F32)."""
        self.has_own_dice = False
        """Whether the players say what came up, so that undoing it only mends a slip (F34)."""
        self.cut_from: State | None = None
        """For a branch that fair play bars, the last state of the game that it was cut from."""
        self._asked: State | None = None
        self._prompt: Prompt | None = None

    @property
    def cursor(self) -> int:
        """The index in `history` of the present state."""
        return self._cursor

    def seek(self, index: int) -> None:
        """Moves the cursor to `index`, clamped to the history, and keeps every entry.

        Looking is always allowed. Where `bars` objects, it is playing on that is refused.
        """
        self._cursor = max(0, min(len(self.history) - 1, index))

    @property
    def furthest(self) -> State:
        """The last state that the players have seen."""
        return self.cut_from or self.history[-1].state

    def bars(self, index: int) -> Refusal | None:
        """Returns why play cannot go on from that place in the history, if it cannot."""
        if self.is_fair and shows_more(self.furthest, self.history[index].state):
            return refusals.FAIR_STOP()
        return None

    def _check_fair(self, index: int) -> None:
        if refusal := self.bars(index):
            raise Refused(refusal)

    @property
    def state(self) -> State:
        return self.history[self._cursor].state

    @property
    def prompt(self) -> Prompt | None:
        state = self.history[self._cursor].state
        if self._asked is not state:
            self._asked, self._prompt = state, engine.ask(state, RULES)
        return self._prompt

    @property
    def past(self) -> list[Entry]:
        return self.history[: self._cursor + 1]

    def do(self, action: Action | str, joined: bool = False) -> Entry:
        """Takes an action or its spelling. Raises Refused, and then nothing has changed."""
        if self.is_fair:
            self._check_fair(self._cursor)
        state = self.history[self._cursor].state
        prompt = self._prompt if self._asked is state else self.prompt
        try:
            option = referee.find(state, prompt, action)
        except Refused:
            if not (self.at_pause or _lead_in(prompt, action)):
                raise
            return self._do_after_lead_in(action, joined)
        assert prompt is not None
        run = engine.answer(state, prompt, option, RULES, self.dealer)
        if run.answers:
            self._asked, self._prompt = run.state, engine.ask(run.state, RULES, False, run.answers)
        return self._record(entry_of(option.action, run, joined))

    def adjust(self, table: State) -> Entry:
        """Goes on from a table that the players have changed themselves, as one step (F29)."""
        self._check_fair(self._cursor)
        run = by_hand.adjusting(self.state, table)
        RULES.watch(run)
        self.helped |= {"adjusting"}
        return self._record(entry_of(_ADJUST, engine.advance(run, RULES, self.dealer)))

    @property
    def window(self) -> Window | None:
        """The pause that the game waits at, if it does."""
        decision = self.prompt.decision if self.prompt else None
        return decision if isinstance(decision, Window) else None

    @property
    def at_pause(self) -> bool:
        """Whether the game waits at a pause that scripts, lessons and saves need not answer."""
        return self.window is not None and not self.window.needs_pass

    def pass_pauses(self) -> None:
        while self.at_pause:
            self.do(verbs.PASS(), joined=True)

    def _do_after_lead_in(self, action: Action | str, joined: bool) -> Entry:
        """Takes an action after the step that it implies: a pass, a stop, or picking a piece."""
        history, cursor, helped = list(self.history), self._cursor, self.helped
        try:
            self.pass_pauses()
            if first := _lead_in(self.prompt, action):
                self.do(first, joined)
            return self.do(action, joined or first is not None)
        except Refused:
            self.history[:], self._cursor, self.helped = history, cursor, helped
            raise

    def jump(self, entry: Entry) -> None:
        """Adds an entry that no action has led to, such as a save's snapshot."""
        self._record(entry)

    def start_from(self, opening: Entry, ahead: Iterable[Entry] = ()) -> None:
        """Forgets the whole history, and starts from another opening with these entries to redo."""
        self.history, self._cursor = [opening, *ahead], 0

    def _record(self, entry: Entry) -> Entry:
        self._cursor += 1
        if self._cursor < len(self.history):
            self.mark_going_back(self.history[-1].state, self.history[self._cursor - 1].state)
            del self.history[self._cursor :]
        self.history.append(entry)
        return entry

    def mark_going_back(self, furthest: State, resumed: State) -> None:
        """Marks the game as helped, if play goes on from before something came to light."""
        if shows_more(furthest, resumed) and not self.has_own_dice:
            self.helped |= {"undo"}

    def undo_target(self, start: int | None = None) -> int | None:
        """Returns where undo would put the cursor, from where it is or from `start`."""
        index = self._cursor if start is None else start
        while index and self.history[index].joined:
            index -= 1
        return index - 1 if index else None

    def undo_refusal(self) -> Refusal | None:
        """Returns why the last step cannot be undone, if there is one and it cannot."""
        target = self.undo_target()
        return None if target is None else self.bars(target)

    def undo(self) -> bool:
        """Takes back the last step, and returns whether there was one. Raises Refused."""
        target = self.undo_target()
        if target is not None:
            self._check_fair(target)
            self._cursor = target
        return target is not None

    @property
    def can_redo(self) -> bool:
        return self._cursor + 1 < len(self.history)

    def redo(self) -> bool:
        if not self.can_redo:
            return False
        self._cursor += 1
        while self.can_redo and self.history[self._cursor + 1].joined:
            self._cursor += 1
        return True


class Checkpoint(NamedTuple):
    cursor: int
    objective: Objective
    state: State


def checkpoints(game: History) -> list[Checkpoint]:
    """Returns where each objective began, in order, if play can go on from there.

    It reads no events, which a save may lack.
    """
    past = game.past
    found: dict[int, Checkpoint] = {}
    for cursor, entry in enumerate(past[:-1]):
        state, objective = entry.state, task.current(entry.state)
        # Undo never stops inside a gesture, and a story with one way on has nothing to replay.
        is_stop = state.turn.number and not past[cursor + 1].joined
        if is_stop and objective and (objective.next[1:] or not objective.is_story):
            found.setdefault(state.task.objective, Checkpoint(cursor, objective, state))
    return [each for each in found.values() if not game.bars(each.cursor)]
