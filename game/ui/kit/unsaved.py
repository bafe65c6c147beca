"""Work that is not on the disk yet. Every way out of a screen keeps it, or asks first."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from game.content.files import cause_of
from game.engine.templates import say
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Message
from game.ui.kit.stack import Unsaved

Then = Callable[[], None]


class _Question(Message):
    """Asks about unsaved work. Closing the window while it is open does not ask again."""


def ask(app: App, work: Unsaved | None, leave: Then) -> None:
    """Calls `leave` at once if there is no work, and otherwise if the player gives the work up."""
    if work is None:
        leave()
    else:
        save = [Button("Save", partial(work.save, leave))] if work.save else []
        _open(app, work, say("{work!c} has not been saved.", work=work.name), save, leave)


def _open(app: App, work: Unsaved, words: str, others: list[Button], leave: Then) -> None:
    choices = [Button("Stay", main=True), *others, Button("Discard", leave)]
    app.open(_Question(app, f"Discard {work.name}?", words, choices))


def leave_all(app: App, leave: Then) -> None:
    """Calls `leave` once the work of every open screen has been kept or given up."""
    found = [screen.unsaved() for screen in reversed(app.screens)]
    _settle(app, [work for work in found if work], leave)


def settle(app: App, work: Unsaved | None, leave: Then) -> None:
    """Calls `leave` once one screen's work, if it has any, has been kept or given up."""
    _settle(app, [work] if work else [], leave)


def _settle(app: App, works: Sequence[Unsaved], leave: Then) -> None:
    """Keeps or gives up each work. It asks first, so nothing is written for a player who stays."""
    if not works:
        leave()
        return
    work, *others = sorted(works, key=lambda each: each.keeps_itself)
    go_on = partial(_settle, app, others, leave)
    if not work.keeps_itself:
        ask(app, work, go_on)
        return
    try:
        work.keep()
    except OSError as error:
        again = Button("Try again", partial(_settle, app, works, leave))
        words = say("{work!c} could not be saved: {cause}.", work=work.name, cause=cause_of(error))
        _open(app, work, words, [again], go_on)
    else:
        go_on()


def close_window(app: App) -> None:
    """Quits once all work is kept or given up. If a recording is running, it only stops that."""
    if app.recorder:
        app.recorder.stop()
    elif not isinstance(app.top, _Question):
        leave_all(app, app.stop)


def rescue(app: App) -> None:
    """Keeps all the work that it can without asking, after an error or at a shutdown."""
    for holder in filter(None, [*app.screens, app.recorder]):
        # A screen that fails to save must not stop the others.
        with suppress(Exception):
            if work := holder.unsaved():
                work.keep()
