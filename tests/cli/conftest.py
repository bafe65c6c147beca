from typing import NamedTuple

import pytest

from game.cli import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def unsettled(capsys):
    def run(*arguments):
        return Ran(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run
