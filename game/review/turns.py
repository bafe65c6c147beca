"""Cuts a game into turns, and a turn into the choices that were made on the same knowledge."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game import engine
from game.controller.controller import Controller
from game.controller.history import Entry, History
from game.engine import Action
from game.framework import events, own_dice, task, verbs
from game.framework.by_hand import JudgedByHand
from game.framework.state import Event, State
from game.framework.words import REST


class Stretch(NamedTuple):
    """Some play in a row: the state that it starts from, and an entry for each action."""

    start: State
    entries: Sequence[Entry]

    @property
    def number(self) -> int:
        return self.start.turn.number

    @property
    def end(self) -> State:
        return self.entries[-1].state if self.entries else self.start

    @property
    def events(self) -> list[Event]:
        return [event for entry in self.entries for event in entry.events]

    @property
    def actions(self) -> list[Action]:
        return [entry.action for entry in self.entries if entry.action]

    @property
    def spaces(self) -> list[str]:
        """The names of the actions that cubes were set on, apart from Rest."""
        used = (event.facts["space"] for event in self.events if event.type is events.CUBE_SET)
        return [space.name for space in used if space.id != REST]

    @property
    def last_step(self) -> tuple[State, Action]:
        """The last action, and the state in which it was taken."""
        return self._replace(entries=self.entries[:-1]).end, self.actions[-1]

    @property
    def can_be_judged(self) -> bool:
        """Whether it is a whole turn of known actions, with nothing done or judged by hand."""
        if any(map(has_goal_by_hand, (self.start, *(each.state for each in self.entries[:-1])))):
            return False
        by_hand = (verbs.ADJUST, verbs.DONE, verbs.MET)
        is_known = all(each.action and each.action.verb not in by_hand for each in self.entries)
        return is_known and ends_turn(self.start, self.end)


def has_goal_by_hand(state: State) -> bool:
    """Whether the crew is working toward a goal that only the players can judge (F29)."""
    goals = (goal for part in task.open_parts(state) if not part.optional for goal in part.goals)
    return any(isinstance(g, JudgedByHand) and not g.met(state, state.turn.seat) for g in goals)


def ends_turn(start: State, state: State) -> bool:
    return bool(state.result) or state.turn.number != start.turn.number


def has_moved_on(start: State, state: State) -> bool:
    """Whether the objective has been met. At a fork, the next is not yet chosen."""
    was, now = start.task, state.task
    return now.objective != was.objective or (was.open and not now.open)


def brings_news(start: State, state: State) -> bool:
    """Whether a roll or a card has come to light, or an objective has been met."""
    return state.dealt != start.dealt or has_moved_on(start, state)


def turn_starts(game: History) -> dict[int, int]:
    """Returns the place in the history where each turn starts, by the turn's number."""
    starts: dict[int, int] = {}
    for index, entry in enumerate(game.past):
        if entry.state.turn.number and not (entry.state.result or own_dice.waiting(entry.state)):
            starts.setdefault(entry.state.turn.number, index)
    return starts


def turns_of(game: History) -> list[Stretch]:
    past, bounds = game.past, [*turn_starts(game).values(), game.cursor]
    return [
        Stretch(past[first].state, _as_dealt(past[first + 1 : last + 1]))
        for first, last in pairwise(bounds)
    ]


def _as_dealt(entries: Sequence[Entry]) -> list[Entry]:
    """Folds what came up into the action that led to it, since saying so is no choice (F34)."""
    folded: list[Entry] = []
    for entry in entries:
        if entry.action and entry.action.verb in verbs.CAME_UP:
            led = folded[-1]
            told, outcomes = led.events + entry.events, led.outcomes + entry.outcomes
            folded[-1] = Entry(led.action, entry.state, told, outcomes, led.joined)
        else:
            folded.append(entry)
    return folded[:-1] if folded and own_dice.waiting(folded[-1].state) else folded


def obstacle(game: Controller) -> str:
    """Returns why the game cannot be reviewed, or "" if it can."""
    if game.level.is_position:
        return "it has no objective, so there is nothing to win"
    return "" if turn_starts(game) else "its first turn has not begun"


def replayed(start: State, actions: Iterable[str], dealer: engine.Dealer[State]) -> Stretch:
    game = History(Entry(None, start), dealer)
    for action in actions:
        game.do(action)
    return Stretch(start, game.past[1:])


def rehearsal(game: Controller, opening: Entry) -> Controller:
    """Returns a copy of the game that starts from an entry, and in which nothing is barred."""
    twin = game.branch()
    twin.start_from(opening)
    twin.is_fair, twin.cut_from, twin.crewmates = False, None, frozenset()
    twin.dealer = game.hindsight()
    return twin


def choices_in(turn: Stretch) -> list[Stretch]:
    """Cuts a turn after each action that brought news."""
    found, start, first = [], turn.start, 0
    for count, entry in enumerate(turn.entries, 1):
        if brings_news(start, entry.state) or count == len(turn.entries):
            found.append(Stretch(start, turn.entries[first:count]))
            start, first = entry.state, count
    return found
