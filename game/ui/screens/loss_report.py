"""The middle of the ending after a loss: where the time went, and which threat cost most."""

from __future__ import annotations

from collections.abc import Mapping

from pygame import FRect

from game.controller.losses import Losses, Toll
from game.engine.templates import say
from game.framework.cards import DistressCard, EffectCard, Objective, OpportunityCard
from game.framework.picture import Picture
from game.framework.state import State
from game.framework.words import listing
from game.ui.art import cards
from game.ui.art.colours import WOUND
from game.ui.art.posters import illustration
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import BAR, BLUE, FAINT_PRINT, INK, MUTED, PRINT, RED, Colour
from game.ui.kit.text import BODY, BOLD, SMALL
from game.ui.kit.widgets import caption, excerpt, label, line
from game.ui.layout.base_game_view import view_for
from game.ui.layout.components import details

HEIGHT = 176
_CAPTION = 26
_BARS = 5
_WORST = 96


def items(lost: Losses, state: State, area: FRect) -> list[Item]:
    time, threats = grid(area, 2, gap=32)
    return [*_time(lost, time), *_threats(lost, state, threats)]


def _time(lost: Losses, area: FRect) -> list[Item]:
    rows = [(toll.source, toll.time, RED if toll in lost.threats else BLUE) for toll in lost.time]
    if len(rows) > _BARS:
        rows[_BARS - 1 :] = [("Everything else", sum(n for _, n, _ in rows[_BARS - 1 :]), MUTED)]
    body = FRect(area.x, area.y + _CAPTION, area.w, area.h - _CAPTION - 20)
    most = max((time for _, time, _ in rows), default=1)
    found = [caption("Where the time went", area.move_to(h=_CAPTION - 4))]
    for index, (row, box) in enumerate(zip(rows, grid(body, 1, _BARS, 2), strict=False)):
        found.append(Item(f"time:{index}", look(_paint_bar, *row, most), box, label=row[0]))
    template = "{time} time, and {laps:# lap|# laps}. Each lap costs everyone 1 endurance."
    words = say(template, time=lost.time_spent, laps=lost.laps)
    if not lost.is_whole:
        words = "The save kept no log of some turns, so they are not counted."
    return [*found, label(words, area.move_to(y=area.bottom - 16, h=16), SMALL, MUTED)]


def _paint_bar(c: Canvas, name: str, time: int, colour: Colour, most: int) -> None:
    track = FRect(176, c.h / 2 - 7, c.w - 214, 14)
    c.name(name, c.all.move_to(w=track.x - 8), BODY)
    c.box(track, BAR, radius=4)
    c.box(track.move_to(w=max(8, track.w * time / most)), colour, radius=4)
    c.name(str(time), c.all.move_to(x=track.right, w=c.w - track.right), BOLD, INK, "right")


def _threats(lost: Losses, state: State, area: FRect) -> list[Item]:
    found = [caption("What cost most", area.move_to(h=_CAPTION - 4))]
    if lost.last_blow:
        foot = area.move_to(y=area.bottom - 16, h=16)
        found.append(line(f"{lost.last_blow} dealt the last blow.", foot, SMALL, MUTED))
    box = area.move_to(y=area.y + _CAPTION, h=_WORST)
    if not lost.threats:
        return [*found, label("No threat touched the crew.", box, BODY, MUTED)]
    worst = lost.threats[0]
    about = _card_named(state, worst.source)
    picture = (about and about.picture) or cards.plain("trigger")
    shown = look(_paint_threat, picture, worst.source, _costs(worst), about.body if about else "")
    found.append(Item("threat", shown, box, role="card", detail=about))
    for toll in lost.threats[1:2]:
        row = FRect(area.x, box.bottom + 10, area.w, 20)
        found.append(excerpt(f"Next was “{toll.source}”, at {_costs(toll)}.", row, BODY, MUTED))
    return found


def _paint_threat(c: Canvas, picture: Picture, name: str, costs: str, says: str) -> None:
    cards.blank(c, WOUND)
    window = FRect(4, 4, (c.h - 8) * 4 / 3, c.h - 8)
    illustration(c, picture, window)
    head = FRect(window.right + 10, 5, c.w - window.right - 16, 26)
    cards.title(c, name, head, 20, "left")
    c.name(f"It cost {costs}.", head.move_to(y=head.bottom, h=22), BOLD, PRINT)
    c.excerpt(says, head.move_to(y=head.bottom + 26, h=32), SMALL, FAINT_PRINT)


def _costs(toll: Toll) -> str:
    counts = {"endurance": toll.endurance, "time": toll.time, "distress": toll.distress}
    costs = [f"{count} {name}" for name, count in counts.items() if count]
    return listing(costs + ["the game"] * toll.ended_game)


def _card_named(state: State, name: str) -> Detail | None:
    """Returns the details of the card with this name, or None if the name is a rule's."""
    box = state.box
    parts = (part for each in box.objectives for part in (each, *each.sides))
    decks: dict[str, Mapping[str, EffectCard | OpportunityCard | DistressCard | Objective]] = {
        "trigger": box.triggers,
        "opportunity": box.opportunities,
        "distress": box.distress,
        "event": box.events,
        "objective": {part.name: part for part in parts},
    }
    if kind := next((kind for kind, deck in decks.items() if name in deck), ""):
        card = decks[kind][name]
        about = details.card(card, view_for(state).kind_name(kind), card.text(), RED, kind)
    elif node := next((node for node in state.nodes if node.card == name), None):
        about = details.node(state, node, "", [])
        about = about._replace(picture=box.nodes[name].picture.among("nodes"))
    elif name in box.tokens:
        about = details.token(state, name)
    elif name in box.edges:
        about = details.edge(box.edges[name])
    elif own := view_for(state).threat(state, name):
        about = own
    else:
        return None
    # A right click opens no rule here.
    return about._replace(rule="")
