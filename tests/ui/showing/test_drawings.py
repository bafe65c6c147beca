"""Arrows, rings and notes: drawing them, their pieces, and a position's file."""

import pytest
from pygame import Vector2

from game.content.drawings import Drawing
from game.content.errors import BadFile
from game.content.library import load_level
from game.editor import files
from game.ui.destinations import ToSandbox
from game.ui.features.showing import ShowingTools
from game.ui.kit.palette import MAGENTA
from tests.support import calm, field, level
from tests.ui.driver import feature
from tests.ui.showing.showing_driver import ShowingDriver, opened


def drawn(driver):
    return list(feature(driver.table, ShowingTools).drawings.drawn)


def on_table(driver, piece):
    return driver.table.box_of(driver.table.item(piece))


def test_the_mouse_rings_draws_arrows_and_writes_and_moves_nothing():
    driver = ShowingDriver(calm().controller)
    ada, node, before = driver.spot("explorer:0"), driver.spot("node:1"), driver.state
    driver.key("a")
    driver.stroke(ada)
    driver.stroke(ada, node)
    driver.click("pen:note")
    driver.stroke(node)
    driver.type("Here <b>first</b>")
    driver.key("enter")
    note = Drawing("note", "node:1", text="Here <b>first</b>")
    assert drawn(driver) == [
        Drawing("ring", "explorer:0"),
        Drawing("arrow", "explorer:0", "node:1"),
        note,
    ]
    driver.click("pen:ring")
    driver.stroke(ada)
    assert len(drawn(driver)) == 2 and driver.state is before
    driver.click("pen:clear")
    assert drawn(driver) == [] and not driver.app.view.images.clipped


def test_the_keys_do_the_same():
    driver = ShowingDriver(calm().controller)
    driver.key("a", "enter", "2", "enter", "down")
    head = driver.app.top.focus
    driver.key("enter", "3", "enter")
    driver.type("There")
    driver.key("enter")
    assert [(each.kind, each.pieces) for each in drawn(driver)] == [
        ("ring", ("explorer:0",)),
        ("arrow", ("explorer:0", head)),
        ("note", (head,)),
    ]
    driver.key("delete")
    assert drawn(driver) == [Drawing("ring", "explorer:0")]


def test_notes_cover_neither_each_other_nor_the_toolbar():
    rows = [
        {"note": piece, "text": "Some words " * 5}
        for piece in ("explorer:0", "explorer:1", "tile:3")
    ]
    table = ShowingDriver(calm(drawing=rows).controller).table
    boxes = [
        *feature(table, ShowingTools).drawings.notes().values(),
        table.regions().tools,
    ]
    assert [box.collidelistall(boxes) for box in boxes] == [[0], [1], [2], [3]]


def notes(driver):
    return list(feature(driver.table, ShowingTools).drawings.notes().values())


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_notes_keep_clear_of_letters_nexus_cards_figures_and_each_other(size):
    on = ("space:0,0", "space:1,1", "nexus:0", "explorer:0")
    rows = [{"note": piece, "text": "Data reaches here"} for piece in on]
    driver = ShowingDriver(calm(drawing=rows).controller, size=size)
    driver.key("o")
    table, placed = driver.table, notes(driver)
    kinds = ("tags:", "nexus:", "explorer:", "luna")
    kept = [table.box_of(item) for item in table.items if item.id.startswith(kinds)]
    assert any(item.id.startswith("tags:") for item in table.items)
    assert [box.collidelistall(placed + kept) for box in placed] == [[0], [1], [2], [3]]
    assert all(map(table.regions().felt.contains, placed))
    assert not driver.app.view.images.clipped


@pytest.mark.parametrize("scale", [100, 200])
def test_a_note_and_its_board_stay_while_presenting_and_in_large_text(scale):
    rows = [{"note": piece, "text": "This one"} for piece in ("explorer:0", "tile:3")]
    driver = ShowingDriver(calm(drawing=rows).controller, scale=scale)
    driver.key("f5")
    assert len(notes(driver)) == 2 and driver.table.stage.named("tile:3")


def test_a_note_is_moved_by_mouse_and_by_keys_and_its_place_is_saved(tmp_path):
    driver = opened(ToSandbox(level(drawing=[{"note": "space:1,1", "text": "Here"}])))
    driver.key("a")
    start, middle = Vector2(notes(driver)[0].center), Vector2(driver.table.regions().felt.center)
    driver.stroke(start, middle + (30, 0), middle)
    assert notes(driver)[0].center == pytest.approx(tuple(middle), abs=2)
    driver.click("pen:ring")
    driver.key(*["tab"] * 5)
    driver.key("enter", "left", "escape", "enter", "right", "right", "down", "enter", "escape")
    assert notes(driver)[0].center == pytest.approx(tuple(middle + (24, 12)), abs=3)
    files.write(driver.table.game.position, tmp_path / "moved.toml")
    assert notes(opened(ToSandbox(load_level(tmp_path / "moved.toml")))) == notes(driver)
    driver.key("z")
    assert notes(driver)[0].center == pytest.approx(tuple(middle), abs=2)


def test_a_ring_goes_with_its_node():
    ringed = {"nodes": {"2,1": "Magnetic Fulcrum"}, "drawing": [{"Ring": "Space: 2, 1"}]}
    driver = ShowingDriver(field("slide every positive node east", **ringed).controller)
    driver.perform("try wonder")
    box = on_table(driver, driver.state.node_at((3, 1)).piece)
    assert driver.app.surface.get_at((round(box.centerx), round(box.top - 5)))[:3] == MAGENTA


def test_they_outlast_a_removal_are_undone_and_are_saved_with_the_position(tmp_path):
    tokens = {"2,1": {"tokens": ["Processor Unit"]}}
    rows = [
        {"ring": "space:0,1"},
        {"note": "nexus:3", "text": "This one"},
        {"arrow": "token:0", "to": "space:2,2"},
    ]
    driver = opened(ToSandbox(level(drawing=rows, nodes=tokens)))
    sandbox, selection = driver.table.game, driver.table.selection
    for piece in ("nexus:2", "nexus:0", "node:3"):
        selection.remove(piece)
    assert [each.kind for each in drawn(driver)] == ["note", "arrow"]
    files.write(sandbox.position, tmp_path / "drawn.toml")
    reread = load_level(tmp_path / "drawn.toml")
    note, arrow = reread.drawings
    assert note.on == "nexus:1" and reread.layout.nodes[int(arrow.to[5:])].card == "The Scarab"
    driver.key("z")
    assert len(drawn(driver)) == 3


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"to": "die"}, "one of ring, arrow or note"),
        ({"ring": "die", "arrow": "die"}, "one of ring, arrow or note"),
        ({"arrow": "die"}, "to"),
        ({"note": "die", "text": "x" * 61}, "keep it to 60"),
        ({"note": "die", "text": "x", "offset": [0.5, 1]}, "two whole numbers"),
    ],
)
def test_a_bad_drawing_is_explained(row, cause):
    with pytest.raises(BadFile, match=cause):
        level(drawing=[row])
