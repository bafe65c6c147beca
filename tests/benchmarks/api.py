"""`import game`, in CPU time. The yardstick for random play needs the `bench` extra."""

import time
from collections import Counter
from functools import partial
from itertools import count
from random import Random

import game
from tests.benchmarks.measuring import AS_QUICKLY, SHAPES, cpu, in_turns, row

TASKS = ("luna/a", "strannos/a")
GAME_LENGTH = 200
SECONDS = 3


def play_task(task, seed):
    table, choose = game.load(task, players=2 + seed % 3, seed=seed), Random(seed).choice
    made = 0
    while made < GAME_LENGTH and (options := table.options()):
        table.do(choose(options))
        made += 1
    return made


def play_chess(seed):
    import chess

    board, choose, made = chess.Board(), Random(seed).choice, 0
    while made < GAME_LENGTH and (moves := list(board.legal_moves)):
        board.push(choose(moves))
        made += 1
    return made


def random_play(inputs):
    """The players take turns a game at a time. Starting each game counts."""
    players = {"python-chess": play_chess, **{task: partial(play_task, task) for task in TASKS}}
    moves, seconds, seeds = Counter(), dict.fromkeys(players, 0.0), count(7000)
    for warm_up in players.values():
        warm_up(0)
    while seconds[behind := min(seconds, key=seconds.get)] < SECONDS:
        start = time.process_time()
        moves[behind] += players[behind](next(seeds))
        seconds[behind] += time.process_time() - start
    yardstick, *ours = ((name, moves[name] / seconds[name]) for name in players)
    for rate in ours:
        yield row("random options and do", yardstick, rate, "a second", least=1.3)


def starting(inputs):
    def load(case):
        return cpu(lambda: game.load(*case, seed=1))

    cases = {"generic/a, 2": ("generic/a", 2), "luna/c, 4": ("luna/c", 4)}
    yield row("load a task", *in_turns(load, cases))


def long_games(inputs):
    def load(path):
        return cpu(lambda: game.load(path).options())

    uses = {
        "undo and redo": lambda table: (table.undo(), table.options(), table.redo()),
        "view": lambda table: table.view(),
        "save": lambda table: table.save(inputs.folder / "again.json"),
    }
    for shape in SHAPES:
        yield row(f"load a save of {shape}", *in_turns(load, inputs.saves(shape)), most=AS_QUICKLY)
        tables = {label: game.load(path) for label, path in inputs.saves(shape).items()}
        for name, use in uses.items():
            cases = {label: partial(use, table) for label, table in tables.items()}
            yield row(f"{name}, {shape}", *in_turns(cpu, cases))


MEASURES = (random_play, starting, long_games)
