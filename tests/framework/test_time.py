from game.content.layers import overlay
from tests.support import Game, calm, position, task, trial

TRIGGERS = {
    "Spark": {"effects": ["gain 1 power"]},
    "Drain": {"effects": ["lose 1 power"]},
    "Delay": {"effects": ["advance time 2", "gain 1 data"]},
}
ASLEEP = {"endurance": 0}


def timeline(spaces: dict[str, int], *effects: str, **keys) -> Game:
    triggers = [{"name": name, "space": space} for name, space in spaces.items()]
    cards = overlay({"cards": {"trigger": TRIGGERS}}, trial(*effects))
    return calm(trigger=triggers, **cards, **keys)


def test_f7_passing_the_last_space_costs_everyone_an_endurance():
    assert calm(time=5).do("rest energy").each("endurance") == [6, 6]
    game = calm(time=6).do("rest energy")
    assert (game.state.time, game.each("endurance")) == (1, [5, 5])


def test_f7_the_advance_finishes_and_then_triggers_and_the_wrap_go_in_order():
    game = timeline({"Spark": 6, "Drain": 2}, "advance time 4", time=5).do("try energy")
    events = game.events("gain", "endurance", "spend")
    assert [(e.kind, e.state.time) for e in events] == [("gain", 3), ("endurance", 3), ("spend", 3)]


def test_f7_each_trigger_resolves_in_full_before_the_next():
    game = timeline({"Delay": 2, "Drain": 3, "Spark": 4}, "advance time 2").do("try energy")
    assert [e.text.split()[1] for e in game.events("trigger")] == ["Delay", "Spark", "Drain"]


def test_f7_a_hop_of_a_traverse_does_not_overtake_what_the_cube_reached():
    keys = {"time": 5, "ada": {"focus": [0, 2, 2]}, "nodes": {"1,0": "Memory Repository"}}
    keys |= {"cards": {"trigger": {"Bell": {}}}, "trigger": [{"name": "Bell", "space": 6}]}
    game = calm(**keys).do("traverse awareness", "alone", "stop")
    assert [event.kind for event in game.events("trigger", "endurance")] == ["trigger", "endurance"]


def test_f7_the_crew_orders_triggers_on_one_space():
    shared = {"Spark": 2, "Drain": 2}
    assert timeline(shared).do("rest energy", "first spark").state.power == 0
    assert timeline(shared).do("rest energy", "first drain").state.power == 1


def test_f7_a_trigger_added_under_the_marker_does_not_fire():
    game = timeline({}, "advance time 1", "add trigger Spark on 2").do("try energy", "rest wonder")
    assert (game.view["triggers"], game.state.power) == ([{"space": 2, "name": "Spark"}], 0)


def test_f7_triggers_wait_for_the_action_that_spent_the_time():
    game = position(time=2, ada={"focus": [0, 0, 0]}).do("recalibrate energy")
    assert (game.state.time, game.each("distress")) == (3, [0, 0])
    assert game.do("choose Kofi").each("distress") == [0, 0]
    assert len(game.events("trigger")) == 1


def test_f7_a_hops_triggers_come_before_the_next_hop():
    game = calm(time=6, nodes={"1,0": "Memory Repository"}).do("move 1,0")
    assert (game.kind, game.each("endurance")) == ("move", [5, 5])


def test_f7_time_spent_by_a_reward_is_settled_before_the_next_turn():
    objective = {"times": 1, "action": [{"name": "Toil"}], "reward": ["advance time 1"]}
    game = calm(time=5, objective=task(objective), kofi={"endurance": 1}, mei={})
    game.do("toil energy").finish_turn()
    assert [e.text for e in game.events("turn")] == ["Ada's turn.", "Mei's turn."]


def test_f8_the_unconscious_take_no_free_actions_and_lend_no_comprehension():
    kofi = {"breakthroughs": ["Catalyst"], **ASLEEP}
    game = calm(kofi=kofi, stock={"data": 1}, **trial(needs=["chemistry"]))
    assert not [action for action in game.free if action.startswith("Kofi")]
    assert game.refusal("Kofi uses catalyst").rule == "F8"
    assert game.refusal("try energy").rule == "F5"


def test_f8_they_can_be_traded_with_supported_targeted_and_carried():
    kofi = {"inventory": ["Emotion"], "distress": {"support": "Stutter"}, **ASLEEP}
    game = calm(trust="low", kofi=kofi).do("Ada takes emotion from Kofi")
    assert "Ada gives emotion to Kofi" in game.free
    game.do("support wonder", "traverse energy", "carry Kofi", "stop")
    assert (game.each("distress")[1], game.each("at")[1]) == (0, [1, 0])
    assert calm(kofi=ASLEEP).do("recalibrate energy", "choose Kofi").each("affinity")[1] == "data"


def test_f8_they_are_present_for_a_tasks_action():
    objective = {"times": 1, "action": [{"name": "Lift", "needs": ["2 explorers"]}]}
    assert "lift energy" in calm(objective=task(objective), kofi=ASLEEP).options


def test_f8_they_still_gain_distress():
    game = position(time=2, kofi=ASLEEP).do("rest energy")
    assert (game.each("distress"), game.decider) == ([0, 1], "Ada")


def test_f8_they_can_be_given_insight_but_have_no_focus_to_lose():
    game = calm(trust="low", kofi=ASLEEP)
    assert game.do("theorize wonder").kofi.insight == 1
    assert game.do("recover energy").refusal("focus Kofi energy").rule == "F8"


def test_f8_a_collapse_finishes_the_effects_regroups_and_skips_the_rest():
    keys = trial("lose 1 endurance", "gain 1 power")
    nodes = {"0,0": {"card": "Dream Cache"}}
    game = calm(ada={"endurance": 1}, nodes=nodes, **keys).do("build-workshop wonder", "try energy")
    assert (game.decider, game.state.power) == ("Kofi", 1)
    assert (game.state.structures[0].stage, game.events("program")) == ("built", [])


def test_f8_a_collapse_ends_a_move():
    game = calm(time=6, ada={"endurance": 1}, nodes={"1,0": "Memory Repository"}).do("move 1,0")
    assert (game.kind, game.decider) == ("turn", "Kofi")


def test_f23_endurance_never_passes_its_start_or_wakes_anyone():
    game = calm(kofi=ASLEEP, mei={"endurance": 5}, **trial("everyone: gain 2 endurance"))
    assert game.do("try energy").each("endurance") == [6, 0, 6]


def test_f23_the_unconscious_make_up_the_numbers_for_an_opportunity():
    game = calm(kofi=ASLEEP, nodes={"0,0": {"opportunity": "Two-Person Latch"}})
    assert "two-person-latch energy" in game.options
