"""The planner gets the worth out of the Scarab's ability (F2)."""

from game.bot.planner import Planner
from tests.bot.turns import play_turns, took
from tests.support import field, start, task

FAR_OFF = task({"goals": ["the turn at least 99"]})
SHIP, BESIDE, FAR = [2, 2], [1, 2], [0, 0]
CHAMBER, TRANSPORTER, POD = "Resuscitation Chamber", "The Transporter", "Rejuvenation Pod"


def fitted(ability, objective=FAR_OFF, **keys):
    basic = {"basic": {"ability": True}}
    return field(objective=objective, difficulty=basic, decks={"ability": [ability]}, **keys)


def tired(at):
    return {"at": at, "endurance": 3}


def test_it_fits_the_ability_that_promises_most():
    decks, basic = {"ability": [POD, TRANSPORTER, CHAMBER]}, {"basic": {"ability": True}}
    aboard = {"ada": {"at": SHIP}, "kofi": {"at": SHIP}}
    game = start(field(objective=FAR_OFF, difficulty=basic, decks=decks, **aboard).controller.level)
    planner = Planner(game.controller.level)
    while game.state.turn.number == 0:
        game.do(planner.choose(game.state))
    assert game.state.ability == CHAMBER


def test_it_saves_the_chamber_for_a_crewmate_who_is_a_step_away():
    game = fitted(CHAMBER, ada=tired(SHIP), kofi=tired(BESIDE))
    play_turns(game, 2)
    assert game.each("endurance") == [4, 4]


def test_it_does_not_save_the_chamber_for_one_who_is_far_off():
    game = fitted(CHAMBER, ada=tired(SHIP), kofi=tired(FAR))
    play_turns(game)
    assert game.each("endurance") == [4, 3]


def test_it_keeps_the_chamber_while_nobody_can_gain_by_it():
    game = fitted(CHAMBER, ada={"at": SHIP}, kofi={"at": SHIP})
    assert not took(play_turns(game, 2), "stasis-bunks")


def test_it_goes_aboard_to_drop_two_distress():
    distress = {"theorize": "Ringing Ears", "support": "Like Poles"}
    game = fitted(POD, ada={"at": BESIDE, "distress": distress})
    play_turns(game)
    assert not game.ada.distress


def test_it_goes_home_and_fetches_an_unconscious_crewmate_sooner_than_carry_them():
    game = fitted(TRANSPORTER, task(), ada={"at": [0, 2]}, kofi={"at": [0, 0], "endurance": 0})
    assert took(play_turns(game, 2), "fetch", "Kofi")
    assert game.state.result == "won"
