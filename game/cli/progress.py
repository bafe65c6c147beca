"""A progress bar on standard error."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from rich.console import Console
from rich.markup import escape
from rich.progress import MofNCompleteColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

T = TypeVar("T")


@contextmanager
def counting(label: str, things: str) -> Iterator[Callable[[int], None]]:
    """For work of unknown length. It yields a function that adds to the count."""
    console = Console(stderr=True)
    words = TextColumn(f"{label}: {{task.completed:,}} {things}")
    columns = (SpinnerColumn(), words, TimeElapsedColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        yield partial(bar.advance, bar.add_task(label, total=None))


def with_progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """Draws only on a terminal, so that logs stay clean."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        yield from bar.track(items, total, description=escape(label))
