"""Goes from one real choice to the next by the real rules, and watches for new evidence."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from game import engine
from game.controller.referee import Prompt
from game.engine import Action, Option
from game.framework import verbs
from game.framework.by_hand import ResolveByHand
from game.framework.rules import RULES
from game.framework.state import Chance, Event, State
from game.manifest import part
from game.solver.reduction import Reduction
from game.solver.relevance import NOTHING, Aspect, Evidence, Relevance


class MoreMatters(Exception):
    """A card or an event has turned up that depends on an aspect which was being ignored."""


class Transition(NamedTuple):
    actions: list[Action]
    events: list[Event]
    state: State


class Stepper(engine.Dealer[State]):
    """Lists a position's edges. It acts as the rules' dealer, so that it sees every card dealt."""

    def __init__(
        self, start: State, dealer: engine.Dealer[State], ignore: Aspect = NOTHING
    ) -> None:
        """With aspects to `ignore`, a search can miss a solution, but any that it finds is real."""
        self.start, self.dealer, self._ignore = start, dealer, ignore
        self._relevance = part(start.box.planet.name, "relevance", Relevance)()
        self._evidence = Evidence(start)
        self.reduction = Reduction(start, self._relevance, self._matters())
        self.met_by_hand = False
        """Whether some line reached a card that only the players can resolve (F29)."""
        self._has_new_evidence = False

    def _matters(self) -> Aspect:
        return self._relevance.matters(self._evidence) & ~self._ignore

    def deal(self, state: State, chance: Chance, count: int) -> Any:
        outcome = self.dealer.deal(state, chance, count)
        self._has_new_evidence |= self._evidence.note_card(str(outcome))
        return outcome

    def edges(self, state: State) -> Iterator[Transition]:
        """Yields each way to the next real choice. Raises MoreMatters to restart the search."""
        if prompt := engine.ask(state, RULES):
            for option in self._options(state, prompt):
                if edge := self._follow(state, prompt, option):
                    yield edge

    def _options(self, state: State, prompt: Prompt) -> list[Option]:
        if type(prompt.decision) is ResolveByHand:
            self.met_by_hand = True
            return []
        options = self.reduction.options(state, prompt)
        if state.box.has_judged_goals:
            playable = [option for option in options if option.action.verb is not verbs.MET]
            self.met_by_hand |= len(playable) < len(options)
            return playable
        return options

    def _follow(self, state: State, prompt: Prompt, option: Option) -> Transition | None:
        """Plays on while there is only one thing to try. Returns None at a dead end."""
        turn, is_closing = state.turn.number, self.reduction.is_idle_cube(option)
        actions: list[Action] = []
        events: list[Event] = []
        while True:
            run = engine.answer(state, prompt, option, RULES, self)
            actions.append(option.action)
            events += run.events
            self._note_events(run.events)
            state = run.state
            if state.result or state.turn.number != turn or not (state.agenda or is_closing):
                return Transition(actions, events, state)
            asked = engine.ask(state, RULES, False, run.answers)
            assert asked is not None
            prompt = asked
            options = (
                self._options(state, prompt) if state.agenda else self.reduction.closing(prompt)
            )
            if len(options) != 1:
                return Transition(actions, events, state) if options else None
            option = options[0]

    def _note_events(self, events: list[Event]) -> None:
        seen = self._evidence.events
        for event in events:
            if event.type not in seen:
                seen.add(event.type)
                self._has_new_evidence = True
        if self._has_new_evidence:
            self._has_new_evidence = False
            if (matters := self._matters()) != self.reduction.matters:
                self.reduction = Reduction(self.start, self._relevance, matters)
                raise MoreMatters
