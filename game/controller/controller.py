"""A game in progress: its level, its setup and its history."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from copy import copy

from msgspec.structs import replace

from game import engine
from game.content.level import Level
from game.controller.dealer import PUZZLE_SEED, SeededDealer
from game.controller.help import Coaching, shows_more
from game.controller.history import History, entry_of
from game.controller.setup import BASIC, Setup, make_setup
from game.engine import Action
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
        opening = Run(level.opening(setup.names, setup.difficulty, setup.challenges))
        super().__init__(entry_of(None, engine.advance(opening, RULES, dealer)), dealer)
        self.is_fair = setup.is_fair
        self.box = opening.state.box
        """The level's box, with this game's challenges in force."""

    def branch(self) -> Controller:
        """Returns a copy that ends at the cursor. It is the same game, and its win counts once."""
        twin = copy(self)
        twin.history, twin.notices = self.past, []
        twin.cut_from = self.furthest if self.bars(self.cursor) else None
        if shows_more(self.history[-1].state, self.state):
            twin.helped |= {"undo"}
        return twin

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
        while twin.state.turn.number == 0 and (prompt := twin.prompt):
            actions.append(prompt.answers.options[0].action)
            twin.do(actions[-1])
        return actions

    def take_defaults(self) -> None:
        """Make the setup choices that are left, as part of the opening."""
        while self.state.turn.number == 0 and (prompt := self.prompt):
            self.do(prompt.answers.options[0].action, joined=True)
        self.pass_pauses()


def begin(
    level: Level,
    crew: int = 2,
    seed: int | None = PUZZLE_SEED,
    difficulty: str = BASIC,
    challenges: Sequence[str] = (),
    is_fair: bool = False,
) -> Controller:
    """Starts a game at its first real choice. By default it is the same every time."""
    game = Controller(level, make_setup(level, crew, seed, difficulty, False, challenges, is_fair))
    game.take_defaults()
    return game
