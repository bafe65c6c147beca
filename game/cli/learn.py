"""`learn`: the lessons."""

from __future__ import annotations

from argparse import Namespace
from typing import TYPE_CHECKING

from game.cli.arguments import Commands, add_command
from game.cli.window import windowed

if TYPE_CHECKING:
    from game.ui.kit.app import App


def register(commands: Commands) -> None:
    parser = add_command(commands, "learn", "open the lessons", _learn)
    about = "a name from `unsettled list`, or a lesson file; default: choose in the window"
    parser.add_argument("lesson", metavar="LESSON", nargs="?", help=about)


def _learn(arguments: Namespace) -> int:
    from game.lessons.library import load_lesson
    from game.lessons.walkthrough import Walkthrough

    walk = None if arguments.lesson is None else Walkthrough(load_lesson(arguments.lesson))

    from game.ui.launch import run_window
    from game.ui.screens.title import TitleScreen
    from game.ui.teaching.courses import CoursesScreen
    from game.ui.teaching.lesson import LessonScreen

    def start(app: App) -> None:
        app.show(TitleScreen(app))
        app.open(CoursesScreen(app))
        if walk:
            app.open(LessonScreen(app, walk))

    return windowed(lambda: run_window(start))
