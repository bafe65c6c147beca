import pytest

from game.bot.guessing import Guesser
from game.bot.planner import Effort, Planner, advise
from game.bot.playout import play_game, play_out
from game.content.library import load_level
from game.controller.setup import make_setup
from game.framework.moving import Reveal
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
}


def hint(game):
    return advise(game.controller.level, game.state)


def first_turn(game):
    """The advice up to the first roll, draw or reveal."""
    given = [hint(game)]
    while not game.controller.do(given[-1].action).outcomes:
        given.append(hint(game))
    return given


@pytest.mark.parametrize("kind", UNMET_OBJECTIVES)
def test_it_wins_a_task_that_it_has_never_met(kind):
    game = position(objective=task(UNMET_OBJECTIVES[kind]), nodes={"2,0": "Dream Cache"})
    planner = Planner(game.controller.level)
    play_out(game.controller, lambda controller: planner.choose(controller.state))
    assert game.state.result == "won"


def test_it_gets_through_most_of_the_first_task():
    level = load_level("luna/a")
    outcome = play_game(level, make_setup(level, 2, 0), "planner")
    assert outcome.error == ""
    assert outcome.objective not in [objective.name for objective in level.box.objectives[:2]]


def test_a_hint_names_the_objective_that_it_completes():
    advice = hint(calm(objective=task({"goals": ["stock 2 power"]})))
    assert advice.action == "charge energy"
    assert advice.why == "This completes Part 1."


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
        assert advice.action in game.options
        assert advice.why.endswith(".")
        game.do(advice.action)


def test_f20_the_seed_and_hidden_nodes_change_no_hint():
    def hints(seed, first, second):
        nodes = {
            "1,0": {"card": first, "revealed": False},
            "2,0": {"card": second, "revealed": False},
        }
        goal = task({"goals": ["repair Organic Processor"]})
        return first_turn(calm(seed=seed, nodes=nodes, objective=goal))

    cards = ("Organic Processor", "Memory Repository")
    assert hints(1, *cards) == hints(2, *reversed(cards))


def test_f20_a_later_objective_changes_no_hint():
    def hints(later):
        return hint(calm(objective=task({"goals": ["stock 2 power"]}, later)))

    assert hints({"goals": ["stock 2 power"]}) == hints(
        {"setup": ["everyone: lose 6 endurance"], "goals": ["repair 3 nodes"]}
    )


def test_its_guess_at_the_table_has_every_named_node_and_none_twice():
    game = start(load_level("luna/a"))
    guesser = Guesser(game.controller.level, game.state)
    face_down = [node.id for node in game.state.nodes if node.card is None]
    cards = [guesser.deal(game.state, Reveal(node), 0).card for node in face_down]
    assert "Organic Processor" in cards
    assert len(set(cards)) == len(face_down)


def test_a_small_budget_searches_less_and_still_advises():
    game = position(objective=task({"goals": ["repair 2 nodes"]}))
    hasty, thorough = (Planner(game.controller.level, Effort(positions=n)) for n in (1, 5000))
    assert hasty.choose(game.state) in game.options
    assert thorough.choose(game.state) in game.options
    assert 0 < hasty.positions < thorough.positions


@pytest.mark.parametrize(("seats", "uses_it"), [(None, True), ([0, 1], True), ([0], False)])
def test_a_crewmate_leaves_the_cards_of_other_seats_alone(seats, uses_it):
    kofi = {"discoveries": {"Rust Pearl": "Live"}}
    game = field(objective=task({"goals": ["stock 6 power"]}), stock={"power": 1}, kofi=kofi)
    planner = Planner(game.controller.level, seats=seats)
    taken = []
    while game.state.turn.number == 1 and not game.state.result:
        taken.append(planner.choose(game.state))
        game.do(taken[-1])
    assert ("Kofi consumes rust-pearl" in taken) == uses_it


def test_there_is_no_hint_once_the_game_is_over():
    game = calm(objective=task(), ada={"at": [2, 2]}, kofi={"at": [2, 2]})
    with pytest.raises(ValueError, match="over"):
        hint(game)
