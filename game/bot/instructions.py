"""An option as an instruction, with the names of things in place of their ids and places."""

from __future__ import annotations

from game.engine import Option
from game.framework import pieces
from game.framework.spaces import SetCube, in_play
from game.framework.state import State
from game.framework.words import CUBES, TURNED, capital, slug, spot

_BY_VERB = {
    "move": "Move to {onto}",
    "jump": "Jump to {onto}",
    "sling": "Sling {piece} to {onto}",
    "luna": "Move LUNA to {onto}",
    "swap": "Swap {piece} with {onto}",
    "place": "Move {piece} to {onto}",
    "turn": "Turn {piece} {way}",
    "flip": "Flip {piece}",
    "reveal": "Reveal {piece}",
    "take": "Take {label} from {piece}",
    "remove": "Remove {label} from {piece}",
    "keep": "Keep {label}",
    "fit": "Fit {label}",
    "pursue": "Pursue {label}",
    "affinity": "Travel by {last}",
    "start": "Let {label} start",
    "set": "Set the die to {last}",
    "pay": "Pay {label}",
    "stick": "Share them out as {label}",
    "cover": "Cover {Last}",
    "drop": "Drop {piece}",
    "end": "End the turn",
}


def instruction(state: State, option: Option) -> str:
    if isinstance(option.value, SetCube):
        placed = in_play(state, state.turn.seat)
        space = next(each.space for each in placed if each.space.id == option.value.space_id)
        return f"Set {CUBES[option.value.cube]} on {space.name}"
    verb, last = option.text.split()[0], option.text.split()[-1]
    if pieces.kind(option.piece) == "cube":
        seat = int(option.piece.split(":")[1])
        return f"Pick {state.explorers[seat].name}'s {last}"
    if pieces.kind(option.piece) == "supply":
        return f"Put {option.label} on {_name(state, option, option.onto)}"
    if verb not in _BY_VERB:
        return option.label or capital(option.text)
    return _BY_VERB[verb].format(
        piece=_name(state, option, option.piece),
        onto=_name(state, option, option.onto),
        label=option.label,
        way=TURNED.get(option.turn),
        last=last,
        Last=capital(last),
    )


def _name(state: State, option: Option, piece: str) -> str:
    kind, key = pieces.kind(piece), pieces.key(piece)
    if kind in ("node", "pile"):
        return state.nodes[int(key.partition(":")[0])].name
    if kind == "explorer":
        return state.explorers[int(key)].name
    if kind == "space":
        there = (node.name for node in state.nodes if spot(node.at) == key)
        return next(there, f"the empty space at {key}")
    if kind == "card":
        return next((card for card in state.box.distress if slug(card) == key), key)
    # A planet's own piece, which the option spells by its place or its number.
    words = option.text.split()
    place = next((word for word in words if "," in word), None)
    return f"the {kind} at {place}" if place else f"{kind} {words[-1]}"
