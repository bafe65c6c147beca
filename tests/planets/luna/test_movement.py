from tests.support import CROSS, FORK, RAILS, calm, position, trial


def test_l6_only_along_the_affinitys_energy():
    assert position(ada={"at": [1, 1]}).moves == {"2,2"}
    game = position(ada={"at": [1, 1], "affinity": "plasma"})
    assert game.moves == {"0,1", "2,1", "0,2"}
    assert "only data reaches the Scarab" in game.refusal("move 2,2").reason


def test_l6_as_far_as_they_like_firing_every_entry_effect():
    game = calm(nodes={"1,0": "Memory Repository", "2,0": "Apology Buffer"})
    assert game.refusal("move 2,0").rule == "L6"
    game.do("move 1,0", "move 2,0")
    assert (game.each("at")[0], game.state.time, game.view["trust"]) == ([2, 0], 2, "low")


def test_l6_a_reveal_stops_the_move():
    game = calm(nodes={"1,0": {"revealed": False}}).do("move 1,0")
    assert (game.kind, game.moves) == ("turn", set())


def test_l6_a_hop_enters_only_its_end_and_uses_the_whole_conduit():
    game = calm(nexus={"0,0": FORK}, nodes={"0,1": "Memory Repository"}).do("move 1,0")
    assert (game.state.time, game.moves) == (1, {"2,0"})
    assert [game.refusal(f"move {at}").rule for at in ("0,0", "0,1")] == ["L6", "L6"]


def test_l6_the_next_hop_obeys_a_flip():
    nexus = {"0,0": {"luna": False}, "1,0": {"luna": True, "flipped": True}}
    assert calm(nexus=nexus, nodes={"1,0": "Emotional Matrix"}).do("move 1,0").moves == {"2,0"}


def test_l6_a_used_conduit_stays_used_through_a_flip():
    mirror = {"node": {"Mirror": {"entry": ["flip every nexus", "swap affinity"]}}}
    assert calm(cards=mirror, nodes={"1,0": "Mirror"}).do("move 1,0").moves == {"2,0"}


def test_l6_a_used_conduit_stays_used_through_a_turn():
    game = calm(nodes={"1,0": "Gyroscope Loft"}).do("move 1,0")
    assert (game.shown("nexus", "0,0")["data"], game.moves) == ([["ne", "se"]], {"2,0"})


def test_l6_a_node_entered_again_fires_again():
    nexus = {"0,0": CROSS, "1,0": {"flipped": True}, "1,1": RAILS}
    game = calm(nexus=nexus, nodes={"1,1": "Memory Repository"}).do("move 1,1")
    assert game.moves == {"2,1 via 1,0", "2,1 via 1,1"}
    assert "via 1,0" in game.refusal("move 2,1").reason
    assert game.do("move 2,1 via 1,0", "move 1,1").state.time == 3


def test_l6_a_new_move_can_use_the_same_conduit():
    game = calm().do("move 1,0", "stop", "traverse wonder")
    assert game.moves == {"0,0", "2,0"}


def test_l6_a_passenger_rides_all_the_way_whatever_their_affinity():
    game = calm().do("traverse wonder", "carry Kofi", "move 2,0")
    assert (game.each("at"), game.each("affinity")) == ([[2, 0], [2, 0]], ["data", "plasma"])


def test_l7_recalibrating_swaps_anyones_affinity_anywhere():
    game = calm(kofi={"at": [2, 2]}).do("recalibrate energy")
    assert game.options == ["choose Ada", "choose Kofi"]
    assert (game.do("choose Kofi").each("affinity"), game.ada.focus) == (["data"] * 2, (2, 2, 1))


def test_l10_luna_neither_moves_nor_scans():
    assert [position().refusal(said).rule for said in ("luna 1,0", "scan data")] == ["L10"] * 2


def test_l10_she_is_present_on_the_nodes_that_touch_her_nexus():
    keys = trial(needs=["LUNA"])
    assert "try energy" in calm(ada={"at": [1, 1]}, **keys).options
    assert calm(ada={"at": [2, 1]}, **keys).refusal("try energy").rule == "F5"


def test_l10_only_the_explorers_need_to_be_aboard():
    objective = [{"name": "Home", "goals": ["crew aboard"]}]
    game = calm(objective=objective, ada={"at": [1, 1]}, kofi={"at": [2, 2]}).do("move 2,2")
    assert (game.view["result"], game.shown("nexus", "0,0")["luna"]) == ("won", True)


def test_l10_the_workshop_places_her_on_any_other_nexus():
    game = calm(nodes={"2,0": {"card": "Dream Cache", "structure": "Workshop"}}, stock={"power": 1})
    assert game.do("Kofi uses workshop").options == ["luna 1,0", "luna 0,1", "luna 1,1"]
    assert (game.do("luna 1,1").shown("nexus", "1,1")["luna"], game.state.power) == (True, 0)
