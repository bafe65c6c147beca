"""The game as a process, in a real window under Xvfb, worked by xdotool."""

import subprocess
import sys
from pathlib import Path

import pytest
from pygame import Vector2

from game.storage import saves
from game.storage.autosave_files import last_game
from game.ui.kit.palette import PAPER
from game.ui.table.drawing.guidance import REFUSED
from tests.support import position
from tests.ui.desktop import eventually, needs, started
from tests.ui.driver import Driver

pytestmark = needs("Xvfb", "xdotool", "import")


@pytest.fixture
def desktop(tmp_path):
    with started(tmp_path) as running:
        yield running


def logged():
    path = last_game()
    return [entry.action.spelling for entry in saves.read(path).past[1:]] if path else []


def test_a_drag_a_fling_a_turn_and_a_refusal(desktop, tmp_path):
    controller = position(rolls=[2]).controller
    saves.write(controller, tmp_path / "start.json")
    # A twin with no window says where everything is.
    twin = Driver(controller)
    twin.table.director.session._changed = lambda: None
    command = [sys.executable, "-m", "game", "resume", tmp_path / "start.json"]
    with subprocess.Popen(command, env=desktop.env, cwd=Path(__file__).parents[2]) as process:
        try:
            search = ("xdotool", "search", "--onlyvisible", "--pid", process.pid)
            assert eventually(lambda: desktop.run(*search))
            assert eventually(lambda: desktop.pixels_of(PAPER))
            quiet = desktop.pixels_of(REFUSED)

            desktop.stroke([twin.spot("explorer:0"), twin.spot("node:3")], careful=True)
            assert eventually(lambda: desktop.pixels_of(REFUSED) > quiet + 400), "the refusal shows"
            assert logged() == []

            desktop.stroke([twin.spot("cube:0:2"), twin.spot("slot:charge")], careful=True)
            assert eventually(lambda: logged() == ["charge energy"])

            # Let go over her own node, so that only a throw can get her anywhere. A busy
            # machine may see too few pointer samples for one, and then she just goes home.
            start, toward = Vector2(twin.spot("explorer:0")), Vector2(1, 0.1)
            throw = [
                start + toward * step
                for step in (-16, -32, -48, -36, -24, -12, 0, 12, 24, 36, 48, 60)
            ]
            for _ in range(10):
                desktop.stroke([start, *throw], careful=False)
                if eventually(lambda: logged()[1:], patience=2):
                    break
            assert logged()[1] == "move 1,0"

            for action in logged():
                twin.perform(action)
            desktop.stroke([twin.spot("run")], careful=True)
            assert eventually(lambda: logged()[-1] == "run")
            nexus = twin.table.box_of(twin.table.item("nexus:3"))
            arm = Vector2(nexus.w * 0.35, 0)
            desktop.stroke([nexus.center + arm.rotate(-a) for a in range(0, 100, 15)], careful=True)
            assert eventually(lambda: logged()[-1] == "turn 1,1 anticlockwise")
        finally:
            process.terminate()
