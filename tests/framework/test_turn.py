import pytest

from tests.support import calm, trial

ASLEEP = {"endurance": 0}


def test_f3_all_three_cubes_are_set_and_one_rests():
    game = calm().do("run")
    assert game.refusal("end").rule == "F3"
    game.do("charge energy", "unearth wonder")
    assert game.refusal("end").rule == "F3"
    assert game.refusal("theorize awareness").rule == "F3"
    assert game.do("rest awareness", "end").decider == "Kofi"


def test_f3_no_space_and_no_cube_is_used_twice():
    game = calm().do("charge energy", "rest wonder")
    for again in ("charge awareness", "rest awareness", "unearth energy"):
        assert game.refusal(again).rule == "F3"


def test_f3_one_move_at_any_point():
    game = calm().do("rest wonder", "charge energy", "unearth awareness", "run", "move 1,0", "stop")
    assert game.refusal("move 2,0").rule == "F3"


def test_f3_a_move_cannot_be_split():
    assert calm().do("move 1,0").refusal("charge energy").rule == "F3"


def test_f3_start_of_turn_effects_come_first():
    game = calm(stock={"power": 2}, ada={"distress": {"support": "Earth Fault"}})
    assert (game.kind, game.state.power) == ("turn", 1)


def test_f3_the_turn_ends_once_the_regroups_effects_are_done():
    card = {"when": "turn end", "effects": ["lose 1 focus"]}
    game = calm(cards={"distress": {"Yawn": card}}, ada={"distress": {"support": "Yawn"}})
    game.do("rest wonder", "charge energy", "unearth awareness", "run", "end")
    assert (game.kind, game.view["turn"]) == ("focus", 1)
    assert set(game.view["cubes"].values()) == {None}
    assert game.do("focus Ada wonder").decider == "Kofi"


def test_f3_turns_follow_seats_and_skip_the_unconscious():
    game = calm(kofi=ASLEEP, mei={}, ravi={})
    assert [game.finish_turn().decider for _ in range(3)] == ["Mei", "Ravi", "Ada"]


def test_f3_a_cube_with_no_legal_space_is_skipped():
    ada = {"at": [2, 2], "distress": {"recover": "Static Haze", "traverse": "Word Salad"}}
    ada["distress"]["theorize"] = "Access Denied"
    game = calm(decks={"action": []}, ada=ada, kofi=ASLEEP).do("run")
    assert game.refusal("end").rule == "F3"
    assert game.do("rest energy", "end").view["turn"] == 2


def test_f4_gain_above_three_is_lost():
    assert calm().do("recover wonder").ada.focus == (2, 3, 2)


@pytest.mark.parametrize(("pips", "left", "time"), [(3, 1, 1), (2, 0, 1), (1, 0, 2), (0, 0, 3)])
def test_f4_each_point_below_zero_costs_time(pips, left, time):
    game = calm(ada={"focus": [2, 2, pips]}, **trial(cube=-2)).do("try energy")
    assert (game.ada.focus[2], game.state.time) == (left, time)


def test_f4_the_affected_explorer_picks_each_points_cube_even_at_zero():
    game = calm(kofi={"focus": [0, 2, 2]}, **trial("a crewmate: lose 2 focus")).do("try energy")
    assert game.decider == "Kofi"
    game.do("focus Kofi awareness", "focus Kofi wonder")
    assert (game.kofi.focus, game.state.time) == ((0, 1, 2), 2)


def test_f4_a_cube_that_is_set_can_be_picked():
    game = calm(**trial("gain 1 focus")).do("try energy", "focus Ada energy")
    assert game.ada.focus == (2, 2, 3)


def test_f22_the_crew_orders_cards_that_fall_due_together():
    cards = {
        "Drain": {"when": "turn start", "effects": ["lose 1 power"]},
        "Spark": {"when": "turn start", "effects": ["gain 1 power"]},
    }
    keys = {
        "cards": {"distress": cards},
        "ada": {"distress": {"support": "Drain", "recover": "Spark"}},
    }
    assert calm(**keys).do("first drain").state.power == 1
    assert calm(**keys).do("first spark").state.power == 0


def test_f22_regroup_text_is_skipped_for_the_unconscious():
    ada = {"endurance": 1, "distress": {"support": "Inner Spin"}}
    game = calm(time=6, ada=ada).do("rest energy")
    assert (game.decider, game.events("turn nexus")) == ("Kofi", [])
