"""The first game: a deal of Strannos's first task, and the steps that lead to a discovery."""

from __future__ import annotations

from game.engine import Option
from game.framework import verbs
from game.framework.state import State
from game.framework.words import REST
from game.lessons.coach import Choices, FirstGame


class FirstDiscovery(FirstGame):
    level = "strannos/a"
    milestones = frozenset(("discovery", "trigger"))
    opening = ("move", "investigate", "complete")

    def has_succeeded(self, state: State) -> bool:
        return bool(state.active.discoveries)

    def stages(self, state: State, choices: Choices) -> dict[str, list[Option]]:
        moves = choices.exploring(*verbs.HOPS)
        return {
            "complete": choices.completing(),
            "investigate": choices.setting("investigate", "wonder"),
            # One cube may yet pay for an opportunity here. If it does not, another node is better.
            "move": [] if choices.open_here and not any(state.turn.cubes) else moves,
            "scout": choices.exploring(verbs.MOVE_LUNA),
            "scan": choices.of(verbs.SCAN),
            "gather" if choices.open_here else "act": choices.working(),
            "rest": choices.setting(REST),
            "end": choices.of(verbs.END),
        }
