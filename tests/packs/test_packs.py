"""Packs: how they are laid under a level, named, checked, installed and zipped."""

import json
import re
import shutil
import unicodedata
import zipfile

import pytest
from PIL import Image

import game
from game.bot.playout import planning_player, play_out
from game.cli.dispatch import main
from game.content import installing, packs
from game.content.library import load_level
from game.content.packs import find_pack, installed_paths, open_pack, planet_pack
from game.controller.controller import Controller
from game.controller.setup import make_setup
from game.editor.adjustment import Adjustment
from game.editor.handling import handling
from game.lessons.library import load_lesson
from game.lessons.walkthrough import Walkthrough
from game.manifest import manifests
from game.storage import saves
from tests.packs.packing import (
    BLUE,
    CARDS,
    EXAMPLE,
    HEAD,
    RED,
    TABLE,
    box,
    folder,
    is_like,
    picture,
    zipped,
)


@pytest.fixture(params=["folder", "zip"])
def put(request, home):
    def put(files, name="my-box"):
        at = home / "packs"
        is_zip = request.param == "zip"
        return zipped(at / f"{name}.zip", files) if is_zip else folder(at / name, files)

    return put


def said(capsys, *arguments):
    code = main([str(each) for each in arguments])
    printed = capsys.readouterr()
    return code, printed.out + printed.err


def data_after_a_step(level):
    table = game.load(level)
    table.do("move 1,0")
    return table.view()["stock"]["data"]


def test_its_levels_and_lessons_go_by_its_name_in_every_command(put, capsys, tmp_path):
    put(box())
    assert data_after_a_step("my-box/walk") == data_after_a_step("MY-BOX\\Walk") == 1
    assert Walkthrough(load_lesson("my-box/sand")).lesson.title == "Sand"
    listed = json.loads(said(capsys, "list", "--json")[1])
    assert (listed["packs"], listed["levels"][-1]) == (["my-box"], "my-box/walk")
    assert listed["lessons"][-1] == "my-box/sand"
    assert said(capsys, "check", "--strict", "my-box", "my-box/walk", "my-box/sand")[0] == 0
    assert said(capsys, "render", "my-box/sand", "-o", tmp_path / "sand.json")[0] == 0
    assert 'did you mean "my-box/walk"' in said(capsys, "inspect", "my-box/wlak")[1]


def test_packs_are_laid_in_order_and_a_levels_own_comes_last(put, home):
    more = HEAD + '[cards.node.Dunes]\nentry = ["gain 2 data"]\n'
    put(box(levels__both_toml='packs = ["more"]' + TABLE))
    put({"pack.toml": more}, "more")
    own = '[cards.node.Dunes]\nentry = ["gain 5 data"]'
    for named, text, data in (
        ('"my-box", "More"', "", 2),
        ('"more", "my-box"', "", 1),
        ('"more"', own, 5),
    ):
        folder(home, {"levels/mine.toml": f"{HEAD}packs = [{named}]{TABLE}{text}"})
        assert data_after_a_step("mine") == data
    assert data_after_a_step("my-box/both") == 1


def test_two_packs_can_each_have_a_picture_of_one_name(put, home):
    first = put(box())
    second = put(box(pack_toml=CARDS.replace("Dunes", "Reef"), levels__walk_toml=None), "other")
    folder(home, {"levels/mine.toml": f'{HEAD}packs = ["my-box", "other"]{TABLE}'})
    nodes = load_level("mine").box.nodes
    assert [nodes[name].picture.file.pack for name in ("Dunes", "Reef")] == [first, second]


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ('packs = ["my-bix"]', 'packs[1]: no pack "my-bix" is installed'),
        ('packs = ["../packs/my-box"]', "is installed"),
        ('packs = ["lunar"]', 'packs: the pack lunar is for "luna"'),
        ('packs = ["broken"]', "broken/pack.toml: cards.node.Dunes.entry[1]"),
    ],
)
def test_a_level_says_which_pack_is_at_fault(put, home, head, expected):
    put(box())
    put({"pack.toml": HEAD.replace("generic", "luna")}, "lunar")
    put(box(pack_toml=CARDS.replace("gain", "gian")), "broken")
    folder(home, {"levels/mine.toml": f"{HEAD}{head}{TABLE}"})
    with pytest.raises(game.BadFile, match=re.escape(expected)):
        game.load("mine")


def test_a_level_in_a_pack_that_is_not_installed_opens_by_its_path(tmp_path):
    assert data_after_a_step(folder(tmp_path / "work", box()) / "levels" / "walk.toml") == 1


def test_check_names_each_file_and_tells_a_packs_own_problem_once(put, capsys):
    bad = CARDS + "[cards.node.Reef]\nentry = 3\n"
    put(box(pack_toml=bad, levels__odd_toml=f"tiem = 2{TABLE}", art__x_png=b"not one"))
    code, printed = said(capsys, "check", "my-box")
    files = [line.split(": ")[1] for line in printed.splitlines()]
    assert (code, files) == (1, ["art/x.png", "pack.toml", "levels/odd.toml"])


def test_a_card_is_unused_only_if_no_level_uses_it(put, capsys):
    cards = CARDS.replace("dunes.jpg", "dnues.jpg") + "[cards.token.Egg]\n[cards.token.Spare]\n"
    put(
        box(pack_toml=cards, levels__egg_toml=TABLE.replace('"Dunes"', '"Dunes", tokens = ["Egg"]'))
    )
    code, printed = said(capsys, "check", "my-box")
    assert code == 0 and "token.Spare" in printed and "token.Egg" not in printed
    assert 'did you mean "dunes.jpg"?' in printed
    assert said(capsys, "check", "--strict", "my-box")[0] == 1


def test_a_save_opens_without_its_pack_with_a_notice_and_plain_faces(put, tmp_path, capsys):
    put(box())
    table = game.load("my-box/walk")
    table.do("move 1,0")
    table.save(path := tmp_path / "game.json")

    def red_pixels():
        assert said(capsys, "render", path, "-o", tmp_path / "t.png", "--size", "1280x720")[0] == 0
        with Image.open(tmp_path / "t.png") as image:
            return sum(n for n, pixel in image.getcolors(10**6) if is_like(pixel, RED))

    assert not saves.read(path).notices and red_pixels() > 5000
    installing.remove("my-box")
    assert 'The pack "my-box" is not installed' in saves.read(path).notices[0]
    assert game.load(path).view() == table.view() and red_pixels() < 500


def test_a_planets_own_content_is_a_pack():
    for name in manifests():
        assert planet_pack(name).cards.planet == name
        assert load_level(f"{name}/a").source.pack is planet_pack(name)


def as_macos_zips(path, files):
    """In a folder, with resource forks, and with decomposed UTF-8 names that are not flagged."""
    named = {f"My Box/{unicodedata.normalize('NFD', name)}": data for name, data in files.items()}
    forks = {f"__MACOSX/{name.replace('/', '/._', 1)}": b"\0\5\26\7" for name in named}
    unflagged(path, {"My Box/": "", "My Box/.DS_Store": "x", **named, **forks}, "utf-8")


def as_windows_zips(path, files):
    """With backslashes, the old code page, and Explorer's leavings."""
    named = {name.title().replace("/", "\\"): data for name, data in files.items()}
    named["Pack.toml.txt"] = named.pop("Pack.Toml").replace("\n", "\r\n").encode("utf-8-sig")
    unflagged(path, {"Art\\": "", "Art\\Thumbs.db": "x", "desktop.ini": "x", **named}, "cp850")


def unflagged(path, files, encoding):
    """zipfile flags any name that is not ASCII, so each is written as a stand-in and replaced."""
    names = {
        name.encode(encoding): name.encode(encoding).decode("ascii", "replace") for name in files
    }
    names = {real: shown.replace("\ufffd", "~").replace("\\", "^") for real, shown in names.items()}
    data = zipped(path, dict(zip(names.values(), files.values(), strict=True))).read_bytes()
    for real, shown in sorted(names.items(), key=lambda pair: -len(pair[0])):
        data = data.replace(shown.encode(), real)
    path.write_bytes(data)


@pytest.mark.parametrize("make", [as_macos_zips, as_windows_zips])
def test_a_zip_works_as_each_system_makes_it(make, home, capsys):
    files = box(pack_toml=CARDS.replace("dunes", "rødé"), art__dunes_jpg=None)
    make(home / "packs" / "Gift.ZIP", files | {"art/rødé.jpg": picture()})
    assert said(capsys, "check", "--strict", "gift") == (0, "gift: ok\n")
    assert len(find_pack("gift").files) == 4 and data_after_a_step("gift/walk") == 1
    assert load_level("gift/walk").box.nodes["Dunes"].picture.file


def test_a_folder_that_was_unzipped_into_another_is_found(home):
    folder(home / "packs" / "gift" / "gift", box())
    assert data_after_a_step("gift/walk") == 1


@pytest.mark.parametrize(
    "written", ["DUNES.JPG", "art/dunes.jpg", "Art\\Dunes.jpg", "dunes", "./dunes.jpg"]
)
def test_a_picture_is_found_however_its_name_is_typed(put, written):
    put(box(pack_toml=CARDS.replace('"dunes.jpg"', f"'{written}'")))
    assert load_level("my-box/walk").box.nodes["Dunes"].picture.file.stored == "art/dunes.jpg"


def test_what_the_game_would_pass_over_gets_a_warning(put, capsys):
    cards = CARDS + '[cards.node.A]\nface = "a.HEIC"\n[cards.node.B]\nface = "b.jpg"\n'
    put(box(pack_toml=cards, art__a_HEIC="x", art__nodes__b_jpg=picture(), level__x_toml=TABLE))
    code, printed = said(capsys, "check", "my-box")
    assert (code, printed.count("warning")) == (0, 2)
    assert (
        "reads only PNG, JPEG, WebP and SVG" in printed and "level/x.toml: nothing reads" in printed
    )


def test_a_folder_and_a_zip_of_one_name_are_ambiguous(home):
    folder(home / "packs" / "my-box", box())
    zipped(home / "packs" / "My-Box.zip", box())
    with pytest.raises(game.BadFile, match="which count as one; remove one"):
        game.load("my-box/walk")


@pytest.mark.parametrize(("write", "name"), [(folder, "my-box"), (zipped, "my-box.zip")])
def test_a_pack_is_read_as_it_is_on_the_disk_now(home, write, name, capsys):
    for gain, title in ((1, "My Box"), (2, "My Fox")):
        cards = CARDS.replace("gain 1", f"gain {gain}").replace("My Box", title)
        path = write(home / "packs" / name, box(pack_toml=cards))
        assert data_after_a_step("my-box/walk") == gain and title in said(capsys, "list")[1]
    write(path, box(pack_toml="format ="))
    with pytest.raises(game.BadFile, match=r"my-box/pack\.toml"):
        game.load("my-box/walk")
    path.rename(home / name)
    assert "my-box" not in said(capsys, "list")[1]


def test_replacing_keeps_the_old_one_and_a_failed_copy_changes_nothing(home, tmp_path, monkeypatch):
    installing.install(open_pack(folder(tmp_path / "a" / "my-box", box() | {".git/x": "x"})))
    assert not (home / "packs" / "my-box" / ".git").exists()
    newer = box(pack_toml=CARDS.replace("gain 1", "gain 2"), art__dunes_jpg=picture(colour=BLUE))
    copy = shutil.copyfile

    def fills_up(source, target):
        if target.name == "walk.toml":
            raise OSError(28, "No space left on device")
        copy(source, target)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(shutil, "copyfile", fills_up)
        installing.install(open_pack(folder(tmp_path / "b" / "my-box", newer)))
    assert [path.name for path in (home / "packs").iterdir()] == ["my-box"]
    assert data_after_a_step("my-box/walk") == 1

    installing.install(open_pack(zipped(tmp_path / "my-box.zip", newer)))
    assert [path.name for path in installed_paths()] == ["my-box.zip"]
    assert data_after_a_step("my-box/walk") == 2
    assert (home / "removed-packs" / "my-box" / "pack.toml").read_text() == CARDS


@pytest.mark.parametrize("planet", manifests())
def test_the_template_is_a_sound_pack_on_any_planet(planet, home, capsys):
    code, printed = said(capsys, "pack", "new", '../A "$Box"', "--planet", planet.upper())
    assert (code, printed) == (0, f"{home / 'packs' / 'a-box'}\n")
    assert said(capsys, "check", "--strict", "a-box")[0] == 0
    assert find_pack("a-box").title == '../A "$Box"'
    assert game.load("a-box/first", players=4).view()["planet"] == planet
    assert said(capsys, "pack", "new", "a box") == (
        2,
        "unsettled: error: There is already a pack called a-box.\n",
    )


def test_a_pack_with_problems_is_not_zipped(put, capsys, home):
    put(box(levels__walk_toml="node = 3"))
    assert said(capsys, "pack", "zip", "my-box")[0] == 1 and not (home / "zips").exists()


def test_the_example_is_zipped_and_a_friend_can_win_it(home, capsys, monkeypatch, tmp_path):
    shutil.copytree(EXAMPLE, home / "packs" / "lighthouse")
    assert said(capsys, "check", "--strict", "lighthouse")[0] == 0
    assert said(capsys, "pack", "zip", "lighthouse")[0] == 0
    with zipfile.ZipFile(gift := home / "zips" / "lighthouse.zip") as archive:
        built = {name: archive.read(name).splitlines() for name in archive.namelist()}
    shipped = (path for path in EXAMPLE.rglob("*") if path.is_file())
    assert built == {
        p.relative_to(EXAMPLE.parent).as_posix(): p.read_bytes().splitlines() for p in shipped
    }

    monkeypatch.setenv("UNSETTLED_HOME", str(tmp_path / "friend"))
    installing.install(open_pack(gift))
    level = load_level("lighthouse/first")
    played = Controller(level, make_setup(level, seed=1))
    played.take_defaults()
    played.do("haul-the-shore awareness")
    hauling = Adjustment(played)
    hauling.edit(handling(hauling.position, "node:1").moves["space:-1,0"](hauling.position))
    played.adjust(hauling.table())
    play_out(played, planning_player(level, 0))
    assert played.state.result == "won" and "adjusting" in played.helped


def test_list_opens_each_pack_once_and_shows_it_as_it_is_now(put, capsys, monkeypatch):
    opened, list_files = [], packs.list_files
    for name in "abc":
        put(box(), name)
    assert "problems" not in said(capsys, "list")[1]
    put(box(levels__walk_toml="turns = 0\n" + TABLE), "b")
    monkeypatch.setattr(packs, "list_files", lambda path: opened.append(path) or list_files(path))
    assert re.findall(r"(\S+) +\(it has problems", said(capsys, "list")[1]) == ["b/walk"]
    assert len(opened) == 3
