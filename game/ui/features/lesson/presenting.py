"""Presenting a lesson. Each step has out only the boards that it is about."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from msgspec import structs

from game.engine import Action
from game.framework import pieces
from game.framework.state import Event, State
from game.lessons.walkthrough import Walkthrough
from game.ui.features.presenter import Presenter
from game.ui.kit.commands import Handlers
from game.ui.kit.item import Item
from game.ui.layout import captions, spotlight
from game.ui.layout.components import setup
from game.ui.layout.regions import GAP, VIEW_BUTTONS, Column, Regions
from game.ui.layout.scene import Scene
from game.ui.layout.table import Shown, boards_by_piece
from game.ui.table.api import Table, dashboard_for

BANNER = 140
"""The height of the caption, which runs across the window."""
_LEAST_ROWS = 1.7
_TITLED = ("slot", "card", "tile")
"""The kinds of piece that a caption can call by name."""
_EVERYDAY = ("card", "slot", "crew", "turn", "run", "say", "focus", "cube", pieces.TIME)
"""The kinds of piece whose names are too common to mean that a caption speaks of one."""
Moment = tuple[Scene, set[str]]


class LessonPresenter(Presenter):
    """The lesson keeps its own pace and its own keys, so no effect waits to be stepped."""

    def __init__(self, table: Table, walk: Walkthrough, wants_foot: Callable[[], bool]) -> None:
        """`wants_foot` says whether the learner or an overlay needs the room below the planet."""
        super().__init__(table)
        self._walk, self._wants_foot = walk, wants_foot
        self._dealt: tuple[object, list[Column] | None] = (None, None)
        if table.app.presents_lessons:
            self.toggle()

    def toggle(self) -> None:
        super().toggle()
        self.table.app.presents_lessons = self.on

    def commands(self) -> Handlers:
        return {}

    def holds(self) -> bool:
        return False

    def regions(self, regions: Regions) -> Regions:
        dealt = self._columns(regions) if self.is_bare and not regions.is_folded else None
        if dealt is None:
            return super().regions(regions)
        if self.pins and not dealt[1:]:
            dealt = [*(dealt or [Column((), 0)]), Column((), 1)]
        regions = spotlight.with_columns(regions, BANNER + GAP, dealt)
        regions = regions._replace(least_rows=_LEAST_ROWS, tools=regions.tools.move(-10, 10))
        if self._needs_foot():
            return captions.with_room(regions)
        felt = regions.felt
        return regions._replace(felt=felt.move_to(w=felt.w - VIEW_BUTTONS, h=regions.left.h))

    def _needs_foot(self) -> bool:
        """Returns whether anything can be asked, refused or explained below the planet."""
        step, walk = self._walk.step, self._walk
        is_ringed = any(pieces.kind(piece) in ("say", "journal") for piece in step.look)
        acts = not walk.finished and bool(step.do or step.resolve or is_ringed)
        return acts or self._wants_foot()

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        regions = scene.regions
        if not self.on:
            return laid
        if not regions.is_captioned:
            foot = regions.foot.move_to(w=regions.prompt.w).inflate(0, -GAP)
            laid = [item for item in laid if item.on_felt or not foot.colliderect(item.box)]
        elif not (scene.intents and scene.intents.kind == "turn"):
            # Between actions the lesson says what to do, so the table's own prompt stays small.
            laid = self._captioned(scene, laid)
        laid = laid + self._buttons(regions)
        return laid + self._pinned(scene, laid)

    def _columns(self, regions: Regions) -> list[Column] | None:
        key = (self._walk.index, self.table.app.view.scale, tuple(regions.area))
        if self._dealt[0] != key:
            moments = list(_moments(self._walk, self.table.scene_of))
            scenes = list({id(scene): scene for scene, _ in moments}.values())
            boards = _boards(self._walk, moments)
            room = regions.area.h - BANNER - 2 * GAP
            self._dealt = (key, spotlight.columns_for(scenes, boards, room))
        return self._dealt[1]


def _moments(walk: Walkthrough, scene_of: Callable[[State], Scene]) -> Iterator[Moment]:
    """Yields each table that the step passes through, with what is handled or changed there."""
    entries = walk.entries
    scene, arrived = scene_of(entries[0].state), set[str]()
    for before, entry in pairwise(entries):
        yield from _taking(scene, entry.action if not entry.joined else None)
        # Until the turn passes, the boards on show are those of the explorer who acted.
        turn, viewed = before.state.turn.number, scene.viewed.seat
        yield scene, {*arrived, *_named(e for e in entry.events if e.state.turn.number == turn)}
        scene = scene_of(entry.state)
        changed = {*_named(entry.events), *_changed_crew(before.state, entry.state)}
        yield replace(scene, viewed=entry.state.explorers[viewed]), changed
        arrived = _named(e for e in entry.events if e.state.turn.number != turn)
    action, refusal = walk.mistake or (None, None)
    yield from _taking(scene, action)
    yield scene, {*arrived, *(refusal.pieces if refusal else ())}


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


def _changed_crew(before: State, after: State) -> Iterator[str]:
    for was, now in zip(before.explorers, after.explorers, strict=False):
        # A figure shows where its explorer is, and an event names a cube that it changes.
        if structs.replace(was, node=now.node, focus=now.focus) != now:
            yield f"crew:{now.seat}"


def _boards(walk: Walkthrough, moments: list[Moment]) -> set[str]:
    """Returns the boards with whatever the step rings, speaks of, handles or changes."""
    step, lesson, found = walk.step, walk.lesson, set()
    words, ringed = (lesson.summary, ()) if walk.finished else (step.say, step.look)
    tables = dict[tuple[int, int], dict[str, Shown]]()
    for scene, named in moments:
        if (key := (id(scene.state), scene.viewed.seat)) not in tables:
            tables[key] = boards_by_piece(scene)
        shown = tables[key]
        wanted = shown.keys() & {*named, *ringed, *_spoken_of(words, shown)}
        found |= {shown[piece].board for piece in wanted if not piece.startswith(lesson.hide)}
        if setup.is_new_pursuit(scene) or not scene.state.turn.number:
            found.add(spotlight.CHOICES)
    return found


def _spoken_of(words: str, shown: dict[str, Shown]) -> Iterator[str]:
    """Yields the pieces that a caption names, by their own names or by their kind."""
    kinds = {noun.removesuffix("s") for noun in re.findall(r"\w+", words.lower())}
    kinds -= set(_EVERYDAY)
    for piece, (board, name) in shown.items():
        kind = pieces.kind(piece)
        is_named = kind in _TITLED and name and re.search(rf"\b{re.escape(name)}\b", words)
        # A word such as "endurance" does not say whose, so only a ring brings that out.
        is_personal = board in ("crew", "dashboard") and board != kind
        if is_named or (kind in kinds and not is_personal):
            yield piece
