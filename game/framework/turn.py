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
from game.framework.spaces import Placed, SetCube, barred, in_play
from game.framework.state import Decision, Run, State, Step, Turn, set_turn
from game.framework.turn_parts import TurnPart
from game.framework.words import CUBES, REST


@lru_cache(maxsize=4096)
def _cube_options(placed: Placed, is_set: tuple[bool, ...] = (False,) * 3) -> list[Option]:
    """One for each cube that is not set."""
    options, by = [], placed.by
    for cube, name in enumerate(CUBES):
        if not is_set[cube]:
            action, piece = verbs.SET_CUBE(placed.space.id, name), pieces.cube(by.seat, cube)
            options.append(Option(action, SetCube(placed, cube), piece, by.piece))
    return options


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
        can_set = ("" in state.turn.cubes or menu.wide) and _list_cubes(state, menu)
        _list_moves(state, menu)
        state.box.planet.turn_options(state, menu)
        menu.add(END, _UNSET_CUBES if can_set else state.box.planet.unfinished(state))


_UNSET_CUBES = refusals.CUBES_UNSET()
_MOVED = refusals.MOVE_SPENT(pieces.slot("traverse"))


def _list_cubes(state: State, menu: Menu) -> bool:
    """Returns whether any cube can be set, since one with no legal space is skipped."""
    cubes, before = state.turn.cubes, len(menu.options)
    is_set = (bool(cubes[0]), bool(cubes[1]), bool(cubes[2]))
    rest_is_due = REST not in cubes and cubes.count("") == 1
    for placed in in_play(state, state.turn.seat, everywhere=menu.wide):
        if menu.wide:
            refusal = barred(state, placed)
            for cube, option in enumerate(_cube_options(placed)):
                menu.add(option, refusals.CUBE_IS_SET(cube=CUBES[cube]) if cubes[cube] else refusal)
        elif placed.space.id == REST if rest_is_due else barred(state, placed) is None:
            menu.options += _cube_options(placed, is_set)
    return len(menu.options) > before


def _list_moves(state: State, menu: Menu) -> None:
    if MOVE not in state.turn.done:
        state.box.planet.hops(state, Move(state.turn.seat), menu)
    elif menu.wide:
        state.box.planet.hops(state, Move(state.turn.seat), hops := Menu(wide=True))
        menu.refuse(hops, _MOVED)


def checklist(state: State) -> list[TurnPart]:
    cubes = state.turn.cubes
    actions = sum(space_id not in ("", REST) for space_id in cubes)
    return [
        TurnPart("rest", "rest a cube", REST in cubes),
        TurnPart("action", "take an action", actions > 0),
        TurnPart("action", "take another action", actions > 1),
        *state.box.planet.checklist(state),
        TurnPart("move", "move, if you like", MOVE in state.turn.done, verbs.HOPS, "moving"),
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
    """The game is lost only here, so that an action under way can still win it (F18)."""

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
