"""Materials stick to whoever shares their node (S10 to S12)."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations_with_replacement

from game.engine import Menu, Option, Refusal
from game.framework import pieces
from game.framework.effects.distress import GainDistress
from game.framework.phrases import Cause
from game.framework.state import ActiveDecision, Run, State, set_node, set_world, swapped
from game.framework.words import amount, listing
from game.planets.strannos.rules import messages
from game.planets.strannos.rules.verbs import SHARE_OUT
from game.planets.strannos.rules.world import burden_piece, cards, world

Split = tuple[int, ...]
"""A way to share out materials: the seat that takes each one."""


def room(state: State, seat: int) -> int:
    return len(cards(state).slots) - world(state).burden[seat]


def set_burden(run: Run, seat: int, change: int) -> None:
    burden = world(run.state).burden
    set_world(run, burden=swapped(burden, seat, burden[seat] + change))


def stick(run: Run, seats: Sequence[int], cause: str) -> None:
    """Sticks one material to an explorer for each entry in `seats`, all at once."""
    overflows = []
    for explorer in run.state.crew():
        count, burden = seats.count(explorer.seat), burden_piece(explorer.seat)
        fits = min(count, room(run.state, explorer.seat))
        if fits:
            set_burden(run, explorer.seat, fits)
            stuck = (burden, explorer.piece)
            run.tell(messages.STUCK, *stuck, cause=cause, explorer=explorer, count=fits)
        if count > fits:
            spare = amount(count - fits, "materials")
            run.tell(messages.OVERFLOWED, burden, cause=cause, explorer=explorer, amount=spare)
            by = Cause(explorer.seat, "S11", "Overflow", burden)
            overflows.append(GainDistress().step(by))
    run.push(*overflows)


def watch(run: Run) -> None:
    """Materials stick whenever they share a node with an explorer, whichever of them moved."""
    nodes = run.state.nodes
    for explorer in run.state.explorers:
        if nodes[explorer.node].materials:
            _share_out(run)
            return


def _share_out(run: Run) -> None:
    occupied = dict.fromkeys(run.state.node_of(explorer.seat) for explorer in run.state.crew())
    batches = [ShareOut(node.id, node.materials) for node in occupied if node.materials]
    for batch in batches:
        set_node(run, batch.node, materials=0)
    run.push(*batches)


def _outcome(state: State, split: Split) -> tuple[int, int]:
    """Returns how many slots a split fills, and how much distress it causes."""
    takers = [(split.count(seat), room(state, seat)) for seat in set(split)]
    return sum(map(min, takers)), sum(count > free for count, free in takers)


def _in_words(count: int) -> str:
    return {0: "no", 1: "one", 2: "two"}.get(count, str(count))


def _short_of(outcome: tuple[int, int], best: tuple[int, int]) -> Refusal | None:
    if outcome == best:
        return None
    if outcome[0] < best[0]:
        why = messages.TOO_FEW_SLOTS if outcome[0] else messages.NO_SLOT_FILLED
        return why(filled=outcome[0], most=best[0])
    return messages.TOO_LITTLE_DISTRESS(caused=_in_words(outcome[1]), most=_in_words(best[1]))


class ShareOut(ActiveDecision, frozen=True):
    of_kind = "share"
    under_rule = "S12"
    node: int
    count: int

    def prompt(self, state: State) -> str:
        batch = amount(self.count, "materials")
        return f"Share out {batch}: fill the most slots, then cause the most distress"

    def answers(self, state: State, menu: Menu) -> None:
        here = sorted(explorer.seat for explorer in state.on(self.node))
        ways = combinations_with_replacement(here, self.count)
        splits = {split: _outcome(state, split) for split in ways}
        best = max(splits.values())
        for split, outcome in splits.items():
            shares = [f"{state.explorers[n].name} {split.count(n)}" for n in here if n in split]
            option = Option(SHARE_OUT(", ".join(shares)), split, label=listing(shares))
            menu.add(option, _short_of(outcome, best))

    def choose(self, run: Run, option: Option) -> None:
        if run.state.on(self.node)[1:]:
            hurts = _outcome(run.state, option.value)[1]
            event, batch = (
                messages.SHARED_BADLY if hurts else messages.SHARED,
                amount(self.count, "materials"),
            )
            run.tell(event, pieces.node(self.node), amount=batch, shares=option.label)
        stick(run, option.value, pieces.node(self.node))
