"""Challenges as a kind of card: choosing, stacking, scoring, saving and checking them."""

import json
import shutil
from pathlib import Path

import pytest

import game
from game.bot.playout import play_out, random_player
from game.checking.levels import level_warnings
from game.cli import main
from game.content.errors import BadFile
from game.content.library import built_in_levels, built_in_puzzles, level_from_document, load_level
from game.controller.controller import begin
from game.controller.known import known_cards
from game.controller.score import score
from game.editor.sources import from_game
from game.framework.marks import threats
from game.lessons.recording import LessonDraft
from game.lessons.script import read_lesson
from game.lessons.walkthrough import Walkthrough
from game.storage import saves
from tests.support import document, task

TASKS = [name for name in built_in_levels() if load_level(name).challenges]
TOLL = {
    "score": 30,
    "setup": ["gain 2 data"],
    "ongoing": {"when": "rest", "effects": ["lose 1 data"]},
}


def own_task(cards=None, **challenges):
    written = document(objective=task(), cards={"challenge": challenges, **(cards or {})})
    return level_from_document(written, "own", "own.toml")


def test_f31_each_planet_has_six_or_more_with_flavour_and_rules():
    for name in ("luna/a", "strannos/a"):
        cards = load_level(name).challenges.values()
        assert len({card.text() for card in cards}) == len(cards) >= 6
        assert all(card.flavour and card.text() and card.score > 0 for card in cards)


def test_f31_a_level_adds_its_own_which_acts_only_once_taken_on():
    level = own_task(Toll=TOLL)
    assert level.challenges["Toll"].text() == "At setup, gain 2 data. When you rest, lose 1 data."
    for chosen, before, after in (((), 0, 0), (["Toll"], 2, 1)):
        played = begin(level, challenges=chosen)
        assert played.state.data == before
        played.do("rest wonder")
        assert played.state.data == after
        assert known_cards(played).get("challenge", []) == [*chosen]


@pytest.mark.parametrize("name", TASKS)
def test_a_game_without_them_is_told_nothing_of_them(name):
    """Otherwise it would pause, foresee and search differently from before they existed."""
    level = load_level(name)
    without = {k: v for k, v in level.document["cards"].items() if k != "challenge"}
    bare = saves.read_whole({**level.document, "cards": without}, name, name)
    assert not bare.challenges
    for field in ("has_ongoing", "has_modifiers", "reactions"):
        assert getattr(level.box, field) == getattr(bare.box, field)
    games = [begin(each, seed=3) for each in (level, bare)]
    for each in games:
        play_out(each, random_player(level, 3))
    first, second = ([(e.action, [v.text for v in e.events]) for e in g.past] for g in games)
    assert first == second and games[0].box is level.box


@pytest.mark.parametrize("name", TASKS)
def test_all_of_them_stack_in_any_order_and_random_play_ends_and_saves(name):
    level = load_level(name)
    names = [*level.challenges]
    for seed in range(3):
        played = begin(level, 2 + seed, seed, challenges=names)
        other = begin(level, 2 + seed, seed, challenges=[n.upper() for n in names[::-1] + names])
        assert game.Table(played).view() == game.Table(other).view()
        assert played.setup == other.setup
        play_out(played, random_player(level, seed))
    again = saves.decode(saves.encode(played).decode(), "save.json")
    assert again.setup == played.setup and not again.notices
    assert [entry.action for entry in again.past] == [entry.action for entry in played.past]
    assert [card.name for card in again.state.box.in_force] == sorted(names)


def test_their_scores_add_up_and_multiply_the_difficulty():
    level = own_task(Toll=TOLL, Tithe={"setup": ["gain 1 data"]})
    scored = score(begin(level, difficulty="harrowing", challenges=["toll", "tithe"]))
    assert (scored.percent, scored.bonus) == (150, 40)
    assert scored.total == sum(line.points for line in scored.lines) * 210 // 100


@pytest.mark.parametrize(
    ("level", "asked", "words"),
    [
        ("luna/a", ["bit rat"], 'no challenge "bit rat"; did you mean "Bit Rot"?'),
        ("luna/a", ["Solar Maximum"], 'use "Alternating Current", "Bad Sectors"'),
        ("luna/a", [""], 'no challenge ""'),
        ("luna/a", "Bit Rot", "must be a list of names"),
        ("luna/a", [1], "must be a list of names"),
        ("generic/a", ["Bit Rot"], "it has none"),
        (built_in_puzzles()[0], ["Bit Rot"], "is a puzzle, and only a task takes challenges"),
        ("tests/positions/stream.toml", ["Bit Rot"], "is a position, and only a task"),
    ],
)
def test_a_bad_choice_is_explained(level, asked, words):
    with pytest.raises(ValueError) as caught:
        game.load(level, challenges=asked)
    assert words in str(caught.value)


def test_a_save_that_names_an_unknown_one_is_a_bad_file():
    save = json.loads(saves.encode(begin(load_level("luna/a"))))
    save["setup"]["challenges"] = ["Bit Rat"]
    with pytest.raises(BadFile, match="Bit Rot"):
        saves.decode(json.dumps(save), "save.json")


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ({}, "does nothing"),
        ({"setup": ["gain 1 dta"]}, "setup"),
        ({"setup": ["gain 1 data"], "score": 0}, "score"),
        ({"setup": ["gain 1 data"], "efects": []}, "efects"),
    ],
)
def test_a_bad_one_is_one_problem(card, words):
    with pytest.raises(BadFile) as caught:
        own_task(Mine=card)
    [problem] = caught.value.problems
    assert "cards.challenge.Mine" in problem and words in problem


def test_check_warns_of_one_that_is_misspelt_or_never_ends():
    [warning] = level_warnings([begin(own_task(**{"Bit Rott": TOLL}))])
    assert 'did you mean "Bit Rot"?' in str(warning)
    loop = {
        "setup": ["gain 1 data"],
        "ongoing": {"when": "resource gained", "effects": ["gain 1 data"]},
    }
    [warning] = level_warnings([begin(own_task(Mine=loop))])
    assert "Mine set each other off for ever" in str(warning)


def test_the_built_in_ones_fit_the_shortest_timeline():
    written = document(objective=task(), framework={"timeline": 2}, trigger=[])
    assert level_from_document(written, "short", "short.toml").challenges


def test_its_threat_is_marked_and_a_copy_in_the_sandbox_leaves_it_behind():
    sting = {"when": "turn end", "effects": ["if token Rubble then lose 1 endurance"]}
    level = own_task(Mine={"setup": ["put token Rubble here"], "ongoing": sting})
    played = begin(level, challenges=["Mine"])
    assert threats(played.state) == {played.state.active.node: ("Rubble",)}
    assert from_game(played).state.box.in_force == ()


def test_a_pack_adds_its_own_to_its_tasks(home, capsys):
    (pack := home / "packs" / "lighthouse").parent.mkdir(parents=True)
    shutil.copytree(Path(__file__).parents[2] / "docs" / "lighthouse", pack)
    with (pack / "pack.toml").open("a", encoding="utf-8") as file:
        file.write('\n[cards.challenge.Fog]\nsetup = ["everyone: lose 1 endurance"]\n')
    plain, foggy = (game.load("lighthouse/first", challenges=c).view() for c in ([], ["fog"]))
    assert foggy["explorers"][1]["endurance"] == plain["explorers"][1]["endurance"] - 1
    assert main(["list", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["challenges"][plain["planet"]][-1] == "Fog"


def test_a_lesson_recorded_from_a_game_keeps_them():
    draft = LessonDraft(played := begin(load_level("luna/a"), challenges=["Bad Sectors"]))
    played.do("charge wonder")
    walk = Walkthrough(read_lesson(draft.document("Mine", draft.steps(), ()), "mine.toml"))
    assert walk.controller.state.world.program == played.state.world.program
    assert walk.controller.setup.challenges == ("Bad Sectors",)
