"""Painters for a node's edges. Each lies within its own card."""

from __future__ import annotations

from typing import NamedTuple

from game.framework.picture import Picture
from game.ui.kit.canvas import Canvas
from game.ui.kit.item import centred, grid
from game.ui.kit.palette import INK, NIGHT, Colour, css
from game.ui.kit.text import SMALL, bold

_TEETH = " ".join(f"{10 * n},10 {5 + 10 * n},0.5 {10 + 10 * n},10" for n in range(8))
_BARRIERS = {
    # Teeth and a brick wall, so that the two differ in more than colour.
    "impassable": f'<polygon points="{_TEETH}" fill="#ff3b52"/>',
    "impenetrable": (
        '<path d="M0 2.7H80" stroke="#c9d2e6" stroke-width="3.6" stroke-dasharray="9 1.2"/>'
        '<path d="M-5 7.4H80" stroke="#98a4c2" stroke-width="3.6" stroke-dasharray="9 1.2"/>'
    ),
}
_TOP_MARK = '<polygon points="0,0 10,0 0,10" fill="#e9a020"/>'
_COLOURS: dict[str, Colour] = {"time": (70, 120, 255), "insight": (226, 122, 10)}
_OWN = (150, 70, 200)


class Symbol(NamedTuple):
    """An edge symbol. The base game's have icons, and a level's own has a picture or letters."""

    name: str
    letters: str = ""
    picture: Picture | None = None

    @property
    def colour(self) -> Colour:
        return _COLOURS.get(self.name, _OWN)


def top_mark(c: Canvas, turned: int) -> None:
    """Marks the unturned card's top left corner, by which any turn shows."""
    c.markup(f'<g transform="rotate({90 * turned} 50 50)">{_TOP_MARK}</g>')


def stripe(c: Canvas, symbol: Symbol) -> None:
    """Paints the band along an edge, which shows whose the tab of symbols is."""
    c.fill(c.all, symbol.colour)


def barrier(c: Canvas, name: str, side: int) -> None:
    """Paints a barrier that stands along one side of a card, facing away from it."""
    corner = ("0 0", "10 0", "80 10", "0 80")[side]
    w, h = (10, 80) if side % 2 else (80, 10)
    placed = f"scale({c.w / w} {c.h / h}) translate({corner}) rotate({90 * side})"
    ground = f'<rect width="80" height="10" fill="{css(NIGHT)}"/>'
    c.markup(f'<g transform="{placed}">{ground}{_BARRIERS[name]}</g>', (c.w, c.h))


def pointer(c: Canvas, side: int, colour: Colour = _COLOURS["time"]) -> None:
    """Paints the tab that holds an edge's symbols. It is flat on the edge, and round within."""
    c.box(c.all, colour, radius=min(c.w, c.h) * 0.45)
    half = c.all.move_to(w=c.w / 2) if side % 2 else c.all.move_to(h=c.h / 2)
    c.fill(half.move_to(bottomright=c.all.bottomright) if side in (1, 2) else half, colour)


def tab(c: Canvas, symbols: tuple[Symbol, ...], side: int) -> None:
    pointer(c, side, symbols[0].colour)
    for symbol, cell in zip(symbols, grid(c.all, len(symbols), gap=0), strict=True):
        width = min(cell.size)
        c.disc(cell.center, width * 0.43, NIGHT)
        if symbol.picture:
            c.picture(symbol.picture, centred(*cell.center, width * 0.86), width * 0.43)
        elif symbol.letters:
            size = max(SMALL.size, width * (0.56 if symbol.letters[1:] else 0.72))
            c.first_fit(
                [(symbol.letters, bold(size))], cell.inflate(width, width), INK, "centre", True
            )
        else:
            c.icon(symbol.name, cell.center, width * 0.72)


def vacancy(c: Canvas) -> None:
    """Paints an empty space that nothing can go to now: just enough to count spaces by."""
    c.box(c.all, (255, 255, 255, 7), (255, 255, 255, 22), c.w * 0.06)
