"""A field of several lines, which wraps its text and grows with it."""

from __future__ import annotations

import re
from functools import lru_cache

from pygame import FRect

from game.ui.kit import keys, text
from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.fields import PAD, SELECTED, TextField
from game.ui.kit.item import Item
from game.ui.kit.palette import GOLD, INK, LINE, MUTED, NIGHT
from game.ui.kit.text import BODY, TextRun

_LEADING, _MARGIN = 19, 7
_FEWEST, _MOST = 2, 7
_Mark = tuple[int, float, float]
"""A row, and the two ends of a stretch of it."""


@lru_cache(maxsize=64)
def _breaks(paragraph: str, width: float, scale: float) -> tuple[int, ...]:
    """Returns where each line of a paragraph starts. A word wider than a line breaks anywhere."""
    starts, used = [0], 0.0
    for word in re.finditer(r"\S+\s*|\s+", paragraph):
        is_long = text.offset(word[0], len(word[0]), BODY, scale) > width
        for at, part in enumerate(word[0] if is_long else [word[0]], word.start()):
            wide = text.offset(part, len(part), BODY, scale)
            if used and used + wide > width:
                starts.append(at)
                used = 0
            used += wide
    return tuple(starts)


class TextArea(TextField):
    def __init__(self, name: str, words: str, most: int) -> None:
        super().__init__(name, words, most, replaces=False)
        self._width, self._scale, self._top = 400.0, 1.0, 0

    def select_all(self) -> None:
        """A long text is too easily lost, so only Ctrl+A selects it, and arriving does not."""

    def _cleaned(self, typed: str) -> str:
        return "\n".join(map(super()._cleaned, re.split(r"\r\n?|\n", typed)))

    def _rows(self, words: str) -> list[range]:
        """Returns the indexes of the letters on each line."""
        rows, at = [], 0
        for paragraph in words.split("\n"):
            starts = _breaks(paragraph, self._width, self._scale)
            ends = (*starts[1:], len(paragraph))
            rows += [range(at + a, at + b) for a, b in zip(starts, ends, strict=True)]
            at += len(paragraph) + 1
        return rows

    def _spot(self, words: str, rows: list[range], index: int) -> tuple[int, float]:
        row = max(n for n, each in enumerate(rows) if each.start <= index)
        line = words[rows[row].start : rows[row].stop]
        return row, text.offset(line, index - rows[row].start, BODY, self._scale)

    def _nearest(self, rows: list[range], row: int, x: float) -> int:
        runs_on = row + 1 < len(rows) and rows[row + 1].start == rows[row].stop
        stops = range(rows[row].start, rows[row].stop + (not runs_on))
        return min(stops, key=lambda n: abs(self._spot(self.words, rows, n)[1] - x))

    def key(self, name: str) -> bool:
        """Handles a key. Up from the first line, or down from the last, leaves the field."""
        (held, key), rows = keys.split(name), self._rows(self.words)
        row, x = self._spot(self.words, rows, self.caret)
        if name == "enter":
            self.type("\n")
        elif name == "ctrl+a":
            super().select_all()
        elif key in ("up", "down"):
            if not 0 <= (row := row + keys.DIRECTIONS[key][1]) < len(rows):
                return False
            self.move_to(self._nearest(rows, row, x), "shift" in held)
        elif key in ("home", "end") and "ctrl" not in held:
            self.move_to(
                self._nearest(rows, row, self._width * 2 * (key == "end")), "shift" in held
            )
        else:
            return super().key(name)
        return True

    def index_at(self, point: Point, scale: float) -> int:
        rows = self._rows(self.words)
        row = self._top + int((point[1] - _MARGIN) // _LEADING)
        return self._nearest(rows, max(0, min(row, len(rows) - 1)), point[0] - PAD)

    def height(self, width: float, scale: float) -> float:
        self._width, self._scale = width - 2 * PAD - 6, scale
        return max(_FEWEST, min(_MOST, len(self._rows(self.words)))) * _LEADING + 2 * _MARGIN

    def item(self, item_id: str, box: FRect, scale: float, editing: bool, hint: str = "") -> Item:
        self.height(box.w, scale)
        words, marked, caret = self._shown()
        rows, room = self._rows(words), round((box.h - 2 * _MARGIN) / _LEADING)
        row, x = self._spot(words, rows, caret)
        self._top = min(row, max(self._top, row - room + 1), max(0, len(rows) - room)) * editing
        seen = rows[self._top : self._top + room]
        marks = []
        for number, each in enumerate(seen if editing else ()):
            line = words[each.start : each.stop]
            ends = (max(marked.start, each.start), min(marked.stop, each.stop))
            if ends[0] < ends[1]:
                start, end = (text.offset(line, n - each.start, BODY, scale) for n in ends)
                marks.append((number, start, end))
        lines = tuple(words[each.start : each.stop] for each in seen)
        cursor = (row - self._top, x, x) if editing else None
        return self._item(item_id, look(_paint, lines, hint, tuple(marks), cursor), box, editing)


def _paint(
    c: Canvas, lines: tuple[str, ...], hint: str, marks: tuple[_Mark, ...], cursor: _Mark | None
) -> None:
    c.box(c.all, NIGHT, GOLD if cursor else LINE)
    for row, start, end in marks:
        c.fill((PAD + min(start, end), _MARGIN + row * _LEADING, abs(end - start), 18), SELECTED)
    if cursor:
        c.fill((PAD + cursor[1] - 0.75, _MARGIN + cursor[0] * _LEADING, 1.5, 18), GOLD)
    is_empty = lines == ("",)
    for row, words in enumerate([hint] if is_empty else lines):
        middle, left = (_MARGIN + (row + 0.5) * _LEADING) * c.scale, round(PAD * c.scale)
        colour = MUTED if is_empty else INK
        text.draw_line(c.surface, (TextRun("", words),), left, middle, BODY, c.scale, colour)
