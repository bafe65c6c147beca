"""What the coach explains and advises, without a window."""

from pathlib import Path

import pytest

from game.bot.planner import Planner
from game.bot.playout import random_player
from game.controller.help import Coaching
from game.controller.next_trigger import next_trigger
from game.controller.session import Session
from game.lessons.coach import MOST_IN_A_ROW, Briefing, first_game
from game.storage import saves
from game.storage.settings import Settings
from tests.benchmarks import coach as benchmark
from tests.support import calm, field, task

FLAG = {"token": {"Flag": {}}}
each_planet = pytest.mark.parametrize("planet", ["luna", "strannos"])


def notes(briefing):
    return list(iter(briefing.next_note, None))


def all_told_but(game, *topics):
    told = first_game(game.box.planet.name).topics.keys() - topics
    game.coaching = Coaching(told=tuple(told))
    return Briefing(game)


def test_an_exposed_explorer_is_told_to_roll_before_resting_into_a_glitch():
    game = saves.read(Path(__file__).with_name("kofi-exposed.json"))
    coming, distress = next_trigger(game.state), game.state.active.distress
    assert (coming.name, coming.wait, coming.hit) == ("Glitch", 1, (1,))
    advice = Planner(game.level).advise(game.state)
    assert advice.action.spelling == "run" and "Glitch would hit Kofi" in advice.why
    stops = benchmark.follow(first_game("luna"), game, turns=game.state.turn.number)
    assert any("trigger" in stop.met for stop in stops)
    assert [each.distress for each in game.state.explorers] == [(), distress]


@each_planet
def test_the_first_note_gives_the_aim_and_how_you_lose(planet):
    aim, turn = notes(Briefing(first_game(planet).deal(0)))
    assert "objective" in aim.rings and "you lose" in aim.words and turn.topic == "turn"


@each_planet
def test_following_the_coach_meets_nothing_unexplained_and_the_first_turn_has_few_notes(planet):
    first = first_game(planet)
    stops = benchmark.follow(first, first.deal(1), turns=4)
    assert {"time", "moving", "trigger"} <= {name for stop in stops for name in stop.met}
    assert benchmark.explained_late(first, stops) == benchmark.explained_twice(stops) == []
    opening = [name for stop in stops if stop.turn == 1 for name in stop.told]
    assert {"aim", "turn", "moving", "time"} <= set(opening) and len(opening) <= 7
    met_at_once = {name for stop in stops if stop.turn == 1 for name in stop.met}
    assert met_at_once - set(opening) and met_at_once <= {n for stop in stops for n in stop.told}


@each_planet
@pytest.mark.parametrize("seed", range(3))
def test_in_any_game_it_says_each_thing_once_a_little_at_a_time_and_has_a_last_word(planet, seed):
    game = first_game(planet).deal(seed)
    briefing, player, told = Briefing(game), random_player(game.level, seed), []
    session = Session(game, Settings())
    while True:
        told += (said := [note.topic for note in notes(briefing)])
        assert len(said) <= MOST_IN_A_ROW
        if game.state.result:
            break
        session.perform((player(game),))
    assert len(told) == len(set(told)) and told[-1] == game.state.result
    assert {"time", "endurance", "trust", "insight", "shared", "trigger"} <= set(told)


def test_a_note_is_not_repeated_after_an_undo_or_in_a_save():
    game = calm().do("recover awareness").controller
    briefing = all_told_but(game, "trust")
    assert [note.topic for note in notes(briefing)] == ["trust"]
    game.undo()
    game.do("recover wonder")
    assert notes(briefing) == []
    resumed = saves.decode(saves.encode(game).decode(), "save.json")
    assert resumed.coaching == game.coaching and notes(Briefing(resumed)) == []


def test_the_note_on_trust_names_and_rings_the_action_that_the_trait_rewrites():
    game = first_game().deal(0)
    trait = game.box.traits[game.state.active.trait]
    note = first_game().explain("trust", game.state, ())
    assert note.rings == ("trust", f"slot:{trait.high.id}")
    assert all(str(name) in note.words for name in (trait, trait.high, trait.low))


def test_a_threat_is_named_from_the_table_before_it_fires():
    threat = {"trigger": {"Hiccup": {"effects": ["lose 1 endurance"]}}}
    goal = task({"goals": ["stock 1 power"]})
    game = calm(cards=threat, trigger=[{"name": "Hiccup", "space": 5}], objective=goal).controller
    (note,) = notes(all_told_but(game, "threat"))
    assert "Hiccup" in note.words and note.rings == ("time:5",)


def test_of_several_things_at_once_the_least_waits_for_the_next_stop():
    game = field("put token Flag here", "lose trust", "gain 1 insight", cards=FLAG).do("try energy")
    briefing = all_told_but(game.controller, "tokens", "trust", "insight")
    assert [note.topic for note in notes(briefing)] == ["trust", "insight"]
    game.do("rest wonder")
    assert [note.topic for note in notes(briefing)] == ["tokens"]


def test_the_way_home_is_told_only_once_it_is_the_objective():
    game = calm(objective=task({"goals": ["stock 1 power"]}))
    briefing = all_told_but(game.controller, "home")
    assert notes(briefing) == []
    game.do("charge energy")
    assert [note.topic for note in notes(briefing)] == ["home"]


def test_no_note_gives_away_what_the_next_objective_brings():
    later = {"goals": ["stock 6 power"], "setup": ["lose trust"]}
    game = calm(objective=task({"goals": ["stock 1 power"]}, later)).controller
    briefing = all_told_but(game, "trust")
    assert briefing.next_note(game.branch().do("charge energy").action) is None
    assert briefing.next_note(game.branch().do("recover energy").action).topic == "trust"


def test_the_coach_comes_along_for_another_try_only_after_a_loss():
    game = first_game().deal(0)
    assert game.again(0).coaching is None
    player = random_player(game.level, 0)
    while not game.state.result:
        game.do(player(game))
    assert game.state.result == "lost" and game.again(0).coaching == game.coaching
