"""The first game: a deal of LUNA's first task, and the steps that lead to a repair."""

from __future__ import annotations

from game.controller.controller import Controller
from game.controller.view import view
from game.engine import Option, Verb
from game.framework import verbs
from game.framework.effects.opportunities import site
from game.framework.state import State
from game.framework.words import REST
from game.lessons.coach import Coaching, FirstGame
from game.planets.luna.rules.verbs import RUN_PROGRAM
from game.planets.luna.rules.world import repaired
from game.storage.opening import open_game

_LEVEL = "luna/a"
_DEALS = 200


class FirstRepair(FirstGame):
    milestones = frozenset(("repair", "trigger"))

    def deal(self) -> Controller:
        """Searches for a deal with a repair in turn 1, since cards change between releases."""
        deals = (open_game(_LEVEL, seed=seed) for seed in range(_DEALS))
        seed = next((deal.setup.seed for deal in deals if self._repairs_at_once(deal)), 0)
        return open_game(_LEVEL, seed=seed)

    def _repairs_at_once(self, controller: Controller) -> bool:
        """It must do so with no mishap on the way, which would need explaining too early."""
        before = view(controller.state, None)
        for stage in ("move", "investigate", "repair"):
            advice = self.advise(controller.state, controller.prompt)
            if advice is None or advice.tip is not self.tips.turn[stage]:
                return False
            controller.do(advice.option.action)
        state, after = controller.state, view(controller.state, None)
        unhurt = all(after[key] == before[key] for key in ("time", "trust", "program"))
        return unhurt and not state.agenda and any(map(repaired, state.nodes))

    def plan_turn(self, state: State, options: list[Option]) -> Coaching:
        """The first thing that can be done, of those that lead to a repair and the turn's end."""

        def of(*wanted: Verb) -> list[Option]:
            return [option for option in options if option.action.verb in wanted]

        def setting(space: str, cube: str = "") -> list[Option]:
            on_space = (o for o in of(verbs.SET_CUBE) if o.action.targets[0] == space)
            return [option for option in on_space if cube in ("", option.action.targets[1])]

        node = state.node_of(state.turn.seat)
        here = [
            state.box.opportunities[opportunity.card].action.id
            for opportunity in state.opportunities
            if site(state, opportunity) == node.id and not repaired(node)
        ]
        investigate = setting("investigate", "wonder") or setting("investigate")
        face_down = [node.piece for node in state.nodes if node.card is None]
        moves = [hop for hop in of(*verbs.HOPS) if hop.onto in face_down] or of(*verbs.HOPS)
        work = setting("charge", "energy") + setting("theorize", "awareness")
        stages = {
            "repair": [option for space in here for option in setting(space)],
            "investigate": [] if repaired(node) else investigate,
            # One cube may yet pay for an opportunity here. If it does not, another node is better.
            "move": [] if here and not any(state.turn.cubes) else moves,
            "gather" if here else "act": work
            or setting("charge")
            or setting("theorize")
            or setting("recover"),
            "rest": setting(REST),
            "run": of(RUN_PROGRAM),
            "end": of(verbs.END),
        }
        stage = next((stage for stage, found in stages.items() if found), None)
        return Coaching(self.tips.turn[stage or "act"], stages[stage][0] if stage else options[0])
