"""Each built-in challenge does what its text says, where a game without it does not."""

import pytest

from game.content.library import level_from_document, load_level
from game.controller.controller import begin
from game.controller.next_trigger import next_trigger
from tests.support import BACKS, FRONTS, Game, document, task

IDLE = {"tile": {name: {"effects": [], "back": {"effects": []}} for name in FRONTS}}


def both(name, written):
    """The same game without the challenge, and with it."""
    level = level_from_document(written, "test", "test.toml")
    return [Game(begin(level, challenges=chosen)) for chosen in ([], [name])]


def luna(name, **keys):
    usual = {"objective": task(), "trigger": [], "decks": {"trait": []}, "cards": IDLE}
    return both(name, document(**usual | keys))


def strannos(name, nodes=None, **keys):
    usual = {"objective": task(), "trigger": [], "decks": {"trait": []}, "program": None}
    written = document(nodes, planet="strannos", **usual | keys)
    del written["nexus"]
    for explorer in written["explorer"]:
        del explorer["affinity"]
    return both(name, written)


def cost(game, action):
    return 2 - game.do(f"{action} wonder").ada.focus[1]


def alternating_current(name):
    return [game.finish_turn().each("affinity")[0] for game in luna(name)], ["data", "plasma"]


def bad_sectors(name):
    seen = [(game.view["program"], cost(game, "introspect")) for game in luna(name)]
    return seen, [(FRONTS, 1), ([BACKS[0], FRONTS[1], BACKS[2], FRONTS[3]], 2)]


def bit_rot(name):
    seen = [game.finish_turn().view["program"] for game in luna(name, time=6)]
    return seen, [FRONTS, [BACKS[0], *FRONTS[1:]]]


def burnt_bridges(name):
    games = [game.do("move 1,0", "stop") for game in luna(name)]
    seen = [[card.flipped for card in game.state.world.nexus] for game in games]
    return seen, [[False] * 4, [True, True, False, False]]


def narrow_band(name):
    return ["2,0" in game.do("move 1,0").moves for game in luna(name)], [True, False]


def nervous_tic(name):
    games = [game.do("recalibrate energy") for game in luna(name, time=6)]
    games = [game.do(game.options[0]) for game in games]
    assert next_trigger(games[1].state).hit == (0,)
    return [game.finish_turn().each("distress") for game in games], [[0, 0], [1, 0]]


def stage_fright(name):
    games = luna(name) + luna(name, ada={"at": [2, 0]})
    first, second, third, fourth = (sum(game.finish_turn().ada.focus) for game in games)
    return (first - second, third - fourth), (1, 0)


def cold_feet(name):
    games = [game for sign in "-+" for game in strannos(name, {"0,0": {"polarity": sign}})]
    first, second, third, fourth = (sum(game.finish_turn().ada.focus) for game in games)
    return (first - second, third - fourth), (1, 0)


def continental_drift(name):
    games = strannos(name, {"0,2": {"polarity": "-"}, "1,2": {"polarity": "+"}}, time=6)
    seen = [[node.at for node in game.finish_turn().state.nodes if node.marker] for game in games]
    return seen, [[(0, 2), (1, 2)], [(0, 3), (1, 2)]]


def dragging_anchor(name):
    return [cost(game, "tow") for game in strannos(name)], [1, 2]


def look_before_you_leap(name):
    games = strannos(name, {"1,0": {"revealed": False}})
    assert name in games[1].refusal("move 1,0").reason
    return [game.moves for game in games], [{"1,0", "0,1"}, {"0,1"}]


def scrapyard(name):
    games = strannos(name, {"1,0": {"revealed": False}, "2,1": {"revealed": False}})
    seen = [
        (g.do("luna 2,1").node("2,1").materials, g.do("move 1,0").each("burden")) for g in games
    ]
    return seen, [(0, [0, 0]), (1, [1, 0])]


def solar_maximum(name):
    return [len(game.finish_turn().events("tempest")) for game in strannos(name, time=6)], [0, 1]


def tumble_dry(name):
    keys = {"trigger": [{"name": "Tempest", "space": 2}], "draws": {"tempest": ["Iron Hail"]}}
    games = strannos(name, {"1,0": {"revealed": False}}, **keys)

    def turned(game):
        return game.node("1,0").turned, game.node("0,1").turned

    seen = [(turned(game), turned(game.finish_turn())) for game in games]
    return seen, [((0, 0), (0, 0)), ((2, 0), (3, 1))]


@pytest.mark.parametrize(
    "name", [*load_level("luna/a").challenges, *load_level("strannos/a").challenges]
)
def test_it_does_what_it_says(name):
    seen, expected = globals()[name.lower().replace(" ", "_")](name)
    assert seen == expected
