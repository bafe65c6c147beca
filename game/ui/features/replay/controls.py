"""A game on a timeline: scrub it, play it, branch from it, or save a stretch of it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.controller.controller import Controller
from game.ui.destinations import ToGame
from game.ui.features.replay import scrubber
from game.ui.features.replay.film import HistoryScreen
from game.ui.features.replay.history import Span, whole
from game.ui.features.rule_links import RuleLinks
from game.ui.features.showing import ShowingTools
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Point, look
from game.ui.kit.dialog import Button, Message
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import PANEL
from game.ui.kit.screen import Screen
from game.ui.kit.text import SMALL_BOLD
from game.ui.kit.widgets import button, label
from game.ui.layout.components.wells import board
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene

_BAR = 76
_TRACK = "replay:track"


class ReplayScreen(HistoryScreen):
    def __init__(self, app: App, controller: Controller) -> None:
        super().__init__(app, controller, whole(controller))
        self._links = RuleLinks(self)
        self.showing = ShowingTools(self, stretches=lambda: {"the stretch": self.span})
        self.plugins += self.showing.around()
        self.playing = False
        self._scrubbing = False
        self._turns = scrubber.turn_starts(controller)
        self.focus = "replay:play"

    # Moving through the game

    def seek(self, index: int) -> None:
        self.playing = False
        self.player.seek(index)

    def _skip_action(self, way: int) -> None:
        if way > 0 and self.showing.presenter.on:
            self.player.play_next()
        else:
            self.seek(self.player.at + way)

    def _skip_turn(self, way: int) -> None:
        starts = (0, *(index for index, _ in self._turns), self.player.last)[::way]
        self.seek(next((at for at in starts if (at - self.player.at) * way > 0), self.player.at))

    def _play_or_pause(self) -> None:
        if self.playing:
            self.seek(self.player.at)
            return
        if self.player.at == self.player.last:
            self.player.seek(self.span.start)
        self.playing = True
        self.refresh()

    def tick(self, seconds: float) -> bool:
        moved = super().tick(seconds)
        if self.playing and self.app.top is self and not self.interaction.playback.busy:
            self.playing = self.player.at < self.player.last
            self.player.play_next()
            self.refresh()
        return moved

    def _mark_start(self) -> None:
        at, end = self.player.at, self.span.end
        self.span = Span(at, end if end > at else self.player.last)
        self.refresh()

    def _mark_end(self) -> None:
        start, at = self.span.start, self.player.at
        self.span = Span(start if start < at else 0, at)
        self.refresh()

    def _pictures(self) -> None:
        self.seek(self.player.at)
        self.showing.open_menu()

    def _branch(self) -> None:
        self.seek(self.player.at)
        branch = self.session.controller.branch()
        words = (
            "The game goes on from this table, with the same dice and cards to come. The later "
            "turns stay among the autosaves. However many ways you win it, it counts once."
        )
        stay = Button("Stay in the replay", main=True)
        go = Button("Branch", self.going(ToGame(branch, autosave=True)))
        self.app.open(Message(self.app, "Play on from here?", words, [stay, go]))

    # Input: the pieces are only to be looked at

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        return {
            **super().shortcuts(),
            "space": self._play_or_pause,
            "left": partial(self._skip_action, -1),
            "right": partial(self._skip_action, 1),
            "page up": partial(self._skip_turn, -1),
            "page down": partial(self._skip_turn, 1),
            "end": partial(self.seek, self.player.last),
            "s": self._mark_start,
            "e": self._mark_end,
            "c": self._pictures,
            "b": self._branch,
        }

    def key(self, name: str) -> None:
        self.sync()
        if self.showing.presenter.holds() and self.showing.presenter.takes(name):
            return
        if act := self.shortcuts().get(name):
            act()
        elif name not in ("q", "f"):
            super().key(name)

    def pointer_down(self, point: Point) -> None:
        item = self.item_at(point)
        if item and item.id == _TRACK:
            self._scrubbing = True
            self.pointer_move(point)
        elif item is None or item.press or self.showing.presenter.holds():
            super().pointer_down(point)
        else:
            self._links.takes(point)

    def pointer_move(self, point: Point) -> None:
        track = self.item(_TRACK)
        if not (self._scrubbing and track):
            super().pointer_move(point)
        elif (index := scrubber.index_at(track.box, point[0], self.player.last)) != self.player.at:
            self.seek(index)

    def pointer_up(self, point: Point) -> None:
        self._scrubbing = False
        super().pointer_up(point)

    def interrupt(self) -> None:
        self._scrubbing = False
        super().interrupt()

    def activate(self, item: Item) -> None:
        Screen.activate(self, item)

    def tab_stops(self) -> list[Item]:
        return sorted((i for i in self.items if i.press), key=lambda i: "replay:" not in i.id)

    # Layout

    def regions(self) -> Regions:
        regions = super().regions()
        return regions.with_foot(regions.foot.h + _BAR)

    def lay_out(self, scene: Scene) -> list[Item]:
        """Only the crew's cards can still be pressed, to see another dashboard."""
        return [
            item if item.id.startswith("crew:") else replace(item, press=None)
            for item in super().lay_out(scene)
        ]

    def tools(self, regions: Regions) -> list[Item]:
        player = self.player
        bar = regions.prompt.move_to(y=regions.answers.bottom, h=_BAR)
        track = FRect(bar.x + 10, bar.y + 6, bar.w - 20, 28)
        row = FRect(track.x, track.bottom + 5, track.w, 30)
        commands = row.move_to(w=312).move_to(right=row.right)
        middle = FRect(row.x + 160, row.y, commands.x - row.x - 162, row.h)
        turn, final = self.interaction.shown.turn, self.session.controller.history[-1].state.turn
        where = f"Turn {turn.number} of {final.number}" if turn.number else "Setup"
        leave = regions.tools
        about = Detail("Timeline", "Drag along it. The bright part is the stretch for a GIF.")
        bands = look(scrubber.paint_track, self._turns, player.last, self.span, self.scene().suits)
        return [
            board("replay:bar", "Replay", bar, PANEL),
            Item(_TRACK, bands, track, detail=about),
            scrubber.thumb(track, player.at, player.last),
            *self._transport(row.move_to(w=158)),
            label(where, middle, SMALL_BOLD, align="centre", middle=True),
            *self._commands(commands),
            button("replay:close", "Leave the replay", leave, self.back),
        ]

    def _transport(self, row: FRect) -> list[Item]:
        playing, keys = self.playing, self.shortcuts()
        buttons = (
            ("turn back", "undo", "page up", "A turn back"),
            ("back", "left", "left", "An action back"),
            ("play", "pause" if playing else "play", "space", "Pause" if playing else "Play"),
            ("on", "right", "right", "An action on"),
            ("turn on", "redo", "page down", "A turn on"),
        )
        return [
            button(f"replay:{name}", "", cell, keys[key], icon=icon, tip=_tip(words, "", key))
            for (name, icon, key, words), cell in zip(buttons, grid(row, 5, gap=2), strict=True)
        ]

    def _commands(self, row: FRect) -> list[Item]:
        keys = self.shortcuts()
        buttons = (
            ("From here", "s", "Starts the stretch for a GIF at this table."),
            ("To here", "e", "Ends the stretch for a GIF at this table."),
            (
                "Picture",
                "c",
                "A picture of this table, a GIF of the stretch, drawing or presenting.",
            ),
            ("Branch", "b", "Plays on from this table."),
        )
        return [
            button(f"replay:{words}", words, cell, keys[key], tip=_tip(words, about, key))
            for (words, key, about), cell in zip(buttons, grid(row, 4, gap=4), strict=True)
        ]


def _tip(title: str, about: str, key: str) -> Detail:
    return Detail(title, about, key=key)
