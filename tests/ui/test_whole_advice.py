"""Advice is always whole, and hides neither the planet, an answer nor the rules nearby."""

from functools import partial

import pytest

from game.bot.planner import Advice
from game.ui.features import banner
from game.ui.features.advice.hint import Hint
from game.ui.features.capture.pictures import offscreen_app
from game.ui.layout.components import reading
from game.ui.table.api import Feature, Mode, Table
from tests.replays import recorded
from tests.support import field
from tests.ui import crowded, legibility, sweep
from tests.ui.driver import SMALL

WHY = "Move LUNA to the node beside the Scarab, so that later this turn it can be towed."


class Caption(Feature):
    """Takes the reading place, as the coach does."""

    def items(self, scene, laid):
        return [*laid, banner.background(scene.regions.reading, 0)]


def opened(game, *more, scale=100):
    app = offscreen_app(SMALL, scale=scale)
    app.view.images.keep_lettering()
    table = Table(app, game, Mode(suggests=True))
    table.open([*more, hint := Hint(table)])
    return table, hint


def check_hint(table, hint, sentences):
    words = " ".join([WHY] * sentences)
    hint.ask()
    hint.advice = Advice(table.game.prompt.options[0].action, words)
    table.refresh()
    (text,) = [text for text in legibility.table_texts(table) if text.block.text == words]
    assert [str(fault) for fault in legibility.table_faults(table) if fault.text == words] == []
    screen, box = table.app.top, table.tree[text.of].box
    assert not box.colliderect(screen.regions().felt)
    asked = screen.selection.intents.glowing()
    answers = [i for i in screen.items if i.id.startswith("say:") or not asked.isdisjoint(i.names)]
    boxes = [box, *(item.box for item in screen.items if item.id.startswith("advice:"))]
    assert [i.id for i in answers if not i.on_felt and i.box.collidelist(boxes) >= 0] == []


def with_buttons():
    return field("gain 1 data or gain 1 power or gain 1 materials").do("try energy").controller


@pytest.mark.parametrize("more", [(), (Caption(),)], ids=["alone", "with a caption"])
@pytest.mark.parametrize("make", [with_buttons, partial(crowded.game, "strannos")])
def test_a_hint_of_any_length_is_whole_and_in_nobodys_way(make, more):
    table, hint = opened(make(), *more)
    for sentences in (1, 2, 5):
        check_hint(table, hint, sentences)


@pytest.mark.parametrize("more", [(), (Caption(),)], ids=["alone", "with a caption"])
def test_a_hint_of_any_height_leaves_the_last_event_in_view(more):
    table, hint = opened(field("gain 1 data").do("try energy").controller, *more)
    last = table.tree["recent:0"].detail.body
    for words in range(4, 40, 5):
        hint.ask()
        hint.advice = Advice(table.game.prompt.options[0].action, "A reason. " * words)
        table.refresh()
        assert last in [text.block.text for text in legibility.table_texts(table)]
        assert last not in [fault.text for fault in legibility.table_faults(table)]


def test_a_hint_is_whole_in_large_text():
    check_hint(*opened(with_buttons(), scale=200), 3)


@pytest.mark.parametrize(("step", "scale"), [(1, 150), (42, 200)])
def test_a_long_hint_in_large_text_hides_neither_a_pursuit_nor_its_question(step, scale):
    table, hint = opened(sweep.game_at("pinned-strannos-b", step, 2), scale=scale)
    check_hint(table, hint, 4)
    assert "Choose a pursuit." in [text.block.text for text in legibility.table_texts(table)]
    assert legibility.table_faults(table) == []


@pytest.mark.long
@pytest.mark.parametrize("name", recorded.names())
def test_a_long_hint_is_whole_throughout_a_turn_of_each_recorded_game(name):
    turns = sweep.steps_by_turn(name)
    for step in turns[len(turns) // 2]:
        check_hint(*opened(sweep.game_at(name, step, 2)), 3)


def test_notes_go_below_the_planet_when_a_caption_takes_their_place():
    game = sweep.game_at("pinned-luna-c", 254, 2)
    notes = opened(game)[0].tree[reading.ID].text
    table, _ = opened(game, Caption())
    assert "Frost" in notes and table.app.top.regions().foot.contains(table.tree[reading.ID].box)
    assert notes in [text.block.text for text in legibility.table_texts(table)]
    assert legibility.table_faults(table) == []


def test_the_rule_of_a_small_node_underfoot_stays_in_view_beside_a_caption():
    table, _ = opened(sweep.game_at("pinned-strannos-a", 49, 2), Caption())
    assert any("Angle Magnetism" in text.block.text for text in legibility.table_texts(table))


def test_a_preview_hides_the_words_that_it_lies_on_wholly():
    table, hint = opened(sweep.game_at("pinned-strannos-a", 49, 2), Caption())
    check_hint(table, hint, 2)
    screen, slip, covering = table.app.top, table.tree[reading.ID].box, 0
    for intent in screen.selection.intents.legal:
        screen.display = screen.display.holding([intent], is_enlarged=False)
        is_covered = bool((plate := screen.message()) and plate.box.colliderect(slip))
        assert is_covered != any(t.of == reading.ID for t in legibility.table_texts(table))
        covering += is_covered
    assert covering
