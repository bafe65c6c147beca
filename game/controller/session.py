"""The screen's side of a game: sends a gesture's actions, and passes the windows it is told to."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.controller import referee
from game.controller.controller import Controller
from game.controller.refused import Refused
from game.framework.moving import Move
from game.framework.state import Event, State
from game.framework.window import Window
from game.storage.settings import Settings


class Outcome(NamedTuple):
    events: list[Event]
    halt: Refused | None = None
    """Why a route ended short of its goal."""


class Session:
    def __init__(
        self, controller: Controller, settings: Settings, changed: Callable[[], None] = lambda: None
    ) -> None:
        self.controller = controller
        self._settings = settings
        self._changed = changed
        self._route: list[str] = []
        """Hops still to walk, while an entry effect on the way waits for a choice."""

    @property
    def state(self) -> State:
        return self.controller.state

    def keep(self) -> None:
        """Save now, without waiting for an action."""
        self._changed()

    def perform(self, actions: tuple[str, ...]) -> Outcome:
        """Everything that follows from one gesture is one undo. Raises Refused."""
        first, *rest = actions
        events = self.controller.do(first, joined=bool(self._route)).events
        self._route = rest or self._route
        return self.run_on(events)

    def run_on(self, so_far: Iterable[Event] = ()) -> Outcome:
        """Walk what is left of a route, and pass the windows that the screen does not stop at."""
        events, halt = list(so_far), None
        try:
            while (action := self._next()) is not None:
                events += self.controller.do(action, joined=True).events
        except Refused as refused:
            self._route, halt = [], refused
        self._changed()
        return Outcome(events, halt)

    def _next(self) -> str | None:
        prompt = self.controller.prompt
        if prompt is None:
            self._route = []
            return None
        decision = prompt.decision
        if isinstance(decision, Window) and not self._stops_at(decision):
            return "pass"
        if not self._route:
            return None
        if not self._route[0].startswith("move ") or isinstance(decision, Move):
            return self._route.pop(0)
        if not any(isinstance(step, Move) for step in self.state.agenda):
            self._explain_halt()
        return None

    def _explain_halt(self) -> None:
        """The move ended by itself. Ask the rules what they would have said to the next hop."""
        hop, self._route = self._route[0], []
        moving = replace(self.state, agenda=(Move(self.state.turn.seat, hops=1),))
        referee.find(moving, referee.ask(moving), hop)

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
