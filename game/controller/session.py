"""Plays a game for the table, so that all that follows from one gesture is one undo."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from game.controller import routes
from game.controller.controller import Controller
from game.controller.help import Help
from game.controller.intents import Intent
from game.controller.routes import Outcome
from game.engine import Action
from game.framework import own_dice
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
        stops_at: routes.Stops | None = None,
    ) -> None:
        self.controller = controller
        self._settings = settings
        self._changed = changed
        self.asks_everything = False
        """Whether to ask even a question whose answers all come to the same."""
        self._stops_at = stops_at or self._stops_as_set
        self._route: list[Action] = []
        """The hops that are still to be walked, while an entry effect waits for a choice."""

    @property
    def state(self) -> State:
        return self.controller.state

    def save(self) -> None:
        """Saves the game now, without waiting for an action."""
        self._changed()

    def mark_help(self, kind: Help) -> None:
        """Marks the game as helped, and saves at once so that closing it does not shed the mark."""
        if kind not in self.controller.helped:
            self.controller.helped |= {kind}
            self._changed()

    def perform(self, actions: tuple[Action, ...]) -> Outcome:
        """Takes the actions of one gesture. Raises Refused if the first is illegal."""
        first, *rest = actions
        # What came up is a step of its own even on a route, so that a slip can be undone alone.
        joined = bool(self._route) and not own_dice.waiting(self.state)
        events = self.controller.do(first, joined).events
        self._route = rest or self._route
        return self.run_on(events)

    def perform_all(self, actions: Sequence[Action]) -> Outcome:
        """Takes a run of legal actions, with any passes among them, as one step of undo."""
        self._route = []
        entries = [self.controller.do(each, joined=bool(n)) for n, each in enumerate(actions)]
        return self.run_on(event for entry in entries for event in entry.events)

    def adjust(self, table: State) -> Outcome:
        self._route = []
        return self.run_on(self.controller.adjust(table).events)

    def run_on(self, so_far: Iterable[Event] = ()) -> Outcome:
        outcome = routes.run_on(self.controller, self._route, self._stops_at, so_far)
        while not outcome.halt and (answer := self._needless_question()):
            events = [*outcome.events, *self.controller.do(answer, joined=True).events]
            outcome = routes.run_on(self.controller, self._route, self._stops_at, events)
        self._changed()
        return outcome

    @property
    def _spares_questions(self) -> bool:
        """Whether to skip needless questions. Players who stop at every window are asked all."""
        return not self.asks_everything and self._settings.windows != "all"

    def _needless_question(self) -> Action | None:
        prompt = self.controller.prompt
        if prompt is None or not self._spares_questions:
            return None
        return routes.only_real_answer(self.state, prompt)

    def worth_asking(self, ways: list[Intent]) -> list[Intent]:
        """Returns the ways to ask about: only one, if they differ just in a last, face-down hop."""
        hidden = {node.piece for node in self.state.laid if node.card is None}
        alike = {(way.onto, way.actions[:-1]) for way in ways}
        hops = all(way.actions and routes.is_hop(way.actions[-1]) for way in ways)
        if self._spares_questions and hops and len(alike) == 1 and ways[0].onto in hidden:
            return ways[:1]
        return ways

    def _stops_as_set(self, window: Window) -> bool:
        wanted = self._settings.windows
        if wanted != "triggers" or window.before != "trigger":
            return wanted == "all"
        prompt = self.controller.prompt
        assert prompt is not None
        return not window.is_minor or bool(routes.actions_that_matter(self.state, prompt))

    def _is_planners_turn(self, index: int) -> bool:
        """Whether the planner goes on from there. It never says what came up."""
        state = self.controller.history[index].state
        is_planners = bool(state.turn.number) and state.turn.seat in self.controller.crewmates
        return is_planners and not own_dice.waiting(state)

    def _undo_targets(self) -> list[int]:
        """Returns the cursor after each step of one undo, which takes a planner's turns whole."""
        game, targets = self.controller, []
        has_player = len(game.crewmates) < len(self.state.explorers)
        target = game.undo_target()
        while target is not None and not game.bars(target):
            targets.append(target)
            if not self._is_planners_turn(target) or (target := game.undo_target(target)) is None:
                break
            turn, was = (game.history[index].state.turn for index in (target, targets[-1]))
            if not turn.number or not (has_player or turn.number == was.number):
                break
        return targets

    def seat_entered_by_undo(self) -> int | None:
        """Returns the seat whose turn an undo would go back into, if it is someone else's."""
        if not (targets := self._undo_targets()):
            return None
        turn = self.controller.history[targets[-1]].state.turn
        return turn.seat if turn.number and turn.seat != self.state.turn.seat else None

    def undo(self) -> None:
        if self.controller.undo_refusal():
            return
        self._route = []
        if self.controller.crewmates:
            self.controller.seek((self._undo_targets() or [self.controller.cursor])[-1])
        elif not self.controller.undo():
            return
        self._changed()

    def seek(self, cursor: int) -> None:
        self._route = []
        self.controller.seek(cursor)
        self._changed()

    def redo(self) -> None:
        self._route = []
        if self.controller.redo():
            while self._is_planners_turn(self.controller.cursor) and self.controller.redo():
                pass
            self._changed()
