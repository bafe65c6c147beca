"""Records a finished game, and keeps it whole as a compressed save, to replay or deal again."""

from __future__ import annotations

import gzip
import io
import zlib
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from game.content import problems
from game.content.errors import BadFile
from game.content.files import decoded, delete, read_bytes, stem_for, write_atomically
from game.content.folders import home
from game.content.limits import MOST_SAVE_BYTES
from game.controller.controller import Controller
from game.controller.feats import earned
from game.controller.score import score
from game.storage import saves
from game.storage.autosave_files import delete_endings
from game.storage.records import RECORDS, FeatRecord, Loss, Record, Win

R = TypeVar("R", bound=Record)
# Python waits for this thread on the way out, so quitting at the ending loses nothing.
_disk = ThreadPoolExecutor(1, "records")


class ReplayNotKept(OSError):
    """A game is in the records, but its save could not be written among the past games."""


def kept_at(game: str) -> Path:
    return home() / "past-games" / f"{stem_for(game)}.json.gz"


def _record_of(controller: Controller, kind: type[R]) -> R:
    level, setup = controller.level, controller.setup
    return kind(
        game=controller.id,
        level=level.name,
        difficulty=setup.difficulty,
        explorers=len(setup.names),
        turns=controller.state.turn.number,
        date=datetime.now(UTC),
        helped=tuple(sorted(controller.helped)),
        title=level.title,
        planet=level.box.planet.name,
        seed=setup.seed,
        challenges=setup.challenges,
        is_fair=setup.is_fair,
        has_own_dice=setup.has_own_dice,
    )


def win_of(controller: Controller) -> Win:
    win = _record_of(controller, Win)
    win.score = score(controller).total
    return win


def record_game(controller: Controller) -> None:
    """Records a task that is over, with its feats. Raises OSError, and can then be tried again."""
    result = controller.state.result
    if not (result and controller.level.has_setup):
        return
    record = win_of(controller) if result == "won" else _record_of(controller, Loss)
    feats, first = earned(controller), FeatRecord(record.game, record.date)
    with RECORDS.changing() as records:
        is_best = records.add(record)
        for feat in feats:
            records.feats.setdefault(feat.name, first)
    if is_best:
        path = kept_at(record.game)
        try:
            path.parent.mkdir(exist_ok=True)
            write_atomically(path, gzip.compress(saves.encode(controller)))
        except OSError as error:
            raise ReplayNotKept(error.errno, error.strerror, str(path.parent)) from None


def record_soon(controller: Controller) -> Future[None]:
    """Records the game as it stands now, on a thread, so that no frame waits for the disk."""
    return _disk.submit(record_game, controller.branch())


def wait_for_records() -> None:
    _disk.submit(lambda: None).result()


def open_past(game: str) -> Controller:
    """Returns a past game as it ended. Raises BadFile."""
    path = kept_at(game)
    try:
        with gzip.open(io.BytesIO(read_bytes(path))) as file:
            data = file.read(MOST_SAVE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise BadFile(str(path), [problems.DAMAGED_SAVE(problem=error)]) from None
    return saves.decode(decoded(data, str(path), MOST_SAVE_BYTES), str(path))


def delete_past(game: str) -> None:
    """Deletes a game's record and its replay. Its feats stay. Raises OSError."""
    with RECORDS.changing() as records:
        records.remove(game)
    delete(kept_at(game))
    # Opening the autosave of its ending would record the game again.
    delete_endings(game)
