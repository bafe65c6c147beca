from pathlib import Path

from game.storage.saves import open_game
from tests.support import Game

STREAM = Path(__file__).with_name("stream.toml")
WALKWAY = Path(__file__).with_name("walkway.toml")


def test_l5_the_stream_links_three_nodes():
    game = Game(open_game(STREAM))
    assert game.shown("nodes", "0,0")["linked"] == {"data": [[1, 1], [2, 0]], "plasma": []}
    assert [game.shown("nodes", at)["charges"] for at in ("0,0", "1,1")] == [["data"], ["data"]]


def test_l6_following_the_stream():
    game = Game(open_game(STREAM))
    assert (game.moves, game.refusal("move 1,0").rule) == ({"1,1"}, "L6")
    assert game.do("move 1,1").view["program"][3] == "Error Code"
    assert (game.options, game.refusal("move 0,0").rule) == (["move 2,0", "stop"], "L6")
    assert game.do("move 2,0").shown("nexus", "0,0")["plasma"] == [["nw", "se"]]


def test_l15_resting_by_the_stream():
    assert Game(open_game(STREAM)).do("rest energy").each("distress") == [0, 1]


def test_l6_the_broken_walkway_ends_the_move():
    game = Game(open_game(WALKWAY))
    assert game.shown("nodes", "0,0")["linked"]["data"] == [[1, 0], [2, 0]]
    assert (game.do("move 1,0").kind, game.each("affinity")[0]) == ("turn", "plasma")


def test_l8_the_repaired_walkway_does_not(tmp_path):
    text = WALKWAY.read_text().replace('Walkway"', 'Walkway", repaired = true')
    (path := tmp_path / "repaired.toml").write_text(text)
    game = Game(open_game(path)).do("move 1,0", "move 2,0")
    assert (game.each("at")[0], game.each("affinity")[0]) == ([2, 0], "data")
