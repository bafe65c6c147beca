"""A level's own decks, each beside the card that was last drawn from it."""

from __future__ import annotations

import math

from pygame import FRect

from game.engine.templates import as_heading, say
from game.framework.cards import EventCard, titled
from game.framework.effects.own_decks import discards, piece_of
from game.framework.state import Event
from game.framework.words import listing
from game.ui.art import cards, run_in
from game.ui.art.cards import CardFace
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import INK, MUTED, PAPER, PRINT
from game.ui.kit.text import SMALL, SMALL_BOLD, measure
from game.ui.layout.components import decks, details
from game.ui.layout.scene import Featured, Scene

_ROW, _ROOMY, _GAP, _LINE = 34, 48, 4, 16
_ACROSS = 3
_LABEL = (52, 150)
"""The least and the most width of a lone deck's name, beside which lies its last card."""


def _rows(scene: Scene) -> int:
    return math.ceil(len(scene.state.box.own_decks) / _ACROSS)


def heights(scene: Scene) -> dict[str, tuple[float, ...]]:
    """Returns the heights that the board can use, by its name. Without a deck there is no board."""
    low, roomy = (_rows(scene) * (tall + _GAP) - _GAP for tall in (_ROW, _ROOMY))
    return {"decks": (low, low, low, roomy)} if _rows(scene) else {}


def face(card: EventCard) -> CardFace:
    return CardFace(cards.picture_of("event", card), card.name, words=card.text())


def featured(event: Event) -> Featured:
    card = event.facts["card"]
    kicker = say("{deck!c} deck, for {explorer}", **event.facts)
    return Featured(_last_id(card.deck), kicker, face(card), "event", piece_of(card.deck))


def _last_id(deck: str) -> str:
    return f"{piece_of(deck)}:last"


def _label(c: Canvas, name: str, left: int) -> None:
    c.name(name, (0, c.h / 2 - 16, c.w, 16), SMALL_BOLD, INK)
    c.name(say("{n} left", n=left), (0, c.h / 2, c.w, 16), SMALL, MUTED)


def _short_label(c: Canvas, name: str, left: int) -> None:
    if not c.first_fit([(f"{name} · {left}", SMALL_BOLD)], c.all, INK, "left", True):
        c.name(name, c.all, SMALL_BOLD, INK)


def _name_of_card(c: Canvas, name: str) -> None:
    cards.blank(c, PAPER)
    c.excerpt(
        name, c.all.inflate(-8, 0).move(0, c.h / 2 - _LINE / 2).clip(c.all), SMALL_BOLD, PRINT
    )


def items(scene: Scene, box: FRect) -> list[Item]:
    names = scene.state.box.own_decks
    cells = grid(box, math.ceil(len(names) / _rows(scene)), _rows(scene), _GAP)
    return [item for each in zip(names, cells, strict=False) for item in _deck(scene, *each)]


def _deck(scene: Scene, name: str, cell: FRect) -> list[Item]:
    state, title = scene.state, as_heading(name)
    drawn = [state.box.events[card] for card in discards(state, name)]
    body = details.lines(
        "A card that is drawn is resolved. Once the deck has run out, it is shuffled again.",
        say("Drawn so far: {cards}.", cards=listing([c.name for c in drawn])) if drawn else "",
        *map(titled, drawn[-1:]),
    )
    about, place = (
        Detail(say("{title} deck", title=title), body, rule="F33"),
        cell.move_to(w=cell.h * 0.74),
    )
    pile = decks.deck(scene, piece_of(name), name, state.box.events, place, about, "event")
    rest = FRect(place.right + 6, cell.y, cell.right - place.right - 6, cell.h)
    words, left = rest, len(state.decks[name])
    label, found = look(_label, title, left), []
    if drawn:
        if len(state.box.own_decks) == 1:
            width = measure(title, SMALL_BOLD, scene.scale) + 6
            words = rest.move_to(w=min(_LABEL[1], max(_LABEL[0], width)))
            place = FRect(words.right + _GAP, cell.y, cell.right - words.right - _GAP, cell.h)
            shown = look(cards.strip, _as_fits(face(drawn[-1]), place, scene.scale))
        else:
            words, label = rest.move_to(h=_LINE), look(_short_label, title, left)
            place = rest.move_to(y=words.bottom, h=rest.h - _LINE)
            shown = look(_name_of_card, drawn[-1].name)
        about = details.event(drawn[-1])
        found = [Item(_last_id(name), shown, place, role="card", detail=about, depth=2, loose=True)]
    return [pile, Item(f"{pile.id}:name", label, words, parent=pile.id, detail=pile.detail), *found]


def _as_fits(card: CardFace, place: FRect, scale: float) -> CardFace:
    """Returns the face with its whole rule or, if that has no room, with only its name."""
    room = place.w - cards.LEADS[0] - run_in.MARGIN
    is_whole = run_in.height(card.name, card.words, room, scale) <= place.h - 2
    return card if is_whole else card._replace(words="")
