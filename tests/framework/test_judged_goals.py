"""An objective that is judged by hand is met when the players say so (F29)."""

import pytest

from game.bot.planner import Planner
from game.bot.playout import random_player
from game.solver.solving import solve
from tests.soak.games import reloaded
from tests.support import calm, field, task

STACK = {"by_hand": "Stack three stones."}


@pytest.mark.parametrize("table", [calm, field])
def test_the_players_say_when_it_is_met_and_can_take_that_back(table):
    game = table(objective=task({**STACK, "reward": ["gain 2 data"]}, STACK))
    assert game.state.box.objectives[0].text() == "Stack three stones"
    game.do("met part-1")
    assert (game.state.task.objective, game.state.data) == (1, 2)
    assert "met part-2" in game.options and "met part-1" not in game.options
    reloaded(game.controller)
    game.controller.undo()
    assert game.state.task.objective == 0


def test_its_other_goals_must_hold_too():
    game = field("gain 1 data", objective=task({**STACK, "goals": ["stock 1 data"]}))
    game.do("met part-1")
    assert game.state.task.objective == 0 and "met part-1" not in game.options
    assert game.do("try wonder").state.task.objective == 1


def test_a_side_objective_is_judged_apart_from_its_main_one():
    game = field(objective=task({**STACK, "side": [{"name": "Aside", **STACK}]}))
    assert game.do("met aside").state.task.done == (0,)
    assert game.do("met part-1").state.task.objective == 1


def test_no_bot_says_that_it_is_met():
    game = field(objective=task(STACK))
    planner, chance = Planner(game.controller.level, 200), random_player(game.controller.level, 0)
    assert "met part-1" not in {chance(game.controller).spelling for _ in range(500)}
    while game.state.turn.number == 1:
        game.do(planner.choose(game.state))
    assert game.state.task.objective == 0


def test_the_solver_says_that_it_cannot_tell():
    bare = {"framework": {"comprehension_tokens": 0}, "decks": {"action": [], "opportunity": []}}
    game = field(objective=[{"name": "Cairn", **STACK}], turns=1, **bare)
    verdict = solve(game.state, game.controller.dealer)
    assert (verdict.solvable, verdict.by_hand) == (None, True)
