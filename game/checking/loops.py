"""Finds cards that set each other off for ever, by setting them off on the opening table."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game import engine
from game.checking import messages
from game.checking.checker import Checker, key_of
from game.content.documents import Document, value_at
from game.content.problems import Key, Problem
from game.controller.controller import Controller
from game.framework.box import with_challenges
from game.framework.cards import Card
from game.framework.effects.timeline import AdvanceTime
from game.framework.phrase_trees import outer_phrases
from game.framework.phrases import MOST_STEPS, Cause, Effect, steps
from game.framework.rules import RULES
from game.framework.settle import SETTLE
from game.framework.state import Run, State
from game.framework.words import listing

_OFTEN = 20
"""A card that comes up more often than this in an endless chain is part of it."""
_MOST_ANSWERS = 200_000
"""The most answers listed in one trial. It is then given up, since a check must stay quick."""
_MOST_ENDLESS = 12
"""The most trials that may run to the limit of steps, since each of those is slow."""


class _Trial(NamedTuple):
    key: Key
    card: str
    state: State
    effects: Sequence[Effect]


def endless_loops(
    checker: Checker, own: Document, openings: Sequence[Controller]
) -> Iterator[Problem]:
    written = {key: _name(key, card) for key, card in checker.cards.items() if value_at(own, *key)}
    blamed: set[str] = set()
    endless = 0
    for game, state in _tables(openings, own):
        for trial in _trials(checker, own, replace(state, agenda=())):
            if trial.card in blamed or (cards := _loop_after(trial, game)) is None:
                continue
            if not blamed.issuperset(cards):
                key = next((key for key, name in written.items() if name in cards), trial.key)
                yield messages.ENDLESS(cards=listing(cards)).under(*key)
            blamed.update(cards)
            if (endless := endless + 1) == _MOST_ENDLESS:
                return


def _tables(openings: Sequence[Controller], own: Document) -> Iterator[tuple[Controller, State]]:
    """Yields each opening table, and then the first with the author's challenges in force."""
    yield from ((game, game.state) for game in openings)
    game = openings[0]
    if names := tuple(n for n in game.box.challenges if value_at(own, "cards", "challenge", n)):
        yield game, replace(game.state, box=with_challenges(game.level.box, names))


def _name(key: Key, card: object) -> str:
    return card.name if isinstance(card, Card) else str(key[-1])


def _trials(checker: Checker, own: Document, state: State) -> Iterator[_Trial]:
    """Yields a trial for each list of effects that the author wrote, and for each space of time."""
    for key, card in checker.cards.items():
        lists: dict[Key, list[Effect]] = defaultdict(list)
        for path, phrase in outer_phrases(card):
            if isinstance(phrase, Effect) and key_of(own, key, path):
                lists[path[:-1]].append(phrase)
        yield from (_Trial(key, _name(key, card), state, effects) for effects in lists.values())
    for time in range(1, state.box.numbers.timeline + 1):
        yield _Trial(("trigger",), "the timeline", replace(state, time=time), [AdvanceTime(1)])


def _loop_after(trial: _Trial, game: Controller) -> list[str] | None:
    """Returns the cards that still run at the limit of steps, or None if the effects end.

    The answers are random, so a loop that a player can leave ends long before the limit.
    """
    run, chance, listed = Run(trial.state), Random(0), 0
    run.push(*steps(trial.effects, Cause(trial.state.turn.seat, "F19", trial.card)), SETTLE)
    events = engine.advance(run, RULES, game.dealer).events
    while run.steps <= MOST_STEPS:
        state = run.state
        if not state.agenda or not (prompt := engine.ask(state, RULES)):
            return None
        if (listed := listed + len(prompt.answers.options)) > _MOST_ANSWERS:
            return None
        option = chance.choice(prompt.answers.options)
        run = engine.answer(state, prompt, option, RULES, game.dealer)
        events += run.events
    named = Counter(str(event.facts.get("card", "")) for event in events)
    return sorted(card for card, times in named.items() if card and times > _OFTEN) or [trial.card]
