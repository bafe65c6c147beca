"""Names that differ only in their marks are two names, and ids that dropped them still open."""

import unicodedata
from pathlib import Path

import pytest

import game
from game.content.files import stem_for
from game.content.library import load_level
from game.framework import pieces
from game.lessons.library import load_lesson
from game.lessons.walkthrough import Walkthrough
from game.storage import saves

FOLDER = Path(__file__).parent / "2940d3f-marks"
PAIRS = [("किला", "केला"), ("कम", "कमी"), ("ป่า", "ป้า"), ("عَلَم", "عِلْم"), ("ọ̀kọ̀", "ọ́kọ́")]


def holding(tmp_path, one, other, held):
    """Returns a game in which the first explorer holds those of the two breakthroughs."""
    (path := tmp_path / "marks.toml").write_text(
        f"""format = 1
        planet = "generic"
        node = [{{ at = [0, 0], card = "The Scarab" }}]
        explorer = [
          {{ name = "{one}", at = [0, 0], breakthroughs = {held} }},
          {{ name = "{other}", at = [0, 0] }},
        ]
        [cards.breakthrough]
        "{one}" = {{ discipline = "robotics", effects = ["gain 1 data"] }}
        "{other}" = {{ discipline = "robotics", effects = ["gain 2 data"] }}
        """,
        encoding="utf-8",
    )
    return game.load(path, seed=1)


@pytest.mark.parametrize(("one", "other"), PAIRS)
def test_two_names_have_their_own_cards_spellings_ids_and_files(tmp_path, one, other):
    table = holding(tmp_path, one, other, [one, other])
    table.do(unicodedata.normalize("NFD", f"{one} uses {other}"))
    table.save(tmp_path / "save.json")
    assert game.load(tmp_path / "save.json").view()["stock"]["data"] == 2
    assert pieces.card(one) != pieces.card(other) and stem_for(one) != stem_for(other)
    assert stem_for(unicodedata.normalize("NFD", one)) == stem_for(one)


def test_a_name_without_marks_is_not_taken_for_another_that_has_them(tmp_path):
    with pytest.raises(game.Refused):
        holding(tmp_path, "कम", "कमी", ["कमी"]).do("कम uses कम")


def test_a_released_save_opens_with_its_history_and_its_adjustment():
    opened = saves.read(FOLDER / "save.json")
    assert not opened.notices and all(entry.action for entry in opened.past[1:])
    state = opened.state
    assert state.turn.cubes == ("", "rest", "खोदो") and "card:पानी" in state.turn.done
    assert state.explorers[0].distress[0].covers == "सहारा"


def test_a_released_level_means_what_it_did():
    level = load_level(FOLDER / "level.toml")
    assert level.drawings[0].on == "card:पानी"
    table = game.load(FOLDER / "level.toml", seed=1)
    table.do("मीरा uses पानी")
    assert table.view()["stock"]["materials"] == 1
    assert table.view()["explorers"][0]["covered"] == {"सहारा": "खाँसी"}


def test_a_released_lesson_plays_and_rings_its_pieces():
    walk = Walkthrough(load_lesson(FOLDER / "lesson.toml"))
    assert walk.step.look == ("slot:खोदो", "card:पानी")
