"""The shape of a save. docs/saves.md says how it may change."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from game.content.limits import MOST_TEXT, MOST_TURNS
from game.controller.setup import Setup
from game.framework import task
from game.framework.state import State

FORMAT = 1
Text = Annotated[str, Meta(max_length=MOST_TEXT)]


class SaveCover(Struct, frozen=True, omit_defaults=True):
    """What a list of saves shows. Nothing in the game depends on it."""

    saved: Annotated[datetime, Meta(tz=True)]
    title: Text
    planet: Text
    progress: Text
    name: Text = ""
    picture: bytes = b""
    """A PNG."""


class SavedAction(Struct, omit_defaults=True):
    action: Text
    outcomes: tuple[str, ...] = ()
    joined: bool = False


class SavedTurn(Struct):
    """A turn. The first is the setup, which starts from the level and has no snapshot."""

    snapshot: Any
    log: list[SavedAction]


class Save(Struct):
    format: Literal[1]
    game: Annotated[str, Meta(pattern=r"\A\s*[0-9a-fA-F]{12}\s*\Z")]
    """The same in every save of one game."""
    cover: SaveCover
    level: Text
    setup: Setup
    turns: Annotated[list[SavedTurn], Meta(min_length=1, max_length=MOST_TURNS)]
    end: Any
    """The last state less its agenda, to tell whether the log still leads there."""
    content: dict[str, Any]
    crewmates: tuple[int, ...] = ()


def cover_of(state: State, title: str, name: str = "", picture: bytes = b"") -> SaveCover:
    return SaveCover(
        datetime.now(UTC), title, state.box.planet.name, progress_of(state), name, picture
    )


def progress_of(state: State) -> str:
    turn = state.turn.number
    if state.result:
        return f"{state.result.title()} on turn {turn}"
    if not turn:
        return "Setting up"
    if task.current(state) is None:
        return f"Turn {turn}"
    done, due = task.progress(state)
    stage = f"objective {state.task.objective + 1} of {len(state.box.objectives)}"
    return f"Turn {turn}, {stage} ({done}/{due})"
