"""A turn on each planet through AT-SPI alone, as a screen reader would play it."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.storage import saves
from game.storage.autosave_files import last_game
from game.ui.destinations import ToGame, ToNewGame
from game.ui.kit.screen import Screen
from game.ui.launch import make_app
from tests.support import calm, field, position
from tests.ui.desktop import eventually, needs, started
from tests.ui.driver import Driver

with_a_bus = needs("Xvfb", "dbus-run-session", "/usr/libexec/at-spi-bus-launcher")


class Listener:
    def __init__(self, client):
        self._client = client

    def _ask(self, *request):
        print(json.dumps(request), file=self._client.stdin, flush=True)
        return json.loads(next(line for line in self._client.stdout if line[0] in "[tf"))

    def find(self, name):
        def look():
            nodes = enumerate(self._ask("read"))
            return next(((n, node) for n, node in nodes if node["name"].startswith(name)), None)

        found = eventually(look)
        assert found, f"{name} is not among {self._ask('read')}"
        return found

    def click(self, *names):
        for name in names:
            self._ask("click", self.find(name)[0])

    def focus(self, name):
        self._ask("focus", self.find(name)[0])
        assert eventually(lambda: self.find(name)[1]["focused"])

    def hears(self, words):
        assert eventually(lambda: any(words in each for each in self._ask("heard"))), self._ask(
            "heard"
        )

    def set_cube(self, cube, action):
        self.click(f"{cube}: 2, can be used", f"{action}, can take it")
        self.hears(f"Ada sets {cube.lower()} on {action}.")


@contextmanager
def listening_to(game, tmp_path):
    saves.write(game.controller, tmp_path / "start.json")
    client = ["dbus-run-session", "/usr/bin/python3", Path(__file__).with_name("atspi_client.py")]
    command = [*client, sys.executable, "-m", "game", "resume", tmp_path / "start.json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with started(tmp_path) as desktop:
        env = desktop.env | {"XDG_RUNTIME_DIR": str(tmp_path), "GSETTINGS_BACKEND": "memory"}
        with subprocess.Popen(
            command, env=env, text=True, cwd=Path(__file__).parents[2], **pipes
        ) as run:
            yield Listener(run)


def finish(reader):
    reader.set_cube("Energy", "Charge")
    reader.set_cube("Wonder", "Recover")
    reader.set_cube("Awareness", "Rest")
    reader.click("End turn")


@with_a_bus
def test_a_turn_on_luna(tmp_path):
    with listening_to(
        calm(nodes={"1,0": {"card": "Organic Processor", "data": 2}}), tmp_path
    ) as reader:
        about = reader.find("Organic Processor, at 1,0")[1]["about"]
        assert about.startswith("Here: 2 data. Data leads to the plain node at 0,0 and the plain")
        assert "Time 1 of 6" in reader.find("Set a cube, or move.")[1]["about"]
        reader.click("Ada, can be used", "A plain node, at 0,1")
        reader.hears("Not allowed. Ada travels by data, and no run of it links")
        reader.click("Ada, can be used")
        reader.focus("Organic Processor, at 1,0, can take it")
        reader.click("Organic Processor")
        reader.hears("Ada: ")
        reader.click("Throw to run it")
        reader.hears("The die shows")
        finish(reader)
        reader.hears("Kofi: Set a cube on an action.")
    assert saves.read(last_game()).state.explorers[0].node == 1


@with_a_bus
def test_a_turn_on_strannos(tmp_path):
    walled = {"0,1": {"edges": {"north": ["impassable"]}}, "1,0": {"materials": 1}}
    with listening_to(field(nodes=walled), tmp_path) as reader:
        about = reader.find("A plain node, at 0,0")[1]["about"]
        assert about.startswith(
            "Here: Ada and Kofi. East: a plain node. South: a plain node, barred."
        )
        reader.click("Ada, can be used", "A plain node, at 1,0, can take it")
        reader.hears("1 material sticks to Ada.")
        reader.click("LUNA, can be used", "A plain node, at 2,1, can take it")
        reader.hears("LUNA moves")
        reader.click("Scan for data")
        reader.hears("receives")
        finish(reader)
        reader.hears("Kofi: Set a cube, or move.")


@pytest.mark.parametrize("game", [position, field])
def test_everything_that_can_be_touched_has_a_name(game):
    table = Driver(game().controller).table
    assert [item.id for item in table.items if item.touchable and not table.spoken(item)[0]] == []


def test_nothing_is_described_while_no_reader_listens(monkeypatch):
    Driver()
    monkeypatch.setattr(Screen, "spoken", lambda *_: pytest.fail("described"))
    app = make_app((1280, 720))
    monkeypatch.setattr(app.reader, "announce", lambda words: pytest.fail("announced"))
    app.go(ToGame(calm().controller))
    app.top.key("r")
    for _ in range(20):
        app.frame(0.2)
    assert app.top.game.state.roll
    app.target.destroy()


def test_a_field_is_named_for_what_it_asks_and_not_for_what_it_holds():
    driver = Driver()
    driver.app.go(ToNewGame())
    driver.frame()
    screen = driver.app.top
    names = [screen.spoken(item)[0] for item in screen.items if item.role == "field"]
    assert names == ["Name of explorer 1", "Name of explorer 2", "Seed"]
