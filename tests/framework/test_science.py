import pytest

from game.content.layers import overlay
from tests.support import calm, trial

SITE = {"0,0": "Dream Cache"}
FOUR = ["Hotfix", "Mute Button", "Catalyst", "Long Wrench"]


def built(structure: str, at="2,0", **keys):
    return calm(nodes={at: {"card": "Dream Cache", "structure": structure}}, **keys)


def test_f11_the_fourth_insight_gives_comprehension_a_breakthrough_and_a_new_pursuit():
    assert calm(kofi={"insight": 2}).do("theorize energy").kofi.comprehension == ()
    game = calm(kofi={"insight": 3}).do("theorize energy")
    (card,) = game.kofi.breakthroughs
    assert game.state.box.breakthroughs[card].discipline == "chemistry"
    assert (game.kofi.comprehension, game.decider, len(game.options)) == (("chemistry",), "Kofi", 3)
    game.do("pursue robotics")
    assert (game.kofi.pursuit, game.kofi.insight) == ("robotics", 0)


def test_f11_spare_insight_goes_to_the_new_pursuit():
    game = calm(ada={"insight": 3}, **trial("gain 2 insight")).do("try energy", "pursue chemistry")
    assert (game.ada.pursuit, game.ada.insight) == ("chemistry", 1)


def test_f11_comprehension_is_pooled_on_a_node_and_never_spent():
    game = calm(kofi={"comprehension": ["robotics"]}, **trial(needs=["robotics"]))
    assert game.do("try energy").kofi.comprehension == ("robotics",)
    game.controller.undo()
    assert game.do("move 1,0", "stop").refusal("try energy").rule == "F5"


def test_f11_a_fifth_discards_one_with_a_breakthrough_of_its_discipline():
    kofi = {"insight": 3, "breakthroughs": FOUR}
    game = calm(kofi=kofi, draws={"chemistry": ["Phase Tonic"]}).do("theorize energy")
    assert len(game.options) == 5
    game.do("discard hotfix")
    assert sorted(game.kofi.comprehension) == ["chemistry", "chemistry", "engineering", "robotics"]
    assert game.kofi.breakthroughs == (*FOUR[1:], "Phase Tonic")


def test_f11_with_no_token_left_nothing_is_gained():
    game = calm(ada={"comprehension": ["chemistry"] * 4}, kofi={"insight": 3})
    kofi = game.do("theorize energy").kofi
    assert (kofi.comprehension, kofi.breakthroughs, kofi.insight) == ((), (), 0)


def test_f11_a_breakthrough_costs_resources():
    assert calm(ada={"breakthroughs": ["Catalyst"]}).refusal("Ada uses catalyst").rule == "F5"


def test_f12_only_power_has_a_limit():
    keys = trial("gain 99 data", "gain 99 materials", "gain 99 power")
    assert calm(**keys).do("try energy").view["stock"] == {"data": 99, "materials": 99, "power": 6}


def test_f12_building_needs_an_empty_build_site():
    assert calm().refusal("build-workshop energy").rule == "F12"
    assert built("Laboratory", "0,0").refusal("build-workshop energy").rule == "F12"


def test_f12_there_is_one_of_each():
    game = calm(nodes={**SITE, "2,0": {"card": "Solder Falls", "structure": "Workshop"}})
    builds = {option.split()[0] for option in game.options if option.startswith("build")}
    assert builds == {"build-research-hut", "build-laboratory"}


@pytest.mark.parametrize(
    ("structure", "discipline"),
    [("research-hut", "robotics"), ("laboratory", "chemistry"), ("workshop", "engineering")],
)
def test_f12_building_costs_time_without_the_discipline(structure, discipline):
    for known in ("robotics", "chemistry", "engineering"):
        game = calm(nodes=SITE, kofi={"comprehension": [known]}).do(f"build-{structure} energy")
        assert (game.state.time, game.ada.focus[2]) == (1 if known == discipline else 2, 1)


def test_f12_a_structure_works_from_the_regroup_on():
    game = calm(nodes=SITE, stock={"data": 1}).do("build-research-hut energy")
    assert game.refusal("Ada uses research-hut").rule == "F12"
    assert "Ada uses research-hut" in game.finish_turn().free


def test_f12_the_hut_works_from_anywhere_any_number_of_times():
    game = built("Research Hut", stock={"data": 2}).do(*["Kofi uses research-hut"] * 2)
    assert (game.each("insight"), game.state.data) == ([0, 2], 0)


def test_f12_the_laboratory_turns_a_material_into_focus():
    game = built("Laboratory", stock={"materials": 1})
    game.do("Kofi uses laboratory", "focus Kofi wonder")
    assert (game.kofi.focus, game.state.materials) == ((2, 3, 2), 0)


def test_f12_destroying_is_done_on_its_node_and_returns_it_at_the_regroup():
    assert built("Workshop").refusal("destroy-workshop energy").rule == "F12"
    game = built("Laboratory", "0,0").do("destroy-laboratory energy")
    assert (game.state.time, game.ada.focus[2], len(game.state.structures)) == (2, 1, 1)
    assert "build-laboratory energy" in game.finish_turn().options


def holding_a_discovery(**keys):
    anomaly = {"property": "sticky", "needs": ["robotics"], "effects": ["gain 1 power"]}
    cards = {"cards": {"discovery": {"Goo": {}}, "anomaly": {"Cling": anomaly}}}
    keys["kofi"] = {"discoveries": {"Goo": "Cling"}}
    return calm(**overlay(cards, trial(needs=["property sticky"])), **keys)


def test_f14_a_property_is_its_holders_alone():
    game = holding_a_discovery()
    assert game.refusal("try energy").rule == "F5"
    assert "try energy" in game.do("Kofi gives goo to Ada").options


def test_f14_a_discovery_is_consumed_where_the_comprehension_is_present():
    assert holding_a_discovery().refusal("Kofi consumes goo").rule == "F5"
    game = holding_a_discovery(ada={"comprehension": ["robotics"]}).do("Kofi consumes goo")
    assert (game.state.power, game.kofi.discoveries) == (1, ())
