"""A user's folder, as release fad764e wrote it, opens whole."""

import json
import shutil
from pathlib import Path

import pytest

import game
from game.content.grammar import Grammar
from game.content.library import load_level
from game.content.own_levels import own_levels
from game.framework.phrases import Effect
from game.framework.vocabulary import VOCABULARY
from game.framework.window import Window
from game.lessons.library import load_lesson
from game.lessons.walkthrough import Walkthrough
from game.storage import records, saves
from game.storage.action_migrations import _old_id
from game.storage.named_saves import named_saves
from game.storage.progress import PROGRESS
from game.storage.save_format import FORMAT
from game.storage.settings import SETTINGS

FOLDER = Path(__file__).parent
GAMES = json.loads((FOLDER / "format-1-games.json").read_bytes())
CORRECTED = {"won": 9}
"""In this turn an objective that its own action met was completed before the regroup."""
RESPELLED = {
    "fit transit-beam": "fit the-transporter",
    "pick everyone-here-gains-an-insight": "pick everyone-here-gain-1-insight",
    "pick leap-1-space-and-gain-an-insight": "pick leap-up-to-1-spaces-and-gain-1-insight",
    "pick move-again-alone-or-carrying-someone": "pick traverse",
    "pick spend-1-material": "pick spend-1-materials",
    "pick time-1": "pick advance-time-1",
}
SPELLINGS = json.loads((FOLDER / "format-1-spellings.json").read_bytes())


@pytest.fixture(autouse=True)
def users_folder(home):
    shutil.copytree(FOLDER / "format-1", home)


def history_of(controller):
    """Less the pauses that format 1 lacked, each of which is passed as part of its action."""
    rows, before = [], None
    for entry in controller.past:
        after = [entry.state.turn.number, entry.state.time]
        step = before[-1] if before else None
        if entry.joined and isinstance(step, Window) and not step.needs_pass:
            rows[-1][2:] = after
        else:
            rows.append([entry.action.spelling if entry.action else "", entry.joined, *after])
        before = entry.state.agenda
    return rows


def released_history(name):
    """A turn that a corrected rule would end differently is kept as it was played, as one step."""
    rows = [[RESPELLED.get(said, said), *rest] for said, *rest in GAMES[name]["history"]]
    if turn := CORRECTED.get(name):
        inside = [index for index, row in enumerate(rows) if row[2] == turn]
        return [
            *rows[: inside[0] + 1],
            ["", False, *rows[inside[-1] + 1][2:]],
            *rows[inside[-1] + 2 :],
        ]
    return rows


def assert_opens_whole(controller, name):
    assert not controller.notices
    assert history_of(controller) == released_history(name)
    # The record leaves out the sentences, which are free to change.
    view = json.loads(json.dumps(game.Table(controller).view()))
    del view["objective"]
    assert view.pop("counters") == {}
    if view["decision"]:
        del view["decision"]["prompt"]
        released = {today: old for old, today in RESPELLED.items()}
        view["decision"]["options"] = [released.get(o, o) for o in view["decision"]["options"]]
    assert view == GAMES[name]["view"]


@pytest.mark.parametrize("name", GAMES)
def test_a_save_opens_with_its_history_and_survives_the_new_format(home, name):
    controller = saves.read(home / "saves" / f"{name}.json")
    assert_opens_whole(controller, name)
    written = saves.encode(controller).decode()
    assert json.loads(written)["format"] == FORMAT
    assert_opens_whole(saves.decode(written, name), name)


@pytest.mark.parametrize("name", [name for name in GAMES if name != "mid-setup"])
def test_the_migrated_snapshots_are_the_positions_that_were_played(home, name):
    """With no log to replay, each turn can only come from its snapshot."""
    path = home / "saves" / f"{name}.json"
    played = {}
    for entry in saves.read(path).past:
        played.setdefault(entry.state.turn.number, []).append(entry.state)
    save = json.loads(path.read_bytes())
    for turn in save["turns"]:
        turn["log"] = [{"action": "forbidden"}]
    restored = [entry.state for entry in saves.decode(json.dumps(save), name).past[1:]]
    assert len(restored) > 2
    for state in restored:
        seen = [(each.nodes, each.world, each.explorers) for each in played[state.turn.number]]
        assert (state.nodes, state.world, state.explorers) in seen


def test_every_save_is_listed():
    assert sorted(each.cover.name for each in named_saves()) == sorted(GAMES)


def test_the_levels_open():
    assert [load_level(path).box.planet.name for path in own_levels()] == ["luna", "strannos"]


def test_the_lesson_plays(home):
    walkthrough = Walkthrough(load_lesson(home / "lessons" / "choices.toml"))
    walkthrough.go(1)
    assert history_of(walkthrough.controller)[-1][0] == "pick everyone-here-gain-1-insight"
    assert [action.spelling for action in walkthrough.owed] == ["move 0,0"]


def test_the_settings_records_and_progress_open():
    settings, notice = SETTINGS.load()
    assert (settings.scale, settings.speed, settings.volume, notice) == (125, 200, 25, "")
    assert (settings.reduced_motion, settings.windows, settings.names[0]) == (True, "all", "Zoë")
    won = [task for task in ("luna/a", "luna/b", "luna/c", "strannos/c") if records.wins(task)]
    assert won == ["luna/a", "luna/b", "strannos/c"]
    assert PROGRESS.load()[0].lessons == {"luna-moving": "try", "basics-turn": "watch"}


@pytest.mark.parametrize("planet", SPELLINGS)
def test_every_effect_is_known_by_its_released_spelling(planet):
    box = load_level(f"{planet}/a").box
    names = {
        "token": ["Emotion"],
        "trigger": ["Glitch"],
        "discovery": ["Rust Pearl"],
        "mystery": ["Mystery A"],
        "structure": box.structures,
        "node": box.nodes,
    }
    read = Grammar(VOCABULARY + box.planet.vocabulary, names, spaces=6).reader(Effect)
    assert {phrase: _old_id(read(phrase)) for phrase in SPELLINGS[planet]} == SPELLINGS[planet]


def test_a_lesson_that_checks_a_bonus_before_its_action_still_plays(home):
    walk = Walkthrough(load_lesson(home / "lessons" / "moving.toml"))
    walk.go(len(walk.lesson.steps))
    assert walk.finished and walk.controller.state.explorers[0].insight == 2
