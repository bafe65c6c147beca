"""The die, a button for each thing that throwing it can do, and what each face would lead to."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.controller.dealer import SeededDealer
from game.engine.templates import as_heading
from game.framework import own_dice, pieces
from game.framework.setup import TRAITS
from game.ui.art import pieces as figures
from game.ui.art.standees import Suit, portrait
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import GOLD, GREEN, INK, LINE, MUTED, PANEL, RED, mix
from game.ui.kit.text import CARD_TEXT, SMALL, SMALL_BOLD, measure
from game.ui.kit.widgets import Tone, button, button_width, line
from game.ui.layout.components import details
from game.ui.layout.forecast import FaceForecast, face_id, face_title, odds_in_words
from game.ui.layout.scene import Scene

_DIE = 58
_BUTTON = 26
_KNOWN = 18
_ROLLS_SHOWN = 8
_LINE, _ICON = 16, 15
_NARROWEST = 76
_LEAST, _DIAGRAM, _LEAST_DIAGRAM = 80, 72, 40
_FADE = 0.35
_FACE = (18, 66, 140)
_TONES = {"plain": INK, "good": GREEN, "bad": RED, "unsure": GOLD}
_Crew = tuple[tuple[Suit, str], ...]
"""Explorers' suits, each with its wearer's name."""


def heights(scene: Scene) -> tuple[float, ...]:
    """Returns the row's heights. The tallest has room for a diagram of each face."""
    has_diagrams = scene.planet.has_diagrams and not scene.dealer
    return _LEAST, _LEAST, _LEAST, _LEAST + (_DIAGRAM if has_diagrams else 4)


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
        wide = measure(rolls[0].key, CARD_TEXT, scene.scale) + 14
        if rolls[0].key and button_width(rolls[0].words, scene.scale) + wide <= buttons.w + 12:
            key = buttons.move_to(w=wide).move_to(right=buttons.right)
            if scene.forecast:
                below.append(line(rolls[0].key, key, CARD_TEXT, INK, "centre"))
            buttons.w -= wide
    elif rolls[0].why_not:
        buttons.y -= _KNOWN / 2
        under = buttons.move_to(y=buttons.bottom + 2, h=_KNOWN - 2)
        below = [line(rolls[0].why_not, under, SMALL, MUTED, "centre")]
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
        look(figures.die, 0 if intents and own_dice.waits_for_roll(state) else rolls[0].face),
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


def _paint_crew(c: Canvas, crew: _Crew) -> None:
    """Paints a row of portraits, with their names if all of those fit."""
    widths = [c.h + measure(name, SMALL, c.scale) + 4 for _, name in crew]
    is_named, left = sum(widths) <= c.w + 2, 0.0
    for (suit, name), width in zip(crew, widths, strict=True):
        c.draw(look(portrait, suit), (left, 0, c.h, c.h))
        if is_named:
            c.text(name, (left + c.h + 1, 0, width - c.h, c.h), SMALL, middle=True)
        left += width if is_named else min(c.h + 1, (c.w - c.h) / max(1, len(crew) - 1))


def _paint_face(c: Canvas, face: int, odds: str, forecast: FaceForecast, crew: _Crew) -> None:
    c.box(c.all, PANEL, LINE, radius=7)
    gists, spare = forecast.gists, c.h - 3 * _LINE - 2
    has_diagram = forecast.diagram and spare >= _LEAST_DIAGRAM
    top = 2 if has_diagram else max(1, spare / 2)
    c.disc((13, top + 8), 7.5, _FACE)
    c.text(str(face), (3, top, 20, _LINE), SMALL_BOLD, INK, "centre", True)
    c.text(odds, (25, top, c.w - 27, _LINE), SMALL_BOLD, MUTED, middle=True)
    area = FRect(5, top + _LINE, c.w - 7, _LINE)
    if forecast.diagram and has_diagram:
        c.draw(forecast.diagram, area.move_to(x=3, h=spare - 2))
        area.y += spare - 2
    for words, tone, seats, icon in gists:
        row = area.move_to(x=area.x + _ICON, w=area.w - _ICON) if icon else area
        if icon:
            c.icon(icon, (area.x + 6, area.centery), 13)
        style = SMALL if tone == "unsure" else SMALL_BOLD
        colour = mix(_TONES[tone], PANEL, _FADE * forecast.is_earlier)
        c.first_fit([(words, style), (words, SMALL)], row, colour, middle=True)
        if seats:
            taken = measure(words, style, c.scale) + 3 * bool(words)
            row = row.move_to(x=row.x + taken, w=row.w - taken)
            c.draw(look(_paint_crew, tuple(crew[seat] for seat in seats)), row)
        area.y += _LINE


def _faces(scene: Scene, box: FRect) -> list[Item]:
    """Lays out each face's odds, and what would follow from it once that is known."""
    die, forecast = scene.planet.die(scene.state), scene.forecast or {}
    odds = {face: odds_in_words(face, die) for face in sorted(set(die))}
    if box.w < _NARROWEST * len(odds):
        lines = (f"{face}: {chance}." for face, chance in odds.items())
        shown = line("Point here for the odds", box, SMALL_BOLD, MUTED, "centre")
        return [replace(shown, id="forecast", detail=Detail("The odds", " ".join(lines)))]
    found, crew = [], tuple((scene.suits[e.seat], e.name) for e in scene.state.explorers)
    for (face, chance), cell in zip(odds.items(), grid(box, len(odds), gap=3), strict=True):
        follows = forecast.get(face, FaceForecast((), ""))
        shown_face = look(_paint_face, face, chance, follows, crew)
        caveat = "This was before the last action, which may change it." * follows.is_earlier
        about = Detail(face_title(face, die), details.lines(follows.in_full, caveat))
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
