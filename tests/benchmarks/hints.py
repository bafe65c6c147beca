"""How long a hint takes in the window, and what the frames cost meanwhile.

    python -m tests.benchmarks.hints

It needs a display. A hint is asked for at the start of every turn of the recorded games, which is
when there is most to search, with no plan kept from before.
"""

import time
from statistics import median, quantiles

from game.ui.destinations import ToGame
from game.ui.features.advice.hint import Hint
from game.ui.kit.app import FRAME
from game.ui.launch import make_app
from tests.replays import recorded
from tests.ui.driver import feature


def frame(app):
    """Its cost in seconds. A thread that keeps the lock lengthens the wait too, so that counts."""
    start = time.perf_counter()
    app.frame(FRAME)
    wait = max(0, FRAME - (time.perf_counter() - start))
    time.sleep(wait)
    return time.perf_counter() - start - wait


def turn_starts(name):
    controller, actions = recorded.opening(name)
    turn = 0
    for action in actions:
        if controller.state.turn.number > turn and not controller.state.agenda:
            turn = controller.state.turn.number
            yield controller
        controller.do(action)


def main():
    app, waits, frames = make_app((1920, 1080)), [], []
    for name in recorded.names():
        for controller in turn_starts(name):
            app.go(ToGame(controller))
            table = app.top
            for _ in range(10):
                frame(app)
            start = time.perf_counter()
            feature(table, Hint).ask()
            while feature(table, Hint).advice is None:
                frames.append(frame(app))
            waits.append(time.perf_counter() - start)
    slow = quantiles(waits, n=20)[-1]
    print(f"{len(waits)} hints: median {median(waits):.2f} s, 95th percentile {slow:.2f} s")
    dropped = sum(cost > FRAME for cost in frames)
    print(
        f"{len(frames)} frames: median {median(frames) * 1000:.1f} ms,"
        f" longest {max(frames) * 1000:.1f} ms, {dropped} over {FRAME * 1000:.1f} ms"
    )


if __name__ == "__main__":
    main()
