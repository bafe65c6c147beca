"""What a list of saves says of a game."""

from __future__ import annotations

from datetime import UTC, datetime

from game.framework import task
from game.framework.state import State
from game.storage.save_format import SaveCover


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
