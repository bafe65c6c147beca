"""Strannos's first task, from its setup to the end of random play.

For a longer run: STRANNOS_GAMES=200 pytest tests/planets/strannos/test_whole_games.py
"""

import os

import pytest

from game.bot.playout import play_out, random_player
from game.content.library import load_level
from game.framework import grid
from game.framework.words import SCARAB, SIDES
from game.planets.strannos.rules.arranging import Docked
from tests.support import start

GAMES = int(os.environ.get("STRANNOS_GAMES", "4"))


@pytest.fixture(scope="module")
def level():
    return load_level("strannos/a")


def test_s1_setup(level):
    game = start(level, players=3)
    game.controller.take_defaults()
    state, view = game.state, game.view
    assert [(trigger.space, trigger.name) for trigger in state.triggers] == [(3, "Tempest")]
    assert (len(state.decks["tempest"]), view["tempest"], view["mysteries"]) == (8, None, [])
    assert (game.each("burden"), state.tokens, view["stack"]) == ([0, 0, 0], (), 0)
    assert [node.card for node in state.nodes if node.card] == [SCARAB]
    assert [node.at for node in state.nodes] == [tuple(n["at"]) for n in level.document["node"]]
    assert [node["at"] for node in view["nodes"] if node["luna"]] == game.each("at")[:1]


def test_s1_the_tempests_are_shuffled(level):
    firsts = set()
    for seed in range(6):
        game = start(level, seed=seed)
        game.controller.take_defaults()
        while not game.view["tempest"]:
            game.finish_turn()
        firsts.add(game.view["tempest"])
    assert len(firsts) > 1


def test_the_first_task_cannot_be_won_without_moving_and_turning_nodes(level):
    goals = [goal for objective in level.box.objectives for goal in objective.goals]
    (dock,) = {goal for goal in goals if isinstance(goal, Docked)}
    nodes, side = level.layout.nodes, SIDES.index(dock.side)
    ship = next(node for node in nodes if node.card == SCARAB)
    ((number, face),) = [item for item in level.layout.hidden.items() if item[1].card == dock.node]
    assert nodes[number].at != grid.beyond(ship.at, side)
    # Moving a node never turns it, so this edge faces the Scarab until something does.
    facing = face.edges[(side + 2 - nodes[number].turned) % 4]
    assert set(facing) & set(grid.STOPS_EXPLORERS)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_s7_s10_random_games_end_and_no_node_overfills_or_keeps_materials_underfoot(level, players):
    for seed in range(GAMES):
        controller = start(level, players, seed).controller
        play_out(controller, random_player(level, seed))
        for entry in controller.history:
            nodes = entry.state.nodes
            assert not any(nodes[explorer.node].materials for explorer in entry.state.explorers)
            assert len({node.at for node in nodes}) == len(nodes)
            # The cap holds even between the steps of an action.
            for state in (entry.state, *(event.state for event in entry.events)):
                assert all(0 <= node.materials <= 2 for node in state.nodes), seed
                assert all(0 <= burden <= 3 for burden in state.world.burden), seed
