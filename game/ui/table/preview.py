"""Words for what is certain to follow from a gesture."""

from __future__ import annotations

from game.controller.intents import Intent
from game.controller.routes import is_hop, preview
from game.engine import Chance
from game.framework.moving import Move, Reveal
from game.framework.state import State
from game.ui.kit.bubbles import Detail
from game.ui.kit.palette import RED
from game.ui.table.scene import PlanetView

_MOST_LINES = 7


def preview_detail(state: State, intent: Intent, planet: PlanetView) -> Detail:
    if intent.refusal:
        return refusal_detail(intent.refusal.reason)
    after, outcome = preview(state, intent.actions)
    lines = [event.text for event in outcome.events if planet.cue(event).previewed]
    if outcome.halt:
        lines.append("The way changes underfoot, and the move halts there.")
    lines = lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 1], "And more."]
    lines += [*planet.changes(state, after), *_pending(after)]
    return Detail(_title(intent), "\n".join(lines))


def refusal_detail(reason: str, rule: str = "") -> Detail:
    return Detail("", reason, accent=RED, rule=rule)


def _title(intent: Intent) -> str:
    hops = sum(map(is_hop, intent.actions))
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
