"""The figures of `unsettled bench`, at two sizes. It needs a display of 3840x2160."""

import json
import subprocess
import sys

from tests.benchmarks.measuring import row

MEMORY = {"1920x1080": 170, "3840x2160": 350}
MEDIANS = {"rest": 1.5, "drag": 2, "fling": 2, "pan": 3, "zoom": 3.5, "storm": 3.5, "play": 3}
SLOWEST = 7
LAUNCH = 1.7
IDLE = 0.5
BENCH = "from game.cli import bench, main; bench._FRAMES = {}; raise SystemExit(main())"


def rows_of(found, memory):
    size, floor = "x".join(map(str, found["size"])), ("floor", found["floor_ms"])
    for name, scene in found["scenes"].items():
        yield row(f"{name}, {size}", floor, ("median", scene["median_ms"]), most=MEDIANS[name])
        yield row(f"{name}, {size}", floor, ("99th percentile", scene["p99_ms"]), most=SLOWEST)
        if "late" in scene:
            late = ("all", scene["frames"]), ("late", scene["late"])
            yield row(f"{name}, {size}", *late, "frames", most=0)
    first, *later = found["memory_mb"]
    if first:
        figures = ("1 game", first), (f"most in {len(later)} more", max(later))
        yield row(f"memory, {size}", *figures, "MB", limit=memory)
    for state, share in found["idle_percent"].items():
        yield row(f"idle, {size}", ("allowed", IDLE), (state, share), "% CPU", most=1)


def bench(inputs):
    for size, memory in MEMORY.items():
        command = [
            sys.executable,
            "-c",
            BENCH.format(inputs.frames),
            "bench",
            "--json",
            "--size",
            size,
        ]
        found = json.loads(subprocess.check_output(command))
        yield from rows_of(found, memory)
    bare, title = found["launch"]["bare_ms"], found["launch"]["title_ms"]
    yield row("launch", ("a bare window", bare), ("the title", title), most=LAUNCH)
    for larger, costs in found["tenfold"].items():
        for what, cost in costs.items():
            yield row(what, ("as usual", 1), (f"10 times the {larger}", cost), "x", most=10)


MEASURES = (bench,)
