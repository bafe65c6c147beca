"""Writes a game to a save, replays a save into a game, and opens a level or a save by name."""

from __future__ import annotations

import os
from pathlib import Path

from msgspec.structs import astuple

from game.content import problems
from game.content.documents import excess, parse_json
from game.content.errors import BadFile, Invalid, fold, plain
from game.content.files import read_text, write_atomically
from game.content.library import load_level
from game.content.limits import MOST_ACTIONS, MOST_VALUES
from game.content.reading import read_whole
from game.controller.controller import Controller, begin
from game.controller.history import Entry
from game.controller.refused import Refused
from game.controller.setup import BASIC, make_setup
from game.framework.state import State
from game.storage.migrations import Play, fitted, upgraded
from game.storage.save_format import LoggedAction, LogPosition, Save, TurnLog
from game.storage.save_writer import SaveWriter
from game.storage.snapshots import alike, restore
from game.storage.soundness import check_playable, check_sound


def encode(controller: Controller) -> bytes:
    return SaveWriter(controller).encode()


def write(controller: Controller, path: Path) -> None:
    write_atomically(path, encode(controller))


def read(path: Path) -> Controller:
    return decode(read_text(path), str(path))


def decode(text: str, file: str) -> Controller:
    try:
        raw = parse_json(text, file)
        play = fitted(_play, raw)
        save = upgraded(raw, file)
        if sum(len(turn_log.log) for turn_log in save.turns) > MOST_ACTIONS:
            raise BadFile(file, [problems.TOO_MANY_ACTIONS(most=MOST_ACTIONS).under("turns")])
        controller = _start(save, file)
        _replay(controller, save, play)
    except Invalid as invalid:
        raise BadFile(file, [problems.DAMAGED_SAVE(problem=invalid.problem)]) from None
    return controller


def _start(save: Save, file: str) -> Controller:
    # Twice a level's limit, to leave room for the built-in content under it.
    if problem := excess(save.content, 2 * MOST_VALUES):
        raise BadFile(file, [problem.under("content")])
    try:
        level = read_whole(save.content, plain(save.level.strip()), file)
    except BadFile as bad:
        raise BadFile(file, [problem.under("content") for problem in bad.found]) from None
    try:
        setup = make_setup(level, *astuple(save.setup))
    except ValueError as error:
        raise Invalid(problems.BAD_SETUP(cause=error).under("setup")) from None
    if not set(save.crewmates) <= set(range(len(setup.names))):
        raise Invalid(problems.NO_SUCH_SEAT(last=len(setup.names) - 1).under("crewmates"))
    controller = Controller(level, setup)
    controller.crewmates = frozenset(save.crewmates)
    controller.helped = frozenset(save.helped)
    controller.id = fold(save.game)
    found = {fold(pack.name) for pack in level.packs}
    controller.notices += [
        f'The pack "{name}" is not installed, so its cards have plain faces.'
        for name in level.pack_names
        if fold(name) not in found
    ]
    return controller


def _replay(controller: Controller, save: Save, play: Play) -> None:
    """Each turn is replayed from its snapshot; one that now ends elsewhere is kept as a whole."""
    if save.turns[0].snapshot is not None:
        raise Invalid(problems.SETUP_SNAPSHOT().under("turns", 0, "snapshot"))
    ends = [(f"turns[{n}].snapshot", turn.snapshot) for n, turn in enumerate(save.turns)][1:]
    place, cursor = save.undone_to or LogPosition(len(save.turns), 0), None
    turns = zip(save.turns, [*ends, ("end", save.end)], strict=True)
    for index, (turn_log, (path, raw)) in enumerate(turns):
        start, end = controller.cursor, restore(raw, controller.level.box, path)
        taken = place.actions if index == place.turn else 0
        is_legal, middle = play(controller, turn_log.log[:taken]), controller.cursor
        if not (
            is_legal and play(controller, turn_log.log[taken:]) and alike(controller.state, end)
        ):
            del controller.history[start + 1 :]
            controller.seek(middle := start)
            if turn_log is save.turns[-1] and not end.result:
                controller.notices.append(_cut_short(controller.state, cursor is not None))
            else:
                _adopt(controller, turn_log, end, path)
        if index == place.turn:
            cursor = middle
    if cursor is not None:
        controller.seek(cursor)


def _cut_short(state: State, was_undone: bool) -> str:
    where = f"the start of turn {state.turn.number}" if state.turn.number else "the setup"
    result = f"redo stops at {where}" if was_undone else f"it resumes from {where}"
    return (
        "A rule has been corrected since this game was saved, or the file has been edited, "
        f"so {result}."
    )


def _play(controller: Controller, log: list[LoggedAction]) -> bool:
    try:
        for logged in log:
            if logged.table is None:
                controller.do(logged.action, logged.joined)
            elif not _adjusted(controller, logged):
                return False
    except Refused:
        return False
    return True


def _adjusted(controller: Controller, logged: LoggedAction) -> bool:
    state = controller.state
    table = restore(logged.table, controller.level.box, "turns.log.table")
    try:
        check_sound(table, controller.history[0].state, bool(state.agenda))
    except Invalid as invalid:
        raise Invalid(invalid.problem.under("turns.log.table")) from None
    # An adjustment stays within its turn and its objective. If not, the log has gone astray.
    fits = (table.turn, table.task.objective) == (state.turn, state.task.objective)
    return fits and not state.result and bool(controller.adjust(table))


def _adopt(controller: Controller, turn_log: TurnLog, end: State, path: str) -> None:
    # No rule led to this state, so check it now rather than fail in play.
    try:
        check_playable(end, controller.history[0].state)
    except Invalid as invalid:
        raise Invalid(invalid.problem.under(path)) from None
    if end.turn.number <= max(0, controller.state.turn.number - 1):
        raise Invalid(problems.OUT_OF_ORDER().under(path, "turn.number"))
    joined = bool(turn_log.log) and all(logged.joined for logged in turn_log.log)
    controller.jump(Entry(None, end, joined=joined))


def is_save(source: str | Path) -> bool:
    path = Path(source)
    if path.suffix.lower() in (".json", ".toml"):
        return path.suffix.lower() == ".json"
    # Unlike Path.is_file, this does not raise on a name that is too long.
    return os.path.isfile(path) and read_text(path).lstrip().startswith("{")  # noqa: PTH113


def open_game(
    source: str | Path, players: int = 2, seed: int | None = None, difficulty: str = BASIC
) -> Controller:
    """Opens a save as it was left, or starts a level with its default setup choices."""
    if is_save(source):
        return read(Path(source))
    return begin(load_level(source), players, seed, difficulty)
