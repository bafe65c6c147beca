"""Tempests, mysteries, discoveries and engaged opportunities."""

from game.controller import referee
from tests.support import field, task

QUIET = ["Polar Shear", "Solar Wind", "Iron Hail"]
"""Tempests that leave plain nodes alone."""
SHARD = {"engaged": ["Clingy Shard"]}


def test_s8_the_trigger_draws_one_tempest_and_resolves_it():
    game = field(trigger=None, draws={"tempest": ["Static Cling"]})
    assert game.finish_turn().view["tempest"] is None
    assert (game.do("rest energy").view["tempest"], game.state.time) == ("Static Cling", 3)
    assert (game.each("burden"), len(game.state.decks["tempest"])) == ([1, 1], 7)


def test_s8_a_tempest_speaks_to_the_active_explorer():
    game = field(trigger=None, draws={"tempest": ["White Noise"]}).finish_turn().do("rest energy")
    assert (game.each("distress"), game.decider) == ([0, 1], "Kofi")


def test_s8_an_empty_deck_is_reshuffled():
    game = field(*["draw a tempest"] * 6, decks={"tempest": QUIET}).do("try energy")
    drawn = [event.state.world.tempests[-1] for event in game.events("tempest")]
    assert sorted(drawn[:3]) == sorted(drawn[3:]) == sorted(QUIET)
    assert len(game.events("shuffle")) == 1


def test_s1_a_mystery_is_uncovered_by_name_and_once():
    game = field("uncover Mystery A", objective=task({"goals": ["uncover 1 mysteries"]}))
    assert game.view["mysteries"] == []
    assert (game.do("try energy").view["mysteries"], game.ada.insight) == (["Mystery A"], 1)
    assert game.state.task.objective == 1
    assert game.finish_turn().refusal("try energy").rule == "S1"


def test_f20_a_preview_does_not_read_a_mystery():
    game = field("uncover Mystery A")
    option = next(o for o in game.controller.prompt.options if o.action.spelling == "try energy")
    preview = referee.play(game.state, game.controller.prompt, option, None)
    assert [event.kind for event in preview.events] == ["action"]


def test_f14_each_discovery_comes_with_an_anomaly_of_its_own():
    game = field(*["gain a discovery"] * 11).do("try energy")
    found = game.ada.discoveries
    assert len({one.name for one in found}) == len({one.anomaly for one in found}) == 11


def test_f14_a_property_is_not_pooled_and_travels_with_a_trade():
    needy = {"action": {"Try": {"needs": ["property dense"]}}}
    game = field(cards=needy, kofi={"discoveries": {"Cold Ember": "Twisted"}})
    assert game.refusal("try energy").reason == "Try needs you to be dense."
    game.do("Kofi gives cold-ember to Ada", "try energy")


def test_f14_a_consumed_discovery_is_discarded_with_its_property():
    needy = {"action": {"Try": {"needs": ["property conductive"]}}}
    game = field(cards=needy, ada={"discoveries": {"Cold Ember": "Live"}})
    assert "try energy" in game.options
    assert (game.do("Ada consumes cold-ember").state.power, game.ada.discoveries) == (3, ())
    assert "try energy" not in game.options


def test_f14_a_crewmates_comprehension_serves_only_on_the_same_node():
    kofi = {"at": [1, 0], "comprehension": ["robotics"]}
    game = field(ada={"discoveries": {"Cold Ember": "Homesick"}}, kofi=kofi)
    assert "robotics" in game.refusal("Ada consumes cold-ember").reason
    assert game.do("move 1,0", "Ada consumes cold-ember").each("at")[0] == [2, 2]


def test_f25_a_discovery_found_by_name_is_not_drawn_again():
    decks = {"discovery": ["Cold Ember", "Wire Nest"]}
    game = field("discover the Cold Ember", *["gain a discovery"] * 2, decks=decks).do("try energy")
    assert [found.name for found in game.ada.discoveries] == ["Cold Ember", "Wire Nest"]


def test_f25_with_no_anomaly_left_nothing_is_found():
    game = field(*["gain a discovery"] * 2, decks={"anomaly": ["Live"]}).do("try energy")
    assert (len(game.ada.discoveries), len(game.events("nothing"))) == (1, 1)


def test_f13_an_engaged_opportunity_travels_with_whoever_revealed_it():
    game = field(draws={"opportunity": ["Clingy Shard"]}, stock={"power": 1})
    game.do("investigate energy", "move 1,0", "Ada sheds", "charge wonder", "rest awareness", "end")
    assert game.refusal("clingy-shard energy").rule == "F13"
    game.do("move 1,0", "clingy-shard energy")
    assert (len(game.kofi.discoveries), game.finish_turn().state.opportunities) == (1, ())


def test_f13_its_text_applies_to_that_explorer_alone():
    game = field(kofi=SHARD).do("move 1,0")
    assert game.finish_turn().do("move 0,1").each("burden") == [0, 1]


def test_f13_it_follows_a_leap_and_cannot_be_forfeited():
    game = field("leap up to 2 spaces", ada=SHARD, stock={"power": 1}).do("try energy", "jump 1,1")
    assert "clingy-shard wonder" in game.options
    assert game.refusal("Ada forfeits clingy-shard").rule == "F13"


def test_f13_forfeiting_does_not_let_a_node_be_investigated_again():
    game = field(nodes={"0,0": {"opportunity": "Humming Seam"}}).do("Ada forfeits humming-seam")
    assert game.refusal("investigate wonder").rule == "F13"


def test_the_action_of_a_printed_node_is_printed_too():
    card = field().state.box.nodes["Magnetic Fulcrum"]
    assert (card.origin, card.text.action.origin) == ("printed", "printed")
