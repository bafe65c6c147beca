import pytest

from tests.support import calm, position, task, trial


def test_f5_rest():
    game = calm().do("rest wonder")
    assert (game.ada.focus, game.state.time) == ((2, 3, 2), 2)


def test_f5_recover():
    game = calm(ada={"focus": [0, 0, 0]}).do("recover energy")
    assert (game.ada.focus, game.view["trust"]) == ((0, 0, 3), "low")


@pytest.mark.parametrize(("cube", "own"), [("awareness", 1), ("wonder", 0), ("energy", 0)])
def test_f5_theorize(cube, own):
    game = calm(mei={"at": [2, 2]}).do(f"theorize {cube}")
    assert game.options == ["choose Kofi", "choose Mei"]
    assert (game.do("choose Mei").each("insight"), sum(game.ada.focus)) == ([own, 0, 1], 5)


@pytest.mark.parametrize(("cube", "insight"), [("awareness", 0), ("wonder", 1), ("energy", 0)])
def test_f5_investigate(cube, insight):
    game = calm(draws={"opportunity": ["Flat Battery"]}).do(f"investigate {cube}")
    assert game.view["opportunities"] == [{"card": "Flat Battery", "at": [0, 0]}]
    assert (game.ada.insight, sum(game.ada.focus)) == (insight, 5)


@pytest.mark.parametrize(("cube", "insight"), [("awareness", 0), ("wonder", 0), ("energy", 1)])
def test_f5_traverse_is_one_more_move(cube, insight):
    game = calm().do(f"traverse {cube}", "alone", "stop")
    assert (game.each("at"), game.ada.insight) == ([[1, 0], [0, 0]], insight)
    assert (game.moves, sum(game.ada.focus)) == ({"0,0", "2,0"}, 5)


def test_f5_traverse_carries_only_a_local_explorer():
    game = calm(mei={"at": [1, 0]}).do("traverse wonder")
    assert game.options == ["alone", "carry Kofi"]
    assert game.refusal("carry Mei").rule == "F5"


def test_f5_traverse_needs_a_step():
    assert calm(ada={"affinity": "plasma"}).refusal("traverse energy").rule == "F5"


def test_f5_support():
    kofi = {"distress": {"recover": "Stutter", "support": "Word Salad"}}
    game = calm(trust="low", kofi=kofi).do("support energy")
    assert game.decider == "Kofi"
    game.do("drop stutter")
    assert game.each("covered")[1] == {"support": "Word Salad"}
    assert (game.view["trust"], game.ada.focus) == ("high", (2, 2, 1))


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"ada": {"distress": {"recover": "Stutter"}}},
        {"kofi": {"at": [1, 0], "distress": {"recover": "Stutter"}}},
    ],
)
def test_f5_support_needs_another_local_explorer_in_distress(keys):
    assert calm(**keys).refusal("support energy").rule == "F5"


@pytest.mark.parametrize(("cube", "taken"), [("awareness", 2), ("wonder", 1)])
def test_f5_analyze_data(cube, taken):
    game = calm(decks={"action": ["Analyze Data"]}, nodes={"1,1": {"data": 3}, "2,0": {"data": 3}})
    assert (game.do(f"analyze {cube}").state.data, game.node("1,1").data) == (taken, 3 - taken)


@pytest.mark.parametrize(("cube", "taken"), [("wonder", 2), ("energy", 1)])
def test_f5_unearth(cube, taken):
    game = calm(nodes={"0,0": {"materials": 3}}).do(f"unearth {cube}")
    assert (game.state.materials, game.node("0,0").materials) == (taken, 3 - taken)
    assert sum(game.ada.focus) == 5


@pytest.mark.parametrize(("cube", "power"), [("energy", 2), ("wonder", 1)])
def test_f5_charge(cube, power):
    game = calm().do(f"charge {cube}")
    assert (game.state.power, sum(game.ada.focus)) == (power, 5)


def test_f5_finding_nothing_to_gain_is_legal():
    game = calm(stock={"power": 6}).do("unearth wonder", "charge energy")
    assert game.view["stock"] == {"data": 0, "materials": 0, "power": 6}


def test_f5_every_cost_and_effect_must_be_possible():
    for effect in ("spend 1 data", "drop 1 distress", "restore a glitched tile"):
        assert calm(**trial("gain 1 power", effect)).refusal("try energy").rule == "F5"


@pytest.mark.parametrize("effect", ["may spend 1 data", "drop 1 distress if able"])
def test_f5_may_and_if_able_never_bar_an_action(effect):
    assert calm(**trial(effect, "gain 1 power")).do("try energy").state.power == 1


def test_f5_if_able_is_compulsory_and_may_is_not():
    stock = {"data": 1}
    assert calm(stock=stock, **trial("spend 1 data if able")).do("try energy").state.data == 0
    game = calm(stock=stock, **trial("may spend 1 data")).do("try energy")
    assert game.options == ["pick spend-1-data", "decline"]
    assert game.do("decline").state.data == 1


def test_f5_a_nodes_action_is_for_an_explorer_on_it():
    game = calm(nodes={"1,0": {"card": "Memory Repository", "repaired": True}})
    assert game.refusal("recall energy").rule == "F5"
    assert game.do("move 1,0", "stop", "recall energy").state.data == 2


@pytest.mark.parametrize(
    ("need", "keys"),
    [
        ("3 explorers", {"mei": {}}),
        ("LUNA", {"nexus": {"0,0": {"luna": True}, "1,1": {"luna": False}}}),
        ("chemistry", {"kofi": {"comprehension": ["chemistry"]}}),
        (
            "structure Workshop",
            {"nodes": {"0,0": {"card": "Dream Cache", "structure": "Workshop"}}},
        ),
    ],
)
def test_f5_an_action_can_need_things_present(need, keys):
    away = {"nexus": {"0,0": {"luna": False}, "1,1": {"luna": True}}, **trial(needs=[need])}
    assert calm(**away).refusal("try energy").rule == "F5"
    assert "try energy" in calm(**away | keys).options


def test_f5_a_gain_comes_from_the_supply():
    game = calm(nodes={"0,0": {"data": 1}}, **trial("gain 2 data")).do("try energy")
    assert (game.state.data, game.node("0,0").data) == (2, 1)


def test_f19_an_effect_does_as_much_as_it_can():
    node = {"entry": ["spend 3 data", "drop 1 distress", "lose 2 power", "gain 1 material"]}
    game = calm(
        cards={"node": {"Toll": node}}, nodes={"1,0": "Toll"}, stock={"data": 2, "power": 1}
    )
    assert game.do("move 1,0").view["stock"] == {"data": 0, "materials": 1, "power": 0}


def test_f19_seat_order_and_the_crews_choices_start_from_the_active_explorer():
    game = calm(mei={}, trust="low", **trial("everyone: lose 1 focus", "lose trust"))
    game.finish_turn().do("try energy")
    asked = []
    while game.kind == "focus":
        asked.append(game.decider)
        game.do(game.options[0])
    assert asked == ["Kofi", "Mei", "Ada", "Kofi", "Kofi"]


def test_f19_cards_that_would_never_stop_are_broken_off():
    cards = {"trigger": {"Echo": {"effects": ["gain 1 endurance", "advance time 1"]}}}
    every = [{"name": "Echo", "space": space} for space in range(1, 7)]
    game = calm(cards=cards, trigger=every, kofi={"endurance": 0}).do("rest energy")
    (stopped,) = game.events("nothing")
    assert (stopped.rule, "Echo" in stopped.text, game.kind) == ("F19", True, "turn")


@pytest.mark.parametrize("costs", [("spend 1 data",) * 2, ("spend 1 data and spend 1 data",)])
def test_f21_costs_add_up(costs):
    assert calm(stock={"data": 1}, **trial(*costs)).refusal("try energy").rule == "F5"
    assert calm(stock={"data": 2}, **trial(*costs)).do("try energy").state.data == 0


def test_f21_a_choice_of_costs_counts_with_the_others():
    costs = trial("spend 1 power or spend 1 data", "spend 1 power")
    assert calm(stock={"power": 1}, **costs).refusal("try energy").rule == "F5"
    assert calm(stock={"power": 2}, **costs).do("try energy").state.power == 0


def test_f21_the_bonus_follows_the_effects():
    game = calm().do("traverse energy")
    assert (game.kind, game.ada.insight) == ("carry", 0)
    assert game.do("alone", "stop").ada.insight == 1


def test_f21_text_about_resting_follows_the_triggers():
    ada = {"distress": {"support": "Phase Hiccups"}}
    game = position(time=2, ada=ada, kofi={"affinity": "data"}).do("rest energy", "pass")
    assert (game.each("distress"), game.each("affinity")[0]) == ([1, 0], "plasma")


def test_f24_a_token_acts_on_entry_after_its_node():
    game = calm(nodes={"1,0": {"card": "Memory Repository", "tokens": ["Rubble"]}}).do("move 1,0")
    assert (game.state.time, game.kind) == (2, "focus")


def test_f24_a_token_is_picked_up_set_down_and_cleared():
    nodes = {"0,0": {"tokens": ["Emotion"]}}
    game = calm(nodes=nodes, **trial("pick up the Emotion")).do("try energy")
    assert (game.each("inventory")[0], game.shown("nodes", "0,0")["tokens"]) == (["Emotion"], [])
    assert calm(nodes=nodes, **trial("clear the Emotion")).do("try energy").state.tokens == ()
    assert calm(nodes=nodes, **trial("set down the Emotion")).refusal("try energy").rule == "F5"
    game = calm(ada={"inventory": ["Emotion"]}, **trial("set down the Emotion")).do("try energy")
    assert game.shown("nodes", "0,0")["tokens"] == ["Emotion"]


def test_f24_a_carried_token_is_on_its_carriers_node():
    objective = task({"goals": ["bring 1 Emotion to the Scarab"]})
    game = calm(objective=objective, ada={"at": [1, 1], "inventory": ["Emotion"]})
    assert game.do("move 2,2").state.task.objective == 1


@pytest.mark.parametrize(
    "effect", ["take 1 data here", "take 1 data by LUNA", "take 1 linked data"]
)
def test_f5_finding_nothing_is_legal_and_is_said(effect):
    empty, stocked = (calm(nodes={"0,0": {"data": n}}, **trial(effect)) for n in (0, 1))
    said = [event.text for event in empty.do("try energy").events("nothing")]
    assert said == ["The crew finds no data to take."]
    assert not stocked.do("try energy").events("nothing")
