"""Each feat is earned by its deed, and not by a win that just falls short of it."""

import dataclasses
from functools import partial

import pytest

from game.content.feats import feats
from game.content.layers import overlay
from game.controller.feats import earned
from game.controller.history import Entry
from game.ui.kit import svg
from tests.storage.test_user_folder import win
from tests.support import calm, field, task, trial

ABOARD = {"ada": {"at": [2, 2]}, "kofi": {"at": [2, 2]}}
HOME = "jump to the Scarab if able"
RELIEF = "drop 1 distress if able"
SPOTS = [f"{x},{y}" for y in range(3) for x in range(3)][:8]
HURT = {"support": "Ringing Ears", "theorize": "Lead Boots", "traverse": "Sun Blind"}
WORKSHOP = {"0,0": {"card": "Dream Cache", "structure": "Workshop"}}
HUT = {"1,0": {"card": "Site", "structure": "Research Hut"}}
SCIENCES = ["robotics", "chemistry", "engineering"]


def won(planet, *effects, turns=1, **keys):
    """A win on a planet's task, by an action with these effects that is taken in each turn."""
    keys = overlay({"objective": task({"goals": [f"stock {turns} data"]}), **ABOARD}, keys)
    effects = (*effects, "gain 1 data")
    game = calm(**overlay(trial(*effects), keys)) if planet == "luna" else field(*effects, **keys)
    for turn in range(turns):
        game.do("try energy")
        while not game.state.result and game.state.data <= turn:
            game.do(game.options[0])
        game.finish_turn()
    assert game.state.result == "won"
    game.controller.level = dataclasses.replace(game.controller.level, name=f"{planet}/test")
    return game.controller


luna, strannos = partial(won, "luna"), partial(won, "strannos")


def names(controller):
    return [feat.name for feat in earned(controller)]


def visits(count, *there):
    return [step for at in SPOTS[:count] for step in (f"jump to the node at {at}", *there)]


def poles(signs):
    spots = zip(("0,0", "1,0", "2,0", "3,0"), signs, strict=True)
    return {at: {"polarity": sign} for at, sign in spots}


def resting(times):
    """Ada rests with one slot filled, in each of her turns but the last."""
    return strannos(turns=2 * times + 1, ada={"burden": 1}, framework={"timeline": 12})


# Each deed takes whether to do all of it, or to stop one short.
DEEDS = {
    "Not a Scratch": lambda all_: luna(*["gain a distress", RELIEF] * (not all_)),
    "Walking Wounded": lambda all_: strannos(kofi={"distress": dict([*HURT.items()][: 2 + all_])}),
    "Hand Luggage": lambda all_: luna(kofi={"endurance": 1 - all_}),
    "Thick as Thieves": lambda all_: luna(*["lose trust", "gain trust"] * (not all_)),
    "Planning Permission": lambda all_: luna(
        nodes=WORKSHOP | (HUT if all_ else {}), cards={"node": {"Site": {"build_site": True}}}
    ),
    "String and Guesswork": lambda all_: luna(*["gain a breakthrough"] * (not all_)),
    "Faculty Meeting": lambda all_: luna(
        ada={"comprehension": SCIENCES}, kofi={"comprehension": SCIENCES[: 2 + all_]}
    ),
    "Full Service": lambda all_: luna(*visits(7 + all_, "repair the node"), HOME),
    "Set in Their Ways": lambda all_: luna(*["swap affinity"] * (not all_)),
    "It's a Feature": lambda all_: luna(
        "flip the first tile", "flip the second tile", *["flip the first tile"] * (not all_)
    ),
    "Loaded Dice": lambda all_: luna("set the die", "set the die", turns=4 + all_),
    "The Scenic Route": lambda all_: luna(
        *visits(3 + all_),
        HOME,
        turns=2,
        nodes={at: f"Spring {n}" for n, at in enumerate(SPOTS[:4])},
        cards={"node": {f"Spring {n}": {"entry": ["gain trust"]} for n in range(4)}},
    ),
    "Out of Their Element": lambda all_: luna(
        "jump to the node at 0,2", *["glitch", RELIEF] * (2 + all_), HOME
    ),
    "Zebra Crossing": lambda all_: strannos(nodes=poles("+-+-" if all_ else "+-++")),
    "Travelling Light": lambda all_: resting(6 - all_),
    "Excess Baggage": lambda all_: strannos(ada={"burden": 3}, kofi={"burden": 2 + all_}),
    "Ahead of the Weather": lambda all_: strannos(*["draw a tempest"] * (4 - all_)),
    "Musical Statues": lambda all_: strannos(*["slide your node east"] * (7 - all_)),
}


@pytest.mark.parametrize("feat", feats(), ids=lambda feat: feat.name)
def test_a_feat_is_earned_by_its_whole_deed(feat):
    assert feat.name in names(DEEDS[feat.name](True))
    assert feat.name not in names(DEEDS[feat.name](False))
    assert svg.exists(feat.picture)


def test_no_two_feats_have_one_name():
    assert sorted(feat.name for feat in feats()) == sorted(DEEDS)


def test_a_planets_feat_is_not_earned_on_another():
    assert "Set in Their Ways" not in names(strannos())


@pytest.mark.parametrize(
    ("helped", "earns"), [("planner", False), ("adjusting", False), ("hints", True)]
)
def test_the_planner_and_adjusting_earn_nothing(helped, earns):
    (game := luna()).helped |= {helped}
    assert bool(names(game)) == earns


def test_only_a_win_of_a_planets_task_with_its_whole_history_earns():
    game, own, gappy = win(), luna(), luna()
    assert names(game) == ["Not a Scratch"]
    game.undo()
    assert not names(game)
    own.level = dataclasses.replace(own.level, name="my-level")
    assert not names(own)
    gappy.history[1] = Entry(None, gappy.history[1].state)
    assert not names(gappy)
