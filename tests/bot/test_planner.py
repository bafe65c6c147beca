import pytest

from game.bot.lines import Budget
from game.bot.planner import Planner
from game.bot.playout import play_game, play_out
from game.content.library import load_level
from game.controller.setup import make_setup
from tests.bot.hints import hint
from tests.support import calm, field, position, start, task

WAVE = {"name": "Wave", "needs": ["at Dream Cache"], "effects": ["gain 1 data"]}
SWEEP = {"name": "Sweep", "effects": ["spend 1 power", "clear the Rubble"]}
LIFT = {"name": "Lift", "effects": ["pick up the Emotion"]}
UNMET_OBJECTIVES = {
    "stock": {"goals": ["stock 4 power"]},
    "repair": {"goals": ["repair Dream Cache"]},
    "build": {"goals": ["build the Workshop"]},
    "link": {"goals": ["link Dream Cache to the Scarab by plasma"]},
    "action": {"action": [WAVE], "times": 2},
    "clear": {
        "setup": ["put token Rubble at 2,0", "put token Rubble at 0,2"],
        "action": [SWEEP],
        "goals": ["clear all 2 Rubble"],
    },
    "carry": {
        "setup": ["put token Emotion at 0,2"],
        "action": [LIFT],
        "goals": ["bring 1 Emotion to Dream Cache"],
    },
    "linked action": {
        "action": [{"name": "Ping", "needs": ["at Dream Cache", "data link to the Scarab"]}],
        "times": 2,
    },
}
FEED = {"name": "Feed", "needs": ["at the Scarab"], "effects": ["spend 2 materials"]}
LISTEN = {"name": "Listen", "needs": ["positive node", "LUNA"], "effects": ["uncover Mystery A"]}
PLUS, MINUS = {"polarity": "+"}, {"polarity": "-"}
UNMET_ON_STRANNOS = {
    "gap": ({"goals": ["stock 1 power"]}, {"0,1": None, "1,1": None, "2,1": None}),
    "discover": ({"goals": ["hold 2 discoveries"]}, {}),
    "feed": ({"action": [FEED], "times": 2}, {"2,0": {"materials": 2}, "0,2": {"materials": 2}}),
    "mystery": ({"action": [LISTEN], "goals": ["uncover 1 mysteries"]}, {"2,0": PLUS}),
    "line": (
        {"goals": ["line up 3 nodes of alternating polarity"]},
        {"0,0": PLUS, "2,0": PLUS, "0,2": MINUS},
    ),
    "dock": (
        {"goals": ["dock Magnetic Fulcrum north of the Scarab"]},
        {"0,1": "Magnetic Fulcrum", "0,0": "Graphite Velocity Plane"},
    ),
}


def result(game):
    planner = Planner(game.controller.level)
    play_out(game.controller, lambda controller: planner.choose(controller.state))
    return game.state.result


@pytest.mark.parametrize("kind", UNMET_OBJECTIVES)
def test_it_wins_a_task_that_it_has_never_met(kind):
    game = position(objective=task(UNMET_OBJECTIVES[kind]), nodes={"2,0": "Dream Cache"})
    assert result(game) == "won"


@pytest.mark.parametrize("kind", UNMET_ON_STRANNOS)
def test_it_wins_a_task_on_strannos_that_it_has_never_met(kind):
    objective, nodes = UNMET_ON_STRANNOS[kind]
    assert result(field(objective=task(objective), nodes=nodes)) == "won"


def test_a_seed_fixes_a_whole_game():
    level = load_level("strannos/b")
    first, second = (play_game(level, make_setup(level, 3, 4), "planner") for _ in range(2))
    assert first.error == ""
    assert first == second


def test_it_rests_where_a_glitch_cannot_reach():
    # Kofi's plasma does not reach 0,0, and the next space of time is a trigger.
    game = calm(trigger=[{"name": "Glitch", "space": 2}])
    while game.state.turn.number == 1:
        game.do(hint(game).action)
    assert game.state.time == 2
    assert not any(explorer.distress for explorer in game.state.explorers)


def test_hints_alone_make_the_setup_choices():
    game = start(load_level("luna/a"), difficulty="discomforting")
    while game.state.turn.number == 0:
        advice = hint(game)
        assert advice.action.spelling in game.options
        assert advice.why.endswith(".")
        game.do(advice.action)


def test_a_small_budget_searches_less_and_still_advises(monkeypatch):
    budgets = []

    def noted_budget(most):
        budgets.append(Budget(most))
        return budgets[-1]

    monkeypatch.setattr("game.bot.planner.Budget", noted_budget)
    game = position(objective=task({"goals": ["repair 2 nodes"]}))
    hasty, thorough = (Planner(game.controller.level, budget=n) for n in (1, 5000))
    assert hasty.choose(game.state).spelling in game.options
    assert thorough.choose(game.state).spelling in game.options
    assert 0 < budgets[0].used < budgets[1].used


@pytest.mark.parametrize(("seats", "uses_it"), [(None, True), ([0, 1], True), ([0], False)])
def test_a_crewmate_leaves_the_cards_of_other_seats_alone(seats, uses_it):
    kofi = {"discoveries": {"Rust Pearl": "Live"}}
    game = field(objective=task({"goals": ["stock 6 power"]}), stock={"power": 1}, kofi=kofi)
    planner = Planner(game.controller.level, seats=seats)
    taken = []
    while game.state.turn.number == 1 and not game.state.result:
        taken.append(planner.choose(game.state).spelling)
        game.do(taken[-1])
    assert ("Kofi consumes rust-pearl" in taken) == uses_it


def test_there_is_no_hint_once_the_game_is_over():
    game = calm(objective=task(), ada={"at": [2, 2]}, kofi={"at": [2, 2]})
    with pytest.raises(ValueError, match="over"):
        hint(game)
