"""The planner shifts, starts over, builds and hands over only when a good player would."""

import pytest

from game.bot.guessing import without_secrets
from game.bot.lines import PlanStep
from game.bot.planner import Planner
from game.controller import referee
from tests.bot.hints import hint
from tests.bot.turns import play_turns, took
from tests.support import ALTER, REDIRECT, SCANNING, WOBBLE, calm, field, task

FAR_OFF = task({"goals": ["the turn at least 99"]})
REPAIR = task({"goals": ["repair 1 nodes"]})
STUDY = task({"action": [{"name": "Study", "needs": ["engineering"]}], "times": 1})
HAZE, SALAD, SURGE = "Static Haze", "Word Salad", "Energy Surge"


def test_it_shifts_a_distress_off_the_action_that_the_objective_needs():
    game = calm(objective=REPAIR, ada={"distress": {"investigate": HAZE}})
    taken = play_turns(game)
    assert "Ada shifts static-haze to theorize" in taken
    assert took(taken, "investigate")


def test_it_shifts_a_distress_off_support_to_help_a_crewmate():
    ada = {"distress": {"support": HAZE}}
    game = calm(objective=FAR_OFF, trust="low", ada=ada, kofi={"distress": {"support": SALAD}})
    assert took(play_turns(game), "Ada", "shifts")
    assert not game.kofi.distress


def test_it_leaves_a_distress_that_is_in_nobodys_way():
    game = calm(objective=REPAIR, ada={"distress": {"support": HAZE}})
    assert not took(play_turns(game), "shifts")


def test_a_hint_says_which_action_a_shift_frees():
    game = calm(objective=REPAIR, ada={"distress": {"investigate": HAZE}})
    while " shifts " not in (advice := hint(game)).action.spelling:
        assert game.state.turn.number == 1
        game.do(advice.action)
    assert advice.why.startswith("Ada shifts Static Haze to Theorize: this frees Investigate")


def test_it_starts_over_in_the_discipline_that_an_objective_asks_for():
    game = calm(objective=STUDY)
    assert took(play_turns(game, 6), "pursues", "engineering")
    assert game.state.task.objective == 1


def test_nobody_starts_over_while_a_crewmate_pursues_it():
    game = calm(objective=STUDY, kofi={"pursuit": "engineering"})
    assert not took(play_turns(game), "pursues")


@pytest.mark.parametrize(("insight", "starts_over"), [(0, True), (2, False)])
def test_an_anomaly_is_worth_starting_over_for_only_at_no_loss(insight, starts_over):
    ada = {"discoveries": {"Rust Pearl": "Massive"}, "insight": insight}
    game = field(objective=FAR_OFF, ada=ada, kofi={"insight": insight})
    assert took(play_turns(game)[:1], "pursues", "engineering") == starts_over


def test_it_leaves_a_discipline_that_has_no_token_left():
    game = calm(objective=FAR_OFF, kofi={"comprehension": ["robotics"] * 4})
    assert took(play_turns(game), "Ada", "pursues")


@pytest.mark.parametrize(
    ("objective", "materials", "builds"),
    [
        (FAR_OFF, 10, True),
        (FAR_OFF, 3, False),
        (task({"goals": ["stock 14 materials"]}), 10, False),
    ],
    ids=["idle", "few", "spoken for"],
)
def test_it_builds_the_laboratory_for_materials_that_lie_idle(objective, materials, builds):
    tired = {"focus": [1, 0, 0]}
    stock, nodes = {"materials": materials}, {"0,0": "Dream Cache"}
    game = calm(objective=objective, stock=stock, nodes=nodes, ada=tired, kofi=tired)
    taken = play_turns(game, 2)
    assert took(taken, "build-laboratory") == took(taken, "uses", "laboratory") == builds


def test_a_roboticist_builds_the_research_hut_for_data_that_lies_idle():
    ada, nodes = {"comprehension": ["robotics"]}, {"0,0": "Filings Dune"}
    taken = play_turns(field(objective=FAR_OFF, stock={"data": 12}, nodes=nodes, ada=ada), 2)
    assert took(taken, "build-research-hut")
    assert took(taken, "uses", "research-hut")


def test_it_takes_over_a_token_to_carry_it_on_in_this_turn():
    bring = task({"goals": ["bring 1 Polarity Funnel to Filings Dune"]})
    game = field(
        objective=bring, nodes={"1,0": "Filings Dune"}, kofi={"inventory": ["Polarity Funnel"]}
    )
    assert "Kofi gives polarity-funnel to Ada" in play_turns(game)
    assert game.state.task.objective == 1


def test_it_takes_over_a_discovery_to_pay_with_it_in_this_turn():
    offer = task({"action": [{"name": "Offer", "effects": ["forfeit a discovery"]}], "times": 1})
    game = field(objective=offer, kofi={"discoveries": {"Rust Pearl": "Soothing"}})
    assert "Kofi gives rust-pearl to Ada" in play_turns(game)
    assert game.state.task.objective == 1


def test_a_discovery_goes_to_whoever_can_use_it():
    ada = {"discoveries": {"Rust Pearl": "Soothing"}}
    game = field(objective=FAR_OFF, ada=ada, kofi={"comprehension": ["chemistry"]})
    assert "Ada gives rust-pearl to Kofi" in play_turns(game)


def test_a_plan_that_hands_a_token_over_and_back_is_followed_without_the_detour():
    game = field(objective=FAR_OFF, kofi={"inventory": ["Polarity Funnel"]})
    planner, state = Planner(game.controller.level), without_secrets(game.state)
    steps = []
    for action in (
        "Kofi gives polarity-funnel to Ada",
        "Ada gives polarity-funnel to Kofi",
        "try energy",
    ):
        option = referee.find(state, prompt := referee.ask(state), action)
        steps.append(
            PlanStep(state, option, state := referee.play(state, prompt, option, None).state, ())
        )
    planner._plan = steps
    assert planner.choose(game.state).spelling == "try energy"


@pytest.mark.parametrize(
    ("tile", "actions", "skips"),
    [
        (SURGE, ["Charge"], True),
        (ALTER, ["Charge"], False),
        (SURGE, ["Introspective Analysis"], False),
    ],
)
def test_it_skips_a_glitched_tile_that_it_cannot_restore(tile, actions, skips):
    keys = {"program": [WOBBLE, tile, SCANNING, REDIRECT], "decks": {"action": actions}}
    ada = {"breakthroughs": ["Mute Button"]}
    game = calm([ALTER], objective=FAR_OFF, stock={"power": 4}, ada=ada, **keys)
    assert ("skip tile 2" in play_turns(game)) == skips
