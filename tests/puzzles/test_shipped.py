"""Every shipped puzzle passes the checks that a generated one must."""

from collections import Counter

import pytest

import game
from game.content.level import GRADES
from game.content.library import built_in_puzzles, load_level
from game.content.rulebook import rules
from game.controller.controller import begin
from game.lessons.library import lesson_for
from game.puzzles import checks, library
from game.solver.solving import solve

NEVER_DECIDE = {"L1", "S1", "S5"}
"""The rules that no puzzle can teach, since none has a setup or a face-down node."""


@pytest.mark.parametrize("name", built_in_puzzles())
def test_it_has_one_way_through_which_is_neither_obvious_nor_lucky(name):
    level = load_level(name)
    way = checks.only_way(level)
    assert way and checks.grade(way) == level.notes.grade
    assert not checks.obvious_try(level)[1]
    assert checks.resists_luck(level)


@pytest.mark.parametrize("name", built_in_puzzles())
def test_its_solution_wins_when_it_is_played(name):
    level, played = load_level(name), game.load(name)
    opening = begin(level)
    verdict = solve(opening.state, opening.seeded)
    assert level.is_puzzle and verdict.is_proven and verdict.solution.turns == level.box.turns
    for action in verdict.solution.actions:
        played.do(action.spelling)
    assert played.view()["result"] == "won"


@pytest.mark.parametrize("planet", library.planets())
def test_a_planet_has_three_of_each_grade_with_an_idea_and_a_lesson(planet):
    levels = library.shipped(planet)
    assert Counter(level.notes.grade for level in levels) == dict.fromkeys(GRADES, 3)
    assert (
        len({level.title for level in levels}) == len({level.notes.idea for level in levels}) == 15
    )
    assert [level.name for level in levels if not lesson_for(level.notes.rules[0])] == []


def test_together_they_use_every_planet_rule_that_can_decide_a_position():
    used = {rule for name in built_in_puzzles() for rule in load_level(name).notes.rules}
    assert {rule for rule in rules() if rule[0] != "F"} - used == NEVER_DECIDE
