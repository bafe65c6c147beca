"""Plays first games by doing as the coach says, beside the planner's own games of the same deals.

    python -m tests.benchmarks.coach

It also checks that each system was explained by the first stop after it came up, and only once.
A topic that can wait has `MOST_WAIT` turns.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game.bot.batch import cores
from game.bot.catching_up import advise_after, positions_since_action
from game.bot.planner import Planner
from game.controller.session import Session
from game.controller.setup import BASIC
from game.framework import events, task
from game.framework.conditions.goals import CrewAboard
from game.lessons.coach import Briefing, first_game
from game.manifest import manifests
from game.planets.luna.rules import messages as luna
from game.planets.strannos.rules import messages as strannos
from game.storage import saves
from game.storage.settings import Settings
from tests.benchmarks.games import add_batch_options, cache_file, finished_game, heading, ratio, row

MOST_WAIT = 4
# These are written apart from the coach's own cues, so that a cue that is missing there shows here.
SHOWN_BY = {
    "turn": [events.CUBE_SET],
    "focus": [events.NO_FOCUS_TO_LOSE],
    "time": [events.TIME_MOVED],
    "endurance": [events.WRAPPED, events.ENDURANCE_LOST, events.NO_DISTRESS_LEFT],
    "unconscious": [events.COLLAPSED],
    "trust": [events.TRUST_CHANGED, events.TRUST_UNCHANGED],
    "insight": [events.INSIGHT_GAINED],
    "comprehension": [events.COMPREHENDED],
    "breakthrough": [events.BREAKTHROUGH],
    "opportunities": [events.OPPORTUNITY_FOUND],
    "distress": [events.DISTRESS_GAINED],
    "building": [events.BUILD_BEGUN],
    "moving": [events.MOVED],
    "trigger": [luna.ALL_SAFE, luna.EXPOSED, strannos.TEMPEST_DRAWN],
    "repairs": [luna.REPAIRED],
    "program": [luna.PROGRAM_RUN, luna.NEXUS_TURNED, luna.NEXUS_FLIPPED, luna.SEVERAL_FLIPPED],
    "tiles": [luna.TILE_GLITCHED],
    "affinity": [luna.AFFINITY_SET],
    "discoveries": [events.DISCOVERED],
    "burden": [strannos.STUCK],
    "ground": [strannos.NODE_TURNED, *strannos.NODE_MOVES],
}


class Stop(NamedTuple):
    turn: int
    told: list[str]
    met: set[str]
    """The systems that came up in the action that was then taken."""


class Coached(NamedTuple):
    won: bool
    planner_won: bool
    is_same: bool
    notes: int
    late: list[str]
    twice: list[str]


def systems_in(first, event):
    found = {name for name, types in SHOWN_BY.items() if event.type in types}
    state, objective = event.state, task.current(event.state)
    if event.type is events.CUBE_SET and event.facts["space"] in state.box.shared:
        found.add("shared")
    if event.type is events.TRIGGER_FIRED:
        threats = {each.name for each in first.triggers(state, own=False)}
        found |= {"threat"} if str(event.facts["card"]) in threats else set()
    if event.type is events.REGROUPED and objective and CrewAboard() in objective.goals:
        found.add("home")
    return found


def follow(first, game, turns=None):
    """Does as the coach says, through the session that the table uses, and returns each stop."""
    session, planner, briefing = Session(game, Settings()), Planner(game.level), Briefing(game)
    stops = []
    while True:
        action = game.prompt and advise_after(planner, positions_since_action(game)).action
        told = [note.topic for note in iter(partial(briefing.next_note, action), None)]
        turn = game.state.turn.number
        if action is None or (turns and turn > turns):
            return [*stops, Stop(turn, told, set())]
        happened = session.perform((action,)).events
        met = {name for each in happened for name in systems_in(first, each)}
        stops.append(Stop(turn, told, met))


def explained_late(first, stops):
    """Returns what was not explained in time. The end has only its last word."""
    told, late = set(stops[0].told), {"aim"} - set(stops[0].told)
    last_turns = {}
    for stop, following in pairwise(stops[:-1]):
        told.update(following.told)
        for name in stop.met:
            last_turns.setdefault(name, stop.turn + MOST_WAIT if first.topics[name].can_wait else 0)
        late |= {name for name in last_turns.keys() - told if following.turn > last_turns[name]}
    return sorted(late)


def explained_twice(stops):
    return [name for name, n in Counter(t for stop in stops for t in stop.told).items() if n > 1]


def play_pair(planet, seed, cache):
    first = first_game(planet)
    stops = follow(first, game := first.deal(seed))
    own = finished_game(first.level, len(game.setup.names), seed, "planner", BASIC, cache)
    if cache:
        saves.write(game, cache_file(cache, first.level, 2, seed, "coach", BASIC))
    essence = game.box.planet.essence
    return Coached(
        game.state.result == "won",
        own.state.result == "won",
        essence(game.state) == essence(own.state),
        sum(len(stop.told) for stop in stops),
        explained_late(first, stops),
        explained_twice(stops),
    )


def counted(names):
    return ", ".join(f"{name} {n}" for name, n in Counter(names).most_common()) or "None"


def main():
    parser = argparse.ArgumentParser(description="Compare following the coach with the planner.")
    parser.add_argument("planets", nargs="*", help="by default, all that have a first game")
    parser.add_argument("--seed", type=int, default=10_000, help="the first seed")
    parser.add_argument("--games", type=int, default=48, help="for each planet")
    add_batch_options(parser)
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    planets = arguments.planets or [name for name, each in manifests().items() if each.first_game]
    explained = ("Notes a game", "Explained late or never", "Explained twice")
    heading("Planet", "Following the coach", "Planner", "Same last table", *explained)
    with ProcessPoolExecutor(arguments.processes or cores()) as pool:
        for planet in planets:
            pairs = [pool.submit(play_pair, planet, seed, arguments.cache) for seed in seeds]
            games = [pair.result() for pair in pairs]
            row(
                manifests()[planet].title,
                ratio(sum(game.won for game in games), len(games)),
                ratio(sum(game.planner_won for game in games), len(games)),
                sum(game.is_same for game in games),
                round(sum(game.notes for game in games) / len(games)),
                counted(name for game in games for name in game.late),
                counted(name for game in games for name in game.twice),
            )


if __name__ == "__main__":
    main()
