"""Which action spaces are in play, who may use them, and what setting a cube does (F3, F5)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.engine import Option, Refusal
from game.framework import events, pieces, refusals, task, verbs
from game.framework.box import Box
from game.framework.cards import ActionSpace
from game.framework.contributing import cannot_take, free_actions
from game.framework.effects.compound import Both
from game.framework.effects.distress import covering
from game.framework.effects.focus import turn_cube
from game.framework.effects.opportunities import site
from game.framework.effects.timeline import advance_time
from game.framework.in_play import is_used_up, lasting, limited
from game.framework.modifiers import extra_focus
from game.framework.phrases import Cause, Effect, steps, unmet
from game.framework.reactions import Moment
from game.framework.settle import SETTLE
from game.framework.state import Run, State, Step, Structure, set_turn, swapped
from game.framework.words import CUBES, REST, WORDS

Home = Literal["dashboard", "shared", "structure", "node", "opportunity", "objective"]
_REST_IS_DUE = refusals.REST_IS_DUE(pieces.slot(REST))


class Placed(Struct, frozen=True, gc=False):
    """An action space in play, as one explorer would use it."""

    space: ActionSpace
    home: Home
    by: Cause
    node: int | None
    """Where an explorer must stand to use it."""
    checked: Effect | None
    """Its effects as one, as far as the last that can be blocked."""
    is_plain: bool
    """Whether only a cube or a distress card on it can bar it."""
    options: tuple[Option, ...]
    """The option of setting each cube here."""


@lru_cache(maxsize=4096)
def _place(space: ActionSpace, home: Home, seat: int, node: int | None = None) -> Placed:
    by = Cause(seat, space.rule, space.name, pieces.slot(space.id))
    checked = _blockable(space.effects)
    is_plain = space.id == REST or (node is None and not (space.uses or space.needs or checked))
    options, then = [], tuple(steps(space.effects, by))
    for cube, name in enumerate(CUBES):
        action, step = verbs.SET_CUBE(space.id, name), SetCube(space, by, cube, then)
        options.append(Option(action, step, pieces.cube(seat, cube), by.piece))
    return Placed(space, home, by, node, checked, is_plain, tuple(options))


def _blockable(effects: tuple[Effect, ...]) -> Effect | None:
    while effects and not effects[-1].can_be_blocked:
        effects = effects[:-1]
    return reduce(Both, effects) if effects else None


def dashboard(state: State, seat: int) -> list[ActionSpace]:
    """Returns an explorer's six action spaces, as their trait has them at this trust (F10)."""
    return [placed.space for placed in _board_spaces(state, seat) if placed.home == "dashboard"]


def _board_spaces(state: State, seat: int) -> tuple[Placed, ...]:
    """Returns the spaces of the dashboard, from Rest on, and of the shared board."""
    trait = state.explorers[seat].trait
    return _place_boards(state.box, seat, trait, state.high_trust, state.ability)


@lru_cache(maxsize=1024)
def _place_boards(box: Box, seat: int, trait: str, high: bool, ability: str) -> tuple[Placed, ...]:
    own = list(box.dashboard)
    if trait:
        amended = box.traits[trait].side(high)
        own = [amended if space.id == amended.id else space for space in own]
    placed = [_place(space, "dashboard", seat) for space in own]
    placed += [_place(space, "shared", seat) for space in box.shared]
    if ability:
        placed.append(_place(box.abilities[ability], "shared", seat))
    return tuple(placed)


@lru_cache(maxsize=1024)
def _place_structures(box: Box, seat: int, structures: tuple[Structure, ...]) -> list[Placed]:
    built = {structure.name for structure in structures if structure.stage != "rising"}
    cards = box.structures.items()
    return [_place(c.destroy if name in built else c.build, "structure", seat) for name, c in cards]


def in_play(state: State, seat: int, everywhere: bool = True) -> list[Placed]:
    """Returns every action space. Without `everywhere`, those of other nodes are left out."""
    placed = [*_board_spaces(state, seat), *_place_structures(state.box, seat, state.structures)]
    for node in state.laid if everywhere else (state.node_of(seat),):
        text = state.box.text_of(node)
        if text and text.action:
            placed.append(_place(text.action, "node", seat, node.id))
    for opportunity in state.opportunities:
        action = state.box.opportunities[opportunity.card].action
        placed.append(_place(action, "opportunity", seat, site(state, opportunity)))
    if state.task.open:
        for part in state.box.objectives[state.task.objective].open_parts(state.task.done):
            for action in part.actions:
                if not action.is_free:
                    placed.append(_place(action, "objective", seat))
    return placed


def free_in_play(state: State) -> list[Placed]:
    """Returns the objective's free actions, each for the first explorer who can take it."""
    found = []
    for action in free_actions(state):
        able = (
            e.seat for e in state.crew() if e.conscious and not cannot_take(state, action, e.seat)
        )
        found.append(replace(_place(action, "objective", next(able, state.turn.seat)), options=()))
    return found


def usable(state: State) -> Sequence[Placed]:
    """Returns the spaces on which the active explorer can set a cube."""
    seat, cubes = state.turn.seat, state.turn.cubes
    if _rest_is_due(cubes):
        return _board_spaces(state, seat)[:1]
    taken = {*cubes, *[each.covers for each in state.explorers[seat].distress]}
    return [
        placed
        for placed in in_play(state, seat, everywhere=False)
        if placed.space.id not in taken and (placed.is_plain or not _unavailable(state, placed))
    ]


def _rest_is_due(cubes: tuple[str, ...]) -> bool:
    return REST not in cubes and cubes.count("") == 1


def barred(state: State, placed: Placed) -> Refusal | None:
    """Returns why the active explorer cannot set a cube there, whichever cube it is."""
    if placed.space.id in state.turn.cubes:
        return refusals.SPACE_TAKEN(placed.by.piece, space=placed.space)
    if placed.space.id == REST:
        return None
    if _rest_is_due(state.turn.cubes):
        return _REST_IS_DUE
    if card := covering(state.explorers[placed.by.seat].distress, placed.space.id):
        return refusals.SPACE_COVERED(pieces.card(card), card=card, space=placed.space)
    return _unavailable(state, placed)


def _unavailable(state: State, placed: Placed) -> Refusal | None:
    """Returns why a space cannot be used, though nothing lies on it."""
    space, by = placed.space, placed.by
    if placed.node is not None and placed.node != state.explorers[by.seat].node:
        explorer, node = state.explorers[by.seat], state.nodes[placed.node]
        rule, why = "F13" if placed.home == "opportunity" else "F5", refusals.SPACE_ELSEWHERE
        return why(node.piece, rule=rule, explorer=explorer, node=node, space=space)
    if space.uses and is_used_up(state, space):
        return refusals.USED_UP(by.piece, rule=space.rule, space=space)
    if space.needs and (refusal := unmet(state, space.needs, by)):
        return refusal
    return placed.checked.blocked(state, by) if placed.checked else None


def pips(state: State, seat: int, space: ActionSpace) -> int:
    """Returns how far a cube set there turns."""
    extra = extra_focus(state, seat, space.name) if state.box.has_modifiers else 0
    for card in lasting(state, (seat,)):
        for text in card.texts:
            extra += text.strain == space.id and card.covers(state, seat)
    # A saving can make an action free, but never a gain.
    return min(space.cube - extra, max(0, space.cube))


class SetCube(Step, frozen=True):
    space: ActionSpace
    by: Cause
    cube: int
    then: tuple[Step, ...]
    """The steps of the space's effects, without any bonus."""

    def perform(self, run: Run) -> None:
        state, space, by, seat = run.state, self.space, self.by, self.by.seat
        set_turn(run, cubes=swapped(state.turn.cubes, self.cube, space.id))
        lacking = turn_cube(run, seat, self.cube, pips(state, seat, space))
        if space.uses:
            run.set(spent=(*state.spent, space.id))
        task.count_action(run, space.id)
        piece, cube = pieces.cube(seat, self.cube), WORDS[CUBES[self.cube]]
        who, event = state.explorers[seat], events.CUBE_SET
        run.tell(event, by.piece, piece, rule=by.rule, explorer=who, cube=cube, space=space)
        if space.id == REST:
            run.push(*state.box.planet.after_rest(state, seat), Moment("rest", seat))
        bonus = space.bonuses[self.cube]
        extra = steps(bonus, by) if bonus and not limited(state, seat, "no bonus") else ()
        run.push(*self.then, *extra, SETTLE)
        if lacking:
            advance_time(run, Cause(seat, by.rule, "Acting without focus", by.piece), lacking)
