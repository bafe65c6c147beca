"""Strannos's own cards: the tempests with their deck, and the mysteries."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.engine.templates import join
from game.framework.state import Event, State
from game.planets.strannos.rules import messages
from game.planets.strannos.rules.tempests import MYSTERIES, Tempest
from game.planets.strannos.rules.world import TEMPESTS, cards, world
from game.solver.relevance import Evidence
from game.ui.art import cards as faces
from game.ui.art import run_in
from game.ui.art.cards import CardFace
from game.ui.art.colours import SLATE, WOUND
from game.ui.art.run_in import Form
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item
from game.ui.kit.palette import INK, MUTED, PURPLE, RED
from game.ui.kit.text import SMALL, display
from game.ui.layout.components import decks, details
from game.ui.layout.scene import Featured, Scene

HEIGHT = (50, 50, 50, 68, 80)
_DECK = "tempest:deck"


def _face(scene: Scene, name: str) -> CardFace:
    card = cards(scene.state).tempests[name]
    picture = faces.picture_of("tempest", card)
    return CardFace(picture, name, words=card.text(), paper=WOUND)


def featured(scene: Scene, event: Event) -> Featured | None:
    if event.type is not messages.TEMPEST_DRAWN:
        return None
    return Featured(
        TEMPESTS, "Solar tempest", _face(scene, str(event.facts["card"])), "tempest", _DECK
    )


def named(state: State, name: str) -> Detail | None:
    card = cards(state).tempests.get(name)
    return details.card(card, "Solar tempest", card.text(), RED, "tempest") if card else None


def items(scene: Scene, box: FRect) -> list[Item]:
    state, strannos = scene.state, world(scene.state)
    words = "When time reaches the red trigger, one is drawn and resolved."
    about = Detail("Solar tempests", words, rule="S8", accent=RED)
    pile = box.move_to(w=box.h * 0.74)
    if scene.dealer and not Evidence(state).has(Tempest):
        # A puzzle shows only the cards that can come.
        scene = replace(scene, dealer=None)
    found = [decks.deck(scene, _DECK, TEMPESTS, cards(state).tempests, pile, about)]
    rest = FRect(pile.right + 8, box.y, box.right - pile.right - 8, box.h)
    if strannos.mysteries:
        rest.w -= 38
        found.append(_mysteries(state, FRect(rest.right + 4, rest.y, 34, rest.h)))
    if scene.dealer and state.triggers and not strannos.tempests and scene.next_cards(TEMPESTS):
        # There is room to read the first of a puzzle's tempests before it comes.
        found[0].aliases += (TEMPESTS,)
        card = cards(state).tempests[scene.next_cards(TEMPESTS)[0]]
        return [
            *found,
            Item(
                "tempest:place",
                look(_next_tempest, card.name, card.text()),
                rest,
                role="space",
                detail=found[0].detail,
            ),
        ]
    if not strannos.tempests:
        found[0].aliases += (TEMPESTS,)
        return [*found, Item("tempest:place", look(_no_tempest), rest, role="space", detail=about)]
    name = strannos.tempests[-1]
    card = cards(state).tempests[name]
    about = details.card(card, "Last tempest", card.text(), RED, "tempest")
    face = _face(scene, name)._replace(name=f"Last tempest: {name}")
    room, form = rest.w - faces.LEADS[1] - run_in.MARGIN, Form(is_titled=True)
    is_roomy = run_in.height(face.name, face.words, room, scene.scale, form=form) <= rest.h - 4
    shown = look(faces.strip, face, Form(is_titled=is_roomy))
    return [*found, Item(TEMPESTS, shown, rest, role="card", detail=about, depth=2, loose=True)]


def _no_tempest(c: Canvas) -> None:
    faces.empty_place(c)
    c.first_fit([("No tempest yet", SMALL)], c.all, MUTED, "centre", True)


def _next_tempest(c: Canvas, name: str, words: str) -> None:
    faces.empty_place(c)
    run_in.paint(c, f"Next: {name}", words, c.all.inflate(-14, -2), INK, RED)


def _mystery_pile(c: Canvas, count: int) -> None:
    c.box(c.all, SLATE, PURPLE)
    c.icon("mystery", (c.w / 2, c.h / 2 - 12), 20)
    c.first_fit([(str(count), display(18))], (0, c.h / 2, c.w, 24), INK, "centre")


def _mysteries(state: State, box: FRect) -> Item:
    uncovered = [cards(state).mysteries[name] for name in world(state).mysteries]
    body = details.lines(
        *(join((f"{card.name}:", card.flavour, card.text())) for card in uncovered)
    )
    about = Detail("Mysteries", body, rule="S1", accent=PURPLE)
    return Item(
        MYSTERIES, look(_mystery_pile, len(uncovered)), box, role="deck", detail=about, depth=2
    )
