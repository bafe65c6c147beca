"""Progress on standard error. It is drawn only on a terminal, so that logs stay clean."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress, ProgressColumn

T = TypeVar("T")


def _bar(*columns: ProgressColumn) -> Progress:
    from rich.console import Console
    from rich.progress import Progress

    return Progress(*columns, console=Console(stderr=True), transient=True)


@contextmanager
def counting(label: str, things: str) -> Iterator[Callable[[int], None]]:
    """Shows a count for work of unknown length, and yields a function that adds to it."""
    if not sys.stderr.isatty():
        yield lambda more: None
        return
    from rich.progress import SpinnerColumn, TextColumn, TimeElapsedColumn

    words = TextColumn(f"{label}: {{task.completed:,}} {things}")
    with _bar(SpinnerColumn(), words, TimeElapsedColumn()) as bar:
        yield partial(bar.advance, bar.add_task(label, total=None))


@contextmanager
def telling() -> Iterator[Callable[[str], None]]:
    """Shows a line about work of unknown length, and yields a function that replaces it."""
    if not sys.stderr.isatty():
        yield lambda news: None
        return
    from rich.progress import SpinnerColumn, TextColumn, TimeElapsedColumn

    words = TextColumn("{task.description}", markup=False)
    with _bar(SpinnerColumn(), words, TimeElapsedColumn()) as bar:
        line = bar.add_task("", total=None)
        yield lambda news: bar.update(line, description=news)


def with_progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    if not sys.stderr.isatty():
        yield from items
        return
    from rich.markup import escape
    from rich.progress import MofNCompleteColumn, Progress

    with _bar(*Progress.get_default_columns(), MofNCompleteColumn()) as bar:
        yield from bar.track(items, total, description=escape(label))
