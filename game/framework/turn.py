"""The turn: what is open between actions, the regroup, and whose turn is next (F3)."""

from __future__ import annotations

from functools import lru_cache

from game.engine import Menu, Option
from game.framework import events, pieces, refusals, verbs
from game.framework.effects.opportunities import complete_opportunities
from game.framework.effects.structures import finish_structures
from game.framework.moving import MOVE, list_hops, own_move
from game.framework.planet import TurnPart
from game.framework.reactions import Moment
from game.framework.settle import SETTLE
from game.framework.spaces import barred, in_play, usable
from game.framework.state import ActiveDecision, Run, State, Step, Turn, set_turn
from game.framework.task import list_judgements, list_leaving
from game.framework.words import CUBES, REST, WORDS


class TakeTurn(ActiveDecision, frozen=True):
    of_kind = "turn"
    under_rule = "F3"
    always_asks = True

    def prompt(self, state: State) -> str:
        if "" not in state.turn.cubes:
            return "Finish the turn"
        _list_moves(state, moves := Menu())
        return "Set a cube, or move" if moves.options else "Set a cube on an action"

    def answers(self, state: State, menu: Menu) -> None:
        planet = state.box.planet
        can_set = ("" in state.turn.cubes or menu.wide) and _list_cubes(state, menu)
        _list_moves(state, menu)
        planet.turn_options(state, menu)
        menu.add(END, _UNSET_CUBES if can_set else planet.unfinished(state))
        if state.task.open and not state.box.objectives[state.task.objective].next:
            list_leaving(state, menu)
        if state.box.has_judged_goals:
            list_judgements(state, menu)


_UNSET_CUBES = refusals.CUBES_UNSET()
_MOVED = refusals.MOVE_SPENT(pieces.slot("traverse"))


def _list_cubes(state: State, menu: Menu) -> bool:
    """Returns whether any cube can be set, since one with no legal space is skipped."""
    cubes, before = state.turn.cubes, len(menu.options)
    if menu.wide:
        for placed in in_play(state, state.turn.seat):
            refusal = barred(state, placed)
            for cube, option in enumerate(placed.options):
                name = WORDS[CUBES[cube]]
                menu.add(option, refusals.CUBE_IS_SET(cube=name) if cubes[cube] else refusal)
    else:
        unset = _unset(cubes)
        menu.options.extend([placed.options[cube] for placed in usable(state) for cube in unset])
    return len(menu.options) > before


@lru_cache(maxsize=1024)
def _unset(cubes: tuple[str, ...]) -> list[int]:
    return [cube for cube, space_id in enumerate(cubes) if not space_id]


def _list_moves(state: State, menu: Menu) -> None:
    if MOVE not in state.turn.done:
        list_hops(state, own_move(state.turn.seat), menu)
    elif menu.wide:
        list_hops(state, own_move(state.turn.seat), hops := Menu(wide=True))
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
        run.push(SETTLE, NextTurn())
        if active.conscious:
            run.push(Moment("turn end", active.seat))


END = Option(verbs.END(), Regroup(), label="End turn")


class NextTurn(Step, frozen=True):
    def perform(self, run: Run) -> None:
        if 0 < run.state.box.turns <= run.state.turn.number:
            run.set(result="lost")
            run.tell(events.OUT_OF_TURNS)
            return
        crew = run.state.crew()
        run.push(BeginTurn(next(each.seat for each in (*crew[1:], crew[0]) if each.conscious)))


class BeginTurn(Step, frozen=True):
    seat: int

    def perform(self, run: Run) -> None:
        run.set(turn=Turn(run.state.turn.number + 1, self.seat))
        explorer = run.state.active
        run.tell(events.TURN_BEGUN, explorer.piece, explorer=explorer)
        run.push(Moment("turn start", self.seat))
