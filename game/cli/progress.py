"""A progress bar on standard error."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from rich.console import Console
from rich.markup import escape
from rich.progress import (
    MofNCompleteColumn,
    Progress,
    ProgressColumn,
    SpinnerColumn,
    TextColumn,
    TimeElapsedColumn,
)

T = TypeVar("T")


def _bar(*columns: ProgressColumn) -> Progress:
    """Returns a bar that draws only on a terminal, so that logs stay clean."""
    console = Console(stderr=True)
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


@contextmanager
def counting(label: str, things: str) -> Iterator[Callable[[int], None]]:
    """Shows a count for work of unknown length, and yields a function that adds to it."""
    words = TextColumn(f"{label}: {{task.completed:,}} {things}")
    with _bar(SpinnerColumn(), words, TimeElapsedColumn()) as bar:
        yield partial(bar.advance, bar.add_task(label, total=None))


def with_progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    with _bar(*Progress.get_default_columns(), MofNCompleteColumn()) as bar:
        yield from bar.track(items, total, description=escape(label))
