"""Where a move can end, once the entry effects on its way have had their say."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from game.controller.foresight import foresee_step
from game.controller.routes import is_hop
from game.controller.walks import far_walks, symbols_on
from game.controller.work import finish
from game.engine import Menu
from game.framework import edges, events
from game.framework.effects.timeline import AdvanceTime
from game.framework.effects.travel import MoveAgain, Traverse
from game.framework.in_play import limited
from game.framework.modifiers import closed_nodes
from game.framework.moving import MOVE, Enter, Move, entry_effects
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import Choose, Effect
from game.framework.planet import Route
from game.framework.spaces import usable
from game.framework.state import Event, State, Step
from game.framework.walking import steps_left
from game.framework.words import At

_MOST_BRANCHES = 24


def far_routes(state: State, move: Move) -> list[Route]:
    """Returns a series of hops to each node that one hop does not reach."""
    if limited(state, move.seat, "one hop"):
        return []
    if steps_left(state, move) > 1:
        return far_walks(state, move)
    closed = closed_nodes(state, *move.seats())
    found = state.box.planet.routes(state, move, partial(_after_entry, move))
    return [route for route in found if not any(hop.onto in closed for hop in route.hops)]


def _after_entry(move: Move, state: State, node: int) -> tuple[list[State], bool]:
    ends, is_sure = [state], True
    for seat in move.seats():
        entry = Enter(seat, node, move.entered)
        seen = [finish(foresee_step(end, entry, _MOST_BRANCHES)) for end in ends]
        ends = [end for each in seen for end in each.ends]
        is_sure &= all(each.is_whole for each in seen)
    movers = ((end, end.explorers[move.seat]) for end in ends)
    going = [end for end, who in movers if who.conscious and who.node == node and not end.result]
    return going, is_sure and len(going) == len(ends)


def _under_way(state: State, seat: int) -> Move | None:
    return next((s for s in state.agenda if isinstance(s, Move) and s.seat == seat), None)


def routes_of(state: State, seat: int) -> list[Route]:
    """Returns the routes of the move under way, or of a new one."""
    move = _under_way(state, seat) or Move(seat)
    move.answers(state, first := Menu())
    near = [Route((hop,)) for hop in first.options if is_hop(hop.action)]
    return near + far_routes(state, move) if near else []


def fewest_hops(routes: list[Route]) -> dict[At, int]:
    longest_first = sorted(routes, key=lambda route: len(route.hops))[::-1]
    return {route.end: len(route.hops) for route in longest_first}


def hops_to(state: State, seat: int) -> dict[At, int]:
    return fewest_hops(routes_of(state, seat))


def has_move(state: State) -> bool:
    """Whether the active explorer can move without setting a cube first."""
    asked = (step.effect for step in state.agenda if isinstance(step, Choose))
    is_granted = any(isinstance(effect, Traverse) for effect in asked)
    return MOVE not in state.turn.done or is_granted or bool(_under_way(state, state.turn.seat))


def _can_buy_move(state: State) -> bool:
    effects = (effect for placed in usable(state) for effect in placed.space.effects)
    return "" in state.turn.cubes and any(isinstance(e, Traverse | MoveAgain) for e in effects)


_last: list[tuple[State, list[Route]]] = []


def open_routes(state: State) -> list[Route]:
    """Returns the routes that the active explorer can still take this turn, by Traverse if need be.

    The last answer is kept for reuse.
    """
    if not (_last and _last[0][0] is state):
        may_go = state.turn.number and (has_move(state) or _can_buy_move(state))
        _last[:] = [(state, routes_of(state, state.turn.seat) if may_go else [])]
    return _last[0][1]


def is_sure(state: State, at: At) -> bool:
    """Whether an open route gets there whatever is turned up, rolled or chosen on the way."""
    node = state.node_at(at)
    return bool(node and node.card) and any(r.is_sure for r in open_routes(state) if r.end == at)


def next_move(state: State) -> Move:
    """Returns the active explorer's move that is under way, or else a new one."""
    return _under_way(state, state.turn.seat) or Move(state.turn.seat)


def time_to(state: State, at: At) -> tuple[int, int]:
    """Returns the least and the most time that the open routes to a space are known to take."""
    move = next_move(state)
    spans = []
    for route in (route for route in open_routes(state) if route.end == at):
        nodes = filter(None, (state.node_at(hop.action.targets[0]) for hop in route.hops))
        slow = [node.id for node in nodes if _may_take_time(state, node.id)]
        symbols = (s for s in symbols_on(state, move.seat, route) if _has_time(s.effects))
        steps = [edges.taking(state, move, symbol)[1] for symbol in symbols]
        steps += [Enter(seat, node) for node in slow for seat in move.seats()]
        spans.append(_time_of(state, steps))
    least, most = zip(*spans or [(0, 0)], strict=True)
    return min(least) * is_sure(state, at), max(most)


def _may_take_time(state: State, node: int) -> bool:
    return any(_has_time(effects) for *_, effects in entry_effects(state, node))


def _has_time(effects: tuple[Effect, ...]) -> bool:
    return any(isinstance(phrase, AdvanceTime) for phrase in all_phrases(effects))


def _time_of(state: State, steps: list[Step]) -> tuple[int, int]:
    """Returns the least and the most time that these steps take, if no trigger interrupts them."""

    def total(told: Iterable[Event]) -> int:
        return sum(event.facts["count"] for event in told if event.type is events.TIME_MOVED)

    state, certain, possible = replace(state, triggers=()), 0, 0
    for step in steps:
        seen = finish(foresee_step(state, step, _MOST_BRANCHES))
        state = seen.after
        certain += total(seen.certain)
        possible += total(seen.possible)
    return certain, certain + possible
