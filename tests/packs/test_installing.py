"""Installing by command: second downloads, warnings, and what a kill leaves behind."""

import os
import signal
import subprocess
import sys

import pytest

import game
from game.cli.dispatch import main
from game.content.drafts import clear_home, draft_file
from game.content.files import write_atomically
from game.content.installing import to_install
from game.content.library import load_level
from game.content.packs import installed_paths
from game.storage import saves
from tests.packs.packing import CARDS, HEAD, TABLE, box, folder, svg, zipped

NEWER = box(pack_toml=CARDS.replace("gain 1", "gain 2"), lessons__sand_toml=None)
OTHER = box(pack_toml=CARDS.replace("My Box", "Another Box"))
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it has no flock")


def install(path, *options):
    return main(["pack", "install", str(path), *options])


def installed():
    return [path.name for path in installed_paths()]


def data_gained(level):
    table = game.load(level, seed=1)
    table.do("move 1,0")
    while "pass" in table.options():
        table.do("pass")
    return table.view()["stock"]["data"]


def inside(name, files):
    return {f"{name}/{file}": data for file, data in files.items()}


def test_a_pack_is_installed_and_is_replaced_only_on_request(tmp_path, home, capsys):
    assert install(zipped(tmp_path / "box.zip", box())) == 0
    assert capsys.readouterr() == (f"{home / 'packs' / 'box.zip'}\n", "")
    again = zipped(tmp_path / "box (1).zip", NEWER)
    assert install(again) == 1 and "--replace" in capsys.readouterr().err
    assert data_gained("box/walk") == 1
    assert install(again, "--replace") == 0 and data_gained("box/walk") == 2
    assert installed() == ["box.zip"] and (home / "removed-packs" / "box.zip").exists()
    assert install(home / "packs" / "box.zip") == 0 and installed() == ["box.zip"]


def test_a_bad_or_missing_pack_installs_nothing(tmp_path):
    assert install(zipped(tmp_path / "bad.zip", box(levels__walk_toml="node = 3"))) == 1
    assert install(tmp_path / "absent.zip") == 1 and not installed()


@pytest.mark.parametrize(
    "name",
    [
        *("box (1).zip", "box(12).ZIP", "box[1].zip", "box (1) (1).zip", "box.zip.1"),
        *("box - Copy.zip", "box - Copy (2).zip", "box - Kopie.zip", "Copy of box.zip"),
        *("box copy.zip", "box copy 2.zip", "boxのコピー.zip", "box (copy).zip"),
        *("box (another copy).zip", "box (3rd copy).zip", "box (Copy 2).zip"),
    ],
)
def test_a_copy_has_the_name_of_its_original(tmp_path, name):
    assert to_install(zipped(tmp_path / name, box())).name == "box"


@pytest.mark.parametrize(
    ("name", "files", "meant"),
    [
        ("box-2", inside("box", OTHER), "box"),
        ("box 2", NEWER, "box"),
        ("box-2", OTHER, "box-2"),
        ("box-2 (1)", inside("box-2", NEWER), "box-2"),
        ("box (2)", inside("box (2)", OTHER), "box (2)"),
        ("box (2024)", NEWER, "box (2024)"),
        ("photocopy", NEWER, "photocopy"),
        ("(1)", NEWER, "(1)"),
        ("luna (1)", NEWER, "luna (1)"),
    ],
)
def test_a_sequel_is_told_from_a_second_download(tmp_path, home, name, files, meant):
    folder(home / "packs" / "box", box())
    assert to_install(zipped(tmp_path / f"{name}.zip", files)).name == meant


def test_a_pack_that_was_installed_as_a_copy_stays_what_files_mean(tmp_path, home):
    old = zipped(home / "packs" / "box (1).zip", box())
    game.load("box (1)/walk").save(save := tmp_path / "save.json")
    (level := tmp_path / "mine.toml").write_text(f'{HEAD}packs = ["box (1)"]\n{TABLE}')
    assert data_gained("box/walk") == 1

    newer = zipped(tmp_path / "box (2).zip", NEWER)
    assert install(newer) == 1 and install(newer, "--replace") == 0
    assert installed() == [old.name] and data_gained(level) == 2

    old.unlink()
    assert install(newer) == 0 and installed() == ["box.zip"]
    opened = saves.read(save)
    assert not opened.notices and opened.level.box.nodes["Dunes"].picture.file
    assert load_level(level).box.nodes["Dunes"].picture.file


def test_a_pack_and_its_copy_that_are_both_installed_stay_apart(home):
    zipped(home / "packs" / "box.zip", box())
    zipped(home / "packs" / "box (1).zip", NEWER)
    assert (data_gained("box/walk"), data_gained("box (1)/walk")) == (1, 2)


def test_installing_says_which_picture_is_missing_or_not_whole(tmp_path, capsys):
    files = box(art__dunes_jpg=None, art__sign_svg=svg("<foreignObject/>"))
    assert install(zipped(tmp_path / "box.zip", files)) == 0
    said = capsys.readouterr().err
    assert 'pack.toml: cards.node.Dunes.picture: there is no picture "dunes.jpg"' in said
    assert "art/sign.svg: holds HTML" in said


@pytest.mark.parametrize(
    ("one", "other", "is_warned"),
    [
        ('[cards.node.Dunes]\nflavour = "a"', "[cards.Node.DUNES]\nbuild_site = true", True),
        ("[cards.node.Dunes]", "[cards.node.Oasis]", False),
        ("[cards.action.Charge]\ncube = -2", "[cards.action.Charge]\ncube = -3", True),
        ("[cards.action.Charge]\ncube = -2", '[cards.action.Charge]\nflavour = "a"', False),
    ],
)
def test_two_packs_that_define_one_card_get_a_warning(
    tmp_path, home, capsys, one, other, is_warned
):
    folder(home / "packs" / "one", {"pack.toml": HEAD + one})
    folder(home / "packs" / "other", {"pack.toml": HEAD + other})
    table = TABLE.replace("Dunes", "Plain")
    (level := tmp_path / "both.toml").write_text(f'{HEAD}packs = ["one", "other"]\n{table}')
    assert main(["check", str(level)]) == 0
    assert ("the packs one and other both define" in capsys.readouterr().err) == is_warned


KILLED = """
import os, sys
from pathlib import Path
from game.content.files import replacing
from game.content.installing import arriving
with arriving("box", ".zip") as draft, replacing(Path(sys.argv[1])) as file:
    draft.write_bytes(b"half")
    file.write(b"half")
    file.flush()
    print(flush=True)
    input()
"""


@posix_only
def test_drafts_stay_while_their_writer_lives_and_go_once_it_is_killed(tmp_path, home):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (anothers := elsewhere / ".0123456789ab.tmp").write_text("another program's")
    command = [sys.executable, "-c", KILLED, str(elsewhere / "table.gif")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        clear_home()
        assert [len([*each.iterdir()]) for each in (home / "packs", elsewhere)] == [1, 2]
        writer.send_signal(signal.SIGKILL)
        writer.wait()
    (home / ".0123456789ab.tmp").write_text("an earlier version's")
    main(["--help"])
    assert [path.name for path in home.rglob("*")] == ["packs"]
    write_atomically(elsewhere / "table.png", b"")
    assert sorted(elsewhere.iterdir()) == [anothers, elsewhere / "table.png"]


def test_without_locks_a_draft_goes_only_once_it_is_old(home, monkeypatch):
    home.mkdir(exist_ok=True)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        with draft_file(home) as draft:
            draft.write_text("half")
            clear_home()
            assert draft.exists()
            os.utime(draft, (0, 0))
            clear_home()
            assert not draft.exists()
