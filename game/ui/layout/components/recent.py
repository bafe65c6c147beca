"""The last few events, below the planet. Pointing at one lights its pieces."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from pygame import FRect

from game.controller.history import Entry
from game.framework.state import Event
from game.framework.wording import with_node_names
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.item import Item
from game.ui.kit.magnify import magnified, scaled
from game.ui.kit.palette import INK, MUTED, NIGHT
from game.ui.kit.text import SMALL, measure
from game.ui.layout.scene import Scene

_PAD, _GLOW = 8, 6
_NARROWEST = 150
_ROUTINE = ("turn", "regroup", "setup")


def _paint(c: Canvas, words: str, is_newest: bool) -> None:
    c.box(c.all, (*NIGHT, 150), radius=5)
    c.text(words, c.all.inflate(-2 * _PAD + 2, 0), SMALL, INK if is_newest else MUTED, middle=True)


def _newest_first(past: Sequence[Entry], playing: Event | None) -> Iterator[Event]:
    """Yields the events that have been shown, which leaves out any that are yet to play."""
    events = (event for entry in reversed(past) for event in reversed(entry.events))
    for event in dropwhile(lambda event: playing and event is not playing, events):
        if not event.state.turn.number:
            return
        if event.kind not in _ROUTINE and event is not playing:
            yield event


def free(row: FRect, laid: list[Item]) -> FRect:
    """Returns the part of the row that is to the left of every button and caption on it."""
    inner = row.inflate(0, -6)
    taken = [i.box.x for i in laid if i.look and not i.on_felt and i.box.colliderect(inner)]
    return row.move_to(w=min(taken, default=row.right) - row.x - 4)


def _above_strips(row: FRect, laid: list[Item]) -> FRect:
    """Returns the part of the row that is above any strip which has grown into it from below."""
    corner = FRect(row.x, row.bottom - _GLOW, _PAD, _GLOW / 2)
    tops = [i.box.y for i in laid if i.look and not i.on_felt and i.box.colliderect(corner)]
    clear = min(tops, default=row.bottom) - row.y
    return row.move_to(h=clear) if clear >= SMALL.leading else row


def items(scene: Scene, past: Sequence[Entry], laid: list[Item]) -> list[Item]:
    """Lays out the events in large text, unless the buttons leave no room for even one."""
    row, zoom = free(_above_strips(scene.regions.answers, laid), laid), scene.regions.text_zoom
    # A second row of large buttons can lie just below, with tokens that glow.
    edge = row.move(0, _GLOW)
    below = [i.box.y - _GLOW for i in laid if i.loose and not i.on_felt and i.box.colliderect(edge)]
    row.h = min([row.bottom, *below]) - row.y
    large = _stacked(scene, past, scaled(row, 1 / zoom), scene.scale * zoom) if zoom > 1 else []
    return magnified(large, zoom) or _stacked(scene, past, row, scene.scale)


def _stacked(scene: Scene, past: Sequence[Entry], row: FRect, scale: float) -> list[Item]:
    """Lays out as many events as fit whole, with the newest at the bottom."""
    found, bottom = list[Item](), row.bottom
    for event in _newest_first(past, scene.moment) if row.w >= _NARROWEST else ():
        words = with_node_names(event).text
        width = min(row.w, measure(words, SMALL, scale) + 2 * _PAD + 2)
        tall = text_height(words, width - 2 * _PAD, SMALL, scale)
        if bottom - tall < row.y:
            break
        bottom -= tall
        shown, box = look(_paint, words, not found), FRect(row.x, bottom, width, tall)
        item = Item(f"recent:{len(found)}", shown, box, radius=5)
        item.detail = Detail("", words, "What happened", rule=event.rule)
        item.concerns = (*event.pieces, event.cause)
        found.append(item)
    return found
