"""Makes a puzzle: lays a table at random, searches all of it once, and picks a goal to suit."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import suppress
from itertools import combinations

from game.content.documents import Document
from game.content.layers import overlay
from game.content.level import Level, PuzzleNotes
from game.content.library import level_from_document
from game.controller.controller import begin
from game.framework.phrases import Condition
from game.puzzles import checks
from game.puzzles.library import Recipe
from game.puzzles.maker import Dice, PuzzleMaker, maker_for, with_goal
from game.solver.search import BreadthFirst, Tick, TooLarge, ignore_progress
from game.solver.stepping import Stepper
from game.solver.ways import Survey, Way

_TURNS = {1: (1,), 2: (1,), 3: (1, 2), 4: (2,), 5: (2, 3)}
_MOST_POSITIONS = 2500
_MOST_IN_FIRST_TURN = {2: 80, 3: 25}
_GOALS_TRIED = 3
_NEVER = {"objective": [{"name": "Anything", "goals": ["the turn at least 9"]}]}


def generate(recipe: Recipe, tick: Tick = ignore_progress) -> Document:
    """Returns a new puzzle's document. A recipe gives the same puzzle on every machine."""
    name, grade = recipe.name, recipe.grade
    maker, dice = maker_for(recipe.planet), Dice(name)
    while True:
        tick(0)
        turns = dice.pick(_TURNS[grade])
        table = {"turns": turns, **maker.table(dice, turns)}
        with suppress(TooLarge):
            whole = _survey(level_from_document(overlay(table, _NEVER), name, name), tick)
            for goals in _promising_goals(whole, maker, grade, dice)[:_GOALS_TRIED]:
                document = with_goal(table, "Solve It", goals)
                way = _checked(level_from_document(document, name, name), tick)
                if way and checks.grade(way) == grade and (idea := maker.idea(way.deeds)):
                    document = with_goal(table, idea.title, goals)
                    return _with_notes(document, maker.notes(way.deeds, grade))


def _with_notes(document: Document, notes: PuzzleNotes) -> Document:
    written = {"grade": notes.grade, "rules": list(notes.rules), "idea": notes.idea}
    return {**document, "puzzle": {key: value for key, value in written.items() if value}}


def _survey(level: Level, tick: Tick) -> Survey:
    """Searches every position. Raises TooLarge, early if the first turn alone is too large."""
    if most := _MOST_IN_FIRST_TURN.get(level.box.turns):
        game = begin(level)
        BreadthFirst(Stepper(game.state, game.seeded), tick, most).run(last_turn=1)
    return checks.survey(level, tick, _MOST_POSITIONS)


def _checked(level: Level, tick: Tick) -> Way | None:
    """Returns the puzzle's solution if it passes every check, trying the cheapest first."""
    if checks.obvious_try(level)[1] or not checks.resists_luck(level, tick):
        return None
    return checks.only_way(level, tick, 2 * _MOST_POSITIONS)


def _promising_goals(
    whole: Survey, maker: PuzzleMaker, grade: int, dice: Dice
) -> list[tuple[Condition, ...]]:
    """Returns goals that seem to suit the grade: single ones first, and then the rarest.

    The survey sees only where each choice ends. A goal can also hold in the middle of one, so the
    caller checks these again.
    """
    found = []
    for goals, ends in _goals_met(whole, dice.shuffled(maker.goals(whole.states[0]))):
        way = whole.way_to(ends)
        if way.is_only and way.turns == whole.states[0].box.turns and checks.grade(way) == grade:
            found.append((len(goals), len(ends), goals))
    return [goals for *_, goals in sorted(found, key=lambda each: each[:2])]


def _goals_met(
    whole: Survey, goals: list[Condition]
) -> Iterator[tuple[tuple[Condition, ...], frozenset[int]]]:
    """Yields each goal and pair of goals with the positions that meet it, skipping repeats."""
    alike: dict[Hashable, list[int]] = defaultdict(list)
    for number, state in enumerate(whole.states):
        alike[whole.stepper.reduction.table(state), state.turn.seat].append(number)
    tables = [(whole.states[numbers[0]], numbers) for numbers in alike.values()]
    met = {
        goal: frozenset(n for s, numbers in tables if goal.met(s, s.turn.seat) for n in numbers)
        for goal in goals
    }
    hard = [goal for goal in goals if met[goal] and 0 not in met[goal]]
    seen = {frozenset[int]()}
    for chosen in (*combinations(hard, 1), *combinations(hard, 2)):
        if (ends := met[chosen[0]] & met[chosen[-1]]) not in seen:
            seen.add(ends)
            yield chosen, ends
