"""The dashboard that is out: its explorer, six wells, any distress on them, and the cubes."""

from __future__ import annotations

from dataclasses import replace
from itertools import zip_longest

from pygame import FRect

from game.engine.templates import say
from game.framework import pieces
from game.framework.spaces import dashboard
from game.framework.state import Explorer
from game.framework.words import CUBES, name_for
from game.ui.art import boards, cards, standees
from game.ui.art import pieces as figures
from game.ui.art.boards import LEADS
from game.ui.art.cards import CardFace
from game.ui.art.colours import CARDBOARD, DANGER, WELL, WOUND
from game.ui.art.standees import Suit
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import NIGHT, PRINT, Colour, mix
from game.ui.kit.text import SMALL, SMALL_BOLD, display, measure
from game.ui.kit.tree import lying_on
from game.ui.layout.components import crew, details
from game.ui.layout.components.wells import Wells, board, hollow_of
from game.ui.layout.scene import Scene
from game.ui.layout.strips import Cell, Strip, Strips

TRAY = "tray"
_HEAD = 34
_TRAY = 36
_MARGIN = 5
_CUBES, _STATUS = 128, 20
"""The width of the tray, and the height of what the planet adds beside it."""


def _head(c: Canvas, suit: Suit, name: str, line: str, conscious: bool) -> None:
    c.box(c.all, suit.colour, radius=boards.RADIUS)
    c.fill((0, c.h / 2, c.w, c.h / 2), suit.colour)
    c.draw(look(standees.portrait, suit, conscious), (5, 2, c.h - 3, c.h - 3))
    area = FRect(c.h + 8, 1, c.w * 0.62 - c.h - 16, c.h - 2)
    taken = measure(name, display(20), c.scale) + 8
    if taken + measure(line, SMALL, c.scale) < area.w:
        c.text(name, area, display(20), PRINT, middle=True)
        c.text(
            line, area.move_to(x=area.x + taken, y=4, w=area.w - taken), SMALL, PRINT, middle=True
        )
    elif c.first_fit([(name, display(14))], area.move_to(h=18), PRINT):
        c.name(line, area.move_to(y=17, h=16), SMALL, PRINT)
    elif c.height(name, area.w, SMALL_BOLD) <= area.h:
        c.text(name, area, SMALL_BOLD, PRINT, middle=True)
    else:
        c.name(name, area, SMALL_BOLD, PRINT)


def _gauge(c: Canvas, icon: str, full: int, size: int, colour: Colour) -> None:
    c.disc((9, c.h / 2), 7.5, NIGHT)
    c.icon(icon, (9, c.h / 2), 11)
    pitch = min(18, (c.w - 21) / size)
    for index in range(size):
        area = (21 + index * pitch, c.h / 2 - 5, max(1, pitch - 2), 10)
        c.box(area, colour if index < full else (255, 255, 255, 130), PRINT, 3)


def _tray(c: Canvas) -> None:
    boards.recess(c, c.all, mix(CARDBOARD, WELL, 0.16), 10)
    for name, place in zip(CUBES, _cube_places(c.all), strict=True):
        c.icon(f"{name}-dark", place.center, 20, 90)


def _cube_places(tray: FRect) -> list[FRect]:
    side = tray.h - 6
    return [
        centred(tray.centerx + n * (min(side + 22, tray.w / 3.1)), tray.centery, side)
        for n in (-1, 0, 1)
    ]


def _strips(scene: Scene, wells: Wells, width: float) -> Strips:
    """Returns a strip for each well, or for the distress that covers it, and for any other."""
    viewed, strips = scene.viewed, []
    covered = {held.covers: held.card for held in viewed.distress}
    for space in dashboard(scene.state, viewed.seat):
        if card := covered.get(space.id):
            text = scene.state.box.distress[card].text()
            strips.append(Strip(card, say("{text} Covers {space}.", text=text, space=space)))
        elif viewed is scene.state.active:
            strips.append(wells.strip(space))
        else:
            strips.append(Strip(space.name, space.text(), is_needed=False))
    if card := covered.get(""):
        strips.append(Strip(card, scene.state.box.distress[card].text()))
    # Every dashboard has the same rows, whatever a trait or a distress makes of its wells.
    across = (2, *[1] * (len(strips) - 2)) if strips[1:] else ()
    return Strips(tuple(strips), width - 2 * _MARGIN, scene.scale, padding=2, across=across)


def _beside_tray(scene: Scene, width: float) -> float:
    """Folded boards keep the tray apart, so that the cubes are always out."""
    return width - 2 * _MARGIN - (0 if scene.regions.is_folded else _CUBES + 3)


def _belongings_height(scene: Scene, width: float) -> float:
    return crew.belongings_height(scene, scene.viewed, _beside_tray(scene, width), has_cards=False)


def _foot_height(scene: Scene, width: float) -> float:
    return max(_TRAY * (not scene.regions.is_folded), _STATUS + _belongings_height(scene, width))


def heights(
    scene: Scene, wells: Wells, width: float, is_squeezed: bool = True
) -> tuple[float, ...]:
    rest = _HEAD + _foot_height(scene, width) + 8
    return tuple(tall + rest for tall in _strips(scene, wells, width).heights(is_squeezed))


def items(scene: Scene, wells: Wells, box: FRect) -> list[Item]:
    state, viewed = scene.state, scene.viewed
    seat, numbers = viewed.seat, state.box.numbers
    line = (viewed.trait or "Explorer") if viewed.conscious else "Unconscious"
    shown = look(_head, scene.suits[seat], viewed.name, line, viewed.conscious)
    head = replace(crew.card(scene, viewed, shown, box.move_to(h=_HEAD)), radius=boards.RADIUS)
    looks = (
        look(_gauge, "endurance", viewed.endurance, numbers.endurance, DANGER),
        look(_gauge, viewed.pursuit, viewed.insight, numbers.insight, (88, 62, 190)),
    )
    tracks = grid(FRect(box.x + box.w * 0.62 - 6, box.y + 2, box.w * 0.38, _HEAD - 4), 1, 2, 0)
    inside = box.inflate(-2 * _MARGIN, 0)
    foot = inside.move_to(h=_foot_height(scene, box.w)).move_to(bottom=box.bottom - 4)
    held = FRect(0, 0, _beside_tray(scene, box.w), _belongings_height(scene, box.w))
    held.topright = foot.right, foot.centery + (_STATUS - held.h) / 2
    status = FRect(held.x + 3, held.y - _STATUS, held.w - 3, _STATUS)
    area = inside.move_to(y=head.box.bottom + 2, h=foot.y - head.box.bottom - 4)
    found = [
        *lying_on(head, crew.gauges(viewed, looks, tracks)),
        *scene.planet.status(scene, viewed, status),
        *crew.belongings(scene, viewed, held, has_cards=False),
        *_wells(scene, wells, area),
    ]
    if not scene.regions.is_folded:
        found.append(tray(foot.move_to(size=(_CUBES, _TRAY)).move_to(bottom=foot.bottom)))
    own = board(f"dashboard:{seat}", f"{viewed.name}'s dashboard", box, CARDBOARD)
    return lying_on(replace(own, comes_from=head.id), found)


def tray(box: FRect) -> Item:
    return Item(TRAY, look(_tray), box, role="space", label="Cubes")


def _wells(scene: Scene, wells: Wells, area: FRect) -> list[Item]:
    seat, found = scene.viewed.seat, []
    covered = {held.covers: held.card for held in scene.viewed.distress}
    strips = _strips(scene, wells, area.w + 2 * _MARGIN)
    spaces = dashboard(scene.state, seat)
    for space, strip, cell in zip_longest(spaces, strips.strips, strips.cells(area)):
        if space and space.id not in covered:
            found += wells.laid(space, strip.name, cell, seat)
            continue
        if space:
            # The well is blank, since the card that lies on it names it.
            blank = wells.face(space, seat)._replace(name="", words="", is_taken=True)
            found.append(wells.item(space, blank, cell.box))
        found.append(_distress(scene, strip.name, cell))
    return found


def distress_face(scene: Scene, name: str) -> CardFace:
    card = scene.state.box.distress[name]
    return CardFace(cards.picture_of("distress", card), name, words=card.text(), paper=WOUND)


def _distress(scene: Scene, name: str, cell: Cell) -> Item:
    shown = look(
        cards.strip, distress_face(scene, name)._replace(words=cell.words), cell.form, LEADS
    )
    # It lies flat in its row, since a shadow would fall on the words of the next.
    item = Item(pieces.card(name), shown, cell.box, Layer.PIECE, "card", loose=True)
    return replace(item, detail=details.distress(scene.state, name), ring_layer=Layer.PANEL)


def cubes(scene: Scene, laid: list[Item]) -> list[Item]:
    """The viewed explorer's cubes, and the active explorer's that sit in a shared well."""
    state, viewed = scene.state, scene.viewed
    by_id = {item.id: item for item in laid}
    own = {pieces.slot(space.id) for space in state.box.dashboard}
    found, held = [], by_id.get(TRAY)
    for explorer in {viewed.seat: viewed, state.turn.seat: state.active}.values():
        for index, place in enumerate(_cube_places(held.box if held else FRect())):
            set_on = state.turn.cubes[index] if explorer.seat == state.turn.seat else ""
            slot = by_id.get(pieces.slot(set_on))
            if slot and (explorer is viewed or slot.id not in own):
                found.append(_cube(explorer, index, hollow_of(slot), slot))
            elif explorer is viewed and held:
                found.append(_cube(explorer, index, place, held, spent=bool(set_on)))
    return found


def _cube(explorer: Explorer, index: int, box: FRect, on: Item, spent: bool = False) -> Item:
    name, pips = CUBES[index], explorer.focus[index]
    body = "Set it on an action. Each point that it cannot pay costs 1 time."
    return Item(
        pieces.cube(explorer.seat, index),
        look(figures.cube, name, pips, spent),
        box if on.on_felt else box.move(0, -box.h * 0.06),
        Layer.PAWN if on.on_felt else Layer.PIECE,
        "cube",
        parent=on.id,
        detail=Detail(f"{name_for(name)}: {pips}", body, rule="F4"),
        radius=box.w * 0.2,
        ring_layer=Layer.LYING if on.on_felt else None,
        depth=4,
        loose=True,
        min_width=18,
    )
