from game.planets.luna.rules.world import repaired
from tests.support import calm

THUMP = {"0,0": {"opportunity": "Firm Thump"}}


def test_f13_a_node_is_investigated_once_and_the_scarab_never():
    assert calm(ada={"at": [2, 2]}).refusal("investigate energy").rule == "F13"
    game = calm(draws={"opportunity": ["Flat Battery"]}).do("investigate energy").finish_turn()
    assert game.refusal("investigate energy").rule == "F13"


def test_f13_at_most_two_are_open():
    nodes = {"1,0": {"opportunity": "Firm Thump"}, "2,0": {"opportunity": "Flat Battery"}}
    game = calm(nodes=nodes)
    assert game.refusal("investigate energy").rule == "F13"
    assert "investigate energy" in game.do("Kofi forfeits firm-thump").options


def test_f13_an_immediate_effect_comes_with_the_reveal():
    game = calm(draws={"opportunity": ["Corrupted Index"]}).do("investigate energy")
    assert game.node("0,0").data == 1


def test_f13_its_action_is_for_anyone_on_its_node():
    game = calm(nodes=THUMP, ada={"at": [1, 0]})
    assert game.refusal("firm-thump energy").rule == "F13"
    assert "firm-thump energy" in game.finish_turn().options


def test_f13_effects_resolve_at_once_and_the_card_goes_at_the_regroup():
    game = calm(nodes=THUMP).do("firm-thump energy")
    assert (repaired(game.node("0,0")), len(game.state.opportunities)) == (True, 1)
    assert game.refusal("Kofi forfeits firm-thump").rule == "F13"
    assert game.finish_turn().state.opportunities == ()


def test_f13_a_choice_of_costs_names_each():
    game = calm(nodes={"0,0": {"opportunity": "Power Leak"}}, stock={"materials": 1})
    assert game.do("power-leak energy").options == ["pick spend-1-materials", "pick advance-time-1"]
    assert (game.do("pick spend-1-materials").state.materials, game.state.time) == (0, 1)


def test_f13_an_empty_deck_is_refilled_with_the_forfeited_cards():
    game = calm(decks={"opportunity": ["Firm Thump"]}, nodes=THUMP, ada={"at": [1, 0]})
    assert game.refusal("investigate energy").rule == "F13"
    game.do("Ada forfeits firm-thump", "investigate energy")
    assert game.view["opportunities"] == [{"card": "Firm Thump", "at": [1, 0]}]


def test_f13_a_completed_card_never_comes_back():
    game = calm(decks={"opportunity": ["Firm Thump"]}, nodes=THUMP, kofi={"at": [1, 0]})
    assert game.do("firm-thump energy").finish_turn().refusal("investigate energy").rule == "F13"
