"""What the review's banner says, about the whole game or about one turn."""

from __future__ import annotations

from typing import NamedTuple

from game.engine.templates import join, say
from game.framework.words import listing
from game.review import wording
from game.review.report import Misplay, Review
from game.review.turns import Stretch
from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import GOLD, GREEN, INK, RED, Colour
from game.ui.kit.text import BODY, BOLD, SMALL, SMALL_BOLD, display

_TITLE = 22
_CHART = "The line is the crew's chance of winning, from only what they could see."


class Comment(NamedTuple):
    title: str
    words: str
    colour: Colour = GOLD
    brief: str = ""
    """A title for when the whole one does not fit."""

    @property
    def spoken(self) -> str:
        return f"{self.title}. {self.words}"


def paint(c: Canvas, comment: Comment) -> None:
    titles = [(comment.title, style) for style in (display(17), BOLD, SMALL_BOLD)]
    head, body = c.all.move_to(h=_TITLE), c.all.move_to(y=_TITLE + 1, h=c.h - _TITLE - 1)
    if not c.first_fit(titles, head, comment.colour, middle=True):
        c.name(comment.brief or comment.title, head, BOLD, comment.colour)
    forms = [(comment.words, BODY._replace(size=size)) for size in (15, 14, 13, 12)]
    if not c.first_fit(forms, body, INK):
        c.shortened.append(comment.words)
        c.excerpt(comment.words, body, SMALL)


def of_game(review: Review, turns: int, has_failed: bool) -> Comment:
    if has_failed:
        return Comment("The review has stopped", "Leave it and open it again to start afresh.", RED)
    if not review.is_done:
        turn = min(turns, len(review.luck) + 1)
        return Comment(f"Reviewing turn {turn} of {turns}", _CHART)
    words = join((wording.verdict(review), wording.overall_luck(review), _CHART))
    return Comment("Your game, reviewed", words, GOLD if review.mistakes else GREEN)


def of_turn(review: Review, index: int, turn: Stretch, mistake: Misplay | None) -> Comment:
    who = turn.start.active.name
    title = say("Turn {n}: {who}", n=turn.number, who=who)
    if index >= len(review.luck):
        return Comment(title, "This turn has not been judged yet.")
    luck = wording.turn_luck(review.luck[index])
    if mistake:
        return Comment(wording.headline(mistake, who), join((mistake.why, luck)), RED, title)
    before, *later = review.chances[index : index + 2]
    template = "The chance of winning went from {before:.0%} to {after:.0%}."
    after = later[0] if later else float(turn.end.result == "won")
    play = wording.turn_play(review.costs[index]) if review.is_done else ""
    return Comment(title, join((say(template, before=before, after=after), play, luck)))


def while_showing(comment: Comment, turn: Stretch, is_better: bool) -> Comment:
    """Titles a comment with the way of playing the turn that is on the table."""
    way = say("{better:As played|The better turn}", better=is_better)
    title = f"{way}: {listing(turn.spaces)}" if turn.spaces else way
    return Comment(title, comment.words, GREEN if is_better else comment.colour, way)
