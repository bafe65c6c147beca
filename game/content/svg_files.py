"""Has a stranger's SVG drawn, in a process of its own.

The renderer keeps the interpreter's lock, and a small file can keep it busy for hours. In another
process it stalls no frame, and can be stopped.
"""

from __future__ import annotations

import threading

from game.content import problems
from game.content.errors import Invalid
from game.content.limits import MOST_SVG_SECONDS
from game.content.problems import Problem
from game.content.svg_drawing import Drawn, draw
from game.content.workers import Worker, ready

_ONE_AT_A_TIME = threading.Lock()
_worker: Worker[Drawn | Problem] | None = None


def drawn(svg: bytes, side: int) -> Drawn:
    """Returns the picture within a square of that side. Raises Invalid."""
    global _worker
    with _ONE_AT_A_TIME:
        if _worker is None or not _worker.is_alive:
            _worker = Worker(draw)
        try:
            _worker.send(svg, side)
            if not ready([_worker], MOST_SVG_SECONDS):
                raise Invalid(problems.SVG_TOO_SLOW(most=MOST_SVG_SECONDS))
            result = _worker.result()
        except ChildProcessError:
            _worker.kill()
            raise Invalid(problems.SVG_STOPPED()) from None
        except BaseException:
            # The worker's late answer must not be taken for the next picture.
            _worker.kill()
            raise
    if isinstance(result, Problem):
        raise Invalid(result)
    return result
