"""The die, a button for each thing that throwing it can do, and what each face would lead to."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.controller.dealer import SeededDealer
from game.engine.templates import as_heading
from game.framework import pieces
from game.framework.setup import TRAITS
from game.ui.art import pieces as figures
from game.ui.art.standees import Suit, portrait
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import GOLD, GREEN, INK, LINE, MUTED, PANEL, RED
from game.ui.kit.text import SMALL, SMALL_BOLD, measure
from game.ui.kit.widgets import Tone, button, line
from game.ui.layout.components import details
from game.ui.layout.forecast import FaceForecast, Gist, face_id, face_title, odds_in_words
from game.ui.layout.scene import Scene

_DIE = 58
_BUTTON = 26
_KNOWN = 18
_ROLLS_SHOWN = 8
_LINE = 16
_NARROWEST = 76
_FACE = (18, 66, 140)
_TONES = {"plain": INK, "good": GREEN, "bad": RED, "unsure": GOLD}


def items(scene: Scene, row: FRect) -> list[Item]:
    rolls, state = scene.planet.rolls(scene), scene.state
    intents = scene.intents
    asked = intents and intents.prompt and intents.kind not in ("turn", "move")
    side = min(_DIE, row.h - 2)
    beside = FRect(row.x + side + 4, row.y, row.w - side - 4, row.h)
    buttons = beside.move_to(h=_BUTTON + 8).move_to(centery=row.centery)
    below = []
    if scene.dealer:
        buttons.y -= _KNOWN / 2
        below = [_known(scene, scene.dealer, buttons.move_to(y=buttons.bottom + 2, h=_KNOWN - 2))]
    elif any(roll.ready for roll in rolls):
        buttons = beside.move_to(h=_BUTTON)
        below = _faces(scene, beside.move_to(y=buttons.bottom + 3, h=row.h - _BUTTON - 3))
    found = []
    cells = grid(buttons, len(rolls), gap=3)
    for index, (roll, cell) in enumerate(zip(rolls, cells, strict=True)):
        tip = roll.about._replace(
            body=details.lines(roll.about.body, "Click the die, or throw it.")
        )
        tone: Tone = "off" if asked or not roll.ready else "main" if roll.due else "chosen"
        item_id, press = f"run:{index}" if index else "run", partial(scene.say, roll.action)
        found.append(button(item_id, roll.words, cell, press, tone, tip=tip))
    die = Item(
        pieces.DIE,
        look(figures.die, rolls[0].face),
        centred(row.x + side / 2, row.centery, side),
        Layer.PIECE,
        "die",
        "The die",
        detail=found[0].detail,
        radius=side * 0.45,
        depth=2,
        loose=True,
        faces=tuple(look(figures.die, face) for face in dict.fromkeys(state.box.numbers.die)),
    )
    return [*found, *below, die]


def _paint_face(
    c: Canvas, face: int, odds: str, gists: tuple[Gist, ...], suits: tuple[Suit, ...]
) -> None:
    c.box(c.all, PANEL, LINE, radius=7)
    top = max(1, (c.h - 3 * _LINE - 2) / 2)
    c.disc((13, top + 9), 8, _FACE)
    c.text(str(face), (3, top + 1, 20, _LINE), SMALL_BOLD, INK, "centre", True)
    c.text(odds, (25, top + 1, c.w - 27, _LINE), SMALL_BOLD, MUTED, middle=True)
    for index, gist in enumerate(gists):
        area = FRect(5, top + 2 + _LINE * (index + 1), c.w - 7, _LINE)
        words, style = gist.words, SMALL if gist.tone == "unsure" else SMALL_BOLD
        c.first_fit([(words, style), (words, SMALL)], area, _TONES[gist.tone], middle=True)
        left = area.x + measure(words, style, c.scale) + 2
        step = min(_LINE, (area.right - left - _LINE) / max(1, len(gist.seats) - 1))
        for place, seat in enumerate(gist.seats):
            c.draw(look(portrait, suits[seat]), (left + place * step, area.y, _LINE, _LINE))


def _faces(scene: Scene, box: FRect) -> list[Item]:
    """Lays out each face's odds, and what would follow from it once that is known."""
    die, forecast = scene.planet.die(scene.state), scene.forecast or {}
    odds = {face: odds_in_words(face, die) for face in sorted(set(die))}
    if box.w < _NARROWEST * len(odds):
        lines = (f"{face}: {chance}." for face, chance in odds.items())
        shown = line("Point here for the odds", box, SMALL_BOLD, MUTED, "centre")
        return [replace(shown, id="forecast", detail=Detail("The odds", " ".join(lines)))]
    found = []
    for (face, chance), cell in zip(odds.items(), grid(box, len(odds), gap=3), strict=True):
        gists, in_full = forecast.get(face, FaceForecast((), ""))
        shown_face = look(_paint_face, face, chance, gists, scene.suits)
        about = Detail(face_title(face, die), in_full)
        found.append(Item(face_id(face), shown_face, cell, detail=about, radius=7))
    return found


def _known(scene: Scene, dealer: SeededDealer, box: FRect) -> Item:
    """Lays out the rolls to come, which a puzzle shows (F30)."""
    state = scene.state
    rolls = [str(roll) for roll in dealer.next_rolls(state, _ROLLS_SHOWN)]
    decks = ((name, scene.next_cards(name)) for name in state.decks if name != TRAITS)
    body = details.lines(
        f"Rolls: {', '.join(rolls)}.",
        *(f"{as_heading(name)}: {', '.join(cards)}." for name, cards in decks if cards),
    )
    soon = rolls[: max(1, state.box.turns + 1 - state.turn.number)]
    words = f"Next roll: {', then '.join(soon)}"
    shown = line(words, box, SMALL_BOLD, GOLD, "centre")
    return replace(shown, id="forecast", detail=Detail("What comes next", body, rule="F30"))
