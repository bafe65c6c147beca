"""The measurements. Times are in milliseconds."""

from __future__ import annotations

import os
import platform
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import pygame

from game.content.drafts import draft_folder
from game.controller.controller import Controller
from game.framework import verbs
from game.ui.bench import scenes, turns
from game.ui.bench.scenes import SCENES
from game.ui.features.play.game import GameInPlay
from game.ui.kit import commands
from game.ui.kit.app import FRAME, App
from game.ui.kit.svg import Size
from game.ui.launch import make_app
from game.ui.table.api import Table

_BARE = "import pygame, pymunk; pygame.display.init(); w = pygame.Window(size=(1728, 918)); "
_BARE += "w.get_surface(); w.flip()"
# The real command, with its loop cut to the first frame.
_TITLE = "from game.cli import main; from game.ui.kit.app import App; "
_TITLE += "App.run = lambda app: app.frame(0); main([])"
_LAUNCHES = 5
_IDLE_SECONDS = 10
_GAMES = 6


def _timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def _pace(spent: float) -> None:
    time.sleep(max(0, FRAME - spent / 1000))


def _open_table(app: App, controller: Controller) -> Table:
    (play := GameInPlay(app, controller)).show()
    for _ in range(30):
        app.frame(FRAME)
    app.focused = True
    return play.table


def floor(app: App, frames: int) -> list[float]:
    """Returns the time of each of so many full-window blits and flips, at the loop's own pace."""
    window, picture = app.target, app.surface.copy()
    assert isinstance(window, pygame.Window)

    def blit_and_flip() -> None:
        window.get_surface().blit(picture)
        window.flip()

    times = []
    for _ in range(frames):
        times.append(_timed(blit_and_flip))
        _pace(times[-1])
    return times


def scene(app: App, controller: Controller, name: str, frames: int) -> dict[str, float]:
    """Times a scene's frames. Those that drew nothing are left out, as they would flatter it."""
    cursor = controller.cursor
    script = SCENES[name](_open_table(app, controller))
    times: list[float] = []
    for _ in range(frames * 10):
        next(script)
        shown = app.frames_shown
        spent = _timed(lambda: app.frame(FRAME))
        if app.frames_shown > shown:
            times.append(spent)
        if len(times) == frames:
            break
        _pace(spent)
    app.top.interrupt()
    controller.seek(cursor)
    return _spread(times)


def _spread(times: list[float]) -> dict[str, float]:
    return {"median_ms": median(times), "p99_ms": quantiles(times, n=100, method="inclusive")[98]}


def play(app: App, most_frames: int) -> dict[str, float]:
    """Times the frames of each planet's recorded turns, and counts those that were late."""
    times: list[float] = []
    for controller, actions in turns.recorded():
        for _ in islice(turns.play(_open_table(app, controller), actions), most_frames):
            shown = app.frames_shown
            spent = _timed(lambda: app.frame(FRAME))
            # A frame that draws nothing still counts if it holds up the next.
            if app.frames_shown > shown or spent > FRAME * 1000:
                times.append(spent)
            _pace(spent)
    late = sum(spent > FRAME * 1000 for spent in times)
    return _spread(times) | {"longest_ms": max(times), "late": late, "frames": len(times)}


def launch() -> dict[str, float] | None:
    """Times the launch beside a bare window's. Returns None in a download, which has no Python."""
    if getattr(sys, "frozen", False):
        return None

    def run(code: str) -> float:
        command = [sys.executable, "-c", code]
        return _timed(lambda: subprocess.run(command, check=True, capture_output=True))

    bare, title = zip(*((run(_BARE), run(_TITLE)) for _ in range(_LAUNCHES)), strict=True)
    return {"bare_ms": median(bare), "title_ms": median(title)}


def idle(app: App, controller: Controller) -> dict[str, float]:
    """Returns the percentage of a core that an idle table uses.

    A table that has just opened is still working out its forecast. A "settled" one has finished.
    """
    found = {}
    for name in ("unfocused", "reduced_motion", "settled"):
        app.settings.reduced_motion = name != "unfocused"
        _open_table(app, controller)
        while name == "settled" and app.frame(FRAME):
            pass
        app.focused = name != "unfocused"
        pygame.time.set_timer(pygame.QUIT, _IDLE_SECONDS * 1000, loops=1)
        before = time.process_time()
        wall = _timed(app.run)
        found[name] = (time.process_time() - before) * 1000 / wall * 100
        app.running = True
    app.settings.reduced_motion = False
    return found


def _resident_mb() -> float | None:
    status = Path("/proc/self/status")
    lines = status.read_text(encoding="utf-8").splitlines() if status.exists() else []
    return next((int(line.split()[1]) / 1024 for line in lines if line.startswith("VmRSS")), None)


def _play_with_zooms(app: App, seed: int) -> None:
    controller, chance = scenes.new_busiest(seed), random.Random(seed)
    table = _open_table(app, controller)
    while controller.prompt:
        table.send(scenes.play_at_random(controller, chance))
        table.run(commands.FIT)
        table.skip()
        app.pointer = table.regions().felt.center
        app.top.wheel(chance.uniform(-4, 7))
        for _ in range(3):
            app.frame(0.2)
        del app.screens[1:]


def memory(app: App) -> list[float | None]:
    """Returns the megabytes in use, or None if unknown, after each of some games with zooming."""
    found = []
    for seed in range(_GAMES):
        _play_with_zooms(app, seed)
        found.append(_resident_mb())
    return found


def _costs(app: App, controller: Controller) -> dict[str, float]:
    """Times an action, an undo and a pan, each with the frame that shows it."""
    table = _open_table(app, controller)
    actions, undos, frames = [], [], []

    def then_draw(work: Callable[[], object]) -> float:
        return _timed(work) + _timed(lambda: app.frame(FRAME))

    for _ in range(15):
        actions.append(then_draw(lambda: table.send(verbs.SET_CUBE("charge", "energy"))))
        undos.append(then_draw(table.undo))
        while not table.is_at_rest:
            app.frame(0.1)
        x, y = table.regions().felt.move(3, 0).midleft
        app.top.pointer_down((x, y))
        frames.append(then_draw(partial(app.top.pointer_move, (x + 6, y))))
        app.top.interrupt()
    return {"action": median(actions), "undo": median(undos), "frame": median(frames)}


def growth(app: App) -> dict[str, dict[str, float]]:
    """Returns how many times more each thing costs with ten times the nodes, or the history."""
    base = _costs(app, scenes.field(rows=3, actions=200))
    larger = {"nodes": scenes.field(30, 200), "history": scenes.field(3, 2000)}
    return {
        name: {what: cost / base[what] for what, cost in _costs(app, controller).items()}
        for name, controller in larger.items()
    }


def benchmark(size: Size, frames: int, doing: Callable[[str], None]) -> dict[str, Any]:
    """Measures everything in a window of its own, telling `doing` of each. Raises NoDisplay."""
    with draft_folder(Path(tempfile.gettempdir())) as home:
        # The benchmark plays, and must not save over anyone's game.
        os.environ["UNSETTLED_HOME"] = str(home)
        app = make_app(size)
        try:
            controller, floors, times = scenes.busiest(), [], {}
            for name in SCENES:
                doing(name)
                game = scenes.for_scene(name) or controller
                times[name] = scene(app, game, name, frames)
                floors += floor(app, frames // 5)
            doing("play")
            times["play"] = play(app, frames * 10)
            floors += floor(app, frames // 5)
            found: dict[str, Any] = {"floor_ms": median(floors), "scenes": times}
            rest: dict[str, Callable[[], object]] = {
                "launch": launch,
                "idle_percent": lambda: idle(app, controller),
                "memory_mb": lambda: memory(app),
                "tenfold": lambda: growth(app),
            }
            for name, measure in rest.items():
                doing(name)
                found[name] = measure()
            machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
            about = {"level": controller.level.name, "size": app.surface.size, "machine": machine}
            return found | about
        finally:
            pygame.quit()
