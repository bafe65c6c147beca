"""What Strannos's own rules depend on, for the solver."""

from __future__ import annotations

from game.framework.effects.resources import Gain
from game.planets.strannos.rules import burden, messages
from game.planets.strannos.rules.world import world
from game.solver.relevance import Aspect, Evidence, Relevance


class StrannosRelevance(Relevance):
    movers = (*Relevance.movers, burden.Scatter, burden.Harvest)

    def read_by_rules(self, evidence: Evidence) -> Aspect:
        state, found = evidence.start, super().read_by_rules(evidence) | Aspect.MATERIALS
        sticks = messages.STUCK in evidence.events
        if sticks or any(world(state).burden):
            found |= Aspect.REST | Aspect.POWER
            # Shedding is an ability, for which the end of a lap opens a window.
            if state.power or any(gain.resource == "power" for gain in evidence.every(Gain)):
                found |= Aspect.TIME
        return found
