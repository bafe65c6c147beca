"""Picking a file in the system's dialog, and opening a folder, while the window goes on."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from subprocess import TimeoutExpired

from game.content.errors import plain
from game.content.workers import Worker, ready
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Message, Sheet
from game.ui.kit.file_manager import ask_for_file, show_folder
from game.ui.kit.item import Item
from game.ui.kit.palette import MUTED
from game.ui.kit.widgets import line
from game.ui.kit.working import Working

_NO_DIALOG = "This system has no file dialog to offer. Drop the file on this window instead."
_ON_LINUX = "\n\nInstalling zenity or kdialog gives it one."
_FAILS_WITHIN = 0.7
"""A file manager that is still starting after this many seconds is taken to have opened."""
_last_folders: dict[str, Path] = {}


class FilePicking(Sheet):
    """Stays up for as long as the dialog does."""

    def __init__(
        self,
        app: App,
        title: str,
        kind: str,
        endings: tuple[str, ...],
        pick: Callable[[Path], None],
    ) -> None:
        super().__init__(app)
        self._title, self._kind, self._pick = title, kind, pick
        last = _last_folders.get(kind)
        start = str(last if last and last.is_dir() else Path.home())
        self._worker = Worker(ask_for_file)
        with suppress(ChildProcessError):
            self._worker.send(title, kind, endings, start)

    def build(self) -> list[Item]:
        items, body = self.frame(self._title, 560, 24, [Button("Cancel", self.back, main=True)])
        return [*items, line("Choose it in the window that opens.", body, colour=MUTED)]

    def back(self) -> None:
        self.dismissed()
        super().back()

    def dismissed(self) -> None:
        # On Windows the dialog disables this window, and only its own closing enables it again.
        if sys.platform != "win32" or ready([self._worker], 0):
            self._worker.kill()

    def tick(self, seconds: float) -> bool:
        if self.app.top is not self or not ready([self._worker], 0):
            return False
        chosen = None
        with suppress(ChildProcessError):
            chosen = self._worker.result()
        self._worker.kill()
        self.app.close(self)
        if chosen is None:
            words = _NO_DIALOG + _ON_LINUX * (sys.platform == "linux")
            self.app.open(Message(self.app, "Drop the file here", words))
        elif chosen:
            _last_folders[self._kind] = Path(chosen).parent
            self._pick(Path(chosen))
        return True


def pick_file(
    app: App, title: str, kind: str, endings: tuple[str, ...], pick: Callable[[Path], None]
) -> None:
    """Asks for a file of a `kind`, such as "Pictures", and calls `pick` if one is chosen."""
    app.open(FilePicking(app, title, kind, endings, pick))


def open_folder(app: App, folder: Path) -> None:
    def work(_: object) -> bool:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            return not ((program := show_folder(folder)) and program.wait(_FAILS_WITHIN))
        except TimeoutExpired:
            return True
        except OSError:
            return False

    def done(has_opened: bool) -> None:
        if not has_opened:
            words = f"No file manager could be started. The folder is {plain(str(folder))}"
            app.open(Message(app, "That folder was not opened", words))

    app.open(Working(app, "Opening the folder", work, done))
