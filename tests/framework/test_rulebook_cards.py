"""The cards and the timing that the base rulebook describes, each in our own words."""

import pytest

from game.content.library import level_from_document
from game.lessons.library import load_lesson
from game.lessons.walkthrough import Walkthrough
from game.storage import saves
from tests.support import field, start, task

FIZZ = {"Fizz": {"discipline": "robotics", "effects": ["gain 1 power"]}}
READY = {"kofi": {"breakthroughs": ["Fizz"]}}


def ready(*effects, cards=None, **keys):
    """Someone has a free action, so every pause is asked."""
    return field(*effects, cards={"breakthrough": FIZZ, **(cards or {})}, **READY, **keys)


def test_f4_losing_3_from_a_cube_at_2_costs_1_time():
    game = field("lose 3 awareness").do("try energy")
    assert (game.ada.focus[0], game.state.time) == (0, 2)


@pytest.mark.parametrize(
    ("cube", "insight", "kind"), [("awareness", 1, "turn"), ("wonder", 0, "focus")]
)
def test_f5_an_action_with_a_bonus_for_each_of_two_cubes(cube, insight, kind):
    bonus = {"awareness": ["gain 1 insight"], "wonder": ["gain 1 focus"]}
    game = field(cards={"action": {"Try": {"bonus": bonus}}}).do(f"try {cube}")
    assert (game.ada.insight, game.kind) == (insight, kind)


def test_f5_a_primary_function_that_relieves_someone_beside_luna():
    kofi = {"at": [2, 2], "distress": {"recover": "Lead Boots"}}
    game = field("an explorer by LUNA: may drop 1 distress", kofi=kofi).do("try energy")
    assert game.do("drop lead-boots").kofi.distress == ()


@pytest.mark.parametrize(("own", "allowed"), [(["robotics"], True), ([], False)])
def test_f11_a_discipline_that_is_needed_twice_takes_two(own, allowed):
    needy = {"action": {"Try": {"needs": ["robotics", "robotics"]}}}
    game = field(cards=needy, ada={"comprehension": own}, kofi={"comprehension": ["robotics"]})
    assert ("try energy" in game.options) == allowed


def test_f9_three_distress_are_shared_among_those_here():
    game = field("share 3 distress among everyone here").do("try energy")
    for name, space in (("Ada", "recover"), ("Kofi", "recover"), ("Kofi", "support")):
        game.do(f"choose {name}", f"cover {space}")
    assert game.each("distress") == [1, 2]


def test_f27_a_test_of_the_crews_distress_counts_everyones():
    ada, kofi = ({"distress": {"recover": card}} for card in ("Lead Boots", "Sun Blind"))
    game = field("if crew distress at least 2 then gain 1 power", ada=ada, kofi=kofi)
    assert game.do("try energy").state.power == 1


def test_f14_a_distress_gives_a_property_that_an_effect_tests():
    cards = {"distress": {"Spores": {"property": "fungal host"}}}
    effect = "everyone: if property fungal host then lose 1 endurance"
    game = field(effect, cards=cards, kofi={"distress": {"recover": "Spores"}})
    assert game.do("try energy").each("endurance") == [6, 5]


def test_f14_a_discovery_with_a_property_is_forfeited_without_its_effect():
    held = {"discoveries": {"Cold Ember": "Live", "Wire Nest": "Twisted"}}
    game = field("forfeit a conductive discovery", ada=held).do("try energy")
    assert ([found.name for found in game.ada.discoveries], game.state.power) == (["Wire Nest"], 0)


def test_f14_an_anomaly_that_is_kept_works_once_a_turn():
    cards = {"anomaly": {"Humming": {"keeps": True, "effects": ["gain 1 power"]}}}
    game = field(cards=cards, ada={"discoveries": {"Cold Ember": "Humming"}})
    assert game.do("Ada uses cold-ember").refusal("Ada uses cold-ember").rule == "F11"
    assert game.finish_turn().do("Ada uses cold-ember").ada.discoveries


def test_f13_an_engaged_card_whose_action_is_for_someone_else():
    cards = {"opportunity": {"Snare": {"engaged": True, "needs": ["not engaged"]}}}
    assert "snare energy" not in field(cards=cards, ada={"engaged": ["Snare"]}).options
    assert "snare energy" in field(cards=cards, kofi={"engaged": ["Snare"]}).options


def test_f28_a_breakthrough_ignores_one_time_symbol():
    card = {"Glide": {"discipline": "robotics", "effects": ["ignore 1 time"]}}
    game = field("advance time 3", cards={"breakthrough": card}, ada={"breakthroughs": ["Glide"]})
    assert game.do("Ada uses glide", "try energy").state.time == 3


def test_f5_the_crew_must_be_present_luna_too():
    needy, aboard = {"action": {"Try": {"needs": ["crew here"]}}}, {"at": [2, 2]}
    assert "try energy" in field(cards=needy, ada=aboard, kofi=aboard).options
    assert "try energy" not in field(cards=needy).options


def test_f21_the_example_turn_has_the_cards_own_effect_before_the_bonus():
    cards = {"opportunity": {"Gust": {"immediate": ["lose 1 insight"]}}}
    game = field(cards=cards, draws={"opportunity": ["Gust"]}).do("investigate wonder")
    assert game.ada.insight == 1


def test_f18_an_objective_that_its_own_action_meets_completes_at_the_regroup():
    dig = {"goals": ["stock 1 data"], "action": [{"name": "Dig", "effects": ["gain 1 data"]}]}
    game = field(objective=task(dig)).do("dig wonder")
    assert game.state.task.objective == 0
    assert game.finish_turn().state.task.objective == 1


def test_f18_nothing_more_happens_once_nobody_is_conscious():
    last = {"endurance": 1}
    game = field("everyone: lose 1 endurance", "gain 1 power", ada=last, kofi=last)
    assert (game.do("try energy").view["result"], game.state.power) == ("lost", 0)


def test_f18_those_aboard_can_leave_the_others_once_only_the_way_home_is_left():
    aboard = {"at": [2, 2]}
    assert "leave" not in field(objective=task({"goals": ["stock 9 data"]}), ada=aboard).options
    assert "leave" not in field(objective=task(), kofi=aboard).options
    game = field(objective=task(), ada=aboard).do("leave")
    assert game.view["result"] == "lost" and "behind" in game.events("lost")[0].text


def test_f13_a_forfeited_card_never_comes_back():
    game = field(decks={"opportunity": ["Gust"]}, cards={"opportunity": {"Gust": {}}})
    game.do("investigate energy", "Ada forfeits gust").finish_turn().do("move 1,0")
    assert game.refusal("investigate energy").reason == "No opportunities are left."


ONGOING = {"node": {"Boiler": {"ongoing": {"when": "rest", "effects": ["gain 1 data"]}}}}
GUST = {"opportunity": {"Gust": {"immediate": ["gain 1 data"]}}}


@pytest.mark.parametrize(
    ("keys", "action", "before"),
    [
        ({"draws": {"tempest": ["Static Cling"]}}, "try energy", "Static Cling"),
        ({"cards": ONGOING, "nodes": {"0,0": "Boiler"}}, "rest energy", "Boiler"),
        ({"cards": GUST, "draws": {"opportunity": ["Gust"]}}, "investigate energy", "Gust"),
        ({"nodes": {"1,0": {"edges": {"west": ["time"]}}}}, "move 1,0", "the time edge"),
        ({"time": 6}, "rest energy", "the end of the lap"),
    ],
)
def test_f6_a_free_action_can_go_ahead_of_each_link_in_a_chain(keys, action, before):
    game = ready("draw a tempest", **keys).do(action)
    assert game.view["decision"]["prompt"].startswith(f"Before {before}:")
    count = len(game.events())
    assert "Kofi uses fizz" in game.free and len(game.do("pass").events()) > count


def test_f6_a_script_that_lists_no_pass_for_such_a_pause_plays_on():
    game = ready(time=6).do("rest energy")
    assert game.refusal("nonsense").rule and game.kind == "window"
    assert game.do("charge wonder").each("endurance") == [5, 5]
    copy = saves.decode(saves.encode(game.controller).decode(), "save")
    assert not copy.notices and len(copy.past) == len(game.controller.past)


def test_f6_so_does_a_lesson(tmp_path):
    lesson = """
        format = 1
        planet = "strannos"
        time = 6
        stock = { power = 1 }
        node = [{ at = [0, 0], card = "The Scarab" }]
        explorer = [{ name = "Ada", at = [0, 0] }, { name = "Kofi", at = [0, 0], burden = 1 }]
        [[step]]
        say = "Time wraps."
        ask = "Rest."
        do = ["rest energy"]
        check = { "Ada.endurance" = 5 }
    """
    (path := tmp_path / "lap.toml").write_text(lesson, encoding="utf-8")
    walk = Walkthrough(load_lesson(path))
    assert [action.spelling for action in walk.owed] == ["rest energy"]


def test_f7_an_edges_trigger_brings_forward_one_that_the_action_had_reached():
    cards = {"trigger": {"One": {"effects": ["gain 1 data"]}, "Two": {"effects": ["gain 1 power"]}}}
    triggers = [{"name": "One", "space": 2}, {"name": "Two", "space": 3}]
    nodes = {"1,0": {"card": "Lavajewel Log", "edges": {"west": ["time"]}}}
    game = field(cards=cards, trigger=triggers, nodes=nodes, ada={"focus": [0, 0, 0]})
    events = game.do("traverse wonder", "alone", "move 1,0").events("trigger", "entry")
    assert [event.facts["card"] for event in events] == ["One", "Two", "Lavajewel Log"]


def test_f16_two_nodes_that_each_move_you_on_do_not_do_so_for_ever():
    slopes = [{"at": [x, 0], "card": "Slope"} for x in (0, 1)]
    crew = [{"name": name, "at": [0, 0]} for name in ("Ada", "Kofi")]
    level = {"format": 1, "planet": "strannos", "node": slopes, "explorer": crew}
    level["cards"] = {"node": {"Slope": {"entry": ["move again"]}}}
    game = start(level_from_document(level, "slopes", "slopes")).do("traverse wonder", "alone")
    assert (game.kind, len(game.events("move"))) == ("turn", 3)
