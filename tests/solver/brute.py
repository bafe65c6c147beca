"""Checks the solver on generated positions, against plain brute force and against random play.

python -m tests.solver.brute [COUNT] [FIRST_SEED]
"""

import sys
from collections import Counter
from random import Random

from game.content.layers import overlay
from game.content.library import level_from_document
from game.controller import referee
from game.controller.controller import begin
from game.framework.conditions.counts import CrewTotal, InStock, LyingHere, Own
from game.framework.conditions.logic import Exactly, Zero
from game.framework.conditions.needs import Trust, WithLuna
from game.framework.phrases import Condition, Effect
from game.puzzles.maker import Dice, maker_for, with_goal
from game.solver.solving import solve
from tests.soak.cards import NAMED_CARDS, Writer

NEVER = "the turn at least 9"


def fewest_turns(state, dealer, most):
    """Tries every option of every position. Raises OverflowError past `most`."""
    seen, waiting, wins = {state.key()}, [state], []
    while waiting:
        state = waiting.pop()
        if prompt := referee.ask(state):
            for option in prompt.options:
                after = referee.play(state, prompt, option, dealer).state
                if (key := after.key()) not in seen:
                    seen.add(key)
                    waiting.append(after)
        elif state.result == "won":
            wins.append(state.turn.number)
        if len(seen) > most:
            raise OverflowError
    return min(wins, default=None)


def table(seed, turns):
    """Returns a generator's table, with generated cards and some that it leaves in the box."""
    dice, planet = Random(seed), ("luna", "strannos")[seed % 2]
    write, made = Writer(dice, planet), maker_for(planet).table(Dice(str(seed)), 3)
    made = overlay(
        made, {"turns": turns, "cards": NAMED_CARDS[planet], "time": dice.choice((1, 2, 6))}
    )
    ada, kofi = made["explorer"]
    shared, cards = made["decks"]["action"], made["cards"]
    if dice.random() < 0.5:
        cards = overlay(cards, {"action": {"Try": write.action()}})
        shared.append("Try")
    if dice.random() < 0.25:
        cards = overlay(cards, {"token": {"Mould": {"ongoing": write.ongoing()}}})
        ada["inventory"] = ["Mould"]
    if dice.random() < 0.25:
        entry = {"entry": write.some(Effect)}
        cards = overlay(cards, {"node": {"The Scarab": entry}})
    if dice.random() < 0.3:
        shared.append(
            dice.choice(("Charge", "Analyze Data", "Unearth" if planet == "luna" else "Charge"))
        )
        made["stock"] = {"power": dice.randint(0, 1), "data": dice.randint(0, 1)}
    if dice.random() < 0.2:
        del made["framework"]
        ada["insight"] = dice.choice((0, 3))
    if dice.random() < 0.15:
        made["decks"].pop(dice.choice(("opportunity", "structure")))
    if dice.random() < 0.2:
        made.pop("trigger", None)
    if dice.random() < 0.4:
        ada["focus"], kofi["focus"] = ([dice.randint(0, 2) for _ in range(3)] for _ in range(2))
    if dice.random() < 0.2:
        ada["endurance"], kofi["endurance"] = 1, dice.choice((0, 1, 2))
    if planet != "luna" and seed % 5 > 2:
        other = Writer(Random(-seed), planet)
        own = {
            "edge": {"Thorns": {"effects": other.some(Effect)}},
            "event": {"Bees": {"effects": other.some(Effect)}},
            "action": {"Dream": {"effects": ["draw from the visions deck"]}},
            "node": {"The Scarab": {"ongoing": {"modifiers": ["move 1 further"]}}},
        }
        cards = overlay(cards, own)
        shared.append("Dream")
        other.dice.choice(made["node"])["edges"] = {"east": ["Thorns"], "north": ["Thorns"]}
    return {**made, "cards": cards}, write, dice


def _game(document, goals):
    return begin(level_from_document(with_goal(document, "Test", goals), "test", "test"))


def _walk(game, dice, until):
    """Plays at random, but seldom takes a free action, or those would be most of the game."""
    while game.prompt and not until(game.state):
        options = game.prompt.options if dice.random() < 0.2 else game.prompt.answers.options
        game.do(dice.choice(options).action)


def _goals_met_by_chance(document, dice):
    """Returns some goals that hold late in a random game, and that game."""
    game = _game(document, [NEVER])
    _walk(game, dice, lambda state: False)
    start, states = game.history[0].state, [e.state for e in game.past if not e.state.result]
    game.seek(dice.randrange(len(states) // 2, len(states)))
    end, seat = game.state, game.state.turn.seat
    counts = [InStock("power"), InStock("data"), LyingHere("data"), LyingHere("materials")]
    counts += [CrewTotal(m) for m in ("distress", "endurance", "insight", "focus")] + [
        Own("energy")
    ]
    others = [Exactly(c, n) if (n := c.value(end, seat)) else Zero(c) for c in counts]
    others += [Trust("low"), WithLuna()]
    goals = []
    for pool, most in (
        (maker_for(document["planet"]).goals(start), 3),
        (others, dice.randint(0, 1)),
    ):
        new = [goal for goal in pool if goal.met(end, seat) and not goal.met(start, 0)]
        goals += dice.sample(new, min(most, len(new)))
    return goals, game


def _replays(game, solution):
    for action in solution.actions:
        game.do(action.spelling)
    return (game.state.result, game.state.turn.number) == ("won", solution.turns)


def against_brute_force(seed, turns=1, most=3_000):
    """Starts part of the way through the first turn, since even one whole turn is large."""
    document, write, dice = table(seed, turns)
    goals, _ = _goals_met_by_chance(document, dice)
    game = _game(document, goals if goals and dice.random() < 0.7 else [write.phrase(Condition, 1)])
    left = dice.choice((1, 2)) if turns == 1 else 0
    _walk(game, dice, lambda state: state.turn.cubes.count("") <= left or state.turn.number > 1)
    if game.state.result:
        return "over at once"
    try:
        truth = fewest_turns(game.state, game.seeded, most)
    except OverflowError:
        return "too large for brute force"
    verdict = solve(game.state, game.seeded)
    assert verdict.is_proven, seed
    assert (verdict.solution and verdict.solution.turns) == truth, seed
    assert truth is None or _replays(game, verdict.solution), seed
    return "no solution" if truth is None else "solved"


def against_random_play(seed, turns=2, most=4_000):
    """Whatever random play has done, the solver must find, in no more turns."""
    document, _, dice = table(seed, turns)
    goals, witness = _goals_met_by_chance(document, dice)
    if not goals:
        return "no goal"
    game = _game(document, goals)
    verdict = solve(game.state, game.seeded, most=most)
    if not verdict.is_proven:
        return "gave up"
    assert verdict.solution and verdict.solution.turns <= witness.state.turn.number, seed
    assert _replays(game, verdict.solution), seed
    return "solved"


if __name__ == "__main__":
    count, first = (*map(int, sys.argv[1:]), 0)[:2] if sys.argv[1:] else (400, 0)
    seeds = range(first, first + count)
    print(
        "Brute force, one turn:",
        Counter(against_brute_force(s, 1, 20_000) for s in seeds),
        flush=True,
    )
    print(
        "Random play:",
        Counter(against_random_play(s, 1 + s // 2 % 3, 10_000) for s in seeds),
        flush=True,
    )
    print(
        "Brute force, two turns:", Counter(against_brute_force(s, 2, 60_000) for s in seeds[::10])
    )
