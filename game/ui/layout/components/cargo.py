"""Everything that stands or lies on a node, each kind of thing in its own zone."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pygame import FRect

from game.controller.reach import has_move, is_sure
from game.engine.templates import as_heading, say
from game.framework import pieces, task
from game.framework.cards import entry_text
from game.framework.effects.opportunities import site
from game.framework.state import Explorer, Node, State
from game.framework.words import LOOSE, At, amount, slug
from game.ui.art import cards, standees
from game.ui.art import pieces as figures
from game.ui.art.nodes import NodeFace
from game.ui.art.photo_zones import Mounted
from game.ui.art.zones import Zones
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Look, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import GOLD, LINE, RED, Colour
from game.ui.kit.text import SMALL_BOLD, measure
from game.ui.kit.tree import lying_on
from game.ui.layout.components import decks, details, opportunities, resources
from game.ui.layout.components.wells import Wells
from game.ui.layout.scene import Scene

_TOKEN = 0.2
"""The greatest width of a token, as a share of a node's width."""
_PILE, _MOST_LINES = 0.135, 3
"""The height of a pile beside a photograph, and the most lines that a row of pieces can take."""
_HUB = 0.14
"""The width that figures leave clear round a hub, as a share of a node's width."""
_LABEL, _TALL_ENOUGH, _LEAST_MARK = 16, 38, 12
"""The least heights of a plate with words on it, a standee and a mark, in layout units."""


class Loads:
    """Lays out what is on each node of one scene."""

    def __init__(
        self,
        scene: Scene,
        wells: Wells,
        dangers: Mapping[int, tuple[str, ...]],
        reach: Mapping[At, int],
    ) -> None:
        self._scene, self._wells, self._dangers, self._reach = scene, wells, dangers, reach
        self._goals = set(task.concerned(scene.state)) if scene.state.task.open else set()
        face_up = [node.piece for node in scene.state.laid if node.card]
        self._is_goal_common = 2 * len(self._goals.intersection(face_up)) > len(face_up)
        self.unnamed: dict[str, Item] = {}
        """An item for each token or threat whose name or rule is not written beside it."""
        self.nearby: dict[str, Item] = {}
        """An item for each token by an explorer or in reach whose rule is on another card."""

    def on(self, node: Node, card: FRect, face: NodeFace) -> list[Item]:
        scene, zones = self._scene, face.zones
        crew = scene.state.on(node.id)
        standing = [standee(scene, explorer) for explorer in crew]
        row = scene.planet.standing_with(scene, node) + standing
        marks = _in_row(self._marks(node, face, bool(row)), zones.marks)
        tokens = self._tokens(node, zones)
        if isinstance(zones, Mounted):
            piles, room = _in_column(node, zones, tokens + marks), zones.figures
        else:
            piles, room = _share_out(node, zones, marks, tokens, len(row))
        _stand(row, room, zones.hub if scene.planet.flows else None)
        found = marks + piles + tokens + row
        if (says := scene.state.box.text_of(node)) and says.action:
            found.append(self._wells.on_node(says.action, zones.well))
        for item in found:
            item.box, item.radius = on_card(item.box, card), item.radius * card.w
        picture = on_card(zones.picture, card)
        found += [_halo(item, picture) for item in tokens if item.id in self._goals]
        for explorer, item in zip(crew, standing, strict=True):
            # The ring keeps off the node's rule below the figure, and goes beneath the counts.
            item.ring, item.ring_layer = item.box.move_to(h=item.box.h - 0.015), Layer.LYING
            found += lying_on(item, scene.planet.on_standee(scene, item, explorer.seat))[1:]
            if explorer.seat == scene.state.turn.seat and scene.state.turn.number:
                found.append(_spotlight(scene, item, on_card(room, card)))
        return found

    def _marks(self, node: Node, face: NodeFace, has_figures: bool) -> list[Item]:
        """Returns a node's marks. On a small node, those that say little give way."""
        scene, state, row = self._scene, self._scene.state, []
        is_small, is_noted = (
            face.zones.is_small,
            node.at in self._reach or node.id == state.active.node,
        )
        if node.at in self._reach:
            row.append(reach_mark(scene, node.piece, is_sure(scene.state, node.at)))
        if status := scene.planet.node_badge(node):
            row.append(_badge(node, *status))
        row += () if is_small and is_noted else _rule_mark(state, node, face)
        row += _structure_mark(state, node, not (is_small and has_figures))
        lying = [each for each in state.opportunities if site(state, each) == node.id]
        row += [opportunities.marker(state, each) for each in lying]
        if not lying and scene.planet.shows_investigated(node):
            done = Detail("Investigated", "A node can be investigated once.", rule="F13")
            row.append(_badge(node, "investigated", LINE, done, 170))
        here = [pieces.token(each.id) for each in state.tokens if each.node == node.id]
        itself = [] if is_small and has_figures and self._is_goal_common else [node.piece]
        if not self._goals.isdisjoint([*itself, *here, *(item.id for item in row)]):
            row.append(_goal_mark(node))
        return row

    def _tokens(self, node: Node, zones: Zones) -> list[Item]:
        """Lays out a node's tokens and other threats. A lone one is named if there is room."""
        state, zone = self._scene.state, zones.tokens
        named = [(t.name, token(state, t.id, t.name)) for t in state.tokens if t.node == node.id]
        others = (name for name in self._dangers.get(node.id, ()) if name not in state.box.tokens)
        named += [(name, _threat(state, node, name)) for name in others]
        row = [item for _, item in named]
        self.unnamed.update(pair for pair in named if _has_rule(state, pair[0]))
        if node.at in self._reach or state.on(node.id):
            self.nearby.update(pair for pair in named if _is_mentioned(state, pair[0]))
        can_name = len(named) == 1 and not isinstance(zones, Mounted)
        if can_name and (label := _label(*named[0], zones, self._scene.scale)):
            return [*row, label]
        self.unnamed.update(named)
        side = min(_TOKEN, zone.h)
        strip = zone.move_to(size=(min(zone.w, side * len(row)), side))
        return _in_row(row, strip.move_to(midright=zone.midright))


def node_zones(laid: list[Item]) -> list[tuple[FRect, Zones]]:
    """Returns the box and the zones of each node."""
    looks = ((item.box, item.look.args) for item in laid if item.role == "node" and item.look)
    return [(box, a.zones) for box, args in looks for a in args if isinstance(a, NodeFace)]


def words_on_cards(laid: list[Item]) -> list[FRect]:
    """Returns the box of each node's name and rule, in spaces."""
    return [
        on_card(zone, box) for box, z in node_zones(laid) for zone in (z.name, z.rule) if zone.h
    ]


def on_card(zone: FRect, card: FRect) -> FRect:
    """Returns where on the felt a zone of a card is."""
    x, y, w, h = (share * card.w for share in zone)
    return FRect(card.x + x, card.y + y, w, h)


def is_laden(scene: Scene, node: Node) -> bool:
    """Whether any piece stands or lies on a node. Its marks do not count."""
    state = scene.state
    return bool(
        state.on(node.id)
        or scene.planet.standing_with(scene, node)
        or any(map(node.holds, LOOSE))
        or any(token.node == node.id for token in state.tokens)
        or any(structure.node == node.id for structure in state.structures)
    )


def _share_out(
    node: Node, zones: Zones, marks: list[Item], tokens: list[Item], count: int
) -> tuple[list[Item], FRect]:
    """Returns a node's piles, and the room that is left for its `count` figures."""
    piles = _piles(node, zones, zones.resources if tokens else zones.resources.union(zones.tokens))
    room = _room_for(count, zones, piles, tokens)
    is_cramped = zones.is_small and count and _is_roomier(zones.below_marks, room, count)
    if is_cramped and (moved := _with_marks(node, zones, marks + tokens)) is not None:
        return moved, zones.below_marks
    return piles, room


def _in_column(node: Node, zones: Mounted, others: list[Item]) -> list[Item]:
    """Lays tokens and marks beside a photograph, over the piles, which it returns."""
    column, piles = zones.marks, list[Item]()
    for resource in filter(node.holds, LOOSE):
        tall = min(max(_PILE, zones.share(_LEAST_MARK)), zones.marks.h / 2)
        piles += _piles(node, zones, column.move_to(y=column.bottom - tall, h=tall), [resource])
        column = column.move_to(h=column.h - tall)

    def fill(row: list[Item], zone: FRect) -> None:
        counts = range(1, len(row) + 1)
        sides = {n: min(zone.w / n, zone.h / math.ceil(len(row) / n), _PILE * 1.2) for n in counts}
        across = max(sides, key=sides.__getitem__, default=1)
        for line, start in enumerate(range(0, len(row), across)):
            side = sides[across]
            _in_row(row[start : start + across], zone.move_to(y=zone.y + line * side, h=side))

    least = min(_PILE, zones.share(_LEAST_MARK)) * 0.9
    kept = int(column.w / least) * int(column.h / least)
    fill(others[:kept], column)
    fill(others[kept:], zones.spare)
    return piles


def _room_for(count: int, zones: Zones, piles: list[Item], tokens: list[Item]) -> FRect:
    """Returns the figures' zone. On a small node they stand taller, between piles and tokens."""
    low = zones.figures
    if not count or low.h >= zones.share(_TALL_ENOUGH):
        return low
    left = max([low.left, zones.resources.left, *(item.box.right for item in piles)])
    right = min([low.right, zones.tokens.right, *(item.box.left for item in tokens)])
    height = min(low.bottom - zones.marks.bottom, zones.share(_TALL_ENOUGH + 4))
    tall = FRect(left, low.bottom - height, right - left, height)
    return max(low, tall, key=lambda zone: _width_in(zone, count, 1, standees.ASPECT))


def _is_roomier(zone: FRect, other: FRect, count: int) -> bool:
    widths = [_width_in(each, count, 1, standees.ASPECT) for each in (zone, other)]
    return widths[0] > widths[1] * 1.1


def _with_marks(node: Node, zones: Zones, others: list[Item]) -> list[Item] | None:
    """Moves marks and tokens into one row with the piles, which it returns, if all fit."""
    row, held = zones.marks, [node.holds(each) for each in LOOSE if node.holds(each)]
    digits = sum(_digits(count, row.h, zones) for count in held)
    side = min(row.h, (row.w - digits) / max(1, len(held) + len(others)))
    if side < zones.share(_LEAST_MARK) or any(item.id.startswith("name:") for item in others):
        return None
    wide = digits + side * len(held)
    _in_row(others, row.move_to(x=row.x + wide, w=row.w - wide))
    return _piles(node, zones, row.move_to(w=wide))


def _stand(row: list[Item], zone: FRect, hub: tuple[float, float] | None) -> None:
    """Stands figures in their zone, on either side of a hub if that costs them little."""
    _in_row(row, zone)
    if not hub or centred(*hub, _HUB).collidelist([item.box for item in row]) < 0:
        return
    left = zone.move_to(w=hub[0] - _HUB / 2 - zone.x)
    right = zone.move_to(x=hub[0] + _HUB / 2, w=zone.right - hub[0] - _HUB / 2)
    width = row[0].box.w * 0.85
    fewer, more = sorted((left, right), key=lambda half: half.w)
    count = min(len(row) // 2, max(0, int(fewer.w / width)))
    if more.w >= width * (len(row) - count):
        _in_row(row[:count], fewer)
        _in_row(row[count:], more)


def _spotlight(scene: Scene, figure: Item, room: FRect) -> Item:
    """Returns the light behind the active explorer. As text, previews leave it alone."""
    shown = look(standees.spotlight, scene.suits[scene.state.turn.seat].colour)
    # It spills less below, where a node's rule begins.
    box = figure.box.scale_by(1.6, 1.2).clip(room.inflate(0.06, 0.035).move(0, -0.0075))
    return Item("spotlight", shown, box, Layer.LINK, parent=figure.id)


def _in_row(row: list[Item], zone: FRect) -> list[Item]:
    """Stands items side by side in the middle of a zone, as large as it allows."""
    if not row:
        return row
    aspect = standees.ASPECT if any(item.role == "standee" for item in row) else 1
    lines = max(range(1, _MOST_LINES + 1), key=lambda n: _width_in(zone, len(row), n, aspect))
    width, across = _width_in(zone, len(row), lines, aspect), math.ceil(len(row) / lines)
    pitch = min(width * 1.08, zone.w / across)
    for index, item in enumerate(row):
        line, place = divmod(index, across)
        height = width / standees.ASPECT if item.role == "standee" else width
        x = zone.centerx + (place - (across - 1) / 2) * pitch
        item.box = centred(x, zone.bottom - line * width / aspect - height / 2, width, height)
        item.radius = width * (0.4 if item.role == "standee" else 0.5)
    return row


def _width_in(zone: FRect, count: int, lines: int, aspect: float) -> float:
    return min(zone.w / math.ceil(count / lines), zone.h / lines * aspect)


def _label(name: str, item: Item, zones: Zones, scale: float) -> Item | None:
    """Places a token with its name under it or beside it, or returns None if neither fits."""
    zone, tall = zones.tokens, zones.share(max(_LABEL, zones.width * 0.085))
    wide = zones.share((measure(name, SMALL_BOLD, scale) + 8) * tall * zones.width / _LABEL)
    if zone.h - tall >= zones.share(22) and wide <= zone.w:
        side = min(_TOKEN, zone.h - tall)
        x = zone.right - max(side, wide) / 2
        item.box = centred(x, zone.centery - tall / 2, side)
        plate = centred(x, item.box.bottom + tall / 2, wide, tall)
    elif (side := min(_TOKEN, zone.h, zone.w - wide)) >= zones.share(18):
        item.box = centred(zone.right - side / 2, zone.centery, side)
        plate = centred(item.box.left - wide / 2, zone.centery, wide, tall)
    else:
        return None
    item.radius = side / 2
    return Item(f"name:{item.id}", look(figures.tag, name), plate, Layer.TOKEN, "marker")


def _digits(count: int, tall: float, zones: Zones) -> float:
    """Returns the width of the number on a pile of this height."""
    return max(tall, zones.share(_LABEL)) * (0.22 + 0.45 * len(str(count)))


def _piles(node: Node, zones: Zones, zone: FRect, kinds: Sequence[str] = LOOSE) -> list[Item]:
    """Lays out each resource as one token and a number, in a column if the zone is tall enough."""
    found = []
    is_column = len(kinds) > 1 and zone.h >= zones.share(2 * _LABEL + 2)
    tall = min(0.125, zone.h / 2 - 0.005) if is_column else min(zone.h, zones.share(18))
    if not isinstance(zones, Mounted):
        # On the smallest nodes a pile outgrows its zone, rather than lose its number.
        tall = max(tall, zones.share(_LEAST_MARK))
    x, held = zone.x, [resource for resource in kinds if node.holds(resource)]
    for index, resource in enumerate(held):
        count, piece = node.holds(resource), pieces.pile(node.id, resource)
        digits = _digits(count, tall, zones)
        side = tall if is_column else min(tall, zone.w / len(held) - digits)
        y = zone.centery + (index - (len(held) - 1) / 2) * (tall + 0.01) * is_column
        box = FRect(x, y - tall / 2, side + digits, tall)
        x += box.w * (not is_column)
        about = Detail(as_heading(amount(count, resource)), "Not yet in the stock.", rule="F5")
        shown = look(figures.tally, count, round(digits / box.w, 2))
        pile = Item(piece, shown, box, Layer.TOKEN, "pile", detail=about, loose=True)
        pile.radius = tall / 2
        top = resources.token(f"{piece}:{count - 1}", resource, centred(box.x + side / 2, y, side))
        found += lying_on(
            pile, [replace(top, layer=Layer.TOKEN, comes_from=pieces.DIE, min_width=0)]
        )
    return found


def figure(piece: str, name: str, about: Detail) -> Item:
    shown = look(figures.figure, name)
    return Item(piece, shown, FRect(), Layer.PAWN, "token", detail=about, depth=2, loose=True)


def standee(scene: Scene, explorer: Explorer) -> Item:
    state, seat = scene.state, explorer.seat
    icons = scene.planet.pawn_icons(state, seat)
    item = figure(explorer.piece, "", details.explorer(state, explorer))
    shown = look(standees.standee, scene.suits[seat], explorer.conscious, *icons)
    return replace(item, look=shown, role="standee")


def token(state: State, token_id: int, name: str) -> Item:
    item = figure(pieces.token(token_id), name, details.token(state, name))
    return replace(item, look=token_look(state, name))


def token_look(state: State, name: str) -> Look:
    picture = state.box.tokens[name].picture
    if picture.file is None:
        return look(figures.figure, name)
    return look(figures.pictured, picture._replace(drawing=cards.plain("objective").drawing))


def _threat(state: State, node: Node, name: str) -> Item:
    """Returns the mark of a trigger or an objective that would hit someone on this node."""
    trigger = state.box.triggers.get(name)
    picture = cards.picture_of("trigger", trigger) if trigger else cards.plain("trigger")
    about = Detail(name, "As things stand, it costs endurance here.", "Threat", rule="F7")
    return _marker(f"threat:{node.id}:{slug(name)}", look(figures.pictured, picture, RED), about)


def _marker(item_id: str, shown: Look, about: Detail | None) -> Item:
    return Item(item_id, shown, FRect(), Layer.TOKEN, "marker", detail=about, depth=1)


def _badge(node: Node, icon: str, rim: Colour, about: Detail, alpha: int = 255) -> Item:
    return _marker(f"{icon}:{node.id}", look(figures.badge, icon, rim, alpha), about)


def reach_mark(scene: Scene, piece: str, is_sure: bool) -> Item:
    """Returns the mark of a place in reach. Its role is text, so that previews leave it alone."""
    is_free = has_move(scene.state)
    shown = look(figures.way_in, scene.suits[scene.state.turn.seat].colour, is_sure, is_free)
    label = say("{sure:Perhaps in|In} reach{free: by Traverse|}", sure=is_sure, free=is_free)
    return replace(_marker(f"reach:{piece}", shown, None), role="text", label=label)


def _has_rule(state: State, name: str) -> bool:
    return name in state.box.tokens and bool(state.box.tokens[name].text())


def _is_mentioned(state: State, name: str) -> bool:
    return name in state.box.tokens and bool(details.rules_about(state, name))


def _rule_mark(state: State, node: Node, face: NodeFace) -> Sequence[Item]:
    """Marks a node with a rule, or a token's rule, that is not written on it."""
    says = None if face.zones.foot else state.box.text_of(node)
    lying = (state.box.tokens[each.name] for each in state.tokens if each.node == node.id)
    entry = (*(says.entry if says else ()), *(effect for each in lying for effect in each.effects))
    if entry:
        return [_badge(node, "entry", RED, Detail("", entry_text(entry)))]
    # An action alone needs no mark, since its well shows.
    if says and face.rule and (says.ongoing or not says.action):
        return [_badge(node, "book", GOLD, Detail("", face.rule))]
    return []


def _structure_mark(state: State, node: Node, marks_site: bool) -> Sequence[Item]:
    if structure := next((s for s in state.structures if s.node == node.id), None):
        rim, name = GOLD if structure.stage == "built" else LINE, structure.name
        built = _badge(node, slug(name), rim, details.structure(state, name))
        piece = pieces.structure(name)
        return [replace(built, id=piece, role="token", loose=True, comes_from=decks.STRUCTURES)]
    if marks_site and node.card and state.box.nodes[node.card].build_site:
        about = Detail("Build site", "Room for a structure.", rule="F12")
        return [_badge(node, "build-site", LINE, about)]
    return []


def _halo(goal: Item, picture: FRect) -> Item:
    """Returns the gold disc under a token that the objective is about. It keeps off the name."""
    room = 2 * (goal.box.centery - picture.top) / goal.box.h
    shown, box = look(figures.dot, GOLD), goal.box.scale_by(max(1.4, min(1.9, room * 1.2)))
    return Item(f"target:{goal.id}", shown, box, Layer.LYING, "marker", "Objective", parent=goal.id)


def _goal_mark(node: Node) -> Item:
    icon = "objective" if node.card else "objective-maybe"
    mark = _marker(f"target:{node.piece}", look(figures.badge, icon, GOLD), None)
    return replace(mark, label="Objective" if node.card else "The objective may need this node")
