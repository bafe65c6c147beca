"""The built-in lessons as data, and what a faulty lesson file is told."""

import pytest

from game.content.errors import BadFile
from game.content.folders import shipped
from game.content.rulebook import rules
from game.lessons.library import courses, lesson_after, lesson_for, lesson_names, load_lesson
from game.lessons.walkthrough import Walkthrough

FILE = """
format = 1
planet = "strannos"
node = [{ at = [0, 0], card = "The Scarab" }, { at = [1, 0] }]
explorer = [{ name = "Ada", at = [0, 0] }, { name = "Kofi", at = [0, 0] }]

[[step]]
say = "Go."
"""


def test_every_planet_rule_has_a_lesson():
    untaught = [rule for rule in rules() if rule[0] in "LS" and lesson_for(rule) is None]
    assert untaught == []


def test_the_rules_of_a_first_game_have_a_lesson():
    assert [n for n in range(1, 19) if lesson_for(f"F{n}") is None] == []


def test_a_rule_opens_the_lesson_that_dwells_on_it():
    found = [lesson_for(rule) for rule in ("L6", "L15", "S12", "F3", "X1")]
    assert found == ["luna-moving", "luna-glitch", "strannos-sharing", "basics-turn", None]


def test_every_lesson_file_is_in_one_course():
    files = [path.stem for path in shipped("levels").glob("*/lessons/*.toml")]
    assert sorted(lesson_names()) == sorted(files)
    assert [course.title for course in courses()] == ["Basics", "LUNA", "Strannos"]
    assert lesson_after(courses()[0].lessons[-1]) == courses()[1].lessons[0]
    assert lesson_after(lesson_names()[-1]) is None


def test_an_unknown_lesson_suggests_a_known_one():
    with pytest.raises(BadFile, match='no such lesson; did you mean "luna-moving"'):
        load_lesson("luna-movin")


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ('do = ["move 1,0"]', r"step\[1\].ask: is missing"),
        ('ask = "Go"', r"step\[1\].do: is missing"),
        ('lok = ["die"]', 'did you mean "look"'),
        (f'ask = "{"x" * 71}"\ndo = ["end"]', "71 characters will not fit"),
        ('ask = "Go"\ndo = ["move 0,1"]', r'"move 0,1" is refused by rule S2.*Legal now: "rest'),
        ('ask = "Go"\ndo = ["move 1,0"]\nrefused = "S2"', '"move 1,0" is legal'),
        ('ask = "Go"\ndo = ["end"]\nrefused = "S2"', r"refused by another rule, F3"),
        ('check = { "Ada.at" = [1, 0] }', r"Ada.at is \[0, 0\], not \[1, 0\]"),
        ('check = { "5,5.data" = 0 }', "5,5.data is null, not 0"),
    ],
)
def test_a_faulty_step_is_named(tmp_path, step, complaint):
    path = tmp_path / "mine.toml"
    path.write_text(FILE + step)
    with pytest.raises(BadFile, match=complaint):
        Walkthrough(load_lesson(path))


def test_a_lesson_with_very_many_problems_gets_the_first_hundred(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(FILE + '[[step]]\ntext = "Go."\n' * 60)
    with pytest.raises(BadFile, match="the check stops at 100 problems"):
        load_lesson(path)


def test_a_lesson_with_no_title_takes_its_files_name(tmp_path):
    (tmp_path / "mine.toml").write_text(FILE)
    assert load_lesson(tmp_path / "mine.toml").title == "mine"


def test_the_example_in_the_manual_plays(tmp_path):
    manual = (shipped("levels").parent / "docs" / "lessons.md").read_text(encoding="utf-8")
    path = tmp_path / "gap.toml"
    path.write_text(manual.split("```toml")[1].split("```")[0], encoding="utf-8")
    assert [action.spelling for action in Walkthrough(load_lesson(path)).owed] == ["move 1,0"]
