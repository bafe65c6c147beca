"""Says how to take an action by hand, and which pieces to ring for it."""

from __future__ import annotations

from typing import NamedTuple

from game.bot.reasons import name_of
from game.controller.intents import Intent
from game.engine import Option
from game.engine.templates import as_heading, say
from game.framework import pieces
from game.framework.state import State
from game.framework.words import CUBES, WORDS
from game.ui.table.api import Table, dashboard_for


class HowTo(NamedTuple):
    forms: tuple[str, ...]
    """The instruction, and then shorter forms of it."""
    rings: tuple[str, ...]


def how_to(state: State, option: Option, table: Table) -> HowTo:
    piece, onto, by_pad = option.piece, option.onto, table.app.by_pad
    seat = dashboard_for(state, Intent((option.action,), piece, onto))
    if seat is not None and seat != table.viewed:
        first = say("First open {who}'s dashboard", who=state.explorers[seat])
        return HowTo((first, "First open the other dashboard"), (f"crew:{seat}",))
    rings = tuple(filter(None, (piece or f"say:{option.action.spelling}", onto)))
    if not piece:
        label = option.label or as_heading(option.action.spelling)
        return HowTo((f"Press {label}", "Press the ringed button"), rings)
    if option.turn:
        words = say("{pad:Click a handle of|Turn} the ringed card", pad=by_pad)
        return HowTo((words,), (piece, f"turn:{option.turn}:{piece}"))
    if onto:
        what = option.label if pieces.kind(piece) == "supply" else _name(state, piece)
        where = _name(state, onto)
        brief = "the cube" if pieces.kind(piece) == "cube" else what
        pairs = ((what, where), (brief, where), (brief, "the green ring"), ("from ring", "ring"))
        template = "{pad:Drag|Move} {what} to {where}"
        forms = (say(template, pad=by_pad, what=a, where=b) for a, b in pairs if a and b)
        return HowTo(tuple(forms), rings)
    template = "{pad:Click|Choose} {piece}"
    names = filter(None, (_name(state, piece), "what has the green ring"))
    return HowTo(tuple(say(template, pad=by_pad, piece=name) for name in names), rings)


def _name(state: State, piece: str) -> str:
    """Returns what to call a piece, or "" if only its ring tells it from others."""
    kind, key = pieces.kind(piece), pieces.key(piece)
    if kind == "cube":
        return f"the {WORDS[CUBES[int(key.partition(':')[2])]]} cube"
    if kind == "card":
        return "the ringed card"
    if kind == "node" and not state.nodes[int(key)].noun:
        return name_of(state, piece)
    return name_of(state, piece) if kind in ("explorer", "slot", pieces.LUNA, pieces.DIE) else ""
