"""`render`: a PNG of the table, or a GIF of a lesson or a game."""

from __future__ import annotations

import re
import sys
from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.arguments import Commands, add_command, add_setup, opened
from game.cli.failures import BadCall, Failure, complain
from game.content.errors import fold
from game.controller.controller import Controller
from game.lessons.library import is_lesson_file, lesson_names
from game.storage.opening import is_save

if TYPE_CHECKING:
    from game.ui.showing.pictures import FilmFactory

_SHORTEST_SIDE, _LONGEST_SIDE = 100, 8192
_LOGGED_EVERY = 25
"""Per cent, where there is no terminal to draw a bar on."""


def register(commands: Commands) -> None:
    summary = "draw the table to a PNG, or a lesson or a game to a GIF"
    parser = add_command(commands, "render", summary, _render)
    add = parser.add_argument
    add("source", metavar="LEVEL|SAVE|LESSON", help="a name from `unsettled list`, or a file")
    add("-o", "--output", type=_picture, required=True, metavar="FILE", help="a .png or a .gif")
    add("--size", type=_size, metavar="WxH", help="default: 1920x1080, or 960x540 for a GIF")
    add("--turns", type=_turns, metavar="A-B", help="for a GIF of a game: only these turns")
    add_setup(parser)


def _picture(text: str) -> Path:
    if Path(text).suffix.lower() not in (".png", ".gif"):
        raise ArgumentTypeError(f'"{text}" must end in .png or .gif')
    return Path(text)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)[xX×](\d+)", text)
    if match is None:
        raise ArgumentTypeError(f'"{text}" is not a size; write one like 1920x1080')
    size = int(match[1]), int(match[2])
    if min(size) < _SHORTEST_SIDE or max(size) > _LONGEST_SIDE:
        raise ArgumentTypeError(f"each side must be {_SHORTEST_SIDE} to {_LONGEST_SIDE} pixels")
    return size


def _turns(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", text)
    if match is None or not 1 <= int(match[1]) <= int(match[2] or match[1]):
        raise ArgumentTypeError(f'"{text}" is not a run of turns; write one like 3-5, or 4')
    return int(match[1]), int(match[2] or match[1])


def _is_lesson(source: str) -> bool:

    path = Path(source)
    if fold(source) in lesson_names():
        return True
    if not path.exists():
        # A misspelt lesson is better answered with the lessons' names than with the levels'.
        return not path.suffix and bool(get_close_matches(fold(source), lesson_names(), cutoff=0.8))
    return path.is_file() and not is_save(path) and is_lesson_file(path)


def _render(arguments: Namespace) -> int:
    source, path = arguments.source, arguments.output
    is_lesson, is_film = _is_lesson(source), path.suffix.lower() == ".gif"
    if arguments.turns and (is_lesson or not is_film):
        raise BadCall("--turns is only for a GIF of a game")
    if not path.parent.is_dir():
        raise Failure(f"{path}: cannot be written, since there is no folder {path.parent}")
    if path.is_dir():
        raise Failure(f"{path}: is a folder; name a file")
    from game.ui.showing import pictures
    from game.ui.teaching.lesson import lesson_film

    size = arguments.size or (pictures.FILM_SIZE if is_film else pictures.STILL_SIZE)
    if is_film:
        make_film = partial(lesson_film, name=source) if is_lesson else _game_film(arguments)
        _follow(pictures.record(make_film, size, path), f"Drawing {path.name}")
    elif is_lesson:
        pictures.render_opening(partial(lesson_film, name=source), size, path)
    else:
        pictures.render_table(_game(arguments), size, path)
    return 0


def _game(arguments: Namespace) -> Controller:
    controller = opened(arguments)
    for notice in controller.notices:
        complain(notice)
    return controller


def _game_film(arguments: Namespace) -> FilmFactory:
    from game.ui.showing.film import GameFilm
    from game.ui.showing.history import of_turns, whole

    controller = _game(arguments)
    try:
        span = of_turns(controller, *arguments.turns) if arguments.turns else whole(controller)
    except ValueError as error:
        raise BadCall(error) from None
    if span.start == span.end:
        complain("Nothing has been played there yet, so the GIF shows only the table.")
    return partial(GameFilm, controller=controller, span=span)


def _follow(shares: Iterable[float], label: str) -> None:
    from game.cli.progress import with_progress

    for percent in with_progress(_percents(shares), 100, label):
        if percent % _LOGGED_EVERY == 0 and not sys.stderr.isatty():
            complain(f"{label}: {percent}%")


def _percents(shares: Iterable[float]) -> Iterator[int]:
    """Each of 1 to 100 once, as the work passes it."""
    reached = 0
    for share in shares:
        while reached < min(99, int(share * 100)):
            reached += 1
            yield reached
    yield from range(reached + 1, 101)
