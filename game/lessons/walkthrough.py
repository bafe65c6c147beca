"""A lesson under way: a real game, and the step that it has reached."""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from game.content import problems
from game.content.errors import BadFile
from game.content.problems import Key, Problem
from game.controller import referee
from game.controller.controller import Controller
from game.controller.refused import Refused
from game.controller.setup import make_setup
from game.controller.view import view
from game.engine import Action, Refusal
from game.framework.state import State
from game.lessons.library import level_of
from game.lessons.script import Lesson, LessonStep

_SEED = 0


class Walkthrough:
    def __init__(self, lesson: Lesson) -> None:
        """Plays it through first. Raises BadFile if a step cannot be taken or a check fails."""
        self.lesson = lesson
        level = level_of(lesson)
        self.controller = Controller(level, make_setup(level, seed=_SEED))
        self.controller.take_defaults()
        self._starts: list[int] = []
        """The cursor as each step begins, and after the last."""
        self._refusals: dict[int, tuple[Action, Refusal]] = {}
        """By step: the action that it shows being refused, and why."""
        self._rehearse()
        self._history = list(self.controller.history)
        self.index = 0
        self.go(0)

    @property
    def finished(self) -> bool:
        return self.index == len(self.lesson.steps)

    @property
    def step(self) -> LessonStep:
        """The last one, once they are all done."""
        return self.lesson.steps[self.index - self.finished]

    def go(self, index: int) -> None:
        """Set the table as it is when this step begins."""
        self.index = max(0, min(len(self.lesson.steps), index))
        self.controller.history[:] = self._history
        self.controller.cursor = self._starts[self.index]
        self.mistake_made = False

    @property
    def owed(self) -> tuple[Action, ...]:
        """The actions that this step still asks for."""
        if self.finished or self.mistake_made:
            return ()
        ahead = self._history[self.controller.cursor + 1 : self._starts[self.index + 1] + 1]
        mistake = self._refusals.get(self.index, ())[:1]
        return (*(entry.action for entry in ahead if entry.action and not entry.joined), *mistake)

    def asks_for(self, actions: tuple[Action, ...]) -> bool:
        return self.owed[: len(actions)] == actions

    def note(self, refusal: Refusal) -> bool:
        """Returns whether it is the refusal that this step shows, which is then done."""
        expected = refusal in self._refusals.get(self.index, ())
        self.mistake_made |= expected
        return expected

    def _rehearse(self) -> None:
        controller, found, checked = self.controller, [], []
        self._take(("lesson", "before"), self.lesson.before)
        for index, step in enumerate(self.lesson.steps):
            where = ("step", index + 1)
            self._starts.append(controller.cursor)
            self._take((*where, "do"), step.taken)
            if step.refused:
                found += [
                    each.under(*where, "refused") for each in self._check_refusal(index, step)
                ]
            checked.append((where, step.check, controller.cursor, controller.prompt))
        self._starts.append(controller.cursor)
        for where, claims, cursor, prompt in checked:
            seen = view(controller.history[cursor].state, prompt)
            for path, claimed in claims.items():
                if (problem := _failed(path, claimed, seen)) and all(
                    _failed(path, claimed, view(state, None)) for state in self._rest_of(cursor)
                ):
                    found.append(problem.under(*where, "check"))
        if found:
            raise BadFile(self.lesson.name, found)

    def _rest_of(self, cursor: int) -> Iterator[State]:
        """The states in what is left of an action that is under way.

        A check may hold in any of them, since a corrected rule can move an effect within it.
        """
        for before, entry in pairwise(self.controller.history[cursor:]):
            if not before.state.agenda:
                return
            yield from (event.state for event in entry.events)

    def _take(self, where: Key, actions: tuple[str, ...]) -> None:
        for action in actions:
            try:
                self.controller.do(action)
                self.controller.pass_pauses()
            except Refused as refused:
                prompt = self.controller.prompt
                options = prompt.answers.options if prompt else []
                legal = ", ".join(f'"{option.action.spelling}"' for option in options) or "none"
                problem = problems.STEP_REFUSED(action=action, reason=refused, legal=legal)
                raise BadFile(self.lesson.name, [problem.under(*where)]) from None

    def _check_refusal(self, index: int, step: LessonStep) -> Iterator[Problem]:
        state, prompt, said = self.controller.state, self.controller.prompt, step.do[-1]
        action = referee.read(state, prompt, said)
        try:
            referee.find(state, prompt, action)
        except Refused as refused:
            self._refusals[index] = (action, refused.refusal)
            if refused.rule != step.refused:
                yield problems.OTHER_RULE(action=said, reason=refused)
        else:
            yield problems.STEP_LEGAL(action=said)


def _failed(path: str, claimed: object, seen: dict[str, Any]) -> Problem | None:
    """A path is keys and indexes joined by dots. It may start at an explorer, or at a place."""
    roots = {
        **{explorer["name"]: explorer for explorer in seen["explorers"]},
        **{"{},{}".format(*node["at"]): node for node in seen["nodes"]},
        **seen,
    }
    found: Any = roots
    try:
        for key in path.split("."):
            found = found[int(key) if isinstance(found, list) else key]
    except (LookupError, ValueError, TypeError):
        found = None
    # TOML has no null, so false stands for nothing.
    if found == claimed or (found is None and claimed is False):
        return None
    wanted = json.dumps(claimed, default=str)
    return problems.UNTRUE(path=path, found=json.dumps(found), claimed=wanted)
