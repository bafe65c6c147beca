"""Runs every measurement, in a window and a user's folder of their own."""

from __future__ import annotations

import os
import platform
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

import pygame

from game.content.drafts import draft_folder
from game.ui.bench import measures, tables
from game.ui.bench.scenes import SCENES
from game.ui.launch import make_app

SIZE = (1920, 1080)


def benchmark(frames: int, doing: Callable[[str], None]) -> dict[str, Any]:
    """Returns every measurement, and tells `doing` as each begins. Raises NoDisplay."""
    with draft_folder(Path(tempfile.gettempdir())) as home:
        # The benchmark plays, and must not save over anyone's game.
        os.environ["UNSETTLED_HOME"] = str(home)
        app = make_app(SIZE)
        try:
            controller, floors, scenes = tables.busiest(), [], {}
            for name in SCENES:
                doing(name)
                game = tables.for_scene(name) or controller
                scenes[name] = measures.scene(app, game, name, frames)
                floors += measures.floor(app, frames // 5)
            found: dict[str, Any] = {"floor_ms": median(floors), "scenes": scenes}
            rest: dict[str, Callable[[], object]] = {
                "launch": measures.launch,
                "idle_percent": lambda: measures.idle(app, controller),
                "memory_mb": lambda: measures.memory(app),
                "tenfold": lambda: measures.growth(app),
            }
            for name, measure in rest.items():
                doing(name)
                found[name] = measure()
            machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
            about = {"level": controller.level.name, "size": app.surface.size, "machine": machine}
            return found | about
        finally:
            pygame.quit()
