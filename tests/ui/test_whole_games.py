"""Whole games through the real loop, by mouse events alone."""

import random

import pytest

from game.content.library import level_from_document, load_level
from game.controller.controller import Controller
from game.controller.setup import make_setup
from game.framework.phrases import Choice
from game.framework.vocabulary import VOCABULARY
from game.ui.screens.ending import EndingScreen
from tests.replays import recorded
from tests.ui import crowded
from tests.ui.driver import Driver

_DECISIONS = {"turn", "move", "window", "order", "cover", "discard", "pursuit"}
_SETUP = {"trait", "starting focus", "ability", "starter"}
_VERBS = {"move", "end", "pass", "alone", "carry", "decline", "pick"}
_FREE = {"uses", "pursues", "shifts", "forfeits", "gives", "takes"}
# What each planet adds, and the base game's choices that none of its cards can pose.
_OWN = {
    "luna": {"run", "stop", "affinity", "remove"},
    "strannos": {"luna", "scan", "share", "consumes", "sheds"},
}
_NEVER_ASKED = {"luna": {"pay", "node"}, "strannos": {"node"}}
_ALWAYS_REPLAYED = {"generic-a", "luna-b", "strannos-b"}
"""The first tasks are replayed with no drag, in test_access."""


@pytest.mark.parametrize(
    "name",
    [
        name if name in _ALWAYS_REPLAYED else pytest.param(name, marks=pytest.mark.long)
        for name in recorded.names()
    ],
)
def test_a_recorded_win_replays_by_mouse(name):
    controller, actions = recorded.opening(name)
    driver = Driver(controller, windows="all")
    for action in actions:
        driver.perform(action)
    assert [entry.action.spelling for entry in controller.past[1:]] == actions
    assert controller.state.result == "won"
    assert isinstance(driver.app.top, EndingScreen)
    assert not driver.app.view.images.clipped | driver.app.view.images.shortened


def _every_kind(level):
    box = level.box
    phrases = VOCABULARY + box.planet.vocabulary
    choices = {phrase.kind for phrase in phrases if issubclass(phrase, Choice)}
    spaces = [*box.dashboard, *box.shared, *box.abilities.values()]
    spaces += [space for card in box.structures.values() for space in (card.build, card.destroy)]
    kinds = choices | _DECISIONS | _SETUP | _VERBS | _FREE | _OWN[box.planet.name]
    homes = {"node action", "opportunity action", "objective action"}
    return (kinds | homes | {space.id for space in spaces}) - _NEVER_ASKED[box.planet.name]


def _kinds_of(controller, option):
    prompt, box, words = controller.prompt, controller.level.box, option.action.spelling.split()
    if option in prompt.free.options:
        return {words[1]}
    sides = [side for card in box.nodes.values() for side in (card.text, card.text_for(True))]
    homes = {
        "node action": [side.action for side in sides if side.action],
        "opportunity action": [card.action for card in box.opportunities.values()],
        "objective action": [action for goal in box.objectives for action in goal.actions],
    }
    found = {home for home, spaces in homes.items() if words[0] in [space.id for space in spaces]}
    return found | {prompt.decision.kind(), words[0]}


@pytest.mark.long
@pytest.mark.parametrize("scale", [100, 200])
@pytest.mark.parametrize("planet", _OWN)
def test_random_games_by_mouse_perform_every_kind_of_action_and_choice(planet, scale):
    task = load_level(f"{planet}/a")
    missing, touched = _every_kind(task), set()
    for seed in range(24):
        chance = random.Random(seed)
        # A task shows the setup; a crowded position brings the rare things within reach.
        document = crowded.document(planet, seed)
        if "sling" in missing and seed > 2:
            # Only one node has it, and random play seldom gets there.
            document["cards"]["trigger"]["Alarm"]["effects"] = [
                "sling a local explorer up to 2 spaces"
            ]
        level = level_from_document(document, "crowded", "crowded") if seed % 6 else task
        controller = Controller(level, make_setup(level, 3, seed, "discomforting"))
        if seed % 6:
            controller.take_defaults()
        driver = Driver(controller, windows="all", scale=scale)
        for _ in range(70):
            if not (prompt := controller.prompt):
                break
            novel = [option for option in prompt.options if _kinds_of(controller, option) & missing]
            novel = novel or [o for o in prompt.free.options if o.piece not in touched]
            pool = prompt.options if chance.random() < 0.3 else prompt.answers.options
            option = chance.choice(novel or pool)
            kinds, before = _kinds_of(controller, option), controller.cursor
            driver.perform(option.action.spelling)
            assert [entry.action.spelling for entry in controller.past[before + 1 :]] == [
                option.action.spelling
            ]
            missing -= kinds
            touched.add(option.piece)
        assert not driver.app.view.images.clipped | driver.app.view.images.shortened
        if not missing:
            break
    assert not missing
