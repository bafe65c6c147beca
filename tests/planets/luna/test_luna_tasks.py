"""The threats, ways and escapes of LUNA's tasks, each on the usual test table."""

from tests.support import calm, from_task, marked

BLANK = {"tokens": ["Blank"]}
REPOSITORY = {"card": "Memory Repository"}


def test_the_fever_spares_whoever_has_shade_and_then_melts_it():
    nodes = {"0,0": {"materials": 3}, "1,0": {"materials": 2, "data": 1}}
    game = calm(**from_task("luna/a", trigger="Fever"), nodes=nodes, kofi={"at": [1, 0]})
    assert game.do("rest energy").each("endurance") == [6, 5]
    assert [(node.materials, node.data) for node in game.state.nodes[:2]] == [(0, 0), (0, 1)]


def test_the_deep_clean_scours_only_those_by_luna():
    game = calm(**from_task("luna/a", "Out"))
    nodes = {"0,0": "The Scarab", "2,2": "Plain"}
    aboard = calm(**from_task("luna/a", "Out"), nodes=nodes, kofi={"at": [2, 1]})
    assert game.finish_turn().each("endurance") == [5, 5]
    assert aboard.finish_turn().each("endurance") == [6, 6]


def test_a_blank_spreads_one_hop_by_data_and_never_by_plasma():
    nodes = {"0,0": BLANK, "1,0": {"data": 3}, "2,0": {"data": 1}, "0,1": BLANK}
    game = calm(**from_task("luna/b", trigger="Amnesia"), nodes=nodes, kofi={"at": [1, 0]})
    assert game.do("rest energy").each("endurance") == [5, 6]
    assert marked(game, "Blank") == {"0,0", "1,0", "0,1", "1,2"}
    assert (game.node("1,0").data, game.node("2,0").data) == (0, 1)


def test_amnesia_starts_again_at_the_repository():
    game = calm(**from_task("luna/b", trigger="Amnesia"), nodes={"2,0": REPOSITORY})
    assert marked(game.do("rest energy"), "Blank") == {"2,0"}


def test_whoever_learns_the_last_page_has_to_be_carried_home():
    keys = from_task("luna/b", "Learn It by Heart", "Hang Up")
    hut = {"card": "Dream Cache", "structure": "Research Hut"}
    game = calm(**keys, nodes={"0,0": hut}, stock={"data": 20})
    for _ in range(4):
        game.do("memorize wonder").finish_turn()
    assert game.each("endurance") == [6, 0] and game.state.result is None
    assert {node.card for node in game.state.nodes} == {"Dream Cache", "The Scarab", None}


def test_frost_bites_where_it_lay_and_then_forms_under_luna():
    nodes = {"2,1": {"tokens": ["Frost"]}}
    game = calm(**from_task("luna/c", trigger="Sulk"), nodes=nodes, kofi={"at": [2, 1]})
    assert game.do("rest energy").each("endurance") == [6, 5]
    assert marked(game, "Frost") == {"0,0", "1,0", "0,1", "1,1"}


def test_she_calms_down_only_while_nobody_is_by_her():
    keys = from_task("luna/c", "Giving Her Space", "Some Time Alone")
    game = calm(**keys, ada={"at": [2, 0]}, kofi={"at": [2, 1]})
    assert game.finish_turn().state.counters["Calm"] == 1
    assert game.do("move 1,1", "stop").finish_turn().state.counters["Calm"] == 0


def test_a_raft_takes_the_unconscious_too():
    keys, far = from_task("luna/c", "Some Time Alone"), {"at": [2, 0]}
    game = calm(**keys, ada=far, kofi={**far, "endurance": 0}, stock={"materials": 2})
    game.do("raft wonder", "jump 1,1", "jump 1,1")
    assert game.each("at") == [[1, 1], [1, 1]]
