"""Edits to LUNA's nexus cards."""

from __future__ import annotations

from functools import partial

from msgspec.structs import replace

from game.controller.refused import Refused
from game.editor import controls
from game.editor.controls import BOX, Edit, Moves, Setting
from game.editor.position import Position, TomlTable, non_defaults
from game.engine import Reason
from game.framework.state import State, swapped
from game.framework.words import At, spot
from game.planets.luna.rules.world import (
    CORNERS,
    ENERGIES,
    ENERGY_NAMES,
    Conduit,
    Nexus,
    NexusCard,
    cards,
    world,
)

_PLACES = ("Top left", "Top right", "Bottom right", "Bottom left")
_LINES = {
    (energy, n): f"{name} line {n + 1}" for energy, name in ENERGY_NAMES.items() for n in range(2)
}
_LAST_NEXUS = Reason("LUNA needs a nexus to sit on; add another first", "L10")()


def corners(state: State) -> dict[str, At]:
    """Returns each place where a nexus lies or would touch two nodes or more, by its piece id."""
    touched = [
        (node.at[0] - dx, node.at[1] - dy) for node in state.nodes for dx in (0, 1) for dy in (0, 1)
    ]
    free = {f"corner:{spot(at)}": at for at in sorted(touched) if touched.count(at) > 1}
    taken = {nexus.piece: nexus.at for nexus in world(state).nexus}
    return {piece: at for piece, at in free.items() if at not in taken.values()} | taken


def name_of(state: State, nexus: Nexus) -> str:
    """Returns the name of the card that has this nexus's diagram, or "" if none has."""
    face = NexusCard(nexus.diagram, nexus.matches)
    return next((name for name, card in cards(state).nexus.items() if card == face), "")


def written(state: State, nexus: Nexus) -> TomlTable:
    table: TomlTable = {"at": list(nexus.at)}
    if name := name_of(state, nexus):
        table["card"] = name
    else:
        for conduit in nexus.diagram:
            table.setdefault(conduit.energy, []).append([CORNERS[n] for n in conduit.corners])
        table |= non_defaults(matches=(list(nexus.matches), []))
    return table | non_defaults(
        turned=(nexus.turned * 90, 0),
        flipped=(nexus.flipped, False),
        luna=(nexus.id == world(state).luna, False),
    )


def _change(position: Position, nexus_id: int, **changes: object) -> Position:
    laid = world(position.state).nexus
    return position.with_world(nexus=swapped(laid, nexus_id, replace(laid[nexus_id], **changes)))


def lay(position: Position, name: str, at: At) -> Position:
    """Lays a nexus card from the box, in place of any that is there."""
    laid, card = world(position.state).nexus, cards(position.state).nexus[name]
    place = next((nexus.id for nexus in laid if nexus.at == at), len(laid))
    new = Nexus(place, at, card.diagram, card.matches)
    return position.with_world(nexus=swapped(laid, place, new))


def _move(position: Position, nexus_id: int, at: At) -> Position:
    laid = world(position.state).nexus
    for other in laid:
        if other.at == at:
            position = _change(position, other.id, at=laid[nexus_id].at)
    return _change(position, nexus_id, at=at)


def _remove(position: Position, nexus_id: int) -> Position:
    luna = world(position.state)
    kept = [nexus for nexus in luna.nexus if nexus.id != nexus_id]
    if not kept:
        raise Refused(_LAST_NEXUS)
    return position.with_world(
        nexus=tuple(replace(nexus, id=place) for place, nexus in enumerate(kept)),
        luna=next((place for place, nexus in enumerate(kept) if nexus.id == luna.luna), 0),
    )


def handling(state: State, nexus: Nexus) -> Moves:
    moves: dict[str, Edit] = {
        piece: partial(_move, nexus_id=nexus.id, at=at)
        for piece, at in corners(state).items()
        if at != nexus.at
    }
    moves[BOX] = partial(_remove, nexus_id=nexus.id)
    flip = partial(_change, nexus_id=nexus.id, flipped=not nexus.flipped)
    return Moves(moves, lambda p, by: _change(p, nexus.id, turned=(nexus.turned + by) % 4), flip)


def settings(position: Position, nexus: Nexus) -> list[Setting]:
    state, edit = position.state, partial(_change, position, nexus.id)
    names, faces = cards(state).nexus, sorted(set(state.box.numbers.die))
    lines, printed = _lines(nexus), name_of(state, nexus)

    def rewire(corner: int, line: tuple[str, int]) -> Position:
        wired = swapped(lines, corner, line)
        diagram = tuple(
            Conduit(each[0], tuple(n for n, other in enumerate(wired) if other == each))
            for each in sorted(set(wired))
        )
        return edit(diagram=diagram, turned=0, flipped=False)

    return [
        controls.one(
            "Card",
            {name: name or "Your own" for name in (*names, printed)},
            printed,
            lambda name: position if name == printed else lay(position, name, nexus.at),
        ),
        controls.degrees(nexus.turned, lambda quarters: edit(turned=quarters)),
        controls.switch("Flipped", nexus.flipped, lambda flipped: edit(flipped=flipped)),
        *(
            controls.one(f"{place} corner", _LINES, lines[corner], partial(rewire, corner))
            for corner, place in enumerate(_PLACES)
        ),
        controls.several(
            "Matches a roll of",
            {face: str(face) for face in faces},
            nexus.matches,
            lambda rolls: edit(matches=tuple(sorted(rolls))),
        ),
    ]


def _lines(nexus: Nexus) -> tuple[tuple[str, int], ...]:
    """Returns each corner's energy as the card lies, and which conduit of that energy it is on."""
    found = {}
    for energy in ENERGIES:
        for line, conduit in enumerate(c for c in nexus.conduits() if c.energy == energy):
            found.update(dict.fromkeys(conduit.corners, (energy, line)))
    return tuple(found[corner] for corner in range(len(CORNERS)))
