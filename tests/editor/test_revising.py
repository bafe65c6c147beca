"""The sandbox keeps what it does not edit."""

import tomllib

import pytest
from msgspec.structs import replace

import game
from game.editor import files, sources
from game.editor.controls import BOX, TABLE
from game.editor.sandbox import Sandbox
from tests.editor.test_positions import choose, put
from tests.packs.packing import CARDS, box, folder

TASK = '''\
# My task. Do not lose this.
Format = 1
planet = "luna"
title = "Tea"  # a working title
story = """
A # that is no comment."""

# The ship.
[[node]]
at = [0, 0]
card = "the scarab"  # home

# To the east.
[[node]]
at = [1, 0]
data = 1  # to start with

[[node]]
at = [0, 1]
draw = true

[[node]]
at = [1, 1]

# A spare one.
[[node]]
at = [2, 0]  # far off

# Dealt afresh each game.
[[nexus]]
at = [0, 0]
draw = true

# The only objective.
[[objective]]
name = "Home"
goals = ["crew aboard"]
'''


@pytest.fixture
def path(home):
    return folder(home, {"levels/mine.toml": TASK}) / "levels" / "mine.toml"


def opened(name):
    return Sandbox(sources.from_level(sources.level_to_edit(name)))


def saved(sandbox, title=None):
    position = replace(sandbox.position, title=title or sandbox.position.title)
    path = files.path_for(position, position.title)
    files.check_file(position, path)
    files.write(position, path)
    return path.read_text(encoding="utf-8")


def test_with_no_edit_the_file_is_written_back_as_it_is(path):
    assert saved(opened(path)) == TASK


def test_an_edit_changes_only_its_own_line(path):
    choose(sandbox := opened(path), "node:1", "Data", 4)
    assert saved(sandbox).replace("luna = true\n", "") == TASK.replace("data = 1", "data = 4")


def test_comments_stay_with_what_they_introduce(path):
    put(sandbox := opened(path), "node:4", BOX)
    assert saved(sandbox).endswith("has taken out.\n# A spare one.\n# far off\n")
    put(sandbox, "spare:node:Plain", "space:-1,0")
    put(sandbox, "spare:node:Plain", "space:-1,1")
    text = saved(sandbox)
    assert "# Dealt afresh each game.\n[[nexus]]" in text and "# far off" in text
    assert [node["at"] for node in tomllib.loads(text)["node"]][4:] == [[-1, 0], [-1, 1]]


def test_a_new_key_does_not_part_a_comment_from_its_table(path):
    choose(sandbox := opened(path), TABLE, "Time", 2)
    assert "time = 2\n\n# The ship.\n[[node]]" in saved(sandbox)


def test_a_packs_counter_is_set_under_a_heading_that_more_cards_can_follow(home):
    folder(home / "packs" / "my-box", box(pack_toml=CARDS + "[cards.counter.Done]"))
    choose(sandbox := opened("my-box/walk"), TABLE, "Done", 1)
    cards = tomllib.loads(saved(sandbox) + "[cards.node.Reef]")["cards"]
    assert cards == {"counter": {"Done": {"start": 1}}, "node": {"Reef": {}}}


def test_a_task_takes_any_crew_until_its_stand_ins_are_changed(path):
    put(sandbox := opened(path), "node:0", "space:1,1")
    saved(sandbox)
    assert [e["at"] for e in game.load(path, players=4).view()["explorers"]] == [[1, 1]] * 4
    choose(sandbox, "explorer:1", "Endurance", 2)
    saved(sandbox)
    assert [e["endurance"] for e in game.load(path, players=4).view()["explorers"]] == [6, 2]


def test_triggers_for_other_sizes_of_crew_stay(path):
    choose(sandbox := opened(path), TABLE, "Glitch spaces", "3")
    saved(sandbox)
    spaces = [[t["space"] for t in game.load(path, n).view()["triggers"]] for n in (2, 3)]
    assert spaces == [[6], [4]]


def test_a_random_nexus_is_fixed_only_by_changing_it(path):
    choose(sandbox := opened(path), "nexus:0", "Card", "Fork")
    choose(sandbox, "nexus:0", "Flipped", "No" if sandbox.state.world.nexus[0].flipped else "Yes")
    written = tomllib.loads(saved(sandbox))
    assert written["nexus"][0]["card"] == "Fork" and "draw" not in written["nexus"][0]
    assert "program" not in written


def test_a_table_that_would_spoil_its_task_is_not_saved(path):
    choose(sandbox := opened(path), "node:0", "Card", "Plain")
    with pytest.raises(game.BadFile, match="starts and ends on the Scarab"):
        saved(sandbox)


def test_a_packs_level_goes_back_into_its_pack_or_takes_the_pack_along(home):
    pack = folder(home / "packs" / "my-box", box())
    choose(sandbox := opened("my-box/walk"), TABLE, "Time", 3)
    assert "cards" not in saved(sandbox) and "time = 3" in (pack / "levels/walk.toml").read_text()
    copy = tomllib.loads(saved(sandbox, "Copy"))
    assert copy["packs"] == ["my-box"] and "cards" not in copy
    assert game.load("copy").view()["time"] == 3
    assert sandbox.game().state.box.nodes["Dunes"].picture.file


def test_a_built_in_task_is_saved_whole_among_your_levels(home):
    choose(sandbox := opened("strannos/a"), TABLE, "Power", 5)
    saved(sandbox, "Easier")
    mine, ours = game.load("easier").view(), game.load("strannos/a").view()
    assert (mine["objective"], mine["stock"]["power"]) == (ours["objective"], 5)


def test_a_file_with_a_slip_of_the_keyboard_is_not_opened(path):
    path.write_text(TASK.replace("data = 1", "dtaa = 1"))
    with pytest.raises(game.BadFile, match="dtaa"):
        opened(path)
