"""Times every feature through each interface, and prints one table. It needs Linux or macOS."""

import argparse
import os
import tempfile
from importlib import import_module
from pathlib import Path

from tests.benchmarks.measuring import HEADINGS, Inputs

USUAL = ("api", "commands", "window", "frames")
PARTS = (*USUAL, "planner", "luck")
LINE = "| {:9} | {:42} | {:34} | {:34} | {:>6} | {:9} | {:6} |"


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    about = f"any of {', '.join(PARTS)}; by default the first four, and planner with --against"
    parser.add_argument("parts", nargs="*", metavar="PART", help=about)
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="another commit's checkout")
    parser.add_argument("--games", type=int, default=3, metavar="N", help="of each task: default 3")
    parser.add_argument("--frames", type=int, default=200, metavar="N", help="of each scene")
    parser.add_argument("--only", default="", metavar="WORD", help="only measures with this name")
    arguments = parser.parse_args()
    parts = arguments.parts or [*USUAL, *["planner"] * bool(arguments.against)]
    if set(parts) - set(PARTS) or ("planner" in parts and not arguments.against):
        parser.error(f"a part is {about}; planner needs --against")
    print(LINE.format(*HEADINGS), "|---" * len(HEADINGS) + "|", sep="\n")
    with tempfile.TemporaryDirectory() as scratch:
        inputs = Inputs(Path(scratch), arguments.against, arguments.games, arguments.frames)
        # An installed game has its bytecode, so each process here keeps it too.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(inputs.folder / "bytecode"))
        for part in parts:
            for measure in import_module(f"tests.benchmarks.{part}").MEASURES:
                inputs.go_home(packs=0)
                for row in measure(inputs) if arguments.only in measure.__name__ else ():
                    print(LINE.format(part, *row), flush=True)


if __name__ == "__main__":
    main()
