"""Packs and cards resolved by hand, in the window."""

import threading
import time

import pygame
import pytest

from game.content import picture_files
from game.content.documents import shipped_toml
from game.content.packs import installed_paths
from game.editor.new_pack import start_pack
from game.editor.toml_text import as_toml
from game.manifest import manifests
from game.storage.saves import open_game
from game.ui import destinations as to
from game.ui.destinations import ToGame
from game.ui.features.advice.crewmates import Crewmates
from game.ui.features.lesson.tutor import Tutor
from game.ui.features.play.game import GameInPlay
from game.ui.features.sandbox.adjusting import AdjustmentEditor
from game.ui.kit.dialog import Message
from game.ui.kit.sheets import Offer, Picker
from game.ui.kit.working import Working
from game.ui.screens.packs.gallery import GalleryScreen
from tests.editor.test_adjusting import wishing
from tests.editor.test_revising import TASK
from tests.packs.packing import (
    BLUE,
    CARDS,
    EXAMPLE,
    RED,
    box,
    folder,
    is_like,
    picture,
    zipped,
)
from tests.soak.editing import adjusted_game
from tests.support import field
from tests.ui.driver import Driver, feature


def at_title(*destinations):
    driver = Driver()
    for destination in (to.ToTitle(), *destinations):
        driver.app.go(destination)
    driver.frame()
    return driver


def until(driver, condition):
    for _ in range(3000):
        driver.frame(0.1)
        if condition():
            driver.frame()
            return
        time.sleep(0.01)
    pytest.fail("it never came")


def worked(driver):
    until(driver, lambda: not isinstance(driver.app.top, Working))


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.frame()
    worked(driver)


def says(driver, words):
    return any(words in text for text in driver.texts())


def colour_of(driver, item_id, x=0.5, y=0.35):
    area = driver.app.view.rect_of(driver.app.top.box_of(driver.app.top.item(item_id)))
    return driver.app.surface.get_at((int(area.x + area.w * x), int(area.y + area.h * y)))


@pytest.mark.parametrize(
    "dropped", ["my-box.zip", "my-box", "my-box/pack.toml", "my-box/levels/walk.toml"]
)
def test_a_dropped_pack_is_installed_played_learned_and_removed(tmp_path, dropped):
    zipped(tmp_path / "my-box.zip", box())
    folder(tmp_path / "my-box", box())
    drop(driver := at_title(), tmp_path / dropped)
    assert driver.app.top.offer.id == "my-box/walk"
    driver.click("choice:Start")
    assert driver.table.game.level.name == "my-box/walk"

    driver = at_title(to.ToCourses())
    driver.click("lesson:my-box/sand")
    assert feature(driver.table, Tutor).walk.lesson.title == "Sand"

    driver = at_title(to.ToNewGame())
    for item_id in ("planet:packs", "choice:Remove pack", "choice:Remove"):
        driver.click(item_id)
    assert not installed_paths() and driver.app.top.offer is None
    assert not driver.app.view.images.clipped


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (box(levels__walk_toml="node = 3"), "levels/walk.toml: node"),
        ({"../x": ""}, "leads outside"),
    ],
)
def test_a_dropped_pack_with_a_problem_says_so_and_installs_nothing(tmp_path, home, files, words):
    drop(driver := at_title(), zipped(tmp_path / "bad.zip", files))
    assert says(driver, words) and not (home / "packs").exists()


def test_replacing_a_pack_is_asked_first(tmp_path, home):
    mine = folder(home / "packs" / "my-box", box())
    for choice, kept in (("Keep mine", mine), ("Replace", mine.with_suffix(".zip"))):
        drop(driver := at_title(), zipped(tmp_path / "my-box.zip", box()))
        driver.click(f"choice:{choice}")
        worked(driver)
        assert installed_paths() == [kept]


def test_buttons_start_a_pack_and_zip_it(home):
    driver = at_title()
    for item_id in ("choice:Packs", "choice:New pack", "offer:LUNA"):
        driver.click(item_id)
    driver.type("Our Box")
    driver.click("choice:Start")
    until(driver, lambda: says(driver, "0 cards, no problems"))
    driver.click("choice:Zip")
    worked(driver)
    assert says(driver, str(home / "zips" / "our-box.zip")) and (home / "zips/our-box.zip").exists()


def test_the_gallery_follows_the_files_and_shows_a_problem_beside_its_card(tmp_path):
    pack, card = folder(tmp_path / "p", box()), "card:pack.toml:node:Dunes"
    driver = at_title(to.ToGallery(pack))
    gallery = driver.app.top
    until(driver, lambda: gallery.item(card))
    assert is_like(colour_of(driver, card), RED)

    folder(pack, {"art/dunes.jpg": picture(colour=BLUE)})
    until(driver, lambda: is_like(colour_of(driver, card), BLUE))

    for files, words in (
        ({"pack.toml": CARDS.replace("gain", "gian")}, 'did you mean "gain 1 data"?'),
        ({"pack.toml": CARDS, "art/dunes.jpg": "x"}, "art/dunes.jpg: is damaged"),
    ):
        folder(pack, files)
        until(driver, lambda words=words: says(driver, words))
        notes, beside = gallery.item(card.replace("card", "notes")), gallery.item(card).box
        assert words in notes.label and 0 < notes.box.x - beside.right < 60

    folder(pack, {"pack.toml": CARDS + "oops"})
    until(driver, lambda: says(driver, "is not valid TOML"))
    assert gallery.item(card) and not driver.app.view.images.clipped


@pytest.mark.parametrize("planet", manifests())
def test_the_gallery_can_show_every_kind_of_card(tmp_path, planet):
    cards = shipped_toml("framework.toml")["cards"] | shipped_toml(planet, "planet.toml")["cards"]
    few = {kind: {name.upper(): {} for name in list(named)[:2]} for kind, named in cards.items()}
    few |= {"counter": {"Heat": {}}, "token": {"Egg": {"face": "dunes"}}, "oops": {"X": 3}}
    text = as_toml({"format": 1, "planet": planet, "cards": few})
    pack = folder(tmp_path / "p", {"pack.toml": text, "art/dunes.jpg": picture()})
    driver = at_title(to.ToGallery(pack))
    gallery, seen = driver.app.top, set()
    until(driver, lambda: gallery.exhibits)
    while not seen >= (ids := {item.id for item in gallery.items if item.role == "card"}):
        seen |= ids
        driver.click("gallery:next")
    assert isinstance(gallery, GalleryScreen) and len(seen) == sum(map(len, few.values()))
    assert not driver.app.view.images.clipped


def test_frames_go_on_while_a_picture_is_read_and_then_it_shows(home, monkeypatch):
    folder(home / "packs" / "my-box", box())
    allowed, read, readers = threading.Event(), picture_files.read_picture, set()

    def slowly(*arguments):
        readers.add(threading.current_thread())
        assert allowed.wait(60)
        return read(*arguments)

    monkeypatch.setattr(picture_files, "read_picture", slowly)
    driver = Driver()
    driver.app.view.images.waits_for_photos = False
    driver.app.go(ToGame(open_game("my-box/walk")))
    driver.settle()
    assert not is_like(colour_of(driver, "node:1"), RED)
    allowed.set()
    until(driver, lambda: is_like(colour_of(driver, "node:1"), RED))
    assert threading.current_thread() not in readers


def test_a_face_covers_the_whole_card_and_a_picture_only_its_top(home):
    for key, covers in (("picture", False), ("face", True)):
        files = box(
            pack_toml=CARDS.replace("picture", key), art__dunes_jpg=picture(size=(300, 300))
        )
        folder(home / "packs" / key, files)
        driver = Driver(open_game(f"{key}/walk"))
        driver.settle()
        assert is_like(colour_of(driver, "node:1"), RED)
        assert is_like(colour_of(driver, "node:1", 0.15, 0.93), RED) == covers


def test_a_card_by_hand_opens_the_table_and_play_goes_on_from_it(home):
    driver = Driver(open_game(EXAMPLE / "levels" / "first.toml", seed=1))
    driver.key("enter")
    driver.perform("haul-the-shore awareness")
    until(driver, lambda: feature(driver.app.top, AdjustmentEditor))
    assert says(driver, "Move any node but the Scarab")
    driver.settle()
    driver.drag("node:1", "space:1,0")
    driver.settle()
    driver.click("choice:Go on")
    driver.settle()
    assert driver.log == ["haul-the-shore awareness", "adjust"] and driver.at_rest()
    assert driver.state.nodes[1].at == (1, 0) and driver.state.turn.cubes[0] == "haul-the-shore"

    driver.key("z")
    driver.settle()
    assert feature(driver.app.top, GameInPlay) and says(driver, "Move any node but the Scarab")
    driver.click("say:adjust")
    driver.click("choice:Go on")
    assert driver.log[-1] == "done" and not driver.app.view.images.clipped


def test_the_longest_text_fits_the_smallest_window():
    words = "Move every node one space toward the Scarab, then gain a distress. " * 9
    played = field(cards={"action": {"Try": {"by_hand": words[:600]}}}).do("try wonder")
    driver = Driver(played.controller)
    driver.click("say:adjust")
    assert says(driver, words[:590]) and not driver.app.view.images.clipped


def test_the_menu_adjusts_any_game_but_not_into_an_impossible_table():
    driver = Driver(open_game("luna/a", seed=1))
    driver.key("enter", "escape")
    driver.click("choice:Adjust the table")
    driver.settle()
    driver.drag("explorer:0", "node:0")
    driver.settle()
    driver.click("choice:Go on")
    assert feature(driver.app.top, AdjustmentEditor) and says(driver, "face-down node")
    driver.key("z")
    driver.click("edit:table")
    driver.click("set:Power:plus")
    driver.key("escape")
    assert isinstance(driver.app.top, Message)
    driver.click("choice:Stay")
    power = driver.state.power
    driver.key("p")
    driver.settle()
    assert (driver.log, driver.state.power) == (["adjust"], power)

    driver.app.go(to.ToReplay(driver.table.game))
    driver.key("home", "end", "left")
    assert driver.state.power == power - 1
    driver.key("right")
    driver.settle()
    assert driver.state.power == power


def test_a_crewmate_and_a_hint_leave_the_card_to_the_players():
    played = wishing().do("try wonder")
    played.controller.crewmates = frozenset({0})
    driver = Driver(played.controller)
    feature(driver.table, Crewmates).pause(False)
    driver.key("h")
    driver.settle()
    assert feature(driver.table, Crewmates).deciding is None and driver.table.item("hint") is None
    assert played.kind == "by hand"


@pytest.mark.parametrize("seed", range(4))
def test_any_adjusted_table_can_be_drawn_and_adjusted_again(seed):
    controller, _ = adjusted_game(seed)
    adjusted = [index for index, entry in enumerate(controller.history) if entry.table]
    assert adjusted
    for cursor in adjusted[:8]:
        controller.seek(cursor)
        driver = Driver(controller)
        driver.table.director.show(controller.state, controller.history[controller.cursor].events)
        driver.settle()
        if not controller.state.result:
            driver.app.go(to.ToAdjustment(controller, pytest.fail, pytest.fail))
            driver.frame()
            assert driver.app.top.item("choice:Go on")


def test_saving_over_your_own_task_keeps_its_objectives_and_a_backup(home):
    path = folder(home, {"levels/mine.toml": TASK}) / "levels" / "mine.toml"
    driver = at_title(to.ToSandbox())
    driver.click("offer:mine.toml")
    driver.click("set:Time:plus")
    driver.key("s", mod=pygame.KMOD_CTRL)
    driver.key("enter")
    driver.click("choice:Replace")
    assert path.read_text().replace("time = 2\n", "") == TASK != path.read_text()
    assert (home / "backups" / "mine.toml").read_text() == TASK

    def save_again():
        driver.click("set:Time:plus")
        driver.key("s", mod=pygame.KMOD_CTRL)
        driver.key("enter")

    path.write_text(path.read_text().replace("no comment", "typed meanwhile"))
    save_again()
    driver.click("choice:Replace")
    assert "typed meanwhile" in path.read_text() and "time = 3" in path.read_text()
    path.write_text(path.read_text().replace("data = 1", "data = 9"))
    save_again()
    assert says(driver, "has been edited since it was opened")


def test_a_second_download_offers_to_replace_and_says_which_picture_is_missing(tmp_path, home):
    folder(home / "packs" / "my-box", box())
    drop(driver := at_title(), zipped(tmp_path / "my-box (1).zip", box(art__dunes_jpg=None)))
    driver.click("choice:Replace")
    worked(driver)
    assert says(driver, 'there is no picture "dunes.jpg"')
    driver.click("choice:OK")
    assert driver.app.top.offer.id == "my-box/walk"
    assert installed_paths() == [home / "packs" / "my-box.zip"]


def test_the_page_keys_turn_the_list_of_packs():
    for number in range(6):
        start_pack(f"Box {number}", "generic")
    driver = at_title(to.ToPacks())
    assert says(driver, "1 of 2") and not driver.app.top.item("pack:box-5")
    driver.key("page down")
    assert says(driver, "2 of 2") and driver.app.top.item("pack:box-5")


def test_the_page_keys_turn_a_picker():
    driver = at_title()
    offers = [Offer(f"Card {number}", "", lambda: None) for number in range(50)]
    driver.app.open(Picker(driver.app, "Pick one", lambda: offers))
    driver.frame()
    assert not driver.app.top.item("offer:Card 49")
    driver.key("page down")
    assert driver.app.top.item("offer:Card 49")
    driver.key("page up")
    assert driver.app.top.item("offer:Card 0")
