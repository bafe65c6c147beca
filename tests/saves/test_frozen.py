"""Saves from the middle of a game, which every later version must open and play on from.

They are never regenerated. If one fails, mend the game; docs/developing.md says how formats change.
"""

import json
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest
from msgspec import inspect

import game
from game.manifest import manifests, part
from game.storage import saves
from game.storage.named_saves import listed
from game.storage.save_format import FORMAT, Save, Snapshot
from game.storage.snapshots import WorldFormat

FOLDER = Path(__file__).parent
FROZEN = {
    "format-1-luna.json": ("ce2b5df8ac58de62", ("Ada", "Kofi", "Mei"), 8, 1),
    "format-1-strannos.json": ("422900f4ab3f0188", ("Ada", "Kofi"), 8, 2),
    "format-4-luna.json": ("53ee66fea1b833a4", ("Ada", "Kofi"), 4, 0),
    "format-4-strannos.json": ("bd011177ce9e340d", ("Ada", "Kofi"), 4, 0),
    "format-4-generic.json": ("af5caab0e74d758e", ("Ada", "Kofi"), 4, 1),
    "format-5-luna.json": ("6724c8f856fbf879", ("Ada", "Kofi"), 4, 0),
    "format-5-strannos.json": ("990205367082d337", ("Ada", "Kofi"), 4, 0),
    "format-5-generic.json": ("93e0bad8736a1659", ("Ada", "Kofi"), 4, 1),
    "format-6-luna.json": ("67e7bb9643396789", ("Ada", "Kofi"), 4, 0),
    "format-6-strannos.json": ("8c484d8b2313e139", ("Ada", "Kofi"), 4, 0),
    "format-6-generic.json": ("125287016b2e6bc8", ("Ada", "Kofi"), 4, 1),
    "format-7-luna.json": ("99c768a3939f5235", ("Ada", "Kofi"), 4, 0),
    "format-7-strannos.json": ("dbac4fea59641eb7", ("Ada", "Kofi"), 4, 0),
    "format-7-generic.json": ("d2623f02893163c3", ("Ada", "Kofi"), 4, 1),
    "format-7-own-dice.json": ("7473ea0a81f97f55", ("Ada", "Kofi"), 4, 0),
}
"""The start of each one's SHA-256, its crew, its turn, and how many objectives are met."""
CURRENT = [name for name in FROZEN if name.startswith(f"format-{FORMAT}-")]
each_save = pytest.mark.parametrize("name", FROZEN)


def play_to_the_end(controller):
    table, dice = game.Table(controller), Random(0)
    while options := table.options():
        table.do(dice.choice(options))
    assert table.view()["result"]


@each_save
def test_it_has_not_been_regenerated(name):
    assert sha256((FOLDER / name).read_bytes()).hexdigest().startswith(FROZEN[name][0])


@each_save
def test_it_is_listed_opens_undoes_and_plays_on(name):
    _, crew, turn, met = FROZEN[name]
    assert listed(FOLDER / name).cover.progress.startswith(f"Turn {turn}, objective {met + 1} of")
    controller = saves.read(FOLDER / name)
    state = controller.state
    assert (controller.setup.names, state.turn.number) == (crew, turn)
    assert state.task.objective == met
    while controller.undo():
        assert controller.prompt.options
    assert controller.state.turn.number <= 1
    while controller.state is not state and controller.redo():
        pass
    assert controller.state is state
    play_to_the_end(controller)


@each_save
def test_it_keeps_its_turns_even_if_no_action_in_it_is_legal_any_more(name):
    save = json.loads((FOLDER / name).read_bytes())
    for turn in save["turns"]:
        turn["log"] = [{"action": "an action that a later rule forbids"}]
    controller, last = saves.decode(json.dumps(save), name), FROZEN[name][2]
    assert [entry.state.turn.number for entry in controller.past] == list(range(last + 1))
    assert f"start of turn {last}" in controller.notices[0]
    play_to_the_end(controller)


def keys(value, path=""):
    if isinstance(value, dict):
        return {path}.union(*(keys(inner, f"{path}.{name}") for name, inner in value.items()))
    if isinstance(value, list):
        return {path}.union(*(keys(inner, path) for inner in value))
    return {path}


def declared(shape, path=""):
    """The keys that a type allows, whether or not a game has come to use them."""
    if isinstance(shape, inspect.StructType):
        return {path}.union(*(declared(f.type, f"{path}.{f.encode_name}") for f in shape.fields))
    return declared(shape.item_type, path) if isinstance(shape, inspect.CollectionType) else {path}


@pytest.mark.parametrize("planet", manifests())
def test_a_save_gains_no_key_without_a_new_format_number(planet):
    """A new format needs a new frozen save of each planet."""
    path = FOLDER / f"format-{FORMAT}-{planet}.json"
    assert path.name in FROZEN
    old = json.loads(path.read_bytes())
    new = json.loads(saves.encode(saves.read(path)))
    assert old["format"] == new["format"] == FORMAT
    # The first saves of format 7 lack one of its keys.
    assert keys(new) == keys(old) - {".cover.name", ".cover.picture"} | {".setup.has_own_dice"}


@pytest.mark.parametrize("planet", manifests())
def test_the_frozen_saves_hold_every_key_of_the_format(planet):
    """Otherwise a new field could hide in a list that is empty in all of them."""
    held = set().union(*(keys(json.loads((FOLDER / name).read_bytes())) for name in CURRENT))
    world = next(iter(part(planet, "saves", WorldFormat).twins.values()))
    assert declared(inspect.type_info(Save)) <= held
    assert declared(inspect.type_info(Snapshot[world]), ".end") <= held
