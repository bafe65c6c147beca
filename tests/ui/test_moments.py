"""What the table says about the crew, the task and the end."""

import re

import pytest
from msgspec.structs import replace

from game.framework.effects.timeline import turns_left
from game.framework.marks import threats
from game.storage.saves import open_game
from game.ui.art import standees
from game.ui.art.colours import SUITS
from game.ui.kit import text
from game.ui.kit.canvas import Canvas
from game.ui.layout import recap
from game.ui.layout.components import objectives, status
from game.ui.screens.ending import EndingScreen
from tests.support import calm, field, from_task, position, task
from tests.ui.driver import Driver


@pytest.fixture
def written(monkeypatch):
    """Each line of text that is painted from now on."""
    lines, draw = [], text.draw_line

    def record(surface, line, *rest):
        lines.append("".join(run.text for run in line))
        draw(surface, line, *rest)

    monkeypatch.setattr(text, "draw_line", record)
    return lines


def play_until(driver, done):
    for _ in range(600):
        if done():
            return
        driver.frame(0.05)
    raise AssertionError("it never happened")


@pytest.mark.parametrize(
    ("names", "marks"),
    [
        (["Maria", "Mark", "Maximiliane"], ["Ma", "Mk", "Mx"]),
        (["Ada", "Kofi"], ["A", "K"]),
        (["Al", "Alba"], ["A1", "Ab"]),
    ],
)
def test_standees_have_initials_that_differ(names, marks):
    assert standees.initials(names) == marks


def test_players_wear_the_colour_and_face_that_they_picked():
    driver = Driver(calm().controller, suits=((5, 7),))
    ada, kofi = (driver.table.item(f"explorer:{seat}").look.args[0] for seat in (0, 1))
    assert (ada.colour, ada.face, kofi.colour) == (SUITS[5], 7, SUITS[1])


def test_a_standee_has_a_light_and_a_dark_outline_so_that_no_picture_hides_it():
    c = Canvas((72, 100), 1)
    standees.standee(c, standees.Suit(0, SUITS[0], 0, "A"))
    row = [c.surface.get_at((x, 34)) for x in range(12)]
    edge = [pixel.grayscale().r for pixel in row if pixel.a > 250]
    assert edge[0] > 230 and min(edge) < 50


def test_two_matching_rolls_are_not_read_as_one_number(written):
    Driver(calm(nexus={"0,0": {"matches": [1, 3]}}).controller)
    assert "1/3" in written and "13" not in written


def test_a_card_with_a_very_long_name_shows_its_start(written):
    name = "Z" * 80
    Driver(calm(nodes={"1,0": name}, cards={"node": {name: {}}}).controller)
    assert any(line.startswith("ZZZZZZ") for line in written)


def test_unlike_goals_are_counted_apart():
    state = calm(
        objective=task({"goals": ["stock 3 data", "stock 2 power"]}), stock={"data": 1}
    ).state
    counts = objectives.tallies(state, state.box.objectives[0])
    assert [(each.done, each.due) for each in counts] == [(1, 3), (0, 2)]


def test_the_turns_left_allow_for_a_trigger_that_drains_endurance():
    drain = {"trigger": {"Leak": {"effects": ["everyone: lose 1 endurance"]}}}
    played = calm(cards=drain, trigger=[{"name": "Leak", "space": 3}])
    promised = turns_left(played.state)
    assert promised < turns_left(calm().state)
    while not played.state.result:
        played.finish_turn()
    assert played.state.turn.number <= promised


def test_what_the_objective_is_about_is_marked_without_pointing():
    controller = open_game("luna/c", 2, 1)
    controller.take_defaults()
    table = Driver(controller).table
    marked = {item.parent for item in table.items if item.id.startswith("target:")}
    assert marked >= {"token:0", "token:1", "token:2", "slot:shovel"}


def test_a_completed_objective_is_held_up_and_a_new_threat_says_what_it_will_do():
    leak = {"trigger": {"Leak": {"effects": ["lose 1 power"]}}}
    then = {"goals": ["stock 5 data"], "setup": ["add trigger Leak on 3"]}
    driver = Driver(calm(cards=leak, objective=task({"goals": ["stock 1 power"]}, then)).controller)
    driver.key("enter")
    driver.drag("cube:0:0", "slot:charge")
    play_until(driver, lambda: driver.table.item("achieved"))
    assert "Objective complete" in driver.texts()
    play_until(driver, lambda: driver.table.item("threat:Leak"))
    assert "Whenever time reaches space 3: lose 1 power." in driver.texts()
    driver.click("threat:Leak")
    assert not driver.table.item("threat:Leak")


def test_the_table_reddens_as_endurance_runs_out():
    def redness(endurance):
        crew = {name: {"endurance": endurance} for name in ("ada", "kofi")}
        return Driver(calm(**crew).controller).app.surface.get_at((1, 1)).r

    assert redness(6) < redness(3) < redness(1)


@pytest.mark.parametrize(("make", "prize"), [(position, "Repairs"), (field, "Discoveries")])
def test_each_planet_has_its_own_ending(make, prize):
    last = {name: {"endurance": 1} for name in ("ada", "kofi")}
    played = make(time=6, **last)
    while not played.state.result:
        played.finish_turn()
    driver = Driver(played.controller)
    driver.frame()
    ending = driver.app.top
    assert isinstance(ending, EndingScreen)
    assert ending.backdrop() == f"{played.state.box.planet.name}-lost"
    assert {"Repairs", "Discoveries"} & {name for _, name in recap.figures(played.controller)} == {
        prize
    }


def test_a_hand_over_replays_what_changed_only_when_asked_and_changes_nothing():
    played = calm(nodes={"1,0": {"card": "Memory Repository", "revealed": False}})
    played.controller.setup = replace(played.controller.setup, hot_seat=True)
    driver = Driver(played.controller)
    played.do("move 1,0").finish_turn()
    driver.frame()
    before = driver.state
    driver.table.refresh()
    driver.settle()
    assert driver.app.top is driver.table and not driver.table.director.is_playing
    driver.click("recap")
    play_until(driver, lambda: driver.table.director.event)
    assert driver.table.director.event.kind == "reveal"
    driver.settle()
    assert driver.state is before and driver.at_rest()


@pytest.mark.parametrize("effect", ["lose 1 material", "stick 1 material", "leap up to 1 space"])
def test_one_of_a_thing_is_singular_on_a_card(effect):
    (phrase,) = field(effect).state.box.shared[0].effects
    assert not re.search(r"\b1 \w+s\b", phrase.text())


def test_a_counter_a_side_objective_a_story_and_a_fork_are_played_on_the_table():
    side = {"name": "Data", "goals": ["stock 2 data"], "optional": True}
    steps = [
        {"name": "Start", "goals": ["Heat at least 1"], "side": [side]},
        {"name": "A Door", "story": "It is ajar.", "next": ["Dig", "Home"]},
        {"name": "Dig", "goals": ["stock 9 data"]},
        {"name": "Home", "goals": ["crew aboard"]},
    ]
    played = field("add 1 to Heat", cards={"counter": {"Heat": {}}}, objective=steps)
    driver = Driver(played.controller)
    assert "Optional: Stock 2 data" in driver.texts()
    driver.drag("cube:0:0", "slot:try")
    driver.settle()
    assert driver.table.item("counter:Heat").title == "Heat: 1" and "It is ajar." in driver.texts()
    driver.key("enter")
    assert {"Dig", "Home", "Stock 9 data"} <= set(driver.texts())
    driver.click("take:1")
    assert driver.state.task.objective == 3 and not driver.app.view.images.clipped


def test_a_forked_tasks_recap_counts_neither_side_objectives_nor_story():
    side = {"name": "Data", "goals": ["stock 1 data"], "optional": True}
    steps = [
        {"name": "Start", "goals": ["stock 1 data"], "side": [side]},
        {"name": "A Door", "story": "It is ajar.", "next": ["Dig", "Home"]},
        {"name": "Dig", "goals": ["stock 9 data"]},
        {"name": "Home", "goals": ["stock 9 power", "crew aboard"]},
    ]
    played = field("gain 1 data", objective=steps).do("try energy")
    played.do(played.options[-1])
    assert len(played.events("achieved")) > 1 and played.state.task.objective == 3
    assert ("1", "Objectives") in recap.figures(played.controller)


def test_the_status_counts_only_a_goal_that_has_more_than_one_step():
    goals = ["stock 3 data", "at the Scarab and 2 explorers"]
    played = field("gain 1 data", objective=task({"goals": goals}), kofi={"at": [1, 1]})
    assert status.goals(played.state) == "Stock 3 data (0 of 3). Bring 2 explorers to the Scarab."


def test_leaving_the_others_behind_has_an_ending_of_its_own():
    driver = Driver(field(objective=task(), ada={"at": [2, 2]}).controller)
    driver.click("say:leave")
    driver.settle()
    assert "A hollow victory" in driver.texts()


def test_a_later_objectives_counter_stays_out_of_sight():
    later = {"goals": ["Heat at least 1"]}
    steps = task({"goals": ["stock 1 power"]}, later)
    driver = Driver(field(cards={"counter": {"Heat": {}}}, objective=steps).controller)
    assert driver.table.item("counter:Heat") is None
    driver.perform("charge wonder")
    assert driver.table.item("counter:Heat")


def test_a_counter_is_put_away_with_the_last_objective_that_uses_it():
    steps = task({"goals": ["Heat at least 1", "stock 1 power"], "reward": ["add 1 to Heat"]})
    heat = {"counter": {"Heat": {"start": 1}}}
    driver = Driver(field(cards=heat, objective=steps).controller)
    assert driver.table.item("counter:Heat")
    driver.perform("charge wonder")
    assert driver.state.counters["Heat"] == 2 and driver.table.item("counter:Heat") is None


def test_a_reward_for_the_whole_crew_is_not_said_to_fall_on_one_explorer():
    steps = task({"goals": ["stock 4 data"], "reward": ["lose 4 data"]})
    said = Driver(field(objective=steps).controller).texts()
    assert any(each.startswith("Once complete: lose 4") for each in said)


def test_a_marker_says_what_the_trigger_will_do_with_it():
    keys = from_task("strannos/a", trigger="Sunfall")
    driver = Driver(field(**keys, nodes={"1,0": {"tokens": ["Sunspot"]}}).controller)
    said = driver.table.item("token:0").detail.body
    assert set(threats(driver.state)) == {1}
    assert said.startswith("Sunfall: Everyone loses 1 endurance if their node has the Sunspot and")
