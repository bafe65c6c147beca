"""The objectives and threats of made tasks can be read whole in the smallest window."""

import pytest
from msgspec.structs import replace

from game.controller.controller import Controller
from game.controller.setup import make_setup
from game.framework.table import Trigger
from game.tasks.maker import task_level
from game.tasks.parts import planets
from game.ui.screens.fork import ForkSheet
from tests.tasks.candidates import covering, outline_of
from tests.ui import legibility, sweep
from tests.ui.driver import Driver

SMALLEST = (1280, 680)


def game_at(level, index, threat):
    """A game on its first turn, with a later objective open and the threat about to come."""
    game = Controller(level, make_setup(level, 2, 0))
    game.take_defaults()
    state = game.state
    triggers = (*state.triggers, Trigger(2, threat)) if index else state.triggers
    state = replace(state, task=replace(state.task, objective=index), triggers=triggers)
    game.history[-1] = replace(game.history[-1], state=state)
    return game.branch()


def trigger_of(threat):
    (name,) = threat.level["cards"]["trigger"]
    return name


def faults(planet, seed, stages=slice(None)):
    level, found = task_level(planet, seed, 1), []
    objectives, threat = level.box.objectives, trigger_of(outline_of(planet, seed).threat)
    for index, objective in list(enumerate(objectives))[stages]:
        table = legibility.table_of(game_at(level, index, threat), SMALLEST)
        texts = legibility.table_texts(table)
        assert objective.name in [text.block.text for text in texts]
        missing = [each for each in sweep.omissions(table, texts) if each.kind == "missing"]
        found += [
            f"{objective.name}: {each}" for each in (*legibility.table_faults(table), *missing)
        ]
        if objective.next[1:]:
            found += fork_faults([objectives[way] for way, _ in objective.next])
    return found


def fork_faults(ways):
    driver = Driver(None, SMALLEST)
    driver.app.view.images.keep_lettering()
    driver.app.open(sheet := ForkSheet(driver.app, ways, lambda way: None))
    driver.frame()
    return legibility.screen_faults(sheet)


@pytest.mark.parametrize("planet", planets())
def test_a_threats_arrival_has_no_cut_text(planet):
    assert faults(planet, covering(planet)[0], slice(1, 2)) == []


@pytest.mark.long
@pytest.mark.parametrize("planet", planets())
def test_no_part_has_cut_text(planet):
    assert [fault for seed in covering(planet) for fault in faults(planet, seed)] == []
