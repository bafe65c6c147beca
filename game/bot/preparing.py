"""The free actions that pay only through the step after them: a shift, and a handover."""

from __future__ import annotations

from msgspec.structs import replace

from game.bot.costs import find
from game.bot.holdings import COVERED
from game.bot.pruning import is_comfort
from game.bot.wants import wants
from game.controller.referee import Prompt
from game.engine import Menu, Option
from game.framework import verbs
from game.framework.effects.distress import Shift, list_shifts
from game.framework.effects.tokens import Trade
from game.framework.effects.travel import ExtraMove
from game.framework.spaces import SetCube, barred, in_play
from game.framework.state import State, Step, Token, swapped


def free_steps(state: State, is_work: bool) -> list[Step]:
    """Returns those that could open up a step of work, or else one that is only for comfort."""
    shifts = _shifts(state, is_work) if state.active.distress else []
    return [*shifts, *_handovers(state)] if is_work else [*shifts]


def opened(free: Option, before: Prompt, options: list[Option]) -> list[Option]:
    """Returns the options that the free action made legal, or gave a token to carry."""
    known = {option.action for option in before.answers.options}
    carries = isinstance(free.value, Trade) and isinstance(free.value.item, Token)
    return [each for each in options if each.action not in known or (carries and _moves(each))]


def _moves(option: Option) -> bool:
    if isinstance(option.value, SetCube):
        return find(option.value.space.effects, ExtraMove) is not None
    return option.action.verb in verbs.HOPS


def _shifts(state: State, is_work: bool) -> list[Shift]:
    """Returns a shift to the least missed action, for each distress that is in the way."""
    explorer = state.active
    covering = {each.covers: each.card for each in explorer.distress if each.covers in COVERED}
    if not covering or "" not in state.turn.cubes:
        return []
    crew = swapped(state.explorers, explorer.seat, replace(explorer, distress=()))
    calm, found = replace(state, explorers=crew), []
    for placed in in_play(state, explorer.seat, everywhere=False):
        card = covering.get(placed.space.id)
        if card and is_work != is_comfort(placed.space.effects) and not barred(calm, placed):
            list_shifts(state, explorer, menu := Menu())
            shifts = [option.value for option in menu.options if option.value.card == card]
            found += sorted(shifts, key=lambda shift: COVERED.get(shift.space.id, 0))[:1]
    return found


def _handovers(state: State) -> list[Trade]:
    """Returns the trades that bring the active explorer something that a card asks for."""
    wanted, seat, found = wants(state), state.turn.seat, []
    for other in state.on(state.active.node) if wanted.tokens or wanted.discoveries else ():
        if other.seat != seat:
            tokens = [t for t in state.tokens if t.holder == other.seat and t.name in wanted.tokens]
            found += [Trade(token, other.seat, seat) for token in tokens[:1]]
            if wanted.discoveries:
                found += [Trade(each, other.seat, seat) for each in other.discoveries]
    return found
