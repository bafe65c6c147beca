"""The dashboard that is out: its explorer, six wells, any distress on them, and the cubes."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.framework import pieces
from game.framework.spaces import dashboard
from game.framework.state import Explorer
from game.framework.words import CUBES
from game.ui.art import boards, cards, standees
from game.ui.art import pieces as figures
from game.ui.art.cards import CardFace
from game.ui.art.colours import CARDBOARD, DANGER, WELL, WOUND
from game.ui.art.formulas import ongoing_formula
from game.ui.art.standees import Suit
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import NIGHT, PRINT, Colour, mix
from game.ui.kit.text import SMALL, SMALL_BOLD, display
from game.ui.kit.tree import lying_on
from game.ui.layout.components import crew, details
from game.ui.layout.components.wells import Wells, board, hollow_of
from game.ui.layout.scene import Scene

HEIGHT = (296, 400)
TRAY = "tray"
_HEAD = 52
_STRIP = 28


def _head(c: Canvas, suit: Suit, name: str, line: str, conscious: bool) -> None:
    c.box(c.all, suit.colour, radius=boards.RADIUS)
    c.fill((0, c.h / 2, c.w, c.h / 2), suit.colour)
    c.draw(look(standees.portrait, suit, conscious), (5, 3, c.h - 5, c.h - 5))
    area = FRect(c.h + 4, 4, c.w * 0.62 - c.h - 12, 26)
    forms = [(name, display(size)) for size in (20, 17, 14)]
    if c.first_fit(forms, area, PRINT, middle=True):
        c.name(line, area.move_to(y=29, h=17), SMALL, PRINT)
    elif c.height(name, area.w, SMALL_BOLD) <= 45:
        c.text(name, area.move_to(h=45), SMALL_BOLD, PRINT, middle=True)
    else:
        c.name(name, area.move_to(h=45), SMALL_BOLD, PRINT)


def _gauge(c: Canvas, icon: str, full: int, size: int, colour: Colour) -> None:
    c.disc((9, c.h / 2), 9, NIGHT)
    c.icon(icon, (9, c.h / 2), 12)
    pitch = min(18, (c.w - 21) / size)
    for index in range(size):
        area = (21 + index * pitch, c.h / 2 - 5, max(1, pitch - 2), 10)
        c.box(area, colour if index < full else (255, 255, 255, 130), PRINT, 3)


def _tray(c: Canvas) -> None:
    boards.recess(c, c.all, mix(CARDBOARD, WELL, 0.16), 10)
    for name, place in zip(CUBES, _cube_places(c.all), strict=True):
        c.icon(f"{name}-dark", place.center, 20, 90)


def _cube_places(tray: FRect) -> list[FRect]:
    side = min(50, tray.h - 10)
    return [centred(tray.centerx + n * (side + 26), tray.centery - 1, side) for n in (-1, 0, 1)]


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
    tracks = grid(FRect(box.x + box.w * 0.62 - 6, box.y + 6, box.w * 0.38, _HEAD - 12), 1, 2, 2)
    inside = box.inflate(-16, 0)
    status, held = grid(inside.move_to(y=head.box.bottom + 2, h=_STRIP - 2), 2)
    tray = inside.move_to(h=box.h * 0.18).move_to(bottom=box.bottom - 7)
    area = inside.move_to(y=status.bottom, h=tray.y - status.bottom - 2)
    found = [
        *lying_on(head, crew.gauges(viewed, looks, tracks)),
        *scene.planet.status(scene, viewed, status),
        *crew.belongings(scene, viewed, held),
        *_wells(scene, wells, area),
        Item(TRAY, look(_tray), tray, role="space", label="Cubes"),
    ]
    own = board(f"dashboard:{seat}", f"{viewed.name}'s dashboard", box, CARDBOARD)
    return lying_on(replace(own, comes_from=head.id), found)


def _wells(scene: Scene, wells: Wells, area: FRect) -> list[Item]:
    state, viewed, found = scene.state, scene.viewed, []
    covered = {held.covers: held.card for held in viewed.distress}
    trait = state.box.traits[viewed.trait].side(state.high_trust) if viewed.trait else None
    cells = grid(area, 2, 3, gap=2)
    for space, cell in zip(dashboard(state, viewed.seat), cells, strict=True):
        face = wells.face(space, viewed.seat)._replace(note="trait" if space is trait else "")
        found.append(wells.item(space, face, cell))
        if space.id in covered:
            found.append(_distress(scene, covered[space.id], cell))
    if "" in covered:
        found.append(
            _distress(
                scene,
                covered[""],
                cells[0].move_to(midbottom=area.midtop).move(0, -_HEAD - _STRIP - 8),
            )
        )
    return found


def distress_face(scene: Scene, name: str) -> CardFace:
    card = scene.state.box.distress[name]
    picture = cards.picture_of("distress", card)
    short = ongoing_formula(card.ongoing, scene.planet.formulas)
    return CardFace(picture, name, short, card.text(), WOUND)


def _distress(scene: Scene, name: str, box: FRect) -> Item:
    shown, about = (
        look(cards.sideways, distress_face(scene, name)),
        details.distress(scene.state, name),
    )
    return Item(
        pieces.card(name), shown, box, Layer.PIECE, "card", detail=about, depth=2, loose=True
    )


def cubes(scene: Scene, laid: list[Item]) -> list[Item]:
    """The viewed explorer's cubes, and the active explorer's that sit in a shared well."""
    state, viewed = scene.state, scene.viewed
    by_id = {item.id: item for item in laid}
    own = {pieces.slot(space.id) for space in state.box.dashboard}
    found = []
    for explorer in {viewed.seat: viewed, state.turn.seat: state.active}.values():
        for index, place in enumerate(_cube_places(by_id[TRAY].box)):
            set_on = state.turn.cubes[index] if explorer.seat == state.turn.seat else ""
            slot = by_id.get(pieces.slot(set_on))
            if slot and (explorer is viewed or slot.id not in own):
                found.append(_cube(explorer, index, hollow_of(slot), slot))
            elif explorer is viewed:
                found.append(_cube(explorer, index, place, by_id[TRAY], spent=bool(set_on)))
    return found


def _cube(explorer: Explorer, index: int, box: FRect, on: Item, spent: bool = False) -> Item:
    name, pips = CUBES[index], explorer.focus[index]
    body = "Set it on an action. Each point that it cannot pay costs 1 time."
    return Item(
        pieces.cube(explorer.seat, index),
        look(figures.cube, name, pips, spent),
        box.move(0, -box.h * 0.06),
        Layer.PAWN if on.on_felt else Layer.PIECE,
        "cube",
        parent=on.id,
        detail=Detail(f"{name.title()}: {pips}", body, rule="F4"),
        radius=box.w * 0.2,
        depth=4,
        loose=True,
        min_width=26,
    )
