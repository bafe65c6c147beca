"""What a level can add of the base rulebook: edge symbols, decks, longer moves and free actions."""

import pytest

import game as api
from game.bot.planner import Planner
from game.checking import messages
from game.checking.levels import level_warnings
from game.content.errors import BadFile
from game.content.layers import overlay
from game.controller.known import known_cards
from game.controller.next_trigger import set_off_by_move
from game.controller.reach import is_sure, routes_of
from game.framework.effects.own_decks import discards
from game.solver.solving import solve
from tests.soak.games import reloaded
from tests.support import calm, field, task, trial

HEDGE = """
format = 1
planet = "{planet}"
stock = {{ power = 2 }}
node = [
  {{ at = [0, 0], card = "The Scarab" }},
  {{ at = [1, 0], edges = {{ west = ["Thorns"] }} }},
  {{ at = [2, 0] }},
]
explorer = [{{ name = "Ada", at = [0, 0] }}, {{ name = "Kofi", at = [0, 0] }}]
decks.action = ["Daydream"]
cards.edge.Thorns.effects = ["gain 1 material"]
cards.event.Bees = {{ deck = "visions", effects = ["gain 2 data"] }}
cards.action.Daydream.effects = ["draw from the visions deck"]

[[objective]]
name = "Give Freely"
times = 2
ongoing = {{ modifiers = ["move 1 further"] }}
action = [{{ name = "Donate", free = true, effects = ["spend 1 power"] }}]

[[objective]]
name = "Go Home"
goals = ["crew aboard"]
"""
DONATE = {"name": "Donate", "free": True, "effects": ["spend 1 power"]}
VISIONS = {
    "Bees": {"deck": "visions", "effects": ["gain 2 data"]},
    "Ants": {"deck": "Visions", "effects": ["gain 1 power"]},
}
BARE = {"framework": {"comprehension_tokens": 0}, "decks": {"opportunity": [], "structure": []}}


def thorny(*effects, **keys):
    """A table whose node 1,0 has Thorns on the edge that faces the crew."""
    own = {
        "cards": {"edge": {"Thorns": {"effects": list(effects)}}},
        "nodes": {"1,0": {"edges": {"west": ["Thorns"]}}},
    }
    return field(**overlay(own, keys))


def further(n=1, *more):
    return task(
        {"goals": ["stock 99 data"], "ongoing": {"modifiers": [f"move {n} further", *more]}}
    )


def dreaming(*effects, table=field, **keys):
    effects = effects or ("draw from the visions deck",)
    keys = overlay({"cards": {"event": VISIONS}}, keys)
    return field(*effects, **keys) if table is field else calm(**overlay(trial(*effects), keys))


def at(game):
    return "{},{}".format(*game.state.node_of(0).at)


def warnings(game):
    return [(each.type, each.key) for each in level_warnings([game.controller])]


@pytest.mark.parametrize("planet", ["generic", "strannos"])
@pytest.mark.parametrize("rest_of_move", [["move 2,0"], ["stop"], []])
def test_one_level_can_use_all_four(tmp_path, planet, rest_of_move):
    (file := tmp_path / "hedge.toml").write_text(HEDGE.format(planet=planet))
    table = api.load(file, seed=0)
    table.do("move 1,0")
    assert table.view()["stock"]["materials"] == 1
    assert {"move 2,0", "stop"} < set(table.options())
    for action in (*rest_of_move, "daydream wonder"):
        table.do(action)
    assert table.view()["stock"]["data"] == 2
    assert {"Ada uses donate", "Kofi uses donate"} < set(table.view()["decision"]["free"])
    table.save(save := tmp_path / "hedge.json")
    assert api.load(save).view() == table.view()


# Edge symbols


def test_each_edge_gives_time_then_insight_then_its_own_and_the_entry_effect_is_last():
    cards = {
        "edge": {"Dew": {"effects": ["gain 1 power"]}},
        "node": {"Nook": {"entry": ["gain 1 data"]}},
    }
    nodes = {
        "0,0": {"edges": {"east": ["Dew", "insight"]}},
        "1,0": {"card": "Nook", "edges": {"west": ["Thorns", "Dew", "insight", "time"]}},
    }
    game = thorny("gain 1 material", cards=cards, nodes=nodes).do("move 1,0")
    told = game.events("time", "insight", "edge", "entry")
    assert [each.facts.get("card", each.kind) for each in told] == [
        *("insight", "Dew"),
        *("time", "insight", "Thorns", "Dew"),
        "Nook",
    ]


def test_neither_luna_nor_someone_carried_nor_someone_placed_takes_a_symbol():
    nodes = {"0,0": {"luna": True}}
    game = thorny("lose 1 endurance", nodes=nodes).do("luna 1,0")
    assert game.each("endurance") == [6, 6]
    assert game.do("traverse wonder", "carry Kofi", "move 1,0").each("endurance") == [5, 6]
    jump = {"action": {"Try": {"effects": ["jump to the node at 1,0"]}}}
    assert thorny("lose 1 endurance", cards=jump).do("try wonder").each("endurance") == [6, 6]


def test_a_symbol_turns_with_its_node_and_is_about_that_node():
    nodes = {"0,0": {"edges": {"north": ["Thorns"]}, "turned": 90}, "1,0": {"edges": {"west": []}}}
    game = thorny("put 2 data on this node", nodes=nodes).do("move 1,0")
    assert (game.node("0,0").data, game.node("1,0").data) == (2, 0)
    reloaded(game.controller)


def test_the_time_on_a_symbol_is_foreseen():
    game = thorny("advance time 2", time=5)
    assert set_off_by_move(game.state, (1, 0)) == ["Going there ends the lap."]


def test_the_planner_walks_round_a_symbol_that_hurts():
    nodes = {"2,2": {"card": "Plain"}, "1,1": {"card": "The Scarab", "luna": True}}
    game = thorny("lose 1 endurance", nodes=nodes, objective=task(), kofi={"at": [1, 1]})
    planner = Planner(game.controller.level, 400)
    while not game.state.result:
        game.do(planner.choose(game.state))
    assert game.each("endurance") == [6, 6]


# Longer moves


def test_a_move_has_its_extra_steps_and_no_more():
    game = field(objective=further(1, "move 1 further")).do("move 1,0", "move 2,0")
    assert game.kind == "move" and game.do("move 2,1").kind == "turn"
    assert game.refusal("move 1,1").rule == "F3"


def test_a_limit_of_one_hop_outweighs_the_extra_steps():
    lame = {"cards": {"distress": {"Limp": {"limit": "one hop"}}}}
    game = field(objective=further(), ada={"distress": {"support": "Limp"}}, **lame)
    assert "a move is one step" in game.refusal("move 2,0").reason.lower()
    assert game.do("move 1,0").kind == "turn"


def test_a_step_is_never_skipped():
    assert "2 steps left" in field(objective=further()).refusal("move 2,0").reason


def test_a_reveal_ends_the_move():
    game = field(nodes={"1,0": {"revealed": False}}, objective=further(3)).do("move 1,0")
    assert (game.kind, game.moves) == ("turn", set())


def test_a_barrier_that_a_later_step_reveals_ends_the_move():
    wall = {"2,0": {"revealed": False, "edges": {"west": ["impassable"]}}}
    game = field(nodes=wall, objective=further(3)).do("move 1,0", "move 2,0")
    assert (at(game), game.kind, game.moves) == ("1,0", "turn", set())
    assert game.events("blocked")[0].text.endswith("The move ends.")


def test_a_step_is_lost_if_its_reveal_earns_a_reward_that_takes_the_explorer_away():
    goal = {"goals": ["reveal 8 nodes"], "reward": ["jump to the Scarab"]}
    game = field(nodes={"1,0": {"revealed": False}}, objective=task(goal)).do("move 1,0")
    assert (at(game), len(game.state.nodes)) == ("2,2", 9)


def test_a_cube_ends_the_move_unless_it_is_refused_but_a_free_action_does_not():
    game = field(objective=further()).do("move 1,0", "Kofi pursues robotics")
    game.refusal("support wonder")
    assert game.kind == "move" and game.do("try wonder").moves == set()


def test_traverse_is_longer_too_and_carries_all_the_way_but_lunas_move_is_not():
    game = field(objective=further()).do("traverse wonder", "carry Kofi", "move 1,0", "move 2,0")
    assert game.each("at") == [[2, 0], [2, 0]]
    assert game.do("luna 1,2").refusal("luna 0,2").rule == "F3"


def test_the_steps_are_counted_as_the_move_begins():
    ice = {"cards": {"node": {"Ice": {"ongoing": {"modifiers": ["move 1 further"]}}}}}
    assert field(nodes={"0,0": "Ice"}, **ice).do("move 1,0").kind == "move"
    assert field(nodes={"1,0": "Ice"}, **ice).do("move 1,0").kind == "turn"


def test_a_far_node_has_one_route_for_each_different_thing_that_can_happen():
    def ways(game, end):
        routes = (route for route in routes_of(game.state, 0) if route.end == end)
        return [[hop.action.spelling for hop in route.hops] for route in routes]

    assert len(ways(field(objective=further()), (1, 1))) == 1
    game = thorny("gain 1 data", objective=further())
    assert ways(game, (1, 1)) == [["move 1,0", "move 1,1"], ["move 0,1", "move 1,1"]]
    assert ways(game, (2, 1)) == []
    assert ways(thorny("jump to the Scarab", objective=further()), (2, 0)) == []
    risky = ("roll the die", "if the roll is 3 then jump to the Scarab")
    unsure = thorny(*risky, objective=further())
    assert ways(unsure, (2, 0)) and not is_sure(unsure.state, (2, 0))


# Decks


@pytest.mark.parametrize("table", [field, calm])
def test_f33_every_card_is_drawn_before_the_deck_is_shuffled_again(table):
    game = dreaming("draw from the visions deck", "draw from the visions deck", table=table)
    game.do("try wonder")
    assert (game.state.data, game.state.power, game.events("shuffle")) == (2, 1, [])
    assert sorted(discards(game.state, "visions")) == ["Ants", "Bees"]
    reloaded(game.finish_turn().controller)
    assert len(game.do("try wonder").events("shuffle")) == 1
    assert game.state.data == 4 and len(discards(game.state, "visions")) == 2


@pytest.mark.parametrize(("top", "data"), [("Bees", 0), ("Ants", 2)])
def test_a_card_that_is_looked_at_and_buried_is_not_the_one_drawn(top, data):
    effects = (
        "look at the visions deck",
        "bury the top visions card",
        "draw from the visions deck",
    )
    game = dreaming(*effects, draws={"visions": [top]}).do("try wonder")
    assert game.state.data == data


def test_a_deck_with_no_cards_bars_its_action():
    game = dreaming(decks={"event": []})
    assert game.refusal("try wonder").reason == "The visions deck is empty."


def test_the_library_knows_the_events_and_the_symbols_in_view():
    assert known_cards(dreaming().controller)["event"] == ["Bees", "Ants"]
    assert known_cards(thorny("gain 1 data").controller)["edge"] == ["Thorns"]
    hidden = thorny("gain 1 data", nodes={"1,0": {"revealed": False}})
    assert "edge" not in known_cards(hidden.controller)


# Free actions


@pytest.mark.parametrize("table", [field, calm])
def test_anyone_can_take_a_free_action_and_the_last_completes_the_objective_at_once(table):
    game = table(objective=task({"times": 2, "action": [DONATE]}), stock={"power": 3})
    assert not any(option.startswith("donate") for option in game.options)
    game.do("Kofi uses donate")
    assert (game.state.task.progress, game.state.turn.cubes) == (1, ("", "", ""))
    game.do("Ada uses donate")
    assert (game.state.task.objective, game.state.power) == (1, 1)
    assert "Ada uses donate" not in game.free


def test_a_free_action_keeps_to_its_needs_its_cost_and_its_uses():
    action = {**DONATE, "needs": ["at The Scarab"], "uses": 1}
    keys = {"objective": task({"times": 2, "action": [action]}), "kofi": {"at": [2, 2]}}
    assert "costs 1 power" in field(**keys).refusal("Kofi uses donate").reason
    game = field(stock={"power": 2}, **keys)
    assert "needs" in game.refusal("Ada uses donate").reason
    assert game.do("Kofi uses donate").refusal("Kofi uses donate").reason == "Donate is used up."


def test_a_free_action_is_reason_to_pause_before_a_trigger():
    game = field(objective=task({"times": 2, "action": [DONATE]}), stock={"power": 1}, trigger=None)
    while not game.events("trigger") and game.kind != "window":
        game.do("rest wonder")
        if game.kind == "turn":
            game.finish_turn()
    assert game.kind == "window" and "Kofi uses donate" in game.free


def test_the_planner_earns_the_cost_of_a_free_action_and_takes_it():
    game = field(objective=task({"times": 2, "action": [DONATE]}))
    planner = Planner(game.controller.level, 400)
    while game.state.turn.number == 1 and not game.state.task.objective:
        game.do((advice := planner.advise(game.state)).action)
    assert game.state.task.objective == 1
    assert advice.why == "Ada uses Donate: this completes Part 1."


def test_the_solver_finds_a_win_that_needs_all_four():
    gift = {**DONATE, "effects": ["spend 2 data", "spend 1 power"], "needs": ["at The Scarab"]}
    goal = {"name": "Give", "times": 1, "action": [gift], "ongoing": further()[0]["ongoing"]}
    nodes = {"2,2": {"card": "Plain"}, "2,0": {"card": "The Scarab"}}
    cards = {"event": VISIONS, "action": {"Try": {"effects": ["draw from the visions deck"]}}}
    keys = {"objective": [goal], "turns": 1, "nodes": nodes, "cards": cards, **BARE}
    keys = overlay(keys, {"decks": {"action": ["Try"]}, "ada": {"distress": {}}})
    for top, is_won in (("Bees", True), ("Ants", False)):
        game = thorny("gain 1 power", draws={"visions": [top]}, **keys)
        assert solve(game.state, game.controller.dealer).solvable is is_won


# Mistakes


@pytest.mark.parametrize(
    ("table", "keys", "said"),
    [
        (calm, {"cards": {"edge": {"Thorns": {}}}}, "nobody crosses an edge on LUNA"),
        (calm, {"objective": further()}, "already goes as far as its energy leads"),
        (field, {"cards": {"edge": {"Time": {}}}}, "one of the base game's edge symbols"),
        (field, {"cards": {"event": {"Bees": {}}}}, 'add deck = "visions"'),
        (field, {"cards": {"event": {"Bees": {"deck": "Tempest"}}}}, "the game uses itself"),
        (field, {"cards": {"event": {n: {"deck": n} for n in "ABCDEFG"}}}, "the limit is 6"),
        (calm, trial("draw from the distress deck"), "not one of your own decks"),
        (calm, trial("draw from the visions deck"), "not one of your own decks"),
        (calm, trial("gain 1 data", free=True), "only an objective's action can be free"),
        (field, {"objective": task({"times": 1, "action": [DONATE | {"cube": 0}]})}, "no cube"),
    ],
)
def test_what_cannot_be_meant_is_refused_with_its_remedy(table, keys, said):
    with pytest.raises(BadFile, match=said):
        table(**keys)


def test_check_warns_of_what_is_never_used_and_of_what_never_ends():
    assert warnings(dreaming()) == warnings(thorny("gain 1 data")) == []
    undrawn = (messages.NEVER_DRAWN, ("cards", "event", "Bees", "deck"))
    assert warnings(dreaming("look at the visions deck")) == [undrawn]
    unused = thorny("gain 1 data", nodes={"1,0": {"edges": {"west": []}}})
    assert warnings(unused) == [(messages.UNUSED_CARD, ("cards", "edge", "Thorns"))]
    unlisted = dreaming(decks={"event": ["Bees"]})
    assert warnings(unlisted) == [(messages.UNUSED_CARD, ("cards", "event", "Ants"))]
    gift = {**DONATE, "effects": ["gain 1 data"]}
    endless = field(objective=task({"goals": ["stock 9 data"], "action": [gift]}))
    assert warnings(endless) == [(messages.COSTS_NOTHING, ("objective", 1, "action", 1))]
    again = {name: {"effects": ["draw from the visions deck"]} for name in VISIONS}
    assert [kind for kind, _ in warnings(dreaming(cards={"event": again}))] == [messages.ENDLESS]
