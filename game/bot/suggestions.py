"""The one judgement of a minor question, which the star, a hint and the coach all give."""

from __future__ import annotations

from collections.abc import Callable, Collection

from game.bot.evaluation import Scorer
from game.bot.guessing import without_secrets
from game.controller import referee
from game.controller.referee import Prompt
from game.controller.routes import preview
from game.engine import Action
from game.framework.phrases import Choose
from game.framework.settle import InOrder
from game.framework.state import State

_MOST_LATER = 6
Planned = Callable[[State], Action | None]
"""Gives the answer that an earlier hint has counted on. It is suggested before any other."""


def best_answer(state: State, prompt: Prompt) -> Action:
    """Returns the answer that leaves the best position, or the first of them if they tie."""
    seen = without_secrets(state)
    scorer = Scorer(seen)
    actions = (option.action for option in prompt.answers.options)
    return max(actions, key=lambda action: scorer.score(_played_out(seen, action)))


def _played_out(state: State, action: Action) -> State:
    """Returns the table after an answer and the rest of its effect, by each first answer.

    So the turn of a card is judged after the effects that go on to flip it.
    """
    state = preview(state, [action])[0]
    for _ in range(_MOST_LATER):
        prompt = referee.ask(state) if state.agenda else None
        if prompt is None or not isinstance(prompt.decision, Choose | InOrder):
            break
        state = preview(state, [prompt.answers.options[0].action], prompt)[0]
    return state


def best_answers(state: State, kinds: Collection[str], planned: Planned) -> tuple[Action, ...]:
    """Answers this question and those sure to follow, while their kinds are in `kinds`."""
    actions = []
    while (prompt := referee.ask(state)) and prompt.decision.kind() in kinds:
        actions.append(planned(state) or best_answer(state, prompt))
        after, outcome = preview(state, actions[-1:])
        if outcome.halt or after.task.objective != state.task.objective:
            break
        state = after
    return tuple(actions)
