"""The numbers that a card can compare, or repeat an effect by."""

from __future__ import annotations

from game.framework import pieces
from game.framework.effects.science import present
from game.framework.phrases import Amount, Person
from game.framework.places import SORTS, of_sort
from game.framework.state import State
from game.framework.words import CUBES

_NEIGHBOURS = (
    "{they:your|their} node {no:has|does not have} "
    "{most:at least|at most} {n:# neighbour|# neighbours}"
)


class Counter(Amount, frozen=True):
    phrase = "{counter}"
    wording = "{counter}"
    each = "point of {counter}"
    counter: str

    def value(self, state: State, seat: int) -> int:
        return state.counters[self.counter]


class ExplorersHere(Amount, frozen=True):
    phrase = "explorers here"
    wording = "the number of explorers here"
    each = "explorer here"

    def value(self, state: State, seat: int) -> int:
        return len(state.on(state.explorers[seat].node))


class ExplorersByLuna(Amount, frozen=True):
    phrase = "explorers by LUNA"
    wording = "the number of explorers by LUNA"
    each = "explorer by LUNA"
    none = "nobody is by LUNA"

    def value(self, state: State, seat: int) -> int:
        hers = state.box.planet.luna_nodes(state)
        return sum(explorer.node in hers for explorer in state.explorers)


class Comprehended(Amount, frozen=True):
    phrase = "{discipline}"
    wording = "the {discipline} here"
    each = "{discipline} here"
    discipline: str

    def value(self, state: State, seat: int) -> int:
        return present(state, state.explorers[seat].node, self.discipline)


class InStock(Amount, frozen=True):
    phrase = "{resource}"
    wording = "the stock of {resource}"
    each = "unit of {resource} in stock"
    resource: str

    def value(self, state: State, seat: int) -> int:
        return state.stocked(self.resource)

    def pieces(self, state: State) -> list[str]:
        return [pieces.stock(self.resource)]


class LyingHere(Amount, frozen=True):
    phrase = "{loose} here"
    wording = "the pile of {loose} here"
    bounded = "{they:your|their} node {no:has|does not have} {most:at least|at most} {amount}"
    each = "unit of {loose} here"
    loose: str

    def value(self, state: State, seat: int) -> int:
        return state.node_of(seat).holds(self.loose)


class Own(Amount, frozen=True):
    phrase = "{measure}"
    wording = "{they:your|their} {measure}"
    terms = {measure: f"[{measure}]" for measure in ("distress", "endurance", "insight", "focus")}
    each = "point of {they:your|their} {measure}"
    words = {"measure": ("distress", "endurance", "insight", "focus", *CUBES)}
    measure: str

    def value(self, state: State, seat: int) -> int:
        explorer = state.explorers[seat]
        return {
            "distress": len(explorer.distress),
            "endurance": explorer.endurance,
            "insight": explorer.insight,
            "focus": sum(explorer.focus),
            **dict(zip(CUBES, explorer.focus, strict=True)),
        }[self.measure]


class CrewTotal(Own, frozen=True):
    phrase = "crew {measure}"
    wording = "the crew's {measure}"
    each = "point of the crew's {measure}"

    def value(self, state: State, seat: int) -> int:
        return sum(Own.value(self, state, explorer.seat) for explorer in state.explorers)


class Discoveries(Amount, frozen=True):
    phrase = "discoveries"
    wording = "the number of {they:your|their} discoveries"
    each = "discovery that {they:you|they} hold"

    def value(self, state: State, seat: int) -> int:
        return len(state.explorers[seat].discoveries)


class LastRoll(Amount, frozen=True):
    phrase = "the roll"
    wording = "the roll"
    each = "point of the roll"

    def value(self, state: State, seat: int) -> int:
        return state.roll


class TurnNumber(Amount, frozen=True):
    phrase = "the turn"
    wording = "the turn"
    each = "turn so far"

    def value(self, state: State, seat: int) -> int:
        return state.turn.number


class NodesOfSort(Amount, frozen=True):
    phrase = "{sort} nodes"
    wording = "the number of {sort} nodes"
    each = "{sort} node"
    words = {"sort": tuple(SORTS)}
    sort: str

    def is_within(self, n: int, person: Person, most: bool) -> str:
        if self.sort != "adjacent":
            return super().is_within(n, person, most)
        return self.fill(_NEIGHBOURS, person, n=n, most=most)

    def value(self, state: State, seat: int) -> int:
        return len(of_sort(state, seat, self.sort))


class Tokens(Amount, frozen=True):
    phrase = "{token} tokens"
    wording = "the number of {token} tokens"
    each = "{token} token"
    none = "no {token} is left"
    token: str

    def value(self, state: State, seat: int) -> int:
        return len(self.pieces(state))

    def pieces(self, state: State) -> list[str]:
        return [pieces.token(token.id) for token in state.tokens if token.name == self.token]
