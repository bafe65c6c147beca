"""Which pieces an objective's action points the players to."""

import pytest

from game.framework import pieces, task
from tests.support import position


def marked(**action):
    objective = {
        "name": "Tidy",
        "times": 1,
        "setup": ["put token Rubble at 1,0"],
        "action": [{"name": "Sluice", **action}],
    }
    state = position(turns=9, objective=[objective]).controller.state
    return {piece for piece in task.concerned(state) if pieces.kind(piece) != "slot"}


def test_a_need_that_many_nodes_meet_marks_them_all():
    assert len(marked(needs=["plasma charge"], effects=["gain 1 data"])) > 1


@pytest.mark.parametrize(
    ("needs", "effect", "piece"),
    [([], "clear the Rubble", "token:0"), (["token Rubble"], "gain 1 data", "node:1")],
)
def test_a_place_that_the_action_names_is_marked_alone(needs, effect, piece):
    assert marked(needs=[*needs, "plasma charge"], effects=[effect]) == {piece}
