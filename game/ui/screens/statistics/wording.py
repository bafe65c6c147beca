"""How a record is put into words."""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime

from game.content.errors import plain
from game.controller.help import in_words
from game.engine.templates import say
from game.framework.words import listing
from game.storage.records import Record, Win

_LONGEST = 80


def short(words: str) -> str:
    """Returns words from the records, which anyone can edit, as one line that can be drawn."""
    return plain(" ".join(words[:_LONGEST].split()))


def title(game: Record) -> str:
    return short(game.title or game.level)


def day(when: datetime) -> str:
    with suppress(OverflowError, OSError, ValueError):
        when = when.astimezone()
    return f"{when.day} {when:%b %Y}"


def outcome(game: Record) -> str:
    return say("{won:Lost|Won} on turn {n}", won=isinstance(game, Win), n=game.turns)


def points(game: Record) -> str:
    return f"{game.score:,}" if isinstance(game, Win) and game.score is not None else ""


def facts(game: Record) -> list[str]:
    """Returns a few words on each fact of a game, the most telling first."""
    found = [
        say("{difficulty!c}", difficulty=short(game.difficulty)),
        say("{n:# challenge|# challenges}", n=len(game.challenges)) if game.challenges else "",
        "own dice" * game.has_own_dice,
        "helped" * bool(game.helped),
        "lost first" * (isinstance(game, Win) and game.lost_first),
        "fair play" * game.is_fair,
        say("{n} explorers", n=game.explorers),
        "" if game.seed is None or game.has_own_dice else say("seed {seed}", seed=game.seed),
    ]
    return [fact for fact in found if fact]


def in_full(game: Record) -> str:
    """Returns all that is recorded of a game, in sentences."""
    setup = "{difficulty!c}, with {n} explorers{is_fair:| and fair play}."
    lines = [
        say(
            "{outcome}{scored:|, for {points} points}.",
            outcome=outcome(game),
            scored=bool(points(game)),
            points=points(game),
        ),
        say(setup, difficulty=short(game.difficulty), n=game.explorers, is_fair=game.is_fair),
    ]
    if game.challenges:
        lines.append(say("Challenges: {names}.", names=listing(list(map(short, game.challenges)))))
    if game.helped:
        lines.append(say("Helped by {help}.", help=in_words(game.helped)))
    if isinstance(game, Win) and game.lost_first:
        lines.append("It was lost first, which ended the streak.")
    if game.seed is None:
        lines.append("It was won before games were kept, so it has no replay.")
    elif game.has_own_dice:
        lines.append("It was played with your own dice and cards.")
    else:
        lines.append(say("Seed {seed}.", seed=game.seed))
    return " ".join(lines)
