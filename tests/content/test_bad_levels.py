import pytest

import game
from tests.support import level, trial

CASES = [
    ({"format": 2}, "format", "update the game"),
    ({"planet": None}, "planet", 'add planet = "luna"'),
    ({"planet": "lunar"}, "planet", 'did you mean "luna"?'),
    ({"titel": "Oops"}, "titel", 'did you mean "title"?'),
    ({"time": 7}, "time", "from 1 to 6"),
    ({"time": True}, "time", "whole number"),
    ({"rolls": [1, 4]}, "rolls[2]", "use one of 1, 2, 3"),
    ({"program": ["Error Code"]}, "program", "name one face of each"),
    ({"cards": 3}, "cards", "under a [heading]"),
    ({"cards": {"node": []}}, "cards.node", "under a [heading]"),
    ({"nodes": {"1,0": "Morality Kodex"}}, "node[2].card", 'did you mean "Morality Codex"?'),
    ({"nodes": {"1,0": {"turned": 45}}}, "node[2].turned", "0, 90, 180 or 270"),
    ({"nodes": {"1,0": {"at": [0, 0]}}}, "node[2].at", "move one"),
    ({"nodes": {"1,0": {"draw": True, "card": "Plain"}}}, "node[2].draw", "remove card"),
    ({"nodes": {"1,0": {"structure": "Workshop"}}}, "node[2].structure", "pick one that does"),
    ({"nexus": {"0,0": {"data": [["nw"]]}}}, "nexus[1]", "list ne exactly once"),
    ({"nexus": {"2,0": {"card": "Rails"}}}, "nexus[5].at", "add a [[node]] at 3,0 and 3,1"),
    ({"nexus": {"1,0": {"luna": True}}}, "nexus[2].luna", "remove one"),
    ({"explorer": []}, "explorer", "two to four"),
    ({"kofi": {"name": "ada"}}, "explorer[2].name", "rename one"),
    ({"kofi": {"at": [5, 5]}}, "explorer[2].at", "use the place of one"),
    ({"kofi": {"affinity": "tea"}}, "explorer[2].affinity", 'use "data" or "plasma"'),
    ({"ada": {"trait": "Loner"}, "kofi": {"trait": "Loner"}}, "explorer[2].trait", "pick another"),
    (
        {"objective": [{"name": "A", "goals": ["repair 1 node"]}]},
        "objective[1].goals",
        "crew aboard",
    ),
    (trial("gain 2 powr"), "cards.action.Try.effects[1]", 'did you mean "gain 2 power"?'),
    (trial(verb="rest"), "cards", "its own verb"),
    ({"cards": {"action": {"Rest": {"effects": []}}}}, "cards.action.Rest.effects", "advance time"),
]


@pytest.mark.parametrize(("keys", "key", "cure"), CASES, ids=[key for _, key, _ in CASES])
def test_the_message_has_the_file_the_key_and_the_cure(keys, key, cure):
    with pytest.raises(game.BadFile) as caught:
        level(**keys)
    first = str(caught.value).splitlines()[0]
    assert first.startswith(f"test.toml: {key}: ")
    assert cure in first


def test_every_problem_is_reported_at_once():
    with pytest.raises(game.BadFile) as caught:
        level(time=0, trust="some", stock={"power": 7})
    keys = [problem.split(":")[0] for problem in caught.value.problems]
    assert keys == ["time", "trust", "stock.power"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "check the path"),
        (b"format = ", "not valid TOML"),
        (b"\xe9t\xe9", "save it as UTF-8"),
    ],
)
def test_a_file_that_cannot_be_read(tmp_path, content, words):
    path = tmp_path / "mine.toml"
    if content:
        path.write_bytes(content)
    with pytest.raises(game.BadFile, match=rf"mine\.toml: .*{words}"):
        game.load(path)


def test_a_mistyped_name_suggests_a_built_in_level():
    with pytest.raises(game.BadFile, match='did you mean "luna/a"'):
        game.load("lunar/a")
