"""What LUNA's own rules depend on, for the solver."""

from __future__ import annotations

from game.framework.phrases import Effect
from game.planets.luna.rules import scanning
from game.solver.relevance import LOOSE, Aspect, Evidence, Relevance


class LunaRelevance(Relevance):
    movers = (*Relevance.movers, scanning.TakeLinked)

    def implied(self, found: Aspect, evidence: Evidence) -> Aspect:
        # A glitched scan removes data and materials together, so each can shield the other (L12).
        return super().implied(found | LOOSE if found & LOOSE else found, evidence)

    def changes(self, effect: Effect) -> Aspect | None:
        if isinstance(effect, scanning.ScanRoll | scanning.RemoveRoll | scanning.RemoveByLuna):
            return LOOSE
        return super().changes(effect)
