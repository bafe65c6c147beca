"""A process that does work for this one, and never holds up its exit.

A `multiprocessing.Pool` shares locks with its workers. When a signal to the process group kills
a worker that holds one, closing the pool waits for ever. A worker here shares only a pipe.
`multiprocessing` is imported late, since most runs of the game start no worker.
"""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from typing import Any, Generic, TypeVar
from weakref import WeakSet

T = TypeVar("T")
_workers: WeakSet[Worker[Any]] = WeakSet()


class Worker(Generic[T]):
    """Calls `work` with each set of arguments that it is sent, and sends back the result."""

    def __init__(self, work: Callable[..., T]) -> None:
        import multiprocessing

        # The process is spawned, since a fork would copy the locks of this process's threads.
        context = multiprocessing.get_context("spawn")
        self._is_cancelled = False
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, work), daemon=True)
        with far_end:
            self._process.start()
        _workers.add(self)

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def send(self, *arguments: object) -> None:
        """Sends the worker its arguments. Raises ChildProcessError if the process has ended."""
        with self._reporting_its_end():
            self._pipe.send(arguments)

    def result(self) -> T:
        """Waits for the result. Raises ChildProcessError if the process ends first."""
        with self._reporting_its_end():
            found: T = self._pipe.recv()
        return found

    def kill(self) -> None:
        """Ends the process. If it has made a group of its own, what it has started ends too."""
        if sys.platform != "win32" and self.is_alive and self._process.pid:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.join()

    @contextmanager
    def _reporting_its_end(self) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError):
            if self._is_cancelled:
                raise CancelledError from None
            raise ChildProcessError("a worker process ended before its work was done") from None


def kill_all() -> None:
    """Ends every worker as the game exits. A thread that waits for one gets CancelledError."""
    for worker in list(_workers):
        worker._is_cancelled = True
        worker.kill()


def ready(workers: Sequence[Worker[T]], seconds: float | None = None) -> list[Worker[T]]:
    """Waits until some workers have a result or have ended, and returns those."""
    from multiprocessing.connection import wait

    pipes = wait([worker._pipe for worker in workers], seconds)
    return [worker for worker in workers if worker._pipe in pipes]


def _serve(pipe: Any, work: Callable[..., object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent handles Ctrl+C.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(work(*pipe.recv()))


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(0)
