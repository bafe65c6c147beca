"""The decks, the trust token, and the structure cards, which are stacked until they are wanted."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace

from pygame import FRect

from game.engine.templates import say
from game.framework import pieces
from game.framework.cards import ActionSpace, DistressCard, EffectCard, OpportunityCard
from game.framework.effects.structures import standing
from game.framework.state import State
from game.ui.art import cards
from game.ui.art import pieces as figures
from game.ui.art.cards import CardFace
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.widgets import button
from game.ui.layout.components import details
from game.ui.layout.components.wells import Wells
from game.ui.layout.scene import Scene

HEIGHT = (84, 112)
STRUCTURES = "section:Structures"
OPPORTUNITIES = "section:Opportunities"
DISTRESS = "deck:distress"
_ASKEW = {"opportunity": 2, "distress": -1.5}
_KNOWN = "The {place:next|second|third} is {card}. {text}"
Printed = OpportunityCard | DistressCard | EffectCard


def structure_pieces(state: State) -> set[str]:
    """Returns what the stack of structures stands for while it is put away."""
    spaces = (
        space for card in state.box.structures.values() for space in (card.build, card.destroy)
    )
    return {pieces.slot(space.id) for space in spaces}


def deck(
    scene: Scene, item_id: str, name: str, printed: Mapping[str, Printed], box: FRect, about: Detail
) -> Item:
    """Lays out a deck, as thick as its cards are many. A top card that is known lies face up."""
    left = len(scene.state.decks[name])
    shown = look(cards.back, name) if left else look(cards.empty_place)
    if known := [printed[card] for card in scene.next_cards(name)]:
        top = known[0]
        shown = look(cards.upright, CardFace(cards.picture_of(name, top), top.name), 0)
        next_up = (
            say(_KNOWN, place=place, card=card, text=card.text())
            for place, card in enumerate(known[:3], 1)
        )
        about = about._replace(body=details.lines(about.body, *next_up))
    about = about._replace(kicker=say("{n:# card|# cards} left", n=left))
    item = Item(item_id, shown, box, Layer.PANEL, "deck", detail=about)
    return replace(item, depth=min(6, math.ceil(left / 2)), angle=_ASKEW.get(name, 0))


def items(scene: Scene, wells: Wells, row: FRect) -> list[Item]:
    state = scene.state
    first, second, third, last = grid(row, 4, gap=10)
    placed = [each.space for each in wells.placed if each.home == "structure"]
    opportunities = Detail("Opportunities", "Investigate a node to deal one onto it.", rule="F13")
    distress = Detail("Distress", "Each card covers an action on a dashboard.", rule="F9")
    found = [
        deck(scene, OPPORTUNITIES, "opportunity", state.box.opportunities, second, opportunities),
        deck(scene, DISTRESS, "distress", state.box.distress, third, distress),
        trust(state, centred(*last.center, last.w)),
    ]
    if scene.structures_out or any(space.id in state.turn.cubes for space in placed):
        cells = grid(row.move_to(w=row.w - 22), max(1, len(placed)), gap=4)
        names = state.box.structures
        spread = [
            _structure(scene, wells, *each) for each in zip(names, placed, cells, strict=False)
        ]
        box, tip = FRect(row.right - 20, row.y, 22, 22), Detail("Put the structures away")
        away = button(STRUCTURES, "", box, scene.toggle_structures, icon="close", tip=tip)
        return [*spread, away, trust(state, FRect(row.right - 20, row.bottom - 22, 22, 22))]
    return [_stack(scene, placed, first), *found] if placed else found


def trust(state: State, box: FRect) -> Item:
    points = state.box.numbers.trust_focus
    body = (
        "Each trait changes with it. Gaining it while high shares "
        f"+{points} focus among the crew; losing it while low shares −{points}."
    )
    about = Detail(f"Trust is {'high' if state.high_trust else 'low'}", body, rule="F10")
    item = Item(
        pieces.TRUST, look(figures.trust, state.high_trust), box, role="token", detail=about
    )
    return replace(item, radius=box.w / 2, depth=3, loose=True, side=state.high_trust)


def _stack(scene: Scene, placed: list[ActionSpace], box: FRect) -> Item:
    """Lays out the stack of structures. One that is built lies face up on top."""
    built = [structure.name for structure in scene.state.structures]
    face = CardFace(cards.plain("structure"), "Build")
    if built:
        face = CardFace(
            cards.picture_of("structure", scene.state.box.structures[built[-1]].ability), "Built"
        )
    shown = look(cards.upright, face, 0)
    about = Detail("Structures", "Click to spread them out, or bring a cube here.", rule="F12")
    slots = tuple(pieces.slot(space.id) for space in placed)
    item = Item(STRUCTURES, shown, box, Layer.PANEL, "deck", aliases=slots, detail=about, depth=4)
    return replace(item, press=scene.toggle_structures)


def _structure(scene: Scene, wells: Wells, name: str, space: ActionSpace, box: FRect) -> Item:
    ability, well = scene.state.box.structures[name].ability, wells.face(space)
    item, picture = wells.item(space, well, box), cards.picture_of("structure", ability)
    structure, use = standing(scene.state, name), ability.text()
    does = details.space(space, well.pips, wells.why_not(space, well))
    formula = well.formula
    if structure and structure.stage != "rising":
        formula = scene.formula(ability.effects)
        template = "Click to use it, free: {use}\nTo destroy it, set a cube here. {destroy}"
        body = say(template, use=use, destroy=does.body)
    else:
        body = details.lines(say("Once built, as a free action: {use}", use=use), does.body)
    return replace(
        item,
        look=look(cards.with_well, CardFace(picture, name, formula), well),
        role="card",
        ring=None,
        aliases=(pieces.structure(name),) if structure else (),
        detail=does._replace(title=name, body=body, picture=picture),
        depth=2,
        slides=True,
        comes_from=STRUCTURES,
    )
