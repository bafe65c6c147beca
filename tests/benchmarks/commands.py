"""The commands, each in a process of its own. A figure is CPU time, with start-up and workers."""

import os
import subprocess
import sys
from statistics import median

from game.content.library import built_in_puzzles
from game.puzzles.library import planets
from tests.benchmarks.measuring import AS_QUICKLY, SHAPES, in_turns, row
from tests.packs.packing import EXAMPLE, box, picture, zipped

PUZZLE_SEEDS = range(1000, 1003)


def python(arguments):
    command, pipe = [sys.executable, *map(str, arguments)], subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=subprocess.STDOUT, text=True) as child:
        printed = child.stdout.read()
        _, child.returncode, usage = os.wait4(child.pid, 0)
    assert child.returncode == 0, printed
    return (usage.ru_utime + usage.ru_stime) * 1000


def unsettled(arguments):
    return python(["-m", "game", *arguments])


def compared(feature, cases, **target):
    return row(feature, *in_turns(unsettled, cases, times=3), **target)


def starting(inputs):
    cases = {"Python": ["-c", ""], "to a game": ["-c", "import game; game.load('luna/a')"]}
    yield row("start-up", *in_turns(python, cases))


def listing(inputs):
    for command in (["list"], ["list", "--json"]):

        def with_packs(packs, command=command):
            inputs.go_home(packs)
            return unsettled(command)

        none, some = in_turns(with_packs, {"no pack": 0, "50 packs": 50}, times=3)
        yield row(" ".join(command), none, some, most=2)
        yield row(" ".join(command), none, ("500 packs", with_packs(500)))


def checking(inputs):
    names = ["luna/a", "luna/b", "luna/c", *built_in_puzzles()]
    yield compared("check", {"1 level": ["check", names[0]], f"{len(names)}": ["check", *names]})


def rendering(inputs):
    def render(source, size="1920x1080"):
        return ["render", source, "-o", inputs.folder / "table.png", "--size", size]

    yield compared("render", {size: render("luna/c", size) for size in ("1280x720", "3840x2160")})
    for shape in SHAPES:
        cases = {label: render(path) for label, path in inputs.saves(shape).items()}
        yield compared(f"render a save of {shape}", cases, most=AS_QUICKLY)


def solving(inputs):
    seconds = [unsettled(["solve", name]) / 1000 for name in built_in_puzzles()]
    figures = ("median", median(seconds)), ("longest", max(seconds))
    yield row("solve each shipped puzzle", *figures, "s", limit=10)


def generating(inputs):
    def seconds(grade):
        command = ["puzzle", "-o", inputs.folder / "puzzle.toml", "--grade", grade]
        made = ([*command, planet, "--seed", seed] for planet in planets() for seed in PUZZLE_SEEDS)
        return median(map(unsettled, made)) / 1000

    yield row("puzzle, the median", *((f"grade {n}", seconds(n)) for n in (1, 4)), "s", limit=3)


def simulating(inputs):
    command = ["simulate", "luna/b", "--seed", 7000, "--games"]
    yield compared("simulate", {f"{n} random games": [*command, n] for n in (10, 200)})


def installing(inputs):
    photos = {f"art/{n}.jpg": picture(size=(2000, 1500)) for n in range(50)}
    large = zipped(inputs.folder / "photographs.zip", box() | photos)
    os.environ["UNSETTLED_HOME"] = str(inputs.folder / "home-to-install-in")
    cases = {"1 picture": EXAMPLE, "50 photographs": large}
    yield compared(
        "pack install", {k: ["pack", "install", "--replace", v] for k, v in cases.items()}
    )


MEASURES = (starting, listing, checking, rendering, solving, generating, simulating, installing)
