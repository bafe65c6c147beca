"""`render`, with no display."""

import json

import pytest
from PIL import Image, ImageSequence
from pygame import Rect

from game.content.folders import shipped
from game.editor.toml_text import as_toml
from game.storage import saves
from game.ui.kit.marks import BLAMED
from tests.support import calm, document

LESSON = "luna-turning"


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "game.json"
    saves.write(calm().finish_turn().do("rest energy").controller, path)
    return path


def milliseconds(path):
    with Image.open(path) as film:
        return sum(frame.info["duration"] for frame in ImageSequence.Iterator(film))


def test_a_lessons_gif_is_small_and_leaves_no_progress_behind(unsettled, tmp_path, home):
    path = tmp_path / "lesson.gif"
    code, out, err = unsettled("render", LESSON, "-o", path)
    assert (code, out) == (0, "")
    assert err.splitlines() == [f"Drawing lesson.gif: {n}%" for n in (25, 50, 75, 100)]
    with Image.open(path) as film:
        assert (film.size, film.info["loop"]) == ((960, 540), 0)
    assert path.stat().st_size < 1_000_000
    assert milliseconds(path) > 20_000
    assert not home.exists()


def test_a_lesson_file_can_be_a_png(unsettled, tmp_path):
    lesson, path = (
        shipped("levels") / "luna" / "lessons" / f"{LESSON}.toml",
        tmp_path / "lesson.png",
    )
    assert unsettled("render", lesson, "-o", path, "--size", "640x360").code == 0
    with Image.open(path) as picture:
        assert picture.size == (640, 360)


def test_turns_pick_a_stretch_of_a_game(unsettled, save, tmp_path):
    whole, part, small = tmp_path / "whole.gif", tmp_path / "part.gif", ("--size", "320x180")
    assert unsettled("render", save, "-o", whole, *small).code == 0
    assert unsettled("render", save, "-o", part, "--turns", "2", *small).code == 0
    assert milliseconds(part) < milliseconds(whole) / 2


@pytest.mark.parametrize(
    ("name", "turns", "cause"),
    [
        ("game.gif", "9-12", "there is no turn 9: the game has reached turn 2"),
        ("game.gif", "3-1", "is not a run of turns"),
        ("game.png", "1", "only for a GIF of a game"),
    ],
)
def test_bad_turns_are_a_bad_call(unsettled, save, tmp_path, name, turns, cause):
    code, _, err = unsettled("render", save, "-o", tmp_path / name, "--turns", turns)
    assert code == 2
    assert cause in err
    assert not (tmp_path / name).exists()


def test_a_bad_lesson_leaves_the_old_gif_as_it_was(unsettled, tmp_path):
    lesson, path = tmp_path / "empty.toml", tmp_path / "old.gif"
    lesson.write_text("[lesson]\n")
    path.write_bytes(b"old")
    code, _, err = unsettled("render", lesson, "-o", path)
    assert (code, path.read_bytes()) == (1, b"old")
    assert "[[step]]" in err
    assert sorted(tmp_path.iterdir()) == [lesson, path]


def test_a_misspelt_lesson_is_named(unsettled, tmp_path):
    code, _, err = unsettled("render", "luna-turnin", "-o", tmp_path / "lesson.gif")
    assert code == 1
    assert LESSON in err


def test_a_json_file_says_what_is_where(unsettled, tmp_path):
    path = tmp_path / "Table.JSON"
    assert unsettled("render", "luna/a", "-o", path, "--size", "1280x720").code == 0
    written = json.loads(path.read_text(encoding="utf-8"))
    assert written["size"] == [1280, 720]
    assert {"space:1,1", "explorer:0", "slot:rest"} <= {item["id"] for item in written["items"]}


@pytest.fixture
def table(tmp_path):
    (path := tmp_path / "table.toml").write_text(as_toml(document()))
    return path


def has_red_ring(picture):
    return BLAMED.colour in {colour for _, colour in picture.convert("RGB").getcolors(10**7)}


@pytest.mark.parametrize("name", ["answer.png", "answer.gif"])
def test_the_last_action_can_be_refused_and_the_crop_keeps_its_cause(
    unsettled, table, tmp_path, name
):
    actions = ("--do", "rest wonder", "--do", "move 0,1")
    options = ("--overlay", "DATA", "--crop", "--size", "1280x720")
    run = unsettled("render", table, *actions, *options, "-o", tmp_path / name)
    assert run.code == 0 and '"move 0,1" is refused' in run.err
    with Image.open(tmp_path / name) as picture:
        # A GIF also keeps the dashboard and the timeline, which the rest changes.
        assert (picture.width < 700) is has_red_ring(picture) is name.endswith("png")
        picture.seek(picture.n_frames - 1)
        assert has_red_ring(picture)


def test_actions_and_the_crop_move_what_the_json_lists(unsettled, table, tmp_path):
    path = tmp_path / "ids.json"
    assert unsettled("render", table, "--do", "move 1,0", "--crop", "-o", path).code == 0
    written = json.loads(path.read_text(encoding="utf-8"))
    boxes = {item["id"]: Rect(item["box"]) for item in written["items"]}
    assert boxes["space:1,0"].contains(boxes["explorer:0"]) and "slot:rest" not in boxes
    assert Rect((0, 0), written["size"]).contains(boxes["space:2,2"])


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (["--do", "end", "--do", "rest wonder"], 1, '"end" is refused'),
        (["--overlay", "polarity"], 2, "data, plasma or reach"),
        (["--do", "run", "--turns", "1"], 2, "without --do"),
    ],
)
def test_a_bad_option_writes_nothing(unsettled, table, tmp_path, arguments, code, cause):
    ran = unsettled("render", table, *arguments, "-o", tmp_path / "no.gif")
    assert ran.code == code and cause in ran.err and not (tmp_path / "no.gif").exists()


@pytest.mark.parametrize("last", ["end", "fly to the moon", "move 9,9"])
def test_any_refusal_can_be_filmed(unsettled, table, tmp_path, last):
    path = tmp_path / "no.gif"
    assert unsettled("render", table, "--do", last, "--size", "320x180", "-o", path).code == 0
    assert milliseconds(path) >= 2500


def test_the_json_lists_each_block_of_words_where_it_is_drawn(unsettled, save, tmp_path):
    listed, picture = tmp_path / "table.json", tmp_path / "table.png"
    for path in (listed, picture):
        assert unsettled("render", save, "-o", path, "--size", "1280x720").code == 0
    found = json.loads(listed.read_text())
    rest = next(
        text for text in found["texts"] if "Rest" in text["text"] and text["of"] == "slot:rest"
    )
    well = next(item for item in found["items"] if item["id"] == "slot:rest")
    assert set(rest) == {"text", "px", "box", "of"} and Rect(well["box"]).contains(rest["box"])
    with Image.open(picture) as image:
        for text in found["texts"]:
            box = Rect(text["box"])
            darkest, lightest = (
                image.convert("L").crop((*box.topleft, *box.bottomright)).getextrema()
            )
            assert lightest - darkest > 30, text


def test_a_larger_scale_draws_the_question_larger(unsettled, save, tmp_path):
    def prompt_px(scale):
        path = tmp_path / "t.json"
        assert unsettled("render", save, "-o", path, "--scale", scale).code == 0
        return max(t["px"] for t in json.loads(path.read_text())["texts"] if t["of"] == "prompt")

    assert prompt_px("200") >= 28 > prompt_px("100")


@pytest.mark.parametrize("scale", ["99", "201", "1.5", "big"])
def test_a_scale_out_of_range_is_refused(unsettled, save, tmp_path, scale):
    code, _, err = unsettled("render", save, "-o", tmp_path / "t.png", "--scale", scale)
    assert code == 2 and "from 100 to 200" in err
