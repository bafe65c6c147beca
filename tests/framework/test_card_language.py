"""Conditions, counters, reactions, modifiers, and the effects that change the table."""

import pytest

from game.content.errors import BadFile
from game.editor import sources
from game.editor.sandbox import Sandbox
from tests.support import calm, field, trial

HEAT = {"counter": {"Heat": {}}}


def heated(*effects, cards=None, **keys):
    return field(*effects, cards={**HEAT, **(cards or {})}, **keys)


def heat(game):
    return game.view["counters"]["Heat"]


def node_with(*ongoing, at="0,0", effects=("gain 1 data",), **keys):
    nodes = {at: "Boiler", **keys.pop("nodes", {})}
    cards = {"node": {"Boiler": {"ongoing": list(ongoing)}}, **keys.pop("cards", {})}
    return heated(*effects, nodes=nodes, cards=cards, **keys)


def when(event, *effects, **keys):
    return {"when": event, "effects": list(effects or ["add 1 to Heat"]), **keys}


@pytest.mark.parametrize(("trust", "data"), [("high", 1), ("low", 2)])
def test_f27_if_else_and_for_each(trust, data):
    effect = "if trust low then (for each explorer here: gain 1 data) else gain 1 data"
    assert field(effect, trust=trust).do("try energy").state.data == data


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("robotics", True),
        ("2 robotics", False),
        ("not 2 robotics", True),
        ("no distress", True),
        ("2 explorers and trust low", False),
        ("trust low or data at least 3", True),
        ("trust low and trust low or trust high", True),
        ("trust low and (trust low or trust high)", False),
        ("not trust low and not trust high", False),
        ("data at most 2", False),
        ("focus is 6", True),
        ("crew endurance at least 12", True),
        ("crew here", False),
        ("stock 3 data", True),
        ("crew aboard", False),
        ("adjacent nodes is 2", True),
        ("the turn at least 2", False),
    ],
)
def test_f27_one_condition_serves_as_an_if_a_need_and_a_goal(condition, holds):
    keys = {"ada": {"comprehension": ["robotics"]}, "stock": {"data": 3}}
    assert field(f"if {condition} then gain 1 power", **keys).do("try energy").state.power == holds
    needy = field(cards={"action": {"Try": {"needs": [condition]}}}, **keys)
    assert ("try energy" in needy.options) == holds
    steps = [{"name": "One", "goals": [condition]}, {"name": "Home", "goals": ["crew aboard"]}]
    assert field(objective=steps, **keys).state.task.objective == holds


@pytest.mark.parametrize(("roll", "power"), [(1, 0), (3, 3)])
def test_f27_an_effect_can_turn_on_a_roll(roll, power):
    effects = ("roll the die", "if the roll at least 2 then for each the roll: gain 1 power")
    assert field(*effects, rolls=[roll]).do("try energy").state.power == power


def test_f27_an_else_goes_with_the_nearest_if():
    game = field("if trust high then if trust low then gain 1 data else gain 1 power")
    assert (game.do("try energy").state.data, game.state.power) == (0, 1)


def test_f27_brackets_give_a_crewmate_both_effects():
    game = field("a crewmate: (gain 1 insight and gain 1 wonder)").do("try energy")
    assert (game.kofi.insight, game.kofi.focus, game.ada.focus) == (1, (2, 3, 2), (2, 2, 2))


def test_a_phrase_that_holds_an_and_can_go_anywhere_in_a_compound():
    game = calm(**trial("swap the first and last tiles and gain 1 data")).do("try energy")
    assert game.state.data == 1 and game.events("swap tiles")


def test_f27_a_counter_stops_at_0_and_can_lose_the_game():
    game = heated("take 2 from Heat", "add 3 to Heat", "if Heat at least 3 then lose the game")
    assert (heat(game.do("try energy")), game.view["result"]) == (3, "lost")


@pytest.mark.parametrize(("at", "after"), [("0,0", 2), ("1,0", 0)])
def test_f27_a_node_reacts_only_to_what_happens_to_it(at, after):
    game = node_with(when("node turned", "add 2 to Heat"), at=at, effects=["turn your node a half"])
    assert heat(game.do("try energy")) == after


@pytest.mark.parametrize(("once", "after"), [(True, 1), (False, 2)])
def test_f27_a_reaction_works_once_or_always(once, after):
    game = node_with(when("resource gained", once=once), effects=["gain 1 data", "gain 1 power"])
    assert heat(game.do("try energy")) == after


def test_f27_a_reaction_waits_until_the_action_is_over():
    game = node_with(when("resource gained", "lose 5 data"), effects=["gain 1 data"] * 2)
    kinds = [event.kind for event in game.do("try energy").events("gain", "spend")]
    assert kinds == ["gain", "gain", "spend"]


@pytest.mark.parametrize(("holder", "after"), [("ada", 1), ("kofi", 0)])
def test_f27_a_held_card_reacts_to_its_holder(holder, after):
    card = {"discipline": "robotics", "ongoing": when("distress gained")}
    holds = {holder: {"breakthroughs": ["Nerve"]}}
    game = heated("gain a distress", cards={"breakthrough": {"Nerve": card}}, **holds)
    assert heat(game.do("try energy", "cover recover")) == after


def test_f27_a_node_can_react_to_its_own_reveal():
    hidden = {"1,0": {"card": "Boiler", "revealed": False}}
    assert heat(node_with(when("node revealed"), at="1,0", nodes=hidden).do("luna 2,1")) == 0
    assert heat(node_with(when("node revealed"), at="1,0", nodes=hidden).do("move 1,0")) == 1


@pytest.mark.parametrize(("change", "pips"), [("1 more", 0), ("1 less", 2), ("3 less", 2)])
def test_f27_an_action_costs_more_or_less_but_never_gains(change, pips):
    game = node_with({"modifiers": [f"Charge costs {change} focus"]})
    assert game.do("charge wonder").ada.focus[1] == pips


def test_f27_a_modifier_on_a_node_applies_only_there():
    game = node_with({"modifiers": ["Charge costs 1 less focus"]}, at="1,0")
    assert game.do("charge wonder").ada.focus[1] == 1


def test_f27_a_resource_costs_less_while_a_condition_holds():
    saving = {"modifiers": ["power costs 1 less while trust low"]}
    keys = {"effects": ["spend 2 power"], "stock": {"power": 1}}
    assert node_with(saving, **keys).refusal("try energy").rule == "F5"
    assert node_with(saving, trust="low", **keys).do("try energy").state.power == 0


def test_f27_time_can_be_ignored_but_never_rests():
    game = node_with({"modifiers": ["ignore time"]}, effects=["advance time 2"]).do("try energy")
    assert (game.state.time, game.do("rest wonder").state.time) == (1, 2)


def test_f27_a_closed_node_cannot_be_walked_or_jumped_to():
    closed = {"modifiers": ["cannot enter this node"]}
    game = node_with(closed, at="1,0", effects=["jump to any node"])
    assert game.refusal("move 1,0").reason == "Boiler keeps Ada out of Boiler."
    assert "jump 1,0" not in game.do("try energy").options and "jump 2,0" in game.options


def test_f27_revealing_a_closed_node_leaves_you_where_you_were():
    hidden = {"1,0": {"card": "Boiler", "revealed": False}}
    game = node_with({"modifiers": ["cannot enter Boiler"]}, at="1,0", nodes=hidden).do("move 1,0")
    assert (game.node("1,0").card, game.ada.node, game.moves) == ("Boiler", 0, {"0,1"})


def test_f28_a_removed_node_leaves_an_empty_space_and_takes_its_tokens():
    nodes = {"1,0": {"tokens": ["Rare Metals Extractor"]}}
    game = field("remove every adjacent node", nodes=nodes, kofi={"at": [0, 1]}).do("try energy")
    assert game.moves == {"0,1"} and not game.state.tokens
    assert [1, 0] not in [node["at"] for node in game.view["nodes"]]
    assert "empty" in game.refusal("move 1,0").reason


def test_f28_a_node_that_is_turned_face_down_comes_back_as_it_was():
    game = field("turn any node face down", nodes={"1,0": "Mercury Shallows"}).do("try energy")
    assert not {"node 0,0", "node 2,2"} & set(game.options)
    assert game.do("node 1,0").node("1,0").card is None
    assert game.do("move 1,0").node("1,0").card == "Mercury Shallows"


@pytest.mark.parametrize(
    ("effect", "places"),
    [
        ("spread the Mould", {"1,1", "1,0", "0,1", "2,1", "1,2"}),
        ("move the Mould to your node", {"0,0"}),
        ("put token Mould on every node within 1", {"1,1", "0,0", "1,0", "0,1"}),
        ("clear the Mould from every node with Mould", set()),
    ],
)
def test_f28_tokens_move_and_spread(effect, places):
    game = field(effect, nodes={"1,1": {"tokens": ["Mould"]}}, cards={"token": {"Mould": {}}})
    nodes = game.do("try energy").view["nodes"]
    assert {"{},{}".format(*node["at"]) for node in nodes if node["tokens"]} == places


def test_f28_on_luna_adjacent_means_one_hop_away():
    game = calm(**trial("put 1 data on every adjacent node")).do("try energy")
    assert game.node("1,0").data == 1 and game.node("2,0").data == 0


@pytest.mark.parametrize("where", ["the node at 2,0", "Mercury Shallows"])
def test_f28_resources_go_on_a_named_space(where):
    game = field(f"put 2 data on {where}", nodes={"2,0": "Mercury Shallows"})
    assert game.do("try energy").node("2,0").data == 2


@pytest.mark.parametrize("buries", [False, True])
def test_f28_a_card_that_was_looked_at_is_the_next_unless_it_is_buried(buries):
    effects = ["look at the distress deck", *["bury the top distress card"] * buries]
    game = field(*effects, "gain a distress").do("try energy")
    seen = game.events("look")[0].facts["card"]
    assert (game.ada.distress[0].card == seen) != buries


def test_f28_time_moves_back_as_far_as_the_first_space_and_sets_nothing_off():
    game = field("move time back 5", trigger=None, time=4).do("try energy")
    assert game.state.time == 1 and not game.events("trigger", "endurance")


def test_a_breakthrough_can_be_gained_outright_and_keeps_the_insight():
    game = field("gain a breakthrough in chemistry", ada={"insight": 2}).do("try energy")
    assert (game.ada.comprehension, game.ada.insight) == (("chemistry",), 2)
    assert game.state.box.breakthroughs[game.ada.breakthroughs[0]].discipline == "chemistry"


def test_a_copy_in_the_sandbox_keeps_counters_and_leaves_out_removed_nodes():
    game = heated("add 2 to Heat", "remove the node at 1,0").do("try energy")
    copy = Sandbox(sources.from_game(game.controller)).game().state
    assert (copy.counters, len(copy.nodes), copy.node_at((1, 0))) == ({"Heat": 2}, 8, None)


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        (
            "if not trust low then gain 1 data else (gain 1 power or lose trust)",
            "If trust is not low, gain 1 data; otherwise gain 1 power, or lose trust.",
        ),
        (
            "(gain 1 data or gain trust) and lose trust",
            "(gain 1 data, or gain trust) and lose trust.",
        ),
        ("for each Heat: lose 1 data", "For each point of Heat, lose 1 data."),
    ],
)
def test_the_text_shows_how_an_effect_is_grouped(effect, text):
    assert heated(effect).state.box.shared[0].text() == text


@pytest.mark.parametrize(
    ("effect", "says"),
    [
        ("gain 1 data, gain 1 power", "is several phrases"),
        ("turn time back 1", 'the nearest are "move time back 1", "'),
        ("whistle cheerfully", "by_hand takes any rule that they cannot say"),
        ("gian 1 data", 'did you mean "gain 1 data"?'),
        (
            "if trust lwo then gain 1 data",
            '"trust lwo" is not a condition; did you mean "trust low"?',
        ),
        ("add 1 to Haet", 'did you mean "Heat"?'),
        ("(gain 1 data or gain 1 power", "has a bracket with no partner"),
        ("(" * 9 + "gain 1 data" + ")" * 9, "brackets go at most 8 deep"),
        ("a or b and " * 27, "is not an effect"),
    ],
)
def test_a_bad_phrase_is_told_its_real_fault(effect, says):
    with pytest.raises(BadFile) as bad:
        heated(effect)
    assert says in str(bad.value)


@pytest.mark.parametrize(
    "effect",
    [
        "may may gain 1 data",
        "(may gain 1 data) or gain 1 data",
        "may (share +1 focus or (may share -1 focus))",
        "move LUNA or (may move LUNA)",
    ],
)
def test_no_two_answers_are_spelled_alike(effect):
    options = field(effect).do("try energy").options
    assert len(set(options)) == len(options) > 1
