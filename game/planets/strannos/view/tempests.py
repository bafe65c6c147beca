"""Strannos's panels: the tempests with LUNA's scan, and each explorer's magnetic burden."""

from __future__ import annotations

from pygame import FRect

from game.framework.cards import gists
from game.framework.state import Explorer, State
from game.framework.words import ORDINALS
from game.planets.strannos.rules.tempests import MYSTERIES
from game.planets.strannos.rules.world import TEMPESTS, burden_piece, cards, world
from game.ui.art import cards as faces
from game.ui.art import pieces as figures
from game.ui.art.colours import WOUND
from game.ui.kit import svg
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import GREEN, INK, LINE, MUTED, NIGHT, PURPLE, RED, mix
from game.ui.kit.text import BODY_ICONS, SMALL, display
from game.ui.table import details
from game.ui.table.panels.die import with_die
from game.ui.table.panels.scanning import scanner
from game.ui.table.scene import Scene

_SLOT = 18


def items(scene: Scene, box: FRect) -> list[Item]:
    state, strannos = scene.state, world(scene.state)
    found, inside = with_die(scene, "Tempests, burden and scan", box, scanner(state, "data"))
    if inside.h >= 110:
        found += _burden_card(scene, inside.move_to(y=inside.bottom - 52, h=52))
        inside.h -= 58
    if strannos.mysteries:
        inside.w -= 68
        found.append(_mysteries(state, FRect(inside.right + 6, inside.y, 62, inside.h)))
    name, words = "", "When time reaches the red trigger, one is drawn and resolved."
    detail = Detail("Solar tempests", words, rule="S8", accent=RED)
    if strannos.tempests:
        card = cards(state).tempests[strannos.tempests[-1]]
        name, words = card.name, card.text()
        detail = details.card(card, "Last tempest", words, RED)
    shown = look(_tempest, name, words)
    return [*found, Item(TEMPESTS, shown, inside, detail=detail, loose=True, side=name or None)]


def _mystery_pile(c: Canvas, count: int) -> None:
    c.box(c.all, NIGHT, PURPLE)
    c.first_fit([(str(count), display(20))], (0, c.h / 2 - 24, c.w, 26), INK, "centre")
    noun = "Mystery" if count == 1 else "Mysteries"
    c.first_fit([(noun, SMALL)], (0, c.h / 2 + 2, c.w, 16), PURPLE, "centre")


def _mysteries(state: State, box: FRect) -> Item:
    uncovered = [cards(state).mysteries[name] for name in world(state).mysteries]
    body = details.lines(*(f"{card.name}: {card.flavour} {card.text()}" for card in uncovered))
    shown = look(_mystery_pile, len(uncovered))
    return Item(MYSTERIES, shown, box, detail=Detail("Mysteries", body, rule="S1", accent=PURPLE))


def _effect(c: Canvas, slot: int, texts: tuple[str, ...], filled: bool) -> None:
    c.box(c.all, NIGHT, GREEN if filled else LINE)
    c.icon("materials", (15, c.h / 2), 18, 255 if filled else 60)
    numbered = tuple(f"Burden {slot}: {words.lower()}" for words in texts)
    c.first_fit(faces.forms(numbered), (29, 1, c.w - 32, c.h - 2), MUTED, middle=True)


def _about(state: State, explorer: Explorer) -> Detail:
    slots, filled = cards(state).slots, world(state).burden[explorer.seat]
    body = details.lines(
        "Materials stick to anyone on their node. At each rest, every filled slot acts:",
        *(f"{nth.title()}: {card.text()}" for nth, card in zip(ORDINALS, slots, strict=False)),
        "Spend them like stock, or click to shed one for 1 power. An overflow gives a distress.",
    )
    title = f"{explorer.name}'s burden: {filled} of {len(slots)}"
    return Detail(title, body, rule="S13", accent=GREEN)


def _burden_card(scene: Scene, box: FRect) -> list[Item]:
    state, viewed = scene.state, scene.viewed
    slots, filled = cards(state).slots, world(state).burden[viewed.seat]
    found, about = [], _about(state, viewed)
    for index, (card, cell) in enumerate(zip(slots, grid(box, len(slots)), strict=True)):
        shown = look(_effect, index + 1, (card.text(), *gists(card.effects)), index < filled)
        found.append(Item(f"weight:{index}", shown, cell, detail=about))
    return found


def _slots(c: Canvas, count: int) -> None:
    c.first_fit([("Burden", SMALL)], (3, 0, 50, c.h), MUTED, middle=True)
    for index in range(count):
        c.disc((60 + index * (_SLOT + 3), c.h / 2), _SLOT / 2, LINE, 1)


def burden(state: State, explorer: Explorer, box: FRect) -> list[Item]:
    piece, count = burden_piece(explorer.seat), len(cards(state).slots)
    found = [Item(piece, look(_slots, count), box, detail=_about(state, explorer), radius=5)]
    shown = look(figures.icon, "materials")
    for index in range(world(state).burden[explorer.seat]):
        place = centred(box.x + 60 + index * (_SLOT + 3), box.centery, _SLOT - 2)
        stuck = f"stuck:{explorer.seat}:{index}"
        found.append(Item(stuck, shown, place, Layer.PIECE, slides=True, comes_from=explorer.piece))
    return found


def _tempest(c: Canvas, name: str, words: str) -> None:
    """Paints the last tempest drawn or, with no name, the back of the deck."""
    c.fill(c.all, mix(WOUND, NIGHT, 0.35))
    side = c.surface.height
    c.surface.blit(svg.picture("cards/tempest" if name else "cards/tempest-back", side, c.scale))
    x = c.h + 8
    c.name(name or "No tempest yet", (x, 3, c.w - x - 6, 20), display(15), INK)
    body = [(words, BODY_ICONS), *faces.forms((words,))]
    c.first_fit(body, (x, 24, c.w - x - 10, c.h - 26), mix(MUTED, INK, 0.4))
    c.round_off(8)
    c.box(c.all, None, RED)
