"""`learn`: the lessons."""

from __future__ import annotations

from argparse import Namespace

from game.cli.arguments import Commands, add_command
from game.cli.window import show
from game.lessons.library import load_lesson
from game.lessons.walkthrough import Walkthrough
from game.ui.destinations import ToCourses, ToLesson, ToTitle


def register(commands: Commands) -> None:
    parser = add_command(commands, "learn", "open the lessons", _learn)
    about = "a name from `unsettled list`, or a lesson file; default: choose in the window"
    parser.add_argument("lesson", metavar="LESSON", nargs="?", help=about)


def _learn(arguments: Namespace) -> int:
    lessons = [] if arguments.lesson is None else [Walkthrough(load_lesson(arguments.lesson))]
    return show(ToTitle(), ToCourses(), *map(ToLesson, lessons))
