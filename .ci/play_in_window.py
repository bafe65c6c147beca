"""Plays a turn in a real window under Xvfb, by the mouse and the keys, and reads the autosave.

The arguments are the command that starts the game. This needs only Python's standard library.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
Spot = tuple[int, int]

_GAME = ("luna/a", "--seed", "1")
_GOLD = bytes((255, 224, 131))
"""The colour of a main button, such as a hint's "Do it"."""
_MOST_HINTS = 30


def eventually(what: str, check: Callable[[], T | None], patience: float = 90) -> T:
    deadline = time.monotonic() + patience
    while not (found := check()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.2)
    return found


@contextmanager
def running(
    command: Sequence[str], env: dict[str, str] | None = None, pass_fds: Sequence[int] = ()
) -> Iterator[subprocess.Popen[bytes]]:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        command, env=env, pass_fds=pass_fds, stdin=quiet, stdout=quiet, stderr=quiet
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    def __init__(self, display: str) -> None:
        self.env = {**os.environ, "DISPLAY": display}
        for name in ("WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
            self.env.pop(name, None)
        self.window = ""

    def run(self, *words: object) -> bytes:
        return subprocess.run(list(map(str, words)), env=self.env, capture_output=True).stdout

    def find_window(self) -> str:
        self.window = self.run("xdotool", "getactivewindow").decode().strip()
        return self.window

    def picture(self) -> tuple[int, int, bytes]:
        """The window's width, its height and its RGB pixels."""
        data = self.run("import", "-silent", "-window", self.window, "-depth", 8, "ppm:-")
        head = re.match(rb"P6\s(\d+) (\d+)\s255\s", data)
        return (int(head[1]), int(head[2]), data[head.end() :]) if head else (0, 0, b"")

    def gold_button(self, box: list[int]) -> Spot | None:
        """One within the box. An outline or a letter has no block of gold as large as this."""
        width, height, pixels = self.picture()
        block, (left, top, across, _) = _GOLD * 4, box
        for y in range(top, height - 12, 2):
            row = pixels[y * width * 3 : (y + 1) * width * 3]
            if (at := row.find(block, left * 3, (left + across) * 3)) >= 0 and all(
                pixels.startswith(block, (y + down) * width * 3 + at) for down in range(12)
            ):
                return at // 3 + 12, y + 6
        return None

    def drag(self, *path: Spot) -> None:
        """With one spot, it is a click."""
        moves = [("mousemove", "--window", self.window, *spot, "sleep", 0.3) for spot in path]
        rest = [word for move in moves[1:] for word in move]
        self.run("xdotool", *moves[0], "mousedown", 1, "sleep", 0.1, *rest, "mouseup", 1)


@contextmanager
def desktop() -> Iterator[Desktop]:
    read, write = os.pipe()
    server = ["Xvfb", "-displayfd", str(write), "-screen", "0", "1600x900x24", "-nolisten", "tcp"]
    # It would otherwise restart whenever its last client left, and turn the next one away.
    server.append("-noreset")
    if number := os.environ.get("UNSETTLED_DISPLAY"):
        server.append(number)
    with running(server, pass_fds=[write]), os.fdopen(read) as chosen:
        os.close(write)
        screen = Desktop(f":{chosen.readline().strip()}")
        # With no window manager, no window gets the keys.
        with running(["openbox"], screen.env):
            desks = partial(screen.run, "xdotool", "get_num_desktops")
            eventually("the window manager", lambda: desks().strip(b"0\n"))
            yield screen


def autosaved(home: Path) -> list[str]:
    """The actions in the newest autosave, after the setup."""
    newest = max((home / "autosaves").glob("*.json"), default=None)
    turns = json.loads(newest.read_bytes())["turns"][1:] if newest else []
    return [logged["action"] for turn in turns for logged in turn["log"]]


def boxes(command: Sequence[str], screen: Desktop, home: Path) -> dict[str, list[int]]:
    width, height, _ = screen.picture()
    path = home / "layout.json"
    render = [*command, "render", *_GAME, "-o", str(path), "--size", f"{width}x{height}"]
    subprocess.run(render, env=screen.env, input=b"", capture_output=True, check=True)
    return {item["id"]: item["box"] for item in json.loads(path.read_bytes())["items"]}


def middle(box: list[int]) -> Spot:
    return box[0] + box[2] // 2, box[1] + box[3] // 2


def play_turn(command: Sequence[str], screen: Desktop, home: Path) -> None:
    eventually("the window", screen.find_window)
    eventually("the table", lambda: _GOLD in screen.picture()[2])
    where = boxes(command, screen, home)
    screen.drag(middle(where["cube:0:2"]), middle(where["slot:rest"]))
    eventually("the cube to be autosaved", lambda: "rest energy" in autosaved(home))
    prompt = where["prompt"]

    def hint() -> Spot | None:
        # A key that is pressed while the last action is being shown may only skip that.
        screen.run("xdotool", "key", "h", "sleep", 1)
        try:
            return eventually("the planner", lambda: screen.gold_button(prompt), patience=15)
        except TimeoutError:
            return None

    for _ in range(_MOST_HINTS):
        if "end" in (before := autosaved(home)):
            return
        screen.drag(eventually("a hint", hint))
        eventually("the hint to be autosaved", lambda: autosaved(home) != before)
    raise TimeoutError(f"the turn did not end in {_MOST_HINTS} hints")


def play(command: Sequence[str]) -> None:
    with tempfile.TemporaryDirectory(prefix="unsettled-") as folder, desktop() as screen:
        home = Path(folder)
        screen.env |= {"UNSETTLED_HOME": folder, "SDL_AUDIODRIVER": "dummy"}
        with running([*command, "play", *_GAME], screen.env) as game:
            try:
                play_turn(command, screen, home)
            except TimeoutError as error:
                shot = Path(tempfile.mkdtemp(prefix="unsettled-"), "screen.png")
                screen.run("import", "-silent", "-window", "root", shot)
                logs = [log.read_text(encoding="utf-8") for log in home.glob("logs/*")]
                sys.exit("\n".join([*logs, f"It {error}. The screen is in {shot}"]))
            screen.run("xdotool", "key", "alt+F4")
            if code := game.wait(60):
                sys.exit(f"Closing the window gave exit code {code}.")
        print("Played, with hints, and autosaved:", ", ".join(autosaved(home)))


if __name__ == "__main__":
    play(sys.argv[1:])
