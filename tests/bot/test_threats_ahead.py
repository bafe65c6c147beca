"""The planner plays around a threat that it knows only from the card's own effects."""

from game.bot.planner import Planner
from game.bot.playout import play_out
from tests.bot.turns import play_turns
from tests.support import field, task

FAR_OFF = task({"goals": ["stock 99 data"]})
BOLT = {
    "token": {"Mark": {}},
    "trigger": {"Bolt": {"effects": ["everyone: (if token Mark then lose 2 endurance)"]}},
}


def test_it_steps_off_a_mark_before_a_blow_that_falls_after_its_turn():
    def after(nodes):
        later = [{"name": "Bolt", "space": 4}]
        crew = {name: {"at": [1, 1]} for name in ("kofi", "mei", "ravi")} | {"ada": {"at": [2, 2]}}
        play_turns(game := field(cards=BOLT, trigger=later, objective=FAR_OFF, nodes=nodes, **crew))
        return game

    assert after({}).each("at")[0] == [2, 2]
    assert after({"2,2": {"tokens": ["Mark"]}}).each("at")[0] != [2, 2]


def won(game):
    planner = Planner(game.controller.level)
    play_out(game.controller, lambda controller: planner.choose(controller.state))
    return game.state.result == "won"


def test_it_leaves_the_ship_to_carry_home_someone_who_is_unconscious():
    assert won(field(objective=task(), ada={"at": [2, 2]}, kofi={"endurance": 0}))


def test_it_builds_the_structure_that_an_action_needs():
    study = {"name": "Study", "needs": ["structure Research Hut"]}
    assert won(
        field(objective=task({"action": [study], "times": 2}), nodes={"2,0": "Filings Dune"})
    )


def test_it_finds_a_discovery_to_pay_with():
    offer = {"name": "Offer", "needs": ["at the Scarab"], "effects": ["forfeit a discovery"]}
    assert won(field(objective=task({"action": [offer], "times": 1})))


def test_it_builds_a_structure_for_an_optional_objective_where_it_stands():
    hut = {"name": "Hut", "optional": True, "goals": ["build the Research Hut"]}
    objective = task({"goals": ["stock 99 data"], "side": [hut]})
    play_turns(game := field(objective=objective, nodes={"0,0": "Filings Dune"}))
    assert game.state.task.done == (0,)


def test_a_question_just_before_a_fork_does_not_settle_the_way():
    reward = ["turn your node a quarter either way"]
    first = {"name": "First", "goals": ["stock 1 power"], "reward": reward, "next": ["A", "B"]}
    ways = [{"name": name, "goals": ["crew aboard"]} for name in "AB"]
    game = field(objective=[first, *ways]).do("charge wonder")
    planner = Planner(game.controller.level)
    while game.kind != "objective":
        game.do(planner.choose(game.state).spelling)
    assert planner.planned(game.state) is None
