"""Plays a seeded game beside one with own dice, whose players say what the seed would deal."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from game.bot.playout import random_player
from game.content.library import built_in_levels, load_level
from game.controller.controller import Controller
from game.controller.setup import make_setup
from game.framework import own_dice
from game.storage import saves


def dealt_answer(game):
    """Returns the answer that names what the game's seed would have dealt."""
    state, question = game.state, own_dice.waiting(game.state)
    chance = question.chance
    outcome = game.seeded.deal(state, chance, state.dealt.get(chance.stream(), 0))
    name = chance.parts(outcome)[len(question.said)]
    return next(option.action for option in game.prompt.options if option.label == name)


def told(entries):
    events = [event.text for entry in entries for event in entry.events]
    return events, [outcome for entry in entries for outcome in entry.outcomes]


def soak_own_dice(seed, most_actions=2000):
    dice, did, names = Random(seed), Counter(), built_in_levels()
    level = load_level(names[seed % len(names)])
    difficulty = dice.choice(list(level.box.difficulties))
    setup = make_setup(level, dice.randint(2, 4), seed, difficulty)
    usual, own = Controller(level, setup), Controller(level, replace(setup, has_own_dice=True))
    player, first = random_player(level, seed), 0
    for _ in range(most_actions):
        while question := own_dice.waiting(own.state):
            assert len(own.prompt.options) > 2, "a question has only one answer"
            own.do(dealt_answer(own) if dice.random() < 0.8 else own_dice.LEAVE_IT.action)
            did[question.asking(own.history[own.cursor - 1].state).kind or "die"] += 1
        # The state also notes each node card that the players named.
        assert replace(own.state, laid_by_hand=()).key() == usual.state.key()
        assert told(own.history[first:]) == told(usual.history[-1:])
        if usual.state.result:
            break
        action, first = player(usual), own.cursor + 1
        usual.do(action)
        own.do(action.spelling)
    loaded = saves.decode(saves.encode(own).decode(), "soak")
    assert not loaded.notices and told(loaded.history) == told(own.history)
    assert loaded.state.key() == own.state.key()
    did[level.box.planet.name] += 1
    return did
