"""Each check turns away what it is there to turn away."""

from game.puzzles import checks
from tests.solver.test_solver import COUNT, DONE, on_luna, on_strannos
from tests.support import trial

APART = {"kofi": {"at": [2, 2]}}


def level(game):
    return game.controller.level


def test_the_order_of_a_turn_and_its_idle_cubes_do_not_make_a_second_way():
    cards = {"action": {"Try": {"effects": ["gain 1 data"]}, "Push": {"effects": ["gain 1 power"]}}}
    game = on_luna("stock 1 data and stock 1 power", cards=cards, decks={"action": ["Try", "Push"]})
    way = checks.only_way(level(game))
    assert len(way.moves) == 2 and checks.grade(way) == 1


def test_two_routes_are_two_ways():
    nodes = {"1,1": {"card": "Mercury Shallows", "edges": {}}}
    assert checks.only_way(level(on_strannos("at Mercury Shallows", nodes=nodes, **APART))) is None
    assert checks.only_way(
        level(on_strannos("at Mercury Shallows", nodes=nodes | {"1,0": None}, **APART))
    )


def test_a_puzzle_with_a_turn_to_spare_or_no_solution_has_no_only_way():
    assert checks.only_way(level(on_luna(DONE, 1, **trial(*COUNT))))
    assert checks.only_way(level(on_luna(DONE, 2, **trial(*COUNT)))) is None
    assert checks.only_way(level(on_luna(DONE))) is None


def test_a_goal_one_step_away_is_obvious_and_lucky():
    near = level(on_strannos("at Mercury Shallows", nodes={"1,0": "Mercury Shallows"}))
    assert checks.obvious_try(near)[1]
    assert not checks.resists_luck(near)
