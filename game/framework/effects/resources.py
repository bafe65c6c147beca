"""Data, materials and power, in the stock and on nodes (F5, F12)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.engine import Menu, Option, Refusal
from game.framework import events, pieces, refusals, verbs
from game.framework.modifiers import extra_cost
from game.framework.phrases import Cause, Choice, Effect, tell
from game.framework.state import Node, Run, State, set_node
from game.framework.words import WORDS, amount


def gain(run: Run, by: Cause, resource: str, count: int) -> None:
    state = run.state
    if resource == "power":
        count = min(count, state.box.numbers.power - state.power)
    if count:
        run.set(**{resource: state.stocked(resource) + count})
        tell(run, by, events.GAINED, pieces.stock(resource), amount=amount(count, resource))
    else:
        tell(run, by, events.POWER_FULL, pieces.stock(resource))


def put(run: Run, by: Cause, node_id: int, resource: str, count: int) -> None:
    """Puts resources from the supply on a node, as many as it can hold."""
    node = run.state.nodes[node_id]
    room = run.state.box.planet.room(run.state, node_id, resource)
    fits = count if room is None else min(count, room)
    set_node(run, node_id, **{resource: node.holds(resource) + fits})
    event = events.PUT if fits == count else events.PUT_IN_PART if fits else events.NODE_FULL
    by = by if fits == count else replace(by, rule=run.state.box.planet.pile_rule or by.rule)
    facts = {"amount": amount(fits, resource), "lost": count - fits, "resource": WORDS[resource]}
    tell(run, by, event, node.piece, pieces.pile(node_id, resource), node=node, **facts)


def remove(run: Run, node_id: int, resource: str, count: int) -> int:
    """Takes up to `count` resources off a node, and returns how many that was."""
    held = run.state.nodes[node_id].holds(resource)
    count = min(count, held)
    set_node(run, node_id, **{resource: held - count})
    return count


def discard(run: Run, by: Cause, node: Node, resource: str, count: int) -> None:
    count = remove(run, node.id, resource, count)
    tell(run, by, events.PILE_REDUCED, node.piece, node=node, amount=amount(count, resource))


def take(run: Run, by: Cause, node: Node, resource: str, count: int) -> None:
    if count := remove(run, node.id, resource, count):
        run.set(**{resource: run.state.stocked(resource) + count})
        taken, stock = amount(count, resource), pieces.stock(resource)
        tell(run, by, events.TAKEN, node.piece, stock, amount=taken, node=node)


def find_none(run: Run, by: Cause, resource: str) -> None:
    """Tells why an action took nothing. Such an action is still legal (F5)."""
    tell(run, by, events.NOTHING_TO_TAKE, by.piece, resource=WORDS[resource])


class Gain(Effect, frozen=True):
    phrase = "gain {n} {resource}"
    wording = "{who:gain|gains} {amount}"
    n: int
    resource: str

    def apply(self, run: Run, by: Cause) -> None:
        gain(run, by, self.resource, self.n)


class Lose(Effect, frozen=True):
    phrase = "lose {n} {resource}"
    wording = "{who:lose|loses} {amount}"
    n: int
    resource: str

    def apply(self, run: Run, by: Cause) -> None:
        held = run.state.stocked(self.resource)
        if count := min(self.n, held):
            run.set(**{self.resource: held - count})
            lost = amount(count, self.resource)
            tell(run, by, events.STOCK_LOST, pieces.stock(self.resource), amount=lost)


class Spend(Choice, frozen=True):
    """A cost. It is a choice only on a planet where explorers carry some of their own."""

    phrase = "spend {n} {resource}"
    wording = "{who:spend|spends} {amount}"
    kind = "pay"
    n: int
    resource: str

    def cost(self, state: State, seat: int) -> int:
        if not state.box.has_modifiers:
            return self.n
        return max(0, self.n + extra_cost(state, seat, self.resource))

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        resource, cost = self.resource, self.cost(state, by.seat)
        if (held := getattr(state, resource)) < cost:
            held += state.box.planet.carried(state, by.seat, resource)
        return None if held >= cost else _too_costly(by.name, cost, resource, held)

    def paid(self, state: State, by: Cause) -> State:
        # The stock can go below zero here, by as much as the explorer carries.
        left = state.stocked(self.resource) - self.cost(state, by.seat)
        return replace(state, **{self.resource: left})

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        stocked = state.stocked(self.resource)
        carried = state.box.planet.carried(state, by.seat, self.resource)
        total = min(self.cost(state, by.seat), stocked + carried)
        for own in range(min(total, carried), max(0, total - stocked) - 1, -1):
            menu.add(_payment(own, total - own))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        own, stocked = option.value
        if own:
            run.state.box.planet.spend_carried(run, by.seat, self.resource, own)
        run.set(**{self.resource: run.state.stocked(self.resource) - stocked})
        if own + stocked:
            explorer, spent = run.state.explorers[by.seat], amount(own + stocked, self.resource)
            stock = pieces.stock(self.resource)
            tell(run, by, events.SPENT, stock, explorer=explorer, amount=spent)


@lru_cache(maxsize=256)
def _payment(own: int, stocked: int) -> Option:
    label = f"{own} of your own, {stocked} from the stock"
    return Option(verbs.PAY(own), (own, stocked), label=label)


@lru_cache(maxsize=1024)
def _too_costly(card: str, cost: int, resource: str, held: int) -> Refusal:
    stock, due = pieces.stock(resource), amount(cost, resource)
    return refusals.TOO_COSTLY(stock, card=card, amount=due, held=held or "none")


class TakeHere(Effect, frozen=True):
    phrase = "take {n} {loose} here"
    wording = "{who:take|takes} {amount} from {they:your|their} node"
    n: int
    loose: str

    def nodes(self, state: State, seat: int) -> Sequence[int]:
        return (state.explorers[seat].node,)

    def apply(self, run: Run, by: Cause) -> None:
        nodes = self.nodes(run.state, by.seat)
        if not any(run.state.nodes[node_id].holds(self.loose) for node_id in nodes):
            find_none(run, by, self.loose)
        for node_id in nodes:
            take(run, by, run.state.nodes[node_id], self.loose, self.n)


class TakeByLuna(TakeHere, frozen=True):
    phrase = "take {n} {loose} by LUNA"
    wording = "{who:take|takes} {amount} from LUNA's node"

    def nodes(self, state: State, seat: int) -> Sequence[int]:
        return state.box.planet.luna_nodes(state)


class PutHere(Effect, frozen=True):
    phrase = "put {n} {loose} here"
    wording = "{who:put|puts} {amount} on {they:your|their} node"
    n: int
    loose: str

    def apply(self, run: Run, by: Cause) -> None:
        put(run, by, run.state.explorers[by.seat].node, self.loose, self.n)
