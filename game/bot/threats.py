"""Estimates the harm that the triggers, and the end of the turn, would do to the table."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game import engine
from game.bot.costs import parts
from game.controller import referee
from game.controller.next_trigger import time_until
from game.framework import task
from game.framework.effects.control import AddToCounter, LoseGame
from game.framework.effects.timeline import LoseEndurance, sure_drain
from game.framework.effects.tokens import Spread
from game.framework.moving import MOVE
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import Cause, Effect, steps
from game.framework.rules import RULES
from game.framework.settle import SETTLE
from game.framework.state import Run, State, Step

_CAUGHT, _CAN_DODGE = 0.9, 0.3
"""The share of a loss that counts if its victim has no turn before it, and if they have one."""
_TURN = 1.3
"""About how much time a turn takes."""
_FATAL = 60.0
_SPREAD = 0.5
_ENDING = 0.6
"""The share of an objective's end-of-turn text that counts before the turn ends."""
_STEP = 8.0
_MOST_ANSWERS = 8


class Harm(Struct, frozen=True, gc=False):
    endurance: tuple[int, ...]
    """The endurance that each seat would lose."""
    is_fatal: bool
    spreading: int
    """How many tokens of a kind that spreads there would be."""
    progress: int
    """How far the objective would advance. It is counted only for the end of a turn."""


class Coming(NamedTuple):
    """A trigger that lies ahead."""

    words: str
    effects: tuple[Effect, ...]
    wait: int
    """The spaces of time that can pass before the one that fires it."""


class Threats:
    """Weighs triggers by firing each on a copy of the state, so that it needs to know no card."""

    def __init__(self, left_out: tuple[type[Effect], ...]) -> None:
        """Ignores a trigger that has only `left_out` effects, which the planet weighs itself."""
        self._left_out = left_out
        self._harms: dict[Hashable, Harm] = {}
        self._timelines: dict[Hashable, Iterable[Coming]] = {}

    def costs(self, state: State) -> dict[str, float]:
        """Returns each threat's cost, keyed by the words that a hint has for easing it."""
        found: dict[str, float] = {}
        for words, effects, wait in self._coming(state):
            found[words] = _cost(state, self._harm(state, effects), wait)
        if (objective := task.current(state)) and objective.ongoing:
            texts = (text for text in objective.ongoing if text.when == "turn end")
            ending = (self._harm(state, text.effects, is_ending=True) for text in texts)
            found[f"makes the turn end better for {objective.name}"] = sum(
                [_ENDING * (_in_time(state, sum(h.endurance)) - _STEP * h.progress) for h in ending]
            )
        return found

    def _harm(self, state: State, effects: tuple[Effect, ...], is_ending: bool = False) -> Harm:
        crew = (state.turn.seat, *[(each.node, each.conscious) for each in state.explorers])
        key = (effects, is_ending, state.nodes, state.removed, state.world, state.tokens, crew)
        if (harm := self._harms.get(key)) is None:
            harm = self._harms[key] = _fire(state, effects, is_ending)
        return harm

    def _coming(self, state: State) -> Iterable[Coming]:
        """Returns the next trigger of each name whose harm the crew could avoid."""
        key = state.triggers, state.time
        if key not in self._timelines:
            coming: dict[str, Coming] = {}
            for trigger in sorted(state.triggers, key=lambda each: time_until(state, each.space)):
                effects = state.box.triggers[trigger.name].effects
                if not all(isinstance(e, self._left_out) or sure_drain(e) for e in effects):
                    words = f"leaves less for the next {trigger.name} to harm"
                    wait = time_until(state, trigger.space) - 1
                    coming.setdefault(trigger.name, Coming(words, effects, wait))
            self._timelines[key] = coming.values()
        return self._timelines[key]


def _cost(state: State, harm: Harm, wait: int) -> float:
    crew = len(state.explorers)
    cost = _SPREAD * harm.spreading + _FATAL * harm.is_fatal / (1 + wait)
    for seat, lost in enumerate(harm.endurance):
        if lost:
            turns = (seat - state.turn.seat) % crew or crew * (MOVE in state.turn.done)
            share = _CAN_DODGE if turns * _TURN <= wait else _CAUGHT
            cost += share * _in_time(state, lost)
    return cost


def _in_time(state: State, endurance: int) -> float:
    return endurance * state.box.numbers.timeline / len(state.explorers)


@lru_cache(maxsize=256)
def _harmful(effects: tuple[Effect, ...], seat: int) -> tuple[list[Step], set[str]]:
    """Returns the steps up to the last that can do harm, and the tokens that they spread."""
    count = max((n for n, each in enumerate(effects, 1) if _harms(each)), default=0)
    spread = {effect.token for effect in parts(effects) if isinstance(effect, Spread)}
    return steps(effects[:count], Cause(seat, "F7")), spread


def _harms(effect: Effect) -> bool:
    kinds = (LoseEndurance, LoseGame, Spread, AddToCounter)
    return any(isinstance(part, kinds) for part in all_phrases(effect))


def _fire(state: State, effects: tuple[Effect, ...], is_ending: bool) -> Harm:
    """Runs effects as far as the first roll or draw, giving each question its first answer."""
    harmful, spread = _harmful(effects, state.turn.seat)
    run = Run(replace(state, agenda=(), task=replace(state.task, open=False)))
    run.push(*harmful, SETTLE)
    after = engine.advance(run, RULES, None).state
    for _ in range(_MOST_ANSWERS):
        if not after.agenda or (prompt := referee.ask(after)) is None:
            break
        after = referee.play(after, prompt, prompt.answers.options[0], None).state
    crews = zip(state.explorers, after.explorers, strict=True)
    return Harm(
        tuple([was.endurance - now.endurance for was, now in crews]),
        after.result == "lost",
        sum([token.name in spread for token in after.tokens]) if spread else 0,
        task.progress(after)[0] - task.progress(state)[0] if is_ending else 0,
    )
