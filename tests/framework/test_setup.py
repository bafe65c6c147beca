import pytest

from game.content.library import load_level
from game.controller.setup import make_setup
from tests.support import Game, calm, position, start, task


def begun(players=2, difficulty="basic") -> Game:
    game = start(load_level("luna/a"), players, difficulty=difficulty)
    game.controller.take_defaults()
    return game


def reach(game: Game, kind: str) -> Game:
    while game.kind != kind:
        game.do(game.options[0])
    return game


def fitted(ability: str, **keys) -> Game:
    """Ada is aboard, and Kofi is not unless the test says so."""
    keys["ada"] = {"at": [2, 2], **keys.get("ada", {})}
    level = calm(objective=task({"goals": ["stock 99 data"]}), **keys).controller.level
    game = reach(start(level, difficulty="discomforting"), "ability").do(f"fit {ability}")
    return game.do("start Ada")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_f1_the_crew_starts_aboard_and_fresh(players):
    game = begun(players)
    ship = next(node["at"] for node in game.view["nodes"] if node["card"] == "The Scarab")
    assert game.each("at") == [ship] * players
    assert [e.focus for e in game.state.explorers] == [(2, 2, 2)] * players
    assert game.each("endurance") == [6] * players
    assert (game.view["trust"], game.view["time"]) == ("high", 1)
    assert game.view["stock"] == {"data": 0, "materials": 0, "power": 0}


@pytest.mark.parametrize("players", [1, 5])
def test_f1_a_crew_has_two_to_four(players):
    with pytest.raises(ValueError, match="2 to 4"):
        make_setup(load_level("luna/a"), players)


def test_f1_each_keeps_one_of_two_traits_and_picks_a_pursuit():
    game = start(load_level("luna/a"), 4)
    offered = []
    for name in game.each("name"):
        assert (game.kind, game.decider, len(game.options)) == ("trait", name, 2)
        offered += game.options
        game.do(game.options[1], "pursue chemistry")
    assert len(set(offered)) == 8
    assert [f"keep {trait.lower()}" for trait in game.each("trait")] == offered[1::2]
    assert game.each("pursuit") == ["chemistry"] * 4


def test_f1_the_crew_picks_who_starts():
    game = reach(start(load_level("luna/a"), 3), "starter").do("start Mei")
    assert (game.kind, game.decider) == ("turn", "Mei")


def test_f1_setup_fires_no_entry_effect():
    assert position(nodes={"0,0": "Memory Repository"}).view["time"] == 1


def test_f1_setup_keeps_what_a_level_gives_an_explorer():
    ada = {"trait": "Stoic", "insight": 2, "at": [1, 1], "affinity": "plasma"}
    game = position(objective=task(), ada=ada)
    assert (game.ada.trait, game.ada.insight, game.each("affinity")[0]) == ("Stoic", 2, "plasma")


def test_f1_the_house_numbers():
    numbers = load_level("luna/a").box.numbers
    assert (numbers.timeline, numbers.insight, numbers.die) == (6, 4, (1, 1, 1, 2, 2, 2, 3, 3))


@pytest.mark.parametrize(("players", "pips"), [(2, [0, 1, 1]), (3, [1, 1, 2]), (4, [0, 1, 1])])
def test_f2_focus_and_endurance_by_difficulty(players, pips):
    for difficulty in ("harrowing", "discomforting"):
        state = begun(players, difficulty).state
        assert [(sorted(e.focus), e.endurance) for e in state.explorers] == [(pips, 6)] * players
        assert bool(state.ability) == (difficulty == "discomforting")
    state = begun(players, "excruciating").state
    assert {(sum(e.focus), e.endurance) for e in state.explorers} == {(sum(pips) - 1, 5)}
    assert not state.ability


def test_f2_a_level_without_the_preset_has_the_gentler_focus():
    difficulties = position().state.box.difficulties
    assert difficulties["harrowing"].focus == {2: (2, 2, 1), 3: (2, 1, 1), 4: (1, 1, 1)}
    assert difficulties["discomforting"].focus == difficulties["harrowing"].focus
    assert difficulties["excruciating"].focus == {2: (2, 1, 1), 3: (1, 1, 1), 4: (1, 1, 0)}


def test_f2_each_explorer_picks_the_cubes():
    game = reach(start(load_level("luna/a"), 3, difficulty="harrowing"), "starting focus")
    assert game.options == ["focus 2/1/1", "focus 1/2/1", "focus 1/1/2"]
    assert game.do("focus 1/1/2").ada.focus == (1, 1, 2)


def test_f2_the_chamber_restores_those_aboard_once_a_game():
    tired = {"endurance": 3}
    game = fitted("resuscitation-chamber", ada=tired, kofi={"at": [2, 2], **tired}, mei=tired)
    game.do("stasis-bunks awareness")
    assert (game.each("endurance"), game.ada.focus[0]) == ([4, 4, 3], 1)
    assert game.finish_turn().refusal("stasis-bunks wonder").rule == "F2"


def test_f2_an_ability_needs_its_user_aboard():
    game = fitted("resuscitation-chamber", ada={"at": [0, 0]})
    assert "aboard" in game.refusal("stasis-bunks energy").reason


@pytest.mark.parametrize(("answer", "at"), [("jump 0,0", [0, 0]), ("fetch Kofi", [2, 2])])
def test_f2_the_beam_jumps_or_fetches_for_two_power(answer, at):
    assert fitted("the-transporter", stock={"power": 1}).refusal("transit-beam energy").rule == "F5"
    game = fitted("the-transporter", stock={"power": 3}).do("transit-beam energy")
    assert game.options == ["jump 0,0", "fetch Kofi"]
    assert (game.do(answer).each("at"), game.state.power) == ([at, at], 1)


def test_f2_the_pod_drops_exactly_two():
    game = fitted("rejuvenation-pod", ada={"distress": {"support": "Stutter"}})
    assert "fewer than 2" in game.refusal("sick-bay energy").reason


def test_f2_the_pod_works_as_often_as_there_are_explorers():
    spaces = ("recover", "theorize", "investigate", "traverse")
    cards = ("Static Haze", "Word Salad", "Short Fuse", "Access Denied")
    kofi = {"at": [2, 2], "distress": {"support": "Stutter", "recover": "Leaky Pockets"}}
    game = fitted(
        "rejuvenation-pod", ada={"distress": dict(zip(spaces, cards, strict=True))}, kofi=kofi
    )
    game.do("sick-bay wonder", "drop static-haze", "drop word-salad").finish_turn()
    game.do("sick-bay wonder", "drop stutter").finish_turn()
    assert game.each("distress") == [2, 0]
    assert game.refusal("sick-bay wonder").rule == "F2"
