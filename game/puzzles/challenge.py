"""Makes a puzzle from a position in the sandbox and the challenge that someone sets on it."""

from __future__ import annotations

from pathlib import Path
from typing import Literal, NamedTuple

from game.content.documents import Document
from game.content.files import stem_for, unused, write_atomically
from game.content.layers import overlay
from game.content.level import MOST_PUZZLE_TURNS, Level
from game.content.own_levels import levels_folder
from game.editor.document import document, read_position
from game.editor.files import new_text
from game.editor.position import Position
from game.puzzles.maker import FEWER_CARDS, maker_for, with_goal

Cards = Literal["no triggers", "table", "box"]


class Challenge(NamedTuple):
    goals: tuple[str, ...] = ()
    """The goals, as a level file spells them."""
    bans: tuple[str, ...] = ()
    turns: int = 1
    cards: Cards = "table"


def challenge_in(level: Level) -> Challenge:
    """Returns the challenge that a level sets, so that a puzzle in the sandbox keeps its goal."""
    if not level.is_puzzle:
        return Challenge()
    objective, maker = level.box.objectives[-1], maker_for(level.box.planet.name)
    return Challenge(
        tuple(goal.spelling() for goal in objective.goals if goal.phrase),
        tuple(ban.when for ban in map(maker.ban_in, objective.ongoing) if ban),
        min(level.box.turns, MOST_PUZZLE_TURNS),
        "box" if level.box.numbers.comprehension_tokens else "table",
    )


def _document(position: Position, challenge: Challenge, title: str) -> Document:
    table = {"turns": challenge.turns, **document(position)}
    if challenge.cards == "no triggers":
        table["trigger"] = []
    if challenge.cards != "box":
        table = overlay(overlay(table, FEWER_CARDS), {"decks": _in_use(position)})
    return with_goal(table, title, challenge.goals, challenge.bans)


def _in_use(position: Position) -> Document:
    state = position.state
    opportunities = [held.card for held in state.opportunities]
    opportunities += position.script.get("opportunity", ())
    return {
        "structure": [structure.name for structure in state.structures],
        "opportunity": list(dict.fromkeys(opportunities)),
    }


def as_puzzle(position: Position, challenge: Challenge) -> Level:
    """Returns the position with the challenge as a level. Raises BadFile."""
    return read_position(position, _document(position, challenge, position.title))


def path_for(title: str) -> Path | None:
    """Returns a new file's path for the title, or None if the title has no letter or digit."""
    return unused(levels_folder() / f"{stem}.toml") if (stem := stem_for(title)) else None


def write(position: Position, challenge: Challenge, title: str, path: Path) -> None:
    """Writes the position with the challenge as a level file. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, new_text(position, _document(position, challenge, title)).encode())
