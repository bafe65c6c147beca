"""Every part is used, and any that are joined make a sound level."""

import re
import tomllib
from functools import cache

import pytest

from game.checking.levels import level_warnings
from game.content.cards import CREW_SIZES
from game.content.documents import walk
from game.controller.controller import Controller
from game.controller.setup import make_setup
from game.tasks.maker import task_level, task_text
from game.tasks.parts import parts_box, planets
from tests.tasks.candidates import covering, outline_of

pytestmark = pytest.mark.parametrize("planet", planets())


@cache
def outlines(planet):
    return [outline_of(planet, seed) for seed in range(1000)]


def assert_sound(planet, seed):
    level, text = task_level(planet, seed, 1), task_text(planet, seed, 1)
    games = [Controller(level, make_setup(level, crew, 0)) for crew in CREW_SIZES]
    assert level_warnings(games) == []
    texts = [value for _, value in walk(tomllib.loads(text)) if isinstance(value, str)]
    assert [each for each in texts if re.search(r"[{}]|  |\b[Tt]he [Tt]he\b", each)] == []
    assert all(objective.flavour for objective in level.box.objectives)


def test_there_are_enough_parts(planet):
    count = {kind: len(parts) for kind, parts in parts_box(planet).parts.items()}
    assert count["opener"] + count["middle"] + count["finale"] >= 15
    assert min(count["map"], count["threat"], count["premise"]) >= 6 and count["escape"] >= 5


def test_every_part_and_every_lead_is_in_some_candidate(planet):
    parts = parts_box(planet).parts
    joined = {(each.premise.name, part.name) for each in outlines(planet) for part in each.parts}
    assert {name for _, name in joined} == {part.name for kind in parts.values() for part in kind}
    assert {(each.name, lead) for each in parts["premise"] for lead in each.leads} <= joined
    offered = {side["name"] for each in outlines(planet) for side in each.sides}
    assert offered == {side["name"] for each in parts["threat"] for side in each.objective["side"]}


def test_the_premise_leads_into_every_objective_and_its_threat(planet):
    for each in outlines(planet):
        led = (each.opener, each.threat, each.middle, *each.finales)
        assert {part.name for part in led} <= set(each.premise.leads)


def test_tasks_differ_in_their_parts_and_their_shape(planet):
    assert len({tuple(part.name for part in each.parts) for each in outlines(planet)}) > 900
    assert len({(len(each.finales), len(each.sides)) for each in outlines(planet)}) == 4


def test_no_picture_is_on_two_objectives_of_a_task(planet):
    for each in outlines(planet):
        objectives = [*(part.objective for part in each.parts), *each.sides]
        pictures = [objective["picture"] for objective in objectives if "picture" in objective]
        assert len(set(pictures)) == len(pictures) >= 4


def test_every_part_passes_the_strict_check(planet):
    for seed in covering(planet):
        assert_sound(planet, seed)


@pytest.mark.long
def test_hundreds_of_candidates_pass_the_strict_check(planet):
    for seed in range(300):
        assert_sound(planet, seed)
