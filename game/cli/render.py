"""`render`: a PNG of the table or a list of what is on it, or a GIF of a lesson or a game."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from functools import partial
from pathlib import Path

from game.cli.arguments import opened, take
from game.cli.failures import BadCall, Failure, complain
from game.cli.progress import with_progress
from game.content.errors import fold
from game.content.files import write_atomically
from game.content.own_levels import is_lesson_file
from game.controller import referee
from game.controller.controller import Controller
from game.framework.words import listing
from game.lessons.library import lesson_names, load_lesson, names_added_lesson
from game.storage.saves import is_save
from game.ui.features.capture import pictures
from game.ui.features.capture.films import action_film, game_film, still_table
from game.ui.features.capture.footage import MOST_TITLE
from game.ui.features.history import of_turns, whole
from game.ui.features.lesson.opening import lesson_film
from game.ui.kit.app import App
from game.ui.layout import summary
from game.ui.layout.base_game_view import view_for
from game.ui.table.api import Table

_LOGGED_EVERY = 25
"""The per cent of progress between log lines, where there is no terminal to draw a bar on."""


def _is_lesson(source: str) -> bool:
    path = Path(source)
    if fold(source) in lesson_names() or names_added_lesson(source):
        return True
    if not path.exists():
        # A misspelt lesson is better answered with the lessons' names than with the levels'.
        return not path.suffix and bool(get_close_matches(fold(source), lesson_names(), cutoff=0.8))
    return path.is_file() and not is_save(path) and is_lesson_file(path)


def run(arguments: Namespace) -> int:
    source, path, crop = arguments.source, arguments.output, arguments.crop
    is_lesson, is_film = _is_lesson(source), path.suffix.lower() == ".gif"
    if arguments.turns and (is_lesson or not is_film or arguments.do):
        raise BadCall("--turns is only for a GIF of a game, without --do")
    if is_lesson and (arguments.do or arguments.overlay):
        raise BadCall("--do and --overlay are not for a lesson, whose steps have their own")
    if arguments.title and not is_film:
        raise BadCall("--title is only for a GIF")
    if len(arguments.title) > MOST_TITLE or not arguments.title.isprintable():
        raise BadCall(f"--title takes one line of at most {MOST_TITLE} characters")
    if not path.parent.is_dir():
        raise Failure(f"{path}: cannot be written, since there is no folder {path.parent}")
    if path.is_dir():
        raise Failure(f"{path}: is a folder; name a file")
    lesson = partial(lesson_film, name=source, crop=crop and is_film)
    if path.suffix.lower() == ".pdf":
        _print_summary(source, is_lesson, path)
    elif is_film:
        size = arguments.size or (pictures.CROPPED_FILM_SIZE if crop else pictures.FILM_SIZE)
        _record(lesson if is_lesson else _film(arguments), size, arguments)
    else:
        table = (lambda app: lesson(app).table) if is_lesson else _still(arguments)
        size = arguments.size or pictures.STILL_SIZE
        pictures.render_still(table, size, path, crop, arguments.scale)
    return 0


def _print_summary(source: str, is_lesson: bool, path: Path) -> None:
    if not is_lesson or not (lesson := load_lesson(source)).topics:
        raise BadCall("a .pdf is only for a lesson that has a summary, as each tour has")
    write_atomically(path, summary.as_pdf(lesson))


def _opened(arguments: Namespace) -> tuple[Controller, str]:
    """Returns the game, and the overlay's name as its planet spells it."""
    game = opened(arguments)
    complain(*game.notices)
    names = {fold(each.name): each.name for each in view_for(game.state).overlays}
    if arguments.overlay and fold(arguments.overlay) not in names:
        known = listing(list(names), "or")
        raise BadCall(f'"{arguments.overlay}" is not an overlay on this planet; choose {known}')
    return game, names.get(fold(arguments.overlay), "")


def _still(arguments: Namespace) -> Callable[[App], Table]:
    game, overlay = _opened(arguments)
    refusal = take(game, arguments.do, last_may_fail=True)
    return partial(still_table, game=game, overlay=overlay, refusal=refusal)


def _film(arguments: Namespace) -> pictures.FilmFactory:
    game, overlay = _opened(arguments)
    if arguments.do:
        ahead = game.branch()
        if refusal := take(ahead, arguments.do, last_may_fail=True):
            ahead.pass_pauses()
        actions = [entry.action for entry in ahead.past[game.cursor + 1 :] if entry.action]
        actions += [referee.read(ahead.state, ahead.prompt, arguments.do[-1])] * bool(refusal)
        return partial(
            action_film, game=game, actions=actions, overlay=overlay, crop=arguments.crop
        )
    try:
        span = of_turns(game, *arguments.turns) if arguments.turns else whole(game)
    except ValueError as error:
        raise BadCall(error) from None
    if span.start == span.end:
        complain("Nothing has been played there yet, so the GIF shows only the table.")
    return partial(game_film, controller=game, span=span, overlay=overlay, crop=arguments.crop)


def _record(make_film: pictures.FilmFactory, size: tuple[int, int], arguments: Namespace) -> None:
    path, label = arguments.output, f"Drawing {arguments.output.name}"
    shares = pictures.record(
        make_film, size, path, arguments.crop, arguments.scale, arguments.title
    )
    for percent in with_progress(_percents(shares), 100, label):
        if percent % _LOGGED_EVERY == 0 and not sys.stderr.isatty():
            complain(f"{label}: {percent}%")


def _percents(shares: Iterable[float]) -> Iterator[int]:
    """Yields each of 1 to 100 once, as the shares of the work pass it."""
    reached = 0
    for share in shares:
        while reached < min(99, int(share * 100)):
            reached += 1
            yield reached
    yield from range(reached + 1, 101)
