"""Strannos's share of the warnings about a level."""

from __future__ import annotations

from collections.abc import Mapping

from game.checking.checker import Checker, at_most
from game.content.problems import Problem, ProblemType
from game.framework.phrases import Phrase
from game.planets.strannos.rules.arranging import Docked, LinedUp, OnPolarity
from game.planets.strannos.rules.burden import Burdened
from game.planets.strannos.rules.facing import OpenWay
from game.planets.strannos.rules.tempests import Uncovered
from game.planets.strannos.rules.world import StrannosCards

_NO_POLARITY = ProblemType('no node can have a polarity; give one polarity = "+"')


class StrannosChecker(Checker):
    deckless = (*Checker.deckless, "mystery")

    @property
    def _own(self) -> StrannosCards:
        cards: StrannosCards = self.level.box.planet_cards
        return cards

    def kinds(self) -> dict[str, Mapping[str, object]]:
        return super().kinds() | {
            "tempest": self._own.tempests,
            "mystery": self._own.mysteries,
            "burden": {slot.name: slot for slot in self._own.slots},
        }

    def why_never(self, condition: Phrase) -> Problem | None:
        match condition:
            case Docked(node=node) | OpenWay(node=node):
                return self.no_node(node)
            case LinedUp(n=n):
                return at_most(self._most_charged(), n, "add nodes with a polarity")
            case OnPolarity() if not self._most_charged():
                return _NO_POLARITY()
            case Burdened(n=n):
                return at_most(len(self._own.slots), n, "list more slots in decks.burden")
            case Uncovered(n=n):
                return at_most(len(self._own.mysteries), n, "define more mysteries")
        return super().why_never(condition)

    def _most_charged(self) -> int:
        level, layout = self.level, self.level.layout
        fixed = [node.marker for node in layout.nodes if node.card]
        fixed += [face.marker for face in layout.hidden.values()]
        drawable = sum(bool(level.box.nodes[card].marker) for card in level.node_pool)
        return sum(map(bool, fixed)) + min(drawable, self.most_nodes - len(fixed))
