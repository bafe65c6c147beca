"""LUNA's program board, and each explorer's affinity."""

from __future__ import annotations

from msgspec.structs import replace
from pygame import FRect

from game.engine.templates import say
from game.framework.cards import titled
from game.framework.phrases import Choose
from game.framework.state import Explorer, State
from game.planets.luna.rules.network import exposed
from game.planets.luna.rules.program import Activate, LineUp, has_run, set_face
from game.planets.luna.rules.verbs import RUN_PROGRAM
from game.planets.luna.rules.world import ENERGY_NAMES, Tile, affinity_piece, showing, world
from game.planets.luna.view.nexus import ICONS
from game.ui.art import cards
from game.ui.art.cards import CardFace
from game.ui.art.run_in import PLAIN, Form
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Look, look
from game.ui.kit.item import Item, Layer, grid
from game.ui.kit.palette import GOLD, INK, NIGHT, PRINT, PURPLE
from game.ui.kit.text import SMALL_BOLD, TextRun, line_width
from game.ui.kit.tree import lying_on
from game.ui.layout.components import details
from game.ui.layout.scene import RollButton, Scene
from game.ui.layout.strips import Cell, Strip, Strips

GLITCHED = (222, 190, 255)
_AT_RISK = (" A Glitch would hit", " Glitch would hit", " At risk", "")
_MOST = 190
"""The most height that the program keeps when its column is short of room."""


def roll(state: State) -> RollButton:
    due, face = has_run(state) is None, set_face(state)
    words = "The program has run" if not due else f"Run with {face}" if face else "Throw to run it"
    if any(isinstance(step, Activate | LineUp) for step in state.agenda):
        words = "The program is running"
    about = "Once each turn, roll the die and activate every tile in order."
    detail = Detail("Run the program", about, rule="L11")
    shown, key = face if due else state.roll, say("If a [glitch=Glitch] follows:")
    return RollButton(RUN_PROGRAM(), words, due, shown, detail, due=True, key=key)


def _strip(state: State, tile: Tile) -> Strip:
    side = showing(state, tile)
    return Strip(side.name, side.text())


def _strips(scene: Scene, width: float) -> Strips:
    strips = tuple(_strip(scene.state, tile) for tile in world(scene.state).program)
    return Strips(strips, width, scene.scale, gap=3, padding=2, leads=cards.LEADS, most_across=1)


def heights(scene: Scene, width: float) -> tuple[float, ...]:
    """Keeps room for each tile's taller side, so that a flip never moves the boards below."""
    state, shown = scene.state, _strips(scene, width)

    def taller_side(tile: Tile) -> Strip:
        sides = (_strip(state, replace(tile, glitched=each)) for each in (False, True))
        return max(sides, key=lambda side: shown.height_of(side, (), width))

    tallest = shown._replace(strips=tuple(map(taller_side, world(state).program)))
    bare, needed, *more = tallest.heights()
    return max(bare, min(needed, _MOST)), needed, *more


def items(scene: Scene, box: FRect) -> list[Item]:
    """Lays out the tiles in the order in which they run, from the top down."""
    running, cells, found = _running(scene), _strips(scene, box.w).cells(box), []
    for place, (tile, cell) in enumerate(zip(world(scene.state).program, cells, strict=True), 1):
        item = _tile(scene, tile, cell, place)
        if tile.piece == running:
            item.box, item.depth, item.layer = item.box.move(-8, 0), 2, Layer.PIECE
        found.append(item)
    section = Item("section:The program", None, box, Layer.PANEL, "board", "The program")
    return lying_on(section, found)


def _running(scene: Scene) -> str:
    """Returns the tile whose effect is playing, or waiting for an answer."""
    if scene.moment:
        return scene.moment.cause
    decision = scene.intents.prompt.decision if scene.intents and scene.intents.prompt else None
    return decision.by.piece if isinstance(decision, Choose) else ""


def _paint(c: Canvas, face: CardFace, form: Form, place: int) -> None:
    cards.strip(c, face, form)
    if place:
        c.disc((9, 9), 8, NIGHT)
        c.text(str(place), (1, 1, 16, 16), SMALL_BOLD, INK, "centre", True)
    if face.icon:
        c.disc((25, c.h - 9), 8, NIGHT)
        c.icon(face.icon, (25, c.h - 9), 11)


def _face(scene: Scene, tile: Tile) -> CardFace:
    card = showing(scene.state, tile)
    face = CardFace(cards.picture_of("tile", card), card.name, words=card.text())
    return face._replace(paper=GLITCHED, icon="glitch") if tile.glitched else face


def _tile(scene: Scene, tile: Tile, cell: Cell, place: int = 0) -> Item:
    flipped = replace(tile, glitched=not tile.glitched)
    card, other = showing(scene.state, tile), showing(scene.state, flipped)
    body = details.lines(card.text(), say("Its other side is {other}", other=titled(other)))
    kicker, accent = ("Glitched tile", PURPLE) if tile.glitched else ("Program tile", GOLD)
    shown = look(_paint, _face(scene, tile), cell.form, place)
    item = Item(tile.piece, shown, cell.box, role="card", depth=2, loose=True)
    item.detail = details.card(card, kicker, body, accent, "tile")
    item.side, item.back = tile.glitched, look(_paint, _face(scene, flipped), cell.form, place)
    return item


def _both_sides(c: Canvas, front: CardFace, back: CardFace) -> None:
    for side, box in zip((front, back), grid(c.all, 2), strict=True):
        c.draw(look(cards.upright, side, box.h * 0.45), box)


def sample(scene: Scene, name: str) -> tuple[Look, Detail, float]:
    tile = Tile(0, name)
    about = _tile(scene, tile, Cell(FRect(), "", PLAIN)).detail
    assert about
    return (
        look(_both_sides, _face(scene, tile), _face(scene, replace(tile, glitched=True))),
        about,
        1.3,
    )


def side_named(state: State, name: str) -> Detail | None:
    sides = (
        showing(state, replace(t, glitched=g)) for t in world(state).program for g in (False, True)
    )
    card = next((side for side in sides if side.name == name), None)
    return details.card(card, "Program tile", card.text(), PURPLE, "tile") if card else None


def _affinity(c: Canvas, energy: str, at_risk: bool) -> None:
    own = TextRun(ICONS[energy], f" {ENERGY_NAMES[energy]}")
    forms = [(own, TextRun("glitch", words)) for words in _AT_RISK]
    room = (c.w - 6) * c.scale
    shown = next((f for f in forms if line_width(f, SMALL_BOLD, c.scale) < room), forms[-1])
    c.formula(shown[: 1 + at_risk], c.all.move_to(y=c.h / 2 - 8, h=16), SMALL_BOLD, PRINT)


def affinity(state: State, explorer: Explorer, box: FRect) -> Item:
    energy, at_risk = world(state).affinity[explorer.seat], exposed(state, explorer.seat)
    body = details.lines(
        f"{explorer.name} moves only along {energy}. Recalibrate Endosuit swaps it.",
        "A glitch gives a distress to anyone whose energy does not reach their node.",
        say("{who} is {at_risk:safe from|exposed to} one now.", who=explorer, at_risk=at_risk),
    )
    detail = Detail(f"Affinity: {energy}", body, rule="L7")
    shown = look(_affinity, energy, at_risk)
    return Item(affinity_piece(explorer.seat), shown, box, role="counter", detail=detail, radius=5)
