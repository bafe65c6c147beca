"""Time, its triggers and endurance (F7, F8)."""

from __future__ import annotations

from collections import Counter
from typing import Any

from game.engine import EventType, Refusal
from game.framework import events, pieces, refusals
from game.framework.effects.compound import Both, ForAll
from game.framework.modifiers import IgnoreTime, has_modifier
from game.framework.phrases import Announce, Cause, Effect, steps, tell
from game.framework.settle import SETTLE, InOrder, defer
from game.framework.state import (
    Explorer,
    Run,
    State,
    Step,
    Trigger,
    set_explorer,
    set_turn,
    without,
)
from game.framework.window import OpenWindow, before_effect
from game.framework.words import MOST_PIECES, REST

_IGNORE = "ignore time"
_BEFORE_WRAP = before_effect("the end of the lap")


def _ignored(run: Run, by: Cause, count: int) -> int:
    if by.piece == pieces.slot(REST) or not has_modifier(run.state, by.seat, IgnoreTime):
        count = min(count, run.state.turn.done.count(_IGNORE))
        for _ in range(count):
            set_turn(run, done=without(run.state.turn.done, _IGNORE))
    if count:
        tell(run, by, events.TIME_IGNORED, pieces.TIME, count=count)
    return count


def advance_time(run: Run, by: Cause, count: int) -> None:
    if run.state.box.has_modifiers or _IGNORE in run.state.turn.done:
        count -= _ignored(run, by, count)
        if not count:
            return
    state = run.state
    time = state.time
    due: list[Step] = []
    for _ in range(count):
        time = time % state.box.numbers.timeline + 1
        if time == 1:
            due += (_BEFORE_WRAP, Wrap())
        here = [(t.name, FireTrigger(t.name)) for t in state.triggers if t.space == time]
        if here:
            due.append(InOrder("F7", tuple(here)))
    run.set(time=time)
    tell(run, by, events.TIME_MOVED, pieces.TIME, space=time, count=count)
    if due:
        defer(run, tuple(due))


def turns_left(state: State) -> int:
    """Returns the most turns that can be left, this one included, if no endurance is restored."""
    spaces = state.box.numbers.timeline
    drains = Counter({1: 1})
    for trigger in state.triggers:
        drains[trigger.space] += sum(map(sure_drain, state.box.triggers[trigger.name].effects))
    endurance, time = max(explorer.endurance for explorer in state.explorers), state.time
    turns = int(REST in state.turn.cubes and endurance > 0)
    while endurance > 0:
        time = time % spaces + 1
        endurance, turns = endurance - drains[time], turns + 1
    if state.box.turns:
        return min(turns, state.box.turns + 1 - max(1, state.turn.number))
    return turns


def sure_drain(effect: Effect) -> int:
    """Returns the endurance that an effect is sure to take from every explorer."""
    match effect:
        case ForAll("everyone", LoseEndurance(n)):
            return n
        case Both(first, second):
            return sure_drain(first) + sure_drain(second)
    return 0


class Wrap(Step, frozen=True):
    def perform(self, run: Run) -> None:
        exhaust_crew(run, Cause(run.state.turn.seat, "F7", piece=pieces.TIME), events.WRAPPED)
        run.push(SETTLE)


class FireTrigger(Step, frozen=True):
    name: str

    def perform(self, run: Run) -> None:
        card = run.state.box.triggers[self.name]
        by = Cause(run.state.turn.seat, card.rule, card.name, pieces.TIME)
        announce = Announce(events.TRIGGER_FIRED, by, card.name, tuple(steps(card.effects, by)))
        window = OpenWindow("trigger", f"the {card.name} trigger", card.effects)
        run.push(window, announce, SETTLE)


def exhaust_crew(run: Run, by: Cause, why: EventType, **facts: Any) -> None:
    conscious = [explorer for explorer in run.state.crew() if explorer.conscious]
    hit = [set_explorer(run, each.seat, endurance=each.endurance - 1) for each in conscious]
    tell(run, by, why, *(explorer.piece for explorer in hit), **facts)
    for explorer in hit:
        _note_collapse(run, explorer)


def _note_collapse(run: Run, explorer: Explorer) -> None:
    if not explorer.conscious:
        run.tell(events.COLLAPSED, explorer.piece, explorer=explorer)


class Personal(Effect, frozen=True):
    def blocked(self, state: State, by: Cause) -> Refusal | None:
        return unconscious(state, by.seat)


def unconscious(state: State, seat: int) -> Refusal | None:
    explorer = state.explorers[seat]
    if explorer.endurance > 0:
        return None
    return refusals.UNCONSCIOUS(explorer.piece, explorer=explorer)


class AdvanceTime(Effect, frozen=True):
    phrase = "advance time {n}"
    wording = "[time] +{n}"
    n: int

    def apply(self, run: Run, by: Cause) -> None:
        advance_time(run, by, self.n)


class TurnBackTime(Effect, frozen=True):
    """Moves time back, at most to the first space, and sets nothing off."""

    phrase = "move time back {n}"
    wording = "{who:move|moves} [time] back {n}"
    n: int

    def apply(self, run: Run, by: Cause) -> None:
        if run.state.time > 1:
            run.set(time=max(1, run.state.time - self.n))
            tell(run, by, events.TIME_TURNED_BACK, pieces.TIME, space=run.state.time)


class IgnoreNextTime(Effect, frozen=True):
    phrase = "ignore {n} time"
    wording = "{who:ignore|ignores} the next {n} [time] this turn"
    n: int

    def apply(self, run: Run, by: Cause) -> None:
        set_turn(run, done=run.state.turn.done + (_IGNORE,) * self.n)
        tell(run, by, events.TIME_TO_IGNORE, pieces.TIME, count=self.n)


class GainEndurance(Personal, frozen=True):
    phrase = "gain {n} endurance"
    wording = "{who:gain|gains} {n} [endurance]"
    n: int

    def apply(self, run: Run, by: Cause) -> None:
        explorer = run.state.explorers[by.seat]
        gain = min(self.n, run.state.box.numbers.endurance - explorer.endurance)
        if explorer.conscious and gain > 0:
            set_explorer(run, by.seat, endurance=explorer.endurance + gain)
            tell(run, by, events.ENDURANCE_GAINED, explorer.piece, explorer=explorer, count=gain)


class LoseEndurance(Personal, frozen=True):
    phrase = "lose {n} endurance"
    wording = "{who:lose|loses} {n} [endurance]"
    n: int

    def apply(self, run: Run, by: Cause) -> None:
        explorer = run.state.explorers[by.seat]
        if loss := min(self.n, explorer.endurance):
            explorer = set_explorer(run, by.seat, endurance=explorer.endurance - loss)
            tell(run, by, events.ENDURANCE_LOST, explorer.piece, explorer=explorer, count=loss)
            _note_collapse(run, explorer)


class AddTrigger(Effect, frozen=True):
    phrase = "add trigger {trigger} on {space}"
    wording = "{who:add|adds} the {trigger} trigger to space {space}"
    trigger: str
    space: int

    def apply(self, run: Run, by: Cause) -> None:
        if len(run.state.triggers) >= MOST_PIECES:
            return
        run.set(triggers=(*run.state.triggers, Trigger(self.space, self.trigger)))
        tell(run, by, events.TRIGGER_ADDED, pieces.TIME, card=self.trigger, space=self.space)


class RemoveTrigger(Effect, frozen=True):
    phrase = "remove trigger {trigger}"
    wording = "{who:remove|removes} the newest {trigger} trigger"
    trigger: str

    def apply(self, run: Run, by: Cause) -> None:
        triggers = run.state.triggers
        if named := [trigger for trigger in triggers if trigger.name == self.trigger]:
            run.set(triggers=without(triggers, named[-1]))
            space = named[-1].space
            tell(run, by, events.TRIGGER_REMOVED, pieces.TIME, card=self.trigger, space=space)
