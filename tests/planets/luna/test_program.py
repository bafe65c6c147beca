import pytest

from tests.support import ALTER, BACKS, FRONTS, REDIRECT, SCANNING, WOBBLE, Game, calm, position

CASCADE = {"2,0": {"opportunity": "Cascading Error"}}


def running(face: str, roll=1, **keys) -> Game:
    """The program, started, with only this face doing anything."""
    index = (FRONTS + BACKS).index(face) % 4
    program = [face if place == index else front for place, front in enumerate(FRONTS)]
    return calm(live=[FRONTS[index]], program=program, rolls=[roll], **keys).do("run")


def flipped(game: Game) -> list[bool]:
    return [nexus.flipped for nexus in game.state.world.nexus]


def ran(game: Game) -> list[str]:
    return [event.text.removesuffix(" runs.") for event in game.events("tile")]


def test_l9_a_persistent_opportunity_cannot_be_forfeited():
    assert calm(nodes=CASCADE).refusal("Ada forfeits cascading-error").rule == "L9"


def test_l9_the_first_unglitched_tile_flips_before_each_roll():
    game = calm(nodes=CASCADE).do("run")
    assert [event.kind for event in game.events("glitch tile", "roll")] == ["glitch tile", "roll"]
    assert game.finish_turn().do("run").view["program"] == BACKS[:2] + FRONTS[2:]


def test_l9_also_when_the_die_is_set():
    game = calm(nodes=CASCADE).do("introspect energy", "set die 2", "run")
    assert game.view["program"] == BACKS[:1] + FRONTS[1:]


def test_l9_it_applies_until_it_is_completed_at_the_regroup():
    game = calm(nodes=CASCADE, ada={"at": [2, 0]}, stock={"data": 1})
    game.do("cascading-error energy").finish_turn().do("run")
    assert game.view["program"] == BACKS[:1] + FRONTS[1:]


def test_l11_exactly_once_each_turn():
    game = calm().do("rest wonder", "charge energy", "unearth awareness")
    assert game.refusal("end").rule == "L11"
    assert game.do("run").refusal("run").rule == "L11"
    assert "run" in game.do("end").options


def test_l11_not_in_the_middle_of_a_move_or_an_effect():
    for action in ("move 1,0", "recalibrate energy"):
        assert calm().do(action).refusal("run").rule == "L11"


def test_l11_one_roll_then_every_tile_from_the_left():
    program = [REDIRECT, BACKS[1], WOBBLE, BACKS[2]]
    game = calm(program=program).do("run")
    assert (ran(game), len(game.events("roll"))) == (program, 1)


def test_l11_the_order_is_fixed_at_the_roll():
    assert ran(running(BACKS[0])) == [BACKS[0], *FRONTS[1:]]


def test_l11_a_tile_acts_with_the_face_that_it_then_shows():
    cards = {"tile": {WOBBLE: {"effects": ["flip the third tile", "flip the first tile"]}}}
    assert ran(calm(cards=cards).do("run")) == [WOBBLE, ALTER, BACKS[2], REDIRECT]


def test_l12_wobble_turns_one_nexus_a_quarter_either_way():
    game = running(WOBBLE)
    assert len(game.options) == 8
    assert game.refusal("turn 1,0 half").rule == "L12"
    game.do("turn 1,0 anticlockwise")
    assert [nexus.turned for nexus in game.state.world.nexus] == [0, 3, 0, 0]


def test_l12_gimbal_lock():
    game = running("Gimbal Lock")
    assert [nexus.turned for nexus in game.state.world.nexus] == [1, 0, 0, 0]
    assert game.view["program"] == [REDIRECT, ALTER, SCANNING, "Gimbal Lock"]


@pytest.mark.parametrize("roll", [1, 2, 3])
def test_l12_alter_flips_those_that_do_not_match_on_either_face(roll):
    game = running(ALTER, roll, nexus={"1,1": {"flipped": True}})
    assert flipped(game) == [roll != 2, roll != 2, roll != 1, roll == 3]


def test_l12_energy_surge():
    game = running("Energy Surge", 2)
    assert (flipped(game), game.view["trust"]) == ([True] * 4, "low")


@pytest.mark.parametrize("resource", ["data", "materials"])
def test_l12_scanning_reaches_face_down_nodes_but_never_the_scarab(resource):
    nexus = {"0,0": {"luna": False}, "1,1": {"luna": True}}
    game = running(SCANNING, 3, nexus=nexus, nodes={"2,1": {"draw": True, resource: 1}})
    assert {option.split()[2] for option in game.options} == {"1,1", "2,1", "1,2"}
    assert game.refusal(f"scan {resource} 2,2").rule == "L12"
    node = game.do(f"scan {resource} 2,1").node("2,1")
    assert (node.holds(resource), node.data + node.materials, node.card) == (4, 4, None)


def test_l12_memory_loss_lets_the_crew_pick():
    nodes = {"0,0": {"data": 2, "materials": 1}, "1,1": {"data": 1}, "2,0": {"data": 5}}
    game = running(BACKS[2], 2, nodes=nodes)
    assert game.refusal("remove data 2,0").rule == "L12"
    game.do("remove materials 0,0", "remove data 1,1")
    assert [node.data + node.materials for node in game.state.nodes[:5]] == [2, 0, 5, 0, 0]
    assert (game.kind, game.state.data, game.state.materials) == ("turn", 0, 0)


def test_l12_memory_loss_takes_all_if_there_are_fewer():
    game = running(BACKS[2], 3, nodes={"0,0": {"data": 1}, "1,1": {"materials": 1}})
    assert (game.kind, sum(n.data + n.materials for n in game.state.nodes)) == ("turn", 0)


def test_l12_redirect_moves_her_to_another_match_and_gives_one_insight():
    game = running(REDIRECT, 2, kofi={"at": [2, 0]}, mei={"at": [1, 1]})
    assert (game.shown("nexus", "1,0")["luna"], game.options) == (
        True,
        ["choose Kofi", "choose Mei"],
    )
    assert game.do("choose Mei").each("insight") == [0, 0, 1]


def test_l12_the_crew_picks_among_matches():
    game = running(REDIRECT, 1, nexus={"1,1": {"matches": [1]}})
    assert game.options == ["luna 0,1", "luna 1,1"]
    assert (game.do("luna 1,1").kind, game.each("insight")) == ("turn", [0, 0])


def test_l12_the_second_half_happens_though_she_stays():
    keys = {"nexus": {"1,1": {"matches": [1]}}, "kofi": {"at": [2, 2]}}
    assert running(REDIRECT, 3, **keys).each("insight") == [1, 0]
    game = running("Error Code", 3, **keys).do("focus Ada wonder")
    assert (game.ada.focus, game.shown("nexus", "0,0")["luna"]) == ((2, 1, 2), True)


def test_l12_error_code_moves_her_first():
    game = running("Error Code", 3, kofi={"at": [2, 2]})
    assert (game.shown("nexus", "1,1")["luna"], game.kind, game.decider) == (True, "focus", "Kofi")


@pytest.mark.parametrize(("before", "after"), [(FRONTS, BACKS), (BACKS, FRONTS)])
def test_l13_flip_any_tile(before, after):
    game = calm(program=before, ada={"at": [2, 2]}).do("introspect energy", "flip tile 3")
    assert (game.view["program"], game.ada.focus) == ([*before[:2], after[2], before[3]], (2, 2, 1))


def test_l13_set_this_turns_die_to_any_face():
    game = calm(rolls=[1]).do("introspect energy")
    assert game.options[4:] == ["set die 1", "set die 2", "set die 3"]
    assert game.do("set die 3").view["die_set"] == 3
    assert game.do("run").view["roll"] == 3
    assert game.finish_turn().do("run").view["roll"] == 1


def test_l13_the_die_cannot_be_set_after_the_run():
    refused = calm().do("run", "introspect energy").refusal("set die 3")
    assert refused.reason == "The program has run this turn."


def test_l14_two_data_from_nodes_linked_to_her_nexus_with_no_bonus():
    nodes = {"0,0": {"data": 2}, "2,0": {"data": 2}, "1,1": {"data": 2}}
    game = position(nodes=nodes, ada={"at": [2, 2]}).do("analyze awareness")
    assert game.options == ["take data 0,0", "take data 2,0"]
    assert game.refusal("take data 1,1").rule == "L14"
    game.do("take data 2,0", "take data 0,0")
    assert (game.kind, game.state.data, game.ada.focus) == ("turn", 2, (1, 2, 2))
    assert [game.node(at).data for at in nodes] == [1, 1, 2]


def test_l14_a_lone_corner_counts_and_less_than_two_will_do():
    nexus = {"0,0": {"data": [["sw"]], "plasma": [["nw", "ne", "se"]]}}
    game = position(nexus=nexus, nodes={"1,2": {"data": 1}, "0,0": {"data": 3}})
    assert game.do("analyze energy").state.data == 1


def test_l17_a_skipped_tile_does_not_act_this_turn():
    game = calm(
        live=[ALTER], rolls=[1, 1], ada={"breakthroughs": ["Mute Button"]}, stock={"power": 1}
    )
    assert flipped(game.do("Ada uses mute-button", "skip tile 2", "run")) == [False] * 4
    game.finish_turn()
    assert flipped(game.finish_turn()) == [True, True, False, True]


def test_l17_a_tile_that_has_acted_cannot_be_skipped():
    game = calm(ada={"breakthroughs": ["Mute Button"]}, stock={"power": 1})
    assert game.do("run", "pass", "Ada uses mute-button").refusal("skip tile 1").rule == "L11"
