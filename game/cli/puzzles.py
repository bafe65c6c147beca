"""`solve` finds a puzzle's solution, and `puzzle` writes a new puzzle."""

from __future__ import annotations

import json
from argparse import Namespace

from game.cli.failures import BadCall, Failure, check_writable, complain
from game.cli.progress import counting
from game.content.files import write_atomically
from game.content.level import Level
from game.content.library import load_level
from game.controller.controller import begin
from game.controller.dealer import PUZZLE_SEED
from game.controller.setup import fresh_seed
from game.editor.toml_text import as_toml
from game.engine.templates import say
from game.puzzles.generator import generate
from game.puzzles.library import Recipe
from game.solver import solving
from game.storage.saves import is_save


def solve(arguments: Namespace) -> int:
    level = _with_turns(arguments.source)
    if not level.is_puzzle:
        complain(f"{level.name} is not a puzzle, so this is the answer for --seed {PUZZLE_SEED}.")
    game = begin(level)
    with counting("Solving", "positions") as tick:
        verdict = solving.solve(game.state, game.seeded, tick)
    solution = verdict.solution
    actions = [action.spelling for action in solution.actions] if solution else []
    if not verdict.is_proven:
        complain(solving.why_unproven(verdict))
    if arguments.json:
        solvable = verdict.solvable if verdict.is_proven else None
        turns = solution.turns if solution and solvable else None
        answer = {"solvable": solvable, "turns": turns, "solution": actions if solvable else []}
        print(json.dumps(answer))
    elif solution:
        least = "which is the fewest" if verdict.is_proven else "and perhaps in fewer"
        print(
            say("It can be solved in {n:# turn|# turns}, {least}:", n=solution.turns, least=least)
        )
        print(*(f"  {action}" for action in actions), sep="\n")
    elif verdict.is_proven:
        print(say("It cannot be solved in {n:# turn|# turns}.", n=level.box.turns))
    else:
        print("No answer.")
    return 0


def _with_turns(source: str) -> Level:
    if is_save(source):
        raise BadCall(f"{source} is a save; solve takes a level")
    level = load_level(source)
    if not level.box.turns:
        raise Failure(f"{source} has no limit on its turns; add one, such as turns = 2")
    if level.is_position:
        raise Failure(f"{source} has no goal; add an [[objective]]")
    return level


def make(arguments: Namespace) -> int:
    path, seed = arguments.output, fresh_seed() if arguments.seed is None else arguments.seed
    check_writable(path)
    with counting("Looking for a puzzle", "positions") as tick:
        document = generate(Recipe(arguments.planet, arguments.grade, seed), tick)
    again = f"unsettled puzzle {arguments.planet} --seed {seed} --grade {arguments.grade}"
    write_atomically(path, f"# Made by: {again}\n{as_toml(document)}".encode())
    turns = say("{n:# turn|# turns}", n=document["turns"])
    print(f"{path}: {document['title']}, grade {arguments.grade}, {turns}, seed {seed}")
    return 0
