"""A game in progress: its level, its setup and its history."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from copy import copy

from msgspec.structs import replace

from game import engine
from game.content.level import Level
from game.controller.dealer import PUZZLE_SEED, SeededDealer
from game.controller.help import Coaching
from game.controller.history import History, entry_of
from game.controller.own_dealers import AskingDealer, RepeatingDealer
from game.controller.setup import BASIC, Setup, make_setup
from game.engine import Action
from game.framework import by_hand, own_dice
from game.framework.rules import RULES
from game.framework.state import Run


class Controller(History):
    def __init__(self, level: Level, setup: Setup) -> None:
        self.level = level
        self.setup = setup
        self.id = secrets.token_hex(6)
        """Tells this game from others, even of the same seed. Saves keep it; no rule reads it."""
        self.crewmates: frozenset[int] = frozenset()
        """The seats that the planner plays. Saves keep them."""
        self.coaching: Coaching | None = None
        """How far the coach has got, if this is a first game. Saves keep it."""
        self.notices: list[str] = []
        """What the players should be told about how this game was restored."""
        self.seeded = dealer = SeededDealer(level, setup.seed)
        boxed = level.opening(setup.names, setup.difficulty, setup.challenges)
        opening = engine.advance(Run(boxed), RULES, dealer)
        self.opening = opening.state
        """The table as the seed lays it out, which has every piece that later tables must have."""
        if setup.has_own_dice:
            dealer = AskingDealer(level, setup.seed)
            opening = engine.advance(Run(boxed), RULES, dealer)
        super().__init__(entry_of(None, opening), dealer)
        self.is_fair, self.has_own_dice = setup.is_fair, setup.has_own_dice
        self.box = opening.state.box
        """The level's box, with this game's challenges in force."""

    def branch(self) -> Controller:
        """Returns a copy that ends at the cursor. It is the same game, and its win counts once."""
        twin = copy(self)
        twin.history, twin.notices = self.past, []
        twin.cut_from = self.furthest if self.bars(self.cursor) else None
        twin.mark_going_back(self.history[-1].state, self.state)
        return twin

    def hindsight(self) -> SeededDealer:
        """Returns a dealer that asks nothing, and gives another way of playing this game's luck."""
        if self.has_own_dice:
            return RepeatingDealer(self.level, self.setup.seed, self.past)
        return self.seeded

    def again(self, seed: int) -> Controller:
        """Returns a new game from a seed, with this one's level, crew and other choices.

        The coach stays with a crew that has lost.
        """
        game = Controller(self.level, replace(self.setup, seed=seed))
        game.crewmates = self.crewmates
        game.coaching = self.coaching if self.state.result == "lost" else None
        return game

    def default_setup(self) -> list[Action]:
        """Returns the default answer to each setup choice that is left, without taking any."""
        twin, actions = self.branch(), []
        while action := twin.default_answer():
            actions.append(action)
            twin.do(action)
        return actions

    def default_answer(self) -> Action | None:
        """Returns the first answer to a setup choice. A roll or a rule by hand has no default."""
        state = self.state
        if (
            state.turn.number
            or not self.prompt
            or own_dice.waiting(state)
            or by_hand.waiting(state)
        ):
            return None
        return self.prompt.answers.options[0].action

    def rest_of_deal(self) -> list[Action]:
        """Returns the answers that leave the setup's deal to the game, up to the next choice."""
        twin, actions = self.branch(), []
        while not twin.state.turn.number and own_dice.waiting(twin.state):
            actions.append(own_dice.LEAVE_IT.action)
            twin.do(actions[-1])
        return actions

    def take_defaults(self) -> None:
        """Make the setup choices that are left, as part of the opening."""
        while action := self.default_answer():
            self.do(action, joined=True)
        self.pass_pauses()


def begin(
    level: Level,
    crew: int = 2,
    seed: int | None = PUZZLE_SEED,
    difficulty: str = BASIC,
    challenges: Sequence[str] = (),
    is_fair: bool = False,
    has_own_dice: bool = False,
) -> Controller:
    """Starts a game at its first real choice. By default it is the same every time."""
    setup = make_setup(level, crew, seed, difficulty, False, challenges, is_fair, has_own_dice)
    game = Controller(level, setup)
    game.take_defaults()
    return game
