"""Resources that come and go around LUNA's nexus (L12, L14)."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from typing import ClassVar

from msgspec.structs import replace

from game.engine import Menu, Option, Refusal, Verb
from game.engine.templates import say
from game.framework import pieces
from game.framework.effects import resources
from game.framework.phrases import YOU, Cause, Choice, Effect, Person
from game.framework.state import Node, Run, State
from game.framework.words import LOOSE, SCARAB, At, amount
from game.planets.luna.rules import messages
from game.planets.luna.rules.network import linked_to_luna
from game.planets.luna.rules.verbs import ALL_PILES, PUT_ROLL, REMOVE_ONE, TAKE_ONE
from game.planets.luna.rules.world import WAYS, Nexus, luna_nexus


def _untouched(nexus: Nexus, node: Node) -> Refusal | None:
    if nexus.touches(node.at):
        return None
    return messages.AWAY_FROM_LUNA(nexus.piece, node=node)


@lru_cache(maxsize=256)
def _scans(node_id: int, at: At, roll: int) -> list[Option]:
    options = []
    for resource in LOOSE:
        action, supply = PUT_ROLL(resource, at), pieces.supply(resource)
        label = amount(roll, resource)
        options.append(
            Option(action, (node_id, resource), supply, pieces.node(node_id), label=label)
        )
    return options


class ScanRoll(Choice, frozen=True):
    phrase = "put the roll by LUNA"
    keywords = "equal die energy"
    wording = "{who:put|puts} the roll, as data or materials, on a node touching LUNA's nexus"
    kind = "scan"

    def prompt(self, state: State, by: Cause) -> str:
        materials = amount(state.roll, "materials")
        return f"put {state.roll} data or {materials} on a node touching LUNA's nexus"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        nexus = luna_nexus(state)
        for node in state.nodes:
            if menu.wide or nexus.touches(node.at):
                is_ship = node.card == SCARAB
                why = messages.NOT_ON_THE_SCARAB(node.piece) if is_ship else _untouched(nexus, node)
                for option in _scans(node.id, node.at, state.roll):
                    menu.add(option, why)

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        node_id, resource = option.value
        resources.put(run, by, node_id, resource, run.state.roll)


class FromPiles(Choice, frozen=True):
    """Takes resources off nodes one at a time, and asks only while there are more than enough."""

    blocked = Effect.blocked
    verb: ClassVar[Verb]
    take_off: ClassVar[Callable[[Run, Cause, Node, str, int], None]]
    n: int

    def piles(self, state: State) -> list[tuple[Node, str, Refusal | None]]:
        raise NotImplementedError

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        piles = self.piles(state)
        open_piles = [(node, resource) for node, resource, refusal in piles if refusal is None]
        if len(open_piles) < 2 or sum(node.holds(kind) for node, kind in open_piles) <= self.n:
            menu.add(Option(ALL_PILES(self.kind), open_piles))
            return
        for node, resource, refusal in piles:
            action, pile = self.verb(resource, node.at), pieces.pile(node.id, resource)
            menu.add(Option(action, [(node, resource)], pile, label=amount(1, resource)), refusal)

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        for node, resource in option.value:
            type(self).take_off(run, by, node, resource, 1 if option.piece else self.n)
        if option.piece and self.n > 1:
            run.push(replace(self, n=self.n - 1).step(by))


class TakeLinked(FromPiles, frozen=True):
    phrase = "take {n} linked {loose}"
    keywords = "any node energy nexus"
    wording = "{who:take|takes} {amount} linked to LUNA by {way}"
    kind = "take"
    verb = TAKE_ONE
    take_off = resources.take
    loose: str

    def energy(self) -> str:
        return "data" if self.loose == "data" else "plasma"

    def text(self, person: Person = YOU) -> str:
        return self.fill(self.wording, person, way=say(WAYS[self.energy()]))

    def piles(self, state: State) -> list[tuple[Node, str, Refusal | None]]:
        stocked = [node for node in state.nodes if node.holds(self.loose)]
        if not stocked:
            return []
        linked = linked_to_luna(state, self.energy())
        cut_off = partial(messages.NO_LINK_TO_LUNA, luna_nexus(state).piece, energy=self.energy())
        return [(n, self.loose, None if n.at in linked else cut_off(node=n)) for n in stocked]

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        if not option.value:
            resources.find_none(run, by, self.loose)
        super().choose(run, by, option)


class RemoveByLuna(FromPiles, frozen=True):
    wording = "remove {n:# resource|# resources} from the nodes touching LUNA's nexus"
    kind = "remove"
    verb = REMOVE_ONE
    take_off = resources.discard

    def piles(self, state: State) -> list[tuple[Node, str, Refusal | None]]:
        stocked = [node for node in state.nodes if node.data or node.materials]
        piles = [(node, kind) for node in stocked for kind in LOOSE if node.holds(kind)]
        return [(node, kind, _untouched(luna_nexus(state), node)) for node, kind in piles]


class RemoveRoll(Effect, frozen=True):
    phrase = "remove the roll by LUNA"
    keywords = "equal die energy"
    wording = "{who:remove|removes} the roll in resources from nodes touching LUNA's nexus"

    def apply(self, run: Run, by: Cause) -> None:
        if run.state.roll:
            run.push(RemoveByLuna(run.state.roll).step(by))
