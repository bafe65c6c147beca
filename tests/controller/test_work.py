"""The rules stay quick. These tests count Python calls, which a busy machine does not change."""

import sys
from random import Random

import pytest

import game

MOST_CALLS = 85
"""For each random decision, with its share of `load`."""


def play(task):
    decisions = 0
    for seed in range(3):
        table, choose = game.load(task, players=2 + seed, seed=seed), Random(seed).choice
        for _ in range(200):
            if options := table.options():
                table.do(choose(options))
                decisions += 1
    return decisions


@pytest.mark.parametrize("planet", ["luna", "strannos"])
@pytest.mark.parametrize("letter", "abc")
def test_a_random_decision_takes_few_calls(planet, letter):
    task, events, profiler = f"{planet}/{letter}", [], sys.getprofile()
    play(task)
    sys.setprofile(lambda frame, event, argument: events.append(event))
    try:
        decisions = play(task)
    finally:
        sys.setprofile(profiler)
    assert events.count("call") / decisions < MOST_CALLS
