"""Finishes a puzzle's turn with cubes that do nothing. It never looks at the goal."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from game.controller import routes
from game.controller.controller import Controller
from game.engine import Action, Option
from game.framework import events, verbs
from game.framework.spaces import SetCube
from game.framework.state import State
from game.framework.turn import END, TakeTurn
from game.framework.words import RESOURCES, REST

_MOST_ANSWERS = 12
"""An action that asks more questions than this is not taken to be idle."""


def has_idle_cubes(game: Controller) -> bool:
    return _is_between_actions(game) and "" in game.state.turn.cubes


def finishing(game: Controller) -> list[Action]:
    """Returns the actions that set the cubes left, and end the turn if it needs nothing more.

    The cubes go where they move no piece and cost least, and Rest comes last. The actions stop at
    any question that Rest raises. There are none if some cube could only go where it would matter.
    """
    if not has_idle_cubes(game):
        return []
    end = min(_rested(game), key=lambda each: _cost(game, each), default=None)
    if end is None:
        return []
    if end.prompt and END in end.prompt.answers.options:
        end.do(verbs.END())
        _pass_pauses(end)
    return [entry.action for entry in end.past[game.cursor + 1 :] if entry.action]


def _is_between_actions(game: Controller) -> bool:
    return bool(game.prompt and isinstance(game.prompt.decision, TakeTurn))


def _rested(game: Controller) -> Iterator[Controller]:
    """Yields the game after each way of setting its cubes idly."""
    answers = game.prompt.answers.options if game.prompt else []
    options = [option for option in answers if isinstance(option.value, SetCube)]
    rests = [option for option in options if option.value.space.id == REST]
    others = [option for option in options if option not in rests]
    if not options:
        yield game
    elif rests and (game.state.turn.cubes.count("") == 1 or not others):
        for option in rests:
            (after := game.branch()).do(option.action)
            _pass_pauses(after)
            yield after
    else:
        for option in others:
            if idle := _after_idling(game, option):
                yield from _rested(idle)


def _after_idling(game: Controller, option: Option) -> Controller | None:
    """Sets a cube, with the first answer to each question. Returns None if any piece changes."""
    (after := game.branch()).do(option.action)
    while after.prompt and not _is_between_actions(after):
        if (
            _pieces(after.state) != _pieces(game.state)
            or after.cursor > game.cursor + _MOST_ANSWERS
        ):
            return None
        after.do(verbs.PASS() if after.window else after.prompt.answers.options[0].action)
    return after if _pieces(after.state) == _pieces(game.state) else None


def _pieces(state: State) -> Hashable:
    crew = [
        (e.node, e.endurance, e.distress, e.discoveries, e.comprehension) for e in state.explorers
    ]
    lying = (state.nodes, state.world, state.tokens, state.opportunities, state.structures)
    counts = (*map(state.stocked, RESOURCES), *state.counters.values(), state.time)
    return (*crew, *lying, *counts, state.task, state.turn.number, state.spent, state.result)


def _cost(before: Controller, after: Controller) -> tuple[int, int, int]:
    """Ranks a way by the time that it takes, then by its questions, then by the focus it leaves."""
    entries = after.past[before.cursor + 1 :]
    time = sum(event.type is events.TIME_MOVED for entry in entries for event in entry.events)
    return time, len(entries), -sum(after.state.explorers[before.state.turn.seat].focus)


def _pass_pauses(game: Controller) -> None:
    """Passes each pause, up to one at which a free action could change what a trigger does."""
    while (prompt := game.prompt) and (window := game.window):
        if window.before == "trigger" and (
            not window.is_minor or routes.actions_that_matter(game.state, prompt)
        ):
            return
        game.do(verbs.PASS())
