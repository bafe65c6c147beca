"""A card that has just been drawn is held up large, before it goes to its place."""

from __future__ import annotations

from game.engine.templates import say, sentence
from game.framework import events, pieces
from game.framework.cards import run_on
from game.framework.state import Discovery, Event
from game.ui.art import cards
from game.ui.art.cards import CardFace
from game.ui.art.colours import WOUND
from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import FAINT_PRINT
from game.ui.kit.text import SMALL_BOLD
from game.ui.kit.tree import Tree
from game.ui.layout.components import dashboard, decks, hand, opportunities, own_decks
from game.ui.layout.scene import Featured, Scene

_SIZE = (290, 400)
_FOOT = 132


def _paint(c: Canvas, kicker: str, face: CardFace) -> None:
    if face.picture.is_face:
        cards.blank(c, face.paper)
        c.draw(look(cards.upright, face, _FOOT), c.all.move_to(h=c.h - 28))
    else:
        cards.upright(c, face, _FOOT, 22)
    c.first_fit([(kicker.upper(), SMALL_BOLD)], (0, c.h - 24, c.w, 18), FAINT_PRINT, "centre")


def _featured(scene: Scene, event: Event) -> Featured | None:
    state, name = scene.state, str(event.facts.get("card", ""))
    piece, box = pieces.card(name), state.box
    match event.type:
        case events.OPPORTUNITY_FOUND:
            card = box.opportunities[name]
            face, slot = opportunities.face(scene, card), pieces.slot(card.action.id)
            return Featured(slot, "Opportunity", face, "opportunity", decks.OPPORTUNITIES)
        case events.DISTRESS_GAINED:
            face = dashboard.distress_face(scene, name)
            return Featured(
                piece, f"Distress for {event.facts['explorer']}", face, "distress", decks.DISTRESS
            )
        case events.BREAKTHROUGH:
            face, deck = hand.breakthrough_face(scene, name), box.breakthroughs[name].discipline
            return Featured(
                piece, "Breakthrough", face, deck, pieces.pursuit(event.facts["explorer"].seat)
            )
        case events.DISCOVERED:
            face = hand.discovery_face(scene, Discovery(name, str(event.facts["anomaly"])))
            return Featured(piece, "Discovery", face, "discovery", event.facts["explorer"].piece)
        case events.TRIGGER_ADDED if state.turn.number:
            template = "Whenever [time] reaches space {space}: {effects}"
            words = say(template, effects=run_on(box.triggers[name].effects), **event.facts)
            face = CardFace(
                cards.picture_of("trigger", box.triggers[name]), name, words=words, paper=WOUND
            )
            return Featured(f"threat:{name}", "A new threat", face, "distress", pieces.OBJECTIVE)
        case events.EVENT_DRAWN:
            return own_decks.featured(event)
        case events.OBJECTIVE_MET:
            done = event.facts["objective"]
            face = CardFace(
                cards.picture_of("objective", done),
                done.name,
                words=sentence(done.text()),
                icon="check",
            )
            return Featured("achieved", "Objective complete", face, "objective", pieces.OBJECTIVE)
    return scene.planet.featured(scene, event)


def over(scene: Scene, laid: list[Item]) -> list[Item]:
    card = _featured(scene, scene.moment) if scene.moment else None
    if card is None:
        return laid
    item = Item(
        card.id,
        look(_paint, card.kicker, card.face),
        centred(*scene.regions.felt.center, *_SIZE),
        Layer.POPUP,
        "card",
        card.face.name,
        depth=6,
        slides=True,
        back=look(cards.back, card.deck),
        comes_from=card.source,
    )
    return [*Tree(laid).without(lambda other: other.id == card.id), item]


def covers(tree: Tree, point: Point) -> bool:
    top = next(reversed(tree.values()))
    return top.layer == Layer.POPUP and top.role == "card" and top.box.collidepoint(point)
