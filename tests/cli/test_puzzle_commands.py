"""`solve` and `puzzle`, and a puzzle's name in the other commands."""

import json
import signal
import subprocess
import sys
from functools import partial

import pytest

import game
from game.cli import puzzles
from game.content.library import built_in_puzzles
from game.editor.toml_text import as_toml
from game.solver import solving
from tests.solver.test_solver import keys
from tests.support import document


@pytest.fixture
def level_file(tmp_path):
    def write(**more):
        (path := tmp_path / "mine.toml").write_text(as_toml(document(**more)))
        return path

    return write


def test_a_new_puzzle_is_solved_and_the_solution_plays(unsettled, tmp_path):
    path = tmp_path / "new.toml"
    assert unsettled("puzzle", "luna", "--seed", 1, "--grade", 2, "-o", path).code == 0
    assert unsettled("check", "--strict", path).code == 0
    said, played = json.loads(unsettled("solve", path, "--json").out), game.load(path)
    assert (said["solvable"], said["turns"]) == (True, 1)
    for action in said["solution"]:
        played.do(action)
    assert played.view()["result"] == "won"
    assert unsettled("solve", path).out.split("\n  ")[1] == said["solution"][0]


def test_no_solution_and_giving_up_are_told_apart(unsettled, level_file, monkeypatch):
    path = level_file(**keys("stock 9 power"))
    nothing = {"turns": None, "solution": []}
    assert json.loads(unsettled("solve", path, "--json").out) == {"solvable": False, **nothing}
    monkeypatch.setattr(puzzles.solving, "solve", partial(solving.solve, most=2))
    ran = unsettled("solve", path, "--json")
    assert json.loads(ran.out) == {"solvable": None, **nothing} and "gave up" in ran.err


@pytest.mark.parametrize(("more", "cause"), [({}, "turns = 2"), ({"turns": 1}, "no goal")])
def test_solve_says_what_a_level_lacks(unsettled, level_file, more, cause):
    ran = unsettled("solve", level_file(**more))
    assert ran.code == 1 and cause in ran.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["generic", "-o", "new.toml"], "luna"),
        (["luna", "--grade", "6", "-o", "new.toml"], "grade"),
        (["luna", "-o", "missing/new.toml"], "folder"),
    ],
)
def test_a_bad_call_of_puzzle_writes_nothing(unsettled, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    ran = unsettled("puzzle", *arguments)
    assert ran.code and cause in ran.err and not list(tmp_path.rglob("*.toml"))


def test_a_listed_puzzle_works_wherever_a_level_does(unsettled, tmp_path):
    listed = json.loads(unsettled("list", "--json").out)["puzzles"]
    assert listed == built_in_puzzles()
    name = listed[0]
    assert unsettled("check", "--strict", *listed).code == 0
    assert unsettled("render", name.upper(), "-o", tmp_path / "table.json").code == 0
    assert json.loads(unsettled("solve", name, "--json").out)["solvable"]


_SAYS_WHEN_SEARCHING = """
import signal
import sys
from game.cli import main
from game.solver.search import BreadthFirst

# A shell's background job, such as a test run, starts with Ctrl-C ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
begin = BreadthFirst.begin
BreadthFirst.begin = lambda self: (print(flush=True), begin(self))
sys.exit(main(sys.argv[1:]))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="It sends a POSIX signal.")
def test_ctrl_c_stops_a_long_search_cleanly(level_file):
    path = level_file(turns=3, objective=[{"name": "Far", "goals": ["stock 99 data"]}])
    command = [sys.executable, "-c", _SAYS_WHEN_SEARCHING, "solve", path]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        run.stdout.readline()
        run.send_signal(signal.SIGINT)
        out, err = run.communicate(timeout=60)
    assert run.returncode == 130 and not out.strip() and "Traceback" not in err
