"""The challenges as whole cards: to pick from before a game, or to read during one."""

from __future__ import annotations

import math
from functools import partial

from pygame import FRect

from game.controller.score import bonus_for
from game.engine.templates import say
from game.framework.box import Box
from game.framework.cards import ChallengeCard
from game.ui.art import cards, whole_cards
from game.ui.art.whole_cards import WholeCard
from game.ui.kit import pages
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.dialog import PAD, Button, Sheet
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import GOLD, INK, MUTED, NIGHT, PAPER, mix
from game.ui.kit.text import BODY, BOLD
from game.ui.kit.widgets import label
from game.ui.layout.components import details

_MANY, _FEW = (4, 2), (2, 1)
"""The columns and rows of a page."""
_CARD_WIDTH, _CARD_HEIGHT, _GAP = 276, 246, 10
_HEAD, _TITLE = 32, 170
_RIM, _TYPE = 4, 14
_LEAST_WIDTH = 700
_UNPICKED = "They stack, and each raises the score."
_PICKED = "{n:# challenge|# challenges}: a win scores {bonus}% more."


def _paint(c: Canvas, card: WholeCard, score: int, is_chosen: bool | None) -> None:
    c.box(c.all, GOLD if is_chosen else None, radius=cards.RADIUS + _RIM)
    c.draw(look(whole_cards.upright, card, _TYPE), c.all.inflate(-2 * _RIM, -2 * _RIM))
    tag = FRect(c.w - 66, 36, 52, 22)
    c.box(tag, (*NIGHT, 220), radius=tag.h / 2)
    c.name(f"+{score}%", tag, BOLD, GOLD, "centre")
    if is_chosen is not None:
        tick = (c.w - 20, 18)
        c.disc(tick, 10, NIGHT if is_chosen else mix(PAPER, NIGHT, 0.55), 0 if is_chosen else 2)
        if is_chosen:
            c.icon("check", tick, 14)


class ChallengeSheet(Sheet, pages.PagedScreen):
    def __init__(self, app: App, box: Box, chosen: set[str] | None = None) -> None:
        """A click adds a name to `chosen`, or takes it out. With None, it shows those in force."""
        super().__init__(app)
        self._box, self._chosen = box, chosen
        self._offered = box.in_force if chosen is None else (*box.challenges.values(),)
        # Large text shows few cards at a time, so that the sheet has room to be magnified.
        self._most = _FEW if app.view.text_zoom > 1 else _MANY
        self._pages = pages.Pages("challenges", math.prod(self._most))

    def build(self) -> list[Item]:
        count, (across, down) = len(self._offered), self._most
        columns, rows = min(count, across), min(-(-count // across), down)
        size = columns * (_CARD_WIDTH + _GAP) - _GAP, rows * (_CARD_HEIGHT + _GAP) - _GAP
        width = max(_LEAST_WIDTH, size[0] + 2 * PAD)
        items, body = self.frame("Challenges", width, size[1], self._buttons())
        head = FRect(body.x + _TITLE, body.y - 44, body.w - _TITLE, _HEAD)
        area = body.move_to(w=size[0]).move_to(centerx=body.centerx)
        cells = zip(self._pages.of(self._offered), grid(area, columns, rows, _GAP), strict=False)
        return [
            *items,
            self._summary(head.move_to(w=head.w - pages.WIDTH * (count > columns * rows))),
            *(self._card(card, cell) for card, cell in cells),
            *self._pages.items(head.move_to(x=head.right - pages.WIDTH, w=pages.WIDTH)),
        ]

    def _buttons(self) -> list[Button]:
        if (chosen := self._chosen) is None:
            return [Button("Close", self.back, main=True)]
        names = [card.name for card in self._offered]
        return [
            Button("None", partial(chosen.difference_update, names)),
            Button("All", partial(chosen.update, names)),
            Button("Done", self.back, main=True),
        ]

    def _summary(self, row: FRect) -> Item:
        taken = [c for c in self._offered if self._chosen is None or c.name in self._chosen]
        words = say(_PICKED, n=len(taken), bonus=bonus_for(taken)) if taken else _UNPICKED
        return label(words, row, BODY, INK if taken else MUTED, middle=True)

    def _card(self, card: ChallengeCard, box: FRect) -> Item:
        about, chosen = details.challenge(self._box, card), self._chosen
        is_chosen = None if chosen is None else card.name in chosen
        whole, inside = WholeCard(about._replace(kicker="")), box.inflate(-2 * _RIM, -2 * _RIM)
        is_whole = (
            whole_cards.upright_height(whole, inside.w, _TYPE, self.app.view.scale) <= inside.h
        )
        return Item(
            f"challenge:{card.name}",
            look(_paint, whole, card.score, is_chosen),
            box,
            role="card",
            label=card.name,
            text=f"{about.kicker}. {about.body}",
            press=partial(self._toggle, card.name),
            # A pack's rules can outgrow the card, and are then read by pointing at it.
            detail=None if is_whole else about._replace(rule=""),
            radius=cards.RADIUS + _RIM,
            is_chosen=is_chosen,
        )

    def _toggle(self, name: str) -> None:
        if self._chosen is not None:
            self._chosen ^= {name}
