"""No worker holds up the program's exit, or outlives it."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import CancelledError

import pytest

from game.content.workers import Worker, kill_all

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups")

# SDL turns SIGTERM into an event, so the window outlives its workers and then exits as usual.
DRAWS = """
import signal, sys, time
from game.content.picture_files import draw_in_worker
for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
    signal.signal(number, lambda *_: sys.exit())
draw_in_worker(b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>', 8)
print(flush=True)
time.sleep(600)
"""
WAITS = """
import time
from game.content.workers import Worker
worker = Worker(time.sleep)
worker.send(0)
worker.result()
worker.send(600)
print(flush=True)
worker.result()
"""


def errors_after(program, send, number):
    """Returns once every process that shares the program's standard error has ended."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], start_new_session=True, **pipes) as run:
        try:
            run.stdout.readline()
            send(run.pid, number)
            return run.communicate(timeout=60)[1]
        except BaseException:
            os.killpg(run.pid, signal.SIGKILL)
            raise


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_signal_to_the_group_ends_a_program_that_has_drawn_an_svg(name):
    assert errors_after(DRAWS, os.killpg, getattr(signal, name)) == b""


def test_a_busy_worker_ends_when_its_parent_is_killed():
    assert errors_after(WAITS, os.kill, signal.SIGKILL) == b""


def test_a_worker_that_dies_is_reported_and_not_waited_for():
    worker = Worker(os._exit)
    worker.send(1)
    with pytest.raises(ChildProcessError):
        worker.result()


def test_quitting_cancels_whatever_waits_for_a_worker():
    worker = Worker(time.sleep)
    worker.send(600)
    kill_all()
    with pytest.raises(CancelledError):
        worker.result()
