from tests.support import ALTER, calm, position

CATALYST = {"kofi": {"breakthroughs": ["Catalyst"]}, "stock": {"data": 5}}
USE = "Kofi uses catalyst"


def test_f6_a_breakthrough_works_once_in_everyones_turn():
    game = calm(**CATALYST).do(USE, "flip 0,0")
    assert game.state.data == 4
    assert game.refusal(USE).rule == "F11"
    assert USE in game.finish_turn().free


def test_f6_trades_are_local():
    game = calm(kofi={"inventory": ["Emotion"]}, mei={"at": [1, 0]})
    assert game.refusal("Kofi gives emotion to Mei").rule == "F6"
    assert game.do("Kofi gives emotion to Ada").each("inventory") == [["Emotion"], [], []]


def test_f6_changing_pursuit_loses_progress():
    kofi = calm(kofi={"insight": 3}).do("Kofi pursues robotics").kofi
    assert (kofi.pursuit, kofi.insight) == ("robotics", 0)


def test_f6_a_focus_moves_a_distress_to_an_uncovered_space():
    game = calm(kofi={"distress": {"support": "Stutter", "recover": "Word Salad"}})
    for taken in ("rest", "recover"):
        assert game.refusal(f"Kofi shifts stutter to {taken}").rule == "F9"
    game.do("Kofi shifts stutter to traverse", "focus Kofi energy")
    assert game.each("covered")[1] == {"traverse": "Stutter", "recover": "Word Salad"}
    assert game.kofi.focus == (2, 2, 1)


def test_f6_free_actions_are_open_between_hops():
    game = calm(**CATALYST).do("move 1,0", USE, "flip 1,0")
    assert (game.kind, game.each("at")[0]) == ("turn", [1, 0])


def test_f6_they_never_split_an_effect():
    game = calm(mei={}, **CATALYST).do("theorize energy")
    assert game.free == []
    assert game.refusal(USE).rule == "F6"


def test_f6_a_window_opens_before_a_trigger():
    game = position(time=2, ada={"at": [0, 1], "affinity": "plasma"}, **CATALYST).do("rest energy")
    assert (game.kind, game.options) == ("window", ["pass"])
    game.do(USE, "flip 0,0", "pass")
    assert game.each("distress") == [1, 0]


def test_f6_a_window_opens_before_an_entry_effect():
    game = calm(nodes={"1,0": "Memory Repository"}, **CATALYST).do("move 1,0")
    assert (game.kind, game.state.time) == ("window", 1)
    assert game.do("pass").state.time == 2


def test_f6_a_window_opens_before_each_tile():
    game = calm(live=[ALTER], **CATALYST).do("run")
    for tile in game.view["program"]:
        assert game.view["decision"]["prompt"].startswith(f"Before {tile}")
        game.do("pass")
    assert game.kind == "turn"


def test_f6_going_ahead_of_an_effect_does_not_cancel_it():
    ada = {"breakthroughs": ["Jumper Cable"]}
    game = calm(nodes={"1,0": "Memory Repository"}, ada=ada, stock={"materials": 1})
    game.do("move 1,0", "Ada uses jumper-cable", "jump 0,1", "pass")
    assert (game.each("at")[0], game.state.time) == ([0, 1], 2)


def test_f6_no_window_opens_without_a_free_action_that_can_be_taken():
    kofi = {"breakthroughs": ["Catalyst"], "inventory": ["Emotion"], "at": [1, 0]}
    assert calm(kofi=kofi).do("run").kind == "turn"


def test_f6_a_structure_opens_a_window():
    nodes = {"2,0": {"card": "Dream Cache", "structure": "Research Hut"}}
    assert calm(nodes=nodes, stock={"data": 1}).do("run").kind == "window"
