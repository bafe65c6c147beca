"""LUNA's program board, and each explorer's affinity."""

from __future__ import annotations

from msgspec.structs import replace
from pygame import FRect

from game.engine.templates import as_heading, say
from game.framework.cards import gists, titled
from game.framework.phrases import Choose
from game.framework.picture import Picture
from game.framework.state import Explorer, State
from game.planets.luna.rules.network import exposed
from game.planets.luna.rules.program import Activate, has_run, set_face
from game.planets.luna.rules.verbs import RUN_PROGRAM
from game.planets.luna.rules.world import Tile, affinity_piece, showing, world
from game.planets.luna.view.nexus import ICONS
from game.ui.art import cards
from game.ui.art.colours import SLATE
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Look, look
from game.ui.kit.item import Item, Layer, grid
from game.ui.kit.palette import GOLD, MUTED, NIGHT, PAPER, PRINT, PURPLE
from game.ui.kit.text import SMALL, SMALL_BOLD, Line, TextRun, bold
from game.ui.kit.tree import lying_on
from game.ui.kit.widgets import label
from game.ui.layout.components import details
from game.ui.layout.components.wells import board
from game.ui.layout.scene import RollButton, Scene

GLITCHED = (222, 190, 255)
_HEAD = 20


def roll(state: State) -> RollButton:
    due, face = has_run(state) is None, set_face(state)
    words = "The program has run" if not due else f"Run with {face}" if face else "Throw to run it"
    if any(isinstance(step, Activate) for step in state.agenda):
        words = "The program is running"
    about = "Once each turn, roll the die and activate every tile from left to right."
    detail = Detail("Run the program", about, rule="L11")
    return RollButton(RUN_PROGRAM(), words, due, face if due else state.roll, detail, due=True)


def items(scene: Scene, box: FRect) -> list[Item]:
    tiles, running = world(scene.state).program, _running(scene)
    inside = FRect(box.x + 5, box.y + _HEAD, box.w - 10, box.h - _HEAD - 7)
    name = label("The program", FRect(box.x + 10, box.y + 2, box.w - 20, 17), SMALL_BOLD, MUTED)
    # A lifted tile would cover half of the name.
    found = [] if any(tile.piece == running for tile in tiles) else [name]
    for tile, cell in zip(tiles, grid(inside, max(1, len(tiles)), gap=3), strict=False):
        found.append(_tile(scene, tile, cell))
        if tile.piece == running:
            found[-1].box, found[-1].depth, found[-1].layer = cell.move(0, -14), 7, Layer.PIECE
    return lying_on(board("section:The program", "The program", box, SLATE), found)


def _running(scene: Scene) -> str:
    """Returns the tile whose effect is playing, or waiting for an answer."""
    if scene.moment:
        return scene.moment.cause
    decision = scene.intents.prompt.decision if scene.intents and scene.intents.prompt else None
    return decision.by.piece if isinstance(decision, Choose) else ""


def _paint(
    c: Canvas, name: str, picture: Picture, gist: str, formula: Line, glitched: bool
) -> None:
    cards.blank(c, GLITCHED if glitched else PAPER)
    if c.face(picture, c.all, cards.RADIUS):
        return
    window = FRect(3, 3, c.w - 6, max(10, c.h - 68))
    c.picture(picture, window, 5)
    if glitched:
        c.disc((12, 12), 9, NIGHT)
        c.icon("glitch", (12, 12), 12)
    head = FRect(1, window.bottom + 1, c.w - 2, 16)
    forms = [(words, SMALL_BOLD) for words in (name, name.split()[0])]
    c.first_fit(forms, head, PRINT, "centre")
    foot = FRect(2, head.bottom, c.w - 4, c.h - head.bottom - 2)
    if not c.first_fit([(gist, SMALL)], foot, PRINT, "centre"):
        c.formula(formula, foot, SMALL, PRINT, "centre")


def _face(scene: Scene, tile: Tile) -> Look:
    card = showing(scene.state, tile)
    gist = as_heading(gists(card.effects))
    return look(
        _paint,
        card.name,
        cards.picture_of("tile", card),
        gist,
        scene.formula(card.effects),
        tile.glitched,
    )


def _tile(scene: Scene, tile: Tile, box: FRect) -> Item:
    flipped = replace(tile, glitched=not tile.glitched)
    card, other = showing(scene.state, tile), showing(scene.state, flipped)
    body = details.lines(card.text(), say("Its other side is {other}", other=titled(other)))
    kicker, accent = ("Glitched tile", PURPLE) if tile.glitched else ("Program tile", GOLD)
    item = Item(tile.piece, _face(scene, tile), box, role="card", depth=3, loose=True)
    item.detail = details.card(card, kicker, body, accent, "tile")
    item.side, item.back = tile.glitched, _face(scene, flipped)
    return item


def _both_sides(c: Canvas, front: Look, back: Look) -> None:
    for side, box in zip((front, back), grid(c.all, 2), strict=True):
        c.draw(side, box)


def sample(scene: Scene, name: str) -> tuple[Look, Detail, float]:
    item = _tile(scene, Tile(0, name), FRect())
    assert item.look and item.back and item.detail
    return look(_both_sides, item.look, item.back), item.detail, 1.3


def side_named(state: State, name: str) -> Detail | None:
    sides = (
        showing(state, replace(t, glitched=g)) for t in world(state).program for g in (False, True)
    )
    card = next((side for side in sides if side.name == name), None)
    return details.card(card, "Program tile", card.text(), PURPLE, "tile") if card else None


def _affinity(c: Canvas, energy: str, at_risk: bool) -> None:
    """Paints an affinity. A badge has room only for the two icons, one above the other."""
    runs = [TextRun(ICONS[energy], f" {energy.title()}"), TextRun("glitch", " Exposed")][
        : 1 + at_risk
    ]
    if c.w > c.h:
        c.formula(tuple(runs), c.all.move_to(y=c.h / 2 - 8, h=16), SMALL_BOLD, PRINT)
    else:
        c.formula(tuple(run._replace(text="") for run in runs), c.all, bold(14), PRINT)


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
