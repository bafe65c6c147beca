"""Which notes a table needs, and their places: on free felt by their nodes, or else above it."""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, product

from pygame import FRect

from game.engine.templates import join, say
from game.framework import pieces
from game.framework.cards import paragraph, run_on, standing_text
from game.framework.marks import threats
from game.framework.words import At
from game.ui.art import notes as art
from game.ui.art import pieces as figures
from game.ui.art import standees
from game.ui.art.nodes import NodeFace
from game.ui.art.notes import GAP
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import INK, RED
from game.ui.layout.components import details, reading, threads
from game.ui.layout.components.cargo import Loads
from game.ui.layout.scene import Scene

Note = art.Note
_WIDTHS = (480, 320, 248, 216, 184, 152, 136, 122, 112, 104, 94, 84, 76)
_CLEAR = 6
"""Widths are in layout units. A note lies this far from any card, so that its thread shows."""
_TRIED = 30
"""How many of the nearest places for a note are tried for a thread that crosses nothing."""
_HERE = "note:here"


def wanted(
    scene: Scene, faces: Mapping[int, NodeFace], reach: Mapping[At, int], loads: Loads
) -> list[Note]:
    """Returns notes, most needed first: the places in reach, here, tokens and shut ways."""
    state, suit = scene.state, scene.suits[scene.state.turn.seat]
    here, portrait = state.node_of(state.turn.seat), look(standees.portrait, suit)
    unwritten = {node: face.rule * (not face.zones.foot) for node, face in faces.items()}
    found = []
    for at in sorted(reach.keys() - {here.at}, key=lambda at: (reach[at], at)):
        said, piece, name = scene.planet.on_the_way(state, at), pieces.space(at), "Empty space"
        if node := state.node_at(at):
            piece, name = node.piece, node.card or "Face down"
            said.append(faces[node.id].rule if unwritten[node.id] else "")
        if words := join(said, "\n"):
            icon = look(figures.way_in, suit.colour)
            found.append(Note(f"note:{piece}", name, words, icon, suit.colour, at))
    if unwritten[here.id]:
        face = faces[here.id]
        found.append(Note(_HERE, face.name, face.rule, portrait, suit.colour, here.at))
    found += _about_tokens(scene, loads)
    if state.active.conscious and (shut := scene.planet.shut_ways(state)):
        title, words = say("{who} cannot go", who=state.active), join(shut, "\n")
        found.append(Note("note:shut", title, words, portrait, suit.colour, here.at))
    return found


def _about_tokens(scene: Scene, loads: Loads) -> Iterator[Note]:
    state = scene.state
    harmful = {name for names in threats(state).values() for name in names}
    for name, item in (loads.unnamed | loads.nearby).items():
        printed, words = state.box.tokens.get(name), ""
        if printed:
            entry = say("Enter: {effects}", effects=run_on(printed.effects))
            words = paragraph(entry if printed.effects else "", standing_text(printed.ongoing))
        if name in loads.nearby:
            words = paragraph(words, *details.rules_about(state, name))
        colour = RED if name in harmful else INK
        yield Note(f"note:token:{name}", name, words, item.look, colour, _space_of(item))


def _space_of(item: Item) -> At:
    return round(item.box.centerx), round(item.box.centery)


def on_felt(
    scene: Scene, notes: list[Note], view: FRect, zoom: float
) -> tuple[list[Item], list[Note]]:
    """Lays each note in `view` as near to its node as it can, and returns those without room."""
    if scene.regions.reading and any(note.id == _HERE for note in notes):
        # The reading place has the rule of the explorer's own node, unless other notes need it.
        found, left_over = _laid(scene, [n for n in notes if n.id != _HERE], view, zoom)
        if not any(map(_is_needed, left_over)):
            return found, left_over
    return _laid(scene, notes, view, zoom)


def _laid(
    scene: Scene, notes: list[Note], view: FRect, zoom: float
) -> tuple[list[Item], list[Note]]:
    spaces = [*(node.at for node in scene.state.laid), *scene.planet.extent(scene)]
    spaces += scene.planet.reach(scene.state) if notes else ()
    clear = scene.planet.node_side + 2 * _CLEAR / zoom
    taken = [cell for at in spaces if view.colliderect(cell := centred(*at, clear))]
    cards = [centred(*node.at, scene.planet.node_side) for node in scene.state.laid]
    found, left_over = list[Item](), list[Note]()
    # A token's bare name goes first, since only its thread says which node it is about.
    for note in sorted(notes, key=lambda note: bool(note.words)):
        card = centred(*note.near, scene.planet.node_side)
        others = [box for box in cards if box != card] + [item.box for item in found[::2]]
        if box := _best(_places(note, view, taken, zoom, scene.scale), card, others):
            thread = threads.item(note.id, box, card, cards, note.colour, zoom)
            taken.append(box.inflate(2 * GAP / zoom, 2 * GAP / zoom))
            shown = look(art.plaque, note)
            found += [Item(note.id, shown, box, Layer.LYING, text=note.said, depth=1), thread]
        else:
            left_over.append(note)
    return found, sorted(left_over, key=notes.index)


def _best(places: Iterable[FRect], card: FRect, others: list[FRect]) -> FRect | None:
    """Returns the place that is nearest to a card, and compact, with a clear way to it if any."""

    def remoteness(box: FRect) -> float:
        gap = math.dist(*threads.nearest_points(box, card))
        return 3 * gap + 0.5 * (math.dist(box.center, card.center) + box.h) + 0.1 * box.w

    near = heapq.nsmallest(_TRIED, places, key=remoteness)
    clear = (box for box in near if not threads.crosses(threads.straight(box, card), others))
    return next(chain(clear, near), None)


def _is_needed(note: Note) -> bool:
    return bool(note.words) or note.colour == RED


def in_reading_place(scene: Scene, left_over: list[Note]) -> list[Item]:
    """Lays out the notes that the felt has no room for, if they say more than that place does."""
    place, needed = scene.regions.reading, [note for note in left_over if _is_needed(note)]
    if not place or all(note.id == _HERE for note in needed):
        return []

    def fits(row: list[Note]) -> bool:
        width = grid(place, len(row), gap=GAP)[0].w
        return all(note.height(width, scene.scale) <= place.h for note in row)

    def fits_as_list(row: list[Note]) -> bool:
        return art.list_rows(row, place.w, scene.scale)[-1].bottom <= place.h

    while needed[1:] and not (fits(needed) or fits_as_list(needed)):
        needed.pop()
    said = paragraph(*(note.said for note in needed))
    shown = look(art.side_by_side if fits(needed) else art.listed, tuple(needed))
    return [Item(reading.ID, shown, place, Layer.PANEL, "board", "Rules nearby", said)]


def _places(
    note: Note, view: FRect, taken: list[FRect], zoom: float, scale: float
) -> Iterator[FRect]:
    """Yields free boxes for a note that lie against something taken, or in line with its node."""
    clear, widths = 0.001, [float(width) for width in _WIDTHS if note.is_whole(width, scale)]
    if not note.words:
        snug = note.snug(scale)
        widths = [snug, *(width for width in widths if width < snug)]
    # Of the widths that give one height, only the narrowest is worth trying.
    for height, width in {note.height(width, scale): width for width in widths}.items():
        w, h = width / zoom, height / zoom
        xs = {x for box in taken for x in (box.right + clear, box.left - w - clear)}
        ys = {y for box in taken for y in (box.bottom + clear, box.top - h - clear)}
        xs |= {note.near[0] - w / 2, view.left + clear, view.right - w - clear}
        ys |= {note.near[1] - h / 2, view.top + clear, view.bottom - h - clear}
        across = [x for x in sorted(xs) if view.left <= x <= view.right - w]
        down = [y for y in sorted(ys) if view.top <= y <= view.bottom - h]
        boxes = (FRect(x, y, w, h) for x, y in product(across, down))
        yield from (box for box in boxes if box.collidelist(taken) < 0)
