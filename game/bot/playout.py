"""Whole games played by a bot."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from random import Random

from msgspec import Struct

from game.bot.planner import Planner
from game.content.level import Level
from game.controller.controller import Controller
from game.controller.setup import Setup
from game.engine import Action
from game.framework import task, verbs
from game.framework.window import PASS, Window

Player = Callable[[Controller], Action]

MOST_DECISIONS = 50_000
"""The limit that catches a game going round in circles. Any other runs out of time first."""


class DeadEnd(Exception):
    """A game that is not over and cannot go on."""


def random_player(level: Level, seed: int) -> Player:
    """Returns a player who takes any legal option, but passes where nobody has an ability."""
    dice = Random(seed)

    def choose(controller: Controller) -> Action:
        assert controller.prompt is not None
        decision, options = controller.prompt.decision, controller.prompt.options
        if isinstance(decision, Window) and decision.is_minor:
            return PASS.action
        # Only `random()` is promised to give the same numbers in every Python.
        while (action := options[int(dice.random() * len(options))].action).verb is verbs.MET:
            pass  # Only the players can say that an objective is met by hand (F29).
        return action

    return choose


def planning_player(level: Level, seed: int) -> Player:
    planner = Planner(level)
    return lambda controller: planner.choose(controller.state)


BOTS: Mapping[str, Callable[[Level, int], Player]] = {
    "random": random_player,
    "planner": planning_player,
}


class GameResult(Struct, frozen=True):
    seed: int
    won: bool = False
    turns: int = 0
    decisions: int = 0
    objective: str = ""
    """The objective that was open at the end."""
    error: str = ""


def play_out(controller: Controller, player: Player) -> None:
    for _ in range(MOST_DECISIONS):
        if controller.state.result:
            return
        if controller.prompt is None or not controller.prompt.answers.options:
            raise DeadEnd("the game is not over, but nothing answers its decision")
        controller.do(player(controller))
    raise DeadEnd(f"the game is not over after {MOST_DECISIONS} decisions")


def play_game(level: Level, setup: Setup, bot: str) -> GameResult:
    """Plays one game. An error goes in the result, so that one bad game does not end a batch."""
    try:
        controller = Controller(level, setup)
        controller.take_defaults()
        start = controller.cursor
        play_out(controller, BOTS[bot](level, setup.seed))
    except Exception as error:
        return GameResult(setup.seed, error=f"{type(error).__name__}: {error}")
    state = controller.state
    objective = task.current(state)
    won, decisions = state.result == "won", controller.cursor - start
    name = objective.name if objective else ""
    return GameResult(setup.seed, won, state.turn.number, decisions, name)
