"""Recorded games can be read at every size and scale, and each check of that can fail."""

import pytest
from msgspec.structs import replace
from pygame import FRect

from game.ui.art import opportunities, run_in
from game.ui.features.capture.pictures import offscreen_app
from game.ui.features.play.game import GameInPlay
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer
from game.ui.kit.palette import INK, NIGHT
from game.ui.kit.text import BODY, SMALL
from game.ui.layout.components import nearby
from game.ui.layout.regions import Regions
from game.ui.table.api import Feature, Mode, Table
from tests.replays import recorded
from tests.ui import legibility, sweep

SAMPLE = [case for name in recorded.names() for case in sweep.sample(name)]
SAMPLE += [
    sweep.Case("pinned-luna-c-four", 308, 4, *sweep.TV),
    sweep.Case("pinned-strannos-c-four", 213, 4, *sweep.TV),
    sweep.Case("pinned-strannos-a", 165, 2, *sweep.TV),
]


@pytest.mark.parametrize("case", SAMPLE, ids=str)
def test_a_sample_of_each_recorded_game_can_be_read(case):
    assert list(map(str, sweep.faults(case))) == []


@pytest.mark.parametrize(
    "case",
    [
        sweep.Case("pinned-luna-b", 91, 4, (1280, 680), 100),
        sweep.Case("pinned-luna-c-2", 276, 4, (1280, 680), 100),
        sweep.Case("pinned-luna-c", 21, 4, (1280, 720), 100),
        sweep.Case("pinned-luna-b", 17, 2, (1280, 680), 100),
        sweep.Case("pinned-luna-b-2", 107, 2, (2560, 1440), 100),
        sweep.Case("pinned-luna-c-2", 170, 2, (1280, 680), 150),
        sweep.Case("pinned-strannos-c", 127, 2, (1280, 680), 100),
        sweep.Case("pinned-luna-c", 67, 4, (1920, 1080), 100),
        sweep.Case("pinned-luna-a", 119, 4, (2560, 1440), 175),
        sweep.Case("pinned-strannos-a", 189, 2, (1920, 1080), 200),
        sweep.Case("pinned-strannos-b", 96, 4, (2560, 1440), 175),
        sweep.Case("pinned-luna-c-four", 257, 4, (1920, 1080), 200),
    ],
    ids=[
        "fullest",
        "split-hand",
        "new-distress",
        "three-structures",
        "star-on-node",
        "star-on-pile",
        "edge-symbol",
        "luna-ring",
        "bonus",
        "turn-handles",
        "last-triggers",
        "star-on-standee",
    ],
)
def test_tables_with_little_room_can_be_read(case):
    assert list(map(str, sweep.faults(case))) == []


def test_a_token_in_reach_shows_the_trigger_that_gives_it_a_meaning():
    game = sweep.game_at("pinned-luna-b-2", 107, 2)
    texts = legibility.table_texts(legibility.table_of(game, (1280, 720)))
    assert "loses 1 endurance if their node has the Blank" in " ".join(t.block.text for t in texts)


@pytest.mark.long
@pytest.mark.parametrize("name", sweep.GAMES)
def test_every_turn_of_each_recorded_game_can_be_read(name):
    assert sweep.report(sweep.cases(name)) == []


def test_the_sample_has_each_size_scale_and_crew_and_each_game_has_every_pair():
    assert {case.size for case in SAMPLE} == set(sweep.SIZES)
    assert {case.scale for case in SAMPLE} == set(sweep.SCALES)
    assert {case.explorers for case in SAMPLE} == {2, 4}
    for name in set(sweep.GAMES) - set(sweep.MADE):
        assert {case[3:] for case in sweep.cases(name)} == set(sweep.VIEWS)


class Planted(Feature):
    def __init__(self, *painters, box=(500, 300, 120, 40)):
        self._items = [
            Item(f"planted:{n}", look(paint), FRect(box), Layer.POPUP)
            for n, paint in enumerate(painters)
        ]

    def items(self, scene, laid):
        return laid + self._items


def found_in(feature, size=(1280, 720)):
    app = offscreen_app(size)
    app.view.images.keep_lettering()
    table = Table(app, sweep.game_at("generic-a", 20, 2), Mode())
    table.open([feature])
    return {fault.kind for fault in legibility.table_faults(table) if fault.of == "planted:0"}


def words(c):
    c.text("Spend 2 data", c.all, BODY)


def blot(c):
    c.fill((44, 0, 9, 18), NIGHT)


def words_then_blot(c):
    words(c)
    blot(c)


def two_texts(c):
    words(c)
    c.text("Gain trust", c.all.move(4, 2), BODY)


@pytest.mark.parametrize(
    ("painters", "kinds"),
    [
        ([words], set()),
        ([lambda c: c.excerpt("Spend 2 data and 3 materials", (0, 0, 120, 16), SMALL)], {"cut"}),
        ([lambda c: c.text("Spend 2 data and 3 materials", (0, 0, 120, 16), SMALL)], {"cut"}),
        ([lambda c: c.text("Comprehension", (0, 0, 70, 40), SMALL)], {"cut"}),
        ([lambda c: c.text("Spend 2 data", c.all.move(60, 0), BODY)], {"cut"}),
        ([words, blot], {"covered"}),
        ([words_then_blot], {"covered"}),
        ([two_texts], {"covered"}),
        ([lambda c: c.text("Spend 2 data", c.all, SMALL._replace(size=11), INK)], {"small"}),
    ],
    ids=["whole", "ellipsis", "overflow", "split", "edge", "item", "own-face", "crossing", "small"],
)
def test_each_fault_of_a_text_is_found(painters, kinds):
    assert found_in(Planted(*painters)) == kinds


def test_text_off_the_window_is_cut_and_a_large_window_needs_larger_text():
    assert found_in(Planted(words, box=(1240, 300, 120, 40))) == {"cut"}
    small = Planted(lambda c: c.text("Spend 2 data", c.all, SMALL._replace(size=11)))
    assert found_in(small, (1920, 1080)) == {"small"}


@pytest.mark.parametrize(
    ("name", "step", "left_out", "missing"),
    [
        ("pinned-luna-c", 266, "3 data on your node", "3 data on your node"),
        ("pinned-luna-c", 266, "Spend 1 data. ", "1 data"),
        ("pinned-luna-c", 16, "Time +1.", "Rest"),
    ],
)
def test_a_need_or_a_cost_that_a_face_leaves_out_is_found(
    monkeypatch, name, step, left_out, missing
):
    def omitted():
        table = legibility.table_of(sweep.game_at(name, step, 2), (1920, 1080))
        return {fault.text for fault in sweep.omissions(table, legibility.table_texts(table))}

    assert missing not in omitted()
    paint = run_in.paint

    def careless(c, title, rule, area, colour=INK, accent=(), form=run_in.PLAIN):
        form = form._replace(ticks=tuple(tick for tick in form.ticks if tick.words != left_out))
        return paint(c, title, rule.replace(left_out, ""), area, colour, accent, form)

    monkeypatch.setattr(run_in, "paint", careless)
    assert missing in omitted()


@pytest.mark.parametrize(
    ("name", "step", "left_out", "card"),
    [
        ("pinned-luna-c", 266, "Spend 1 power. ", "card:plasma-brew"),
        ("pinned-strannos-a", 157, "Consume: ", "card:iron-feather"),
    ],
)
def test_a_cost_that_a_held_card_leaves_out_is_found(monkeypatch, name, step, left_out, card):
    paint = run_in.paint
    monkeypatch.setattr(
        run_in,
        "paint",
        lambda c, title, rule, *more: paint(c, title, rule.replace(left_out, ""), *more),
    )
    table = legibility.table_of(sweep.game_at(name, step, 2), (1920, 1080))
    faults = sweep.card_omissions(table, legibility.table_texts(table))
    assert ("missing", card) in {fault[:2] for fault in faults}


def test_a_need_that_an_opportunity_leaves_out_is_found(monkeypatch):
    paint = opportunities.card

    def careless(c, picture, letter, well):
        paint(c, picture, letter, well._replace(words=well.words.partition(". ")[2]))

    monkeypatch.setattr(opportunities, "card", careless)
    table = legibility.table_of(sweep.game_at("pinned-luna-c", 63, 2), (1920, 1080))
    faults = sweep.card_omissions(table, legibility.table_texts(table))
    assert ("missing", "card:hidden-feature") in {fault[:2] for fault in faults}


def test_a_planet_that_a_larger_scale_shrinks_is_found(monkeypatch):
    def kinds():
        return {
            fault.kind
            for fault in sweep.faults(sweep.Case("pinned-luna-a", 60, 2, (1280, 720), 150))
        }

    assert "shrunk" not in kinds()
    usual = Regions.of

    def cramped(area, text_zoom=1):
        regions = usual(area, text_zoom)
        return regions.with_foot(regions.foot.h * text_zoom**2)

    monkeypatch.setattr(Regions, "of", cramped)
    assert "shrunk" in kinds()


@pytest.mark.parametrize(
    ("name", "step"), [("pinned-luna-c", 16), ("pinned-strannos-c", 0), ("pinned-strannos-c", 171)]
)
def test_the_buttons_of_a_game_in_play_cover_no_words(name, step):
    app = offscreen_app((1280, 720))
    app.view.images.keep_lettering()
    game = sweep.game_at(name, step, 4)
    game.setup = replace(game.setup, hot_seat=True)
    (play := GameInPlay(app, game)).show()
    assert list(map(str, legibility.table_faults(play.table))) == []


def test_a_question_in_ordinary_type_is_too_small_for_a_tv():
    game, (size, scale) = sweep.game_at("pinned-luna-c", 16, 2), sweep.TV
    large, usual = (
        sweep.too_small_for_a_tv(table, legibility.table_texts(table))
        for table in (legibility.table_of(game, size, n) for n in (scale, 100))
    )
    assert not large and {"prompt", "slot:rest"} <= {fault.of for fault in usual}


def test_a_rule_in_reach_that_is_only_on_its_node_is_too_small_for_a_tv(monkeypatch):
    monkeypatch.setattr(nearby, "items", lambda scene, board, area: [])
    faults = sweep.faults(sweep.Case("pinned-luna-b-2", 85, 2, *sweep.TV))
    assert "Enter: flip the first tile." in {each.text for each in faults if each.kind == "small"}
