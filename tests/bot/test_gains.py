import gc
from math import inf

import pytest

from game.bot.evaluation import Stalls
from game.bot.gains import Gains
from game.bot.guessing import without_secrets
from game.bot.lines import Budget
from game.bot.lookahead import Lookahead
from tests.bot.hints import hint
from tests.support import field, position, task


@pytest.mark.parametrize(
    ("table", "goal"), [(position, "repair 2 nodes"), (field, "hold 2 discoveries")]
)
def test_skipping_hopeless_options_finds_as_good_a_turn_with_less_work(table, goal, monkeypatch):
    game = table(objective=task({"goals": [goal]}))

    def searched():
        state, budget = without_secrets(game.state), Budget(10_000)
        line = Lookahead(game.controller.level, state, budget, None, Stalls()).best_line()
        return line.score, budget.used

    score, work = searched()
    monkeypatch.setattr(Gains, "at_most", lambda *_: inf)
    full_score, full_work = searched()
    assert score == pytest.approx(full_score)
    assert work < 0.8 * full_work


def test_a_search_leaves_the_garbage_collector_running():
    hint(field(objective=task({"goals": ["stock 6 power"]})))
    assert gc.isenabled()
