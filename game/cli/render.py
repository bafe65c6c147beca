"""`render`: a PNG of the table or a list of what is on it, or a GIF of a lesson or a game."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import partial
from pathlib import Path

from game.cli.arguments import opened
from game.cli.failures import BadCall, Failure, complain
from game.cli.progress import with_progress
from game.content.errors import fold
from game.lessons.library import is_lesson_file, lesson_names, names_pack_lesson
from game.storage.opening import is_save
from game.ui.showing import pictures
from game.ui.showing.film import GameFilm
from game.ui.showing.history import of_turns, whole
from game.ui.teaching.lesson import lesson_film

_LOGGED_EVERY = 25
"""Per cent, where there is no terminal to draw a bar on."""


def _is_lesson(source: str) -> bool:
    path = Path(source)
    if fold(source) in lesson_names() or names_pack_lesson(source):
        return True
    if not path.exists():
        # A misspelt lesson is better answered with the lessons' names than with the levels'.
        return not path.suffix and bool(get_close_matches(fold(source), lesson_names(), cutoff=0.8))
    return path.is_file() and not is_save(path) and is_lesson_file(path)


def run(arguments: Namespace) -> int:
    source, path = arguments.source, arguments.output
    is_lesson, is_film = _is_lesson(source), path.suffix.lower() == ".gif"
    if arguments.turns and (is_lesson or not is_film):
        raise BadCall("--turns is only for a GIF of a game")
    if not path.parent.is_dir():
        raise Failure(f"{path}: cannot be written, since there is no folder {path.parent}")
    if path.is_dir():
        raise Failure(f"{path}: is a folder; name a file")
    size = arguments.size or (pictures.FILM_SIZE if is_film else pictures.STILL_SIZE)
    if not is_lesson:
        _render_game(arguments, size, is_film)
    elif is_film:
        _record(partial(lesson_film, name=source), size, path)
    else:
        pictures.render_opening(partial(lesson_film, name=source), size, path)
    return 0


def _render_game(arguments: Namespace, size: tuple[int, int], is_film: bool) -> None:
    controller = opened(arguments)
    complain(*controller.notices)
    if not is_film:
        pictures.render_table(controller, size, arguments.output)
        return
    try:
        span = of_turns(controller, *arguments.turns) if arguments.turns else whole(controller)
    except ValueError as error:
        raise BadCall(error) from None
    if span.start == span.end:
        complain("Nothing has been played there yet, so the GIF shows only the table.")
    _record(partial(GameFilm, controller=controller, span=span), size, arguments.output)


def _record(make_film: pictures.FilmFactory, size: tuple[int, int], path: Path) -> None:
    label = f"Drawing {path.name}"
    for percent in with_progress(_percents(pictures.record(make_film, size, path)), 100, label):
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
