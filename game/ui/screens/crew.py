"""The whole crew side by side, with all of everyone's cards. The table under it stays as it is."""

from __future__ import annotations

from collections import Counter

from pygame import FRect

from game.controller.controller import Controller
from game.engine.templates import say
from game.framework import pieces
from game.framework.state import Explorer, State
from game.framework.words import CUBES, listing
from game.ui.art import boards, standees, whole_cards
from game.ui.art import pieces as figures
from game.ui.art.colours import CARDBOARD
from game.ui.art.standees import Suit
from game.ui.art.whole_cards import WholeCard
from game.ui.kit import commands, pages
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.dialog import Button, Sheet
from game.ui.kit.item import Item, Layer, grid
from game.ui.kit.magnify import body_zoom, enlarged
from game.ui.kit.palette import PRINT, PURPLE
from game.ui.kit.text import CARD_TEXT, SMALL, Style, display
from game.ui.kit.widgets import do_nothing, heading, sheet
from game.ui.layout.components import cargo, details
from game.ui.layout.regions import Regions
from game.ui.layout.still import still_scene

_WIDEST, _STANDING, _GAP = 400, 85, 5
_LEAST_HEIGHT = 260
_SIZES = (14, 13, 12)


def held_cards(state: State, who: Explorer) -> list[WholeCard]:
    """Returns all of an explorer's cards, with what they suffer from first."""
    box, found = state.box, []
    spaces = {space.id: space.name for space in box.dashboard}
    for held in who.distress:
        kicker = f"Distress · covers {spaces[held.covers]}" if held.covers in spaces else "Distress"
        about = details.distress(state, held.card)
        found.append(about._replace(kicker=kicker, body=box.distress[held.card].text()))
    for name in who.breakthroughs:
        is_used = pieces.card(name) in state.turn.done
        kicker = "Breakthrough · used this turn" if is_used else "Breakthrough · once a turn"
        found.append(details.breakthrough(box.breakthroughs[name])._replace(kicker=kicker))
    found += [details.discovery(state, each) for each in who.discoveries]
    cards = list(map(WholeCard, found))
    for token in (token for token in state.tokens if token.holder == who.seat):
        about = details.token(state, token.name)._replace(kicker="Carried")
        cards.append(WholeCard(about, cargo.token_look(state, token.name)))
    if trait := box.traits.get(who.trait):
        cards.append(WholeCard(details.card(trait, "Trait", trait.text(), PURPLE)))
    return cards


def _standing(state: State, who: Explorer) -> str:
    template = "{who.endurance} [endurance] · {who.insight} of {most} [insight] in {who.pursuit}"
    held = [f"{count} {name}" for name, count in Counter(who.comprehension).items()]
    comprehends = f"Comprehension: {listing(held)}" if held else ""
    return details.lines(say(template, who=who, most=state.box.numbers.insight), comprehends)


def _paint_board(
    c: Canvas, suit: Suit, who: Explorer, where: str, standing: str, style: Style
) -> None:
    boards.board(c, CARDBOARD)
    c.box((0, 0, c.w, 48), suit.colour, radius=boards.RADIUS)
    c.draw(look(standees.portrait, suit, who.conscious), (5, 4, 40, 40))
    if where:
        c.name(who.name, (52, 3, c.w - 58, 24), display(18), PRINT)
        c.name(where, (52, 27, c.w - 58, 17), SMALL, PRINT)
    else:
        c.name(who.name, (52, 3, c.w - 58, 42), display(style.size + 8), PRINT)
    for index, pips in enumerate(who.focus):
        c.draw(look(figures.cube, CUBES[index], pips), (8 + 32 * index, 53, 28, 28))
    c.text(standing, (8, _STANDING, c.w - 16, c.h - _STANDING), style, PRINT)


class CrewScreen(pages.PagedScreen, Sheet):
    def __init__(self, app: App, controller: Controller) -> None:
        super().__init__(app)
        suits = standees.suits(controller.setup.names, app.settings.suits)
        self._scene = still_scene(controller.state, Regions.of(app.view.area), suits)
        self._pages = pages.Pages("crew", 1)

    def key(self, name: str) -> None:
        if name == commands.CREW.key:
            self.back()
        else:
            super().key(name)

    def build(self) -> list[Item]:
        crew, area = self._scene.state.explorers, self.app.view.area
        zoom = self.app.view.text_zoom
        box = area.inflate(-24, -24)
        box = box.inflate(min(0, len(crew) * _WIDEST * zoom - box.w), 0)
        for size in (round(size * zoom) for size in _SIZES):
            paged = self._paged(box, size)
            if (count := max(map(len, paged))) == 1:
                lowest = max((i.box.bottom for own in paged for i in own[0]), default=0)
                box = box.inflate(0, max(lowest + 18 - box.bottom, _LEAST_HEIGHT - box.h))
                paged = self._paged(box, size)
                break
        top, close = (
            box.inflate(-24, -20).move_to(h=34),
            Button("Back to the table", self.back, True),
        )
        (page,) = self._pages.of(range(count))
        items = [
            sheet(box, self.accent),
            heading("The whole crew", top.move_to(w=300), self.accent),
            enlarged(
                close.item(top.move_to(w=180).move_to(right=top.right), "close"), body_zoom(zoom)
            ),
            *self._pages.items(top.move_to(x=top.right - 194 - pages.WIDTH, w=pages.WIDTH)),
        ]
        self.focus = self.focus or "close"
        for who, column, own in zip(crew, self._columns(box), paged, strict=True):
            items += self._board(who, column) + own[min(page, len(own) - 1)]
        return items

    def _columns(self, box: FRect) -> list[FRect]:
        area = FRect(box.x + 12, box.y + 52, box.w - 24, box.h - 62)
        return grid(area, len(self._scene.state.explorers), gap=8)

    def _paged(self, box: FRect, size: int) -> list[list[list[Item]]]:
        crew = zip(self._scene.state.explorers, self._columns(box), strict=True)
        return [self._cards(who, column, size) for who, column in crew]

    @property
    def _style(self) -> Style:
        return CARD_TEXT._replace(size=round(CARD_TEXT.size * self.app.view.text_zoom))

    def _words(self, who: Explorer) -> tuple[str, str]:
        """Returns the words under an explorer's name and under their cubes."""
        state = self._scene.state
        template = "{awake:Unconscious on|On} {node.plain_name}{active:| · their turn}"
        is_active = bool(state.turn.number) and who.seat == state.turn.seat
        where = say(template, awake=who.conscious, node=state.nodes[who.node], active=is_active)
        standing = _standing(state, who)
        # Large text has no room beside the portrait.
        return (
            (where, standing) if self._style == CARD_TEXT else ("", details.lines(where, standing))
        )

    def _head(self, width: float) -> float:
        """Returns the height above the cards, which is the same for the whole crew."""
        said = (self._words(who)[1] for who in self._scene.state.explorers)
        scale = self.app.view.scale
        return _STANDING + 6 + max(text_height(s, width - 18, self._style, scale) for s in said)

    def _board(self, who: Explorer, column: FRect) -> list[Item]:
        scene, (where, standing) = self._scene, self._words(who)
        shown = look(_paint_board, scene.suits[who.seat], who, where, standing, self._style)
        board = Item(f"crew:{who.seat}", shown, column, Layer.PANEL, "board", who.name)
        board.text = details.lines(where, standing)
        status = FRect(column.x + 112, column.y + 54, column.w - 120, 26)
        return [board, *scene.planet.status(scene, who, status)]

    def _cards(self, who: Explorer, column: FRect, size: int) -> list[list[Item]]:
        """Returns an explorer's cards, in as many pages as they need."""
        head = self._head(column.w)
        area = FRect(column.x + 6, column.y + head, column.w - 12, column.h - head - 6)
        paged: list[list[Item]] = [[]]
        y = area.y
        for index, card in enumerate(held_cards(self._scene.state, who)):
            height = whole_cards.sideways_height(card, area.w, size, self.app.view.scale)
            if y + height > area.bottom and paged[-1]:
                paged.append([])
                y = area.y
            box = FRect(area.x, y, area.w, min(height, area.h))
            item = Item(f"held:{who.seat}:{index}", look(whole_cards.sideways, card, size), box)
            item.role, item.label, item.text = "card", card.about.title, card.about.body
            item.press, item.detail = do_nothing, card.about if height > area.h else None
            paged[-1].append(item)
            y += height + _GAP
        return paged
