"""Which notes a table needs, and their places: on free felt by their nodes, or else above it."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence

from cachetools import LRUCache, cached
from pygame import FRect

from game.controller.next_trigger import next_trigger
from game.controller.work import Work
from game.engine.templates import join, say
from game.framework import pieces
from game.framework.cards import paragraph, run_on, standing_text, titled
from game.framework.grid import distance
from game.framework.marks import threats
from game.framework.phrase_trees import all_parts
from game.framework.state import Node
from game.framework.words import At, listing
from game.ui.art import notes as art
from game.ui.art import pieces as figures
from game.ui.art import standees
from game.ui.art.nodes import NodeFace
from game.ui.art.notes import GAP
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import INK, MUTED, RED
from game.ui.layout.components import details, hand, nearby, node_rules, reading, threads, triggers
from game.ui.layout.components.cargo import Loads
from game.ui.layout.regions import HANDLE, LEAST_HANDLE
from game.ui.layout.scene import Scene

Note = art.Note
Span = tuple[float, float]
_WIDTHS = (480, 320, 248, 216, 184, 152, 136, 122, 112, 104, 94, 84, 76)
_CLEAR = 6
"""Widths are in layout units. A note lies this far from any card, so that its thread shows."""
_NARROW = 140
"""A note that is narrower than this has only a few words to a line."""
_DETOUR = 1.5
"""How much worse a place is if its thread cannot run straight."""
_FEW, _CLOSE, _SLIM = 4, 0.15, 112
"""Nodes out of reach get notes only while there are few, this close, and at least this wide."""
_WITHIN = 2
"""A node out of reach gets no note if it is more spaces away than this."""
_CROWD = 3
_HERE, _TOKEN, _CREW = "note:here", "note:token:", "note:crew:"
_OFF_FELT = "note:card:"
"""How the id of a note begins if it is about no place, and so lies only in the reading place."""


def wanted(
    scene: Scene,
    faces: Mapping[int, NodeFace],
    reach: Mapping[At, int],
    loads: Loads,
    boards: Sequence[Item],
) -> list[Note]:
    """Returns notes, most needed first: places in reach, here, tokens, shut ways and the rest.

    A rule that is written on one of the `boards` is not repeated.
    """
    state, suit = scene.state, scene.suits[scene.state.turn.seat]
    here, portrait = state.node_of(state.turn.seat), look(standees.portrait, suit)

    def unwritten(node: Node) -> str:
        if faces[node.id].zones.foot:
            return ""
        # The planet may add to a node's rule.
        own = NodeFace(faces[node.id].picture, rule=node_rules.as_it_stands(state, node))
        return scene.planet.decorate(state, node, own).rule

    found, hidden, icon = [], [], look(figures.way_in, suit.colour)
    for at in sorted(reach.keys() - {here.at}, key=lambda at: (reach[at], at)):
        said, piece, name = scene.planet.on_the_way(state, at), pieces.space(at), "Empty space"
        if node := state.node_at(at):
            if not node.card:
                hidden.append(node)
                continue
            piece, name = node.piece, node.card
            said.append(unwritten(node))
        if words := join(said, "\n"):
            found.append(Note(f"note:{piece}", name, words, icon, suit.colour, at))
    title, said = nearby.face_down(scene, hidden, reach)
    if said:
        near = here if hidden[1:] else hidden[0]
        words = join(said, "\n")
        found.append(Note(f"note:{hidden[0].piece}", title, words, icon, suit.colour, near.at))
    if words := unwritten(here):
        found.append(Note(_HERE, faces[here.id].name, words, portrait, suit.colour, here.at))
    written = on_timeline(boards)
    found += _about_tokens(scene, loads, written)
    found += _about_next_trigger(scene, written, found)
    for card in hand.without_rules(scene, boards):
        mark = look(figures.icon, card.icon)
        found.append(Note(_OFF_FELT + card.name, card.name, card.words, mark, INK, here.at))
    if state.active.conscious and (shut := scene.planet.shut_ways(state)):
        title, words = say("{who} cannot go", who=state.active), join(shut, "\n")
        found.append(Note("note:shut", title, words, portrait, suit.colour, here.at))
    found += _about_crowds(scene, faces)
    far = (n for n in state.laid if n.at not in reach and 0 < distance(n.at, here.at) <= _WITHIN)
    entered = [node for node in far if (says := state.box.text_of(node)) and says.entry]
    icon = look(figures.badge, "entry", RED)
    others = [
        Note(f"note:{node.piece}", faces[node.id].name, words, icon, MUTED, node.at, is_spare=True)
        for node in sorted(entered, key=lambda node: distance(node.at, here.at))
        if (words := unwritten(node))
    ]
    return found + others[: max(0, _FEW - len(found))]


def _about_crowds(scene: Scene, faces: Mapping[int, NodeFace]) -> Iterator[Note]:
    """Names the figures on each node that is too small to tell so many apart."""
    for node in (node for node in scene.state.laid if faces[node.id].zones.is_small):
        names = [explorer.name for explorer in scene.state.on(node.id)]
        names += ["LUNA"] * len(scene.planet.standing_with(scene, node))
        if len(names) >= _CROWD:
            title, icon = say("On {node}", node=node.plain_name), look(figures.icon, "crew")
            words = say("{names}.", names=listing(names))
            yield Note(f"{_CREW}{node.id}", title, words, icon, INK, node.at, is_spare=True)


def on_timeline(boards: Sequence[Item]) -> str:
    """Returns the words that the timeline has found room for, among these boards."""
    shown = (item.look.args for item in boards if item.id == "next-trigger" and item.look)
    return " ".join(part for args in shown for part in all_parts(args) if isinstance(part, str))


def _about_tokens(scene: Scene, loads: Loads, written: str) -> Iterator[Note]:
    state = scene.state
    harmful = {name for names in threats(state).values() for name in names}
    pointers = {
        titled(each): say("See {card}.", card=each.name)
        for each in state.box.triggers.values()
        if each.text() in written
    }
    for name, item in (loads.unnamed | loads.nearby).items():
        printed, words = state.box.tokens.get(name), ""
        if printed:
            entry = say("Enter: {effects}", effects=run_on(printed.effects))
            words = paragraph(entry if printed.effects else "", standing_text(printed.ongoing))
        elif (trigger := state.box.triggers.get(name)) and trigger.text() not in written:
            words = trigger.text()
        rules = details.rules_about(state, name) if printed else []
        if name in loads.nearby:
            words = paragraph(words, *(pointers.get(rule, rule) for rule in rules))
        # A bare name, or a pointer to the timeline, is not worth the reading place.
        is_spare = not (printed and printed.text()) and pointers.keys() >= set(rules)
        is_spare = is_spare if name in loads.nearby else not words
        colour = RED if name in harmful else INK
        is_spare &= not (name in harmful and name in loads.unnamed)
        yield Note(_TOKEN + name, name, words, item.look, colour, _space_of(item), is_spare)


def _about_next_trigger(scene: Scene, written: str, notes: list[Note]) -> list[Note]:
    """Returns the next trigger's rule, if the timeline is out but has no room for that."""
    state, coming = scene.state, next_trigger(scene.state) if written else None
    if coming is None:
        return []
    rule, at = state.box.triggers[coming.name].text(), state.node_of(state.turn.seat).at
    if any(rule in words for words in (written, *(note.words for note in notes))):
        return []
    mark = triggers.mark(state, coming.name)
    return [Note(_OFF_FELT + coming.name, coming.name, rule, mark, RED, at)]


def _space_of(item: Item) -> At:
    return round(item.box.centerx), round(item.box.centery)


def on_felt(
    scene: Scene, notes: list[Note], view: FRect, zoom: float, covered: list[FRect]
) -> Work[tuple[list[Item], list[Note]]]:
    """Lays each note in `view` as near to its node as it can, and returns those without room.

    No note lies on a part of the felt that is `covered`.
    """
    if scene.regions.reading and any(note.id == _HERE for note in notes):
        # The reading place has the rule of the explorer's own node, unless other notes need it.
        others = [note for note in notes if note.id != _HERE]
        found, left_over = yield from _laid(scene, others, view, zoom, covered)
        if all(note.is_spare for note in left_over):
            return found, left_over
    return (yield from _laid(scene, notes, view, zoom, covered))


def _laid(
    scene: Scene, notes: list[Note], view: FRect, zoom: float, covered: list[FRect]
) -> Work[tuple[list[Item], list[Note]]]:
    spaces = [*(node.at for node in scene.state.laid), *scene.planet.extent(scene)]
    spaces += scene.planet.reach(scene.state) if notes else ()
    clear = scene.planet.node_side + 2 * _CLEAR / zoom
    taken = [cell for at in spaces if view.colliderect(cell := centred(*at, clear))]
    taken += [*covered, *_handles(scene, zoom)]
    cards = [centred(*node.at, scene.planet.node_side) for node in scene.state.laid]
    found, left_over = list[Item](), list[Note]()
    # A token's bare name goes first, since only its thread says which node it is about.
    for note in sorted(notes, key=lambda note: (bool(note.words), note.is_spare)):
        yield
        if note.id.startswith(_OFF_FELT):
            left_over.append(note)
            continue
        card = centred(*note.near, scene.planet.node_side)
        others = [box for box in cards if box != card] + [item.box for item in found[::2]]
        is_minor = note.is_spare and not note.id.startswith((_TOKEN, _CREW))
        sizes = yield from _sizes(note, scene.scale)
        sizes = [size for size in sizes if size[0] >= _SLIM * is_minor]
        box = _best(sizes, zoom, view, taken, card, others)
        if box and (not is_minor or _gap(box, card) <= _CLOSE):
            thread = threads.item(note.id, box, card, cards, note.colour, zoom)
            taken.append(box.inflate(2 * GAP / zoom, 2 * GAP / zoom))
            shown = look(art.plaque, note)
            found += [
                Item(note.id, shown, box.copy(), Layer.LYING, text=note.said, depth=1),
                thread,
            ]
        else:
            left_over.append(note)
    return found, sorted(left_over, key=notes.index)


def _handles(scene: Scene, zoom: float) -> Iterator[FRect]:
    """Yields the room for the handles at the sides of each node that may be turned."""
    side = max(HANDLE, LEAST_HANDLE / zoom) + GAP / zoom
    for node in scene.state.laid:
        if scene.intents and any(intent.turn for intent in scene.intents.of(node.piece)):
            yield centred(*node.at, scene.planet.node_side).inflate(side, 0)


def _sizes(note: Note, scale: float) -> Work[list[tuple[float, float]]]:
    """Returns the sizes that a note can have, in layout units, from the widest down."""
    snug = math.inf if note.words else note.snug(scale)
    # Of the widths that give one height, only the narrowest is worth trying.
    narrowest = {} if note.words else {note.height(snug, scale): snug}
    for width in map(float, _WIDTHS):
        if width < snug and note.is_whole(width, scale):
            narrowest[note.height(width, scale)] = width
            yield
    return [(w, h) for h, w in narrowest.items()]


def _gap(box: FRect, card: FRect) -> float:
    across = max(0, box.left - card.right, card.left - box.right)
    return math.hypot(across, max(0, box.top - card.bottom, card.top - box.bottom))


def _starts(length: float, taken: list[Span], view: Span, card: Span) -> list[tuple[float, float]]:
    """Returns where a note can start along one axis, each after its gap to the card, by that gap.

    It lies against something that is taken or the edge of the view, or in line with the card.
    """
    hair, (low, high) = 0.001, card
    starts = {at for first, last in taken for at in (last + hair, first - length - hair)}
    starts |= {(low + high - length) / 2, view[0] + hair, view[1] - length - hair}
    inside = (at for at in starts if view[0] <= at <= view[1] - length)
    return sorted((max(0, at - high, low - at - length), at) for at in inside)


def _search_key(
    sizes: list[tuple[float, float]],
    zoom: float,
    view: FRect,
    taken: list[FRect],
    card: FRect,
    others: list[FRect],
) -> Hashable:
    return tuple(sizes), zoom, len(taken), *map(tuple, (view, card, *taken, *others))


@cached(LRUCache(64), _search_key)
def _best(
    sizes: list[tuple[float, float]],
    zoom: float,
    view: FRect,
    taken: list[FRect],
    card: FRect,
    others: list[FRect],
) -> FRect | None:
    """Returns the free place that is nearest to a card, wide, and with a clear way to it."""
    across, down = [(box.left, box.right) for box in taken], [(b.top, b.bottom) for b in taken]
    best, least = None, math.inf
    for width, height in sizes:
        w, h = width / zoom, height / zoom
        shape = h + 0.1 * w + max(0, min(_NARROW, sizes[0][0]) - width) / 60
        ys = _starts(h, down, (view.top, view.bottom), (card.top, card.bottom))
        for wide, x in _starts(w, across, (view.left, view.right), (card.left, card.right)):
            for high, y in ys:
                if (cost := shape + 4 * math.hypot(wide, high)) >= least:
                    break
                if (box := FRect(x, y, w, h)).collidelist(taken) >= 0:
                    continue
                cost += 0.5 * math.dist(box.center, card.center)
                if cost < least and threads.crosses(threads.straight(box, card), others):
                    cost += _DETOUR
                if cost < least:
                    best, least = box, cost
    return best


def in_reading_place(scene: Scene, left_over: list[Note]) -> list[Item]:
    """Lays out the notes that the felt has no room for, if they say more than that place does."""
    place, needed = scene.regions.reading, [note for note in left_over if not note.is_spare]
    if not place or all(note.id == _HERE for note in needed):
        return []

    def fits(row: list[Note]) -> bool:
        width = grid(place, len(row), gap=GAP)[0].w
        return all(note.height(width, scene.scale) <= place.h for note in row)

    def fits_as_list(row: list[Note]) -> bool:
        return art.list_rows(row, place.w, scene.scale)[-1].bottom <= place.h

    row, kept = needed, len(needed)
    while kept > 1 and not (fits(row) or fits_as_list(row)):
        kept -= 1
        row = needed[:kept] + _more(needed[kept:])
    row = row if fits(row) or fits_as_list(row) else row[:1]
    said = paragraph(*(note.said for note in row))
    shown = look(art.side_by_side if fits(row) else art.listed, tuple(row))
    return [Item(reading.ID, shown, place, Layer.PANEL, "board", "Rules nearby", said)]


def _more(left_out: list[Note]) -> list[Note]:
    """Returns a note that names the places in reach whose own notes have no room anywhere."""
    places = [note for note in left_out if note.id.startswith(("note:node:", "note:space:"))]
    names = listing(list(dict.fromkeys(note.title for note in places)))
    return [note._replace(title=names, words="Point there to read more.") for note in places[:1]]
