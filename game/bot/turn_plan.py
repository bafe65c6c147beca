"""A whole turn as the planner means to play it, without whatever rests on its guesses."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.bot.lines import PlanStep
from game.bot.lookahead import sure_steps
from game.bot.reasons import instruction
from game.framework import verbs
from game.framework.spaces import SetCube, in_play
from game.framework.state import State, swapped
from game.framework.words import CUBES, WORDS

_ENDS_THE_OBJECTIVE = ("achieved", "won", "lost", "regroup")


class TurnPlan(Struct, frozen=True):
    steps: tuple[str, ...]
    is_sure: bool
    """Whether no roll, draw or reveal comes before the plan's last step."""
    table: State
    """The state after the certain steps, with the cubes and the explorer where they will go."""


def turn_plan(state: State, steps: Sequence[PlanStep]) -> TurnPlan:
    """Sums up a turn's steps. `state` is the real one that they start from, not the guess."""
    sure, table = sure_steps(steps), state
    for event in (event for step in sure for event in step.events):
        if event.state.dealt != state.dealt or event.kind in _ENDS_THE_OBJECTIVE:
            break
        table = event.state
    table = replace(table, box=state.box, agenda=())
    spaces = {placed.space.id for placed in in_play(state, state.turn.seat)}
    said: list[str] = []
    for index, step in enumerate(steps):
        option, is_guess = step.option, index >= len(sure)
        if isinstance(cube := option.value, SetCube):
            if cube.space.id not in spaces:
                break
            cubes = swapped(table.turn.cubes, cube.cube, cube.space.id)
            table = replace(table, turn=replace(table.turn, cubes=cubes))
        elif option.action.verb in verbs.HOPS:
            is_laid = step.after.active.node < len(state.nodes)
            if is_guess and not is_laid:
                break
            if is_laid and step.after.turn.seat == state.turn.seat:
                table = _with_explorer_on(table, step.after.active.node)
            # Only the end of a move is named.
            if index and steps[index - 1].option.action.verb in verbs.HOPS and step.before.agenda:
                del said[-1:]
        elif (
            step.before.agenda
            or option.action.verb is verbs.END
            or (is_guess and option.piece.startswith("card:"))
        ):
            continue
        # A whole turn has to fit in the room of one hint.
        is_cube = isinstance(cube, SetCube)
        said.append(
            f"{cube.space.name} ({WORDS[CUBES[cube.cube]]})"
            if is_cube
            else instruction(state, option)
        )
    return TurnPlan(tuple(said), len(sure) == len(steps), table)


def _with_explorer_on(table: State, node: int) -> State:
    moved = replace(table.active, node=node)
    return replace(table, explorers=swapped(table.explorers, moved.seat, moved))
