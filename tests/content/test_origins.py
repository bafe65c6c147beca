"""A card says that it is printed only while it has its printed rule."""

import pytest

from game.content.layers import overlay
from game.content.library import load_level
from tests.support import level


@pytest.mark.parametrize(
    ("amendment", "origin"),
    [
        ({"effects": ["gain 2 power"]}, "house"),
        ({"bonus": {"wonder": ["gain 1 data"]}}, "house"),
        ({"Cube": 0}, "house"),
        ({"effects": ["Gain 1  power"], "flavour": "Zap."}, "printed"),
        ({"cube": 0, "origin": "printed"}, "printed"),
    ],
)
def test_an_amended_action(amendment, origin):
    box = level(cards={"action": {"Charge": amendment}}).box
    assert [space.origin for space in box.shared if space.name == "Charge"] == [origin]


def test_a_packs_own_printed_card_is_known_in_any_spelling():
    amended = overlay({"Origin": "Printed", "cube": 1}, {"cube": 0})
    assert amended == {"Origin": "house", "cube": 0}


def test_each_side_of_a_tile_has_its_own_origin():
    cards = {"tile": {"Alter Energy Streams": {"back": {"effects": []}}}}
    tile = level(cards=cards).box.planet_cards.tiles["Alter Energy Streams"]
    assert (tile.front.origin, tile.back.origin) == ("printed", "house")


def test_the_workshop_is_printed_where_it_moves_luna_as_the_base_game_does():
    boxes = (load_level(f"{planet}/a").box for planet in ("generic", "strannos", "luna"))
    origins = [box.structures["Workshop"].ability.origin for box in boxes]
    assert origins == ["printed", "printed", "house"]
