"""The end of a game: its story and its figures, a score or a report, and a way on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.errors import plain
from game.content.feats import Feat
from game.content.files import cause_of
from game.controller.controller import Controller
from game.controller.feats import earned
from game.controller.help import in_words
from game.controller.history import Checkpoint, checkpoints
from game.controller.losses import losses
from game.engine.templates import say, sentence
from game.framework.task import is_hollow
from game.storage.past_games import ReplayNotKept, record_soon
from game.storage.records import RECORDS
from game.tasks.library import recipe_named
from game.ui.art import cards
from game.ui.art.posters import PosterFace, strip
from game.ui.destinations import ToCode, ToDays, ToNewGame, ToStatistics
from game.ui.kit import pages, svg
from game.ui.kit.app import App
from game.ui.kit.canvas import look, text_height
from game.ui.kit.dialog import PAD, Button, Sheet
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import GOLD, MUTED, RED
from game.ui.kit.text import BODY, PROSE, SMALL
from game.ui.kit.widgets import caption, excerpt, heading, label, line
from game.ui.layout import recap
from game.ui.screens import feat_cards, loss_report, score_report
from game.ui.screens.tasks import next_task

_WIDTH = 980
_MOST_STORY = 900
_STORY, _FIGURES, _WAYS_BACK, _FACTS = 107, 50, 98, 16
"""The heights of the rows. The story's is a limit, so that all fits the smallest window."""
_FEATS, _STORY_OVER_FEATS = 64, 64
_MOST_FEATS = 3
_GAP = 12
_PAGE = 4
_TRY_AGAIN = "To try again, choose The ending in the table's menu."
_TITLES = {"won": "You survived", "lost": "You did not survive"}


class EndingScreen(Sheet):
    dialog = False
    waits_for_art = False

    def __init__(
        self,
        app: App,
        controller: Controller,
        choices: Sequence[Button],
        go_back: Callable[[int], None],
        recorded: bool,
    ) -> None:
        super().__init__(app)
        self._controller, self._choices = controller, list(choices)
        self._go_back, self._recorded = go_back, recorded
        self.result = controller.state.result or "lost"
        won = self.result == "won"
        self.accent = GOLD if won else RED
        self._next = next_task(controller.level.name) if won and recorded else None
        if self._next:
            self._lead_with("Next task", self._open_next)
        elif won and recorded and recipe_named(controller.level.name):
            self._lead_with("More tasks", self._open_days)
        self._checkpoints = [] if won else checkpoints(controller)
        self._pages = pages.Pages("objectives", _PAGE)
        self._pages.show(max(0, len(self._checkpoints) - 1))
        self._feats = self._new_feats() if recorded else []
        self._recording = record_soon(controller) if recorded else None

    def _lead_with(self, words: str, press: Callable[[], None]) -> None:
        others = [choice._replace(main=False) for choice in self._choices]
        self._choices = [*others, Button(words, press, main=True)]

    def _new_feats(self) -> list[Feat]:
        records, notice = RECORDS.load()
        if notice:
            self.app.notify(notice)
        old = {name for name, first in records.feats.items() if first.game != self._controller.id}
        return [feat for feat in earned(self._controller) if feat.name not in old]

    def tick(self, seconds: float) -> bool:
        if self._recording and self._recording.done():
            self._finish_recording()
        return False

    def dismissed(self) -> None:
        self._finish_recording()

    def _finish_recording(self) -> None:
        recording, self._recording = self._recording, None
        try:
            if recording:
                recording.result()
        except ReplayNotKept as error:
            self.app.notify(
                "This game counts, but its replay could not be written in "
                f"{plain(error.filename)}: {cause_of(error)}. {_TRY_AGAIN}"
            )
        except OSError as error:
            self.app.notify(f"This game could not be recorded: {cause_of(error)}. {_TRY_AGAIN}")

    def backdrop(self) -> str:
        own = f"{self._controller.state.box.planet.name}-{self.result}"
        return own if svg.exists(f"backdrops/{own}") else self.result

    def build(self) -> list[Item]:
        title, story = self._story()
        measure = partial(text_height, story, _WIDTH - 2 * PAD, scale=self.app.view.scale)
        most = _STORY_OVER_FEATS if self._feats else _STORY
        style = PROSE if measure(style=PROSE) <= most else BODY
        rows: list[tuple[float, Callable[[FRect], list[Item]]]] = [
            (min(most, measure(style=style)) + 1, lambda row: [excerpt(story, row, style)]),
            (_FIGURES, self._figures),
        ]
        if self.result == "won":
            rows.append((score_report.HEIGHT, self._score))
            rows += [(_FEATS, self._feat_cards)] * bool(self._feats)
            rows += [(_FACTS, self._help)] * bool(self._controller.helped)
        else:
            report = partial(loss_report.items, losses(self._controller), self._controller.state)
            rows.append((loss_report.HEIGHT, report))
        if self._checkpoints:
            rows.append((_WAYS_BACK, self._ways_back))
        rows.append((_FACTS, self._facts))
        height = sum(height + _GAP for height, _ in rows) - _GAP
        items, body = self.frame(title, _WIDTH, height - 6, self._choices)
        y = body.y
        for height, fill in rows:
            items += fill(body.move_to(y=y, h=height))
            y += height + _GAP
        corner = FRect(body.right - 140, body.y - 46, 140, 34)
        if not self._controller.has_own_dice:
            items.append(Button("Copy the code", self.going(ToCode(self._controller))).item(corner))
            corner = corner.move(-148, 0)
        if self._recorded:
            items.append(Button("Statistics", self.going(ToStatistics())).item(corner))
        return items

    def _feat_cards(self, row: FRect) -> list[Item]:
        shown, more = self._feats[:_MOST_FEATS], len(self._feats[_MOST_FEATS:])
        see_all, items = self.going(ToStatistics(at_feats=True)), []
        cells = grid(row.move_to(w=row.w - 100 * bool(more)), len(shown), gap=10)
        for feat, cell in zip(shown, cells, strict=True):
            items += feat_cards.items(feat, cell, "New feat", True, see_all)
        if more:
            items.append(
                Button(f"{more} more", see_all).item(row.move_to(w=90).move_to(right=row.right))
            )
        return items

    def _story(self) -> tuple[str, str]:
        if is_hollow(self._controller.state):
            return "A hollow victory", "The Scarab lifts off, with empty seats."
        last = self._controller.past[-1].events
        told = next((sentence(e.clause) for e in last if e.kind == self.result), "")
        ending = self._controller.level.endings[self.result] or told
        return _TITLES[self.result], " ".join(ending.split())[:_MOST_STORY]

    def _figures(self, row: FRect) -> list[Item]:
        told, items = recap.figures(self._controller), []
        for (value, name), cell in zip(told, grid(row.move_to(h=30), len(told)), strict=True):
            items.append(heading(value, cell, self.accent, "centre"))
            items.append(label(name, cell.move_to(y=cell.bottom, h=16), SMALL, MUTED, "centre"))
        return items

    def _help(self, row: FRect) -> list[Item]:
        return [line(f"Helped by {in_words(self._controller.helped)}.", row, SMALL, GOLD, "centre")]

    def _facts(self, row: FRect) -> list[Item]:
        level, setup = self._controller.level, self._controller.setup
        crew = f"{len(setup.names)} explorers"
        facts = [level.title[:60], crew, setup.difficulty[:30]]
        if setup.challenges:
            facts.append(say("{n:# challenge|# challenges}", n=len(setup.challenges)))
        facts += ["fair play"] * setup.is_fair
        facts.append("own dice and cards" if setup.has_own_dice else f"seed {setup.seed}")
        return [line(" · ".join(facts), row, SMALL, MUTED, "centre")]

    def _score(self, row: FRect) -> list[Item]:
        if self._next is None:
            return score_report.items(self._controller, row, self._recorded)
        card = FRect(row.right - 260, row.y + 26, 260, row.h - 30)
        return [
            *score_report.items(self._controller, row.move_to(w=row.w - 292), self._recorded),
            caption("Up next", card.move_to(y=row.y, h=22)),
            self._next.item(card, True, self._open_next),
        ]

    def _open_next(self) -> None:
        assert self._next
        self.app.go(ToNewGame(self._next.source, like=self._controller))

    def _open_days(self) -> None:
        # The calendar reads the records, which must have this win in them.
        self._finish_recording()
        self.app.go(ToDays())

    def _ways_back(self, row: FRect) -> list[Item]:
        head = row.move_to(h=28)
        cells = grid(row.move_to(y=head.bottom + 2, h=row.h - head.h - 2), _PAGE, gap=10)
        shown = self._pages.of(self._checkpoints)
        return [
            caption("Go back to the start of an objective", head.move_to(w=400)),
            *(self._way_back(each, cell) for each, cell in zip(shown, cells, strict=False)),
            *self._pages.items(head.move_to(x=head.right - pages.WIDTH, w=pages.WIDTH)),
        ]

    def _way_back(self, start: Checkpoint, box: FRect) -> Item:
        name, state = start.objective.name, start.state
        endurance = max(explorer.endurance for explorer in state.explorers)
        note = f"Turn {state.turn.number}, on {endurance} endurance"
        shown = look(strip, PosterFace(cards.picture_of("objective", start.objective), name, note))
        press = self.then(partial(self._go_back, start.cursor))
        return Item(f"back:{state.task.objective}", shown, box, label=name, press=press)
