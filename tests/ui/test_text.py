"""How text with icons is broken into lines."""

import pytest
from pygame import Surface

from game.engine.templates import say
from game.ui.kit import text
from game.ui.kit.palette import PRINT
from game.ui.kit.text import CARD_TEXT


def lines(words, room):
    """The lines of the words, in just the room that other words need."""
    block = text.wrap(words, CARD_TEXT, 1, int(text.measure(room, CARD_TEXT, 1)))
    return [" ".join("".join(run.text for run in line).split()) for line in block.lines]


@pytest.mark.parametrize("size", [12, 17, 28])
def test_an_icon_stands_clear_of_its_word(size):
    style = CARD_TEXT._replace(size=size)
    (line,) = text.wrap(say("[materials]"), style, 1, 999).lines
    (icon, at), (_, word_at) = text.draw_line(Surface((9, 9)), line, 0, 0, style, 1, PRINT)
    assert word_at[0] - at[0] - icon.width >= size / 5


def test_an_amount_stays_with_its_icon_unless_that_takes_another_line():
    room = "Everyone who is here gains 2"
    assert lines(say("Everyone who is here gains 2 [data]."), room)[1] == "2 data."
    assert lines(
        say("Build it on your site: [time] +1."), say("Build it on your site: [time]")
    ) == [
        "Build it on your site:",
        "time +1.",
    ]
    full = say("Everyone who is here gains 2 [data] at the end of this turn.")
    room = max(
        room, say("[data] at the end of this turn."), key=lambda w: text.measure(w, CARD_TEXT, 1)
    )
    assert len(lines(full, room)) == 2


@pytest.mark.parametrize("scale", [1, 1.5, 3])
def test_adding_up_the_widths_of_words_breaks_lines_as_measuring_each_line_does(scale, monkeypatch):
    words = say("AVA To. Y, f) 1 [focus] or [time] +1, “Wave” of T V W f (j a-b 2 [data] r. " * 3)
    styles = (text.CARD_TEXT, text.BOLD, text.display(22))
    cases = [(words, style, scale, width) for style in styles for width in range(30, 700, 23)]
    quick = [text.wrap.__wrapped__(*case) for case in cases]
    monkeypatch.setattr(text, "_SLACK", 1000)
    assert quick == [text.wrap.__wrapped__(*case) for case in cases]
