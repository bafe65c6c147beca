"""The library's cards, its search, and the view of the whole crew."""

import pytest
from msgspec.structs import replace

from game.content.library import built_in_levels, built_in_puzzles, load_level
from game.controller.controller import Controller, begin
from game.controller.known import known_cards, known_objectives
from game.controller.setup import make_setup
from game.framework.state import Discovery, Distress
from game.ui.destinations import ToCards, ToCrew, ToSandbox, ToTitle
from game.ui.features.play.game import GameInPlay
from game.ui.screens.crew import CrewScreen
from game.ui.screens.reference.topics import box_topics, game_topics, search
from tests.replays import recorded
from tests.ui import legibility
from tests.ui.driver import Driver


def recording_driver(game=None, **settings):
    driver = Driver(**settings)
    driver.app.view.images.keep_lettering()
    if game:
        GameInPlay(driver.app, game).show()
    return driver


def played(name, share=1.0):
    game, actions = recorded.opening(name)
    for action in actions[: int(len(actions) * share)]:
        game.do(action)
    return game


def words(screen):
    """All the words that the screen draws, none of which may be cut, covered or too small."""
    assert not legibility.screen_faults(screen)
    return " ".join(text.block.text for text in legibility.screen_texts(screen))


def all_text(topics):
    cards = (card.about for topic in topics for card in topic.cards)
    signs = (sign.name for topic in topics for sign in topic.signs)
    return "\n".join([*(f"{c.title}\n{c.kicker}\n{c.body}\n{c.flavour}" for c in cards), *signs])


@pytest.mark.parametrize("name", ["luna-c", "strannos-c", "generic-a"])
def test_every_known_card_and_sign_is_drawn_whole_in_the_smallest_window(name):
    game = played(name, 0.95)
    driver = recording_driver(game)
    driver.app.go(ToCards())
    screen, drawn = driver.app.top, 0
    for part in ("Cards", "Legend"):
        screen.open_part(part)
        for topic in screen.found:
            assert screen.topic == topic
            shown, before = "", None
            while (page := words(screen)) != before:
                shown, before = shown + page, page
                screen.key("page down")
            wanted = [(card.about.title, *card.about.body.split("\n")) for card in topic.cards]
            wanted += [(sign.name, sign.meaning) for sign in topic.signs]
            assert not [text for texts in wanted for text in texts if text not in shown]
            drawn += len(topic.cards)
            screen.key("down")
    assert drawn == sum(map(len, known_cards(game).values())) + len(known_objectives(game)) > 60


@pytest.mark.parametrize("name", built_in_levels())
def test_no_later_objective_and_no_covered_mystery_is_in_the_library(name):
    game = begin(load_level(name))
    first, *later = game.state.box.objectives
    topics = game_topics(game)
    titles = {card.about.title for topic in topics for card in topic.cards}
    assert first.name in titles
    mysteries = getattr(game.state.box.planet_cards, "mysteries", {}).values()
    for card in (*later, *mysteries):
        assert card.name not in titles
        assert not card.flavour or card.flavour not in all_text(topics + box_topics())


def test_what_a_later_objective_brings_is_known_once_it_has_come():
    came = set()
    for name in ("luna-c", "strannos-c"):
        early, late = known_cards(played(name, 0.1)), known_cards(played(name))
        assert all(set(early[kind]) <= set(late[kind]) for kind in early)
        came |= {kind for kind in late if late[kind] != early.get(kind)}
    assert {"trigger", "token", "mystery"} <= came


def test_a_way_not_taken_stays_secret():
    game = played("luna-b")
    assert len(known_objectives(game)) < len(game.state.box.objectives)


@pytest.mark.parametrize("name", ["luna/c", "strannos/b"])
def test_the_library_does_not_depend_on_the_deal(name):
    level = load_level(name)
    games = [Controller(level, make_setup(level, 2, seed)) for seed in (1, 2, 3)]
    assert len({all_text(game_topics(game)) for game in games}) == 1


def test_a_puzzle_and_the_sandbox_have_a_library():
    assert all(game_topics(begin(load_level(name))) for name in built_in_puzzles()[::7])
    driver = Driver()
    driver.app.go(ToSandbox(load_level("strannos/a")))
    driver.key("i")
    assert driver.app.top.topic.cards


def test_one_search_finds_rules_cards_and_signs_from_the_title_screen():
    driver = Driver()
    driver.app.go(ToTitle())
    driver.click("choice:Library")
    driver.type("Insight")
    screen = driver.app.top
    assert {topic.part for topic in screen.found} == {"Rules", "Cards", "Legend"}
    driver.click("part:Legend")
    assert screen.topic.signs[0].name == "Insight"
    (found,) = search(box_topics(), "hybrid SOCKET")
    assert [card.about.title for card in found.cards] == ["Hybrid Socket"]


def test_a_pad_reaches_the_cards_and_turns_their_pages():
    driver = Driver(played("luna-a", 0.3))
    driver.key("k")
    screen, driver.app.by_pad = driver.app.top, True
    for key in ("tab", "tab", "enter"):
        screen.key(key)
    while screen.topic.title != "Nodes":
        screen.key("down")
    assert screen.item("card:0")
    screen.key("page down")
    assert not screen.item("card:0") and screen.item("card:12")


def laden_crew():
    """Four explorers, of whom one holds more than a page of cards."""
    level = load_level("strannos/a")
    game = Controller(level, make_setup(level, 4, 1))
    game.take_defaults()
    box, (ada, kofi, *others) = game.state.box, game.state.explorers
    found = tuple(map(Discovery, box.discoveries, list(box.anomalies)[:4]))
    distress = tuple(map(Distress, box.distress, ("rest", "theorize")))
    kofi = replace(
        kofi, breakthroughs=tuple(box.breakthroughs)[:4], discoveries=found, distress=distress
    )
    game.adjust(replace(game.state, explorers=(ada, kofi, *others)))
    return game


@pytest.mark.parametrize(("size", "scale"), [((1280, 680), 100), ((1920, 1080), 200)])
def test_the_crew_view_has_everyones_cards_whole(size, scale):
    game = laden_crew()
    driver = recording_driver(game, size=size, scale=scale)
    driver.app.go(ToCrew(game))
    shown, box = "", game.state.box
    for _ in range(6):
        shown += words(driver.app.top)
        driver.app.top.key("page down")
    for who in game.state.explorers:
        cards = [box.traits[who.trait], *(box.distress[held.card] for held in who.distress)]
        cards += [box.breakthroughs[name] for name in who.breakthroughs]
        cards += [box.anomalies[found.anomaly] for found in who.discoveries]
        for card in cards:
            assert card.name in shown and " ".join(card.text().split()) in shown


def test_one_key_or_click_shows_the_crew_and_the_table_keeps_its_place():
    driver = Driver(played("luna-a", 0.3))
    driver.settle()
    before = (driver.state, driver.table.selection.viewed)
    for opens in (lambda: driver.key("g"), lambda: driver.click("tool:crew")):
        opens()
        assert isinstance(driver.app.top, CrewScreen)
        driver.key("g")
        assert driver.app.top is driver.table
        assert (driver.state, driver.table.selection.viewed) == before


@pytest.mark.parametrize("part", ["Rules", "Cards", "Legend"])
def test_the_library_is_magnified_and_whole_on_a_tv(part):
    driver = recording_driver(played("luna-a", 0.3), size=(1920, 1080), scale=200)
    driver.app.go(ToCards())
    (library := driver.app.top).open_part(part)
    listed = [t.block.px for t in legibility.screen_texts(library) if t.of.startswith("rule:")]
    assert max(listed) >= 28 and legibility.screen_faults(library) == []
