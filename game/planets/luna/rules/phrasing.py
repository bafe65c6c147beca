"""The framework's phrases that need other words here, where she stands on a nexus (L2, L10)."""

from __future__ import annotations

from game.framework import places
from game.framework.conditions.counts import ExplorersByLuna
from game.framework.effects.compound import ForAll
from game.framework.effects.resources import TakeByLuna
from game.framework.phrases import YOU, Person


class HerNodes(places.LunasNode, frozen=True):
    wording = "the four nodes touching LUNA's nexus"


class NodesByHer(places.ByLuna, frozen=True):
    wording = "every node touching LUNA's nexus"


class TakeByHer(TakeByLuna, frozen=True):
    wording = "{who:take|takes} {amount} from each node touching LUNA's nexus"


class ForAllByHer(ForAll, frozen=True):
    terms = {"everyone by LUNA": "everyone touching LUNA's nexus"}


class ExplorersByHer(ExplorersByLuna, frozen=True):
    wording = "the number of explorers touching LUNA's nexus"
    each = "explorer touching LUNA's nexus"
    none = "nobody touches LUNA's nexus"


class WithinHops(places.Within, frozen=True):
    wording = "{some} node within {n:# hop|# hops} of {they:yours|theirs} by either energy"


class OfSortByHops(places.OfSort, frozen=True):
    def text(self, person: Person = YOU) -> str:
        if self.sort != "adjacent":
            return super().text(person)
        template = "{picked:every|a} node 1 hop from {they:yours|theirs} by either energy"
        return self.fill(template, person, picked=self.is_picked)
