"""The card that is being edited, large and with all of its text. A task shows its map."""

from __future__ import annotations

from pygame import FRect

from game.content.level import Level
from game.controller.setup import NAMES
from game.editor.authoring.forms import PackForm
from game.editor.authoring.tasks import in_the_maps_way
from game.editor.authoring.values import Address
from game.editor.sources import from_level
from game.engine.templates import say
from game.framework import task
from game.framework.cards import run_on
from game.framework.picture import Picture
from game.framework.words import SCARAB
from game.ui.art import standees, whole_cards
from game.ui.art.whole_cards import WholeCard
from game.ui.kit.canvas import Canvas, Look, look
from game.ui.kit.item import Item
from game.ui.kit.magnify import magnify
from game.ui.kit.palette import LINE, NIGHT
from game.ui.kit.text import SMALL
from game.ui.layout import map_preview
from game.ui.layout.components import details
from game.ui.screens.packs.samples import Samples

_ASPECT, _SIZE, _ZOOMS = 0.72, 13, (1.45, 1.2, 1)
_OFF_THE_MAP = ("title", "story", "ending")


def _paint_felt(c: Canvas) -> None:
    c.box(c.all, NIGHT, LINE, 12)


def _paint_face(c: Canvas, picture: Picture) -> None:
    c.box(c.all, NIGHT, LINE, 12)
    c.face(picture, c.all.inflate(-12, -12), 8)


def _paint_card(c: Canvas, card: WholeCard) -> None:
    if (picture := card.about.picture) and picture.is_face:
        words = WholeCard(card.about._replace(picture=None))
        _paint_piece(c, look(_paint_face, picture), 0, words)
        return

    def fits(zoom: float) -> bool:
        return whole_cards.upright_height(card, c.w / zoom, _SIZE, c.scale * zoom) < c.h / zoom

    magnify(c, look(whole_cards.upright, card, _SIZE), next(filter(fits, _ZOOMS), 1))


def _paint_piece(c: Canvas, piece: Look, aspect: float, card: WholeCard) -> None:
    """Paints a piece as it lies on the table, over all of its text. An `aspect` of 0 is any."""
    zoom = _ZOOMS[1]
    tall = whole_cards.upright_height(card, c.w / zoom, _SIZE, c.scale * zoom) * zoom
    tall += 8 + c.height(card.about.flavour, c.w / zoom - 20, SMALL) * zoom
    tall = min(tall, c.h * 0.7)
    room = c.all.move_to(h=c.h - tall - 8)
    box = FRect(0, 0, aspect, 1).fit(room).move_to(top=0) if aspect else room
    words = FRect(0, box.bottom + 8, c.w, tall)
    c.draw(piece, box, max(1, box.w / 230))
    c.draw(look(whole_cards.upright, card, _SIZE), words, zoom)


def _objective(level: Level, index: int) -> WholeCard:
    objective = level.box.objectives[index]
    about = details.way(objective)
    setup = say("When it begins: {effects}", effects=run_on(objective.setup))
    kicker = say("{stage!c}", stage=task.stage(level.box, index))
    has_way = objective.goals or objective.times or objective.sides or objective.is_story
    rules = about.body if has_way else details.objective_rules(objective, with_actions=True)
    body = details.lines(rules, setup if objective.setup else "")
    return WholeCard(about._replace(kicker=kicker, body=body))


def _card(level: Level, place: Address) -> tuple[Look, WholeCard]:
    if not place.card:
        card = _objective(level, place.objective - 1)
        return look(_paint_card, card), card
    samples = Samples(level)
    sample, card = samples.of(place.whole.key), samples.whole(*place.card)
    if sample.aspect < 1:
        return look(_paint_card, card), card
    words = WholeCard(card.about._replace(picture=None))
    return look(_paint_piece, sample.look, sample.aspect, words), card


class CardPreview:
    """Lays out what a form is about, and keeps that until something in it changes."""

    def __init__(self) -> None:
        self._card: tuple[object, list[Item]] = (None, [])
        self._map: tuple[object, list[Item]] = (None, [])

    def items(self, form: PackForm, level: Level, area: FRect) -> list[Item]:
        """`level` is the one in which the form's card is in play."""
        if form.place.card or form.place.objective:
            if self._card[0] != (key := (form, area)):
                self._card = key, [_card_item(level, form.place, area)]
            return self._card[1]
        felt = area.move_to(h=min(area.w * 1.2, area.h))
        laid = {name: value for name, value in level.document.items() if name not in _OFF_THE_MAP}
        if self._map[0] != (laid, area):
            self._map = (laid, area), _map_items(form, felt.inflate(-16, -16))
        return [Item("felt", look(_paint_felt), felt), *self._map[1]]


def _card_item(level: Level, place: Address, area: FRect) -> Item:
    shown, card = _card(level, place)
    box = FRect(0, 0, _ASPECT, 1).fit(area).move_to(top=area.top)
    return Item("preview", shown, box, role="card", label=card.about.title, text=card.about.body)


def _map_items(form: PackForm, area: FRect) -> list[Item]:
    level = form.proof.level
    is_faulty = any(problem.key[:1] != ("cards",) for problem in in_the_maps_way(form))
    if is_faulty or not any(node.card == SCARAB for node in level.layout.nodes):
        return []
    return map_preview.items(from_level(level).state, standees.suits(NAMES, ()), area)
