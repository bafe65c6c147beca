"""Writes a game to a save, replays a save into a game, and opens a level or a save by name."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import astuple

from game.content import problems
from game.content.documents import excess, parse_json
from game.content.errors import BadFile, Invalid, fold, plain
from game.content.files import decoded, read_bytes, read_text, write_atomically
from game.content.library import load_level
from game.content.limits import MOST_ACTIONS, MOST_SAVE_BYTES, MOST_VALUES
from game.content.reading import read_whole
from game.controller.controller import Controller, begin
from game.controller.help import Coaching
from game.controller.setup import BASIC, make_setup
from game.storage import long_saves
from game.storage.migrations import fitted, upgraded
from game.storage.replaying import play_log, replay
from game.storage.save_format import Save
from game.storage.save_writer import SaveWriter


def encode(controller: Controller) -> bytes:
    return SaveWriter(controller).encode()


def write(controller: Controller, path: Path) -> None:
    write_atomically(path, encode(controller))


def read(path: Path) -> Controller:
    """Opens a save. A long one's earlier turns are replayed, and checked, when they are read."""
    data, file = read_bytes(path), str(path)
    # Whatever is wrong here is found again, and explained, by reading the save whole.
    with suppress(BadFile, Invalid):
        if parts := long_saves.split(data, file):
            earlier, save = parts
            long_saves.resume(controller := _start(save, file), earlier, save, file)
            return controller
    return decode(decoded(data, file, MOST_SAVE_BYTES), file)


def decode(text: str, file: str) -> Controller:
    """Replays a whole save. Raises BadFile."""
    try:
        raw = parse_json(text, file)
        play = fitted(play_log, raw)
        save = upgraded(raw, file)
        if sum(len(turn_log.log) for turn_log in save.turns) > MOST_ACTIONS:
            raise BadFile(file, [problems.TOO_MANY_ACTIONS(most=MOST_ACTIONS).under("turns")])
        controller = _start(save, file)
        replay(controller, save, play)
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
    controller.coaching = Coaching(*astuple(save.coach)) if save.coach else None
    controller.id = fold(save.game)
    found = {fold(pack.name) for pack in level.packs}
    controller.notices += [
        f'The pack "{name}" is not installed, so its cards have plain faces.'
        for name in level.pack_names
        if fold(name) not in found
    ]
    return controller


def is_save(source: str | Path) -> bool:
    path = Path(source)
    if path.suffix.lower() in (".json", ".toml"):
        return path.suffix.lower() == ".json"
    # Unlike Path.is_file, this does not raise on a name that is too long.
    return os.path.isfile(path) and read_text(path).lstrip().startswith("{")  # noqa: PTH113


def open_game(
    source: str | Path,
    players: int = 2,
    seed: int | None = None,
    difficulty: str = BASIC,
    challenges: Sequence[str] = (),
    is_fair: bool = False,
    has_own_dice: bool = False,
) -> Controller:
    """Opens a save as it was left, or starts a level with its default setup choices."""
    if is_save(source):
        return read(Path(source))
    return begin(load_level(source), players, seed, difficulty, challenges, is_fair, has_own_dice)
