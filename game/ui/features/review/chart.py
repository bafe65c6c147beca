"""The chances turn by turn. Mistakes and luck differ in shape, so colour is not needed."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.review.report import Review
from game.review.wording import NOTABLE_LUCK, points
from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import BAR, BLUE, GOLD, INK, LINE, MUTED, NIGHT, RED, Colour, css, mix
from game.ui.kit.text import SMALL, bold
from game.ui.kit.widgets import do_nothing

_AXIS, _KEY = 38, 72
"""The widths of the scale at the left, and of the key at the right."""
_LANE = 13
"""The height of the row of luck, under the line."""
_BADGE = 19


class _Plot(NamedTuple):
    levels: tuple[float, ...]
    """The chance as each turn began, and then the result."""
    luck: tuple[float, ...]
    mistakes: tuple[int, ...]

    def area(self, size: Point) -> FRect:
        return FRect(0, 2, size[0], size[1] - _LANE - 4)

    def point(self, area: FRect, turn: float, level: float) -> Point:
        share = turn / (len(self.levels) - 1)
        return area.x + area.w * share, area.bottom - area.h * level


def items(
    review: Review, is_won: bool, shown: int, box: FRect, go: Callable[[int], None]
) -> list[Item]:
    """Lays out the chart, with a band on the turn that is shown. A turn is known by its index."""
    frame = box.move_to(x=box.x + _AXIS, w=box.w - _AXIS - _KEY)
    found = [Item("review:scale", look(_paint_scale), box)]
    if not review.chances:
        return found
    count, shifts = len(review.chances), tuple(luck.shift for luck in review.luck)
    faulty = tuple(review.turns.index(mistake.turn) for mistake in review.mistakes)
    plot = _Plot((*review.chances, float(is_won)), shifts, faulty)

    def scrub(point: Point) -> None:
        go(max(0, min(count, int((point[0] - frame.x) / frame.w * count))))

    said = "The chance of winning: " + ", ".join(f"{chance:.0%}" for chance in review.chances)
    line = look(_paint_plot, plot)
    found.append(Item("review:chart", line, frame, label=said, press=do_nothing, drag=scrub))
    area = plot.area(frame.size).move(frame.topleft)
    if shown < count:
        band = frame.move_to(x=plot.point(area, shown, 0)[0] - 1, w=frame.w / count + 2)
        found.append(Item("review:band", look(_paint_band), band, Layer.PIECE))
    for rank, (index, mistake) in enumerate(zip(faulty, review.mistakes, strict=True), 1):
        level = sum(plot.levels[index : index + 2]) / 2
        x, y = plot.point(area, index + 0.5, level)
        # The badge stands clear of the fall that it marks.
        place = centred(x, y + _BADGE * (1 if level > 0.6 else -1), _BADGE).clamp(area)
        said = f"Mistake {rank}, in turn {mistake.turn}, cost {points(mistake.cost)}"
        badge = Item(f"review:mistake:{rank}", look(_paint_badge, str(rank)), place, Layer.POPUP)
        badge.role, badge.label, badge.radius = "button", said, _BADGE / 2
        badge.press = partial(go, index)
        found.append(badge)
    return found


def _paint_scale(c: Canvas) -> None:
    c.box((_AXIS, 0, c.w - _AXIS - _KEY, c.h), BAR, radius=4)
    bottom = c.h - _LANE - 2
    for y, words in ((7, "100%"), (bottom / 2 + 1, "50%"), (bottom - 3, "0")):
        c.text(words, (0, y - 8, _AXIS - 4, 16), SMALL, MUTED, "right")
    x, row = c.w - _KEY + 8, c.h / 4
    c.draw(look(_paint_badge, ""), centred(x + 5, row * 0.5, 11))
    for index, way in ((1.5, 1), (2.5, -1)):
        c.draw(look(_paint_arrow, way), centred(x + 5, row * index, 10))
    for index, words in enumerate(("Mistake", "Lucky", "Unlucky")):
        c.text(words, (x + 14, row * index, _KEY - 22, row), SMALL, MUTED, middle=True)


def _paint_arrow(c: Canvas, way: int) -> None:
    c.markup(_arrow((5, 5), way), (10, 10))


def _arrow(centre: Point, way: int) -> str:
    x, y = centre
    corners = _listed([(x - 4.5, y + 4 * way), (x + 4.5, y + 4 * way), (x, y - 4 * way)])
    return f'<polygon points="{corners}" fill="{css(BLUE)}"/>'


def _listed(corners: list[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)


def _stroke(corners: list[Point], colour: Colour, width: float) -> str:
    style = f'stroke="{css(colour)}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<polyline points="{_listed(corners)}" fill="none" {style}/>'


def _paint_plot(c: Canvas, plot: _Plot) -> None:
    """Paints the line. It is bright as far as the turns have been judged."""
    area = plot.area((c.w, c.h))
    line = [plot.point(area, turn, level) for turn, level in enumerate(plot.levels)]
    judged = line[: len(plot.luck) + 1]
    under = _listed([area.bottomleft, *judged, (judged[-1][0], area.bottom)])
    parts = [f'<polygon points="{under}" fill="{css(mix(BAR, GOLD, 0.22))}"/>']
    parts += [_stroke([(0, y), (c.w, y)], LINE, 1) for y in (area.centery, area.bottom)]
    parts += [_stroke(line, MUTED, 1), _stroke(judged, GOLD, 2)]
    parts += [_stroke(line[turn : turn + 2], RED, 4) for turn in plot.mistakes]
    for turn, shift in enumerate(plot.luck):
        if abs(shift) >= NOTABLE_LUCK:
            centre = plot.point(area, turn + 0.5, 0)[0], c.h - _LANE / 2 - 1
            parts.append(_arrow(centre, 1 if shift > 0 else -1))
    c.markup("".join(parts), (c.w, c.h))


def _paint_band(c: Canvas) -> None:
    c.box(c.all, (*INK, 36), INK, 3)


def _paint_badge(c: Canvas, rank: str) -> None:
    c.disc(c.all.center, c.w / 2, RED)
    c.name(rank, c.all, bold(13), NIGHT, "centre")
