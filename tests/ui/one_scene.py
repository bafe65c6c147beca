"""Times some scenes of `unsettled bench` alone, as a profiler needs.

python -m tests.ui.one_scene zoom storm --size 3840x2160 --frames 200
"""

import os
import tempfile
from argparse import ArgumentParser
from statistics import median

from game.ui.bench import measures, scenes
from game.ui.launch import make_app


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=scenes.SCENES)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--frames", type=int, default=200)
    arguments = parser.parse_args()
    app = make_app(tuple(map(int, arguments.size.split("x"))))
    for name in arguments.names:
        game = scenes.for_scene(name) or scenes.busiest()
        times = measures.scene(app, game, name, arguments.frames)
        floor = median(measures.floor(app, 30))
        print(name, *(f"{key} {ms:.2f} ({ms / floor:.1f}x)" for key, ms in times.items()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["UNSETTLED_HOME"] = home
        main()
