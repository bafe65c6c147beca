"""The statistics screen: its tabs, its totals and its feats."""

from __future__ import annotations

from pygame import FRect, Rect

from game.content.feats import Feat, feats
from game.engine.templates import say
from game.framework.picture import Picture
from game.manifest import manifests
from game.storage.past_games import wait_for_records
from game.storage.records import RECORDS, Win, best
from game.storage.statistics import balance, streaks
from game.ui.destinations import ToNewGame
from game.ui.kit import pages
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.compositor import Sprite, veil
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item, centred, grid
from game.ui.kit.palette import DIMMED, GOLD, LINE, MUTED, PANEL
from game.ui.kit.screen import Screen
from game.ui.kit.text import PROSE, SMALL, SMALL_BOLD, display
from game.ui.kit.widgets import button, caption, choices, do_nothing, heading, label, sheet
from game.ui.screens import feat_cards
from game.ui.screens.statistics import chart, tables, wording
from game.ui.screens.statistics.past import PastGames

OVERVIEW, GAMES, FEATS = "overview", "games", "feats"
_HEAD, _GAP, _TOTALS, _FEAT = 50, 10, 76, (370, 92)
_ROOMY = (1150, 600)
"""The least page that has the tables in the overview. On a smaller one, each has a tab."""
_TABLES = {
    "task": ("Tasks", tables.by_task),
    "difficulty": ("Difficulty", tables.by_difficulty),
    "challenge": ("Challenges", tables.by_challenge),
}
_STREAK = "Wins in a row. A loss ends it, even one that you undo."
_EMPTY = (
    "Finish a task, and it is kept here whether you win or lose, to replay or to deal again. "
    "Puzzles, lessons and the sandbox do not count."
)
_FEAT_RULE = "Win a planet's task without the planner in a seat, and without adjusting the table."


class StatisticsScreen(Screen):
    waits_for_art = False
    fits_large_text = True

    def __init__(self, app: App, at_feats: bool = False) -> None:
        super().__init__(app)
        self._shown = FEATS if at_feats else OVERVIEW
        self._past = PastGames(app, self._reload)
        self._feat_pages = pages.Pages("feats", 1)
        self._lists: list[tuple[FRect, pages.Pages]] = []
        """Each list that is on show, with its place."""
        self._reload()
        self.focus = f"tab:{self._shown}" if self._games or at_feats else "play"

    def _reload(self) -> None:
        wait_for_records()
        self._records, notice = RECORDS.load()
        if notice:
            self.app.notify(notice)
        self._games = self._records.games()
        self._tables = {
            name: tables.Breakdown(name, groups(self._games), self._list_games)
            for name, (_, groups) in _TABLES.items()
        }
        self.refresh()

    def _choose(self, tab: str) -> None:
        self._shown = tab

    def _list_games(self, group: tables.GameGroup) -> None:
        self._past.narrow(group)
        self._shown, self.focus = GAMES, "group"

    # Layout

    def sprites(self) -> list[Sprite]:
        """Dims the scenery, which would otherwise glare between the panels."""
        scenery, *rest = super().sprites()
        return [scenery, veil(Rect((0, 0), self.app.view.pixels), DIMMED), *rest]

    def build(self) -> list[Item]:
        area, self._lists = self.app.view.area, []
        page = centred(*area.center, min(area.w - 40, 1440), min(area.h - 24, 860))
        body = page.move_to(y=page.y + _HEAD, h=page.h - _HEAD)
        is_roomy = page.w >= _ROOMY[0] and page.h >= _ROOMY[1]
        tabs = {OVERVIEW: "Overview"}
        if self._games:
            tabs |= {name: words for name, (words, _) in _TABLES.items() if not is_roomy}
            tabs[GAMES] = "Past games"
        tabs[FEATS] = "Feats"
        self._shown = self._shown if self._shown in tabs else OVERVIEW
        row, items = page.move_to(h=40), []
        back = row.move_to(w=110 if is_roomy else 80).move_to(right=row.right)
        if is_roomy or not self._games:
            items.append(heading("Statistics", row.move_to(w=190, h=44)))
            row.x += 200
        row.w = min(170 * len(tabs), back.x - row.x - _GAP)
        items += choices("tab", row, list(tabs.items()), self._shown, self._choose)
        return [*items, *self._body(body, is_roomy), button("back", "Back", back, self.back)]

    def _body(self, body: FRect, is_roomy: bool) -> list[Item]:
        if self._shown == FEATS:
            return self._feats(body)
        if self._shown == GAMES:
            self._lists.append((body, self._past.pages))
            return self._past.items(self._games, body)
        if self._shown in self._tables:
            return self._table(self._shown, body)
        if not self._games:
            return self._empty(body)
        rest = body.move_to(y=body.y + _TOTALS + _GAP, h=body.h - _TOTALS - _GAP)
        plot = rest.move_to(h=rest.h * 0.39) if is_roomy else rest
        items = [*self._totals(body.move_to(h=_TOTALS)), *chart.items(self._games, plot)]
        if is_roomy:
            foot = rest.move_to(y=plot.bottom + _GAP, h=rest.h - plot.h - _GAP)
            for name, cell in zip(_TABLES, grid(foot, len(_TABLES), gap=_GAP), strict=True):
                items += self._table(name, cell)
        return items

    def _table(self, name: str, area: FRect) -> list[Item]:
        self._lists.append((area, self._tables[name].pages))
        return self._tables[name].items(area)

    def _totals(self, row: FRect) -> list[Item]:
        sums, run = balance(self._games), streaks(self._games)
        top = best(win for win in self._records.wins if win.score is not None)
        marked = sum(win.is_marked for win in self._records.wins)
        totals = [
            (f"{sums.played:,}", "Played", "Tasks that you have finished. Each game counts once."),
            (f"{sums.won:,}", "Won", say("{n:# win|# wins} had help or own dice.", n=marked)),
            (f"{sums.lost:,}", "Lost", "A loss that you undo, and then win, counts as a win."),
            (f"{sums.percent}%", "Win rate", "The share of your finished games that you won."),
            (f"{run.current:,}", "Streak", _STREAK),
            (f"{run.best:,}", "Best streak", _STREAK),
            ((top and wording.points(top)) or "–", "Best score", _about_best(top)),
        ]
        return [
            Item(
                f"total:{name}",
                look(_paint_total, value, name),
                cell,
                press=do_nothing,
                detail=Detail(f"{name}: {value}", about),
            )
            for (value, name, about), cell in zip(
                totals, grid(row, len(totals), gap=_GAP), strict=True
            )
        ]

    def _empty(self, body: FRect) -> list[Item]:
        box = centred(*body.center, min(body.w, 740), 240)
        inside = box.inflate(-48, -48)
        words = inside.move_to(x=inside.x + 256, w=inside.w - 256)
        play = Button("New game", self._play, main=True)
        return [
            sheet(box),
            Item("ship", look(_paint_ship), inside.move_to(w=232)),
            heading("No games yet", words.move_to(h=36), GOLD),
            label(_EMPTY, words.move_to(y=words.y + 46, h=96), PROSE),
            play.item(words.move_to(y=words.bottom - 44, w=200, h=44), "play"),
        ]

    def _play(self) -> None:
        self.back()
        self.app.go(ToNewGame())

    def _feats(self, body: FRect) -> list[Item]:
        inside = body.inflate(-24, -16)
        head, field = inside.move_to(h=30), inside.move_to(y=inside.y + 34, h=inside.h - 36)
        columns, rows = max(2, int(field.w // _FEAT[0])), int((field.h + 6) // _FEAT[1])
        self._feat_pages.resize(columns * rows)
        self._lists.append((body, self._feat_pages))
        done = sum(feat.name in self._records.feats for feat in feats())
        items = [
            sheet(body),
            caption(f"{done} of {len(feats())} earned", head.move_to(x=head.x + 4, w=120)),
            label(
                _FEAT_RULE, FRect(head.x + 130, head.y, head.w - 280, 30), SMALL, MUTED, middle=True
            ),
        ]
        for feat, cell in zip(
            self._feat_pages.of(feats()), grid(field, columns, rows), strict=False
        ):
            items += feat_cards.items(
                feat, cell, self._note(feat), feat.name in self._records.feats
            )
        return items + self._feat_pages.items(head.move_to(w=pages.WIDTH).move_to(right=head.right))

    def _note(self, feat: Feat) -> str:
        planet = manifests()[feat.planet].title if feat.planet else "Any planet"
        if first := self._records.feats.get(feat.name):
            return say("{planet} · earned on {date}", planet=planet, date=wording.day(first.date))
        return say("{planet} · not earned yet", planet=planet)

    # Input

    def _list_at(self, point: tuple[float, float]) -> pages.Pages | None:
        """Returns the list under a point, or else the first one."""
        self.sync()
        x, y = point[0] / self.zoom, point[1] / self.zoom
        nearest = sorted(self._lists, key=lambda each: not each[0].collidepoint(x, y))
        return nearest[0][1] if nearest else None

    def wheel(self, steps: float) -> None:
        if paged := self._list_at(self.app.pointer):
            paged.roll(steps)
            self.refresh()

    def key(self, name: str) -> None:
        item = self.item(self.focus)
        if name in pages.KEYS and (paged := self._list_at(item.box.center if item else (0, 0))):
            paged.turn(pages.KEYS[name])
            self.refresh()
        else:
            super().key(name)


def _about_best(win: Win | None) -> str:
    return f"{wording.title(win)}. {wording.in_full(win)}" if win else "Win a task to set one."


def _paint_total(c: Canvas, value: str, name: str) -> None:
    c.box(c.all, PANEL, LINE, 12, 1.5)
    c.name(value, FRect(4, 6, c.w - 8, 42), display(32 if c.w > 120 else 26), GOLD, "centre")
    c.name(name.upper(), FRect(4, 49, c.w - 8, 18), SMALL_BOLD, MUTED, "centre")


def _paint_ship(c: Canvas) -> None:
    c.picture(Picture("nodes/scarab"), c.all, 10, top=True)
