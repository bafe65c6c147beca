"""What an objective wants of the nexus cards, and how likely a run is to bring it about."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.framework import task
from game.framework.cards import ActionSpace, Objective
from game.framework.conditions.needs import AtNode
from game.framework.effects.nodes import ClearFrom
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import Cause, Phrase, first_block
from game.framework.state import State
from game.framework.words import SCARAB, At
from game.planets.luna.rules.network import Network, network_of
from game.planets.luna.rules.nexus import FlipNexusGroup, TurnNexus
from game.planets.luna.rules.program import has_run, set_face
from game.planets.luna.rules.repairs import Linked, LinkedHere
from game.planets.luna.rules.wiring import LinkedNodes, SingleCharges
from game.planets.luna.rules.world import Nexus, showing, world

Cards = tuple[Nexus, ...]
FREE_TURN = TurnNexus("a nexus")
_FLIPS_BY_ROLL = FlipNexusGroup("every unmatched nexus")


class Linking(NamedTuple):
    """The wish to link the ship to any of some places."""

    ship: At
    energy: str
    ends: frozenset[At]

    def is_met(self, net: Network) -> bool:
        return not self.ends.isdisjoint(net.linked(self.ship, self.energy))


class Unmixed(NamedTuple):
    """The wish that no node has both charges."""

    def is_met(self, net: Network) -> bool:
        return not net.mixed


Wish = Linking | Unmixed


@lru_cache(maxsize=64)
def sweep(action: ActionSpace) -> ClearFrom | None:
    """Returns the action's effect that clears tokens along a link, if it has one."""
    clears = (each for each in action.effects if isinstance(each, ClearFrom))
    return next((each for each in clears if isinstance(each.nodes, LinkedNodes)), None)


@lru_cache(maxsize=64)
def _asked(objective: Objective) -> Phrase | None:
    """Returns the first of the objective's phrases that depends on how the cards lie."""
    for action in objective.actions:
        if clear := sweep(action):
            return clear
        named = next((need.node for need in action.needs if isinstance(need, AtNode)), None)
        for need in action.needs:
            if named and isinstance(need, LinkedHere):
                return Linked(named, need.energy)
    phrases = all_phrases((objective.goals, objective.actions, objective.ongoing))
    kinds = Linked | LinkedHere | SingleCharges
    return next((each for each in phrases if isinstance(each, kinds)), None)


def _is_awaited(state: State, objective: Objective) -> bool:
    """Whether somebody could carry out one of its actions, but for the action's needs."""
    awake = [Cause(each.seat, "F5") for each in state.explorers if each.conscious]
    blocks = (first_block(state, a.effects, by) for a in objective.actions for by in awake)
    return not objective.actions or None in blocks


def wish(state: State) -> Wish | None:
    objective, ship = task.current(state), state.node_named(SCARAB)
    if objective is None or ship is None:
        return None
    match _asked(objective):
        case SingleCharges() if _is_awaited(state, objective):
            return Unmixed()
        case Linked(node=name, energy=energy) if node := state.node_named(name):
            return Linking(ship.at, energy, frozenset([node.at]))
        case LinkedHere(energy=energy):
            return Linking(ship.at, energy, frozenset([state.node_of(state.turn.seat).at]))
        case ClearFrom(nodes=LinkedNodes(energy=energy)) as clear:
            ends = (state.nodes[t.node].at for t in clear.lying(state) if t.node is not None)
            return Linking(ship.at, energy, frozenset(ends))
    return None


def promise(state: State, wanted: Wish) -> float:
    """Returns how near a later run is to meeting the wish, from 0 to 1, if no tile is glitched."""
    return _promise(wanted, world(state).nexus, state.box.numbers.die)


@lru_cache(maxsize=4096)
def _promise(wanted: Wish, cards: Cards, die: tuple[int, ...]) -> float:
    """Takes the mean of the odds with the die rolled and with it set."""
    plain = tuple(map(_plainest, cards))
    met = [_can_meet(wanted, plain, roll, True) for roll in die]
    return (sum(met) / len(met) + any(met)) / 2


def gain_from_setting(state: State, wanted: Wish) -> float:
    """Returns how much likelier the set die makes it that the coming run meets the wish."""
    if not (face := set_face(state)) or has_run(state):
        return 0.0
    effects = [each for tile in world(state).program for each in showing(state, tile).effects]
    if _FLIPS_BY_ROLL not in effects:
        return 0.0
    cards, can_turn = tuple(map(_plainest, world(state).nexus)), FREE_TURN in effects
    met = [_can_meet(wanted, cards, roll, can_turn) for roll in state.box.numbers.die]
    return _can_meet(wanted, cards, face, can_turn) - sum(met) / len(met)


@lru_cache(maxsize=1024)
def _plainest(nexus: Nexus) -> Nexus:
    """Returns one way to lay a card for all those that look alike, so that they share a cache."""
    ways = (replace(nexus, turned=n, flipped=side) for n in range(4) for side in (False, True))
    return next(way for way in ways if set(way.conduits()) == set(nexus.conduits()))


@lru_cache(maxsize=4096)
def _can_meet(wanted: Wish, cards: Cards, roll: int, can_turn: bool) -> bool:
    flipped = tuple(replace(n, flipped=n.flipped ^ (roll not in n.matches)) for n in cards)
    ends = _after_a_turn(flipped) if can_turn else [flipped]
    return any(wanted.is_met(network_of(tuple(map(_plainest, end)))) for end in ends)


def _after_a_turn(cards: Cards) -> Iterator[Cards]:
    for index, nexus in enumerate(cards):
        for quarters in (1, -1):
            turned = replace(nexus, turned=(nexus.turned + quarters) % 4)
            yield (*cards[:index], turned, *cards[index + 1 :])
