"""After an unexpected error: saves the game, writes a log, and says where both are."""

from __future__ import annotations

import platform
import secrets
import tempfile
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from game.content.errors import plain
from game.content.files import cause_of, write_atomically
from game.content.folders import home
from game.controller.controller import Controller
from game.storage.named_saves import save_named, saves_folder

_LAST_ACTIONS = 20
_PACKAGES = {"unsettled-tabletop", "msgspec", "pygame-ce", "pymunk"}


def report(error: Exception, controller: Controller | None) -> str:
    """Returns what to tell the player of a crash. It raises nothing, whatever the game's state."""
    lines = [f"The game has met an error of its own ({plain(repr(error))[:200]})."]
    if controller:
        try:
            name = "Saved after an error"
            saved = _somewhere(saves_folder(), lambda to: save_named(controller, name, folder=to))
            where = "under Saved games," if saved.parent == saves_folder() else "saved"
            lines.append(f"Your game is {where} as {saved}")
        except Exception as failure:
            lines.append(f"Your game could not be saved again ({cause_of(failure)}); try Continue.")
    log = _log(error, controller)
    try:
        written = _somewhere(home() / "logs", lambda folder: _write_log(folder, log))
        lines.append(f"The details, for a bug report, are in {written}")
    except OSError as failure:
        lines.append(f"The log could not be written ({cause_of(failure)}), so here it is:\n{log}")
    return "\n\n".join(lines)


def _somewhere(folder: Path, write: Callable[[Path], Path]) -> Path:
    """Writes in the folder, or in a temporary one if that fails."""
    try:
        return write(folder)
    except OSError:
        return write(Path(tempfile.mkdtemp(prefix="unsettled-")))


def _write_log(folder: Path, log: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"error-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.log"
    write_atomically(path, log.encode(errors="backslashreplace"))
    return path


def _log(error: Exception, controller: Controller | None) -> str:
    from importlib import metadata  # Slow to import, and seldom needed.

    versions = {f"{d.name} {d.version}" for d in metadata.distributions() if d.name in _PACKAGES}
    lines = [f"Python {platform.python_version()} on {platform.platform()}", *sorted(versions)]
    if controller:
        lines += ["", f"{controller.level.name}: {controller.setup}", "The last actions:"]
        recent = controller.past[-_LAST_ACTIONS:]
        lines += [f"  {entry.action.spelling}" for entry in recent if entry.action]
    return "\n".join([*lines, "", "".join(traceback.format_exception(error))])
