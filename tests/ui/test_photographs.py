"""Photographs on cards, and the system's file dialog, in the window."""

import os
import select
import sys
from itertools import combinations

import pygame
import pytest
from pygame import FRect, Vector2

from game.content.packs import open_pack
from game.editor.authoring import cards
from game.editor.authoring.forms import PackForm
from game.editor.authoring.values import Address
from game.editor.new_pack import start_empty_pack
from game.framework.picture import PackFile, Picture
from game.framework.state import Node
from game.manifest import manifests
from game.ui.art import photo_zones
from game.ui.art.photo_zones import Mounted
from game.ui.art.zones import Edge, Zones
from game.ui.kit.file_picking import FilePicking
from game.ui.kit.item import Item
from game.ui.layout.components import cargo
from game.ui.screens.packs.editor.photos.cropping import CropScreen
from game.ui.screens.packs.editor.photos.taking import Taking, can_take
from game.ui.screens.packs.editor.screen import EditorScreen
from game.ui.screens.packs.keeping import Keeper
from tests.packs import photographing as made
from tests.packs.packing import CARDS, TABLE, box, folder, is_like, picture, zipped
from tests.ui import crowded, legibility
from tests.ui.driver import SMALL
from tests.ui.test_editor import DUNES, Owner
from tests.ui.test_felt import faults, mid_game, overlaps
from tests.ui.test_packs import at_title, colour_of, drop, says, until, worked

GOAL = "card:levels/walk.toml:objective:1"
PHOTOGRAPH = made.from_phone(made.on_table(made.printed()))
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the stand-in dialog is Linux's")


@pytest.fixture
def photo(tmp_path):
    (path := tmp_path / "IMG_0042.JPG").write_bytes(PHOTOGRAPH)
    return path


def owner_of(tmp_path, **settings):
    task = TABLE + '[[objective]]\nname = "Go Home"\ngoals = ["crew aboard"]\n'
    return Owner(folder(tmp_path / "p", box(levels__walk_toml=task)), **settings)


@pytest.fixture
def owner(tmp_path):
    return owner_of(tmp_path)


def cropping(owner):
    until(owner, lambda: isinstance(owner.app.top, CropScreen) and not owner.app.top.is_busy)
    return owner.app.top


def use(owner):
    owner.click("choice:Use it")
    worked(owner)


def art(owner):
    return sorted(path.name for path in (owner.path / "art").iterdir())


def test_a_photograph_is_dropped_on_a_card_cropped_undone_and_cropped_again(owner, photo):
    owner.move(owner.spot(DUNES))
    drop(owner, photo)
    screen = cropping(owner)
    assert is_like(colour_of(owner, "preview", 0.5, 0.3), made.SKY)
    found, corner = screen.crop, Vector2(owner.spot("corner:2"))
    owner.stroke(corner, corner + (10, 10), corner + (30, 20))
    assert Vector2(owner.spot("corner:2")).distance_to(corner + (30, 20)) < 2
    assert screen.crop.corners[:2] == found.corners[:2]
    owner.control("z")
    assert screen.crop == found
    owner.key("e")
    use(owner)
    assert photo.read_bytes() == PHOTOGRAPH
    photo.unlink()
    owner.click(DUNES)
    assert owner.written("cards", "node", "Dunes", "face") == "dunes-photo.jpg"
    owner.control("z")
    assert owner.written("cards", "node", "Dunes", "face") is None and art(owner) == ["dunes.jpg"]
    owner.control("y")
    until(owner, lambda: "dunes-photo.jpg" in owner.app.top.form.pack.art)
    owner.clicks("field:face", "choice:Crop again")
    assert cropping(owner).crop.corners == pytest.approx(found.turned(1).corners)
    owner.click("as:picture")
    use(owner)
    card = owner.written("cards", "node", "Dunes")
    assert (card["picture"], card.get("face")) == ("dunes-photo-2.jpg", None)
    assert art(owner) == ["dunes-photo-2.jpg", "dunes.jpg"]


def test_a_crop_from_an_earlier_day_goes_when_it_is_replaced_and_undo_has_it(owner, photo):
    for _ in range(2):
        owner = Owner(owner.path)
        owner.click(DUNES)
        drop(owner, photo)
        cropping(owner)
        use(owner)
        owner.control("s")
    assert art(owner) == ["dunes-photo-2.jpg", "dunes.jpg"]
    owner.control("z")
    assert owner.written("cards", "node", "Dunes", "face") == "dunes-photo.jpg"
    assert art(owner) == ["dunes-photo.jpg", "dunes.jpg"]


def test_an_objectives_photograph_is_cropped_by_keyboard_in_large_text(tmp_path, photo):
    (owner := owner_of(tmp_path, scale=200)).click(GOAL)
    drop(owner, photo)
    screen = cropping(owner)
    found = screen.crop
    owner.key("tab", "left", "left")
    owner.key("up", mod=pygame.KMOD_SHIFT)
    assert screen.crop.corners[0] - found.corners[0] == pytest.approx(-0.016 - 0.0016j)
    while screen.focus != "dial":
        owner.key("tab")
    tilt = screen.crop.tilt
    owner.key("right", "right")
    assert screen.crop.tilt == pytest.approx(tilt + 1, abs=0.1)
    images = owner.app.view.images
    assert not images.clipped | images.shortened
    owner.key("enter", "enter")
    worked(owner)
    assert owner.written("objective", 1, "face", file="levels/walk.toml") == "go-home-photo.jpg"


def test_pictures_that_miss_a_card_ask_for_theirs_in_turn(owner, photo, tmp_path):
    (plain := tmp_path / "sky.png").write_bytes(picture("PNG"))
    owner.post(pygame.DROPFILE, file=str(photo))
    drop(owner, plain)
    assert says(owner, "Which card is IMG_0042.JPG for?")
    owner.click(f"offer:{GOAL.removeprefix('card:')}")
    cropping(owner)
    owner.key("escape")
    assert owner.shows("Which card is sky.png for?") and art(owner) == ["dunes.jpg"]
    owner.key("enter")
    cropping(owner)
    assert owner.app.top.item("as:picture").is_chosen


def test_a_drop_that_cannot_be_used_says_why(owner, photo, tmp_path):
    (notes := tmp_path / "notes.pdf").write_bytes(b"%PDF")
    owner.click(DUNES)
    drop(owner, notes)
    assert says(owner, "is not a PNG, JPEG, WebP or SVG")
    drop(driver := at_title(), photo)
    assert says(driver, "open its pack from Packs")


def test_the_gallery_shows_an_actions_photograph_clear_of_its_well(tmp_path):
    written = (
        CARDS + '[cards.action.Haul]\ncube = 0\neffects = ["gain 1 power"]\nface = "sky.png"\n'
    )
    for name, decks in (("out", ""), ("in", '[decks]\naction = ["Haul"]\n')):
        files = box(pack_toml=written + decks, art__sky_png=picture("PNG", colour=made.SKY))
        owner = Owner(folder(tmp_path / name, files))
        assert is_like(colour_of(owner, "card:pack.toml:action:Haul", 0.1, 0.4), made.SKY)


@pytest.mark.parametrize("planet", ["luna", "strannos"])
@pytest.mark.parametrize("is_crowded", [False, True])
def test_no_well_figure_or_pile_lies_on_a_photographed_node(
    tmp_path, monkeypatch, planet, is_crowded
):
    (tmp_path / "face.png").write_bytes(picture("PNG", (90, 90)))
    face = Picture("nodes/the-scarab", PackFile(tmp_path, "face.png", 0, 0), is_face=True)
    usual = Picture.among
    monkeypatch.setattr(Picture, "among", lambda p, to: face if to == "nodes" else usual(p, to))
    game = crowded.game(planet, 0) if is_crowded else mid_game(f"{planet}-b")
    table, seen = legibility.table_of(game, SMALL), set()
    for node in (node for node in game.state.laid if node.card):
        ((card, zones),) = cargo.node_zones([table.tree[node.piece]])
        shown = cargo.on_card(zones.photograph, card) if isinstance(zones, Mounted) else card
        for item in table.tree.children(node.piece):
            if item.role in ("well", "standee", "pile"):
                assert not item.box.colliderect(shown), item.id
                seen.add(item.role)
    assert len(seen) == 3 and overlaps(table) + faults(table) == []


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Gives the desktop only the programs that a test writes, as shell scripts."""
    (bin := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(bin))

    def write(name, script):
        (bin / name).write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
        (bin / name).chmod(0o755)

    return write


@on_linux
def test_with_no_dialog_a_picture_is_dropped_instead(owner, photo, programs):
    owner.clicks(DUNES, "field:picture", "choice:Choose a file…")
    assert owner.shows("This system has no file dialog")
    drop(owner, photo)
    assert cropping(owner).item("as:face").is_chosen
    owner.key("escape")
    assert isinstance(owner.app.top, EditorScreen)


@on_linux
def test_a_pack_is_picked_in_the_dialog_and_its_folder_is_opened(tmp_path, home, programs):
    programs("zenity", f"echo '{zipped(tmp_path / 'my böx.zip', box())}'")
    (driver := at_title()).click(next(i.id for i in driver.app.top.items if i.label == "Packs"))
    driver.click("choice:Open folder")
    until(driver, lambda: says(driver, "No file manager could be started"))
    programs("xdg-open", f"echo \"$1\" > '{tmp_path}/opened'")
    driver.key("enter")
    driver.click("choice:Open folder")
    worked(driver)
    assert (tmp_path / "opened").read_text(encoding="utf-8").strip() == str(home / "packs")
    driver.click("choice:Install…")
    until(driver, (home / "packs" / "my böx.zip").exists)


@on_linux
def test_cancelling_in_the_window_closes_the_dialog(owner, tmp_path, programs):
    os.mkfifo(pipe := tmp_path / "dialog")
    programs("zenity", f"exec /bin/sleep 60 > '{pipe}'")
    owner.clicks(DUNES, "field:picture", "choice:Choose a file…")
    with pipe.open("rb") as dialog:
        owner.frame()
        assert isinstance(owner.app.top, FilePicking)
        owner.key("escape")
        assert select.select([dialog], [], [], 5)[0]
    assert isinstance(owner.app.top, EditorScreen)


@pytest.mark.parametrize(
    "planet",
    [pytest.param(name, marks=[pytest.mark.long] * (name != "generic")) for name in manifests()],
)
def test_every_kind_of_card_that_takes_a_photograph_shows_it_as_it_is_cropped(planet, photo):
    owner, shown = Owner(start_empty_pack("Box", planet)), {}
    keeper = Keeper(owner.app, open_pack(owner.path))
    top = PackForm(keeper.draft.pack, keeper.draft.documents, Address("pack.toml"))
    photo.write_bytes(picture(size=(40, 40), colour=(255, 0, 255)))
    for kind in top.proof.kinds:
        place = cards.new_place(top.proof, kind, "New")
        form = PackForm(top.pack, cards.with_card(top.pack, top.documents, place), place)
        if can_take(form):
            Taking(owner.app, keeper, form, print, "face").take(photo)
            area = owner.app.view.rect_of(cropping(owner).tree["preview"].box)
            card = owner.app.surface.subsurface(area)
            shown[kind] = pygame.mask.from_threshold(card, (255, 0, 255), (40, 40, 40)).count()
            owner.key("escape")
    assert "node" in shown and [kind for kind, pixels in shown.items() if pixels < 400] == []


@pytest.mark.parametrize(("width", "symbols"), [(60, 0), (78, 0), (117, 0), (117, 1), (200, 1)])
@pytest.mark.parametrize("count", [1, 4, 8])
def test_marks_keep_off_each_other_and_the_middle_of_a_photograph(width, symbols, count):
    zones = photo_zones.measured(Zones(edges=(Edge(False, symbols),) * 4), False, False, width)
    marks = [Item(str(n), None, FRect()) for n in range(count)]
    piles = cargo._in_column(Node(0, (0, 0), "Dunes", data=2, materials=12), zones, marks)
    boxes = [i.box.inflate(-0.002, -0.002) for i in marks + piles if not i.parent]
    assert len(boxes) == count + 2 and not any(a.colliderect(b) for a, b in combinations(boxes, 2))
    assert zones.photograph.scale_by(0.5).collidelist(boxes) == -1
    assert min(mark.box.w for mark in marks) > min(0.075, zones.share(10))


def test_a_small_photograph_draws_back_from_its_marks_though_no_piece_is_on_it():
    kinds = [type(photo_zones.measured(Zones(), False, True, width)) for width in (78, 160)]
    assert kinds == [Mounted, photo_zones.Photographed]
