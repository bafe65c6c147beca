"""A code gives the very game that it was taken from, or says why it cannot."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.codes import code as codes
from game.codes.code import DealChoices, LevelOrigin
from game.codes.deals import Deal, code_of, code_of_game, deal_for
from game.codes.fingerprint import fingerprint
from game.codes.spelling import CodeError
from game.content.library import find_level, level_from_text, load_level
from game.controller.controller import Controller, begin
from game.controller.setup import make_setup
from game.puzzles.library import Recipe
from game.storage import saves
from game.tasks import library, maker
from game.tasks.library import TaskRecipe
from tests.packs import packing

TASK = find_level("luna/a").text
PUZZLE = find_level("luna/two-wrongs").text


def opened(code, make_puzzle=None):
    return deal_for(codes.read(code), lambda news: None, make_puzzle)


def own(home, name, text):
    return packing.folder(home / "levels", {name: text}) / name


def reopened(game):
    return saves.decode(saves.encode(game).decode(), "save")


@pytest.mark.parametrize("name", ["luna/b", "strannos/c", "generic/a", "strannos/logjam"])
def test_a_code_gives_the_same_game_even_from_its_save(name):
    level = load_level(name)
    challenges = list(level.challenges)[1::2]
    choices = (3, 4242, "harrowing", False, challenges) if level.has_setup else (2, 0)
    game = Controller(level, make_setup(level, *choices))
    assert opened(code_of_game(game)) == (level, game.setup)
    assert code_of_game(reopened(game)) == code_of_game(game)


def test_names_and_ways_of_playing_are_no_part_of_a_deal():
    game = begin(load_level("luna/a"), seed=5)
    setup = replace(game.setup, names=("Zed", "Io"), hot_seat=True, is_fair=True)
    assert code_of(Deal(game.level, setup)) == code_of_game(game)


@pytest.mark.parametrize(
    ("old", "new", "is_same"),
    [
        ("A Small Matter", "A Big Matter", True),
        ("LUNA stopped", "LUNA paused", True),
        ("running hot", "running warm", True),
        ("format = 1\n", "# A note.\n\nformat   = 1\n", True),
        ("repair 3 nodes", "repair 4 nodes", False),
        ("[ending]", '[cards.node.Face]\nentry = ["gain 1 data"]\n[ending]', False),
        ("[ending]", '[cards.trait.Stoic.low]\neffects = ["gain 1 data"]\n[ending]', False),
    ],
)
def test_a_fingerprint_follows_what_is_played_and_not_what_is_told(old, new, is_same):
    assert old in TASK
    changed = level_from_text(TASK.replace(old, new), "a", "a")
    assert (fingerprint(changed) == fingerprint(load_level("luna/a"))) == is_same


def test_the_order_of_cards_counts_since_it_is_the_order_of_their_deck():
    cards = [f'[cards.distress.{name}]\nlimit = "no bonus"\n' for name in ("Itch", "Ache")]
    levels = [level_from_text(TASK + "".join(each), "a", "a") for each in (cards, cards[::-1])]
    assert fingerprint(levels[0]) != fingerprint(levels[1])


@pytest.mark.parametrize(
    "origin",
    [
        LevelOrigin("built in", (0,)),
        LevelOrigin("built in", (999,)),
        LevelOrigin("made task", (0, 1, 1)),
        LevelOrigin("made task", (0, 10**19, 1)),
        LevelOrigin("made task", (7, 1, 1)),
        LevelOrigin("made puzzle", (0, 9, 1)),
    ],
)
def test_a_code_for_other_content_is_from_another_version(origin):
    with pytest.raises(CodeError, match="another version"):
        opened(codes.write(origin, DealChoices(1, 2, 0, 0), 12345))


@pytest.mark.parametrize("choices", [DealChoices(1, 2, 9, 0), DealChoices(1, 2, 0, 1 << 50)])
def test_a_choice_that_the_level_lacks_is_refused(choices):
    code = codes.write(LevelOrigin("built in", (0,)), choices, fingerprint(load_level("luna/a")))
    with pytest.raises(CodeError, match="lacks"):
        opened(code)


@pytest.mark.parametrize("text", [TASK, PUZZLE], ids=["task", "puzzle"])
def test_an_own_level_is_found_under_any_name_or_said_to_be_missing(text, home):
    path = own(home, "Frosty Morning.toml", text)
    game = begin(load_level(path))
    code = code_of_game(game)
    assert code_of_game(reopened(game)) == code

    path.write_text("time = 2\n" + text, encoding="utf-8")
    with pytest.raises(CodeError, match='your "Frosty Morning", but the two differ'):
        opened(code)
    with pytest.raises(CodeError, match="different game"):
        code_of_game(reopened(game))

    path.write_text("not a level", encoding="utf-8")
    path.rename(path.with_stem("broken"))
    with pytest.raises(CodeError, match='do not have, whose name begins "frosty"'):
        opened(code)

    own(home, "download (1).toml", text)
    assert opened(code).level.name == "download (1)"


def test_a_packs_level_needs_the_pack(home, tmp_path):
    pack = packing.folder(home / "packs" / "dunes", packing.box())
    code = code_of_game(begin(load_level("dunes/walk")))
    assert opened(code).level.name == "dunes/walk"
    pack.rename(tmp_path / "gone")
    with pytest.raises(CodeError, match='a pack that you do not have, whose name begins "dunes"'):
        opened(code)


def test_a_made_task_is_rebuilt_with_no_planner_even_once_it_is_kept(home, monkeypatch):
    monkeypatch.delattr(maker, "_planner_wins")
    recipe = TaskRecipe("strannos", 77, 3)
    game = begin(maker.task_level(*recipe), 4, 9)
    code = code_of_game(game)
    level, setup = opened(code)
    assert (level.document, setup) == (game.level.document, game.setup)
    assert code_of_game(reopened(game)) == code

    path = library.keep(recipe)
    assert library.keep(recipe) == path and code_of_game(begin(load_level(path), 4, 9)) == code
    path.write_text("rolls = [1]\n" + path.read_text(encoding="utf-8"), encoding="utf-8")
    assert codes.read(code_of_game(begin(load_level(path)))).origin.kind == "own"
    assert library.keep(recipe) != path


def test_a_made_puzzle_is_made_again_from_its_recipe():
    def make(recipe):
        return level_from_text(PUZZLE, recipe.name, recipe.name)

    code = code_of_game(begin(make(Recipe("luna", 5, 20270103))))
    assert opened(code, make).level.name == "luna-5-20270103"
    with pytest.raises(CodeError, match="another version"):
        opened(code, lambda recipe: load_level("luna/mind-the-step"))


def test_an_adjusted_game_has_no_code():
    game = begin(load_level("luna/a"))
    game.adjust(replace(game.state, power=5))
    with pytest.raises(CodeError, match="adjusted"):
        code_of_game(game)


def test_a_save_whose_cards_differ_or_that_was_edited_has_no_code():
    with pytest.raises(CodeError, match="different game"):
        code_of_game(saves.read(Path(__file__).parents[1] / "saves" / "format-1-luna.json"))
    save = json.loads(saves.encode(begin(load_level("luna/a"))))
    save["turns"][1]["snapshot"]["power"] = 5
    with pytest.raises(CodeError, match="edited"):
        code_of_game(saves.decode(json.dumps(save), "save"))
