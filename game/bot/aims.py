"""The crew's plan in words: who has which job, and what stands in their way."""

from __future__ import annotations

from game.bot.costs import Job, price
from game.bot.heuristics import Heuristics
from game.bot.objective import ObjectiveCosts
from game.framework import task
from game.framework.by_hand import JudgedByHand
from game.framework.cards import Objective
from game.framework.conditions.logic import AtLeast
from game.framework.conditions.needs import WithLuna
from game.framework.phrases import Condition, Goal
from game.framework.state import State
from game.framework.words import RESOURCES, amount

_NEARER = 0.15


def aim_of(part: Condition | Objective, state: State) -> str:
    """Words a goal or an objective as a purpose, as in "to stock 3 power"."""
    if isinstance(part, Objective):
        return f"to {part.actions[-1].name}" if part.times else f"to complete {part.name}"
    if isinstance(part, JudgedByHand):
        return f"to complete {part.objective}"
    if isinstance(part, Goal):
        return f"to {part.text()}"
    if isinstance(part, AtLeast) and part.as_goal() != part.statement():
        return f"to {part.as_goal()}"
    objective = task.current(state)
    return f"to complete {objective.name}" if objective else ""


class Aims:
    """Explains the crew's plan in one position, from the same jobs that the planner scores."""

    def __init__(self, state: State, heuristics: Heuristics) -> None:
        self._state, self._heuristics = state, heuristics
        self._costs = ObjectiveCosts(state, heuristics)
        self._shares = self._costs.shares()
        # The active explorer's own job is the likeliest reason for anything that they do.
        self._jobs = sorted(self._costs.jobs, key=lambda given: given[0] != state.turn.seat)

    def next_up(self) -> str:
        """Returns a clause on what the crew should do next, or "" if nothing is left."""
        if self._jobs:
            seat, job = self._jobs[0]
            lacks = (self._lack(seat, job, resource) for resource in RESOURCES)
            return next(filter(None, lacks), "") or self._going(seat, job)
        left = (aim_of(part, self._state) for part, cost in self._shares if cost > 0)
        return next((f"the crew has still {each}" for each in left), "")

    def supplied_by(self, after: State) -> str:
        """Returns a clause on the need that the stock gained by `after` goes toward, or ""."""
        for seat, job in self._jobs:
            for resource in RESOURCES:
                gained = after.stocked(resource) > self._state.stocked(resource)
                if gained and (lack := self._lack(seat, job, resource)):
                    return lack
        return ""

    def approached_by(self, after: State) -> str:
        """Returns a clause on a trip that is shorter in `after`, or ""."""
        state = self._state
        for _, job in self._jobs:
            if job.action and WithLuna() in job.action.needs:
                was, now = (self._heuristics.luna_trip(each, job.node) for each in (state, after))
                if now < was - _NEARER:
                    return f"{job.action.name} needs LUNA on {state.nodes[job.node].plain_name}"
        followers = [(state.turn.seat, job) for _, job in self._jobs]
        for index, (seat, job) in enumerate([*self._jobs, *followers]):
            was, now = (self._distance(each, seat, job) for each in (state, after))
            if now < was - _NEARER:
                return self._going(seat, job, is_backup=index >= len(self._jobs))
        return ""

    def _purpose(self, job: Job) -> str:
        if job.action is None:
            return job.aim
        # An opportunity is named as a thing, and any other action as a deed.
        is_thing = job.action.name in self._state.box.opportunities
        return f"{'for' if is_thing else 'to'} {job.action.name}"

    def _distance(self, state: State, seat: int, job: Job) -> float:
        return self._heuristics.distances(state, state.explorers[seat].node)[job.node]

    def _lack(self, seat: int, job: Job, resource: str) -> str:
        for spend in price(job.action.effects) if job.action else ():
            if spend.resource == resource and spend.n > self._costs.held(resource, by_one=True):
                who = self._state.explorers[seat].name
                return f"{who} needs {amount(spend.n, resource)} {self._purpose(job)}"
        return ""

    def _going(self, seat: int, job: Job, is_backup: bool = False) -> str:
        explorer, place = self._state.explorers[seat], self._state.nodes[job.node].plain_name
        if explorer.node == job.node:
            return f"{explorer.name} is on {place} {self._purpose(job)}".strip()
        verb = "could also head for" if is_backup else "has to reach"
        return f"{explorer.name} {verb} {place} {self._purpose(job)}".strip()
