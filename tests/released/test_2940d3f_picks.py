"""Saves and recordings by release 2940d3f that pick every effect whose id has since changed."""

import json
from pathlib import Path

import pytest

from game.framework.window import Window
from game.lessons.library import load_lesson
from game.lessons.walkthrough import Walkthrough
from game.storage import saves

FOLDER = Path(__file__).parent / "2940d3f-picks"
ACTIONS = json.loads((FOLDER / "actions.json").read_bytes())


def played(controller):
    """Returns each action's verb and its kinds of event. An added pass joins the action before."""
    rows, step = [], None
    for entry in controller.past[1:]:
        kinds = [event.kind for event in entry.events]
        if isinstance(step, Window) and step.is_minor:
            rows[-1][1] += kinds
        else:
            rows.append([entry.action.spelling.split()[0], kinds])
        step = entry.state.agenda[-1] if entry.state.agenda else None
    return [[verb, " ".join(kinds)] for verb, kinds in rows]


def released(planet):
    return [[action.split()[0], kinds] for action, kinds in ACTIONS[planet]]


@pytest.mark.parametrize("planet", ACTIONS)
def test_a_save_replays_action_by_action_before_and_after_it_is_saved_again(planet):
    opened = saves.read(FOLDER / f"{planet}.json")
    for controller in (opened, saves.decode(saves.encode(opened).decode(), planet)):
        assert not controller.notices and played(controller) == released(planet)


@pytest.mark.parametrize("planet", ACTIONS)
def test_a_recording_plays_action_by_action(planet):
    walk = Walkthrough(load_lesson(FOLDER / f"{planet}.toml"))
    walk.go(len(walk.lesson.steps))
    assert played(walk.controller) == released(planet)
