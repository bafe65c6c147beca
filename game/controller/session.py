"""Plays a game for the table, so that all that follows from one gesture is one undo."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Protocol

from game.controller import routes
from game.controller.controller import Controller
from game.controller.routes import Outcome
from game.engine import Action
from game.framework.state import Event, State
from game.framework.window import Window


class Preferences(Protocol):
    @property
    def windows(self) -> str:
        """The free-action windows to stop at: "all", "triggers" or "none"."""


class Session:
    def __init__(
        self,
        controller: Controller,
        settings: Preferences,
        changed: Callable[[], None] = lambda: None,
    ) -> None:
        self.controller = controller
        self._settings = settings
        self._changed = changed
        self._route: list[Action] = []
        """Hops still to walk, while an entry effect on the way waits for a choice."""

    @property
    def state(self) -> State:
        return self.controller.state

    def keep(self) -> None:
        """Save now, without waiting for an action."""
        self._changed()

    def perform(self, actions: tuple[Action, ...]) -> Outcome:
        """Raises Refused if the first action is."""
        first, *rest = actions
        events = self.controller.do(first, joined=bool(self._route)).events
        self._route = rest or self._route
        return self.run_on(events)

    def run_on(self, so_far: Iterable[Event] = ()) -> Outcome:
        outcome = routes.run_on(self.controller, self._route, self._stops_at, so_far)
        self._changed()
        return outcome

    def _stops_at(self, window: Window) -> bool:
        wanted = self._settings.windows
        return wanted == "all" or (wanted == "triggers" and window.before == "trigger")

    def undo_enters(self) -> int | None:
        """The seat whose turn an undo would go back into, if it is someone else's."""
        target = self.controller.undo_target()
        if target is None:
            return None
        turn = self.controller.history[target].state.turn
        return turn.seat if turn.number and turn.seat != self.state.turn.seat else None

    def undo(self) -> None:
        self._route = []
        if self.controller.undo():
            self._changed()

    def redo(self) -> None:
        self._route = []
        if self.controller.redo():
            self._changed()
