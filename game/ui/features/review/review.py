"""A finished game's table, with the chart of its chances and the turns that cost most."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.controller.controller import Controller
from game.controller.history import Entry
from game.framework.state import Event
from game.review.report import Misplay
from game.review.turns import Stretch, rehearsal, replayed, turn_starts, turns_of
from game.ui.features import banner
from game.ui.features.history import play_next
from game.ui.features.overlays import Overlays
from game.ui.features.review import captions, chart
from game.ui.features.review.background import BackgroundReview
from game.ui.features.review.retry import Retry
from game.ui.kit import commands, marks
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.commands import Handlers
from game.ui.kit.item import Item, grid
from game.ui.kit.magnify import body_zoom, enlarged
from game.ui.kit.palette import PANEL
from game.ui.kit.widgets import Tone, button, button_cells
from game.ui.layout.components.challenges import rest_of_row
from game.ui.layout.components.wells import board
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene
from game.ui.table.api import NO_EMPHASIS, Emphasis, Feature, Mode, Signal, Table

_BANNER, _BAR, _ROW, _ARROWS = 104, 156, 30, 62
_BUTTONS = (
    ("As played", "Played", commands.AS_PLAYED),
    ("Better turn", "Better", commands.BETTER_TURN),
    ("Try again", "Try again", commands.TRY_AGAIN),
    ("Next mistake", "Next", commands.NEXT_MISTAKE),
)
"""Each button's words, its words in large text, and its command."""


def open_review(app: App, controller: Controller) -> None:
    GameReview(app, controller).open()


class GameReview(Feature):
    """Shows the turns on a copy of the game, so that the game itself is left alone."""

    def __init__(self, app: App, controller: Controller) -> None:
        self.app, self._game = app, controller.branch()
        self._turns = turns_of(controller)
        self._starts = [*turn_starts(controller).values(), controller.cursor]
        self._background = BackgroundReview(self._game)
        self._review, self._has_failed = self._background.latest, False
        self.index = len(self._turns)
        """Which turn is shown, counting from 0. The one after the last is the game's end."""
        self._showing: Stretch | None = None
        self.table = Table(app, rehearsal(controller, self._opening), Mode(is_history=True))

    def open(self) -> None:
        self.table.focus = "review:Next mistake"
        self.table.open([self, Overlays(self.table)])

    def _leave(self) -> None:
        self._background.cancel()
        self.table.close()

    def cue(self, what: Event | Signal) -> None:
        if what == "closed":
            self._background.cancel()

    def tick(self, seconds: float) -> bool:
        table, now = self.table, (self._background.latest, self._background.has_failed)
        if has_news := now != (self._review, self._has_failed):
            self._review, self._has_failed = now
            table.refresh()
            if self._review.is_done or self._has_failed:
                self.app.announce(self._comment().spoken)
        if is_due := table.game.can_redo and table.is_idle:
            play_next(table)
        return has_news or is_due

    # Moving through the game

    @property
    def _played(self) -> Stretch | None:
        return self._turns[self.index] if self.index < len(self._turns) else None

    @property
    def _opening(self) -> Entry:
        return self._game.history[self._starts[self.index]]

    @property
    def _mistakes(self) -> dict[int, Misplay]:
        """The mistakes by their turn's index, the worst first."""
        review = self._review
        return {review.turns.index(mistake.turn): mistake for mistake in review.mistakes}

    @property
    def _mistake(self) -> Misplay | None:
        return self._mistakes.get(self.index)

    def _better(self) -> Stretch:
        assert self._played and self._mistake
        return replayed(self._played.start, self._mistake.better, self._game.hindsight())

    def go(self, index: int) -> None:
        if index != self.index or self._showing:
            self.index, self._showing = index, None
            self._lay(())
            self.app.announce(self._comment().spoken)

    def _next_mistake(self) -> None:
        worst = list(self._mistakes)
        self.go(worst[(worst.index(self.index) + 1) % len(worst) if self._mistake else 0])

    def _show(self, way: Stretch) -> None:
        """Plays one way through the turn or, if that is already playing, skips to its end."""
        game = self.table.game
        if way == self._showing and (game.can_redo or not self.table.is_idle):
            self.table.seek(len(way.entries))
        else:
            self._showing = way
            self._lay(way.entries)

    def _show_better(self) -> None:
        self._show(self._better())

    def _lay(self, ahead: Sequence[Entry]) -> None:
        self.table.rewind(partial(self.table.game.start_from, self._opening, ahead))

    def _try_again(self) -> None:
        assert self._mistake
        self.go(self.index)
        Retry(self.app, self._game, self._better(), self._mistake.cost, self._show_better).open()

    def commands(self) -> Handlers:
        index, played, mistake = self.index, self._played, self._mistake
        return {
            commands.MENU: self._leave,
            commands.EARLIER_TURN: partial(self.go, index - 1) if index else None,
            commands.LATER_TURN: partial(self.go, index + 1) if played else None,
            commands.TO_END: partial(self.go, len(self._turns)),
            commands.AS_PLAYED: partial(self._show, played) if played else None,
            commands.BETTER_TURN: self._show_better if mistake else None,
            commands.TRY_AGAIN: self._try_again if mistake else None,
            commands.NEXT_MISTAKE: self._next_mistake if self._review.mistakes else None,
        }

    def emphasis(self) -> Emphasis:
        if self._mistake is None or self._showing:
            return NO_EMPHASIS
        return Emphasis(dict.fromkeys(self._mistake.pieces, marks.SUBJECT))

    # Layout

    def regions(self, regions: Regions) -> Regions:
        # Nothing is asked here, so the chart also has the row of the answers.
        regions = regions.with_foot(regions.foot.h - regions.answers.h + _BAR)
        if regions.is_folded:
            return banner.in_column(regions, _BANNER * banner.zoom_of(regions))
        felt = regions.felt
        return regions._replace(felt=felt.move_to(y=_BANNER, h=felt.bottom - _BANNER))

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        regions, zoom = scene.regions, body_zoom(scene.regions.text_zoom)
        across = regions.foot if regions.is_folded else regions.prompt
        bar = across.move_to(y=regions.foot.y + 2, h=_BAR - 4)
        inside = bar.inflate(-16, -14)
        row = inside.move_to(h=_ROW).move_to(bottom=inside.bottom)
        plot, is_won = inside.move_to(h=inside.h - _ROW - 5), self._game.state.result == "won"
        corner = rest_of_row(regions.tools, scene.state)
        leave = button("review:close", "Leave the review", corner, self._leave)
        return [
            *laid,
            *self._banner(regions),
            board("review:bar", "Review", bar, PANEL),
            *chart.items(self._review, is_won, self.index, plot, self.go),
            *self._arrows(row.move_to(w=_ARROWS)),
            *self._buttons(row.move_to(x=row.x + _ARROWS + 4, w=row.w - _ARROWS - 4), zoom),
            enlarged(leave, zoom),
        ]

    def _comment(self) -> captions.Comment:
        if played := self._played:
            comment = captions.of_turn(self._review, self.index, played, self._mistake)
        else:
            comment = captions.of_game(self._review, len(self._turns), self._has_failed)
        if self._showing:
            comment = captions.while_showing(comment, self._showing, self._showing is not played)
        return comment

    def _banner(self, regions: Regions) -> list[Item]:
        review, comment, zoom = self._review, self._comment(), banner.zoom_of(regions)
        box = banner.place(regions, _BANNER * zoom)
        is_working = not (review.is_done or self._has_failed)
        progress = is_working * (len(review.luck) + 0.5) / (len(self._turns) + 1)
        area = box.inflate(-2 * banner.PAD, -10)
        words = Item("caption", look(captions.paint, comment), area, label=comment.spoken)
        return [banner.background(box, progress), enlarged(words, zoom)]

    def _arrows(self, row: FRect) -> list[Item]:
        ways = {"left": commands.EARLIER_TURN, "right": commands.LATER_TURN}
        found, handlers = [], self.commands()
        for (icon, command), cell in zip(ways.items(), grid(row, 2, gap=2), strict=True):
            tip = Detail(command.label, key=command.key)
            found.append(button(f"review:{icon}", "", cell, handlers[command], icon=icon, tip=tip))
        return found

    def _buttons(self, row: FRect, zoom: float) -> list[Item]:
        labels = [brief if zoom > 1 else words for words, brief, _ in _BUTTONS]
        cells, handlers = button_cells(labels, row, self.app.view.scale, zoom), self.commands()
        chosen = commands.AS_PLAYED if self._showing is self._played else commands.BETTER_TURN
        main = commands.TRY_AGAIN if self._mistake else commands.NEXT_MISTAKE
        found = []
        for (name, _, command), words, cell in zip(_BUTTONS, labels, cells, strict=True):
            tone: Tone = "main" if command is main else "plain"
            tone = "chosen" if self._showing and command is chosen else tone
            # The focus rests on these, so their tips would cover a board all the while.
            tip = None if self.app.by_keys else Detail(command.label, key=command.key)
            item = button(f"review:{name}", words, cell, handlers[command], tone, tip=tip)
            found.append(enlarged(replace(item, label=name), zoom))
        return found
