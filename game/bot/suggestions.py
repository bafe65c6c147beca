"""Good default answers to minor questions, from one step of looking ahead."""

from __future__ import annotations

from collections.abc import Collection

from game.bot.evaluation import Scorer
from game.bot.guessing import without_secrets
from game.controller import referee
from game.controller.referee import Prompt
from game.controller.routes import preview
from game.engine import Action
from game.framework.state import State


def best_answer(state: State, prompt: Prompt) -> Action:
    """Returns the answer that leaves the best position, or the first of them if they tie."""
    seen = without_secrets(state)
    scorer = Scorer(seen)
    actions = (option.action for option in prompt.answers.options)
    return max(actions, key=lambda action: scorer.score(preview(seen, [action])[0]))


def best_answers(state: State, kinds: Collection[str]) -> tuple[Action, ...]:
    """Answers this question and those sure to follow, while their kinds are in `kinds`."""
    actions = []
    while (prompt := referee.ask(state)) and prompt.decision.kind() in kinds:
        actions.append(best_answer(state, prompt))
        after, outcome = preview(state, actions[-1:])
        if outcome.halt or after.task.objective != state.task.objective:
            break
        state = after
    return tuple(actions)
