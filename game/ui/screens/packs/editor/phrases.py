"""The sheet on which a few typed words find a phrase."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.grammar import MOST_LENGTH
from game.content.limits import MOST_BY_HAND
from game.content.phrase_search import NEAR, nearest, split_moment
from game.content.shapes import PhraseShape
from game.editor.authoring.forms import Field
from game.editor.authoring.typed_rules import entries_for
from game.engine.templates import join, say
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Sheet
from game.ui.kit.fields import TextField
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import GOLD, MUTED
from game.ui.kit.text import SMALL
from game.ui.kit.widgets import excerpt
from game.ui.screens.packs.editor.controls import entry
from game.ui.screens.packs.editor.newest import Newest

_WORDS, _MOST, _ROW = "words", 6, 42
_HINT = "Type what the card says, or a few of its words"
_NOTE = "Numbers and names come from your words, and so do “or”, “if”, “not” and “everyone”."
_FAR = "No phrase is near to that. Try other words."
_PARTLY = "No phrase says all of that. Pick one only if it means the same."
_WHOLE = 0.85
"""The share of the words that a phrase accounts for, if it says all that they do."""


class Suggested(NamedTuple):
    spelling: str
    text: str
    share: float


class PhraseSheet(Sheet):
    def __init__(
        self,
        app: App,
        field: Callable[[], Field],
        words: str,
        pick: Callable[[str, str], None],
        moment: Callable[[str], str],
        by_hand: Callable[[str], None] | None,
        make: Callable[[Callable[[str], None]], None],
    ) -> None:
        """`pick` takes a spelling and the typed words, and `moment` says what those set When to.

        `make` lets the player add a card for a phrase to name, and passes that name on.
        """
        super().__init__(app)
        self._moment = moment
        self._field, self._pick, self._by_hand, self._make = field, pick, by_hand, make
        most = max(MOST_LENGTH, MOST_BY_HAND)
        self.fields[_WORDS] = TextField(_HINT, words, most, replaces=False)
        self.focus = _WORDS
        self._found: list[Suggested] = []
        self._marked = 0
        """The match that Enter picks, or -1 if none is near enough to be taken for granted."""
        self._search = Newest(self._show)
        self.edited()

    def edited(self) -> None:
        field, words = self._field(), self.fields[_WORDS].words
        shape = field.entry
        assert isinstance(shape, PhraseShape)

        def said(spelling: str) -> str:
            return join(map(field.said, entries_for(field, spelling)))

        def search() -> list[Suggested]:
            matches = nearest(shape.grammar, shape.family, words, _MOST)
            shares = (match.share if words.strip() else 1 for match in matches)
            pairs = zip(matches, shares, strict=True)
            return [Suggested(match.spelling, said(match.spelling), n) for match, n in pairs]

        self._search.start(search)

    def _show(self, found: list[Suggested]) -> None:
        is_near = bool(found) and found[0].share >= NEAR
        self._found, self._marked = found, 0 if is_near else -1
        self.app.announce(join((found[0].text if is_near else "", self._caution()), " "))
        self.refresh()

    def _caution(self) -> str:
        """Says what becomes of the typed words that the first match does not account for."""
        words = self.fields[_WORDS].words
        if (share := self._found[0].share if self._found else 1) < _WHOLE:
            return _FAR if share < NEAR else _PARTLY
        if when := self._moment(words):
            return say("This also sets the moment: “{when}”.", when=when)
        left_out = split_moment(words)[0]
        return left_out and say("These leave out “{words}”.", words=left_out)

    def _picking(self, found: Suggested) -> Callable[[], None]:
        return self.then(partial(self._pick, found.spelling, self.fields[_WORDS].words))

    def tick(self, seconds: float) -> bool:
        self._search.poll()
        return self._search.is_busy

    def _made(self, name: str) -> None:
        field = self.fields[_WORDS]
        if name.casefold() not in field.words.casefold():
            field.move_to(len(field.words))
            field.type(f" {name}" if field.words.strip() else name)
        self.focus = _WORDS
        self.edited()

    def build(self) -> list[Item]:
        words = self.fields[_WORDS].words.strip()
        choices = [
            Button("Cancel", self.back),
            Button("New token, counter…", partial(self._make, self._made)),
        ]
        if self._by_hand:
            keep = self.then(partial(self._by_hand, words)) if words else None
            choices.append(Button("None fits: by hand", keep))
        items, body = self.frame(self._field().label, 760, 72 + _MOST * _ROW, choices)
        items.append(self.field(_WORDS, body.move_to(h=40), _HINT))
        note, below = self._caution(), body.move_to(y=body.y + 46, h=18)
        items.append(excerpt(note or _NOTE, below, SMALL, GOLD if note else MUTED))
        cells = grid(FRect(body.x, body.y + 70, body.w, body.h - 70), 1, _MOST, 4)
        for number, (found, cell) in enumerate(zip(self._found, cells, strict=False)):
            press = self._picking(found)
            is_marked = number == self._marked and self.focus == _WORDS
            items.append(entry(f"match:{number}", "", found.text, cell, press, is_marked))
        return items

    def tab_stops(self) -> list[Item]:
        """The arrows pick among the matches, so Tab goes on to the buttons, the last first."""
        buttons = [item for item in super().tab_stops() if item.id.startswith("choice:")]
        return [self.tree[_WORDS], *reversed(buttons)]

    def key(self, name: str) -> None:
        if self.focus != _WORDS or name not in ("up", "down", "enter"):
            super().key(name)
            return
        self._search.finish()
        if name == "enter":
            if self._found and self._marked >= 0:
                self._picking(self._found[self._marked])()
        elif self._found:
            moved = self._marked + 1 if name == "down" else max(self._marked, 0) - 1
            self._marked = moved % len(self._found)
            self.app.announce(self._found[self._marked].text)
            self.refresh()
