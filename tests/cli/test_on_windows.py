"""The commands as Windows and a download run them. Each condition is simulated."""

import errno
import io
import multiprocessing
import os
import runpy
import shutil
import sys

import pytest

from game.cli import listing, main
from game.cli.bench import report
from game.content import files
from game.content.folders import shipped
from game.ui.bench import measures


@pytest.fixture(autouse=True)
def on_windows(monkeypatch, tmp_path):
    monkeypatch.setattr(files, "ON_WINDOWS", True)
    monkeypatch.chdir(tmp_path)


def test_check_expands_wildcards(unsettled, tmp_path):
    (folder := tmp_path / "box [old]").mkdir()
    for name in ("b.toml", "a.toml", "c.txt"):
        shutil.copy(shipped("levels") / "generic" / "a.toml", folder / name)
    ran = unsettled("check", folder / "*.toml")
    assert (ran.code, ran.out) == (0, f"{folder / 'a.toml'}: ok\n{folder / 'b.toml'}: ok\n")
    assert unsettled("check", "*.json") == (1, "", "*.json: matches no file\n")


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("render luna/a -o con.png", 'the name "con" for a device'),
        ("render luna/a -o Lpt1.old.gif", 'the name "Lpt1" for a device'),
        ("puzzle luna -o NUL", 'the name "NUL" for a device'),
        ("pack zip box -o aux.zip", 'the name "aux" for a device'),
        ("check con.toml", 'the name "con" for a device'),
        ("render luna/a -o why?.png", "no ? in a file's name"),
    ],
)
def test_a_name_that_windows_refuses_is_explained(command, why, unsettled):
    ran = unsettled(*command.split())
    assert ran.code == 1 and why in ran.err


def test_no_writer_takes_a_devices_name_but_one_that_starts_alike_will_do(tmp_path):
    with pytest.raises(OSError, match="for a device"):
        files.write_atomically(tmp_path / "prn.json", b"")
    files.write_atomically(tmp_path / "console.json", b"")
    assert [path.name for path in tmp_path.iterdir()] == ["console.json"]


@pytest.mark.parametrize(("file", "said"), [(None, ""), ("a.png", "a.png: Invalid argument\n")])
def test_a_closed_pipe_is_quiet_but_a_files_error_is_not(file, said, capsys, monkeypatch):
    def fail(arguments):
        raise OSError(errno.EINVAL, "Invalid argument", file)

    monkeypatch.setattr(listing, "run", fail)
    read, write = os.pipe()
    os.close(read)
    with os.fdopen(write, "w") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        assert main(["list"]) == 1
    assert capsys.readouterr().err == said


@pytest.mark.parametrize(
    ("command", "code"), [("check generic/a", 0), ("check nothing", 1), ("--help", 0)]
)
def test_a_command_needs_no_console(command, code, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(command.split()) == code
    for stream in (sys.stdout, sys.stderr):
        assert isinstance(stream, io.TextIOBase)
        stream.close()


def test_a_downloads_worker_does_not_run_the_command_again(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "argv", ["unsettled", "--multiprocessing-fork"])
    monkeypatch.setattr(multiprocessing, "freeze_support", lambda: sys.exit("worked"))
    with pytest.raises(SystemExit, match="worked"):
        runpy.run_module("game", run_name="__main__")


def test_a_downloads_bench_says_that_it_cannot_time_the_launch(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    found = {"level": "luna/a", "size": (1, 1), "machine": "", "floor_ms": 1, "memory_mb": [None]}
    found |= {"scenes": {}, "idle_percent": {}, "tenfold": {}, "launch": measures.launch()}
    assert "launch: not measured" in report(found)
