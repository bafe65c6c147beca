"""The tasks that can be played: the built-in ones, those in packs, and the user's own levels."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from pygame import FRect

from game.codes.origins import as_made
from game.content.errors import BadFile, plain
from game.content.level import Level
from game.content.library import built_in_levels, levels_in, load_level, pack_levels
from game.content.own_levels import own_levels
from game.content.packs import usable
from game.engine.templates import say
from game.framework.picture import Picture
from game.framework.words import SCARAB
from game.storage.records import Win, best, wins, wins_of
from game.tasks.library import recipe_of
from game.ui.art import cards
from game.ui.art.posters import PosterFace, poster
from game.ui.kit.canvas import look
from game.ui.kit.depth import raised
from game.ui.kit.item import Item

OWN, PACKS = "own", "packs"


class TaskOffer:
    """A task in a list. A folder can hold any number, so its level is read only when shown."""

    def __init__(self, source: str | Path | Level) -> None:
        self.source = source
        self.id = source if isinstance(source, str) else plain(source.name)

    @cached_property
    def level(self) -> Level | BadFile:
        if isinstance(self.source, Level):
            return self.source
        try:
            return as_made(load_level(self.source))
        except BadFile as bad:
            return bad

    @property
    def _name(self) -> str:
        if isinstance(self.source, str):
            return self.source
        return self.level.name if isinstance(self.level, Level) else ""

    @cached_property
    def wins(self) -> dict[str, int]:
        return dict(wins(self._name))

    @cached_property
    def bests(self) -> dict[str, Win]:
        """The best win of the task at each difficulty."""
        won = wins_of(self._name)
        found = {name: best(win for win in won if win.difficulty == name) for name in self.wins}
        return {name: win for name, win in found.items() if win}

    @cached_property
    def record(self) -> str:
        won = wins_of(self._name)
        helped, own = sum(win.is_marked for win in won), sum(win.has_own_dice for win in won)
        if own and not any(win.helped for win in won if not win.has_own_dice):
            return times_won(len(won)) + (f", {own} own dice" if own < len(won) else ", own dice")
        if 0 < helped < len(won):
            return f"{times_won(len(won))}, {helped} helped"
        return times_won(len(won)) + ", with help" * bool(helped)

    def forget(self) -> None:
        """Makes the next use read the file again, since its author may have fixed it."""
        for kept in ("level", "wins", "bests", "record"):
            vars(self).pop(kept, None)

    def item(self, box: FRect, chosen: bool, press: Callable[[], None]) -> Item:
        face = self._face()
        shown = look(raised, look(poster, face, chosen), 3, 0)
        return Item(f"task:{self.id}", shown, box, role="card", label=face.title, press=press)

    def _face(self) -> PosterFace:
        level = self.level
        if isinstance(level, BadFile):
            problems = say("{n:# problem|# problems}", n=len(level.problems))
            return PosterFace(cards.plain("objective"), self.id, problems, icon="warning")
        note = "Free play" if level.is_position else self.record or "Not won yet"
        if isinstance(self.source, Level) or recipe_of(level):
            tag = "Made task"
        elif isinstance(self.source, Path):
            tag = self.id
        elif level.packs:
            tag = level.packs[-1].title
        else:
            tag = f"Task {self.source.rpartition('/')[2].upper()}"
        return PosterFace(picture_of(level), level.title, note, tag, "check" if self.wins else "")


def picture_of(level: Level) -> Picture:
    """Returns a task's picture: its first objective's, since the others are secret (F20)."""
    if level.is_position:
        return level.box.nodes[SCARAB].picture.among("nodes")
    return cards.picture_of("objective", level.box.objectives[0])


def listed_as(level: Level) -> str | Path | Level:
    """Returns the name or the file by which a level is listed, or the level if it has neither."""
    source = level.source
    return source.name if source and source.pack else (source and source.path) or level


def times_won(count: int) -> str:
    return {0: "", 1: "Won once", 2: "Won twice"}.get(count, f"Won {count} times")


def offers(group: str, extra: Path | str | Level | None = None) -> list[TaskOffer]:
    """Returns the tasks of a planet, of the `PACKS`, or the user's `OWN` with `extra`.

    An `extra` level that has no file comes first among its planet's tasks.
    """
    if group == PACKS:
        return [TaskOffer(name) for name in pack_levels()]
    if group != OWN:
        made = [extra] if isinstance(extra, Level) and extra.box.planet.name == group else []
        names = [name for name in built_in_levels() if name.startswith(f"{group}/")]
        return [*map(TaskOffer, made), *map(TaskOffer, names)]
    own = own_levels()
    paths = [extra, *own] if isinstance(extra, Path) and extra not in own else own
    return [TaskOffer(path) for path in paths]


def next_task(after: str = "") -> TaskOffer | None:
    """Returns the next task that is not yet won, going round. A pack's task stays in its pack."""
    names = built_in_levels()
    if after and after not in names:
        names = levels_in(usable([after.partition("/")[0]]))
        if after not in names:
            return None
    place = names.index(after) if after else -1
    later, earlier = names[place + 1 :], names[: max(0, place)]
    # Once all are won they simply come in order.
    tried = [*(name for name in later + earlier if not wins(name)), *later, *earlier]
    found = (offer for offer in map(TaskOffer, tried) if isinstance(offer.level, Level))
    return next(found, None)
