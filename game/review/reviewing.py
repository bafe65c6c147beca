"""Reviews a whole game, a turn at a time."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.bot.planner import Planner
from game.content.level import Level
from game.controller.controller import Controller
from game.framework.state import State
from game.framework.wording import with_node_names
from game.review.chances import chance
from game.review.explaining import Explanation, why, why_so_far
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
    numbers = tuple(turn.number for turn in turns)
    yield (review := Review(numbers, tuple(chance(turn.start) for turn in turns)))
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


def retried(level: Level, attempt: Stretch, better: Stretch, cost: float) -> Misplay | None:
    """Judges another try at a turn of this cost, without luck. Returns None for a good one."""
    if attempt.actions == better.actions:
        return None
    if (judgement := judge(level, Planner(level), attempt)).mends(cost):
        return None
    return _misplay(judgement, better, why(judgement, attempt, better))


def _luck(judgement: Judgement) -> Luck:
    if not (shift := sum(each for each, _ in judgement.luck)):
        return Luck()
    _, choice = max(judgement.luck, key=lambda each: each[0] * shift)
    shown = (event for event in choice.events if event.state.dealt != choice.start.dealt)
    return Luck(shift, next((with_node_names(event).clause for event in shown), ""))


def _mistake(game: Controller, planner: Planner, judgement: Judgement, turn: Stretch) -> Misplay:
    """Has the planner play on from the choice that went wrong. It sees a roll only once made."""
    sound, is_secret = turn.entries[: judgement.sound_actions], partial(_is_secret, game.state)
    rest = planned(planner, Stretch(turn.start, sound).end, game.hindsight(), is_secret)
    better = Stretch(turn.start, [*sound, *rest.entries])
    explain = why_so_far if is_secret(better.end) else why
    return _misplay(judgement, better, explain(judgement, turn, better))


def _misplay(judgement: Judgement, better: Stretch, reason: Explanation) -> Misplay:
    actions = tuple(action.spelling for action in better.actions)
    return Misplay(better.number, judgement.cost, *reason, actions)


def _is_secret(last: State, state: State) -> bool:
    """Whether a state shows something that is still hidden in a game that is not over."""
    is_ahead = state.task.objective >= last.task.objective and has_moved_on(last, state)
    has_more = any(used > last.dealt.get(stream, 0) for stream, used in state.dealt.items())
    return not last.result and (is_ahead or has_more)
