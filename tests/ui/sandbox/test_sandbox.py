"""The sandbox, worked by posted mouse and key events."""

import tomllib

import pygame
import pytest
from pygame import Vector2

import game
from game.cli.dispatch import main
from game.editor.document import document
from game.editor.sources import small_level
from game.storage.autosave import Autosaver
from game.storage.autosave_files import last_game
from game.storage.saves import open_game
from game.ui.destinations import ToSandbox
from game.ui.features.play.game import GameInPlay
from game.ui.features.sandbox.felt import ProblemMarks
from game.ui.features.sandbox.sandbox import SandboxEditor, open_sandbox
from game.ui.kit import marks
from game.ui.screens.title import TitleScreen
from tests.support import field
from tests.ui import legibility
from tests.ui.driver import SMALL, Driver, feature

LONG_TEXTS = ("Triggers", "Mysteries", "Actions")


class Hands(Driver):
    def __init__(self, planet, size=SMALL):
        super().__init__(size=size)
        self.app.show(TitleScreen(self.app))
        open_sandbox(self.app, small_level(planet))
        self.frame()

    @property
    def written(self):
        return document(self.table.game.position)

    def clicks(self, *item_ids):
        for item_id in item_ids:
            self.click(item_id)
            self.settle()

    def carry(self, item_id, onto):
        """The place is looked for only once the piece is in the hand, as some show only then."""
        start = Vector2(self.spot(item_id))
        self.press(start)
        self.move(start + (8, 8))
        end = self.spot(onto)
        self.move(end)
        self.frame(0.1)
        self.release(end)
        self.settle()

    def save_as(self, title):
        self.click("choice:Save")
        self.type(title)
        self.click("choice:Save")

    def tab_to(self, item_id):
        for _ in range(120):
            if self.app.top.focus == item_id:
                self.key("enter")
                return
            self.key("tab")
        raise AssertionError(f"Tab never reaches {item_id}")

    def reopen(self, name):
        self.clicks("tool:menu", "choice:New or open")
        self.click(f"offer:{name}")


def test_a_luna_position_built_by_mouse_survives_save_and_load(home):
    hands = Hands("luna")
    hands.carry("spare:node:Morality Codex", "space:2,0")
    hands.carry("spare:node:Capacitor Weald", "space:2,1")
    hands.clicks("set:Repaired", "tray:Nexus")
    hands.carry("spare:nexus:Rails", "corner:1,0")
    hands.carry("luna", "nexus:1")
    hands.clicks("nexus:1", "turn:1:nexus:1", "flip:nexus:1", "edit:table")
    hands.carry("explorer:1", "node:4")
    hands.clicks("set:Affinity", "set:Wonder:plus", "tray:Pieces")
    hands.carry("spare:resource:data", "node:2")
    hands.carry("spare:resource:data", "node:2")
    hands.carry("time", "time:5")
    hands.clicks("edit:table", "set:Next roll", "offer:3", "set:Power:plus", "set:Trust")
    first, *middle, last = hands.written["program"]
    hands.carry("tile:0", "tile:3")
    built = hands.written
    hands.save_as("Who is linked?")

    path = home / "levels" / "who-is-linked.toml"
    assert tomllib.loads(path.read_text()) == {
        "format": 1,
        "planet": "luna",
        "title": "Who is linked?",
        "time": 5,
        "trust": "low",
        "stock": {"power": 1},
        "rolls": [3],
        "program": [last, *middle, first],
        "node": [
            {"at": [0, 0], "card": "The Scarab"},
            {"at": [1, 0]},
            {"at": [0, 1], "data": 2},
            {"at": [1, 1], "draw": True},
            {"at": [2, 0], "card": "Morality Codex"},
            {"at": [2, 1], "card": "Capacitor Weald", "repaired": True},
        ],
        "nexus": [
            {"at": [0, 0], "card": "First Cross"},
            {"at": [1, 0], "card": "Rails", "turned": 90, "flipped": True, "luna": True},
        ],
        "explorer": [
            {"name": "Ada", "at": [0, 0], "affinity": "data"},
            {"name": "Kofi", "at": [2, 0], "focus": [2, 3, 2], "affinity": "data"},
        ],
    }
    assert game.load(path).view()["nexus"][1]["plasma"] == [["ne", "se"]]
    hands.reopen(path.name)
    assert hands.written == built | {"title": "Who is linked?"}
    assert not hands.app.view.images.clipped


def test_a_strannos_position_built_by_mouse_survives_save_and_load(home):
    hands = Hands("strannos", size=(1920, 1080))
    hands.carry("spare:node:Magnetic Fulcrum", "space:-1,0")
    hands.carry("node:4", "space:-2,0")
    hands.clicks("node:4", "turn:-1:node:4", "node:3", "flip:node:3", "flip:node:3")
    hands.clicks("node:2", "set:North edge", "offer:Time", "offer:Impassable", "choice:Done")
    hands.clicks("set:Polarity", "offer:Negative", "set:Materials:plus", "tray:Pieces")
    hands.carry("spare:explorer:Explorer", "node:4")
    hands.clicks("set:Burden:plus", "set:Burden:plus")
    hands.carry("luna", "node:2")
    hands.carry("node:1", "box")
    built = hands.written
    hands.save_as("Leap")

    path = home / "levels" / "leap.toml"
    saved = tomllib.loads(path.read_text())
    edges = {"north": ["time", "impassable"]}
    assert saved["node"] == [
        {"at": [0, 0], "card": "The Scarab"},
        {"at": [0, 1], "materials": 1, "polarity": "-", "edges": edges, "luna": True},
        {"at": [1, 1], "card": "Graphite Velocity Plane", "revealed": False},
        {"at": [-2, 0], "card": "Magnetic Fulcrum", "turned": 270},
    ]
    assert [(e["at"], e["burden"]) for e in game.load(path).view()["explorers"]] == [
        ([0, 0], 0),
        ([0, 0], 0),
        ([-2, 0], 2),
    ]
    hands.reopen(path.name)
    assert hands.written == built | {"title": "Leap"}
    assert not hands.app.view.images.clipped


def places(hands):
    return [node.at for node in hands.state.nodes]


def test_a_card_can_be_thrown_and_can_be_turned_in_the_hand():
    hands = Hands("strannos")
    hands.fling("node:2", Vector2(hands.spot("space:-1,1")), speed=900)
    hands.settle()
    assert places(hands)[2] == (-1, 1)
    hands.press(hands.spot("node:2"))
    hands.move(hands.spot("space:0,1"))
    hands.key("e")
    hands.frame(0.1)
    hands.release(hands.app.pointer)
    hands.settle()
    assert (places(hands)[2], hands.state.nodes[2].turned) == ((0, 1), 1)
    assert hands.at_rest()
    hands.key("z")
    assert (places(hands)[2], hands.state.nodes[2].turned) == ((-1, 1), 0)


def test_keys_act_on_the_card_just_laid():
    hands = Hands("strannos")
    hands.carry("spare:node:Plain", "space:2,0")
    hands.key("q", "f")
    assert hands.written["node"][4] == {"at": [2, 0], "revealed": False, "turned": 270}
    hands.key("backspace", "backspace")
    assert len(places(hands)) == 4


def test_clicking_from_card_to_card_swaps_them_only_after_move():
    hands = Hands("strannos")
    before = places(hands)
    hands.clicks("node:2", "node:3")
    assert (places(hands), hands.table.selection.subject) == (before, "node:3")
    hands.clicks("edit:move", "node:2")
    assert places(hands)[2:] == [before[3], before[2]]


def test_the_keyboard_alone_adds_turns_sets_and_saves(home):
    hands = Hands("strannos")
    hands.tab_to("spare:node:Plain")
    hands.tab_to("space:-1,0")
    hands.tab_to("set:Data:plus")
    hands.tab_to("node:4")
    hands.key("e", "e", "f")
    hands.key("s", mod=pygame.KMOD_CTRL)
    hands.type("keys")
    hands.key("enter")
    saved = tomllib.loads((home / "levels" / "keys.toml").read_text())
    assert saved["node"][4] == {"at": [-1, 0], "revealed": False, "turned": 180, "data": 1}


def test_an_impossible_position_is_explained_at_the_piece_and_stays_editable():
    hands = Hands("luna")
    hands.key("o", "o", "o")
    hands.carry("node:3", "space:2,1")
    table = hands.table
    assert table.director.refusal.rule == "L2"
    assert table.message().detail.rule == "L2" and table.item("problem:nexus:0")
    assert feature(table, ProblemMarks).emphasis().rings == {"nexus:0": marks.BLAMED}
    for command in ("Play from here", "Save", "Resolve an effect"):
        hands.clicks(f"choice:{command}")
        assert hands.app.top is table
        assert table.director.refusal
    hands.clicks("set:Data:plus", "tool:undo")
    hands.carry("spare:node:Plain", "space:1,1")
    assert not table.game.problems
    assert table.item("problem:nexus:0") is None


def test_the_overlay_follows_each_edit():
    hands = Hands("luna")

    def links():
        return {item.id for item in hands.table.items if item.id.startswith("link:")}

    hands.clicks("view:overlay")
    before = links()
    hands.clicks("tray:Nexus")
    hands.carry("spare:nexus:Rails", "nexus:0")
    assert links() and links() != before


def test_an_effect_is_resolved_on_the_table_with_its_choice():
    hands = Hands("luna")
    hands.clicks("choice:Resolve an effect", "group:Program", "offer:Wobble the Gyroscope")
    assert hands.table.game.resolving
    hands.clicks("turn:1:nexus:0")
    assert not hands.table.game.resolving
    assert hands.written["nexus"][0]["turned"] == 90
    hands.clicks("tool:undo", "tool:undo")
    assert "turned" not in hands.written["nexus"][0]
    assert hands.table.item("box")


def test_playing_a_copy_leaves_the_game_and_its_autosave_alone():
    controller = open_game("luna/a", seed=3)
    Autosaver(controller).save_durably()
    kept, state = last_game().read_bytes(), controller.state
    driver = Driver(controller)
    table = driver.table
    driver.app.go(ToSandbox(controller))
    driver.frame()
    driver.click("set:Power:plus")
    driver.click("choice:Play from here")
    assert feature(driver.app.top, GameInPlay)
    driver.perform("rest wonder")
    assert (driver.state.power, driver.state.time) == (state.power + 1, 2)
    driver.click("tool:leave")
    assert feature(driver.app.top, SandboxEditor)
    assert driver.state.time == 1
    for item_id in ("tool:menu", "choice:Leave the sandbox", "choice:Discard"):
        driver.click(item_id)
    assert driver.app.top is table
    assert (controller.state, last_game().read_bytes()) == (state, kept)


def test_nothing_is_overwritten_unasked(home):
    path = home / "levels" / "mine.toml"
    path.parent.mkdir(parents=True)
    path.write_text("precious")
    hands = Hands("luna")
    hands.save_as("Mine")
    assert path.read_text() == "precious"
    hands.click("choice:Replace")
    assert tomllib.loads(path.read_text())["title"] == "Mine"


def test_a_save_that_fails_says_why_and_keeps_the_position(home):
    home.mkdir(exist_ok=True)
    (home / "levels").write_text("a file in the folder's place")
    hands = Hands("luna")
    hands.clicks("set:Time:plus", "tool:menu", "choice:Leave the sandbox")
    hands.save_as("Mine")
    assert any("cannot be written" in text for text in hands.texts())
    hands.click("choice:OK")
    assert feature(hands.app.top, SandboxEditor)
    assert hands.state.time == 2


def test_unsaved_work_outlives_the_window_even_if_it_is_impossible(home):
    hands = Hands("luna")
    hands.clicks("set:Time:plus")
    hands.carry("node:3", "box")
    left = hands.table.game.problems
    hands.post(pygame.QUIT)
    hands.app.run()
    hands.app.show(TitleScreen(hands.app))
    hands.app.go(ToSandbox())
    hands.click("offer:unsaved-position.toml")
    assert (hands.state.time, len(hands.state.nodes)) == (2, 3)
    assert hands.table.game.problems == left != []


@pytest.mark.parametrize("planet", ["luna", "strannos"])
def test_no_text_is_clipped_in_any_panel_or_picker(planet):
    hands = Hands(planet)
    for item_id in ("tray:Pieces", "crew:1", "set:Trait", "choice:Cancel", "node:2", "set:Card"):
        hands.click(item_id)
    hands.key("escape", "r")
    for group in [item.id for item in hands.app.top.items if item.id.startswith("group:")]:
        hands.click(group)
    assert not hands.app.view.images.clipped


def test_edit_reports_a_bad_level_before_any_window_opens(capsys):
    assert main(["edit", "luna/z"]) == 1
    assert "no such level" in capsys.readouterr().err


@pytest.mark.parametrize("trouble", ["the node has data", "the table is impossible"])
def test_with_the_rules_off_the_die_always_rolls(trouble):
    driver = Driver()
    driver.app.go(
        ToSandbox(field(nodes={"1,1": {"luna": True, "data": 1}}, rolls=[3]).controller.level)
    )
    sandbox = driver.table.game
    if "impossible" in trouble:
        sandbox.edit(sandbox.position.with_explorer(0, endurance=0))
    driver.click("die")
    driver.settle()
    assert driver.state.roll == 3 and driver.table.item("die").look.args == (3,)
    assert bool(sandbox.problems) is ("impossible" in trouble)


@pytest.mark.parametrize("planet", ["luna", "strannos"])
def test_every_space_that_glows_lies_on_the_felt(planet):
    hands = Hands(planet)
    hands.carry("spare:node:Plain", "space:2,0")
    hands.clicks("node:4", "edit:move")
    table = hands.table
    spaces = [item for item in table.items if item.role == "space" and item.on_felt and item.look]
    assert {"space:3,0", "space:-1,0"} <= {item.id for item in spaces} & table.guidance.live()
    assert [item.id for item in spaces if not table.stage.felt.contains(table.box_of(item))] == []


def test_the_die_forecasts_each_face_as_a_game_would_but_not_for_an_impossible_table():
    def faces(table):
        table.forecaster.finish()
        return table.scene().forecast

    hands = Hands("luna")
    before = faces(hands.table)
    hands.clicks("nexus:0", "flip:nexus:0")
    edited = faces(hands.table)
    assert set(edited) == {1, 2, 3} and edited != before
    hands.clicks("choice:Play from here")
    assert faces(hands.table) == edited
    hands.clicks("tool:leave")
    hands.carry("node:3", "box")
    assert faces(hands.table) is None


@pytest.mark.parametrize(("scale", "least"), [(100, 12), (200, 19)])
def test_every_effect_is_offered_with_its_whole_text_at_any_scale(scale, least):
    driver = Driver(None, SMALL, scale=scale)
    driver.app.view.images.keep_lettering()
    driver.app.go(ToSandbox(small_level("strannos")))
    driver.key("r")
    picker, drawn = driver.app.top, set()
    effects = [each for each in driver.table.game.resolvables(0) if each.group in LONG_TEXTS]
    for group in LONG_TEXTS:
        driver.click(f"group:{group}")
        for _ in range(sum(each.group == group for each in effects) // 2 + 1):
            texts = legibility.screen_texts(picker)
            assert min(text.block.px for text in texts) >= least
            drawn |= {(text.of, text.block.text) for text in texts}
            driver.tap("page down")
    assert not [words for _, words in drawn if "…" in words]
    for effect in effects:
        assert {words for of, words in drawn if of == f"offer:{effect.name}"} > {effect.name}
