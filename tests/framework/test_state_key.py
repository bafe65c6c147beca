"""The key by which a search knows a position again."""

from random import Random

import pytest

from game.content.library import built_in_levels
from game.controller.view import view
from game.storage.saves import open_game
from tests.support import calm


def test_two_orders_of_the_same_actions_give_one_key():
    one = calm().do("charge energy", "move 1,0", "stop", "run")
    other = calm().do("run", "move 1,0", "stop", "charge energy")
    assert one.state.turn.done != other.state.turn.done
    assert len({one.state.key(), other.state.key()}) == 1


def test_a_different_cube_gives_another_key():
    assert calm().do("charge energy").state.key() != calm().do("charge wonder").state.key()


@pytest.mark.parametrize("level", built_in_levels())
def test_positions_with_one_key_look_alike_and_offer_the_same(level):
    controller, dice, seen = open_game(level, 3, seed=1), Random(1), {}
    while prompt := controller.prompt:
        shown = view(controller.state, prompt)
        assert seen.setdefault(controller.state.key(), shown) == shown
        controller.do(dice.choice(prompt.options).action)
    # Changing a pursuit and changing it back is the usual way to meet a position again.
    assert 50 < len(seen) < controller.cursor
