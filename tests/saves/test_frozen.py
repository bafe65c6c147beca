"""Saves from the middle of a game, which every later version must open and play on from.

They are never regenerated. If one fails, mend the game; docs/saves.md says how formats change.
"""

import json
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

import game
from game.storage import saves
from game.storage.named_saves import listed
from game.storage.save_format import FORMAT

FOLDER = Path(__file__).parent
FROZEN = {
    "format-1-luna.json": ("ce2b5df8ac58de62", ("Ada", "Kofi", "Mei"), 8, 1),
    "format-1-strannos.json": ("422900f4ab3f0188", ("Ada", "Kofi"), 8, 2),
}
"""The start of each one's SHA-256, its crew, its turn, and how many objectives are met."""
pytestmark = pytest.mark.parametrize("name", FROZEN)


def play_to_the_end(controller):
    table, dice = game.Table(controller), Random(0)
    while options := table.options():
        table.do(dice.choice(options))
    assert table.view()["result"]


def test_it_has_not_been_regenerated(name):
    assert sha256((FOLDER / name).read_bytes()).hexdigest().startswith(FROZEN[name][0])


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
    while controller.redo():
        pass
    assert controller.state is state
    play_to_the_end(controller)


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
        return {key for name, inner in value.items() for key in keys(inner, f"{path}.{name}")}
    if isinstance(value, list):
        return {path}.union(*(keys(inner, path) for inner in value))
    return {path}


def test_a_save_gains_no_key_without_a_new_format_number(name):
    old = json.loads((FOLDER / name).read_bytes())
    new = json.loads(saves.encode(saves.read(FOLDER / name)))
    if old["format"] == FORMAT:
        assert keys(new["turns"][1]["snapshot"]) == keys(old["turns"][1]["snapshot"])
        assert new.keys() == old.keys()
