"""The reading place. It shows whatever is pointed at, or else the active explorer's node."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator

from pygame import FRect

from game.engine.templates import join, lines_of, say
from game.framework import pieces
from game.framework.spaces import pips
from game.ui.art import cards
from game.ui.art.boards import pip_change
from game.ui.art.nodes import NodeFace
from game.ui.kit import bubbles, marks
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Look, look, text_height
from game.ui.kit.compositor import Sprite
from game.ui.kit.depth import raised
from game.ui.kit.item import Item, Layer
from game.ui.kit.magnify import magnify, scaled
from game.ui.kit.palette import FAINT_PRINT, PAPER, PRINT
from game.ui.kit.text import CARD_TEXT, SMALL, SMALL_BOLD, Style, display, measure
from game.ui.kit.viewport import Viewport
from game.ui.layout.components import details, recent
from game.ui.layout.pages import page_area
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene

ID = "reading"
BANNER = "banner"
"""The id of a lesson's or the coach's caption, which takes the reading place for itself."""
ADVICE = "long-advice"
"""The id of advice that is too long for the foot, and takes the reading place."""
Kept = list[list[FRect]]
"""The boxes that a card should leave in view, in groups, with the most needed group first."""
_TITLE = display(17)
_HEAD = 25
_PAD, _SLIP_PAD = 12, 6
_SLIP_SHARE = 0.6
_POINT_HERE = "Point here for the rules nearby."
_SIZES = (17, 15, 14, 13, 12)


def _settings(card: Detail, size: FRect) -> Iterator[tuple[FRect, str, Style]]:
    """Yields the ways to set a card's body, the best first: its area, its words and its style."""
    wide = FRect(_PAD + 2, _HEAD, size.w - 2 * _PAD, size.h - _HEAD - 3)
    beside = wide.move_to(x=size.h + 12, w=size.w - size.h - 12 - _PAD)
    run_on = join(lines_of(card.body))
    for area in (beside, wide) if card.picture else (wide,):
        for style in (CARD_TEXT._replace(size=n) for n in _SIZES):
            yield area, card.body, style
            yield area, run_on, style
    yield wide, run_on, SMALL


def _setting(card: Detail, size: FRect, scale: float) -> tuple[FRect, str, Style] | None:
    for area, words, style in _settings(card, size):
        has_head = measure(card.title, _TITLE, scale) <= area.w - 2
        if has_head and text_height(words, area.w - 1, style, scale) <= area.h:
            return area, words, style
    return None


def shown(card: Detail, place: FRect, scale: float) -> Look | None:
    """Returns the look of a card in the reading place, or None if it does not fit there whole."""
    is_face = card.picture and card.picture.is_face
    setting = _setting(card, place, scale) if place and not is_face else None
    return look(_paint, card, tuple(setting[0]), *setting[1:]) if setting else None


def _paint(c: Canvas, card: Detail, box: tuple[float, ...], words: str, style: Style) -> None:
    area = FRect(*box)
    c.fill(c.all, PAPER)
    c.fill((0, 0, 6, c.h), card.accent)
    if card.picture and area.x > c.h:
        window = (10, 5, c.h - 6, c.h - 10)
        c.picture(card.picture, window, 6, top=card.picture.drawing.startswith("nodes/"))
    head = area.move_to(y=3, h=_HEAD - 3)
    taken = measure(card.title, _TITLE, c.scale) + 10 if card.title else 0
    c.first_fit([(card.title, _TITLE)], head, PRINT, middle=True)
    origin = {"printed": "Printed card", "house": "House card"}.get(card.origin, "")
    link = "Right click: its rule" if card.rule else ""
    notes = ((card.kicker, origin, link), (card.kicker, link), (card.kicker,))
    forms = [(join(parts, " · "), SMALL_BOLD) for parts in notes]
    if head.w - taken > 40:
        rest = head.move_to(x=head.x + taken, w=head.w - taken)
        c.first_fit(forms, rest, FAINT_PRINT, "right" if taken else "left", True)
    used = c.text(words, area, style, PRINT) + 2 if words else 0
    below = area.move_to(y=area.y + used, h=area.h - used)
    c.first_fit([(card.flavour, SMALL)], below, FAINT_PRINT)
    c.round_off(cards.RADIUS + 2)


def in_foot(view: Viewport, card: Detail, regions: Regions, taken: list[FRect]) -> Sprite | None:
    """Shows a card in large text above the question, if it fits and that place is not `taken`."""
    zoom, place = view.text_zoom, regions.answers.union(regions.status)
    if marks.covered(place, taken):
        return None
    face = shown(card._replace(picture=None), scaled(place, 1 / zoom), view.scale * zoom)
    return view.show(look(magnify, face, zoom), place) if face else None


def over_column(
    view: Viewport, card: Detail, regions: Regions, subject: FRect, kept: Kept
) -> Sprite:
    """Shows a card off the planet, where it hides least of its subject and of what is `kept`."""
    zoom = view.text_zoom
    if regions.is_folded or not (card.picture and card.picture.is_face):
        card = card._replace(picture=None)
    if zoom > 1:
        card = card._replace(flavour="", origin="", rule="")

    def height(width: float) -> float:
        return card.height(view.scale * zoom, width / zoom) * zoom

    if height(regions.left.w) > regions.left.h or regions.left.bottom > regions.area.bottom:
        return marks.bubble(view, card, subject, regions.area.move_to(h=regions.foot.y))
    box = clearest(regions, height, subject, kept)
    return view.show(look(raised, look(magnify, look(bubbles.detail, card), zoom), 4, 0), box)


def goal_boards(items: Iterable[Item]) -> list[FRect]:
    """Returns the boxes of the objective and the timeline, by which every choice is judged."""
    return [item.box for item in items if item.id in (pieces.OBJECTIVE, "timeline")]


def clearest(
    regions: Regions, height: Callable[[float], float], subject: FRect, kept: Kept
) -> FRect:
    """Returns the box off the planet that hides least. `height` gives its height at a width."""
    column, right = regions.left, regions.right
    box = column.move_to(h=height(column.w))
    if regions.is_folded:
        page, foot = page_area(regions), regions.foot.move_to(w=regions.prompt.w)
        places = [
            box.move_to(bottom=page.bottom).clamp(column),
            box.move_to(y=page.y).clamp(column),
        ]
        if (low := foot.move_to(h=height(foot.w))).h <= foot.h:
            places += [low, low.move_to(bottom=foot.bottom)]
        # The card says all that its subject does, so it would rather cover that than an answer.
        places = [place for place in places if not marks.covered(place, kept[0])] or places
    else:
        places = [
            box,
            box.move_to(topright=right.topright).clamp(regions.area),
            box.move_to(bottom=column.bottom),
            box.move_to(bottomright=right.bottomright),
        ]
    return min(
        places, key=lambda at: (at.colliderect(subject), [marks.covered(at, k) for k in kept])
    )


def is_free(ids: Container[str]) -> bool:
    """Returns whether the reading place is free of every caption, among items with these ids."""
    return BANNER not in ids and ADVICE not in ids


def giving_way(scene: Scene, laid: list[Item], own: set[str]) -> list[Item]:
    """Leaves out the reading place if a board that is not the table's `own` lies on it.

    Any notes that were there go below the planet. They leave room for the last event unless
    that would hide a rule.
    """
    added = [item.box for item in laid if item.id not in own and item.layer == Layer.PANEL]
    place = next((i for i in laid if i.id == ID and i.box.collidelist(added) >= 0), None)
    if place is None:
        return laid
    laid = [item for item in laid if item is not place]
    row = recent.free(scene.regions.answers, laid)
    said = place.text or _unwritten_rule(scene, laid)
    about = Detail(place.label, said)
    below = row.move_to(h=row.h - SMALL.leading - 6)
    beside = row.move_to(w=row.w * _SLIP_SHARE).move_to(right=row.right)
    forms = ((said, below), (said, beside), (said, row), (_POINT_HERE, below), (_POINT_HERE, row))
    for words, room in forms if said and row.w > 0 else ():
        if (tall := text_height(words, room.w - 2 * _SLIP_PAD - 1, SMALL, scene.scale)) <= room.h:
            box = room.move_to(h=min(row.h, tall + 6)).move_to(bottom=row.bottom)
            return [*laid, Item(ID, look(_paint_slip, words), box, detail=about, radius=6)]
    return laid


def _unwritten_rule(scene: Scene, laid: list[Item]) -> str:
    """Returns the rule of the active explorer's node, if its face has no room for it."""
    here = scene.state.node_of(scene.state.turn.seat).piece
    faces = (arg for item in laid if item.id == here and item.look for arg in item.look.args)
    face = next((arg for arg in faces if isinstance(arg, NodeFace)), None)
    return join((f"{face.name}.", face.rule)) if face and face.rule and not face.zones.foot else ""


def _paint_slip(c: Canvas, words: str) -> None:
    c.box(c.all, PAPER, radius=6)
    c.text(words, c.all.inflate(-2 * _SLIP_PAD, 0), SMALL, PRINT, middle=True)


def items(scene: Scene) -> list[Item]:
    """Lays out the node that the active explorer stands on, with its whole rule."""
    state, place = scene.state, scene.regions.reading
    node = state.node_of(state.turn.seat)
    about, says = details.node(state, node, "", []), state.box.text_of(node)
    kicker = say("{who} is here", who=state.active)
    if says and says.action:
        kicker += f" · cube {pip_change(pips(state, state.turn.seat, says.action))}"
    picture = state.box.nodes[node.card].picture.among("nodes") if node.card else None
    picture = picture and picture._replace(is_face=False)
    about = about._replace(kicker=kicker, rule="", origin="", picture=picture)
    face = shown(about, place, scene.scale)
    return [Item(ID, face, place, Layer.PANEL, "board", about.title, radius=10)] if face else []
