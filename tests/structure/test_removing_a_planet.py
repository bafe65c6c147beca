"""A planet is three folders. With them deleted, the rest of the game still works."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.manifest import manifests

ROOT = Path(__file__).parents[2]
# Opens the title, and then each screen that has to know which planets there are.
SCREENS = """
import pygame
from game.storage.settings import Settings
from game.ui import destinations as to
from game.ui.kit.app import App
from game.ui.router import route

pygame.display.init()
app = App(pygame.Surface((1280, 720), depth=32), Settings(), route)
for destination in (to.ToNewGame, to.ToCourses, to.ToRules, to.ToSandbox):
    app.go(to.ToTitle())
    app.frame(0.1)
    app.go(destination())
    app.frame(0.1)
    print(type(app.top).__name__)
"""


@pytest.mark.parametrize("planet", manifests())
def test_the_rest_lists_simulates_and_renders(planet, tmp_path):
    for folder in ("game", "levels", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for folder in ("game/planets", "levels", "assets"):
        shutil.rmtree(tmp_path / folder / planet)
    env = {**os.environ, "PYTHONPATH": str(tmp_path), "SDL_VIDEODRIVER": "dummy"}

    def python(*arguments):
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    listed = json.loads(python("-m", "game", "list", "--json"))
    others = [name for name in manifests() if name != planet]
    assert list(dict.fromkeys(level.split("/")[0] for level in listed["levels"])) == others
    assert not [lesson for lesson in listed["lessons"] if lesson.startswith(planet)]
    for other in others:
        tally = python("-m", "game", "simulate", f"{other}/a", "--games", "3", "--json")
        assert (json.loads(tally)["games"], json.loads(tally)["errors"]) == (3, 0)
        python("-m", "game", "render", f"{other}/a", "-o", f"{other}.png", "--size", "1280x720")
        assert (tmp_path / f"{other}.png").read_bytes().startswith(b"\x89PNG")
    assert "TitleScreen" not in python("-c", SCREENS)
