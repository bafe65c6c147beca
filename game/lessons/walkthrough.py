"""A lesson under way: a real game, and the step that it has reached."""

from __future__ import annotations

from game.content.errors import BadFile
from game.content.library import level_from_document
from game.controller import referee
from game.controller.controller import Controller
from game.controller.refused import Refused
from game.controller.setup import make_setup
from game.controller.view import view
from game.lessons.checks import untrue
from game.lessons.script import Lesson, LessonStep

_SEED = 0


class Walkthrough:
    def __init__(self, lesson: Lesson) -> None:
        """Rehearses it first. Raises BadFile if a step cannot be taken, or claims what is false."""
        self.lesson = lesson
        level = level_from_document(lesson.level, lesson.name, lesson.name)
        self.controller = Controller(level, make_setup(level, seed=_SEED))
        self.controller.take_defaults()
        self._starts: list[int] = []
        """The cursor as each step begins, and after the last."""
        self._refusals: dict[int, str] = {}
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
    def owed(self) -> tuple[str, ...]:
        """The actions that this step still asks for, spelled as the rules spell them."""
        if self.finished or self.mistake_made:
            return ()
        ahead = self._history[self.controller.cursor + 1 : self._starts[self.index + 1] + 1]
        return (*(entry.action for entry in ahead), *self.step.do[len(self.step.taken) :])

    def asks_for(self, actions: tuple[str, ...]) -> bool:
        return self.owed[: len(actions)] == actions

    def note(self, refused: Refused) -> bool:
        """Returns whether it is the refusal that this step shows, which is then done."""
        expected = self._refusals.get(self.index) == refused.reason
        self.mistake_made |= expected
        return expected

    def _rehearse(self) -> None:
        controller, problems = self.controller, []
        self._take("lesson.before", self.lesson.before)
        for index, step in enumerate(self.lesson.steps):
            where = f"step[{index + 1}]"
            self._starts.append(controller.cursor)
            self._take(f"{where}.do", step.taken)
            if step.refused:
                problems += self._provoke(index, step)
            seen = view(controller.state, controller.prompt)
            problems += [f"{where}.check: {claim}" for claim in untrue(step.check, seen)]
        self._starts.append(controller.cursor)
        if problems:
            raise BadFile(self.lesson.name, problems)

    def _take(self, where: str, actions: tuple[str, ...]) -> None:
        for action in actions:
            try:
                self.controller.do(action)
            except Refused as refused:
                prompt = self.controller.prompt
                legal = ", ".join(f'"{o.text}"' for o in prompt.answers.options) if prompt else ""
                problem = f'{where}: "{action}" is refused. {refused} Legal now: {legal or "none"}'
                raise BadFile(self.lesson.name, [problem]) from None

    def _provoke(self, index: int, step: LessonStep) -> list[str]:
        where, action = f"step[{index + 1}].refused", step.do[-1]
        try:
            referee.find(self.controller.state, self.controller.prompt, action)
        except Refused as refused:
            self._refusals[index] = refused.reason
            wrong = f'{where}: "{action}" is refused by another rule. {refused}'
            return [] if refused.rule == step.refused else [wrong]
        return [f'{where}: "{action}" is legal; remove this key']
