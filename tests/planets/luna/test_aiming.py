"""The planner's judgement of what an objective wants of the nexus cards."""

import pytest

from game.bot.planner import Planner
from game.planets.luna.bot import aiming
from tests.support import ALTER, WOBBLE, calm, from_task


def holding_the_line(live):
    """Data links the Repository to the ship, over the one nexus that matches a 3."""
    keys = from_task("luna/b", "Hold the Line", "Hang Up")
    return calm(live, **keys, nodes={"1,1": "Memory Repository"})


@pytest.mark.parametrize(("face", "gain"), [(3, 6 / 8), (1, -2 / 8)])
def test_setting_the_die_is_worth_what_it_adds_to_the_odds_of_a_link(face, gain):
    state = holding_the_line([ALTER]).do("introspect wonder", f"set die {face}").state
    assert aiming.gain_from_setting(state, aiming.wish(state)) == gain


def test_setting_the_die_gains_nothing_when_a_turn_would_mend_any_roll():
    state = holding_the_line([ALTER, WOBBLE]).do("introspect wonder", "set die 3").state
    assert aiming.gain_from_setting(state, aiming.wish(state)) == 0


def test_the_planner_weighs_a_cost_that_can_be_paid_in_focus_or_in_data():
    keys = from_task("luna/c", "Some Time Alone")
    game = calm(**keys, decks={"action": ["Reach Out"]}, stock={"data": 1}).do("reach-out wonder")
    assert Planner(game.controller.level).choose(game.state).spelling in game.options
