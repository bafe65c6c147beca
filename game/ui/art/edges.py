"""Painters for a node's edges."""

from __future__ import annotations

from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import INK, MUTED, NIGHT, PRINT, css

_TEETH = " ".join(f"{5 + 10 * n},9 {10 + 10 * n},1 {15 + 10 * n},9" for n in range(7))
_BARRIERS = {
    # Teeth and a wall, so that the two differ in more than colour.
    "impassable": f'<polygon points="{_TEETH} 75,10 5,10" fill="#ff4a60" stroke="{css(NIGHT)}"/>',
    "impenetrable": (
        f'<rect x="3" y="2" width="74" height="7" rx="1" fill="{css(INK)}" stroke="{css(NIGHT)}"/>'
        f'<path d="M8 5.5H76" stroke="{css(PRINT)}" stroke-width="6" stroke-dasharray="2 7"/>'
    ),
}
BARRIER = (0.8, 0.1)
"""The length and the thickness of a barrier, as shares of its node's width."""
_TOP_MARK = '<polygon points="0,0 10,0 0,10" fill="#e9a020"/>'


def top_mark(c: Canvas, turned: int) -> None:
    """Marks the unturned card's top left corner, by which any turn shows."""
    c.markup(f'<g transform="rotate({90 * turned} 50 50)">{_TOP_MARK}</g>')


def barrier(c: Canvas, name: str, side: int) -> None:
    """Paints a barrier that stands along one side of a card, facing away from it."""
    corner = ("0 0", "10 0", "80 10", "0 80")[side]
    placed = f'<g transform="translate({corner}) rotate({90 * side})">{_BARRIERS[name]}</g>'
    c.markup(placed, (10, 80) if side % 2 else (80, 10))


def pointer(c: Canvas, side: int) -> None:
    """Draws the ground of an edge's symbol, whose corner points at the card that it belongs to."""
    shape = '<path d="M50 0L82 26A42 42 0 1 1 18 26Z"'
    paint = f'fill="{css(NIGHT)}" stroke="{css(MUTED)}" stroke-width="6" stroke-linejoin="round"'
    c.markup(f'<g transform="rotate({90 * side + 180} 50 50)">{shape} {paint}/></g>')


def symbol(c: Canvas, name: str, side: int) -> None:
    pointer(c, side)
    c.icon(name, c.all.center, c.w * 0.62)


def vacancy(c: Canvas) -> None:
    """Paints an empty space that nothing can go to now: just enough to count spaces by."""
    c.box(c.all, (255, 255, 255, 7), (255, 255, 255, 22), c.w * 0.06)
