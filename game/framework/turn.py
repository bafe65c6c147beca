"""The turn: what is open between actions, the regroup, and whose turn is next (F3)."""

from __future__ import annotations

from functools import lru_cache

from game.engine import Menu, Option
from game.framework import events, pieces, refusals, task, verbs
from game.framework.effects.opportunities import complete_opportunities
from game.framework.effects.structures import finish_structures
from game.framework.limits import Moment
from game.framework.moving import MOVE, Move
from game.framework.settle import ResultStep
from game.framework.spaces import SetCube, barred, in_play
from game.framework.state import Decision, Run, State, Step, Turn, set_turn
from game.framework.words import CUBES, REST


@lru_cache(maxsize=4096)
def _settings(seat: int, space_id: str, cubes: tuple[int, ...]) -> tuple[Option, ...]:
    slot = pieces.slot(space_id)
    return tuple(
        Option(
            verbs.SET_CUBE(space_id, CUBES[cube]),
            SetCube(space_id, cube),
            pieces.cube(seat, cube),
            slot,
        )
        for cube in cubes
    )


class TakeTurn(Decision, frozen=True):
    always_asks = True

    def kind(self) -> str:
        return "turn"

    def rule(self) -> str:
        return "F3"

    def decider(self, state: State) -> int:
        return state.turn.seat

    def prompt(self, state: State) -> str:
        if "" not in state.turn.cubes:
            return "Finish the turn"
        return "Set a cube on an action" if MOVE in state.turn.done else "Set a cube, or move"

    def allows_free(self) -> bool:
        return True

    def answers(self, state: State, menu: Menu) -> None:
        can_set = _list_cubes(state, menu)
        _list_moves(state, menu)
        state.box.planet.turn_options(state, menu)
        menu.add(END, _UNSET_CUBES if can_set else state.box.planet.unfinished(state))


_EVERY_CUBE = tuple(range(len(CUBES)))
_UNSET_CUBES = refusals.CUBES_UNSET()
_MOVED = refusals.MOVE_SPENT(pieces.slot("traverse"))


def _list_cubes(state: State, menu: Menu) -> bool:
    """Returns whether any cube can be set, since one with no legal space is skipped."""
    seat, cubes = state.turn.seat, state.turn.cubes
    unset = tuple([cube for cube, space_id in enumerate(cubes) if not space_id])
    before = len(menu.options)
    if menu.wide:
        for placed in in_play(state, seat):
            refusal = barred(state, placed)
            for cube, option in enumerate(_settings(seat, placed.space.id, _EVERY_CUBE)):
                is_set = refusals.CUBE_IS_SET(cube=CUBES[cube])
                menu.add(option, refusal if cube in unset else is_set)
    elif len(unset) == 1 and REST not in cubes:
        menu.options += _settings(seat, REST, unset)
    elif unset:
        for placed in in_play(state, seat, everywhere=False):
            if barred(state, placed) is None:
                menu.options += _settings(seat, placed.space.id, unset)
    return len(menu.options) > before


def _list_moves(state: State, menu: Menu) -> None:
    move = Move(state.turn.seat)
    if MOVE not in state.turn.done:
        state.box.planet.hops(state, move, menu)
    elif menu.wide:
        hops = Menu(wide=True)
        state.box.planet.hops(state, move, hops)
        for option in hops.options + [option for option, _ in hops.refused]:
            menu.add(option, _MOVED)


def checklist(state: State) -> list[tuple[str, bool]]:
    """What the turn still needs, each line with whether it is done."""
    cubes = state.turn.cubes
    actions = sum(space_id not in ("", REST) for space_id in cubes)
    return [
        ("Rest a cube", REST in cubes),
        (f"Two actions ({actions} of 2)", actions == 2),
        *state.box.planet.checklist(state),
        ("Move (optional)", MOVE in state.turn.done),
    ]


class Regroup(Step, frozen=True):
    def perform(self, run: Run) -> None:
        active = run.state.active
        complete_opportunities(run)
        finish_structures(run)
        set_turn(run, cubes=Turn().cubes)
        run.tell(events.REGROUPED, active.piece, explorer=active)
        run.push(NextTurn())
        if active.conscious:
            run.push(Moment("turn end", active.seat))
        task.complete_by_action(run)


END = Option(verbs.END(), Regroup(), label="End turn")


class NextTurn(ResultStep, frozen=True):
    """The loss is judged only here, so that whatever is under way can still win (F18)."""

    def perform(self, run: Run) -> None:
        crew = run.state.crew()
        for explorer in (*crew[1:], crew[0]):
            if explorer.conscious:
                run.push(BeginTurn(explorer.seat))
                return
        run.set(result="lost")
        run.tell(events.LOST)


class BeginTurn(Step, frozen=True):
    seat: int

    def perform(self, run: Run) -> None:
        run.set(turn=Turn(run.state.turn.number + 1, self.seat))
        explorer = run.state.active
        run.tell(events.TURN_BEGUN, explorer.piece, explorer=explorer)
        run.push(Moment("turn start", self.seat))
