"""Levels and saves in the forms that editors and people give them."""

import codecs
import json
import unicodedata

import pytest

import game
from game.content.library import load_level
from game.framework.picture import Picture

LEVEL = """\
format = 1
planet = "strannos"
title = "Café"
story = \"\"\"
Two
lines\"\"\"
node = [{ at = [0, 0], card = "Crème Brûlée" }, { at = [1, 0], card = "The Scarab" }]
explorer = [{ name = "Zoë", at = [0, 0] }, { name = "Kofi", at = [1, 0] }]

[cards.node."Crème Brûlée"]
entry = ["gain 1 insight"]
"""
FORMS = {
    "mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "unmarked": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
}


@pytest.fixture
def opened(tmp_path):
    def load(data, suffix="toml"):
        path = tmp_path / f"mine.{suffix}"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return game.load(path, seed=1)

    return load


@pytest.fixture
def saved(opened, tmp_path):
    table = opened(LEVEL)
    table.do("rest energy")
    table.save(tmp_path / "clean.json")
    return table.view(), json.loads((tmp_path / "clean.json").read_bytes())


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_level_and_a_save_load_in_any_encoding(form, opened, saved, tmp_path):
    assert opened(LEVEL).view() == opened(form(LEVEL)).view()
    level = load_level(tmp_path / "mine.toml")
    assert (level.title, level.story) == ("Café", "Two\nlines")
    view, save = saved
    assert opened(form(json.dumps(save, indent=1, ensure_ascii=False)), "json").view() == view


def test_a_level_loads_in_any_letter_case_and_spacing(opened):
    sloppy = (
        LEVEL.replace('planet = "strannos"', 'Planet = " STRANNOS "')
        .replace('"The Scarab"', '"the\u00a0 scarab "')
        .replace('card = "Crème Brûlée"', 'CARD = "CRE\u0300ME BRÛLÉE"')
        .replace("gain 1 insight", "Gain  1 Insight.")
    )
    assert opened(sloppy).view() == opened(LEVEL).view()


def test_a_save_loads_in_any_letter_case_and_spacing(opened, saved):
    def shouted(value):
        if isinstance(value, dict):
            return {f"{key.upper()} ": shouted(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [shouted(inner) for inner in value]
        return f" {value.upper()}" if isinstance(value, str) else value

    view, save = saved
    save.update({key: shouted(save[key]) for key in ("turns", "end", "game")})
    save["Format"] = float(save.pop("format"))
    save["setup"]["difficulty"] = "Basic "
    assert opened(json.dumps(save), "JSON").view() == view


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"Café"', "\u201cCafé\u201d", "line 3 .* curly quotes"),
        ('"Café"', '"Café\u201d', "line 3 .* curly quotes"),
        ("title =", "title\u00a0=", "line 3 .* special space"),
        ("[1, 0], card", "[\u22121, 0], card", "line 7 .* dash in place of a minus"),
        ("title =", "title:", "line 3 .* put = between"),
        ('"Café"', "Café", "line 3 .* straight quotes"),
        ("entry =", "build_site = True\nentry =", "line 11 .* true or false"),
        ('."Crème Brûlée"]', ".Big Rock]", "line 10 .* name with spaces"),
        ("format = 1", "```toml\nformat = 1", "line 1 .* ``` lines"),
        ('lines"""', "lines", "close the open quote"),
        ("title =", 'Title = "x"\ntitle =', "title: is given twice"),
        ("title =", "titel =", 'titel: is not a key here; did you mean "title"'),
        ("Café", "\\u001b[2J", "title: .* control character U.001B"),
    ],
)
def test_a_slip_in_a_level_is_named_with_its_place(old, new, words, opened):
    with pytest.raises(game.BadFile, match=words):
        opened(LEVEL.replace(old, new))


@pytest.mark.parametrize(
    ("data", "suffix", "words"),
    [
        (LEVEL.encode("cp1252"), "toml", "line 3 is not UTF-8"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "png", "not a text file"),
        ("{\n\u201cformat\u201d: 1}", "json", "line 2, column 1: it has curly quotes"),
        ('{"format": 1,}', "json", "comma"),
        ('{"format": 1, "format": 1}', "json", "format: is given twice"),
        ('{"name": "package"}', "json", "not a save of this game"),
        ("", "json", "empty"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_file_that_is_ambiguous_or_of_another_kind_says_so(data, suffix, words, opened):
    with pytest.raises(game.BadFile, match=words):
        opened(data, suffix)


def test_a_message_spells_out_what_a_terminal_would_obey(opened):
    with pytest.raises(game.BadFile) as bad:
        opened(f'"\\u001b[2J\\u009b" = 1\n{LEVEL}')
    assert "\\x1b[2J\\x9b" in str(bad.value) and str(bad.value).isprintable()


def test_a_picture_is_a_name_and_never_a_path(opened, tmp_path):
    opened(f'{LEVEL}picture = "../../../elsewhere/x"')
    assert load_level(tmp_path / "mine.toml").box.nodes["Crème Brûlée"].picture == Picture(
        "elsewhere-x"
    )


@pytest.mark.parametrize("end", ["\r", "\r\n", "\r\r\n"])
def test_blank_lines_survive_any_line_end(opened, tmp_path, end):
    opened(LEVEL.replace("Two\n", "Two\n\n").replace("\n", end))
    assert load_level(tmp_path / "mine.toml").story == "Two\n\nlines"


def test_an_action_with_an_empty_name_is_reported_by_its_key(opened):
    with pytest.raises(game.BadFile) as bad:
        opened(LEVEL + 'action = { name = "", effects = ["gain 1 data"] }')
    (problem,) = bad.value.problems
    assert problem.startswith('cards.node."Crème Brûlée".action: the action needs a name')
