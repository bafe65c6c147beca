"""What the frames cost while a table is recorded, and while its picture or GIF is saved.

    python -m tests.benchmarks.showing

It needs a display. In each recorded game it plays one turn and records the next. It writes in a
temporary folder.
"""

import os
import tempfile
from collections import defaultdict
from statistics import median

from game.ui.destinations import ToGame
from game.ui.features.showing import ShowingTools
from game.ui.kit.app import FRAME
from game.ui.kit.working import Working
from game.ui.launch import make_app
from tests.benchmarks.hints import frame
from tests.replays import recorded
from tests.ui.driver import feature

TURN = 6


def press(app, choice):
    """The costs of the frames until its work is done."""
    app.top.item(f"choice:{choice}").press()
    return [frame(app) for _ in iter(lambda: isinstance(app.top, Working), False)]


def play_turn(table, actions):
    controller, costs = table.game, []
    turn = controller.state.turn.number
    while controller.state.turn.number == turn:
        table.director.skip()
        table.director.show(controller.state, controller.do(next(actions)).events)
        costs += [frame(table.app) for _ in range(45)]
    return costs


def film(app, name, costs):
    controller, actions = recorded.opening(name)
    left = iter(actions)
    while controller.state.turn.number < TURN - 1:
        controller.do(next(left))
    app.go(ToGame(controller))
    table = app.top
    for _ in range(60):
        frame(app)
    costs["playing"] += play_turn(table, left)
    feature(table, ShowingTools).take_picture()
    frame(app)
    costs["saving a picture"] += press(app, "Save")
    app.top.back()
    feature(table, ShowingTools).record()
    costs["recording"] += play_turn(table, left)
    feature(table, ShowingTools).record()
    frame(app)
    costs["saving a GIF"] += press(app, "Save the GIF")


def main():
    app, costs = make_app((1920, 1080)), defaultdict(list)
    for name in recorded.names():
        film(app, name, costs)
    for what, each in costs.items():
        print(
            f"{what}: {len(each)} frames, median {median(each) * 1000:.1f} ms, longest"
            f" {max(each) * 1000:.1f} ms, {sum(cost > FRAME for cost in each)} over a frame"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["UNSETTLED_HOME"]:
        main()
