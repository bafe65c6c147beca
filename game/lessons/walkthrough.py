"""A lesson under way: a real game, and the step that it has reached."""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from msgspec.structs import astuple

from game.content import problems
from game.content.errors import BadFile, Invalid, fold
from game.content.layers import overlay
from game.content.problems import Key, Problem
from game.content.reading import read_level
from game.content.section import one_of
from game.controller import referee
from game.controller.controller import Controller, begin
from game.controller.dealer import SeededDealer
from game.controller.history import Entry
from game.controller.refused import Refused
from game.controller.setup import make_setup
from game.controller.view import view
from game.editor.sandbox import as_laid, every_effect
from game.engine import Action, Dealer, Refusal
from game.framework import refusals, verbs
from game.framework.state import Event, State
from game.lessons import migrations
from game.lessons.library import level_of
from game.lessons.script import CONTENT, Lesson, LessonStep
from game.storage.action_migrations import respelled

_PASS = verbs.PASS().spelling


class Walkthrough:
    def __init__(self, lesson: Lesson) -> None:
        """Rehearses the lesson. Raises BadFile if a step cannot be taken or a check fails."""
        self.controller = _opening(lesson)
        self.lesson = migrations.upgraded(lesson, self.controller.level)
        self._dealers: list[Dealer[State] | None] = []
        self._starts: list[int] = []
        """The cursor as each step begins, and after the last."""
        self._ends: list[int] = []
        """The cursor as each step ends, before the next lays any table of its own."""
        self._refusals: dict[int, tuple[Action, Refusal]] = {}
        """The action that a step shows being refused, and the refusal, by the step's index."""
        self._rehearse()
        self._history = list(self.controller.history)
        self.index = 0
        self.go(0)

    @property
    def finished(self) -> bool:
        return self.index == len(self.lesson.steps)

    @property
    def step(self) -> LessonStep:
        """The present step, or the last one once they are all done."""
        return self.lesson.steps[self.index - self.finished]

    def go(self, index: int) -> None:
        """Sets the table as it is when this step begins."""
        self.index = max(0, min(len(self.lesson.steps), index))
        self.controller.history[:] = self._history
        self.controller.seek(self._starts[self.index])
        self.controller.dealer = self._dealers[self.index - self.finished]
        self.mistake_made = False

    @property
    def entries(self) -> list[Entry]:
        """The table as the present step begins, and after each of its actions."""
        start = self._starts[self.index]
        if self.finished:
            return [self._history[start]]
        lays_next = any(each.table is not None for each in self.lesson.steps[self.index + 1 :][:1])
        return self._history[start : self._starts[self.index + 1] + 1 - lays_next]

    @property
    def mistake(self) -> tuple[Action, Refusal] | None:
        """The action that the present step shows being refused, and the refusal."""
        return self._refusals.get(self.index)

    @property
    def has_effect_due(self) -> bool:
        at_start = self.controller.cursor == self._starts[self.index]
        return at_start and not self.finished and bool(self.step.resolve)

    def resolve(self) -> list[Event]:
        controller, first = self.controller, self.controller.cursor + 1
        controller.redo()
        return [event for entry in controller.past[first:] for event in entry.events]

    def events_of(self, index: int) -> list[Event]:
        """Returns all that happens in a step."""
        entries = self._history[self._starts[index] + 1 : self._ends[index] + 1]
        return [event for entry in entries for event in entry.events]

    def refusal_of(self, index: int) -> Refusal | None:
        return self._refusals[index][1] if index in self._refusals else None

    def take_step(self) -> None:
        """Sets the table as it is when the present step is over."""
        self.controller.seek(self._ends[self.index])

    @property
    def passes_next(self) -> bool:
        """Whether the lesson closes the present free-action window by itself."""
        return any(entry.joined for entry in self._history[self.controller.cursor + 1 :][:1])

    @property
    def owed(self) -> tuple[Action, ...]:
        """The actions that this step still asks for."""
        if self.finished or self.mistake_made or self.has_effect_due:
            return ()
        ahead = self._history[self.controller.cursor + 1 : self._starts[self.index + 1] + 1]
        mistake = self._refusals.get(self.index, ())[:1]
        return (*(entry.action for entry in ahead if entry.action and not entry.joined), *mistake)

    def asks_for(self, actions: tuple[Action, ...]) -> bool:
        return self.owed[: len(actions)] == actions

    def note(self, refusal: Refusal) -> bool:
        """Notes a refusal, and returns whether it is the one that this step shows."""
        expected = refusal in self._refusals.get(self.index, ())
        self.mistake_made |= expected
        return expected

    def _rehearse(self) -> None:
        controller, found, checked = self.controller, [], []
        self._pass_unlisted()
        self._take(("lesson", "before"), self.lesson.before)
        for index, step in enumerate(self.lesson.steps):
            where = ("step", index + 1)
            if step.table is not None:
                self._lay((*where, "table"), step)
            self._starts.append(controller.cursor)
            self._dealers.append(controller.dealer)
            if step.resolve:
                self._resolve((*where, "resolve"), step.resolve)
            self._take((*where, "do"), step.taken)
            if step.refused:
                found += [
                    each.under(*where, "refused") for each in self._check_refusal(index, step)
                ]
            self._ends.append(controller.cursor)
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
        """Returns the states in what is left of an action that is under way.

        A check may hold in any of them, since a corrected rule can move an effect within it.
        """
        for before, entry in pairwise(self.controller.history[cursor:]):
            if not before.state.agenda:
                return
            yield from (event.state for event in entry.events)

    def _lay(self, where: Key, step: LessonStep) -> None:
        controller, name = self.controller, self.lesson.name
        level = controller.level
        content = {key: value for key, value in level.document.items() if fold(key) in CONTENT}
        try:
            level = read_level(overlay(content, dict(step.table or {})), name, name, level.packs)
            if not level.layout.explorers:
                raise BadFile(name, [problems.CREW_SIZE(count=0).under("explorer")])
        except BadFile as bad:
            raise BadFile(name, [problem.under(*where) for problem in bad.found]) from None
        controller.jump(Entry(None, as_laid(level, controller.state.roll)))
        controller.dealer = SeededDealer(level, step.seed)

    def _resolve(self, where: Key, name: str) -> None:
        controller = self.controller
        effects = {effect.name: effect for effect in reversed(every_effect(controller.state))}
        try:
            effect = effects[one_of(effects)(name)]
            if (
                refusal := refusals.EFFECT_UNDER_WAY()
                if controller.state.agenda
                else effect.refusal
            ):
                raise Invalid(problems.EFFECT_REFUSED(reason=refusal.reason))
        except Invalid as invalid:
            raise BadFile(self.lesson.name, [invalid.problem.under(*where)]) from None
        assert controller.dealer is not None
        controller.jump(effect.run(controller.state, controller.dealer))
        self._pass_unlisted()

    def _pass_unlisted(self) -> None:
        """Passes the pauses for which the lesson lists no pass."""
        migrations.pass_added_pauses(self.lesson, self.controller)
        if not (self.lesson.every_pause or self.lesson.recorded):
            self.controller.pass_pauses()

    def _take(self, where: Key, actions: tuple[str, ...]) -> None:
        """Takes actions. In a recording, a learner makes only a pass that begins a step."""
        for action in actions:
            is_under_way = bool(self._starts) and self.controller.cursor > self._starts[-1]
            is_joined = bool(self.lesson.recorded) and is_under_way and action == _PASS
            try:
                self.controller.do(respelled(self.controller, action), is_joined)
                self._pass_unlisted()
            except Refused as refused:
                prompt = self.controller.prompt
                options = prompt.answers.options if prompt else []
                legal = ", ".join(f'"{option.action.spelling}"' for option in options) or "none"
                problem = problems.STEP_REFUSED(action=action, reason=refused, legal=legal)
                raise BadFile(self.lesson.name, [problem.under(*where)]) from None

    def _check_refusal(self, index: int, step: LessonStep) -> Iterator[Problem]:
        state, prompt, said = self.controller.state, self.controller.prompt, step.do[-1]
        action = referee.read(state, prompt, respelled(self.controller, said))
        try:
            referee.find(state, prompt, action)
        except Refused as refused:
            self._refusals[index] = (action, refused.refusal)
            if refused.rule != step.refused:
                yield problems.OTHER_RULE(action=said, reason=refused)
        else:
            yield problems.STEP_LEGAL(action=said)


def _opening(lesson: Lesson) -> Controller:
    """Starts a lesson's game. Setup takes the defaults, unless a recording lists its choices."""
    level, setup = level_of(lesson), lesson.recorded
    if setup is None:
        return begin(level)
    try:
        return Controller(level, make_setup(level, *astuple(setup)))
    except ValueError as error:
        problem = problems.BAD_SETUP(cause=error).under("lesson", "recorded")
        raise BadFile(lesson.name, [problem]) from None


def _failed(path: str, claimed: object, seen: dict[str, Any]) -> Problem | None:
    """Checks a claim. Its path is keys and indexes joined by dots, maybe from a name or a place."""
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
