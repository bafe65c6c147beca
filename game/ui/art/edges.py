"""Painters for a node's edges."""

from __future__ import annotations

from game.framework.words import Edges
from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import INK, MUTED, NIGHT, PRINT, css

_TEETH = " ".join(f"{14 + 8 * n},0 {18 + 8 * n},4.6 {22 + 8 * n},0" for n in range(9))
_BARRIERS = {
    # Teeth and a wall, so that the two differ in more than colour.
    "impassable": f'<polygon points="{_TEETH}" fill="#e8324a" stroke="{css(NIGHT)}"/>',
    "impenetrable": (
        f'<rect x="9" y="-2" width="82" height="6" fill="{css(PRINT)}" stroke="{css(INK)}"/>'
        f'<path d="M13 2H87" stroke="{css(INK)}" stroke-width="1.6" stroke-dasharray="7 3"/>'
    ),
}
_TOP_MARK = '<polygon points="0,0 10,0 0,10" fill="#e9a020"/>'
"""The mark on the unturned card's top left corner, by which any turn shows."""


def trim(c: Canvas, edges: Edges, turned: int) -> None:
    """Paints a node's barriers. `edges` are those of the unturned card."""
    marks = [(turned, _TOP_MARK)]
    for side, symbols in enumerate(edges):
        marks += [(side + turned, _BARRIERS[name]) for name in symbols if name in _BARRIERS]
    c.markup("".join(f'<g transform="rotate({90 * q} 50 50)">{shape}</g>' for q, shape in marks))


def symbol(c: Canvas, name: str, side: int) -> None:
    """Draws an edge's symbol, with a corner that points at the card that it belongs to."""
    shape = '<path d="M50 0L82 26A42 42 0 1 1 18 26Z"'
    paint = f'fill="{css(NIGHT)}" stroke="{css(MUTED)}" stroke-width="6" stroke-linejoin="round"'
    c.markup(f'<g transform="rotate({90 * side + 180} 50 50)">{shape} {paint}/></g>')
    c.icon(name, c.all.center, c.w * 0.62)


def vacancy(c: Canvas) -> None:
    """Paints an empty space that nothing can go to now: just enough to count spaces by."""
    c.box(c.all, (255, 255, 255, 7), (255, 255, 255, 22), c.w * 0.06)
