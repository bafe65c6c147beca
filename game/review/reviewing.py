"""Reviews a whole game, a turn at a time."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game import engine
from game.bot.guessing import Guesser
from game.bot.planner import Planner
from game.content.level import Level
from game.controller.controller import Controller
from game.engine import Action
from game.framework.state import Chance, State
from game.framework.wording import with_node_names
from game.review.chances import chance
from game.review.explaining import why
from game.review.judging import Judgement, judge, planned
from game.review.puzzles import puzzle_review
from game.review.report import Luck, Misplay, Review
from game.review.turns import Stretch, has_moved_on, turns_of

MOST_MISTAKES = 3


def reviewing(game: Controller) -> Iterator[Review]:
    """Yields the review as it grows: the chances, then each turn's luck, and at last all of it."""
    turns = turns_of(game)
    if game.level.is_puzzle:
        yield puzzle_review(game, turns)
        return
    yield (review := Review(tuple(chance(turn.start) for turn in turns)))
    # One planner follows the whole game, since it notices when the crew is getting nowhere.
    planner, worst = Planner(game.level), list[Misplay]()
    for turn in turns:
        judgement = judge(game.level, planner, turn)
        if judgement.is_mistake and sum(m.cost >= judgement.cost for m in worst) < MOST_MISTAKES:
            worst.append(_mistake(game, planner, judgement, turn))
        cost = judgement.cost * judgement.is_mistake if turn.can_be_judged else None
        luck, costs = (*review.luck, _luck(judgement)), (*review.costs, cost)
        yield (review := replace(review, luck=luck, costs=costs))
    worst.sort(key=lambda mistake: -mistake.cost)
    yield replace(review, mistakes=tuple(worst[:MOST_MISTAKES]), is_done=True)


def retried(level: Level, attempt: Stretch, better: Stretch) -> Misplay | None:
    """Judges another try at a turn, without its luck. Returns None if it is about as good."""
    if attempt.actions == better.actions:
        return None
    if not (judgement := judge(level, Planner(level), attempt)).is_mistake:
        return None
    reason, spelled = why(judgement, attempt, better), tuple(a.spelling for a in better.actions)
    return Misplay(attempt.start.turn.number, judgement.cost, *reason, spelled)


def _luck(judgement: Judgement) -> Luck:
    if not (shift := sum(each for each, _ in judgement.luck)):
        return Luck()
    _, choice = max(judgement.luck, key=lambda each: each[0] * shift)
    shown = (event for event in choice.events if event.state.dealt != choice.start.dealt)
    return Luck(shift, next((with_node_names(event).clause for event in shown), ""))


def _mistake(game: Controller, planner: Planner, judgement: Judgement, turn: Stretch) -> Misplay:
    """Has the planner play on from the choice that went wrong. It sees a roll only once made."""
    sound = Stretch(turn.start, turn.entries[: judgement.sound_actions])
    dealer = _Discreet(game, sound.end)
    rest = planned(planner, sound.end, dealer, dealer.hides_objective)
    better = Stretch(turn.start, [*sound.entries, *rest.entries])
    spelled = tuple(action.spelling for action in dealer.known_part(better))
    return Misplay(turn.start.turn.number, judgement.cost, *why(judgement, turn, better), spelled)


class _Discreet(engine.Dealer[State]):
    """Deals as the game does, but guesses at what a game that is not over has yet to show."""

    def __init__(self, game: Controller, state: State) -> None:
        self._dealer, self._guesser = game.seeded, Guesser(game.level, state)
        self._last = game.state

    def _is_secret(self, stream: str, count: int) -> bool:
        return not self._last.result and count >= self._last.dealt.get(stream, 0)

    def deal(self, state: State, chance: Chance, count: int) -> Any:
        dealer = self._guesser if self._is_secret(chance.stream(), count) else self._dealer
        return dealer.deal(state, chance, count)

    def hides_objective(self, state: State) -> bool:
        last = self._last
        is_ahead = state.task.objective >= last.task.objective and has_moved_on(last, state)
        return is_ahead and not last.result

    def known_part(self, turn: Stretch) -> list[Action]:
        """Returns a turn's actions, as far as the first whose outcome was a guess."""
        for count, entry in enumerate(turn.entries, 1):
            if any(self._is_secret(name, used - 1) for name, used in entry.state.dealt.items()):
                return turn.actions[:count]
        return turn.actions
