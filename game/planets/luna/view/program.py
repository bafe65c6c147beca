"""LUNA's panels: the program with its die, and each explorer's affinity."""

from __future__ import annotations

from msgspec.structs import replace
from pygame import FRect

from game.framework.cards import gists
from game.framework.state import Explorer, State
from game.planets.luna.rules.network import exposed
from game.planets.luna.rules.program import has_run, set_face
from game.planets.luna.rules.verbs import RUN_PROGRAM
from game.planets.luna.rules.world import Tile, affinity_piece, showing, world
from game.planets.luna.view.nexus import ENERGY, ICONS
from game.ui.art import cards
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Look, look
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import CARD, GOLD, MUTED, PURPLE
from game.ui.kit.text import SMALL, SMALL_BOLD
from game.ui.table import details
from game.ui.table.panels.die import Roller, with_die
from game.ui.table.scene import Scene

GLITCHED = (58, 36, 92)


def items(scene: Scene, box: FRect) -> list[Item]:
    state = scene.state
    due, face = has_run(state) is None, set_face(state)
    words = "Has run" if not due else f"Run with {face}" if face else "Roll and run"
    about = "Once each turn, roll the die and activate every tile from left to right."
    detail = Detail("Run the program", about, rule="L11")
    roller = Roller(RUN_PROGRAM(), words, due, face if due else state.roll, detail)
    found, inside = with_die(scene, "The program", box, roller)
    tiles = world(state).program
    cells = grid(inside, max(1, len(tiles)))
    return found + [_tile(state, tile, n + 1, cells[n]) for n, tile in enumerate(tiles)]


def _face(state: State, tile: Tile, place: int) -> Look:
    card = showing(state, tile)
    kicker = f"{place} · Glitched" if tile.glitched else str(place)
    colours = (GLITCHED, PURPLE) if tile.glitched else (CARD, MUTED)
    return look(cards.text_card, kicker, card.name, (card.text(),), *colours, gists(card.effects))


def _tile(state: State, tile: Tile, place: int, box: FRect) -> Item:
    flipped = replace(tile, glitched=not tile.glitched)
    card, other = showing(state, tile), showing(state, flipped)
    body = details.lines(card.text(), f"Its other side is {other.name}: {other.text()}")
    kicker, accent = ("Glitched tile", PURPLE) if tile.glitched else ("Program tile", GOLD)
    front, back = _face(state, tile, place), _face(state, flipped, place)
    detail = details.card(card, kicker, body, accent)
    return Item(tile.piece, front, box, detail=detail, loose=True, side=tile.glitched, back=back)


def _affinity(c: Canvas, energy: str, at_risk: bool) -> None:
    c.icon(ICONS[energy], (9, c.h / 2), 14)
    c.first_fit([(energy.title(), SMALL_BOLD)], (20, 0, 50, c.h), ENERGY[energy], middle=True)
    words = ("Exposed to a glitch", "Exposed") if at_risk else ("Safe from a glitch", "Safe")
    area = (72, 0, c.w - 74, c.h)
    c.first_fit(
        [(form, SMALL) for form in words], area, PURPLE if at_risk else MUTED, "right", True
    )


def affinity(state: State, explorer: Explorer, box: FRect) -> Item:
    energy, at_risk = world(state).affinity[explorer.seat], exposed(state, explorer.seat)
    body = (
        f"{explorer.name} moves only along {energy}. Recalibrate Endosuit swaps it.\n"
        "A glitch gives a distress to anyone whose energy does not reach their node."
    )
    detail = Detail(f"Affinity: {energy}", body, rule="L7")
    shown = look(_affinity, energy, at_risk)
    return Item(affinity_piece(explorer.seat), shown, box, detail=detail, radius=5)
