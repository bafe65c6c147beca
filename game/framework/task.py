"""Objectives, winning, losing, and taking off with some of the crew left behind (F18)."""

from __future__ import annotations

from msgspec.structs import replace

from game.engine import Menu, Option
from game.framework import events, pieces, verbs
from game.framework.box import Box
from game.framework.by_hand import JudgedByHand
from game.framework.cards import ActionSpace, Objective
from game.framework.conditions.goals import CrewAboard
from game.framework.conditions.needs import AtNode, AtStructure, AtToken
from game.framework.effects.tokens import Clear, PickUp
from game.framework.phrases import Cause, Effect, steps
from game.framework.settle import SETTLE
from game.framework.state import ActiveDecision, Run, State, Step, Task
from game.framework.window import before_effect
from game.framework.words import SCARAB, slug


def current(state: State) -> Objective | None:
    """Returns the open objective. Later ones are secret (F20)."""
    objectives = state.box.objectives
    return objectives[state.task.objective] if state.task.objective < len(objectives) else None


def has_no_fork(box: Box) -> bool:
    """Whether a task has no fork, so that its number of objectives is known."""
    return all(way == n + 1 for n, each in enumerate(box.objectives) for way, _ in each.next)


def stage(box: Box, index: int) -> str:
    return f"objective {index + 1} of {len(box.objectives)}" if has_no_fork(box) else "objective"


def still_to_come(box: Box, index: int) -> tuple[int, int]:
    """Returns the fewest and the most objectives that can follow one."""
    after: dict[int, tuple[int, int]] = {}
    for at in range(len(box.objectives) - 1, index - 1, -1):
        ways = [after[way] for way, _ in box.objectives[at].next] or [(-1, -1)]
        after[at] = min(fewest for fewest, _ in ways) + 1, max(most for _, most in ways) + 1
    return after[index]


def open_parts(state: State) -> tuple[Objective, ...]:
    """Returns the open objective, and those beside it that are not yet complete."""
    objective = current(state)
    return objective.open_parts(state.task.done) if objective else ()


def actions(state: State) -> list[ActionSpace]:
    return [action for part in open_parts(state) for action in part.actions]


def progress(state: State) -> tuple[int, int]:
    objective = current(state)
    if objective is None:
        return 0, 0
    done, due = min(state.task.progress, objective.times), objective.times
    for goal in objective.goals:
        reached, needed = goal.progress(state)
        done, due = done + max(0, min(reached, needed)), due + needed
    for index, side in enumerate(objective.sides):
        if not side.optional:
            done, due = done + (index in state.task.done), due + 1
    return done, due


def concerned(state: State) -> list[str]:
    goals = (goal for part in open_parts(state) for goal in part.goals)
    found = [piece for goal in goals for piece in goal.pieces(state)]
    for action in actions(state):
        found += [pieces.slot(action.id), *_where_taken(state, action)]
    return found


def _where_taken(state: State, action: ActionSpace) -> list[str]:
    """Returns the places of an action. A node or token that it names outweighs its other needs."""
    names = [effect.token for effect in action.effects if isinstance(effect, PickUp | Clear)]
    lying = [token for token in state.tokens if token.name in names and token.node is not None]
    named = [need for need in action.needs if isinstance(need, AtNode | AtStructure | AtToken)]
    needs = named if named or names else action.needs
    nodes = (node for need in needs for node in need.places(state) or ())
    return [*(pieces.token(token.id) for token in lying), *map(pieces.node, nodes)]


def _resolving(state: State, objective: Objective, effects: tuple[Effect, ...]) -> list[Step]:
    by = Cause(state.turn.seat, "F18", objective.name, pieces.OBJECTIVE)
    pause = [before_effect(objective.name)] if effects and state.turn.number else []
    return [*pause, *steps(effects, by)]


class LayOutObjective(Step, frozen=True):
    def perform(self, run: Run) -> None:
        if objective := current(run.state):
            run.tell(events.OBJECTIVE_OPENED, pieces.OBJECTIVE, goal=objective.text())
            then = ChooseNext(objective.next) if objective.is_story else OpenObjective()
            run.push(*_resolving(run.state, objective, objective.setup), then, SETTLE)


class OpenObjective(Step, frozen=True):
    def perform(self, run: Run) -> None:
        run.set(task=replace(run.state.task, open=True))


class ChooseNext(ActiveDecision, frozen=True):
    """A fork, or the end of a passage of story, which waits even with one way on."""

    of_kind = "objective"
    under_rule = "F18"
    always_asks = True
    ways: tuple[tuple[int, str], ...]

    def allows_free(self) -> bool:
        return False

    def prompt(self, state: State) -> str:
        return "Choose what the crew does next" if self.ways[1:] else "Read on"

    def answers(self, state: State, menu: Menu) -> None:
        for index, name in self.ways:
            menu.add(Option(verbs.NEXT(slug(name)), index, label=name))

    def choose(self, run: Run, option: Option) -> None:
        run.set(task=Task(option.value))
        run.push(LayOutObjective())


def watch(run: Run) -> None:
    state = run.state
    if state.result:
        return
    if state.explorers[state.turn.seat].endurance <= 0 and not any(
        explorer.conscious for explorer in state.explorers
    ):
        run.set(result="lost")
        run.tell(events.LOST)
    elif state.task.open:
        objective = state.box.objectives[state.task.objective]
        if objective.sides and not _complete_sides(run, objective):
            return
        if state.task.progress >= objective.times and _is_met(run.state, objective):
            _complete(run, objective)


def _is_met(state: State, objective: Objective) -> bool:
    """Whether the goals hold. While a cube is on one of its actions, it waits for the regroup."""
    for goal in objective.goals:
        done, due = goal.progress(state)
        if done < due:
            return False
    return not any(action.id in state.turn.cubes for action in objective.actions)


def _complete_sides(run: Run, objective: Objective) -> bool:
    """Completes those that are met. Returns whether nothing beside the objective holds it up."""
    is_clear = True
    for index, side in enumerate(objective.sides):
        task = run.state.task
        if index in task.done:
            continue
        if not _is_met(run.state, side):
            is_clear = is_clear and side.optional
            continue
        run.set(task=replace(task, done=tuple(sorted((*task.done, index)))))
        run.tell(events.OBJECTIVE_MET, pieces.OBJECTIVE, objective=side)
        if side.reward:
            # The second look is for a reward that changes nothing.
            run.push(*_resolving(run.state, side, side.reward), SETTLE, _LookAgain())
            return False
    return is_clear


class _LookAgain(Step, frozen=True):
    def perform(self, run: Run) -> None:
        watch(run)


def count_action(run: Run, space_id: str) -> None:
    objective = current(run.state)
    if objective and objective.times and objective.actions[-1].id == space_id:
        run.set(task=replace(run.state.task, progress=run.state.task.progress + 1))


def _complete(run: Run, objective: Objective) -> None:
    state = run.state
    # The planner's box ends at this objective, so that meeting it wins a search.
    if not any(index < len(state.box.objectives) for index, _ in objective.next):
        run.set(task=Task(len(state.box.objectives)), result="won")
        run.tell(events.GOAL_REACHED if state.box.turns else events.WON)
        return
    forks = bool(objective.next[1:])
    run.set(task=replace(state.task, open=False) if forks else Task(objective.next[0][0]))
    run.tell(events.OBJECTIVE_MET, pieces.OBJECTIVE, objective=objective)
    then = ChooseNext(objective.next) if forks else LayOutObjective()
    run.push(*_resolving(state, objective, objective.reward), SETTLE, then)


def list_judgements(state: State, menu: Menu) -> None:
    """Offers to say of each open goal that is judged by hand that it is met (F29)."""
    for part in open_parts(state) if state.task.open else ():
        for goal in part.goals:
            if isinstance(goal, JudgedByHand) and not goal.met(state, state.turn.seat):
                menu.add(goal.option(part is current(state)))


_LEFT = "left some behind"


class Leave(Step, frozen=True):
    def perform(self, run: Run) -> None:
        run.set(result="lost", spent=(*run.state.spent, _LEFT))
        run.tell(events.LEFT_BEHIND)


_LEAVE = Option(verbs.LEAVE(), Leave(), label="Leave without the others")


def list_leaving(state: State, menu: Menu) -> None:
    """Offers to leave in the last objective, if all but a crewmate's way home is done."""
    is_aboard = state.node_of(state.turn.seat).card == SCARAB and state.box.planet.luna_aboard(
        state
    )
    if not is_aboard or CrewAboard() not in state.box.objectives[state.task.objective].goals:
        return
    required = (part for part in open_parts(state) if not part.optional)
    rest = (goal for part in required for goal in part.goals if goal != CrewAboard())
    is_done = all(goal.met(state, state.turn.seat) for goal in rest)
    if is_done and any(state.nodes[explorer.node].card != SCARAB for explorer in state.explorers):
        menu.add(_LEAVE)


def is_hollow(state: State) -> bool:
    return _LEFT in state.spent
