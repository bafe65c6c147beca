"""Says what is wrong with a file."""

from __future__ import annotations

from pathlib import Path

from game.content.errors import BadFile, plain
from game.ui.kit.app import App
from game.ui.kit.dialog import Message
from game.ui.kit.palette import RED

_MOST_SHOWN = 8


def explain(app: App, title: str, bad: BadFile) -> None:
    lines = [plain(Path(bad.file).name), "", *bad.problems[:_MOST_SHOWN]]
    if more := len(bad.problems[_MOST_SHOWN:]):
        lines += ["", f'"unsettled check" lists these and {more} more.']
    app.open(Message(app, title, "\n".join(lines), accent=RED))
