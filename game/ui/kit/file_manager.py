"""The desktop's own file dialog and file manager. It is light, since a worker imports it."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import MutableMapping
from pathlib import Path

_MAC_CANCELLED = "(-128)"


def _as_the_desktop_has_it(environment: MutableMapping[str, str]) -> None:
    """Hides a download's own libraries, which the desktop's programs must not load."""
    if getattr(sys, "frozen", False) and sys.platform == "linux":
        environment.pop("LD_LIBRARY_PATH", None)
        if usual := environment.get("LD_LIBRARY_PATH_ORIG"):
            environment["LD_LIBRARY_PATH"] = usual


def ask_for_file(title: str, kind: str, endings: tuple[str, ...], start: str) -> str | None:
    """Returns the chosen path, "" if none is chosen, or None if there is no dialog.

    It blocks, and is for a worker: there it has the main thread, and can be ended.
    """
    _as_the_desktop_has_it(os.environ)
    if sys.platform != "win32":
        # The dialog is another program, which ends with the worker if it is in the worker's group.
        os.setpgid(0, 0)
    patterns = [f"*{form}" for ending in endings for form in (ending, ending.upper())]
    try:
        import crossfiledialog

        return str(crossfiledialog.open_file(title, start, {kind: patterns}) or "")
    except Exception as error:
        # With no dialog the import itself raises, so the library's exceptions cannot be named.
        return "" if _MAC_CANCELLED in str(error) else None


def show_folder(folder: Path) -> subprocess.Popen[bytes] | None:
    """Opens a folder. Returns the process that was asked to, if one was. Raises OSError."""
    if sys.platform == "win32":
        os.startfile(folder)
        return None
    _as_the_desktop_has_it(environment := dict(os.environ))
    command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder.absolute())]
    quiet = subprocess.DEVNULL
    return subprocess.Popen(
        command, env=environment, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
    )
