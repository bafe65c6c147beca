"""A game on a timeline: scrub it, play it, branch from it, or save a stretch of it."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.controller.controller import Controller
from game.review.turns import obstacle
from game.ui.destinations import ToGame, ToReview
from game.ui.features.history import ReadingTime, Span, play_next, whole
from game.ui.features.replay import scrubber
from game.ui.features.showing import ShowingTools
from game.ui.kit import commands
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Point, look
from game.ui.kit.commands import Handlers
from game.ui.kit.dialog import Button, Message
from game.ui.kit.item import Item, grid
from game.ui.kit.magnify import body_zoom, enlarged
from game.ui.kit.palette import PANEL
from game.ui.kit.text import SMALL_BOLD
from game.ui.kit.widgets import button, button_cells, label
from game.ui.layout import captions
from game.ui.layout.components.challenges import rest_of_row
from game.ui.layout.components.wells import board
from game.ui.layout.regions import GAP, Regions
from game.ui.layout.scene import Scene
from game.ui.table.api import Feature, Mode, Table

_BAR, _ROW, _WHERE = 76, 30, 94
_BUTTONS = (
    ("From here", commands.START_STRETCH, "Starts the stretch for a GIF at this table."),
    ("To here", commands.END_STRETCH, "Ends the stretch for a GIF at this table."),
    ("Picture", commands.PICTURES, "A picture, a GIF of the stretch, drawing or presenting."),
    ("Branch", commands.BRANCH, "Plays on from this table."),
)


def open_replay(app: App, controller: Controller) -> None:
    Replay(app, controller).open()


class Replay(Feature):
    """Shows a copy of a game, so that moving through it leaves the game itself alone."""

    def __init__(self, app: App, controller: Controller) -> None:
        self.app, self._game = app, controller.branch()
        self.span, self._last = whole(controller), controller.cursor
        self.playing = False
        is_over = controller.state.result and not obstacle(controller)
        self._finished = controller.branch() if is_over else None
        self._turns = scrubber.turn_starts(controller)
        self._game.seek(self.span.start)
        self.table = Table(app, self._game, Mode(is_history=True))
        self.showing = ShowingTools(self.table, stretches=lambda: {"the stretch": self.span})

    def open(self) -> None:
        self.table.focus = "replay:play"
        self.table.open(self.showing.around(self, ReadingTime()))

    # Moving through the game

    def seek(self, index: int) -> None:
        self.playing = False
        self.table.seek(index)

    def _skip_action(self, way: int) -> None:
        if way > 0 and self.showing.presenter.on:
            play_next(self.table)
        else:
            self.seek(self._game.cursor + way)

    def _skip_turn(self, way: int) -> None:
        starts, at = (0, *(index for index, _ in self._turns), self._last)[::way], self._game.cursor
        self.seek(next((start for start in starts if (start - at) * way > 0), at))

    def _scrub(self, track: FRect, point: Point) -> None:
        if (index := scrubber.index_at(track, point[0], self._last)) != self._game.cursor:
            self.seek(index)

    def _pause(self) -> None:
        self.seek(self._game.cursor)

    def _play_or_pause(self) -> None:
        if self.playing:
            self._pause()
            return
        if not self._game.can_redo:
            self.seek(self.span.start)
        self.playing = True
        self.table.refresh()

    def tick(self, seconds: float) -> bool:
        if self.playing and self.table.is_idle:
            self.playing = self._game.can_redo
            play_next(self.table)
            self.table.refresh()
        return self.playing

    def _mark_start(self) -> None:
        at, end = self._game.cursor, self.span.end
        self.span = Span(at, end if end > at else self._last)
        self.table.refresh()

    def _mark_end(self) -> None:
        start, at = self.span.start, self._game.cursor
        self.span = Span(start if start < at else 0, at)
        self.table.refresh()

    def _pictures(self) -> None:
        self._pause()
        self.showing.open_menu()

    def _branch(self) -> None:
        self._pause()
        if refusal := self._game.bars(self._game.cursor):
            self.app.open(Message(self.app, "This game is in fair play", refusal.reason))
            return
        branch = self._game.branch()
        words = (
            "The game goes on from this table, with the same dice and cards to come. The later "
            "turns stay among the autosaves. However many ways you win it, it counts once."
        )
        stay = Button("Stay in the replay", main=True)
        go = Button("Branch", partial(self.app.go, ToGame(branch, autosave=True)))
        self.app.open(Message(self.app, "Play on from here?", words, [stay, go]))

    def commands(self) -> Handlers:
        return {
            commands.PAUSE: self._play_or_pause,
            commands.BACK: partial(self._skip_action, -1),
            commands.FORWARD: partial(self._skip_action, 1),
            commands.TURN_BACK: partial(self._skip_turn, -1),
            commands.TURN_FORWARD: partial(self._skip_turn, 1),
            commands.TO_END: partial(self.seek, self._last),
            commands.START_STRETCH: self._mark_start,
            commands.END_STRETCH: self._mark_end,
            commands.PICTURES: self._pictures,
            commands.BRANCH: self._branch,
        }

    # Layout

    def regions(self, regions: Regions) -> Regions:
        foot = regions.foot.h
        if self.showing.presenter.on:
            foot = max(foot, regions.answers.h + captions.HEIGHT + GAP)
        return regions.with_foot(foot + _BAR)

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        regions, at = scene.regions, self._game.cursor
        zoom, is_large = regions.text_zoom, regions.is_folded
        # In large text the bar keeps its height, so that the planet keeps its size.
        bar = (regions.foot if is_large else regions.prompt).move_to(
            y=regions.answers.bottom, h=_BAR
        )
        inside = bar.inflate(-8, -6) if is_large else bar.inflate(-20, -12)
        row = inside.move_to(h=_ROW).move_to(bottom=inside.bottom)
        top = inside.move_to(h=inside.h - _ROW - (2 if is_large else 6))
        after = top.move_to(w=_WHERE * zoom).move_to(right=top.right)
        track = top.move_to(w=top.w - after.w - 6)
        right = row.move_to(x=row.x + 150, w=row.w - 150)
        turn, final = scene.state.turn, self._game.history[-1].state.turn
        where = f"Turn {turn.number} of {final.number}" if turn.number else "Setup"
        about = Detail("Timeline", "Drag along it. The bright part is the stretch for a GIF.")
        bands = look(scrubber.paint_track, self._turns, self._last, self.span, scene.suits, zoom)
        ways_on = self._ways_on(rest_of_row(regions.tools, scene.state), zoom)
        return [
            *laid,
            board("replay:bar", "Replay", bar, PANEL),
            Item("replay:track", bands, track, detail=about, drag=partial(self._scrub, track)),
            scrubber.thumb(track, at, self._last),
            *self._transport(row.move_to(w=146)),
            enlarged(label(where, after, SMALL_BOLD, align="centre", middle=True), zoom),
            *(enlarged(each, body_zoom(zoom)) for each in (*self._buttons(right, zoom), *ways_on)),
        ]

    def _ways_on(self, row: FRect, zoom: float) -> list[Item]:
        """Returns the way out and, for a game that is over, the way to its review."""
        if self._finished is None:
            return [button("replay:close", "Leave the replay", row, self.table.close)]
        labels = ("Review", "Leave" if zoom > 1 else "Leave the replay")
        first, second = button_cells(labels, row, self.app.view.scale, body_zoom(zoom))
        return [
            button("replay:review", labels[0], first, self.app.going(ToReview(self._finished))),
            button("replay:close", labels[1], second, self.table.close),
        ]

    def _transport(self, row: FRect) -> list[Item]:
        buttons = (
            ("turn back", "undo", commands.TURN_BACK),
            ("back", "left", commands.BACK),
            ("play", "pause" if self.playing else "play", commands.PAUSE),
            ("on", "right", commands.FORWARD),
            ("turn on", "redo", commands.TURN_FORWARD),
        )
        found, handlers = [], self.commands()
        for (name, icon, command), cell in zip(buttons, grid(row, 5, gap=2), strict=True):
            tip = Detail(
                {"play": "Play", "pause": "Pause"}.get(icon, command.label), key=command.key
            )
            item = button(f"replay:{name}", "", cell, handlers[command], icon=icon, tip=tip)
            if name == "play" and self.app.by_keys:
                # The focus rests here, so its tip would fill the reading place all the while.
                item = replace(item, label=tip.title, detail=None)
            found.append(item)
        return found

    def _buttons(self, row: FRect, zoom: float) -> list[Item]:
        handlers, labels = self.commands(), [words for words, *_ in _BUTTONS]
        cells = button_cells(labels, row, self.table.app.view.scale, body_zoom(zoom))
        found = []
        for (words, command, about), cell in zip(_BUTTONS, cells, strict=True):
            tip = Detail(words, about, key=command.key)
            found.append(button(f"replay:{words}", words, cell, handlers[command], tip=tip))
        return found
