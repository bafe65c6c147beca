"""A lesson as its file describes it: a level, and steps with captions."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from game.content import problems
from game.content.errors import fold
from game.content.own_levels import LESSON_KEYS
from game.content.packs import Pack
from game.content.rulebook import rules
from game.content.section import Section, a_caption, a_table, a_text, one_of
from game.controller.setup import BASIC, NAMES, Setup
from game.lessons.summary import SummaryTopic, drawings, read_topics
from game.manifest import manifests

LONGEST_SAY, LONGEST_ASK = 200, 70
"""The most characters that the caption's strip holds in the smallest window."""
CONTENT = (
    "format",
    "planet",
    "title",
    "packs",
    "framework",
    "difficulty",
    "decks",
    "cards",
    "trigger",
)
"""The keys of a lesson's level that a step's own table is laid over."""
PLANET = "planet"
"""Stands for the nodes and all that is on them, among the things that a tour's step shows."""
_MOST_CHAPTERS, _LONGEST_CHAPTER = 10, 14
_MOST_PROPS, _LONGEST_TITLE, _LONGEST_NOTE = 6, 30, 70


class Prop(NamedTuple):
    """A card that a tour holds up, for something that the table does not have."""

    picture: str
    title: str
    note: str


@dataclass(frozen=True)
class LessonStep:
    say: str
    ask: str
    do: tuple[str, ...]
    refused: str
    """The rule that refuses the last action, if the step shows a mistake."""
    look: tuple[str, ...]
    overlay: str
    check: Mapping[str, object]
    """What `view()` must hold once the step is done, by path."""
    table: Mapping[str, Any] | None = None
    """The keys of a position to lay out afresh, as the step begins."""
    resolve: str = ""
    """The sandbox's name for an effect, which comes before the actions."""
    seed: int = 0
    """The seed for the rolls and draws on the step's own table."""
    chapter: str = ""
    """The name of the tour's chapter that this step begins."""
    show: tuple[str, ...] = ()
    """The ids of all that a tour has in view."""
    props: tuple[Prop, ...] = ()

    @property
    def taken(self) -> tuple[str, ...]:
        return self.do[:-1] if self.refused else self.do


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str
    summary: str
    rules: tuple[str, ...]
    before: tuple[str, ...]
    hide: tuple[str, ...]
    """Prefixes of the ids of things to leave off the table."""
    steps: tuple[LessonStep, ...]
    level: dict[str, Any]
    """The rest of the file, which is a level."""
    pack: Pack | None = None
    recorded: Setup | None = None
    """The setup of the game that it was recorded from. Such a file holds all of its content."""
    every_pause: bool = False
    """Whether it lists a pass for every pause, and so can take a free action at any of them."""
    is_tour: bool = False
    """Whether it is only to be watched, and teaches the game and not this table."""
    topics: tuple[SummaryTopic, ...] = ()
    """Its one-page summary."""

    @property
    def chapters(self) -> dict[int, str]:
        """The name of each chapter, by the index of its first step."""
        named = {index: step.chapter for index, step in enumerate(self.steps) if step.chapter}
        return {0: "Start"} | named


def read_lesson(document: dict[str, Any], name: str, pack: Pack | None = None) -> Lesson:
    """Reads a lesson's document. Raises BadFile, with every problem."""
    top = Section({key: value for key, value in document.items() if fold(key) in LESSON_KEYS}, name)
    about = top.table("lesson")
    level = {fold(key): value for key, value in document.items() if fold(key) not in LESSON_KEYS}
    is_tour = about.flag("tour")
    lesson = Lesson(
        name=name,
        title=str(level.get("title") or Path(name).stem),
        summary=about.get("summary", a_caption(LONGEST_SAY), ""),
        rules=about.each("rules", one_of(rules())),
        before=about.each("before", a_text),
        hide=about.each("hide", _an_id),
        steps=tuple(map(_tour_step if is_tour else _asking_step, top.tables("step"))),
        level=level,
        pack=pack,
        recorded=_setup(about.table("recorded")) if "recorded" in about else None,
        every_pause=about.flag("every_pause"),
        is_tour=is_tour,
        topics=read_topics(about),
    )
    if (count := len(lesson.chapters)) > _MOST_CHAPTERS:
        top.report("step", problems.TOO_MANY(count=count, things="chapters", most=_MOST_CHAPTERS))
    if not lesson.steps:
        top.report("step", problems.NO_STEPS())
    top.report_unknown_keys()
    top.raise_problems()
    return lesson


def _an_id(value: object) -> str:
    """Reads an id in any letter case, except for a heading or an action that it quotes."""
    kind, colon, key = a_text(value).partition(":")
    is_slug = fold(kind) in ("card", "slot", "stock")
    return f"{fold(kind)}{colon}{fold(key) if is_slug else key}"


def _setup(section: Section) -> Setup:
    difficulty = section.get("difficulty", a_text, BASIC)
    names, challenges = (
        section.each("crew", a_text) or NAMES[:2],
        section.each("challenges", a_text),
    )
    return Setup(names, _seed(section), difficulty, challenges=challenges)


def _seed(section: Section) -> int:
    return section.number("seed", 1 - 2**63, 2**63 - 1, default=0)


def _step(section: Section) -> LessonStep:
    checks = section.table("check")
    overlays = [name for manifest in manifests().values() for name in manifest.overlays]
    step = LessonStep(
        say=section.need("say", a_caption(LONGEST_SAY), '"The caption."') or "",
        ask="",
        do=section.each("do", a_text),
        refused=section.choice("refused", rules()),
        look=section.each("look", _an_id),
        overlay=section.choice("overlay", overlays),
        check={path: checks.get(path, lambda value: value, None) for path in checks.keys()},  # noqa: SIM118
        table=section.get("table", a_table, None),
        resolve=section.get("resolve", a_text, ""),
        seed=_seed(section),
    )
    if not step.do and step.refused:
        section.report("do", problems.NO_DO())
    return step


def _asking_step(section: Section) -> LessonStep:
    step = replace(_step(section), ask=section.get("ask", a_caption(LONGEST_ASK), ""))
    if step.do and "ask" not in section:
        section.report("ask", problems.NO_ASK())
    if step.ask and not step.do:
        section.report("do", problems.NO_DO())
    return step


def _tour_step(section: Section) -> LessonStep:
    props = tuple(map(_prop, section.tables("props")))
    if len(props) > _MOST_PROPS:
        problem = problems.TOO_MANY(count=len(props), things="props", most=_MOST_PROPS)
        section.report("props", problem)
    return replace(
        _step(section),
        chapter=section.get("chapter", a_caption(_LONGEST_CHAPTER), ""),
        show=section.each("show", _an_id) or (() if props else (PLANET,)),
        props=props,
    )


def _prop(section: Section) -> Prop:
    return Prop(
        section.need("picture", one_of(drawings()), '"icons/time"') or "",
        section.need("title", a_caption(_LONGEST_TITLE), '"Time marker"') or "",
        section.get("note", a_caption(_LONGEST_NOTE), ""),
    )
