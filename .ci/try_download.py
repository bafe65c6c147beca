"""Unzips a download and uses it, with no Python on its PATH. A Windows one runs under Wine."""

from __future__ import annotations

import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from play_in_window import play

_COMPILED = ("accesskit/*", "copykitten/*", "bidi/*", "resvg_py/*", "pygame/_sdl2/controller*")
"""These are imported late, so a turn can be played without them."""
_LICENCES = ("python/*", "packages/pygame-ce/*", "libraries/sdl2.txt", "fonts/Inter*")
_NO_CONSOLE = 2


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"Failed: {what}")
    print(f"ok: {what}", flush=True)


def subsystem(program: Path) -> int:
    """The field of a Windows program's header that says whether it gets a console."""
    data = program.read_bytes()
    return int(struct.unpack_from("<H", data, struct.unpack_from("<I", data, 0x3C)[0] + 92)[0])


def without_python(program: Path) -> list[str]:
    bare = ["env", "-u", "PYTHONPATH", "-u", "PYTHONHOME", "-u", "WINEPATH"]
    if program.suffix == ".exe":
        # Windows' own PATH comes from Wine's registry, and has no Python.
        return [*bare, "wine", str(program)]
    return [*bare, "PATH=/nonexistent", str(program)]


def try_commands(command: list[str], work: Path) -> None:
    env = {**os.environ, "UNSETTLED_HOME": str(work / "home")}

    def run(*words: str) -> str:
        done = subprocess.run(
            [*command, *words], cwd=work, env=env, input=b"", capture_output=True, timeout=300
        )
        said = (done.stdout + done.stderr).decode(errors="replace")
        expect(done.returncode == 0, " ".join(words) + (f"\n{said}" if done.returncode else ""))
        return done.stdout.decode(errors="replace")

    levels = json.loads(run("list", "--json"))["levels"]
    expect({"luna/a", "strannos/a", "generic/a"} <= set(levels), "every planet is there")
    figures = json.loads(run("simulate", "strannos/a", "--games", "4", "--json"))
    expect(figures["games"] == 4, "the workers play their games")
    run("pack", "new", "box")
    expect(list(work.glob("home/packs/box/**/*.svg")), "the new pack has an SVG for check to draw")
    run("check", "box", "--strict")
    run("render", "generic/a", "--do", "rest energy", "--size", "320x180", "-o", "a.gif")
    expect((work / "a.gif").read_bytes().startswith(b"GIF89a"), "that is a GIF")


def main(archive: str) -> None:
    with tempfile.TemporaryDirectory(prefix="unsettled-") as temporary:
        work = Path(temporary)
        subprocess.run(["unzip", "-q", archive, "-d", work], check=True)
        folder = Path(shutil.move(next(work.iterdir()), work / "my gämes"))
        for wanted in ("icon.png", *(f"licences/{name}" for name in _LICENCES)):
            expect(list(folder.glob(wanted)), f"it has {wanted}")
        for wanted in _COMPILED:
            found = folder.glob(f"_internal/{wanted}")
            expect(any(path.suffix in (".so", ".pyd") for path in found), f"it has {wanted}")
        console = windowed = folder / "unsettled"
        if not console.exists():
            console, windowed = folder / "unsettled.exe", folder / "Unsettled Tabletop.exe"
            expect(subsystem(windowed) == _NO_CONSOLE, f"{windowed.name} opens no console")
        try_commands(without_python(console), work)
        play(without_python(windowed))


if __name__ == "__main__":
    main(sys.argv[1])
