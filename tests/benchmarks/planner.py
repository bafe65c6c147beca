"""The planner beside another commit's, in the same games of that commit's tasks.

Each plays in a process of its own, which runs this file with its own checkout's `game`. They take
turns a game at a time.
"""

import json
import os
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

TASKS = [f"{planet}/{task}" for planet in ("luna", "strannos") for task in "abc"]
FIRST_SEED = 31_000


def serve():
    """Plays a game for each line of input. It answers with the task, for the other to play too."""
    from game.bot.playout import play_game
    from game.content.library import load_level
    from game.content.reading import read_level
    from game.controller.setup import make_setup

    for line in sys.stdin:
        name, crew, seed, document = json.loads(line)
        level = read_level(document, name, name) if document else load_level(name)
        start = time.process_time()
        result = play_game(level, make_setup(level, crew, seed), "planner")
        assert not result.error, result.error
        print(json.dumps([time.process_time() - start, result.won, level.document]), flush=True)


def whole_games(inputs):
    from tests.benchmarks.measuring import row

    folders = {"--against": inputs.against.resolve(), "this": Path(__file__).parents[2]}
    seconds, wins, pipe = Counter(), Counter(), subprocess.PIPE
    with ExitStack() as stack:
        players = {}
        for name, folder in folders.items():
            env, command = (
                os.environ | {"PYTHONPATH": str(folder)},
                [sys.executable, "-P", __file__],
            )
            child = subprocess.Popen(command, env=env, stdin=pipe, stdout=pipe, text=True)
            players[name] = stack.enter_context(child)
        for number in range(inputs.games):
            for task in TASKS:
                document = None
                for name, player in players.items():
                    asked = [task, 2 + number % 3, FIRST_SEED + number, document]
                    print(json.dumps(asked), file=player.stdin, flush=True)
                    spent, won, document = json.loads(player.stdout.readline())
                    seconds[name] += spent / inputs.games / len(TASKS)
                    wins[name] += won
    yield row("a game's CPU time", *seconds.items(), "s", most=0.5)
    yield row(f"wins in {inputs.games * len(TASKS)} games", *wins.items(), "wins", least=1)


MEASURES = (whole_games,)

if __name__ == "__main__":
    serve()
