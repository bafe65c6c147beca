"""Gaining, dropping and shifting distress (F9)."""

from __future__ import annotations

from functools import lru_cache

from msgspec.structs import replace

from game.engine import Menu, Option, Refusal
from game.framework import events, pieces, refusals, verbs
from game.framework.box import Box
from game.framework.cards import ActionSpace
from game.framework.decks import Draw, put_under
from game.framework.effects.compound import ALL, ONE_OF, ForOne
from game.framework.effects.focus import LoseFocus
from game.framework.effects.timeline import exhaust_crew
from game.framework.phrases import Cause, Choice, Effect, tell
from game.framework.settle import SETTLE
from game.framework.state import (
    Distress,
    Explorer,
    Run,
    State,
    Step,
    put_explorer,
    set_explorer,
    without,
)
from game.framework.words import REST, slug

DECK = "distress"
_NEVER_REST = refusals.REST_STAYS_FREE(pieces.slot(REST))


def covering(held: tuple[Distress, ...], space_id: str) -> str:
    """Returns the distress card on a dashboard space, if any."""
    for distress in held:
        if distress.covers == space_id:
            return distress.card
    return ""


def _cannot_cover(held: tuple[Distress, ...], space: ActionSpace) -> Refusal | None:
    if space.id == REST:
        return _NEVER_REST
    if card := covering(held, space.id):
        return refusals.ALREADY_COVERED(pieces.card(card), card=card, space=space)
    return None


def _cover(run: Run, seat: int, card: str, space: ActionSpace) -> None:
    explorer, piece = run.state.explorers[seat], pieces.card(card)
    held = [Distress(card, space.id) if d.card == card else d for d in explorer.distress]
    put_explorer(run, replace(explorer, distress=tuple(held)))
    run.tell(events.COVERED, piece, explorer.piece, card=card, explorer=explorer, space=space)


class GainDistress(Effect, frozen=True):
    phrase = "gain a distress"
    wording = "{who:gain|gains} a [distress]"

    def apply(self, run: Run, by: Cause) -> None:
        state = run.state
        explorer = state.explorers[by.seat]
        if len(explorer.distress) >= len(state.box.dashboard) - 1:
            exhaust_crew(run, by, events.TOO_DISTRESSED, explorer=explorer)
        elif not state.decks[DECK]:
            exhaust_crew(run, by, events.NO_DISTRESS_LEFT)
        else:
            run.push(DrawDistress(DECK, by))


class ShareDistress(Effect, frozen=True):
    phrase = "share {n} distress among {all}"
    wording = "{who:share|shares} {n} [distress] among {all}"
    words = {"all": ALL}
    n: int
    all: str

    def apply(self, run: Run, by: Cause) -> None:
        run.push(*[ForOne(ONE_OF[self.all], GainDistress()).step(by)] * self.n)


class DrawDistress(Draw, frozen=True):
    def drawn(self, run: Run, card: str) -> None:
        explorer = run.state.explorers[self.by.seat]
        set_explorer(run, explorer.seat, distress=(*explorer.distress, Distress(card)))
        tell(run, self.by, events.DISTRESS_GAINED, explorer.piece, explorer=explorer, card=card)
        run.push(Cover(card).step(Cause(explorer.seat, "F9", card, pieces.card(card))))


class Cover(Choice, frozen=True):
    wording = "cover an action with it"
    kind = "cover"
    card: str

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for space in state.box.dashboard:
            option = Option(verbs.COVER(space.id), space, by.piece, pieces.slot(space.id))
            menu.add(option, _cannot_cover(state.explorers[by.seat].distress, space))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        _cover(run, by.seat, self.card, option.value)


class DropDistress(Choice, frozen=True):
    phrase = "drop {n} distress"
    wording = "{who:drop|drops} {n:a|#} [distress]"
    kind = "drop"
    n: int

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        explorer = state.explorers[by.seat]
        if len(explorer.distress) >= self.n:
            return None
        why = refusals.NO_DISTRESS if self.n == 1 else refusals.TOO_FEW_DISTRESS
        return why(explorer.piece, explorer=explorer, count=self.n)

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for distress in state.explorers[by.seat].distress:
            menu.add(Option(verbs.DROP(slug(distress.card)), distress, pieces.card(distress.card)))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        explorer, card = run.state.explorers[by.seat], option.value.card
        set_explorer(run, by.seat, distress=without(explorer.distress, option.value))
        put_under(run, DECK, card)
        tell(run, by, events.DISTRESS_DROPPED, explorer.piece, explorer=explorer, card=card)
        if self.n > 1:
            run.push(DropDistress(self.n - 1).step(by))


def list_shifts(state: State, explorer: Explorer, menu: Menu) -> None:
    seat, name, held = explorer.seat, explorer.name, explorer.distress
    menu.options.extend(_open_shifts(state.box, seat, name, held))
    for space in state.box.dashboard if menu.wide else ():
        if refusal := _cannot_cover(held, space):
            menu.refused += [(_shift(seat, name, each.card, space), refusal) for each in held]


@lru_cache(maxsize=1024)
def _open_shifts(box: Box, seat: int, name: str, held: tuple[Distress, ...]) -> list[Option]:
    closed = (REST, *[distress.covers for distress in held])
    bare = [space for space in box.dashboard if space.id not in closed]
    return [_shift(seat, name, distress.card, space) for space in bare for distress in held]


@lru_cache(maxsize=1024)
def _shift(seat: int, name: str, card: str, space: ActionSpace) -> Option:
    action = verbs.SHIFT(name, slug(card), space.id, actor=seat)
    by = Cause(seat, "F6", f"Moving {card}", pieces.card(card))
    step = Shift(seat, card, space, LoseFocus(1).step(by))
    return Option(action, step, by.piece, pieces.slot(space.id))


class Shift(Step, frozen=True):
    seat: int
    card: str
    space: ActionSpace
    cost: Step

    def perform(self, run: Run) -> None:
        _cover(run, self.seat, self.card, self.space)
        run.push(self.cost, SETTLE)
