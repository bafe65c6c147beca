"""Leads a learner through a lesson: it times the captions, moves the hand and judges attempts."""

from __future__ import annotations

from collections.abc import Callable, Collection

from game.controller import referee
from game.controller.intents import Intent
from game.controller.routes import Outcome
from game.controller.session import Session
from game.engine import Action
from game.framework.state import Event
from game.framework.window import Window
from game.lessons.walkthrough import Walkthrough
from game.storage.progress import Mode
from game.storage.settings import Settings
from game.ui.features import banner
from game.ui.features.overlays import Overlays
from game.ui.kit.item import Item
from game.ui.kit.marks import Mark
from game.ui.kit.tree import Tree
from game.ui.layout.components import decks
from game.ui.layout.scene import Scene
from game.ui.table.input.ghost_hand import GhostHand
from game.ui.table.input.strokes import next_gesture
from game.ui.table.plugin import Plugin
from game.ui.table.screen import TableScreen

_LETTERS_A_SECOND = 19
_GLANCE = 1.0


class LessonSession(Session):
    """Takes only what the step asks for. Anything illegal is still refused by the rules."""

    def __init__(self, walk: Walkthrough, strayed: Callable[[], None]) -> None:
        super().__init__(walk.controller, Settings(windows="all"))
        self._walk, self._strayed = walk, strayed

    def _stops_at(self, window: Window) -> bool:
        return not self._walk.passes_next

    def perform(self, actions: tuple[Action, ...]) -> Outcome:
        if self._walk.asks_for(actions):
            return super().perform(actions)
        referee.find(self.state, self.controller.prompt, actions[0])
        self._strayed()
        return Outcome([])


class Tutor(Plugin):
    def __init__(
        self,
        table: TableScreen,
        walk: Walkthrough,
        mode: Mode,
        overlays: Overlays,
        completed: Callable[[], None],
    ) -> None:
        self.table = table
        self.walk, self.mode = walk, mode
        self.ghost = GhostHand(table)
        self.overlays = overlays
        self.overlays.show(walk.step.overlay)
        self.paused = False
        self.aside = ""
        """A remark that is shown to the learner until the next step."""
        self._completed = completed
        self._to_read = walk.step.say
        self._read = 0.0
        self._showing = False
        """Whether the hand is to take this step now, paused or not."""

    @property
    def progress(self) -> float:
        return self.walk.index / len(self.walk.lesson.steps)

    @property
    def hands_on(self) -> bool:
        """Whether the pieces are the learner's to move."""
        return self.mode == "try" and not self._showing

    @property
    def gesture(self) -> Intent | None:
        interaction, owed = self.table.interaction, self.walk.owed
        return next_gesture(interaction, interaction.intents, owed) if owed else None

    # The learner's controls

    def go(self, index: int) -> None:
        self.ghost.stop()
        self.table.interrupt()
        self.table.interaction.rewind(lambda: self.walk.go(index))
        self._begin_step()

    def back(self) -> None:
        self.go(self.walk.index - 1)

    def forward(self) -> None:
        """Have the hand take this step, or else go on to the next."""
        if self.hands_on:
            self.ghost.stop()
        if self.walk.has_effect_due:
            self._resolve()
        elif self.walk.owed and not self._showing and (self.paused or not self.ghost.busy):
            self._showing = True
            self.table.refresh()
        elif not self.walk.finished:
            self.go(self.walk.index + 1)

    def _resolve(self) -> None:
        interaction, before = self.table.interaction, self.table.session.state
        interaction.show_from(before, self.walk.resolve())

    def show_how(self) -> None:
        """The hand makes the next gesture, and leaves the move itself to the learner."""
        if self.hands_on and (gesture := self.gesture):
            self.ghost.perform(gesture, commit=False)

    def pause(self) -> None:
        self.paused, self._showing, self.aside = not self.paused, False, ""
        self.table.refresh()

    def switch(self, mode: Mode) -> None:
        self.mode, self.paused = mode, False
        self.go(0 if self.walk.finished else self.walk.index)

    def mention(self, words: str) -> None:
        self.aside = words
        self.table.refresh()

    def _start_reading(self, words: str) -> None:
        self._to_read, self._read, self._showing, self.aside = words, 0.0, False, ""

    def _begin_step(self) -> None:
        self._start_reading(self.walk.step.say)
        self.overlays.show(self.walk.step.overlay)
        named = not decks.structure_pieces(self.table.session.state).isdisjoint(self.walk.step.look)
        self.table.interaction.structures_open = named
        if self.walk.finished:
            self._completed()

    # The table's hooks

    def cue(self, what: Event | str) -> None:
        shown_refusal = self.table.interaction.shown_refusal
        if not isinstance(what, str) and self.hands_on:
            self.aside = "That's it."
        if what == "refusal" and shown_refusal and self.walk.note(shown_refusal):
            # The refusal is there to be read, so the step waits as it does for a caption.
            self._start_reading(shown_refusal.reason)

    def holds(self) -> bool:
        return self.paused and not self._showing

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        return Tree(laid).without(lambda item: item.id.startswith(self.walk.lesson.hide))

    def points_at(self) -> Collection[str]:
        return () if self.walk.finished else self.walk.step.look

    def says(self) -> str:
        return self.walk.lesson.summary if self.walk.finished else self.walk.step.say

    def lit(self, lit: dict[str, Mark]) -> dict[str, Mark]:
        return banner.spotlight(self.table.stage, self.points_at(), lit)

    def tick(self, seconds: float) -> bool:
        walk, table = self.walk, self.table
        self.ghost.paused = self.holds() and bool(walk.owed)
        if walk.finished or self.holds() or self.ghost.busy or table.interaction.playback.busy:
            return False
        # People read no faster when the animations are sped up.
        self._read += seconds * 100 / table.app.settings.speed
        needed = _GLANCE + len(self._to_read) / _LETTERS_A_SECOND
        read = self.mode == "watch" and self._read > needed
        if walk.has_effect_due:
            if read:
                self._resolve()
        elif walk.owed:
            if read or self._showing:
                self._demonstrate()
        elif read or (walk.step.do and not walk.step.refused):
            self._move_on()
        return False

    def _demonstrate(self) -> None:
        if gesture := self.gesture:
            self.ghost.perform(gesture)
        else:
            self.go(self.walk.index + 1)

    def _move_on(self) -> None:
        self.table.interaction.shown_refusal = None
        self.walk.go(self.walk.index + 1)
        self._begin_step()
