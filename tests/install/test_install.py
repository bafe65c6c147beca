"""Installs the game into a fresh environment, and plays it from another folder.

These need the package index, so they run only in CI, or with UNSETTLED_INSTALL_TESTS=1.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.content.library import built_in_levels

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(
    not (os.environ.get("CI") or os.environ.get("UNSETTLED_INSTALL_TESTS")),
    reason="set UNSETTLED_INSTALL_TESTS=1 to build and install the package",
)
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
UNSET = ("PYTHONPATH", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
# The real entry point and loop: one action by the mouse, and then the window is closed.
PLAY = """
import sys, pygame
from game.cli import main
from game.ui.kit.app import App
from game.ui.table.input import strokes

def run(app):
    table = app.screens[0]
    app.show(table)
    app.frame(0.1)
    offered = {o.action.spelling: o.action for o in table.game.prompt.options}
    intent = strokes.intent_for(table.director, offered["rest energy"])
    for stroke in strokes.strokes(table, intent):
        first, *_, last = [[n * app.view.scale for n in point] for point in stroke.path]
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=first, button=1))
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=last))
        app.frame(0.1)
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=last, button=1))
        app.frame(0.2)
    pygame.event.post(pygame.Event(pygame.QUIT))
    loop(app)

loop, App.run = App.run, run
sys.exit(main(["play", "luna/a", "--seed", "1"]))
"""


def run(*command, code=0, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == code, done.stdout + done.stderr
    return done


def wheel_through_the_sdist(folder):
    run(sys.executable, "-m", "build", "--outdir", folder / "dist", ROOT)
    return next((folder / "dist").glob("*.whl"))


def local_git_url(folder):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


def shipped_files(root):
    found = (path for folder in ("assets", "levels") for path in (root / folder).rglob("*"))
    return {path.relative_to(root) for path in found if path.is_file()}


@pytest.mark.parametrize(
    "source", [wheel_through_the_sdist, pytest.param(local_git_url, marks=pytest.mark.long)]
)
def test_a_fresh_install_plays_from_another_folder(source, tmp_path):
    venv, elsewhere = tmp_path / "venv", tmp_path / "my gämes"
    elsewhere.mkdir()
    env = {name: value for name, value in os.environ.items() if name not in UNSET}
    run(sys.executable, "-m", "venv", venv)
    scripts = venv / ("Scripts" if os.name == "nt" else "bin")
    run(scripts / "python", "-m", "pip", "install", "--no-compile", source(tmp_path), env=env)
    env |= {**ASCII_LOCALE, "UNSETTLED_HOME": str(elsewhere / "home")}

    def unsettled(*arguments, code=0):
        return run(scripts / "unsettled", *arguments, code=code, cwd=elsewhere, env=env)

    package = next(venv.rglob("site-packages")) / "game"
    assert shipped_files(package) == shipped_files(ROOT)
    listed = json.loads(unsettled("list", "--json").stdout)
    assert listed["levels"][: len(built_in_levels())] == built_in_levels() and listed["lessons"]
    unsettled("check", *listed["levels"], *(ROOT / "tests" / "saves").glob("*.json"))
    for level in ("luna/a", "strannos/a", "generic/a"):
        assert "objective" in unsettled("inspect", level).stdout
        unsettled("render", level, "-o", "table.png")
        assert (elsewhere / "table.png").read_bytes().startswith(b"\x89PNG")

    if sys.platform == "linux":
        said = unsettled(code=1).stderr
        assert all(
            words in said for words in ("no display", "unsettled render", "unsettled inspect")
        )
        assert "Traceback" not in said

    unseen = {**env, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    run(scripts / "python", "-c", PLAY, cwd=elsewhere, env=unseen)
    saved = max((elsewhere / "home" / "autosaves").glob("*.json"))
    assert json.loads(unsettled("inspect", saved, "--json").stdout)["cubes"]["energy"] == "rest"
