"""A line of text to type in, with a caret, a selection and the clipboard."""

from __future__ import annotations

import re
import sys
import unicodedata

from pygame import FRect

from game.ui.kit import clipboard, keys, text
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Look, Point, look
from game.ui.kit.item import Item
from game.ui.kit.palette import GOLD, INK, LINE, MUTED, NIGHT
from game.ui.kit.text import BODY, TextRun
from game.ui.kit.widgets import do_nothing

PAD = 9
SELECTED = (52, 84, 150)
_WORD_START = re.compile(r"\b\w")
_WAYS = {"backspace": "left", "delete": "right"}
_COMMAND_WAYS = {"left": "home", "right": "end"}
"""On macOS, Command goes to an end of the line, and Option goes by words."""


class TextField:
    def __init__(self, name: str, words: str = "", most: int = 40, replaces: bool = True) -> None:
        """With `replaces`, the text is selected on arrival, so that typing replaces it."""
        self.name = name
        """The field's name for a screen reader."""
        self.words, self._most, self.replaces = words, most, replaces
        self.caret = len(words)
        self._anchor = 0 if replaces else self.caret
        """The end of the selection that the caret is not at."""
        self.composing = ""
        """What an input method has yet to commit."""
        self._scroll = 0.0
        self._problem = ""
        """Why the last key did nothing. It shows in the field's bubble."""

    @property
    def _selection(self) -> slice:
        return slice(*sorted((self._anchor, self.caret)))

    def select_all(self) -> None:
        self._anchor, self.caret = 0, len(self.words)

    def move_to(self, index: int, extend: bool = False) -> None:
        self.caret, self._anchor = index, self._anchor if extend else index
        self._problem = ""

    def type(self, typed: str) -> None:
        """Replaces the selection with typed or pasted text."""
        before, after = self.words[: self._selection.start], self.words[self._selection.stop :]
        room = max(0, self._most - len(before + after))
        before += self._cleaned(typed)[:room]
        self.words, self.composing = before + after, ""
        self.move_to(len(before))

    def _cleaned(self, typed: str) -> str:
        """Returns what can be kept of typed text. Line ends and tabs become spaces."""
        spaced = re.sub(r"\s", " ", typed.strip("\r\n").replace("\r\n", " "))
        return "".join(filter(str.isprintable, spaced))

    def key(self, name: str) -> bool:
        """Handles a key, and returns whether it is one that a field uses."""
        held, key = keys.split(name)
        selected, way = self.words[self._selection], _WAYS.get(key, key)
        by_word = ("alt" if sys.platform == "darwin" else "ctrl") in held
        if sys.platform == "darwin" and "ctrl" in held:
            way = _COMMAND_WAYS.get(way, way)
        if key in ("left", "right", "home", "end"):
            ends = {"left": self._selection.start, "right": self._selection.stop}
            collapses = selected and not held and key in ends
            self.move_to(ends[key] if collapses else self._next_stop(way, by_word), "shift" in held)
        elif key in ("backspace", "delete"):
            if not selected:
                self.caret = self._next_stop(way, by_word)
            self.type("")
        elif name == "ctrl+a":
            self.select_all()
        elif name == "ctrl+v" or (name in ("ctrl+c", "ctrl+x") and selected):
            self._use_clipboard(key, selected)
        else:
            return name == "space"
        return True

    def _use_clipboard(self, key: str, selected: str) -> None:
        """Copies, cuts or pastes. If that fails, the text stays as it is."""
        self._problem = ""
        try:
            if key != "v":
                clipboard.copy(selected)
                if key == "x":
                    self.type("")
            elif pasted := clipboard.paste():
                self.type(pasted)
        except clipboard.ClipboardError as error:
            self._problem = str(error)

    def _stops(self) -> list[int]:
        """Returns the places where the caret can stop, which is never before an accent."""
        starts = [n for n, each in enumerate(self.words) if unicodedata.category(each)[0] != "M"]
        return [*starts, len(self.words)]

    def _next_stop(self, way: str, by_word: bool) -> int:
        starts = [word.start() for word in _WORD_START.finditer(self.words)]
        stops = [] if way in ("home", "end") else starts if by_word else self._stops()
        if way in ("left", "home"):
            return max((n for n in stops if n < self.caret), default=0)
        return min((n for n in stops if n > self.caret), default=len(self.words))

    def index_at(self, point: Point, scale: float) -> int:
        """Returns the caret's place nearest to a point, measured from the box's top left."""
        along = point[0] - PAD + self._scroll
        return min(
            self._stops(), key=lambda n: abs(text.offset(self.words, n, BODY, scale) - along)
        )

    def _shown(self) -> tuple[str, slice, int]:
        """Returns the words with whatever is being composed, the part to mark, and the caret."""
        words, marked = self.words, self._selection
        if self.composing:
            words = words[: marked.start] + self.composing + words[marked.stop :]
            marked = slice(marked.start, marked.start + len(self.composing))
        return words, marked, marked.stop if self.composing else self.caret

    def item(self, item_id: str, box: FRect, scale: float, editing: bool, hint: str = "") -> Item:
        words, marked, at = self._shown()
        places = (marked.start, marked.stop, at)
        start, end, caret = (text.offset(words, n, BODY, scale) for n in places)
        room = box.w - 2 * PAD
        spill = max(0, text.offset(words, len(words), BODY, scale) - room)
        self._scroll = min(spill, caret, max(self._scroll, caret - room)) if editing else 0
        cursor = (start, end, caret, bool(self.composing)) if editing else None
        return self._item(item_id, look(_paint, words, hint, self._scroll, cursor), box, editing)

    def _item(self, item_id: str, shown: Look, box: FRect, editing: bool) -> Item:
        detail = Detail("", self._problem) if self._problem and editing else None
        return Item(
            item_id, shown, box, role="field", label=self.name, press=do_nothing, detail=detail
        )


def _paint(
    c: Canvas, words: str, hint: str, scroll: float, cursor: tuple[float, float, float, bool] | None
) -> None:
    c.box(c.all, NIGHT, GOLD if cursor else LINE)
    c.surface.set_clip(c.px(c.all.inflate(-PAD, -4)))
    left, top = PAD - scroll, c.h / 2 - 9
    if cursor:
        start, end, caret, is_composing = cursor
        if start != end:
            band = FRect(left + min(start, end), top, abs(end - start), 18)
            underline = band.move_to(y=band.bottom, h=1.5)
            c.fill(underline if is_composing else band, GOLD if is_composing else SELECTED)
        c.fill((left + caret - 0.75, top, 1.5, 18), GOLD)
    line, colour = (TextRun("", words or hint),), INK if words else MUTED
    text.draw_line(c.surface, line, round(left * c.scale), c.h / 2 * c.scale, BODY, c.scale, colour)
    c.surface.set_clip(None)
