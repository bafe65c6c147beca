import json

import pytest

import game
from game.content.own_levels import adopt, own_levels
from game.storage import saves
from tests.support import calm, field

HEAD = """\
format = 1
planet = "strannos"
explorer = [{ name = "Ada", at = [0, 0] }, { name = "Kofi", at = [0, 0] }]
"""
LEVEL = HEAD + "node = [{ at = [0, 0] }]\n"


def nodes(count):
    return HEAD + "".join(f"[[node]]\nat = [{n % 25}, {n // 25}]\n" for n in range(count))


TOO_MUCH = {
    "the limit is 1 MB": LEVEL + "#" * 2**20,
    "nested too deeply": LEVEL + f"x = {'[' * 40}{']' * 40}",
    "nested too deeply; the limit is 32": LEVEL + f"x = {'[' * 9000}{']' * 9000}",
    "too deeply": LEVEL + "a." * 50_000 + "a = 1",
    "too many values": LEVEL + f"x = [{'1,' * 50_001}]",
    "too many digits": LEVEL + f"time = {'9' * 5000}",
    "node: 501 entries are too many": nodes(501),
    "from -999 to 999": HEAD + "node = [{ at = [0, 0] }, { at = [1000, 0] }]",
    "keys are too many": LEVEL + "".join(f"[cards.mystery.c{n}]\n" for n in range(501)),
    "story: 5,001 characters": LEVEL + f'story = "{"x" * 5001}"',
    "title: .* the limit is 80": LEVEL + f'title = "{"x" * 81}"',
    "from 1 to 99": LEVEL + '[cards.node.Big]\nentry = ["gain 100 data"]',
    "stops at 100 problems": LEVEL + "".join(f"key{n} = 1\n" for n in range(400)),
}


@pytest.mark.parametrize("words", TOO_MUCH)
def test_a_level_past_a_limit_is_refused(words, tmp_path):
    (path := tmp_path / "big.toml").write_text(TOO_MUCH[words])
    with pytest.raises(game.BadFile, match=words):
        game.load(path)


def test_a_level_at_the_limit_of_nodes_plays_and_saves(tmp_path):
    (path := tmp_path / "big.toml").write_text(nodes(500))
    table = game.load(path, seed=1)
    table.do("move 1,0")
    table.save(tmp_path / "big.json")
    assert game.load(tmp_path / "big.json").view() == table.view()


def test_a_save_past_a_limit_is_refused(tmp_path):
    save = json.loads(saves.encode(calm().controller))
    long_turn = {"snapshot": None, "log": [{"action": "end"}] * 100_001}
    with pytest.raises(game.BadFile, match=r"turns: .*100,000"):
        saves.decode(json.dumps({**save, "turns": [long_turn]}), "big.json")
    with pytest.raises(game.BadFile, match="nested too deeply"):
        saves.decode("[" * 100_000, "big.json")
    with (path := tmp_path / "big.json").open("wb") as file:
        file.truncate(33 * 2**20)
    with pytest.raises(game.BadFile, match="the limit is 32 MB"):
        game.load(path)


def test_cards_that_set_each_other_off_for_ever_are_stopped_and_play_goes_on():
    cards = {
        "Ping": {"effects": ["everyone: gain 1 endurance", "advance time 3"]},
        "Pong": {"effects": ["advance time 3"]},
    }
    triggers = [{"name": "Ping", "space": 2}, {"name": "Pong", "space": 5}]
    played = calm(cards={"trigger": cards}, trigger=triggers)
    (stopped,) = played.do("rest energy").events("nothing")
    assert stopped.text.endswith("would go on for ever, so it stops here.")
    assert played.controller.undo() and not played.controller.undo()


def test_an_own_level_opens_by_name_and_never_replaces_another(tmp_path, home):
    (path := tmp_path / "My Level.toml.txt").write_text(LEVEL)
    assert adopt(path) == adopt(path) == home / "levels" / "My Level.toml"
    path.write_text(nodes(3))
    adopt(path)
    assert [level.stem for level in own_levels()] == ["My Level-2", "My Level"]
    assert [len(game.load(name).view()["nodes"]) for name in ("my level", "my level-2")] == [1, 3]
    with pytest.raises(game.BadFile, match='did you mean "my level"'):
        game.load("my levl")


def test_an_endless_chain_leaves_no_pile_of_questions_behind():
    echo = {"effects": ["draw a tempest", "for each Heat: share +1 focus"]}
    cards = {"tempest": {"Echo": echo}, "counter": {"Heat": {"start": 99}}}
    played = field("draw a tempest", cards=cards, decks={"tempest": ["Echo"]})
    assert played.do("try energy").kind == "turn"
