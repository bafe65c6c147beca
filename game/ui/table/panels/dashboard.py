"""The open dashboard: cubes, the six actions, distress, the hand, and what the turn needs."""

from __future__ import annotations

import math
from functools import partial

from pygame import FRect

from game.framework import pieces, verbs
from game.framework.spaces import dashboard
from game.framework.state import Explorer
from game.framework.turn import checklist
from game.framework.words import CUBES
from game.ui.art import cards
from game.ui.art import pieces as figures
from game.ui.art.colours import WOUND
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import BAR, BLUE, GREEN, INK, LINE, MUTED, NIGHT, PURPLE, RED
from game.ui.kit.text import SMALL
from game.ui.kit.widgets import button
from game.ui.table import details
from game.ui.table.regions import HAND
from game.ui.table.scene import Scene
from game.ui.table.spaces import Spaces, socket_of

_TRAY = 192
_CHECKLIST = 146
_END = 88
_CUBE = 44
_LEAST_CARD = 92


def _tray(c: Canvas) -> None:
    for name, cell in zip(CUBES, grid(c.all, 3, gap=0), strict=True):
        c.box(centred(cell.centerx, c.h / 2 - 10, _CUBE - 2), NIGHT, LINE, 9)
        c.icon(name, (cell.centerx, c.h / 2 - 10), 18, 130)
        c.first_fit(
            [(name.title(), SMALL)], (cell.x - 4, c.h / 2 + 17, cell.w + 8, 16), MUTED, "centre"
        )


def _checklist(c: Canvas, lines: tuple[tuple[str, bool], ...]) -> None:
    pitch = min(22, c.h / len(lines))
    for index, (words, done) in enumerate(lines):
        y = c.h / 2 + (index - (len(lines) - 1) / 2) * pitch
        c.disc((8, y), 6.5, GREEN if done else MUTED, 0 if done else 1.3)
        if done:
            c.disc((8, y), 2.5, BAR)
        c.first_fit(
            [(words, SMALL)], (21, y - 8, c.w - 21, 16), MUTED if done else INK, middle=True
        )


def _tray_box(scene: Scene) -> FRect:
    area = scene.regions.dashboard
    return FRect(10, area.y, _TRAY, area.h - 8)


def items(scene: Scene, spaces: Spaces) -> list[Item]:
    state, area, viewed = scene.state, scene.regions.dashboard, scene.viewed
    tray = _tray_box(scene)
    end = FRect(area.right - _END - 10, tray.y + 12, _END, tray.h - 24)
    needs = FRect(end.x - _CHECKLIST - 2, tray.y, _CHECKLIST, tray.h)
    row = FRect(tray.right + 8, tray.y, needs.x - tray.right - 18, tray.h)
    found = [Item("tray", look(_tray), tray)]
    covered = {held.covers: held.card for held in viewed.distress}
    trait = state.box.traits[viewed.trait].side(state.high_trust) if viewed.trait else None
    for space, cell in zip(dashboard(state, viewed.seat), grid(row, 6), strict=True):
        face = spaces.face(space, viewed.seat)
        if space is trait:
            face = face._replace(rim=PURPLE, note=viewed.trait)
        found.append(spaces.item(space, face, cell))
        if space.id in covered:
            found.append(_distress(scene, covered[space.id], f"Covers {space.name}", cell))
    if "" in covered:
        waiting = grid(row, 6)[0].move_to(midbottom=scene.regions.felt.midbottom).move(0, -HAND - 8)
        found.append(_distress(scene, covered[""], "Distress", waiting))
    if state.turn.number:
        ending = scene.intents.saying(verbs.END()) if scene.intents else None
        ready = ending is not None and ending.refusal is None
        found.append(Item("checklist", look(_checklist, tuple(checklist(state))), needs))
        press = partial(scene.say, verbs.END())
        found.append(button("say:end", "End turn", end, press, "main" if ready else "off"))
    return found + _hand(scene)


def _distress(scene: Scene, name: str, kicker: str, box: FRect) -> Item:
    text = scene.state.box.distress[name].text()
    shown = look(cards.text_card, kicker, name, (text,), WOUND, RED)
    piece, about = pieces.card(name), details.distress(scene.state, name)
    return Item(piece, shown, box, Layer.PIECE, detail=about, loose=True, comes_from=pieces.TIME)


def _hand(scene: Scene) -> list[Item]:
    state, viewed, felt = scene.state, scene.viewed, scene.regions.felt
    learned = ((name, state.box.breakthroughs[name]) for name in viewed.breakthroughs)
    held = [(name, card.discipline, BLUE, details.breakthrough(card)) for name, card in learned]
    held += [(d.name, "discovery", GREEN, details.discovery(state, d)) for d in viewed.discoveries]
    if not held:
        return []
    # A name reads better on one long line than on two short ones.
    rows = 1 if felt.w / len(held) >= _LEAST_CARD else 2
    columns = math.ceil(len(held) / rows)
    width, height = min(felt.w - 12, columns * 150), HAND - 3 + 6 * (rows - 1)
    fan = FRect(felt.centerx - width / 2, felt.bottom - height - 3, width, height)
    cells = grid(fan, columns, rows, gap=4 / rows)
    found = []
    for (name, icon, accent, about), cell in zip(held, cells, strict=False):
        piece, source = pieces.card(name), f"crew:{viewed.seat}"
        shown = look(cards.hand_card, icon, name, accent, piece not in state.turn.done)
        card = Item(piece, shown, cell, Layer.PIECE, detail=about, loose=True, comes_from=source)
        found.append(card)
    return found


def cubes(scene: Scene, laid: list[Item]) -> list[Item]:
    """The viewed explorer's cubes, and the active explorer's that sit on a shared space."""
    state, viewed = scene.state, scene.viewed
    slots = {item.id: item for item in laid if pieces.kind(item.id) == "slot"}
    own = {pieces.slot(space.id) for space in state.box.dashboard}
    tray = grid(_tray_box(scene), 3, gap=0)
    found = []
    for explorer in {viewed.seat: viewed, state.turn.seat: state.active}.values():
        for index, cell in enumerate(tray):
            set_on = state.turn.cubes[index] if explorer.seat == state.turn.seat else ""
            slot = slots.get(pieces.slot(set_on))
            if slot and (explorer is viewed or slot.id not in own):
                found.append(_cube(explorer, index, socket_of(slot), slot))
            elif explorer is viewed:
                box = centred(cell.centerx, cell.centery - 10, _CUBE)
                found.append(_cube(explorer, index, box, None, spent=bool(set_on)))
    return found


def _cube(
    explorer: Explorer, index: int, box: FRect, slot: Item | None, spent: bool = False
) -> Item:
    name, pips = CUBES[index], explorer.focus[index]
    body = "Set it on an action. Each point that it cannot pay costs 1 time."
    on_felt = slot is not None and slot.on_felt
    return Item(
        pieces.cube(explorer.seat, index),
        look(figures.cube, name, pips, spent),
        box,
        Layer.PAWN if on_felt else Layer.PIECE,
        detail=Detail(f"{name.title()}: {pips}", body, rule="F4"),
        radius=box.w * 0.2,
        loose=True,
        parent=slot.parent if slot else "",
        min_width=22,
    )
