"""Brings saves, records and solved puzzles up to date. Save formats 2 and 3 were never released.

A step changes the parsed JSON in place. It leaves anything unknown for the reader to refuse.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.content import migrations, problems
from game.content.documents import value_at
from game.content.errors import BadFile, fold
from game.content.level import puzzle_key
from game.content.library import load_level
from game.content.structs import convert, format_of
from game.controller.controller import Controller
from game.framework import verbs
from game.storage.action_migrations import pass_minor_pauses, respelled
from game.storage.save_format import FORMAT, LoggedAction, Save

Table = dict[str, Any]
Play = Callable[[Controller, list[LoggedAction]], bool]
"""Takes some logged actions, and returns whether it could."""
_MARKER_KEYS = {"luna": "repaired", "strannos": "polarity"}
_LOOK_AHEAD = 12
_PIECE = re.compile(r"(?:card|slot|structure):[^:]+")


def upgraded(raw: object, file: str) -> Save:
    """Raises BadFile if it is no save or a newer one, and Invalid if it is damaged."""
    found = format_of(raw, FORMAT, file)
    if found is None or not isinstance(raw, dict):
        raise BadFile(file, [problems.NOT_A_SAVE()])
    if type(found) is int and found in (1, 4, 5, 6):
        if found == 1:
            _add_markers(raw)
        if found <= 4:
            _list_help(raw)
            _use_todays_ids(raw)
        raw |= {key: FORMAT for key in raw if fold(key) == "format"}
    return convert(raw, Save)


def fitted(play: Play, raw: object) -> Play:
    """Returns `play` as the logs of this save need it. Call it before the save is upgraded."""
    found = value_at(raw, "format")
    if found not in (1, 4):
        return play
    return partial(_play_format_1 if found == 1 else _play_format_4, play)


def _tables(table: object, key: str) -> list[Table]:
    """Returns the objects in the list under a key."""
    listed = value_at(table, key)
    return [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []


def _snapshots(save: Table) -> list[Table]:
    found = [value_at(save, "end")]
    for turn in _tables(save, "turns"):
        found += [value_at(turn, "snapshot"), *(value_at(a, "table") for a in _tables(turn, "log"))]
    return [snapshot for snapshot in found if isinstance(snapshot, dict)]


def _popped(table: Table, *keys: str) -> Table:
    return {fold(key): table.pop(key) for key in list(table) if fold(key) in keys}


def _add_markers(save: Table) -> None:
    """A node has one `marker`, where format 1 gave it a key for each planet."""
    own = _MARKER_KEYS.get(migrations.planet_of(value_at(save, "content")), "")
    for node in (node for snapshot in _snapshots(save) for node in _tables(snapshot, "nodes")):
        marker = _popped(node, *_MARKER_KEYS.values()).get(own)
        node["marker"] = (marker.strip() if isinstance(marker, str) else marker) or None


def _list_help(save: Table) -> None:
    """A save lists what has helped. Format 4 shows only the planner, and an `adjusted` table."""
    adjusted = [_popped(snapshot, "adjusted").get("adjusted") for snapshot in _snapshots(save)]
    shown = {"planner": value_at(save, "crewmates"), "adjusting": any(adjusted)}
    save["helped"] = [kind for kind, has_helped in shown.items() if has_helped]


def _use_todays_ids(save: Table) -> None:
    """The cards in `content` are renamed as it is read, so the snapshots must follow."""
    if not isinstance(content := value_at(save, "content"), dict):
        return
    abilities, ids = migrations.renamed_abilities(content), migrations.marked_ids(content)

    def marked(stored: str) -> str:
        return ids.get(stored) or _PIECE.sub(lambda piece: ids.get(piece[0], piece[0]), stored)

    changes: dict[tuple[str, ...], migrations.Change] = {
        ("ability",): lambda name: migrations.renamed(name, abilities),
        ("turn", "cubes", "*"): marked,
        ("turn", "done", "*"): marked,
        ("spent", "*"): marked,
        ("explorers", "*", "distress", "*", "covers"): marked,
    }
    for snapshot in _snapshots(save):
        for path, change in changes.items():
            snapshot |= migrations.changed(snapshot, path, str, change)


def _took(play: Play, game: Controller, logged: LoggedAction) -> bool:
    return play(game, [replace(logged, action=respelled(game, logged.action))])


def _play_format_4(play: Play, game: Controller, log: list[LoggedAction]) -> bool:
    """Format 4 had no pause at which nobody has an ability to use, so each is passed at once."""
    pass_minor_pauses(game)
    for logged in log:
        if not _took(play, game, logged):
            return False
        pass_minor_pauses(game)
    return True


def _play_format_1(play: Play, game: Controller, log: list[LoggedAction]) -> bool:
    """Format 1 had fewer pauses still, and asked some questions in another order."""
    left = list(log)
    pass_minor_pauses(game)
    while left and game.prompt:
        is_spare_pass = not game.window and left[0].action == verbs.PASS().spelling
        if is_spare_pass or _took(play, game, left[0]):
            del left[0]
        elif game.window:
            game.do(verbs.PASS(), joined=True)
        elif later := next((each for each in left[1:_LOOK_AHEAD] if _took(play, game, each)), None):
            left.remove(later)
        else:
            return False
        game.pass_pauses()
    return True


def upgrade_records(records: Table) -> None:
    """Format 3 lists what helped a win, where format 2 had only `adjusted`, and names its task.

    Format 4 only adds `has_own_dice`, which has a default.
    """
    if value_at(records, "format") == 3:
        return
    for win in _tables(records, "wins"):
        win["helped"] = ["adjusting"] * any(_popped(win, "adjusted").values())
        if isinstance(name := value_at(win, "level"), str):
            with suppress(BadFile):
                level = load_level(name)
                win |= {"title": level.title, "planet": level.box.planet.name}


def upgrade_solved(solved: Table) -> None:
    """Format 1 knew a user's puzzle by its file's name. The mark goes to what that now holds."""
    puzzles = value_at(solved, "puzzles")
    for name in list(puzzles) if isinstance(puzzles, dict) else ():
        with suppress(BadFile):
            puzzles[puzzle_key(load_level(name))] = puzzles[name]
