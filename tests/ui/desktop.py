"""A real desktop under Xvfb, worked by xdotool."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pygame
import pytest

from tests.ui.driver import SMALL


def needs(*tools):
    """Such tests skip where a tool is missing, except in CI."""
    missing = [tool for tool in tools if not shutil.which(tool)]
    reason = f"needs {', '.join(missing)}"
    return pytest.mark.skipif(bool(missing) and not os.environ.get("CI"), reason=reason)


def eventually(check, patience=30):
    deadline = time.monotonic() + patience
    while not (found := check()) and time.monotonic() < deadline:
        time.sleep(0.1)
    return found


class Desktop:
    def __init__(self, display, folder):
        self.env = {k: v for k, v in os.environ.items() if k != "SDL_VIDEODRIVER"}
        self.env["DISPLAY"] = display
        self._shot = folder / "shot.png"

    def run(self, *words):
        command = list(map(str, words))
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def stroke(self, path, careful):
        (x, y), *rest = [(round(x), round(y)) for x, y in path]
        words = ["mousemove", x, y, "sleep", 0.1, "mousedown", 1, "sleep", 0.1]
        for x, y in rest:
            words += ["mousemove", x, y, "sleep", 0.05 if careful else 0.008]
        self.run("xdotool", *words, "sleep", 0.3 if careful else 0, "mouseup", 1)

    def pixels_of(self, colour):
        self.run("import", "-window", "root", self._shot)
        return pygame.mask.from_threshold(pygame.image.load(self._shot), colour, (4, 4, 4)).count()


@contextmanager
def started(tmp_path, size=SMALL):
    read, write = os.pipe()
    screen = f"{size[0]}x{size[1]}x24"
    command = [
        "Xvfb",
        "-displayfd",
        str(write),
        "-screen",
        "0",
        screen,
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        with os.fdopen(read) as number:
            display = f":{number.readline().strip()}"
        try:
            yield Desktop(display, tmp_path)
        finally:
            server.terminate()
