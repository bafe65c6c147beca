"""A node's rule in words, as its card has it and as it stands for the active explorer."""

from __future__ import annotations

from functools import lru_cache

from msgspec.structs import replace

from game.engine.templates import say
from game.framework import refusals
from game.framework.cards import NodeText, paragraph, run_on, standing_text, titled
from game.framework.spaces import barred, in_play, pips
from game.framework.state import Node, State
from game.framework.words import CUBES
from game.ui.art.boards import pip_change

_FOR_GOOD = (refusals.USED_UP, refusals.ALREADY_FOUND)


@lru_cache(maxsize=256)
def rule_of(says: NodeText, action: str = "") -> str:
    """Returns a node's whole rule. Any `action` stands in for the printed words of its action."""
    entry = say("Enter: {effects}", effects=run_on(says.entry)) if says.entry else ""
    action = action or (titled(says.action) if says.action else "")
    return paragraph(entry, action, standing_text(says.ongoing))


def as_it_stands(state: State, node: Node) -> str:
    """Returns a rule to be read away from its well, so its action has its cost or is used up."""
    says = state.box.text_of(node)
    if not says or not (action := says.action):
        return rule_of(says) if says else ""
    if _is_used_up(state, node):
        return rule_of(says, say("Its action, {card}, is used up.", card=action.name))
    change = pip_change(pips(state, state.turn.seat, action))
    return rule_of(says, say("Action, cube {change}. {rule}", change=change, rule=titled(action)))


def _is_used_up(state: State, node: Node) -> bool:
    """Returns whether the rules would refuse a node's action as used up to someone who is there."""
    seat = state.turn.seat
    crew = tuple(replace(e, node=node.id) if e.seat == seat else e for e in state.explorers)
    there = replace(state, explorers=crew, turn=replace(state.turn, cubes=("",) * len(CUBES)))
    own = (placed for placed in in_play(there, seat, everywhere=False) if placed.home == "node")
    return any((no := barred(there, placed)) and no.why in _FOR_GOOD for placed in own)
