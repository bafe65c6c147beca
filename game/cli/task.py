"""`task` writes a new task."""

from __future__ import annotations

from argparse import Namespace

from game.cli.failures import BadCall, check_writable
from game.cli.progress import telling
from game.content.documents import parse_toml
from game.content.files import write_atomically
from game.controller.setup import fresh_seed
from game.tasks.maker import make_task


def run(arguments: Namespace) -> int:
    path, seed = arguments.output, fresh_seed() if arguments.seed is None else arguments.seed
    check_writable(path)
    try:
        with telling() as progress:
            made = make_task(arguments.planet, seed, progress)
    except ValueError as error:
        raise BadCall(error) from None
    write_atomically(path, made.text.encode())
    title = parse_toml(made.text, str(path))["title"]
    print(f"{path}: {title}, seed {seed}; the planner won it with --seed {made.winning_seed}")
    return 0
