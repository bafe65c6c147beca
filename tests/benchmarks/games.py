"""Whole games on every core, with more about each than `simulate` keeps, and tables of them."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.bot.batch import cores
from game.bot.playout import BOTS, planning_player, play_out
from game.content.cards import CREW_SIZES
from game.content.library import load_level
from game.controller.controller import Controller
from game.controller.history import checkpoints
from game.controller.score import optional_objectives
from game.controller.setup import BASIC, make_setup
from game.planets.luna.rules.verbs import TURN_NEXUS
from game.planets.strannos.rules.verbs import TURN_NODE
from game.storage import saves
from tests.bot import released_tasks

SIZES = tuple(CREW_SIZES)


class Played(NamedTuple):
    crew: int
    won: bool
    turns: int
    objectives: tuple[str, ...]
    did_optional: bool
    one_is_out: bool
    lying: int


@cache
def level_named(name):
    """A name with a hyphen for its slash is a task as it was first released."""
    return released_tasks.released_task(name) if name in released_tasks.NAMES else load_level(name)


def turning_at_random(player, seed):
    """Returns the player, except that chance picks which card it turns, and which way."""
    dice = Random(seed)

    def choose(game):
        action = player(game)
        if action.verb not in (TURN_NEXUS, TURN_NODE):
            return action
        turns = [each.action for each in game.prompt.options if each.action.verb is action.verb]
        return turns[int(dice.random() * len(turns))]

    return choose


PLAYERS = {
    **BOTS,
    "random-turning": lambda level, seed: turning_at_random(planning_player(level, seed), seed),
}


def cache_file(folder, *deal):
    return folder / f"{'_'.join(map(str, deal)).replace('/', '-')}.json"


def finished_game(name, crew, seed, bot, difficulty, folder=None):
    """Plays a deal out, unless the folder already keeps that game as a save."""
    path = folder and cache_file(folder, name, crew, seed, bot, difficulty)
    if path and path.exists():
        return saves.read(path)
    level = level_named(name)
    game = Controller(level, make_setup(level, crew, seed, difficulty))
    game.take_defaults()
    play_out(game, PLAYERS[bot](level, seed))
    if path:
        folder.mkdir(parents=True, exist_ok=True)
        saves.write(game, path)
    return game


def outcome(game):
    state = game.state
    won = state.result == "won"
    return Played(
        len(state.explorers),
        won,
        state.turn.number,
        tuple(each.objective.name for each in checkpoints(game)),
        optional_objectives(game)[0] > 0,
        won and not all(explorer.conscious for explorer in state.explorers),
        sum(node.data + node.materials for node in state.laid),
    )


def _measured(measure, *deal):
    return measure(finished_game(*deal))


def play(
    name, seeds, bot="planner", difficulty=BASIC, *, measure=outcome, processes=None, cache=None
):
    """Returns what `measure` gives for each seed's finished game. The crew sizes take turns."""
    with ProcessPoolExecutor(processes or cores()) as pool:
        games = [
            pool.submit(_measured, measure, name, crew, seed, bot, difficulty, cache)
            for crew, seed in zip(cycle(SIZES), seeds)
        ]
        return [game.result() for game in games]


def add_batch_options(parser):
    parser.add_argument("--cache", type=Path, help="a folder that keeps each game as a save")
    parser.add_argument("--processes", type=int, help="by default, one for each core")


def wins(games):
    return sum(game.won for game in games)


def ratio(part, whole):
    return f"{part} of {whole}, {part / whole:.0%}" if whole else ""


def share(games):
    return ratio(wins(games), len(games))


def by_crew(games):
    return " / ".join(str(wins([g for g in games if g.crew == size])) for size in SIZES)


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print(f"{'|---' * len(cells)}|")
