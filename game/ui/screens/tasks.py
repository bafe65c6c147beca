"""The tasks that New game offers: the built-in ones, those in packs, and the user's own levels."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from pygame import FRect

from game.content.errors import BadFile, plain
from game.content.level import Level
from game.content.library import built_in_levels, load_level, pack_levels
from game.content.own_levels import own_levels
from game.manifest import manifests
from game.storage.records import adjusted_wins, wins
from game.ui.kit.canvas import Canvas, Look, look
from game.ui.kit.item import Item
from game.ui.kit.palette import CARD, GOLD, GREEN, INK, LINE, MUTED, RAISED, RED, Colour
from game.ui.kit.text import BOLD, SMALL

OWN, PACKS = "own", "packs"


class TaskOffer:
    """Its level is read only when it is shown, since a folder can hold any number of them."""

    def __init__(self, source: str | Path) -> None:
        self.source = source
        self.id = source if isinstance(source, str) else plain(source.name)

    @cached_property
    def level(self) -> Level | BadFile:
        try:
            return load_level(self.source)
        except BadFile as bad:
            return bad

    @cached_property
    def wins(self) -> dict[str, int]:
        return dict(wins(self.level.name)) if isinstance(self.level, Level) else {}

    @cached_property
    def record(self) -> str:
        won = times_won(sum(self.wins.values()))
        if won and isinstance(self.level, Level) and (adjusted := adjusted_wins(self.level.name)):
            return f"{won}, {adjusted} adjusted" if sum(self.wins.values()) > 1 else "Won, adjusted"
        return won

    def forget(self) -> None:
        """Makes the next use read the file again, since its author may have fixed it."""
        del self.level

    def item(self, box: FRect, chosen: bool, press: Callable[[], None]) -> Item:
        return Item(f"task:{self.id}", self._look(chosen), box, press=press)

    def _look(self, chosen: bool) -> Look:
        level = self.level
        if isinstance(level, BadFile):
            count = len(level.problems)
            return look(_paint, self.id, f"{count} problem{'s' * (count > 1)}", RED, chosen)
        won = sum(self.wins.values())
        note = "Free play" if level.is_position else self.record or "Not won yet"
        title = level.title
        if isinstance(self.source, Path):
            note = f"{level.box.planet.title} · {note} · {self.id}"
        elif level.packs:
            note = f"{level.packs[-1].title} · {note}"
        else:
            title = f"{self.source.rpartition('/')[2].upper()} · {title}"
        return look(_paint, title, note, GREEN if won else MUTED, chosen)


def times_won(count: int) -> str:
    return {0: "", 1: "Won once", 2: "Won twice"}.get(count, f"Won {count} times")


def _paint(c: Canvas, title: str, note: str, colour: Colour, chosen: bool) -> None:
    c.box(c.all, RAISED if chosen else CARD, GOLD if chosen else LINE, width=1 + chosen)
    line = FRect(8, c.h / 2 - 19, c.w - 16, 20)
    c.name(title, line, BOLD, GOLD if chosen else INK, "centre")
    c.name(note, line.move_to(y=line.bottom, h=18), SMALL, colour, "centre")


def offers(extra: Path | str | None = None) -> dict[str, list[TaskOffer]]:
    """Returns the tasks by planet, then the `PACKS`' and the user's `OWN`, with `extra`."""
    names, own = built_in_levels(), own_levels()
    found = {
        planet: [TaskOffer(name) for name in names if name.startswith(f"{planet}/")]
        for planet in manifests()
    }
    found[PACKS] = [TaskOffer(name) for name in pack_levels()]
    paths = [extra, *own] if isinstance(extra, Path) and extra not in own else own
    return {**found, OWN: [TaskOffer(path) for path in paths]}
