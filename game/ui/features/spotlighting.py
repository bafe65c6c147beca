"""Which boards a stretch of play is about, so that an audience is shown only those."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.controller.history import Entry
from game.engine import Action, Refusal
from game.framework import pieces
from game.framework.state import Event
from game.ui.layout import spotlight
from game.ui.layout.components import crew, setup
from game.ui.layout.regions import Column
from game.ui.layout.scene import Scene
from game.ui.layout.table import Shown, boards_by_piece
from game.ui.table.api import Table, dashboard_for

_TITLED = ("slot", "card", "tile")
"""The kinds of piece that a caption can call by name."""
_EVERYDAY = ("card", "slot", "crew", "turn", "run", "say", "focus", "cube", pieces.TIME)
"""The kinds of piece whose names are too common to mean that a caption speaks of one."""
Moment = tuple[Scene, set[str]]


class Passage(NamedTuple):
    """A stretch of play, with what is said of it."""

    entries: Sequence[Entry]
    """The table as it begins, and after each action."""
    mistake: tuple[Action, Refusal] | None = None
    """An action that is refused at its end."""
    words: str = ""
    ringed: Sequence[str] = ()
    hidden: tuple[str, ...] = ()
    """The beginnings of the ids of things that are left off the table."""


def columns_of(table: Table, passages: Iterable[Passage], room: float) -> list[Column] | None:
    """Returns the boards of these passages in columns, or None if they need too much height."""
    scenes, boards = dict[int, Scene](), set[str]()
    for passage in passages:
        moments = list(_moments(table, passage))
        scenes |= {id(scene): scene for scene, _ in moments}
        boards |= _boards(passage, moments)
    return spotlight.columns_for(list(scenes.values()), boards, room)


def _moments(table: Table, passage: Passage) -> Iterator[Moment]:
    """Yields each table that a passage goes through, with what is handled or changed there."""
    entries, scene_of = passage.entries, table.scene_of
    scene, arrived = scene_of(entries[0].state), set[str]()
    for before, entry in pairwise(entries):
        yield from _taking(scene, entry.action if not entry.joined else None)
        # Until the turn passes, the boards on show are those of the explorer who acted.
        turn, viewed = before.state.turn.number, scene.viewed.seat
        yield scene, {*arrived, *_named(e for e in entry.events if e.state.turn.number == turn)}
        scene = scene_of(entry.state)
        changed = {*_named(entry.events), *crew.changed_crew(before.state, entry.state)}
        yield replace(scene, viewed=entry.state.explorers[viewed]), changed
        arrived = _named(e for e in entry.events if e.state.turn.number != turn)
    action, refusal = passage.mistake or (None, None)
    yield from _taking(scene, action)
    blamed = set(refusal.pieces if refusal else ())
    # A cause that shows on the planet needs no board beside it.
    is_on_boards = blamed and blamed <= boards_by_piece(scene).keys()
    yield scene, arrived | blamed if is_on_boards else arrived


def _taking(scene: Scene, action: Action | None) -> Iterator[Moment]:
    """Yields what a hand must reach to take an action, which can be on another's dashboard."""
    if action is None or scene.intents is None:
        return
    yield scene, {f"say:{action.spelling}"}
    for intent in scene.intents.where(lambda each: each.actions[:1] == (action,)):
        seat, handled = dashboard_for(scene.state, intent), {intent.piece, intent.onto}
        if seat is None or seat == scene.viewed.seat:
            yield scene, handled
        else:
            yield scene, {f"crew:{seat}"}
            yield replace(scene, viewed=scene.state.explorers[seat]), handled


def _named(events: Iterable[Event]) -> set[str]:
    return {piece for event in events for piece in (event.cause, *event.pieces)}


def _boards(passage: Passage, moments: list[Moment]) -> set[str]:
    """Returns the boards with whatever a passage rings, speaks of, handles or changes."""
    found, tables = set(), dict[tuple[int, int], dict[str, Shown]]()
    for scene, named in moments:
        if (key := (id(scene.state), scene.viewed.seat)) not in tables:
            tables[key] = boards_by_piece(scene)
        shown = tables[key]
        wanted = shown.keys() & {
            *named,
            *passage.ringed,
            *_spoken_of(passage.words, shown, scene.planet.board_noun),
        }
        found |= {shown[piece].board for piece in wanted if not piece.startswith(passage.hidden)}
        if setup.is_new_pursuit(scene) or not scene.state.turn.number:
            found.add(spotlight.CHOICES)
    return found


def _spoken_of(words: str, shown: dict[str, Shown], board_noun: str) -> Iterator[str]:
    """Yields the pieces that a caption names, by their own names or by their kind."""
    kinds = {noun.removesuffix("s") for noun in re.findall(r"\w+", words.lower())}
    kinds -= {*_EVERYDAY, ""}
    for piece, (board, name) in shown.items():
        kind = pieces.kind(piece)
        is_named = kind in _TITLED and name and re.search(rf"\b{re.escape(name)}\b", words)
        # A word such as "endurance" does not say whose, so only a ring brings that out.
        is_personal = board in ("crew", "dashboard") and board != kind
        is_board = board == "planet" and board_noun in kinds
        if is_named or is_board or (kind in kinds and not is_personal):
            yield piece
