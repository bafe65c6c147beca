"""What is certain to follow from a gesture. It runs with no dealer, so it can show no secret."""

from __future__ import annotations

from collections.abc import Callable

from game.controller import referee
from game.controller.refused import Refused
from game.engine import Chance
from game.framework.moving import Move, Reveal
from game.framework.state import State
from game.framework.window import Window
from game.ui.kit.bubbles import Detail
from game.ui.kit.palette import RED
from game.ui.table.intents import Intent

_MOST_LINES = 7
_UNSAID = ("action", "entry", "program", "ability")


def preview(state: State, intent: Intent, changes: Callable[[State, State], list[str]]) -> Detail:
    if intent.refusal:
        return refusal_detail(intent.refusal.reason)
    start, lines = state, []
    try:
        for action in intent.actions:
            state, told = _run_on(state, action)
            lines += told
            if state.agenda and not isinstance(state.agenda[-1], Move):
                break
    except Refused:
        lines.append("The way changes underfoot, and the move halts there.")
    lines = lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 1], "And more."]
    return Detail(_title(intent), "\n".join([*lines, *changes(start, state), *_pending(state)]))


def refusal_detail(reason: str, rule: str = "") -> Detail:
    return Detail("", reason, accent=RED, rule=rule)


def _run_on(state: State, action: str) -> tuple[State, list[str]]:
    """Take the action, and pass the windows that follow it."""
    lines = []
    while True:
        prompt = referee.ask(state)
        option = referee.find(state, prompt, action)
        assert prompt is not None
        run = referee.play(state, prompt, option, None)
        lines += [event.text for event in run.events if event.kind not in _UNSAID]
        state, action = run.state, "pass"
        if not (state.agenda and isinstance(state.agenda[-1], Window)):
            return state, lines


def _title(intent: Intent) -> str:
    hops = sum(action.startswith("move ") for action in intent.actions)
    if hops:
        return "Move" if hops == 1 else f"Move, {hops} hops"
    return "What follows"


def _pending(state: State) -> list[str]:
    if not state.agenda or isinstance(step := state.agenda[-1], Move):
        return []
    if isinstance(step, Reveal):
        return ["The node is revealed."]
    if isinstance(step, Chance):
        return ["Then the die is rolled." if step.stream() == "die" else "Then a card is drawn."]
    return [f"Next: {step.prompt(state)}."]
