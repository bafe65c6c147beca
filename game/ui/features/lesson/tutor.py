"""Leads a learner through a lesson: it times the captions, moves the hand and judges attempts."""

from __future__ import annotations

from collections.abc import Callable

from game.framework.state import Event
from game.lessons.walkthrough import Walkthrough
from game.storage.progress import LessonMode
from game.ui.features.lesson.presenting import LessonPresenter
from game.ui.features.showing import ShowingTools
from game.ui.kit import marks
from game.ui.kit.app import App
from game.ui.kit.item import Item
from game.ui.kit.tree import Tree
from game.ui.kit.widgets import do_nothing
from game.ui.layout.scene import Scene
from game.ui.table.api import Emphasis, Feature, Mode, Signal, Table

_LETTERS_A_SECOND = 19
_GLANCE = 1.0


class Tutor(Feature):
    def __init__(self, app: App, walk: Walkthrough, mode: LessonMode = "watch") -> None:
        self.walk, self.mode = walk, mode
        only_the_step = Mode(
            allows=walk.asks_for, stops_at=lambda window: not walk.passes_next, asks_everything=True
        )
        self.table = Table(app, walk.controller, only_the_step)
        presenter = LessonPresenter(
            self.table, walk, lambda: self.mode == "try" or self.overlays.shown is not None
        )
        self.showing = ShowingTools(self.table, presenter=presenter)
        self.completed: Callable[[], None] = do_nothing
        """Called when the last step is done."""
        self.overlays = self.showing.overlays
        self.overlays.show(walk.step.overlay)
        self.paused = False
        self.aside = ""
        """A remark that is shown to the learner until the next step."""
        self._to_read = walk.step.say
        self._read = 0.0
        self._hand_asked = False
        """Whether the learner has asked the hand to take this step now, paused or not."""

    @property
    def progress(self) -> float:
        return self.walk.index / len(self.walk.lesson.steps)

    @property
    def hands_on(self) -> bool:
        """Whether the pieces are the learner's to move."""
        return self.mode == "try" and not self._hand_asked

    def open(self, *features: Feature) -> None:
        self.table.open(self.showing.around(*features, self), is_locked=lambda: not self.hands_on)

    # The learner's controls

    def go(self, index: int) -> None:
        self.table.rewind(lambda: self.walk.go(index))
        self._begin_step()

    def back(self) -> None:
        self.go(self.walk.index - 1)

    def forward(self) -> None:
        """Has the hand take this step, or else goes on to the next."""
        if self.hands_on:
            self.table.stop_demonstrating()
        is_hand_free = self.paused or not self.table.is_demonstrating
        if self.walk.has_effect_due:
            self._hand_asked = self.paused
            self._resolve()
        elif self.walk.owed and is_hand_free and not self._hand_asked:
            self._hand_asked = True
            self.table.refresh()
        elif not self.walk.finished:
            self.go(self.walk.index + 1)

    def _resolve(self) -> None:
        before = self.table.game.state
        self.table.show(before, self.walk.resolve())

    def show_how(self) -> None:
        """Has the hand show the next gesture, and leaves the action itself to the learner."""
        if self.hands_on:
            self.table.demonstrate(self.walk.owed, commit=False)

    def pause(self) -> None:
        self.paused, self._hand_asked, self.aside = not self.paused, False, ""
        self.table.refresh()

    def switch(self, mode: LessonMode) -> None:
        self.mode, self.paused = mode, False
        self.go(0 if self.walk.finished else self.walk.index)

    def _start_reading(self, words: str) -> None:
        self._to_read, self._read, self._hand_asked, self.aside = words, 0.0, False, ""

    def _begin_step(self) -> None:
        self._start_reading(self.walk.step.say)
        self.overlays.show(self.walk.step.overlay)
        self.table.keep_in_view(self.walk.step.look)
        if self.walk.finished:
            self.completed()

    # The table's hooks

    def cue(self, what: Event | Signal) -> None:
        refusal = self.table.refusal
        if not isinstance(what, str) and self.hands_on:
            self.aside = "That's it."
        elif what == "refused" and refusal and self.walk.note(refusal):
            # The refusal is there to be read, so the step waits as it does for a caption.
            self._start_reading(refusal.reason)
        elif what == "strayed" and self.walk.owed:
            self.aside = "That is allowed, but not this step. No harm done!"
        elif what == "strayed":
            self.aside = "That is allowed, but this step is only to be read."
        elif what == "locked" and self.mode == "watch":
            self.aside = "To move the pieces yourself, choose Try."

    def holds(self) -> bool:
        return self.paused and not self._hand_asked

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        return Tree(laid).without(lambda item: item.id.startswith(self.walk.lesson.hide))

    def emphasis(self) -> Emphasis:
        walk = self.walk
        if walk.finished:
            return Emphasis(words=walk.lesson.summary)
        rings = dict.fromkeys(walk.step.look, marks.SUBJECT)
        return Emphasis(rings, walk.step.look, words=walk.step.say)

    def tick(self, seconds: float) -> bool:
        walk, table = self.walk, self.table
        is_busy = table.is_demonstrating or not table.is_idle or table.screens_over()
        if walk.finished or self.holds() or is_busy:
            return False
        # People read no faster when the animations are sped up.
        self._read += seconds * 100 / table.app.settings.speed
        needed = _GLANCE + len(self._to_read) / _LETTERS_A_SECOND
        read = self.mode == "watch" and self._read > needed
        if walk.has_effect_due:
            if read:
                self._resolve()
        elif walk.owed:
            if (read or self._hand_asked) and not table.demonstrate(walk.owed):
                self.go(walk.index + 1)
        elif read or (walk.step.do and not walk.step.refused):
            self._move_on()
        return False

    def _move_on(self) -> None:
        self.table.refuse(None)
        self.walk.go(self.walk.index + 1)
        self._begin_step()
