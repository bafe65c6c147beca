import pytest

from game.content.library import built_in_levels, load_level
from game.content.migrations import ABILITIES
from game.framework import events, task
from tests.replays import recorded


@pytest.mark.parametrize("name", recorded.names() + recorded.names(4))
def test_a_recorded_game_is_won_by_its_last_action(name):
    controller, actions = recorded.opening(name)
    assert controller.state.turn.number == 0
    for action in actions:
        assert controller.state.result is None
        controller.do(action)
    assert controller.state.result == "won"


def test_recorded_games_show_the_printed_names_and_each_planet_has_a_crew_of_four():
    games = [recorded.opening(name)[0] for name in recorded.names() + recorded.names(4)]
    assert not any(ABILITIES.keys() & game.level.box.abilities for game in games)
    planets = {game.level.box.planet.name for game in games if len(game.state.explorers) == 4}
    assert planets == {"luna", "strannos"}


def test_every_built_in_task_has_a_recorded_win():
    assert {recorded.opening(name)[0].level.name for name in recorded.names()} == set(
        built_in_levels()
    )


def test_every_way_through_a_task_has_a_recorded_win():
    passed = set()
    for controller, actions in map(recorded.opening, recorded.names()):
        for action in actions:
            controller.do(action)
        told = (event for entry in controller.history for event in entry.events)
        opened = (task.current(each.state) for each in told if each.type is events.OBJECTIVE_OPENED)
        passed |= {(controller.level.name, objective.name) for objective in opened}
    levels = map(load_level, built_in_levels())
    assert passed == {(level.name, each.name) for level in levels for each in level.box.objectives}


@pytest.mark.parametrize("name", [n for n in built_in_levels() if not n.startswith("generic/")])
def test_each_of_a_planets_tasks_has_an_optional_objective(name):
    assert any(side.optional for each in load_level(name).box.objectives for side in each.sides)
