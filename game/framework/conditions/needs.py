"""The base game's needs (F5)."""

from __future__ import annotations

from game.framework.effects.science import present
from game.framework.effects.structures import standing
from game.framework.phrases import YOU, Need, Person
from game.framework.state import Node, State
from game.framework.words import SCARAB


class Comprehension(Need, frozen=True):
    phrase = "{discipline}"
    wording = "{discipline}"
    discipline: str

    def met(self, state: State, seat: int) -> bool:
        return present(state, state.explorers[seat].node, self.discipline) > 0


class Comprehensions(Comprehension, frozen=True):
    phrase = "{n} {discipline}"
    wording = "{n} {discipline}"
    n: int

    def met(self, state: State, seat: int) -> bool:
        return present(state, state.explorers[seat].node, self.discipline) >= self.n


class Trust(Need, frozen=True):
    phrase = "trust {level}"
    wording = "{level} [trust]"
    clause = "[trust] {no:is|is not} {level}"
    words = {"level": ("high", "low")}
    level: str

    def met(self, state: State, seat: int) -> bool:
        return state.high_trust == (self.level == "high")


class Engaged(Need, frozen=True):
    phrase = "engaged"
    wording = "an engaged opportunity"
    clause = "{they:you|they} {no:are|are not} engaged"

    def met(self, state: State, seat: int) -> bool:
        return any(opportunity.engaged == seat for opportunity in state.opportunities)


class CrewHere(Need, frozen=True):
    phrase = "crew here"
    wording = "the whole crew here, LUNA too"
    clause = "the whole crew {no:is|is not} here, LUNA too"

    def met(self, state: State, seat: int) -> bool:
        here = state.explorers[seat].node
        everyone = len(state.on(here)) == len(state.explorers)
        return everyone and here in state.box.planet.luna_nodes(state)


class Company(Need, frozen=True):
    phrase = "{n} explorers"
    wording = "{n:# explorer|# explorers} on {they:your|their} node"
    n: int

    def met(self, state: State, seat: int) -> bool:
        return len(state.on(state.explorers[seat].node)) >= self.n


class Property(Need, frozen=True):
    phrase = "property {property}"
    wording = "you to be {property}"
    clause = "{they:you|they} {no:are|are not} {property}"
    property: str

    def as_deed(self) -> str:
        return self.fill("be {property}")

    def as_check(self) -> str:
        return self.fill("be {property} (from a card)")

    def met(self, state: State, seat: int) -> bool:
        box, explorer = state.box, state.explorers[seat]
        for found in explorer.discoveries:
            if box.anomalies[found.anomaly].property == self.property:
                return True
        return self.property in [box.distress[each.card].property for each in explorer.distress]


class Somewhere(Need, frozen=True):
    def places(self, state: State) -> list[int]:
        raise NotImplementedError

    def met(self, state: State, seat: int) -> bool:
        return state.explorers[seat].node in self.places(state)


class OnNodeThat(Somewhere, frozen=True):
    """A need that the explorer's own node settles, so that no other has to be looked at."""

    def suits(self, state: State, node: Node) -> bool:
        raise NotImplementedError

    def places(self, state: State) -> list[int]:
        return [node.id for node in state.laid if self.suits(state, node)]

    def met(self, state: State, seat: int) -> bool:
        return self.suits(state, state.node_of(seat))


class WithLuna(Somewhere, frozen=True):
    phrase = "LUNA"
    wording = "LUNA present"

    def places(self, state: State) -> list[int]:
        return list(state.box.planet.luna_nodes(state))


class AtNode(OnNodeThat, frozen=True):
    phrase = "at {node}"
    wording = "you to be {aboard:at {node}|aboard}"
    clause = "{they:you|they} {no:are|are not} {aboard:at {node}|aboard}"
    node: str

    def fill(self, template: str, person: Person = YOU, **more: object) -> str:
        return super().fill(template, person, aboard=self.node == SCARAB, **more)

    def as_deed(self) -> str:
        return self.fill("be {aboard:at {node}|aboard}")

    as_check = as_deed

    def as_goal(self) -> str:
        return self.fill("reach {node}")

    def suits(self, state: State, node: Node) -> bool:
        return node.card == self.node


class AtStructure(Somewhere, frozen=True):
    phrase = "structure {structure}"
    wording = "the {structure} on {they:your|their} node"
    structure: str

    def places(self, state: State) -> list[int]:
        structure = standing(state, self.structure)
        return [structure.node] if structure and structure.stage != "rising" else []


class AtToken(Somewhere, frozen=True):
    phrase = "token {token}"
    wording = "the {token} on {they:your|their} node"
    clause = "{they:your|their} node {no:has|does not have} the {token}"
    token: str

    def places(self, state: State) -> list[int]:
        return [t.node for t in state.tokens if t.name == self.token and t.node is not None]
