"""The first game: a deal of LUNA's first task, and the steps that lead to a repair."""

from __future__ import annotations

from game.engine import Option
from game.framework import verbs
from game.framework.state import State
from game.framework.words import REST
from game.lessons.coach import Choices, FirstGame
from game.planets.luna.rules.verbs import RUN_PROGRAM
from game.planets.luna.rules.world import repaired


class FirstRepair(FirstGame):
    level = "luna/a"
    milestones = frozenset(("repair", "trigger"))
    opening = ("move", "investigate", "repair")

    def has_succeeded(self, state: State) -> bool:
        return any(map(repaired, state.nodes))

    def stages(self, state: State, choices: Choices) -> dict[str, list[Option]]:
        is_broken = not repaired(state.node_of(state.turn.seat))
        is_open = is_broken and choices.open_here
        return {
            "repair": choices.completing() if is_broken else [],
            "investigate": choices.setting("investigate", "wonder") if is_broken else [],
            # One cube may yet pay for an opportunity here. If it does not, another node is better.
            "move": [] if is_open and not any(state.turn.cubes) else choices.exploring(*verbs.HOPS),
            "gather" if is_open else "act": choices.working(),
            "rest": choices.setting(REST),
            "run": choices.of(RUN_PROGRAM),
            "end": choices.of(verbs.END),
        }
