"""Reads a task's objectives, and the ways from each to the next."""

from __future__ import annotations

from msgspec.structs import replace

from game.content import problems
from game.content.card_reader import CardReader, read_by_hand, read_name
from game.content.errors import fold
from game.content.section import Section, a_line, a_text, one_of
from game.framework.by_hand import JudgedByHand
from game.framework.cards import Objective
from game.framework.conditions.goals import CrewAboard
from game.framework.phrases import Condition


def read_objectives(reader: CardReader, ends_aboard: bool) -> tuple[Objective, ...]:
    sections = reader.top.tables("objective")
    names = [read_name(section) for section in sections]
    found = []
    for index, section in enumerate(sections):
        objective = replace(_objective(reader, section, index), next=_next(section, names, index))
        if ends_aboard and not objective.next and CrewAboard() not in objective.goals:
            section.report("goals", problems.NO_WAY_HOME())
        elif objective.is_story and not objective.next:
            section.report("story", problems.STORY_LAST())
        found.append(objective)
    return tuple(found)


def _next(section: Section, names: list[str], index: int) -> tuple[tuple[int, str], ...]:
    """Reads the objectives that can follow one. Each must be later, so that a task always ends."""
    later = list(enumerate(names))[index + 1 :]
    listed = section.each("next", a_line)
    section.expect("next", one_of([name for _, name in later]), is_list=True)
    if "next" not in section:
        return tuple(later[:1])
    ways = []
    for name in listed:
        named = [way for way in later if fold(way[1]) == fold(name)]
        if len(named) != 1:
            section.report("next", problems.NOT_LATER(name=name))
        ways += named[:1]
    return tuple(dict.fromkeys(ways))


def _part(reader: CardReader, section: Section, place: str) -> Objective:
    """Reads the keys that an objective and a side objective share. Each has its own `place`."""
    heading = reader.heading(read_name(section), section, "F18")
    goals = section.each("goals", reader.grammar.reader(Condition))
    if said := read_by_hand(section):
        goals += (JudgedByHand(said.removesuffix("."), heading["name"], f"met:{place}"),)
    return Objective(
        **heading,
        goals=goals,
        actions=tuple(
            reader.action(read_name(table), table, "F18", can_be_free=True)
            for table in section.tables("action")
        ),
        reward=reader.effects(section, "reward"),
        ongoing=tuple(map(reader.ongoing_text, section.one_or_more("ongoing"))),
    )


def _has_goals(section: Section) -> bool:
    """Whether any goal is written, even one that cannot be read."""
    return bool(section.each("goals", lambda goal: goal)) or "by_hand" in section


def _side(reader: CardReader, section: Section, place: str) -> Objective:
    if not _has_goals(section):
        section.report("", problems.NO_GOALS())
    return replace(_part(reader, section, place), optional=section.flag("optional"))


def _objective(reader: CardReader, section: Section, index: int) -> Objective:
    own, story = _part(reader, section, str(index)), section.get("story", a_text, "")
    sides = tuple(_side(reader, s, f"{index}:{n}") for n, s in enumerate(section.tables("side")))
    times, has_goals = section.number("times", 0, 99), _has_goals(section)
    has_way = has_goals or times or any(not side.optional for side in sides)
    if story:
        if has_way or own.actions or sides:
            section.report("story", problems.STORY_ALONE())
    elif not has_way or (times and (has_goals or not own.actions)):
        section.report("", problems.NOT_ONE_WAY())
    setup = reader.effects(section, "setup")
    told = {"flavour": story, "is_story": True} if story else {}
    return replace(own, times=times if own.actions else 0, setup=setup, sides=sides, **told)
