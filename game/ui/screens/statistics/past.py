"""The list of past games, each to review, to replay, to deal again or to delete."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.errors import BadFile, plain
from game.content.files import cause_of
from game.controller.controller import Controller
from game.engine.templates import say
from game.storage.past_games import delete_past, kept_at, open_past
from game.storage.records import Record, Win
from game.ui.destinations import ToGame, ToReplay, ToReview
from game.ui.kit import pages
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.dialog import Button, Message
from game.ui.kit.item import Item
from game.ui.kit.jobs import Report
from game.ui.kit.palette import CARD, GOLD, INK, LINE, MUTED, RED
from game.ui.kit.text import BODY, BOLD, SMALL, display
from game.ui.kit.widgets import button, choices, do_nothing, label, sheet
from game.ui.kit.working import Working
from game.ui.screens.statistics import wording
from game.ui.screens.statistics.tables import GameGroup, paint_planet

_HEAD, _ROW = 42, 53
_RESULTS = [("all", "All"), ("won", "Won"), ("lost", "Lost")]
_AGAIN = Detail("Deal again", "A new game with the same seed, crew, difficulty and challenges.")
_STILL_COUNTS = "It still counts. To deal it again, type its seed, {seed}, in New game."


class PastGames:
    def __init__(self, app: App, deleted: Callable[[], None]) -> None:
        self._app, self._deleted = app, deleted
        self.pages = pages.Pages("games", 1)
        self._group: GameGroup | None = None
        self._result = "all"

    def narrow(self, group: GameGroup | None, result: str = "all") -> None:
        self._group, self._result = group, result
        self.pages.show(0)

    def _listed(self, games: Sequence[Record]) -> list[Record]:
        ids = self._group and {game.game for game in self._group.games}
        return [
            game
            for game in reversed(games)
            if ids is None or game.game in ids
            if self._result in ("all", "won" if isinstance(game, Win) else "lost")
        ]

    def items(self, games: Sequence[Record], area: FRect) -> list[Item]:
        inside, listed = area.inflate(-24, -20), self._listed(games)
        head, found = inside.move_to(h=32), [sheet(area)]
        pick = partial(self.narrow, self._group)
        found += choices("result", head.move_to(w=210), _RESULTS, self._result, pick)
        if self._group:
            box, widen = (
                head.move_to(x=head.x + 222, w=290),
                partial(self.narrow, None, self._result),
            )
            tip = Detail("", "Lists every game again.")
            found.append(button("group", self._group.name, box, widen, "chosen", "close", tip))
        self.pages.resize(int((inside.h - _HEAD + 5) // _ROW))
        row = inside.move_to(y=inside.y + _HEAD, h=_ROW - 5)
        for index, game in enumerate(self.pages.of(listed)):
            found += self._row(index, game, row.move(0, index * _ROW))
        if not listed:
            found.append(label("No such game yet.", row, BODY, MUTED, "centre", middle=True))
        corner = head.move_to(x=head.right - pages.WIDTH, w=pages.WIDTH)
        count = say("{n:# game|# games}", n=len(listed))
        beside = corner.move_to(w=90).move_to(right=corner.x - 10)
        paging = self.pages.items(corner)
        return [
            *found,
            label(count, beside if paging else corner, SMALL, MUTED, "right", True),
            *paging,
        ]

    def _row(self, index: int, game: Record, row: FRect) -> list[Item]:
        cross = FRect(row.right - 34, row.centery - 17, 34, 34)
        again = cross.move_to(w=96).move_to(right=cross.x - 6)
        replay = cross.move_to(w=76).move_to(right=again.x - 6)
        review = replay.move_to(right=replay.x - 6)
        title, date = wording.title(game), wording.day(game.date)
        words = title, tuple(wording.facts(game)), wording.outcome(game), date, wording.points(game)
        face = look(_paint_game, game.planet, isinstance(game, Win), *words)
        card = row.move_to(w=review.x - row.x - 8)
        about = Detail(title, wording.in_full(game), date)
        is_kept = game.seed is not None
        watch = partial(self._open, game, self._replay) if is_kept else None
        study = partial(self._open, game, self._review) if is_kept else None
        deal = partial(self._open, game, self._deal) if is_kept else None
        ask = partial(self._ask_to_delete, game)
        return [
            Item(f"game:{index}", face, card, role="card", press=do_nothing, detail=about),
            button(f"review:{index}", "Review", review, study),
            button(f"replay:{index}", "Replay", replay, watch),
            button(f"again:{index}", "Deal again", again, deal, tip=_AGAIN),
            button(f"delete:{index}", "", cross, ask, icon="close", tip=Detail("Delete")),
        ]

    def _open(self, game: Record, then: Callable[[Controller], None]) -> None:
        def read(_: Report) -> Controller | BadFile:
            try:
                return open_past(game.game)
            except BadFile as bad:
                return bad

        def done(found: Controller | BadFile) -> None:
            if isinstance(found, BadFile):
                self._explain(game, found)
            else:
                then(found)

        self._app.open(Working(self._app, "Opening the game", read, done))

    def _explain(self, game: Record, bad: BadFile) -> None:
        path = kept_at(game.game)
        why = bad.problems[0] if os.path.lexists(path) else "the file is missing"
        words = f"{say(_STILL_COUNTS, seed=game.seed)}\n\n{plain(str(path))}: {why}"
        self._app.open(Message(self._app, "This game cannot be opened", words, accent=RED))

    def _replay(self, game: Controller) -> None:
        self._app.go(ToReplay(game))

    def _review(self, game: Controller) -> None:
        self._app.go(ToReview(game))

    def _deal(self, game: Controller) -> None:
        self._app.go(ToGame(game.again(game.setup.seed), story=True))

    def _ask_to_delete(self, game: Record) -> None:
        words = say(
            "“{title}”, of {date}, will no longer count, and cannot be replayed. Your feats stay.",
            title=wording.title(game),
            date=wording.day(game.date),
        )
        answers = [Button("Keep it", main=True), Button("Delete", partial(self._delete, game))]
        self._app.open(Message(self._app, "Delete this game?", words, answers, RED))

    def _delete(self, game: Record) -> None:
        try:
            delete_past(game.game)
        except OSError as error:
            self._app.notify(f"It could not be deleted: {cause_of(error)}.")
        self._deleted()


def _paint_game(
    c: Canvas,
    planet: str,
    is_won: bool,
    title: str,
    facts: tuple[str, ...],
    outcome: str,
    date: str,
    points: str,
) -> None:
    c.box(c.all, CARD, LINE)
    paint_planet(c, planet, (c.h / 2 + 1, c.h / 2), c.h - 10)
    score = c.all.move_to(w=62).move_to(right=c.w - 10)
    result = FRect(0, 5, 116, 20).move_to(right=score.x - 4)
    head = FRect(c.h + 6, 5, result.x - c.h - 12, 20)
    c.name(title, head, BOLD)
    fewer = ((" · ".join(facts[:count]), SMALL) for count in range(len(facts), 0, -1))
    c.first_fit(fewer, head.move_to(y=27, h=16), MUTED)
    c.name(outcome, result, BOLD, GOLD if is_won else RED)
    c.name(date, result.move_to(y=26, h=17), SMALL, MUTED)
    c.name(points, score, display(20), INK, "right")
