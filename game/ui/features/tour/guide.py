"""Plays a tour: it times each step and moves the pieces, with no hand and no questions."""

from __future__ import annotations

from collections.abc import Callable

from game.framework.state import Event
from game.lessons.walkthrough import Walkthrough
from game.ui.features.showing import ShowingTools
from game.ui.features.tour import pace
from game.ui.kit import marks
from game.ui.kit.app import App
from game.ui.kit.widgets import do_nothing
from game.ui.table.api import Emphasis, Feature, Mode, Signal, Table


class Guide(Feature):
    def __init__(self, app: App, walk: Walkthrough) -> None:
        self.walk, self.table = walk, Table(app, walk.controller, Mode(is_history=True))
        self.showing = ShowingTools(self.table)
        self.completed: Callable[[], None] = do_nothing
        """Called when the last step is over."""
        self.paused = False
        self._timings = pace.timings(walk)
        self._clock = self._held = 0.0
        self._has_moved = False
        self._begin_step()

    def open(self, *slides: Feature) -> None:
        # A tour is laid out for a room already, so the presenter has nothing to rearrange.
        showing = self.showing
        self.table.open([showing, self, showing.overlays, showing.drawings, *slides])

    @property
    def progress(self) -> float:
        return self.walk.index / len(self.walk.lesson.steps)

    @property
    def seconds_left(self) -> float:
        """The time from the start of this step to the end of the tour."""
        return sum(timing.ends_at for timing in self._timings[self.walk.index :])

    # The teacher's controls

    def go(self, index: int) -> None:
        self.table.rewind(lambda: self.walk.go(index))
        self._begin_step()

    def back(self) -> None:
        self.go(self.walk.index - 1)

    def forward(self) -> None:
        """Moves the pieces, if this step has yet to, or else goes on to the next."""
        if self._has_moved:
            self.go(self.walk.index + 1)
        else:
            self._move()

    def previous_chapter(self) -> None:
        self.go(max((n for n in self.walk.lesson.chapters if n < self.walk.index), default=0))

    def next_chapter(self) -> None:
        later = (n for n in self.walk.lesson.chapters if n > self.walk.index)
        self.go(min(later, default=len(self.walk.lesson.steps)))

    def pause(self) -> None:
        self.paused = not self.paused
        self.table.refresh()

    def _begin_step(self) -> None:
        walk = self.walk
        self._clock = self._held = 0.0
        self._has_moved = walk.finished or not (walk.events_of(walk.index) or walk.step.refused)
        self.showing.overlays.show(walk.step.overlay)
        self.table.app.announce(self.emphasis().words)
        if walk.finished:
            self.completed()

    def _move(self) -> None:
        walk, before = self.walk, self.table.game.state
        self._clock, self._has_moved = max(self._clock, self._timings[walk.index].moves_at), True
        walk.take_step()
        self.table.show(before, walk.events_of(walk.index), walk.refusal_of(walk.index))

    # The table's hooks

    def cue(self, what: Event | Signal) -> None:
        if not isinstance(what, str):
            self._held = pace.EVENT_PAUSE

    def holds(self) -> bool:
        return self._held > 0

    def emphasis(self) -> Emphasis:
        if self.walk.finished:
            return Emphasis(words=self.walk.lesson.summary)
        step = self.walk.step
        return Emphasis(
            dict.fromkeys(step.look, marks.ON_TOUR), (*step.look, *step.show), words=step.say
        )

    def tick(self, seconds: float) -> bool:
        self._held -= seconds
        if self.walk.finished or self.paused or self.table.screens_over():
            return False
        # People read no faster when the animations are sped up.
        self._clock += seconds * 100 / self.table.app.settings.speed
        moves_at, ends_at = self._timings[self.walk.index]
        if self.table.is_idle and self._clock >= (ends_at if self._has_moved else moves_at):
            self.forward()
        return False
