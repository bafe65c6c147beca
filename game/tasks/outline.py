"""Picks the parts of one task, so that they suit its premise, never clash, and weigh enough."""

from __future__ import annotations

from itertools import combinations
from typing import NamedTuple

from game.content.documents import Document
from game.puzzles.maker import Dice
from game.tasks.parts import PartsBox, TaskPart

_FORKS, _SIDES = 0.4, 0.7
"""The shares of tasks that have a fork, and that offer their threat's optional objective."""
_MOST_TRIES = 10_000


class TaskOutline(NamedTuple):
    premise: TaskPart
    map: TaskPart
    opener: TaskPart
    threat: TaskPart
    middle: TaskPart
    escape: TaskPart
    finales: tuple[TaskPart, ...]
    """One, or the two ways of a fork."""
    wants_side: bool

    @property
    def _shared(self) -> tuple[TaskPart, ...]:
        return self.premise, self.map, self.opener, self.threat, self.middle, self.escape

    @property
    def parts(self) -> tuple[TaskPart, ...]:
        return *self._shared, *self.finales

    @property
    def weights(self) -> list[int]:
        """The weight of each way through the task."""
        return [sum(part.weight for part in (*self._shared, way)) for way in self.finales]

    @property
    def sides(self) -> list[Document]:
        """The threat's optional objectives, if they are wanted and repeat no other's picture."""
        used = {each for part in self.parts for each in part.uses}
        sides = self.threat.objective.get("side", ()) if self.wants_side else ()
        return [side for side in sides if side["picture"] not in used]

    @property
    def clashes(self) -> bool:
        return any(one.uses & other.uses for one, other in combinations(self.parts, 2))


def pick_outline(box: PartsBox, dice: Dice) -> TaskOutline:
    premise = dice.pick(box.parts["premise"])
    ways, wants_side = 1 + dice.chance(_FORKS), dice.chance(_SIDES)
    kinds = [_suiting(premise, box.parts[kind]) for kind in ("map", "opener", "threat", "middle")]
    escapes, finales = (_suiting(premise, box.parts[kind]) for kind in ("escape", "finale"))
    for _ in range(_MOST_TRIES):
        ground, opener, threat, middle = map(dice.pick, kinds)
        escape, last = dice.pick(escapes), tuple(dice.shuffled(finales)[:ways])
        outline = TaskOutline(premise, ground, opener, threat, middle, escape, last, wants_side)
        if not outline.clashes and all(weight in box.weights for weight in outline.weights):
            return outline
    raise LookupError(f'No parts fit the premise "{premise.name}".')


def _suiting(premise: TaskPart, parts: tuple[TaskPart, ...]) -> tuple[TaskPart, ...]:
    """Returns the parts that the premise leads into, or all if it names none of them."""
    return tuple(part for part in parts if part.name in premise.leads) or parts
