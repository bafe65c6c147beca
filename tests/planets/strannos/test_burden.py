"""Materials that stick, overflow, weigh on a rest, and come off again."""

from itertools import product
from random import Random

import pytest

from game.controller.setup import NAMES
from tests.support import field

PILE = {"materials": 2}


def test_s7_what_would_land_on_an_empty_space_is_lost():
    game = field("put 1 data on every adjacent node", nodes={"1,0": None}).do("try energy")
    assert (sum(node.data for node in game.state.nodes), game.state.data) == (1, 0)


def test_s7_a_node_holds_two_materials_but_any_amount_of_data():
    effects = ("put 2 materials on LUNA's node", "put 5 data on LUNA's node")
    game = field(*effects, nodes={"2,2": {"materials": 1}}).do("try energy")
    assert (game.node("2,2").materials, game.node("2,2").data, game.state.materials) == (2, 5, 0)


def test_s7_the_cap_applies_before_anything_sticks():
    game = field("put 3 materials here", kofi={"at": [1, 1]}).do("try energy")
    assert game.each("burden") == [2, 0]


@pytest.mark.parametrize(
    ("effect", "actions"),
    [
        ("gain trust", ["move 1,0"]),
        ("move again", ["try energy", "move 1,0"]),
        ("leap up to 1 space", ["try energy", "jump 1,0"]),
        ("sling a local explorer up to 1 space", ["try energy", "sling Ada 1,0"]),
        ("put 2 materials on every occupied node", ["try energy"]),
    ],
)
@pytest.mark.parametrize("revealed", [True, False])
def test_s10_materials_stick_however_they_meet_an_explorer(effect, actions, revealed):
    game = field(effect, nodes={"1,0": PILE | {"revealed": revealed}}, kofi={"at": [2, 2]})
    game.do(*actions)
    assert (game.each("burden")[0], game.state.node_of(0).materials) == (2, 0)


def test_s10_they_stick_to_the_unconscious_who_can_overflow_too():
    kofi = {"at": [1, 0], "endurance": 0, "burden": 2}
    game = field("put 2 materials on every adjacent node", kofi=kofi).do("try energy")
    assert (game.each("burden"), game.each("distress")) == ([0, 3], [0, 1])
    assert (game.kind, game.decider) == ("cover", "Ada")


def test_s10_sticking_takes_from_the_supply_and_gaining_goes_to_the_stock():
    game = field("stick 2 materials", "gain 1 material", stock={"materials": 4}).do("try energy")
    assert (game.each("burden"), game.state.materials) == ([2, 0], 5)


def test_s10_nothing_sticks_to_luna():
    game = field("put 2 materials on LUNA's node").do("try energy")
    assert (game.node("2,2").materials, game.each("burden")) == (2, [0, 0])


@pytest.mark.parametrize(("burden", "distress"), [(0, 0), (1, 1), (3, 1)])
def test_s11_any_overflow_is_one_distress_and_is_discarded(burden, distress):
    game = field("stick 3 materials", ada={"burden": burden}).do("try energy")
    assert (game.each("burden"), game.each("distress")) == ([3, 0], [distress, 0])
    assert (game.state.materials, game.node("0,0").materials) == (0, 0)


def test_s11_each_batch_overflows_by_itself():
    game = field("stick 1 material", "stick 1 material", ada={"burden": 3})
    assert game.do("try energy", "cover support").each("distress") == [2, 0]


def test_s12_a_carried_pair_shares_the_batch_in_one_decision():
    game = field(nodes={"1,0": PILE}).do("traverse wonder", "carry Kofi", "move 1,0")
    assert game.options == ["stick Ada 2", "stick Ada 1, Kofi 1", "stick Kofi 2"]
    assert (game.do("stick Kofi 2").each("burden"), game.kind) == ([0, 2], "turn")


@pytest.mark.parametrize(
    ("burdens", "split", "reason"),
    [
        ((3, 2), "Ada 2", "That fills no slot, and one can be filled"),
        ((2, 0), "Ada 2", "That fills one slot, and two can be filled"),
    ],
)
def test_s12_a_wrong_split_is_refused_with_the_counts(burdens, split, reason):
    game = field(nodes={"0,0": PILE}, ada={"burden": burdens[0]}, kofi={"burden": burdens[1]})
    assert game.refusal(f"stick {split}").reason == f"{reason}."


def test_s12_a_split_that_causes_too_little_distress_is_refused():
    full = {"burden": 3}
    reason = field(nodes={"0,0": PILE}, ada=full, kofi=full, mei=full).refusal("stick Ada 2").reason
    assert reason == "That causes one distress, and it must cause the most, which is two."


def best_splits(burdens: list[int], materials: int) -> set[tuple[tuple[int, int], ...]]:
    """Hands the materials out one by one in every way; gives each best (burden, distress) list."""
    results = {}
    for takers in product(range(len(burdens)), repeat=materials):
        cards, spilled = list(burdens), [0] * len(burdens)
        for taker in takers:
            if cards[taker] < 3:
                cards[taker] += 1
            else:
                spilled[taker] = 1
        results[tuple(zip(cards, spilled, strict=True))] = (sum(cards), sum(spilled))
    return {result for result, score in results.items() if score == max(results.values())}


@pytest.mark.parametrize("here", [1, 2, 3, 4])
def test_s12_agrees_with_brute_force(here):
    dice = Random(here)
    for _ in range(20):
        burdens = [dice.choice([0, 1, 2, 2, 3, 3]) for _ in range(here)]
        materials = dice.choice([1, 2, 2])
        crew = {"kofi": {"at": [2, 2]}}
        crew |= {name.lower(): {"burden": n} for name, n in zip(NAMES, burdens, strict=False)}
        game = field(f"put {materials} materials here", **crew).do("try energy")
        offered = []
        for answer in game.options if game.kind == "share" else [None]:
            game.do(*[answer] * bool(answer))
            spilled = [event.pieces[0] for event in game.events("overflow")]
            distress = [spilled.count(f"burden:{seat}") for seat in range(here)]
            offered.append(tuple(zip(game.each("burden"), distress, strict=False)))
            game.controller.undo()
        assert sorted(offered) == sorted(best_splits(burdens, materials)), (burdens, materials)


def test_s17_batches_on_several_nodes_stick_in_seat_order_from_the_active_explorer():
    game = field("put 1 material on every occupied node", kofi={"at": [1, 1]}, mei={"at": [2, 2]})
    events = game.finish_turn().do("try energy").events("stick")
    assert [event.pieces[0] for event in events] == ["burden:1", "burden:2", "burden:0"]


@pytest.mark.parametrize(
    ("burden", "turned", "wonder", "time"), [(0, 0, 2, 2), (1, 1, 2, 2), (2, 1, 1, 2), (3, 1, 1, 3)]
)
def test_s13_each_filled_slot_acts_when_you_rest(burden, turned, wonder, time):
    game = field(ada={"burden": burden}, kofi={"burden": 3}).do("rest energy")
    game.do(*["focus Ada wonder"] * (burden > 1))
    assert (game.node("0,0").turned, game.ada.focus[1], game.state.time) == (turned, wonder, time)
    assert (game.kind, game.each("burden")) == ("turn", [burden, 3])


def test_s13_the_slots_follow_rests_trigger_which_can_fill_one():
    game = field(trigger=None, time=2, draws={"tempest": ["Static Cling"]}).do("rest energy")
    events = game.events("time", "tempest", "burden", "turn node")
    assert [event.kind for event in events] == ["time", "tempest", "burden", "turn node"]


def test_s13_the_third_slots_time_can_bring_a_tempest():
    game = field(trigger=None, ada={"burden": 3}, draws={"tempest": ["Solar Wind"]})
    assert game.do("rest energy", "focus Ada wonder").view["tempest"] == "Solar Wind"


def test_s13_a_slot_that_is_emptied_just_before_still_acts():
    game = field(ada={"burden": 2}, stock={"power": 1}).do("rest energy", "pass")
    assert game.view["decision"]["prompt"].startswith("Before Ada's second burden")
    game.do("Ada sheds", "pass", "focus Ada wonder")
    assert (game.kind, game.ada.focus, game.node("0,0").turned) == ("turn", (2, 1, 3), 1)


def test_f6_a_window_opens_only_if_someone_can_shed():
    assert field(ada={"burden": 1}).do("rest energy").kind == "turn"
    assert field(ada={"burden": 1}, stock={"power": 1}).do("rest energy").kind == "window"


def test_f6_a_window_stays_open_after_the_last_ability_is_used():
    game = field(ada={"burden": 1}, stock={"power": 1}).do("rest energy", "Ada sheds")
    assert (game.options, "Kofi pursues robotics" in game.free) == (["pass"], True)


def test_s14_shedding_costs_a_power_and_gives_the_stock_nothing():
    game = field(ada={"burden": 2}, stock={"power": 1}).do("Ada sheds")
    assert (game.each("burden"), game.state.power, game.state.materials) == ([1, 0], 0, 0)
    assert game.state.turn.cubes == ("", "", "")


def test_s14_each_explorer_sheds_once_in_everyones_turn():
    game = field(ada={"burden": 2}, kofi={"burden": 2}, stock={"power": 3})
    assert game.do("Ada sheds", "Kofi sheds").refusal("Kofi sheds").rule == "S14"
    assert game.finish_turn().do("Ada sheds").each("burden") == [0, 1]


@pytest.mark.parametrize(
    ("kofi", "power", "rule"),
    [({"burden": 1}, 0, "S14"), ({}, 1, "S14"), ({"burden": 1, "endurance": 0}, 1, "F8")],
)
def test_s14_shedding_needs_power_a_material_and_consciousness(kofi, power, rule):
    assert field(kofi=kofi, stock={"power": power}).refusal("Kofi sheds").rule == rule


def test_s14_your_own_materials_are_spent_like_stock():
    game = field("spend 2 materials", ada={"burden": 3}, stock={"materials": 1}).do("try energy")
    assert game.options == ["pay 2 own", "pay 1 own"]
    assert (game.do("pay 1 own").each("burden"), game.state.materials) == ([2, 0], 0)


def test_s14_a_crewmates_are_not():
    game = field("spend 2 materials", ada={"burden": 1}, kofi={"burden": 3})
    assert game.refusal("try energy").rule == "F5"


def test_s14_one_stuck_material_does_not_pay_two_costs():
    game = field("spend 1 material", "spend 1 material", ada={"burden": 1})
    assert game.refusal("try energy").rule == "F5"


def test_s15_other_effects_bring_materials_to_the_stock():
    effects = ("bank 3 materials", "take the materials from every adjacent node")
    game = field(*effects, ada={"burden": 2}, nodes={"1,0": PILE, "1,1": PILE}).do("try energy")
    assert (game.state.materials, game.each("burden")) == (4, [0, 0])
