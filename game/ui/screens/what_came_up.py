"""The cards that a draw or a reveal can be, laid out beside the planet for the players to pick."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.errors import fold
from game.controller.controller import Controller
from game.engine import Option
from game.framework import own_dice, verbs
from game.framework.own_dice import WhatCameUp
from game.framework.setup import TRAITS
from game.ui.art import cards
from game.ui.art.cards import CardFace
from game.ui.kit import commands, keys, marks
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Look, Point, look
from game.ui.kit.commands import Handlers
from game.ui.kit.compositor import Sprite
from game.ui.kit.dialog import Button
from game.ui.kit.fields import TextField
from game.ui.kit.item import Item, centred, grid
from game.ui.kit.magnify import scaled
from game.ui.kit.pages import WIDTH, PagedScreen, Pages
from game.ui.kit.palette import GOLD, MUTED, NIGHT, PAPER
from game.ui.kit.text import BODY, BOLD
from game.ui.kit.widgets import button, button_cells, excerpt, label, sheet
from game.ui.layout.base_game_view import view_for
from game.ui.layout.regions import Regions
from game.ui.screens.packs.samples import Samples

FILTER = "field:card"
_ROW, _GAP, _PAD = 32, 6, 10
_SMALLEST, _WIDEST = (84, 80), 170
"""The least size of a card that can still be recognised, and the most width of any."""
_FLATTEST, _TALLEST = 0.8, 1.3
"""The limits of a card's height, as a multiple of its width."""
_NAME = 33
_PASSED_ON = (commands.UNDO, commands.REDO, commands.SAVE)


class _Answer(NamedTuple):
    option: Option
    look: Look
    detail: Detail


def _paint_named(c: Canvas, name: str, shown: Look, aspect: float) -> None:
    """Paints a piece that has no picture, under its name."""
    cards.blank(c, PAPER)
    head = c.all.inflate(-6, 0).move_to(y=2, h=_NAME - 2 if " " in name else 20)
    cards.title(c, name, head, 14)
    room = FRect(5, head.bottom + 1, c.w - 10, c.h - head.bottom - 6)
    width = min(room.w, room.h * aspect)
    c.draw(shown, centred(*room.center, width, width / aspect))


def _paint_emblem(c: Canvas, icon: str) -> None:
    c.disc(c.all.center, c.w * 0.42, NIGHT)
    c.icon(icon, c.all.center, c.w * 0.56)


def _sampled(samples: Samples, kind: str, option: Option) -> _Answer:
    name, about = option.label, samples.whole(kind, option.label).about._replace(rule="")
    if about.picture:
        return _Answer(option, look(cards.upright, CardFace(about.picture, name), 0), about)
    if kind == TRAITS:
        # A trait is all words, which are too small to read here.
        return _Answer(option, look(_paint_named, name, look(_paint_emblem, "trait"), 1), about)
    sample = samples.of(("cards", kind, name))
    if picture := sample.detail.picture:
        return _Answer(option, look(cards.upright, CardFace(picture, name), 0), about)
    return _Answer(option, look(_paint_named, name, sample.look, sample.aspect), about)


def _answers(game: Controller, question: WhatCameUp, numbered: str) -> list[_Answer]:
    """Returns the cards by name or, once one is named, the ways that it can lie by number."""
    state, samples, found, seen = game.state, Samples(game.level), list[_Answer](), set[Look]()
    planet, kind = view_for(state), question.asking(state).kind
    assert game.prompt is not None
    for option in (each for each in game.prompt.options if each.action.verb is verbs.GOT):
        if (own := planet.came_up(state, question, option.value)) is None:
            found.append(_sampled(samples, kind, option))
            continue
        shown, about, aspect = own
        # Ways that look alike are shown once.
        if not (question.said and shown in seen):
            name = numbered.format(len(found) + 1) if question.said else option.label
            found.append(_Answer(option, look(_paint_named, name, shown, aspect), about))
        seen.add(shown)
    return found


def _places(area: FRect, count: int) -> list[FRect]:
    """Returns a place for each of so many cards, with as many columns as makes them largest."""

    def size(columns: int) -> tuple[float, float]:
        cell = grid(area, columns, -(-count // columns), _GAP)[0]
        width = min(cell.w, cell.h / _FLATTEST, _WIDEST)
        return width, min(cell.h, width * _TALLEST)

    columns = max(range(1, count + 1), key=lambda n: size(n)[0] * size(n)[1])
    (w, h), rows = size(columns), -(-count // columns)
    used = area.move_to(size=(columns * (w + _GAP) - _GAP, rows * (h + _GAP) - _GAP))
    return grid(used.move_to(centerx=area.centerx), columns, rows, _GAP)


class WhatCameUpScreen(PagedScreen):
    dialog = fits_large_text = True

    def __init__(
        self,
        app: App,
        game: Controller,
        say: Callable[[Option], None],
        choices: Sequence[Button],
        table_commands: Handlers,
    ) -> None:
        super().__init__(app)
        state, question = game.state, own_dice.waiting(game.state)
        assert question is not None
        self._say, self._choices, self._commands = say, choices, table_commands
        self._asked = f"{state.explorers[question.decider(state)].name}: {question.question(state)}"
        self._pages, self._panel = Pages("cards", 1), FRect()
        self._answers = _answers(game, question, "Way {}" if app.by_pad else "Key {}")
        if not question.said:
            self.fields[FILTER] = TextField("The card's name", replaces=False)
        self.focus = FILTER if self.fields and not app.by_pad else _id(self._answers[0])
        app.announce(self._asked)

    @property
    def _typed(self) -> str:
        return self.fields[FILTER].words.strip() if self.fields else ""

    def _matching(self, typed: str) -> list[_Answer]:
        """Returns the cards that have a word for each typed one. Any that start so come first."""

        def matches(name: str) -> bool:
            words = name.replace("-", " ").split()
            parts = fold(typed).replace("-", " ").split()
            return all(any(word.startswith(part) for word in words) for part in parts)

        found = [each for each in self._answers if matches(fold(each.option.label))]
        return sorted(found, key=lambda each: not fold(each.option.label).startswith(fold(typed)))

    # Layout

    def build(self) -> list[Item]:
        view, zoom = self.app.view, self.zoom
        regions = Regions.of(scaled(view.area, zoom), zoom)
        self._panel = (regions.folded() if zoom > 1 else regions).right.union(regions.tools)
        panel = scaled(self._panel, 1 / zoom)
        inside = panel.inflate(-2 * _PAD, -2 * _PAD)
        head, foot = inside.move_to(h=_ROW + 8), inside.move_to(y=inside.bottom - _ROW, h=_ROW)
        body = FRect(head.x, head.bottom + _GAP, head.w, foot.y - head.bottom - 2 * _GAP)
        cells = button_cells([choice.words for choice in self._choices], foot, view.scale)
        choices = [
            choice._replace(press=partial(self._then, choice.press)).item(cell)
            for choice, cell in zip(self._choices, cells, strict=True)
        ]
        return [sheet(panel, GOLD), *self._body(body), *choices, *self._head(head)]

    def _head(self, row: FRect) -> list[Item]:
        away = row.move_to(x=row.right - _ROW, w=_ROW, h=_ROW)
        back, undo = away.move(-_ROW - 4, 0), self._commands.get(commands.UNDO)
        undoing = Detail("Undo", key=commands.UNDO.key)
        looking = Detail("Look at the table", "Puts these cards away until you want them.")
        return [
            excerpt(self._asked, row.move_to(w=back.x - row.x - _GAP), BOLD, GOLD),
            button("undo", "", back, undo and partial(self._then, undo), icon="undo", tip=undoing),
            button("away", "", away, self.back, icon="close", tip=looking),
        ]

    def _body(self, area: FRect) -> list[Item]:
        row = area.move_to(h=_ROW)
        if self.fields:
            area = area.move_to(y=row.bottom + _GAP, h=area.h - _ROW - _GAP)
        across, down = ((area.size[n] + _GAP) // (_SMALLEST[n] + _GAP) for n in (0, 1))
        count = max(1, min(len(self._answers), int(across * down)))
        self._pages.resize(count)
        shown = self._pages.of(self._matching(self._typed))
        found = [self._card(*each) for each in zip(shown, _places(area, count), strict=False)]
        if not shown:
            words = "None of the cards that it can be has that name."
            found.append(label(words, area.move_to(h=60), BODY, MUTED, "centre", middle=True))
        if not self.fields:
            return found
        paging = self._pages.items(row.move_to(x=row.right - WIDTH, w=WIDTH))
        row.w -= (WIDTH + _GAP) * bool(paging)
        return [self.field(FILTER, row, "Type its name"), *found, *paging]

    def _card(self, answer: _Answer, box: FRect) -> Item:
        press = partial(self._then, partial(self._say, answer.option))
        name = answer.option.label
        return Item(_id(answer), answer.look, box, role="card", label=name, press=press)

    def _answer_at(self, item: Item | None) -> _Answer | None:
        return next((each for each in self._answers if item and _id(each) == item.id), None)

    # Input

    def _then(self, action: Callable[[], None] | None) -> None:
        if action:
            self.app.close(self)
            action()

    def pointer_down(self, point: Point) -> None:
        if self._panel.collidepoint(point):
            super().pointer_down(point)
        else:
            self.back()

    def typing_at(self) -> FRect | None:
        """Typing narrows the cards down, wherever the focus is."""
        field = self.item(FILTER)
        return field.box if field else None

    def typed(self, words: str) -> None:
        if not (self.fields and (self._typed or words.strip())):
            return
        # A letter that starts no card's name can still undo.
        usual = keys.usual_key(words.lower(), self.app.settings.keys)
        if self._typed or self._matching(words) or not self._pass_on(usual):
            self.focus = FILTER
            super().typed(words)

    def edited(self) -> None:
        self._pages.show(0)

    def _pass_on(self, key: str) -> bool:
        """Runs the table's command for a key, and returns whether there is one to run."""
        command = next((each for each in _PASSED_ON if key in (each.key, *each.also)), None)
        self._then(self._commands.get(command) if command else None)
        return command is not None

    def key(self, name: str) -> None:
        is_typing = bool(self.fields) and not self.app.by_pad
        if not (is_typing and len(name) == 1) and self._pass_on(name):
            return
        numbered = {} if self.fields else {str(n): a for n, a in enumerate(self._answers, 1)}
        if name == "backspace" and is_typing:
            self.focus = FILTER
        if answer := numbered.get(name) or (name == "enter" and self._first_match()):
            self._then(partial(self._say, answer.option))
        elif not (name == "space" and is_typing and self._typed):
            super().key(name)

    def _first_match(self) -> _Answer | None:
        """Returns the card that Enter takes, while a name is being typed."""
        is_typing = self.focus == FILTER and self._typed
        return next(iter(self._matching(self._typed)), None) if is_typing else None

    # Drawing

    def about(self, item: Item) -> Detail | None:
        return super().about(item) if item.detail else None

    def spoken(self, item: Item) -> tuple[str, str]:
        answer = self._answer_at(item)
        return (item.title, answer.detail.body) if answer else super().spoken(item)

    def sprites(self) -> list[Sprite]:
        """Leaves the table undimmed, and shows a card whole beside the rest, so it hides none."""
        app, (_, *sprites) = self.app, super().sprites()
        if (first := self._first_match()) and (item := self.item(_id(first))):
            sprites.append(marks.ring(app.view, item.box, item.radius, marks.FOCUS))
        pointed = self.item(self.focus if app.by_keys else self.hover)
        if pointed and app.top is self and (answer := self._answer_at(pointed)):
            beside = pointed.box.move_to(x=self._panel.x, w=self._panel.w)
            sprites += [marks.bubble(app.view, answer.detail, beside)] * bool(self.fields)
        return sprites


def _id(answer: _Answer) -> str:
    return f"say:{answer.option.action.spelling}"
