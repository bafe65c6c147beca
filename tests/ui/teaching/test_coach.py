"""A first game, played at the table with its coach."""

import pytest

from game.bot.planner import Planner
from game.bot.playout import random_player
from game.controller.help import Coaching
from game.lessons.coach import first_game
from game.ui.destinations import ToFirstGame, ToLastGame
from game.ui.features.advice import coach_banner
from game.ui.features.advice.coach_banner import CoachRemark
from game.ui.features.advice.gesture import how_to
from game.ui.features.capture.pictures import offscreen_app
from game.ui.features.coach import Coach
from game.ui.kit import commands
from game.ui.kit.dialog import Button, Message
from game.ui.layout.components import reading
from game.ui.screens.ending import EndingScreen
from game.ui.table.api import Feature, Mode, Table
from tests.support import calm
from tests.ui import legibility
from tests.ui.driver import SMALL, Driver, feature
from tests.ui.test_advice import until

each_planet = pytest.mark.parametrize("planet", ["luna", "strannos"])


def coached(planet="luna", seed=0, told=(), **settings):
    game = first_game(planet).deal(seed)
    game.coaching = Coaching(told=tuple(told))
    return Driver(game, speed=400, **settings)


def heard(driver):
    """Waits for the coach to catch up with the game, and returns it."""
    coach = feature(driver.table, Coach)
    until(driver, lambda: coach.is_ready)
    return coach


def advising(**settings):
    driver = coached(told=first_game().topics, **settings)
    return driver, heard(driver)


@each_planet
def test_the_advice_at_the_table_is_what_the_planner_does_in_a_game_of_its_own(planet):
    driver, alone = coached(planet, told=first_game(planet).topics), first_game(planet).deal(0)
    coach, planner = feature(driver.table, Coach), Planner(alone.level)
    while driver.state.turn.number < 3:
        while isinstance(driver.app.top, Message):
            driver.app.close(driver.app.top)
        heard(driver).commands()[commands.NEXT_STEP]()
        driver.table.catch_up()
    while alone.state.turn.number < 3:
        alone.do(planner.choose(alone.state))
    essence = alone.box.planet.essence
    assert essence(driver.state) == essence(alone.state) and "coach" in coach.table.game.helped


def test_a_first_game_opens_on_its_aim_and_then_gives_advice_with_a_reason():
    driver = Driver()
    driver.app.go(ToFirstGame())
    driver.key("enter")
    coach = heard(driver)
    assert coach.note.topic == "aim" and coach.note.words in driver.texts()
    driver.key("n", "n")
    assert coach.note is None and coach.advice.why in driver.texts()
    assert all(map(driver.table.sync().named, coach.emphasis().rings)) and coach.emphasis().rings


def test_show_me_takes_no_action():
    driver, _ = advising()
    before = driver.state
    driver.click("coach:show")
    assert driver.table.ghost.busy
    until(driver, lambda: not driver.table.ghost.busy)
    assert driver.state is before


def test_the_advice_goes_on_from_the_players_own_idea_and_from_an_undo():
    driver, coach = advising()
    first = coach.advice.action
    driver.perform("recover awareness")
    assert heard(driver).advice.action == Planner(driver.table.game.level).choose(driver.state)
    driver.key("z")
    assert heard(driver).advice.action == first


def test_a_coach_that_only_explains_shows_nothing_between_its_notes():
    driver = coached(told=first_game().topics.keys() - {"trust"})
    coach = heard(driver)
    driver.click("coach:dismiss")
    driver.click("choice:Only explain")
    assert heard(driver).advice is None and not driver.table.item("banner")
    driver.perform("recover awareness")
    assert heard(driver).note.topic == "trust" and driver.table.item("banner")
    driver.click("coach:on")
    assert coach.advice is None and not driver.table.item("banner")


def test_a_dismissed_coach_leaves_the_planet_its_size_and_comes_back_from_the_menu():
    driver, _ = advising()
    driver.settle()
    zoom = driver.table.stage.camera.zoom
    driver.click("coach:dismiss")
    driver.click("choice:Say nothing")
    driver.settle()
    assert not driver.table.item("banner") and driver.table.stage.camera.zoom == zoom
    driver.key("escape")
    driver.click("choice:The coach")
    driver.click("choice:Explain and advise")
    assert heard(driver).advice.why in driver.texts()


def test_the_coach_goes_on_where_it_was_in_a_game_that_is_continued():
    driver = coached()
    assert heard(driver).note.topic == "aim"
    driver.app.go(ToLastGame())
    assert heard(driver).note.topic == "turn"


def test_advice_about_a_crewmates_card_first_leads_to_their_dashboard():
    game = calm(kofi={"distress": {"support": "Stutter"}})
    table = Table(offscreen_app(SMALL), game.controller, Mode())
    table.open([])
    shift = next(o for o in game.controller.prompt.free.options if o.piece == "card:stutter")
    assert how_to(game.state, shift, table).rings == ("crew:1",)
    table.view_explorer(1)
    assert how_to(game.state, shift, table).rings == (shift.piece, shift.onto)


def test_a_seat_that_the_planner_plays_waits_for_a_note_and_gets_no_advice():
    driver = coached()
    coach = heard(driver)
    driver.click("crewmate:0")
    for _ in range(20):
        driver.frame(0.1)
    assert driver.log == [] and coach.note.topic == "aim" and coach.advice is None
    driver.click("coach:on")
    driver.click("coach:on")
    until(driver, lambda: driver.log)


@pytest.mark.parametrize("key", ["n", "escape"])
def test_the_ending_waits_for_the_last_word(key):
    game = first_game().deal(0)
    player = random_player(game.level, 0)
    while not game.state.result:
        game.do(player(game))
    driver = Driver(game)
    assert heard(driver).note.topic == "lost"
    driver.frame()
    assert driver.app.top is driver.table
    driver.key(key)
    driver.frame()
    assert isinstance(driver.app.top, EndingScreen)


def test_on_another_try_it_advises_from_the_setup_and_repeats_no_note():
    game = first_game().deal(0).again(0)
    game.coaching = Coaching(told=("aim",))
    driver = Driver(game, speed=400)
    while not driver.state.turn.number:
        assert heard(driver).note is None
        driver.key("n")
    until(driver, lambda: isinstance(driver.app.top, Message))
    driver.key("enter")
    assert heard(driver).note.topic == "turn" and not driver.app.view.images.clipped


class Saying(Feature):
    """Shows any remark where the coach would."""

    remark = CoachRemark(("",), "", "hint")
    regions = staticmethod(coach_banner.making_room)

    def items(self, scene, laid):
        return laid + coach_banner.items(scene, self.remark, {"on": Button("Got it")}, print)


@each_planet
@pytest.mark.parametrize("scale", [100, 200])
def test_every_note_is_whole_and_its_banner_covers_no_board(planet, scale):
    first, app = first_game(planet), offscreen_app(SMALL, scale=scale)
    app.view.images.keep_lettering()
    table = Table(app, first.deal(0), Mode())
    table.open([saying := Saying()])
    for topic in first.topics:
        note = first.explain(topic, table.game.state, ())
        saying.remark = CoachRemark((note.title,), note.words, note.icon, is_note=True)
        table.refresh()
        table.sprites()
        assert not app.view.images.clipped, topic
    assert [fault for fault in legibility.table_faults(table) if fault.of == "caption"] == []
    box = table.tree["banner"].box
    others = (item for item in table.tree.values() if item.look and not item.on_felt)
    under = [i.id for i in others if i.box.colliderect(box) and not i.id.startswith("coach:")]
    assert under == ["banner", "caption"] and not box.colliderect(table.regions().felt)


@pytest.mark.parametrize("length", [20, 110, 400])
def test_the_rules_that_the_banner_displaces_leave_room_for_the_last_event(length, monkeypatch):
    rule = ("A rule of some words. " * 20)[:length]
    monkeypatch.setattr(reading, "_unwritten_rule", lambda scene, laid: rule)
    table = Table(offscreen_app(SMALL), calm().do("charge energy").controller, Mode())
    table.open([Saying()])
    slip, event = table.tree[reading.ID], table.tree["recent:0"]
    assert slip.detail.body == rule and not slip.box.colliderect(event.box)
