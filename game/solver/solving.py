"""Answers whether a position can be won, and how."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from game import engine
from game.controller.history import Entry, History
from game.controller.refused import Refused
from game.engine import Action
from game.framework.state import State
from game.solver.relevance import Aspect
from game.solver.search import MOST_POSITIONS, BreadthFirst, Tick, TooLarge, ignore_progress
from game.solver.stepping import Stepper

_SELDOM_MATTERS = Aspect.FOCUS | Aspect.CUBES | Aspect.INSIGHT | Aspect.PURSUIT
_SELDOM_MATTERS |= Aspect.TIME | Aspect.ORDER


class Solution(NamedTuple):
    turns: int
    """The number of the turn in which the game is won."""
    actions: tuple[Action, ...]


class Verdict(NamedTuple):
    solution: Solution | None
    is_proven: bool
    """Whether it is certain that there is no solution, or none in fewer turns."""
    by_hand: bool = False
    """Whether the proof failed at a card that only the players can resolve."""

    @property
    def solvable(self) -> bool | None:
        return True if self.solution else False if self.is_proven else None


def why_unproven(verdict: Verdict) -> str:
    """Returns what to tell the player when the solver has given up."""
    if verdict.by_hand:
        return "The solver gave up, since it cannot read a card that is resolved by hand."
    return "The solver gave up: there are too many positions. Try fewer turns, cards or triggers."


def _first_win(search: BreadthFirst, last_turn: int) -> Solution | None:
    if (found := search.run(last_turn)) is None:
        return None
    return _trimmed(search.stepper, search.line_to(found[0]))


def _replayed(stepper: Stepper, actions: list[Action]) -> list[Entry] | None:
    """Replays the actions, and returns the history up to the win, or None if they do not win."""
    game = History(Entry(None, stepper.start), stepper.dealer)
    with suppress(Refused):
        for action in actions:
            if game.do(action).state.result == "won":
                return game.past
    return None


def _trimmed(stepper: Stepper, line: list[Action]) -> Solution:
    """Returns the line as a solution, without the needless actions that a quick search leaves."""
    entries, start = _replayed(stepper, line) or [], 0
    while start < len(entries) - 1:
        line = [entry.action for entry in entries if entry.action]
        ends = (n for n in range(start + 1, len(entries)) if not entries[n].state.agenda)
        end = next(ends, len(line))
        without = _replayed(stepper, line[:start] + line[end:])
        # A game passes a pause by itself, so leaving that out makes it no shorter.
        if without and len(without) < len(entries):
            entries = without
        else:
            start = end
    actions = tuple(entry.action for entry in entries if entry.action)
    return Solution(entries[-1].state.turn.number, actions)


def solve(
    state: State,
    dealer: engine.Dealer[State],
    tick: Tick = ignore_progress,
    fewest: bool = True,
    most: int = MOST_POSITIONS,
) -> Verdict:
    """Searches for a win: in the `fewest` turns, or else any.

    A quick search goes first, so that the exact one need only rule out shorter wins.
    """
    if state.result:
        return Verdict(Solution(state.turn.number, ()) if state.result == "won" else None, True)
    exact, best = Stepper(state, dealer), None
    if exact.reduction.matters & _SELDOM_MATTERS:
        with suppress(TooLarge):
            quick = BreadthFirst(Stepper(state, dealer, _SELDOM_MATTERS), tick, most // 4)
            best = _first_win(quick, state.box.turns)
    if best and (not fewest or best.turns == state.turn.number):
        return Verdict(best, best.turns == state.turn.number)
    try:
        last_turn = best.turns - 1 if best else state.box.turns
        best = _first_win(BreadthFirst(exact, tick, most), last_turn) or best
    except TooLarge:
        return Verdict(best, False)
    is_unsure = exact.met_by_hand and not (best and best.turns == state.turn.number)
    return Verdict(best, not is_unsure, is_unsure)
