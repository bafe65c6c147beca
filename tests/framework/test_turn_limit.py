"""A limit on the turns, and what makes a level a puzzle."""

import pytest

from game.content.errors import BadFile
from game.controller.controller import Controller
from game.controller.setup import make_setup
from tests.support import calm, level, trial

FAR = [{"name": "Far", "goals": ["stock 9 data"]}]


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_f30_the_game_is_lost_when_that_many_turns_have_ended(turns):
    game = calm(turns=turns, objective=FAR)
    for _ in range(turns):
        assert game.state.result is None
        game.finish_turn()
    assert (game.state.result, game.state.turn.number) == ("lost", turns)
    assert game.events("lost")[0].rule == "F30"


def test_f30_any_goal_wins_the_moment_that_it_holds():
    goal = [{"name": "Stock Up", "goals": ["stock 1 data"]}]
    game = calm(turns=1, objective=goal, **trial("gain 1 data")).do("try wonder")
    assert game.state.result == "won"


def test_f30_a_goal_reached_at_the_last_regroup_is_in_time():
    ongoing = {"when": "turn end", "effects": ["gain 9 data"]}
    game = calm(turns=1, objective=[FAR[0] | {"ongoing": ongoing}]).finish_turn()
    assert game.state.result == "won"


def test_f30_without_a_limit_a_task_must_still_end_aboard():
    with pytest.raises(BadFile, match="crew aboard"):
        level(objective=FAR)


@pytest.mark.parametrize(
    ("keys", "is_puzzle"),
    [
        ({"turns": 3, "objective": FAR}, True),
        ({"turns": 4, "objective": FAR}, False),
        ({"turns": 1}, False),
        ({"turns": 1, "objective": FAR, "explorer": None}, False),
        ({"turns": 1, "objective": FAR, "nodes": {"1,1": {"draw": True}}}, False),
    ],
)
def test_f30_a_puzzle_has_a_goal_a_crew_few_turns_and_nothing_hidden(keys, is_puzzle):
    assert level(**keys).is_puzzle is is_puzzle


def test_f30_a_puzzle_starts_as_laid_and_rolls_alike_whatever_the_seed():
    puzzle, rolls = level(turns=3, objective=FAR, program=None), set()
    for seed in range(8):
        game = Controller(puzzle, make_setup(puzzle, 2, seed, "excruciating"))
        game.pass_pauses()
        assert game.state.turn.number == 1 and game.state.active.focus == (2, 2, 2)
        shown = game.seeded.next_rolls(game.state, 3)
        game.do("run")
        assert game.state.roll == shown[0]
        rolls.add((tuple(shown), game.state.world.program))
    assert len(rolls) == 1
