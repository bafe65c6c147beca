"""The front door of codes: a game to its code, and a code to a deal that is ready to play."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.codes.code import Code, DealChoices, write
from game.codes.fingerprint import fingerprint
from game.codes.origins import Report, level_for, origin_of
from game.codes.spelling import CodeError
from game.content.level import Level
from game.controller.controller import Controller
from game.controller.dealer import PUZZLE_SEED
from game.controller.setup import Setup, make_setup
from game.puzzles.library import Recipe

_ADJUSTED = "This table has been adjusted, so a code would give a different game. Send a save."
_OWN_DICE = "Your own dice and cards deal this game, so no code can give it again. Send a save."
_OTHER_RULES = (
    "This game was played under other rules, or its save was edited, "
    "so a code would give a different game. Send a save instead."
)
_CHECKED = 500
"""The most actions that are checked for other rules. A longer save is replayed only when read."""


class Deal(NamedTuple):
    level: Level
    setup: Setup


def code_of(deal: Deal) -> str:
    """Raises CodeError if no code would give this deal again."""
    level, setup = deal
    choices = None
    if not level.is_puzzle:
        difficulty = list(level.box.difficulties).index(setup.difficulty)
        challenges = sum(1 << list(level.challenges).index(name) for name in setup.challenges)
        choices = DealChoices(setup.seed, len(setup.names), difficulty, challenges)
    return write(origin_of(level), choices, fingerprint(level))


def code_of_game(game: Controller) -> str:
    """Returns the code of a game's deal. Raises CodeError if that would give a different game."""
    if game.has_own_dice:
        raise CodeError(_OWN_DICE)
    if "adjusting" in game.helped:
        raise CodeError(_ADJUSTED)
    # A turn with no action is one that today's rules could not replay from its save.
    if any(entry.action is None for entry in game.history[1:_CHECKED]):
        raise CodeError(_OTHER_RULES)
    return code_of(Deal(game.level, game.setup))


def deal_for(code: Code, report: Report, make_puzzle: Callable[[Recipe], Level]) -> Deal:
    """Returns a code's deal, with the usual names for its crew. Raises CodeError."""
    level, choices = level_for(code, report, make_puzzle), code.choices
    if choices is None:
        return Deal(level, make_setup(level, seed=PUZZLE_SEED))
    difficulties, offered = list(level.box.difficulties), list(level.challenges)
    if choices.difficulty >= len(difficulties) or choices.challenges >> len(offered):
        raise CodeError("That code asks for a difficulty or a challenge that its level lacks.")
    challenges = [name for place, name in enumerate(offered) if choices.challenges >> place & 1]
    difficulty = difficulties[choices.difficulty]
    try:
        setup = make_setup(level, choices.crew, choices.seed, difficulty, challenges=challenges)
    except ValueError as error:
        raise CodeError(str(error)) from None
    return Deal(level, setup)
