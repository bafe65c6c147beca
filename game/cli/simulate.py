"""`simulate`: many games played by a bot."""

from __future__ import annotations

import json
import time
from argparse import Namespace
from typing import Any

from game.bot.batch import play_games, tally
from game.cli.failures import FAILED, BadCall, complain
from game.cli.progress import with_progress
from game.content.documents import value_at, walk
from game.content.errors import fold
from game.content.level import Level
from game.content.library import load_level
from game.controller.setup import make_setup
from game.framework.words import listing
from game.storage.saves import is_save

_ERRORS_SHOWN = 10


def run(arguments: Namespace) -> int:
    if is_save(arguments.source):
        raise BadCall(f"{arguments.source} is a save; simulate takes a level")
    level = load_level(arguments.source)
    try:
        setup = make_setup(
            level,
            arguments.players,
            arguments.seed,
            arguments.difficulty,
            challenges=arguments.challenge,
        )
    except ValueError as error:
        raise BadCall(error) from None
    start = time.perf_counter()
    games = play_games(level, setup, arguments.bot, arguments.games)
    outcomes = list(with_progress(games, arguments.games, level.name))
    figures = tally(outcomes)
    figures.update(seed=setup.seed, seconds=round(time.perf_counter() - start, 3))
    figures["by_hand"] = _resolved_by_hand(level)
    errors = [f"seed {outcome.seed}: {outcome.error}" for outcome in outcomes if outcome.error]
    complain(*errors[:_ERRORS_SHOWN])
    print(json.dumps(figures) if arguments.json else _report(figures))
    return FAILED if errors else 0


def _resolved_by_hand(level: Level) -> list[str]:
    """Returns the names of the cards and objectives that the players resolve themselves."""
    kinds = value_at(level.document, "cards").values()
    cards = [card for kind in kinds for card in kind.items()]
    cards += [(value_at(row, "name"), row) for row in value_at(level.document, "objective") or ()]
    parts = ((name, key[-1], value) for name, card in cards for key, value in walk(card))
    return sorted({name for name, key, value in parts if value and fold(str(key)) == "by_hand"})


def _report(figures: dict[str, Any]) -> str:
    low, high = figures["interval"]
    median = figures["median_turns"]
    rate = figures["wins"] / figures["games"]
    rows = {
        "Games": f"{figures['games']}, from seed {figures['seed']}",
        "Wins": f"{figures['wins']}, or {rate:.0%} (95% interval {low:.0%} to {high:.0%})",
        "Turns to win": f"{median:g} (median)" if median else "none won",
        "Lost at": ", ".join(f"{name} ({n})" for name, n in figures["losses"].items()) or "none",
        "Errors": figures["errors"],
        "Decisions": figures["decisions"],
        "Seconds": f"{figures['seconds']:.1f}",
    }
    if cards := figures["by_hand"]:
        rows["By hand"] = (
            f"{listing(cards)}: a bot cannot resolve these, so they did nothing, "
            "and players may win far more often"
        )
    return "\n".join(f"{label:14}{value}" for label, value in rows.items())
