from game.content.layers import overlay
from tests.support import FRONTS, calm, trial

HIDDEN = {"card": "Memory Repository", "revealed": False}


def test_f15_a_face_down_node_is_revealed_as_it_lies_then_entered_and_ends_the_move():
    game = calm(nodes={"1,0": {**HIDDEN, "turned": 90, "data": 2}}).do("move 1,0")
    assert [e.kind for e in game.events("reveal", "move", "time")] == ["reveal", "move", "time"]
    node = game.shown("nodes", "1,0")
    assert (node["card"], node["turned"], node["data"]) == ("Memory Repository", 90, 2)
    assert (game.kind, game.moves) == ("turn", set())


def test_f15_an_entry_effect_fires_for_both_carrier_first():
    game = calm(nodes={"1,0": "Coolant Lagoon"}).do("traverse wonder", "carry Kofi")
    assert (game.decider, game.each("at")) == ("Ada", [[1, 0], [1, 0]])
    assert game.do("focus Ada energy").decider == "Kofi"


def test_f15_two_flips_cancel():
    game = calm(nodes={"1,0": "Morality Codex"}).do("traverse wonder", "carry Kofi")
    assert (game.view["program"], len(game.events("entry"))) == (FRONTS, 2)


def test_f16_being_placed_reveals_and_fires_the_entry_effect():
    game = calm(nodes={"1,1": HIDDEN}, **trial("jump to LUNA")).do("try energy")
    assert game.options == ["jump 1,0", "jump 0,1", "jump 1,1"]
    game.do("jump 1,1")
    assert (game.node("1,1").card, game.state.time) == ("Memory Repository", 2)


def test_f16_being_placed_ends_a_move():
    game = calm(ada={"breakthroughs": ["Jumper Cable"]}, stock={"materials": 1})
    game.do("move 1,0", "Ada uses jumper-cable", "jump 1,1")
    assert (game.kind, game.moves) == ("turn", set())


def test_f16_a_passenger_who_is_placed_leaves_the_move():
    game = calm(kofi={"breakthroughs": ["Jumper Cable"]}, stock={"materials": 1})
    game.do("traverse wonder", "carry Kofi", "Kofi uses jumper-cable", "jump 1,1", "move 2,0")
    assert game.each("at") == [[2, 0], [1, 1]]


def test_f16_in_one_chain_a_node_fires_once():
    spring = {"cards": {"node": {"Spring": {"entry": ["gain 1 data", "jump to LUNA"]}}}}
    game = calm(nodes={"1,0": "Spring", "1,1": "Spring"}, **overlay(spring, trial("jump to LUNA")))
    game.do("try energy", "jump 1,0", "jump 1,1", "jump 1,0")
    assert (game.kind, game.state.data) == ("turn", 2)


def test_f17_luna_fires_no_entry_effect():
    game = calm(nodes={"2,1": "Memory Repository"}, **trial("place LUNA"))
    game.do("try energy", "luna 1,1")
    assert (game.shown("nexus", "1,1")["luna"], game.state.time) == (True, 1)
