"""What previews, the die's forecast and refusals say in particular positions."""

import re

import pygame
import pytest
from msgspec.structs import replace

from game.controller import work
from game.controller.foresight import MOST_BRANCHES, foresee
from game.controller.next_trigger import next_trigger
from game.framework import verbs
from game.framework.wording import with_node_names
from game.planets.luna.rules.network import network
from game.planets.luna.rules.world import world
from game.storage.saves import open_game
from game.ui.layout.forecast import Gist
from tests.support import ALTER, REDIRECT, WOBBLE, calm, field, position, start
from tests.ui import sweep
from tests.ui.driver import Driver


def seated(game, **settings):
    driver = Driver(game.controller, **settings)
    driver.table.forecaster.finish()
    driver.frame()
    return driver


def point_at(driver, item_id):
    driver.move(driver.spot(item_id))
    for _ in range(30):
        driver.frame()
    table = driver.table
    return table.guidance.shown_preview(table.pointed(), table.aimed())


def reach(state):
    linked = network(state).linked(state.node_of(0).at, world(state).affinity[0])
    return {node.piece for node in state.nodes if node.at in linked}


def before_the_wobble():
    game = start(sweep.whole_game("pinned-luna-c").level, seed=7)
    while not game.state.turn.number:
        game.do("affinity plasma" if game.kind == "affinity" else game.options[0])
    for action in ("move 1,2", "charge energy", "shovel awareness", "rest wonder", "run"):
        while game.kind != "turn":
            game.do(game.options[0])
        game.do(action)
    return game


def test_a_turn_of_a_nexus_is_previewed_after_the_tiles_that_flip_it():
    game = before_the_wobble()
    driver, before = seated(game), game.state
    preview = point_at(driver, "turn:1:nexus:2")
    assert "2 nexus cards flip." in preview.certain
    assert "Localized Internal Scanning" in preview.uncertain[-1]
    just_turned = game.do("turn 2,1 clockwise").state
    while game.state.agenda:
        game.do(game.options[-1])
    out_of_reach = reach(just_turned) - reach(before) - reach(game.state)
    assert out_of_reach and out_of_reach.isdisjoint(preview.rings)
    assert set(preview.rings) == reach(before) ^ reach(game.state)
    assert not any(mark.is_dashed for mark in preview.rings.values())
    assert world(preview.after).nexus == world(game.state).nexus


def test_what_hangs_on_a_later_choice_is_dashed_faint_and_worded_as_such():
    driver = seated(calm([WOBBLE, ALTER]))
    preview = point_at(driver, "forecast:1")
    assert preview.certain[1:] == [
        "Ada loses the link to a plain node (×2).",
        "3 nexus cards flip.",
    ]
    assert preview.uncertain[0].startswith("Maybe: ")
    assert preview.uncertain[-1] == "Then Ada decides: turn a nexus a quarter, either way."
    assert {p for p, mark in preview.rings.items() if not mark.is_dashed} == {"node:1", "node:2"}
    assert any(mark.is_dashed for mark in preview.rings.values())
    ghosts = driver.table.ghosts(preview.after, preview.in_doubt)
    assert "nexus:0" in ghosts.changed and "nexus:0" in ghosts.doubtful


@pytest.mark.parametrize("scale", [100, 200])
def test_a_previews_words_are_whole_and_put_the_consequence_first(scale):
    driver = seated(position(rolls=[1]).do("run"), scale=scale)
    preview = point_at(driver, "turn:1:nexus:0")
    message = driver.table.message()
    assert message.label == " ".join(preview.sentences) and "…" not in message.label
    assert preview.certain[0].startswith("Ada gains a link") and not driver.app.view.images.clipped
    assert not message.box.colliderect(driver.table.regions().felt)


def test_a_distress_is_foreseen_but_not_named():
    game = calm(trigger=[{"name": "Glitch", "space": 2}], kofi={"at": [1, 0]})
    seen = work.finish(foresee(game.state, ["rest energy"]))
    assert "Kofi gains a distress." in [event.text for event in seen.certain]
    assert seen.is_whole and not seen.after.explorers[1].distress


def test_looking_ahead_is_bounded_and_spread_over_frames():
    game = field(*["turn any node a quarter either way"] * 6)
    steps = sum(1 for _ in foresee(game.state, ["try energy"]))
    assert steps < 2 * MOST_BRANCHES
    assert work.Paced(foresee(game.state, ["try energy"])).result is None
    assert not work.finish(foresee(game.state, ["try energy"])).is_whole


def test_the_die_shows_its_odds_and_what_each_face_leads_to():
    driver = seated(calm([ALTER]))
    titles = [driver.table.item(f"forecast:{face}").title for face in (1, 2, 3)]
    assert titles == ["On a 1 (3 in 8)", "On a 2 (3 in 8)", "On a 3 (2 in 8)"]
    forecast = driver.table.forecaster.forecast
    assert forecast[1].gists == (Gist("Flips 3 cards"), Gist("", "bad", (0,), "glitch"))
    assert forecast[2].gists[-1] == Gist("", "bad", (1,), "glitch")
    assert forecast[1].diagram != forecast[2].diagram


@pytest.mark.parametrize(("kofi", "words"), [({}, "Hits 1+"), ({"affinity": "data"}, "Can dodge")])
def test_the_die_says_whether_a_choice_can_keep_everyone_safe(kofi, words):
    game = calm([WOBBLE], kofi=kofi)
    forecast = seated(game).table.forecaster.forecast
    assert [gist.words for gist in forecast[1].gists] == ["Flips no card", words]


def test_the_forecast_waits_while_another_piece_is_in_hand():
    driver = Driver(position().controller)
    forecaster, start = driver.table.forecaster, driver.spot("node:0")
    driver.press(start)
    driver.move(aside := (start[0] + 30, start[1]))
    forecaster.finish()
    assert driver.table.stage.lifted and forecaster.forecast is None
    driver.release(aside)
    driver.settle()
    forecaster.finish()
    assert forecaster.forecast


def test_a_cube_at_zero_warns_of_the_trigger_that_it_would_set_off():
    driver = seated(calm(ada={"focus": [0, 2, 2]}, trigger=[{"name": "Glitch", "space": 2}]))
    assert "sets off Glitch" in driver.table.item("prompt").look.args[3][1]
    state = driver.table.game.state
    seen = work.finish(foresee(state, ["charge awareness"]))
    assert "Kofi gains a distress." in [event.text for event in seen.certain]


def test_the_die_keeps_its_last_forecast_during_playback_and_questions():
    def shown(driver):
        return [driver.table.item(f"forecast:{face}").look.args[2] for face in (1, 2, 3)]

    driver = seated(calm([ALTER]))
    earlier = [face._replace(is_earlier=True) for face in shown(driver)]
    director = driver.table.director
    director.send(director.intents.saying(verbs.SET_CUBE("introspect", "energy")))
    director.step()
    while director.is_playing:
        assert shown(driver) == earlier
        driver.frame(0.1)
    assert driver.state.agenda and shown(driver) == earlier
    reopened = Driver(driver.table.game)
    while reopened.table.earlier.tick(0):
        pass
    assert shown(reopened) == earlier


def test_a_die_that_is_set_has_one_certain_face():
    driver = seated(calm([ALTER]).do("introspect energy", "set die 2"))
    assert [i.title for i in driver.table.items if i.id.startswith("forecast")] == [
        "On a 2 (certain)"
    ]


@pytest.mark.parametrize(
    ("task", "words"), [("strannos/a", ["+2 data"]), ("generic/a", ["+2 data", "+2 materials"])]
)
def test_the_die_forecasts_a_scan(task, words):
    game = open_game(task, seed=1)
    game.do(next(o.action for o in game.prompt.options if o.piece == "luna"))
    driver = Driver(game)
    driver.table.forecaster.finish()
    assert [gist.words for gist in driver.table.forecaster.forecast[2].gists] == words


def test_the_forecast_never_shows_the_roll_to_come():
    pictures = set()
    for roll in (1, 3):
        driver = seated(calm([ALTER, REDIRECT], rolls=[roll]))
        driver.app.focused = False
        point_at(driver, "forecast:1")
        pictures.add(pygame.image.tobytes(driver.app.surface, "RGB"))
    assert len(pictures) == 1


def test_the_next_trigger_says_what_it_would_do_to_whom():
    triggers = [{"name": "Glitch", "space": 6}, {"name": "Glitch", "space": 3}]
    found = next_trigger(calm(trigger=triggers).state)
    assert found[:6] == ("Glitch", 3, 2, (1,), (), "Kofi would gain a distress.")
    assert next_trigger(calm().state) is None
    tempest = next_trigger(field(trigger=None).state)
    assert (tempest.hit, tempest.words) == ((), "Unknown until a card is turned up.")


def test_the_end_of_the_lap_is_forecast_when_it_comes_before_the_trigger():
    cards = {"trigger": {"Chill": {"effects": ["everyone: lose 1 endurance"]}}}
    state = calm(cards=cards, trigger=[{"name": "Chill", "space": 3}], kofi={"endurance": 1}).state
    assert next_trigger(state).hit == (0, 1) and not next_trigger(state).lap
    found = next_trigger(replace(state, time=5))
    assert found.lap == "Both would lose 1 endurance. Kofi would fall unconscious."
    assert (found.wait, found.hit) == (4, (0,))


@pytest.mark.parametrize(("key", "way"), [("e", "clockwise"), ("q", "anticlockwise")])
@pytest.mark.parametrize("confirm", ["enter", "click"])
def test_e_and_q_turn_the_glowing_nexus_under_the_pointer(key, way, confirm):
    driver = seated(calm([WOBBLE]).do("run"))
    driver.move(driver.spot("nexus:0"))
    driver.key(key)
    driver.move(driver.spot("nexus:1"))
    driver.key(key)
    assert driver.table.selection.selected == "nexus:1" and driver.table.aimed()[0].turn
    if confirm == "enter":
        driver.key("enter")
    else:
        driver.click("nexus:1")
    assert driver.log == ["run", f"turn 1,0 {way}"]


HIDDEN = {"revealed": False}


@pytest.mark.parametrize(
    ("keys", "action", "words"),
    [
        ({"nodes": {"1,1": HIDDEN}, "ada": {"affinity": "plasma", "at": [0, 1]}}, "move 1,0",
         "Ada travels by plasma, and only data reaches that plain node."),
        ({"nodes": {"1,0": HIDDEN}, "ada": {"affinity": "plasma", "at": [0, 1]}}, "move 1,0",
         "Ada travels by plasma, and only data reaches that face-down node."),
        ({"ada": {"affinity": "plasma"}}, "move 0,1",
         "Ada travels by plasma, and stands where there is none."),
        ({"nodes": {"1,0": HIDDEN}}, "move 2,0",
         "Every way to that plain node crosses a face-down node, where a move stops."),
        ({}, "move 2,0", "That plain node is more than one hop away, and a move goes hop by hop."),
        ({"ada": {"distress": {"recover": "Short Fuse"}}}, "move 2,0", "Short Fuse tells Ada: "),
    ],
)  # fmt: skip
def test_a_refusal_is_true_of_the_node_that_it_is_said_of(keys, action, words):
    assert with_node_names(calm(**keys).refusal(action).refusal).reason.startswith(words)


def test_no_rule_id_is_shown_where_it_could_be_taken_for_a_key():
    driver = seated(calm())
    driver.drag("cube:0:0", "slot:support")
    driver.settle()
    message = driver.table.message()
    shown = [message.label, *(words for words, _, _ in message.detail.paragraphs())]
    assert message.detail.rule == "F5" and not re.search(r"\b[FLS]\d+\b", " ".join(shown))


def plate_at_the_longest_preview(repeats):
    driver = Driver(sweep.game_at("pinned-luna-a", 187, 2), size=(1280, 720))
    nexus = next(each for each in world(driver.state).nexus if each.at == (1, 1))
    preview = point_at(driver, f"turn:1:{nexus.piece}")
    longer = preview._replace(certain=preview.certain * repeats)
    regions = driver.table.regions()
    return driver.table, driver.table.display._plate(longer, regions, regions.prompt)


def test_a_preview_of_five_lines_fits_the_reading_place():
    table, plate = plate_at_the_longest_preview(1)
    assert plate.box == table.regions().reading


def test_a_longer_preview_leaves_the_objective_the_timeline_and_the_program_in_view():
    table, plate = plate_at_the_longest_preview(2)
    tiles = [item.box for item in table.items if item.id.startswith("tile:")]
    needed = [table.item("objective").box, table.item("timeline").box, table.regions().felt]
    assert tiles and plate.box.collidelist(needed + tiles) < 0
