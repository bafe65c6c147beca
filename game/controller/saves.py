"""The save format: the level's content, the seed, and each turn's snapshot and log."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.content.errors import BadFile
from game.content.files import read_text, write_atomically
from game.content.reading import read_level
from game.controller.controller import Controller, Entry
from game.controller.referee import Refused
from game.controller.setup import Setup, make_setup
from game.controller.snapshots import restore, snapshot
from game.controller.view import view
from game.framework.state import State

FORMAT = 1


class Logged(Struct, omit_defaults=True, forbid_unknown_fields=True):
    action: str
    outcomes: tuple[str, ...] = ()
    joined: bool = False


class Chapter(Struct, forbid_unknown_fields=True):
    """A turn. The first is the setup, which starts from the level and has no snapshot."""

    snapshot: Any
    log: list[Logged]


class Save(Struct, forbid_unknown_fields=True):
    format: int
    level: str
    setup: Setup
    turns: list[Chapter]
    end: Any
    """The last state less its agenda, to tell whether the log still leads there."""
    content: dict[str, Any]


def encode(controller: Controller) -> bytes:
    chapters, turn = [Chapter(None, [])], 0
    for entry in controller.past:
        if entry.action:
            chapters[-1].log.append(Logged(entry.action, entry.outcomes, entry.joined))
        if not entry.state.agenda and entry.state.turn.number != turn:
            turn = entry.state.turn.number
            chapters.append(Chapter(snapshot(entry.state), []))
    level = controller.level
    save = Save(
        FORMAT, level.name, controller.setup, chapters, snapshot(controller.state), level.document
    )
    return msgspec.json.encode(save)


def write(controller: Controller, path: Path) -> None:
    write_atomically(path, encode(controller))


def read(path: Path) -> Controller:
    return decode(read_text(path), str(path))


def decode(text: str, file: str) -> Controller:
    try:
        raw = msgspec.json.decode(text)
        version = raw.get("format") if isinstance(raw, dict) else None
        if type(version) is int and version > FORMAT:
            newer = f"format {version} is newer than this game's format {FORMAT}"
            raise BadFile(file, [f"format: {newer}; update the game"])
        save = msgspec.convert(raw, Save)
        level = read_level(save.content, save.level, file)
        setup = save.setup
        controller = Controller(
            level, make_setup(level, setup.names, setup.seed, setup.difficulty, setup.hot_seat)
        )
        ends = [restore(chapter.snapshot, level.box) for chapter in save.turns[1:]]
        _replay(controller, save.turns, [*ends, restore(save.end, level.box)])
    except (msgspec.MsgspecError, ValueError) as error:
        raise BadFile(file, [f"this save is damaged: {error}; open an earlier one"]) from None
    except LookupError:
        damage = "a snapshot names a piece that its level lacks"
        raise BadFile(
            file, [f"turns: this save is damaged: {damage}; open an earlier one"]
        ) from None
    return controller


def _replay(controller: Controller, chapters: list[Chapter], ends: list[State]) -> None:
    """Each turn is replayed from its snapshot; one that now ends elsewhere is kept as a whole."""
    for chapter, end in zip(chapters, ends, strict=True):
        start = controller.cursor
        if _leads_to(controller, chapter.log, end):
            continue
        del controller.history[start + 1 :]
        controller.cursor = start
        if chapter is chapters[-1]:
            turn = controller.state.turn.number
            controller.notices.append(
                "A rule has been corrected since this game was saved, so it resumes from "
                + (f"the start of turn {turn}." if turn else "the setup.")
            )
        else:
            controller.history.append(Entry("", end))
            controller.cursor += 1
            # No rule led to this state, so look it over now rather than fail in play.
            view(end, controller.prompt)


def _leads_to(controller: Controller, log: list[Logged], end: State) -> bool:
    try:
        for logged in log:
            controller.do(logged.action, logged.joined)
    except Refused:
        return False
    return replace(controller.state, agenda=()) == end
