"""What stuck materials do, and the ways to gain and lose them (S7, S10, S13, S14)."""

from __future__ import annotations

from functools import lru_cache

from game.engine import Menu, Option, Refusal
from game.engine.templates import say
from game.framework import pieces
from game.framework.effects import resources
from game.framework.phrases import Cause, Effect, Need, steps, tell
from game.framework.settle import SETTLE
from game.framework.state import Run, State, Step, use_up
from game.framework.window import OpenWindow
from game.framework.words import ORDINALS, amount
from game.planets.strannos.rules import groups, messages
from game.planets.strannos.rules.sticking import set_burden, stick
from game.planets.strannos.rules.verbs import SHED
from game.planets.strannos.rules.world import burden_piece, cards, world

_SHED_COST = resources.Spend(1, "power")
_NO_POWER = messages.NO_POWER_TO_SHED(pieces.stock("power"))


class ResolveSlots(Step, frozen=True):
    """Each slot that is filled now acts. Shedding ahead of one does not stop it (S13)."""

    seat: int

    def perform(self, run: Run) -> None:
        filled = range(world(run.state).burden[self.seat])
        for slot in reversed(filled):
            what = f"{run.state.explorers[self.seat]}'s {ORDINALS[slot]} burden"
            window = OpenWindow("burden", f"{what}, which acts even if it is shed")
            run.push(window, ResolveSlot(self.seat, slot))


class ResolveSlot(Step, frozen=True):
    seat: int
    slot: int

    def perform(self, run: Run) -> None:
        card, explorer = cards(run.state).slots[self.slot], run.state.explorers[self.seat]
        by, nth = Cause(self.seat, "S13", card.name, burden_piece(self.seat)), ORDINALS[self.slot]
        tell(run, by, messages.SLOT_ACTED, by.piece, explorer=explorer, nth=nth, card=card)
        run.push(*steps(card.effects, by), SETTLE)


def _unburdened(state: State, seat: int) -> Refusal | None:
    if world(state).burden[seat]:
        return None
    return messages.NO_BURDEN(burden_piece(seat), explorer=state.explorers[seat])


def list_sheds(state: State, menu: Menu) -> None:
    if not state.power and not menu.wide:
        return
    for explorer in state.explorers:
        seat = explorer.seat
        if (state.world.burden[seat] or menu.wide) and explorer.endurance > 0:
            is_due = ResolveSlot(seat, state.world.burden[seat] - 1) in state.agenda
            option = _shed(seat, explorer.name, is_due)
            if option.piece in state.turn.done:
                menu.add(option, messages.HAS_SHED(explorer=explorer))
            else:
                menu.add(option, _unburdened(state, seat) or (None if state.power else _NO_POWER))


@lru_cache(maxsize=64)
def _shed(seat: int, who: str, is_due: bool) -> Option:
    """Returns the option to shed. `is_due` says that the emptied slot is about to act (S13)."""
    by = Cause(seat, "S14", "Shedding", burden_piece(seat))
    label = say(
        "{who} sheds a material, for 1 power{due:|; its slot still acts}", who=who, due=is_due
    )
    return Option(SHED(who, actor=seat), ShedFreely(by), by.piece, label=label)


class ShedFreely(Step, frozen=True):
    by: Cause

    def perform(self, run: Run) -> None:
        use_up(run, self.by.piece)
        run.push(*steps((_SHED_COST, Shed(1)), self.by))


class Stick(Effect, frozen=True):
    phrase = "stick {n} materials"
    wording = (
        "{who:stick|sticks} {n:# [materials=material]|# [materials]} to {they:yourself|themself}"
    )
    n: int

    def apply(self, run: Run, by: Cause) -> None:
        stick(run, [by.seat] * self.n, by.piece)


class Shed(Effect, frozen=True):
    phrase = "shed {n} materials"
    keywords = "remove yourself burden"
    wording = "{who:shed|sheds} {n:# [materials=material]|up to # [materials]}"
    banks = False
    n: int

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        return _unburdened(state, by.seat)

    def apply(self, run: Run, by: Cause) -> None:
        if count := min(self.n, world(run.state).burden[by.seat]):
            set_burden(run, by.seat, -count)
            explorer, shed = run.state.explorers[by.seat], amount(count, "materials")
            event = messages.BANKED if self.banks else messages.SHED
            tell(run, by, event, burden_piece(by.seat), explorer=explorer, amount=shed)
            if self.banks:
                resources.gain(run, by, "materials", count)


class Bank(Shed, frozen=True):
    phrase = "bank {n} materials"
    wording = "{who:shed|sheds} {n:# [materials=material]|up to # [materials]} into the stock"
    banks = True


class Scatter(Effect, frozen=True):
    phrase = "put {n} {loose} on {which}"
    wording = "{who:put|puts} {amount} on {which}"
    terms = groups.TERMS
    words = {"which": groups.ALL}
    n: int
    loose: str
    which: str

    def apply(self, run: Run, by: Cause) -> None:
        for node in groups.members(run.state, by, self.which):
            resources.put(run, by, node.id, self.loose, self.n)


class Harvest(Effect, frozen=True):
    phrase = "take the {loose} from {which}"
    wording = "{who:take|takes} the {loose} from {which}"
    terms = groups.TERMS
    words = {"which": groups.ALL}
    loose: str
    which: str

    def apply(self, run: Run, by: Cause) -> None:
        for node in groups.members(run.state, by, self.which):
            resources.take(run, by, node, self.loose, node.holds(self.loose))


class Burdened(Need, frozen=True):
    phrase = "burden {n}"
    wording = "{n:any [materials=material]|# or more [materials]} stuck to {they:you|them}"
    n: int

    def met(self, state: State, seat: int) -> bool:
        return world(state).burden[seat] >= self.n
