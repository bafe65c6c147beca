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
from game.solver.search import MOST_POSITIONS, BreadthFirst, Tick, TooLarge, unwatched
from game.solver.stepping import Stepper

_SELDOM_MATTERS = Aspect.FOCUS | Aspect.CUBES | Aspect.INSIGHT | Aspect.PURSUIT
_SELDOM_MATTERS |= Aspect.TIME | Aspect.ORDER


class Solution(NamedTuple):
    turns: int
    """The number of the turn in which it wins."""
    actions: tuple[Action, ...]


class Verdict(NamedTuple):
    solution: Solution | None
    is_proven: bool
    """That no solution has fewer turns, or that there is none. Otherwise the search gave up."""
    by_hand: bool = False
    """Whether that was because of a card that only the players can resolve."""

    @property
    def solvable(self) -> bool | None:
        return True if self.solution else False if self.is_proven else None


def _first_win(search: BreadthFirst, last_turn: int) -> Solution | None:
    if (found := search.run(last_turn)) is None:
        return None
    return _trimmed(search.stepper, search.line_to(found[0]))


def _replayed(stepper: Stepper, actions: list[Action]) -> list[Entry] | None:
    """As far as the win. None if they do not win."""
    game = History(Entry(None, stepper.start), stepper.dealer)
    with suppress(Refused):
        for action in actions:
            if game.do(action).state.result == "won":
                return game.past
    return None


def _trimmed(stepper: Stepper, line: list[Action]) -> Solution:
    """Without any whole action that it can do without. A quick search leaves some in."""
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
    tick: Tick = unwatched,
    fewest: bool = True,
    most: int = MOST_POSITIONS,
) -> Verdict:
    """A quick search looks for any win, so that the exact one need only rule out shorter ones."""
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
