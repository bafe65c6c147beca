"""Makes a task on a thread, showing its progress, and then shows its briefing."""

from __future__ import annotations

from datetime import date
from functools import partial

from game.codes.daily import make_days_deal, remembered
from game.codes.deals import Deal
from game.controller.setup import fresh_seed, make_setup
from game.manifest import manifests
from game.tasks.maker import make_task, task_level
from game.ui.kit.app import App
from game.ui.kit.jobs import Report
from game.ui.kit.working import Working
from game.ui.screens.codes.deal import DealSheet
from game.ui.screens.days.month import in_words


def open_days_task(app: App, day: date) -> None:
    def show(deal: Deal) -> None:
        app.open(DealSheet(app, deal, f"The task for {in_words(day)}"))

    if deal := remembered(day):
        show(deal)
    else:
        make = partial(make_days_deal, day)
        app.open(Working(app, "Making the day's task", make, show, can_cancel=True))


def open_new_task(app: App, planet: str) -> None:
    def make(report: Report) -> Deal:
        seed = fresh_seed()
        level = task_level(planet, seed, make_task(planet, seed, report).attempt)
        return Deal(level, make_setup(level))

    def show(deal: Deal) -> None:
        app.open(DealSheet(app, deal, "A new task", partial(open_new_task, app, planet)))

    title = f"Making a task on {manifests()[planet].title}"
    app.open(Working(app, title, make, show, can_cancel=True))
