"""Standing changes to the rules, which a card makes for as long as it is in play (F27)."""

from __future__ import annotations

from game.engine import Refusal
from game.framework import refusals
from game.framework.in_play import modifiers
from game.framework.phrases import Condition, Modifier, Nodes
from game.framework.state import State

_SIGNS = {"more": 1, "less": -1}


class While(Modifier, frozen=True):
    phrase = "{modifier} while {condition}"
    wording = "{modifier} while {condition}"
    modifier: Modifier
    condition: Condition

    def now(self, state: State, seat: int) -> Modifier | None:
        return self.modifier.now(state, seat) if self.condition.met(state, seat) else None


class FocusCost(Modifier, frozen=True):
    phrase = "{action} costs {n} {change} focus"
    wording = "{action} costs {n} {change} [focus]"
    words = {"change": tuple(_SIGNS)}
    action: str
    n: int
    change: str


class ResourceCost(Modifier, frozen=True):
    phrase = "{resource} costs {n} {change}"
    wording = "whatever costs {resource} costs {n} {change}"
    words = {"change": tuple(_SIGNS)}
    resource: str
    n: int
    change: str


class IgnoreEdgeTime(Modifier, frozen=True):
    phrase = "ignore time on edges"
    wording = "ignore [time] on edges"


class IgnoreTime(IgnoreEdgeTime, frozen=True):
    phrase = "ignore time"
    wording = "ignore all [time] but that of Rest"


class CannotEnter(Modifier, frozen=True):
    phrase = "cannot enter {nodes}"
    wording = "you cannot enter {nodes}"
    reaches_everyone = True
    nodes: Nodes


def extra_focus(state: State, seat: int, action: str) -> int:
    found = modifiers(state, seat, FocusCost)
    return sum(each.n * _SIGNS[each.change] for each, _ in found if each.action == action)


def extra_cost(state: State, seat: int, resource: str) -> int:
    found = modifiers(state, seat, ResourceCost)
    return sum(each.n * _SIGNS[each.change] for each, _ in found if each.resource == resource)


def has_modifier(state: State, seat: int, kind: type[Modifier]) -> bool:
    return state.box.has_modifiers and any(modifiers(state, seat, kind))


def closed_nodes(state: State, *seats: int) -> dict[str, Refusal]:
    """Returns, by piece, the refusal for each node that any of these explorers cannot enter."""
    return {
        node.piece: refusals.CLOSED(by.piece, node.piece, card=by.name, node=node, explorer=who)
        for who in (state.explorers[seat] for seat in seats if state.box.has_modifiers)
        for modifier, by in modifiers(state, who.seat, CannotEnter)
        for node in modifier.nodes.members(state, by)
    }
