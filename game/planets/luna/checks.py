"""LUNA's share of the warnings about a level."""

from __future__ import annotations

from collections.abc import Mapping

from game.checking.checker import Checker, at_most
from game.content.problems import Problem
from game.framework.phrases import Phrase
from game.planets.luna.rules.repairs import Linked, RepairedCount


class LunaChecker(Checker):
    def kinds(self) -> dict[str, Mapping[str, object]]:
        return super().kinds() | {"tile": self.level.box.planet_cards.tiles}

    def why_never(self, condition: Phrase) -> Problem | None:
        match condition:
            case RepairedCount(n=n):
                return at_most(self.most_besides_scarab, n, "add nodes")
            case Linked(node=node):
                return self.no_node(node)
        return super().why_never(condition)
