"""Each trigger's mark, and the words under the timeline that say what is coming."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from game.controller.next_trigger import NextTrigger, next_trigger, time_until
from game.engine.templates import say
from game.framework.marks import harmful_tokens
from game.framework.state import State
from game.framework.words import listing, slug
from game.ui.art import cards, run_in
from game.ui.art import pieces as figures
from game.ui.kit import svg
from game.ui.kit.canvas import Canvas, Look, look, text_height
from game.ui.kit.item import Item
from game.ui.kit.palette import GOLD, INK, MUTED, NIGHT, RED, Colour, mix
from game.ui.kit.text import CARD_TEXT, SMALL, bold, measure
from game.ui.layout.components import cargo, details
from game.ui.layout.scene import Scene

_PAD, _OVERHANG = 5, 3
_INDENT = run_in.LINE + 4
_RULE = mix(INK, MUTED, 0.45)
_Form = tuple[int, bool]
"""How many of the triggers show their rules, and whether the later ones are named."""


def _lettered(c: Canvas, letters: str) -> None:
    c.icon("trigger", c.all.center, c.w)
    c.disc(c.all.center, c.w * 0.3, GOLD)
    c.first_fit([(letters, bold(c.w * 0.5))], c.all.inflate(4, 4), NIGHT, "centre", True)


def _own_token(state: State, name: str) -> str:
    """Returns the token that a trigger harms by, unless an earlier trigger harms by it too."""
    harms_by = {each.name: harmful_tokens(each.effects)[:1] for each in state.box.triggers.values()}
    first = next(other for other, tokens in harms_by.items() if tokens == harms_by[name])
    return "".join(harms_by[name]) if first == name else ""


def mark(state: State, name: str) -> Look:
    """Returns a trigger's mark: its icon, the mark of its threat on the planet, or its initial."""
    if svg.exists(f"icons/{slug(name)}"):
        return look(figures.icon, slug(name))
    if token := _own_token(state, name):
        shown = cargo.token_look(state, token)
        if state.box.tokens[token].picture.file or svg.exists(f"pieces/{slug(token)}"):
            return shown
    picture = cards.picture_of("trigger", state.box.triggers[name])
    if picture.file or svg.exists(picture.drawing):
        return look(figures.pictured, picture, RED)
    alike = [each for each in state.box.triggers if each[0].upper() == name[0].upper()]
    return look(_lettered, name[0].upper() + str(alike.index(name) or ""))


class _Entry(NamedTuple):
    """Something that is coming, as it is written under the track."""

    mark: Look
    heading: str
    words: str = ""
    rule: str = ""
    """A paragraph under the words."""
    is_next: bool = True

    def heights(self, width: float, scale: float) -> tuple[float, float]:
        head = run_in.height(self.heading, self.words, width - _INDENT, scale)
        return head, text_height(self.rule, width - 1, SMALL, scale)


_Laid = list[tuple[_Entry, FRect]]


def _paint(c: Canvas, placed: tuple[tuple[_Entry, tuple[float, ...]], ...]) -> None:
    for entry, edges in placed:
        box = FRect(*edges)
        head, _ = entry.heights(box.w, c.scale)
        colours: tuple[Colour, Colour] = (INK, RED) if entry.is_next else (_RULE, INK)
        c.draw(entry.mark, box.move_to(size=(run_in.LINE, run_in.LINE)))
        beside = box.move_to(x=box.x + _INDENT, size=(box.w - _INDENT, head))
        run_in.paint(c, entry.heading, entry.words, beside, *colours)
        below = box.move_to(y=box.y + head, h=box.h - head)
        c.first_fit([(entry.rule, CARD_TEXT), (entry.rule, SMALL)], below, _RULE)


def _entries(state: State, first: NextTrigger, form: _Form) -> Iterator[_Entry]:
    """Yields what is coming, in its order."""
    (ruled, names_later), printed = form, state.box.triggers
    heart, lap = look(figures.icon, "endurance"), time_until(state, 1)
    if first.lap:
        yield _Entry(heart, say("Lap ends in {n:# step|# steps}", n=lap), first.lap)
    heading = say("{name} in {n:# step|# steps}", name=first.name, n=first.wait)
    if ruled:
        words, rule = say("Forecast: {words}", words=first.words), printed[first.name].text()
        yield _Entry(mark(state, first.name), heading, words, say("Rule: {rule}", rule=rule))
    else:
        yield _Entry(mark(state, first.name), heading, first.words)
    later = defaultdict(list)
    for trigger in sorted(state.triggers, key=lambda each: time_until(state, each.space))[1:]:
        later[trigger.name].append(time_until(state, trigger.space))
    ends = _Entry(heart, say("Lap ends in {n}", n=lap), is_next=False)
    rest = [(lap, ends)] if ruled and not first.lap else []
    for name, waits in later.items():
        steps, again = listing([str(wait) for wait in waits]), name == first.name
        heading = say("{name} {again:in|again in} {steps}", name=name, again=again, steps=steps)
        rule = printed[name].text() if ruled > 1 and name != first.name else ""
        rest.append((waits[0], _Entry(mark(state, name), heading, rule, is_next=False)))
    if names_later:
        yield from (entry for _, entry in sorted(rest, key=lambda pair: pair[0]))


def _laid(scene: Scene, first: NextTrigger, form: _Form, width: float) -> _Laid:
    """Lays the entries down from the origin. Those that are only a name share a line."""
    found, last, is_open = [], FRect(), False
    for entry in _entries(scene.state, first, form):
        wide = min(width, _INDENT + measure(entry.heading, run_in.NAME, scene.scale) + 4)
        wide = width if entry.words else wide
        is_beside = is_open and last.right + 8 + wide <= width
        corner = (last.right + 8, last.y) if is_beside else (0, last.bottom)
        last, is_open = (
            FRect(corner, (wide, sum(entry.heights(wide, scene.scale)))),
            not entry.words,
        )
        found.append((entry, last))
    return found


def _layouts(scene: Scene, width: float, with_fillers: bool = False) -> list[_Laid]:
    """Returns the words in three lengths, the shortest first, or none if nothing is coming.

    Fillers are lengths in between, which no room is asked for, but which use what there is.
    """
    first = None if scene.state.result else next_trigger(scene.state)
    if first is None:
        return []
    # When room is short, the end of the lap takes the later triggers' line.
    forms = ((0, not first.lap), *((0, True), (1, False)) * with_fillers, (1, True), (2, True))
    return [_laid(scene, first, form, width - 2 * _PAD) for form in forms]


def heights(scene: Scene, width: float) -> list[float]:
    return [laid[-1][1].bottom for laid in _layouts(scene, width)]


def items(scene: Scene, area: FRect) -> list[Item]:
    """Lays out the most that fits, and spreads its lines over the room that is left."""
    state, layouts = scene.state, _layouts(scene, area.w, with_fillers=True)
    fitting = [laid for laid in layouts if laid[-1][1].bottom <= area.h + 1] or layouts[:1]
    laid = [pair for each in fitting[-1:] for pair in each if pair[1].bottom <= area.h + 1]
    if not (laid and (first := next_trigger(state))):
        return []
    tops = sorted({box.y for _, box in laid})
    gap = min(5, max(0, area.h - laid[-1][1].bottom) // len(tops))
    placed = tuple((entry, tuple(box.move(_PAD, gap * tops.index(box.y)))) for entry, box in laid)
    # The last line may end a little below the area, and its letters hang lower still.
    box = area.move_to(h=area.h + _OVERHANG)
    item = Item("next-trigger", look(_paint, placed), box, role="counter", radius=5)
    # Its ring starts low, to keep off the count of turns just above.
    item.ring = box.move_to(y=box.y + 1, h=box.h - 1)
    item.detail = details.triggers(state, (first.name,), first.space)
    item.concerns = tuple(state.explorers[seat].piece for seat in (*first.hit, *first.at_risk))
    return [item]
