"""Moves of several hops: where they can go, and taking one a hop at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.controller import referee
from game.controller.history import Entry, History
from game.controller.referee import Prompt
from game.controller.refused import Refused
from game.engine import Action, Option, Refusal
from game.framework import verbs
from game.framework.moving import Move
from game.framework.own_dice import WhatCameUp
from game.framework.phrases import Choose
from game.framework.state import Event, State
from game.framework.window import PASS, Window

Stops = Callable[[Window], bool]
"""Whether the players want to be asked at a free-action window (F6)."""


class Outcome(NamedTuple):
    events: list[Event]
    halt: Refusal | None = None
    """Why a route ended short of its goal."""


def is_hop(action: Action) -> bool:
    return action.verb in verbs.HOPS


def run_on(game: History, route: list[Action], stops_at: Stops, so_far: Iterable[Event]) -> Outcome:
    """Takes the route's actions as they come due, and passes the windows that are not wanted.

    If an entry effect on the way asks for a choice, the rest of the route stays in `route`.
    """
    events = list(so_far)
    try:
        while action := next_action(game, route, stops_at):
            events += game.do(action, joined=True).events
    except Refused as refused:
        route.clear()
        return Outcome(events, refused.refusal)
    return Outcome(events)


def next_action(game: History, route: list[Action], stops_at: Stops) -> Action | None:
    if game.prompt is None:
        route.clear()
        return None
    state, decision = game.state, game.prompt.decision
    if isinstance(decision, WhatCameUp):
        return None
    if isinstance(decision, Window):
        if not stops_at(decision):
            return verbs.PASS()
        if route and not is_hop(route[0]):
            # A free action could change the questions that these answers were for.
            route.clear()
    if route and (isinstance(decision, Move) or not is_hop(route[0])):
        return route.pop(0)
    if route and not any(isinstance(step, Move) for step in state.agenda):
        # The move has ended by itself. This raises what the rules would say to the next hop.
        moving = replace(state, agenda=(Move(state.turn.seat, hops=1),))
        referee.find(moving, referee.ask(moving), route[0])
        route.clear()
    return None


def preview(
    state: State, actions: Sequence[Action], prompt: Prompt | None = None
) -> tuple[State, Outcome]:
    """Returns all that is certain to follow from some actions. It can show no secret.

    Give the state's prompt if it is at hand, since a long one is slow to list again.
    """
    prompt = prompt or referee.ask(state)
    try:
        option = referee.find(state, prompt, actions[0])
        assert prompt is not None
        run = referee.play(state, prompt, option, None)
    except Refused as refused:
        return state, Outcome([], refused.refusal)
    game = History(Entry(None, run.state), dealer=None)
    outcome = run_on(game, list(actions[1:]), lambda window: False, run.events)
    return game.state, outcome


def actions_that_matter(state: State, prompt: Prompt) -> dict[Action, State]:
    """Returns the trades and forfeits that would change what the trigger at this pause does.

    Each is given with the state that it would lead to. There are none at any other decision.
    """
    decision, found = prompt.decision, {}
    tried = [option for option in prompt.free.options if option.action.verb in verbs.HANDOVERS]
    if tried and isinstance(decision, Window) and _is_before_trigger(decision):
        usual = [(event.type, event.pieces) for event in through_trigger(state, prompt, PASS)[1]]
        for option in tried:
            after, events = through_trigger(state, prompt, option)
            # The first event is the trade or the forfeit itself.
            if [(event.type, event.pieces) for event in events[1:]] != usual:
                found[option.action] = after
    return found


def through_trigger(state: State, prompt: Prompt, option: Option) -> tuple[State, list[Event]]:
    """Previews an option at the pause before a trigger, and then that trigger alone."""
    run = referee.play(state, prompt, option, None)
    game, events = History(Entry(None, run.state), dealer=None), run.events
    if option is not PASS and game.window:
        events += game.do(PASS.action).events
    events = run_on(game, [], _is_before_trigger, events).events
    return game.state, events


def _is_before_trigger(window: Window) -> bool:
    return window.before == "trigger"


def only_real_answer(state: State, prompt: Prompt) -> Action | None:
    """Returns the first answer to a question if all its answers come to the same, or else None."""
    if not isinstance(prompt.decision, Choose) or not state.turn.number:
        return None
    actions = [option.action for option in prompt.answers.options]
    ends = (state.box.planet.essence(preview(state, [action], prompt)[0]) for action in actions)
    first = next(ends)
    return actions[0] if all(end == first for end in ends) else None
