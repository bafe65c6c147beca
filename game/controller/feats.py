"""Judges from a game's history which feats it has earned."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable

from game.content.errors import Invalid
from game.content.feats import Feat, feats
from game.content.grammar import Grammar
from game.controller.controller import Controller
from game.framework.phrases import Condition
from game.framework.state import State
from game.framework.vocabulary import VOCABULARY

_BARRED_BY = {"planner", "adjusting"}


def earned(game: Controller) -> list[Feat]:
    if not _can_earn(game):
        return []
    judge = _Judge(game)
    open_here = (feat for feat in feats() if feat.planet in ("", game.state.box.planet.name))
    return [feat for feat in open_here if judge.grants(feat)]


def _can_earn(game: Controller) -> bool:
    """Whether the players won a planet's task themselves. A level of one's own can give it away."""
    is_planets = game.level.name.startswith(f"{game.state.box.planet.name}/")
    if game.state.result != "won" or game.helped & _BARRED_BY or not is_planets:
        return False
    if game.has_own_dice:
        return False
    # A turn that a save kept only as a snapshot has no events to judge.
    return game.level.has_setup and all(entry.action for entry in game.past[1:])


class _Judge:
    def __init__(self, game: Controller) -> None:
        box, self._end = game.state.box, game.state
        names = defaultdict(list, {kind: list(cards) for kind, cards in box.cards().items()})
        grammar = Grammar(VOCABULARY + box.planet.vocabulary, names, box.numbers.timeline)
        self._read = grammar.reader(Condition)
        events = [e for entry in game.past for e in entry.events if e.state.turn.number]
        self._states = [event.state for event in events]
        self._turns: dict[str, Counter[int]] = defaultdict(Counter)
        """For each kind of event, how many each turn had."""
        for event in events:
            self._turns[event.kind][event.state.turn.number] += 1

    def grants(self, feat: Feat) -> bool:
        turns = self._turns
        return (
            all(turns[kind].total() >= n for kind, n in feat.least.items())
            and all(turns[kind].total() <= n for kind, n in feat.most.items())
            and all(max([0, *turns[kind].values()]) >= n for kind, n in feat.in_one_turn.items())
            and all(len(turns[kind]) >= n for kind, n in feat.turns_with.items())
            and all(self._by_seat(feat.everyone, [self._end]))
            and any(self._by_seat(feat.someone, [self._end]))
            and all(self._by_seat(feat.always, self._states))
        )

    def _by_seat(self, written: Iterable[str], states: list[State]) -> list[bool]:
        """Returns for each explorer whether all the conditions hold in all the states."""
        try:
            conditions = [self._read(text) for text in written]
        except Invalid:
            # The condition names a card that this game does not have.
            return [False]
        return [
            all(condition.met(state, explorer.seat) for condition in conditions for state in states)
            for explorer in self._end.explorers
        ]
