"""Every item of the sandbox while the rules are off."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.framework import pieces
from game.framework.decks import DIE
from game.framework.state import State
from game.framework.wording import with_node_names
from game.ui.art import pieces as figures
from game.ui.features.sandbox import felt
from game.ui.features.sandbox.inspector import Inspector
from game.ui.features.sandbox.tray import Tray, bin_item
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item, Layer, grid
from game.ui.kit.magnify import body_zoom, enlarged, scaled
from game.ui.kit.palette import RED
from game.ui.kit.widgets import button_cells
from game.ui.layout import pages
from game.ui.layout.components import (
    crew,
    decks,
    die,
    objectives,
    own_decks,
    prompt,
    resources,
    timeline,
)
from game.ui.layout.regions import GAP, Regions, stack
from game.ui.layout.scene import Scene
from game.ui.table.editing import EditingTable

_TRAY = 98
_LEFT = 392
"""The width that the settings need."""
_SETTINGS = 340
"""The height that nearly any piece's settings fit in, so that the boards above them keep still."""
_STOCK, _SPARES = (64, 80), (216, 216, 216, 560)
_PAGES = {
    pages.SETTINGS: ["settings"],
    "Box": ["spares"],
    "Goal": ["book", "timeline"],
    "Crew": ["crew", "stock"],
    "Die": ["planet", "decks", "die"],
}
_IDLE = "Drag anything anywhere, and take new pieces from the box."
_CARD = (
    "Drag it, or click where it goes. "
    "{turn_left} and {turn_right} turn it, {flip} flips it, {remove} removes it."
)
_PIECE = "Put it on anything that glows."


def regions(usual: Regions) -> Regions:
    """Returns the sandbox's regions, with a wider left column and room for the spare pieces."""
    if usual.is_folded:
        return usual
    left, felt, right = usual.left.move_to(w=_LEFT), usual.felt, usual.right
    answers, x, width = usual.answers.h, left.right + GAP, felt.right - left.right - GAP
    felt = FRect(x, felt.y, width, felt.h - _TRAY + answers)
    return usual._replace(
        left=left,
        felt=felt,
        foot=felt.move_to(y=felt.bottom - answers, h=usual.foot.h),
        right=right.move_to(h=right.h - _TRAY),
        reading=usual.reading.move_to(x=x, w=width),
    )


def items(
    scene: Scene,
    table: EditingTable,
    inspector: Inspector,
    tray: Tray | None,
    commands: list[Button],
    book: State,
) -> list[Item]:
    """`book` is the state that the objective's card is drawn from."""
    boards = _Boards(table, inspector, tray, book)
    lay = _folded if scene.regions.is_folded else _spread
    return [*felt.items(scene, table), *lay(scene, boards, commands), _status(scene, table)]


class _Boards(NamedTuple):
    table: EditingTable
    inspector: Inspector
    tray: Tray | None
    book: State

    def rows(self, scene: Scene, width: float) -> pages.Rows:
        """Returns the heights that each board can use, when it is on a page."""
        return {
            "settings": self.inspector.heights(),
            "book": objectives.heights(replace(scene, state=self.book), width),
            "timeline": timeline.heights(scene, width),
            "crew": crew.heights(scene, width),
            "planet": scene.planet.board_heights(scene, width),
            **own_decks.heights(scene),
            "die": die.heights(scene),
            "stock": _STOCK,
        } | ({"spares": _SPARES} if self.tray else {})

    def items(self, scene: Scene, boxes: Mapping[str, FRect]) -> list[Item]:
        """Lays out each board that has a box."""
        table, tray = self.table, self.tray
        boards: dict[str, Callable[[FRect], Iterable[Item]]] = {
            "settings": self.inspector.items,
            "book": partial(objectives.items, replace(scene, state=self.book)),
            "timeline": partial(timeline.items, scene),
            "crew": lambda box: map(_click_through, crew.items(scene, box)),
            "planet": partial(scene.planet.board, scene),
            "decks": partial(own_decks.items, scene),
            "die": lambda box: (_with_next_roll(item, table) for item in die.items(scene, box)),
            "stock": partial(_stock, scene),
        }
        if tray:
            form = tray.page if scene.regions.is_folded else tray.strip
            boards["spares"] = partial(form, table.editing.position)
        return [item for name, box in boxes.items() if name in boards for item in boards[name](box)]


def _spread(scene: Scene, boards: _Boards, commands: list[Button]) -> list[Item]:
    places = scene.regions
    left: pages.Rows = {
        "book": (62, objectives.heights(replace(scene, state=boards.book), places.left.w)[0]),
        "timeline": (timeline.TRACK + 2,),
        "crew": (26 * len(scene.state.explorers), *crew.heights(scene, places.left.w)[1:3]),
        "settings": tuple(max(_SETTINGS, tall) for tall in boards.inspector.heights()),
    }
    right: pages.Rows = {
        "planet": scene.planet.board_heights(scene, places.right.w),
        **own_decks.heights(scene),
        "die": die.heights(scene),
        "stock": _STOCK,
        "buttons": (140, 190),
    }
    boxes = dict(zip(left, stack(places.left, [*left.values()]), strict=True))
    boxes |= zip(right, stack(places.right, [*right.values()]), strict=True)
    width = places.right.right - places.felt.x
    boxes["spares"] = FRect(places.felt.x, places.foot.bottom, width, _TRAY)
    buttons = map(Button.item, commands, grid(boxes["buttons"], 1, len(commands)))
    return [*boards.items(scene, boxes), *buttons]


def _folded(scene: Scene, boards: _Boards, commands: list[Button]) -> list[Item]:
    """Lays the boards on pages. The buttons and the place to put a piece away are always out."""
    places, zoom = scene.regions, scene.regions.text_zoom

    def zoomed(by: float) -> Scene:
        return replace(scene, scale=scene.scale * by)

    found = []
    for page in pages.pages(places, lambda width, by: boards.rows(zoomed(by), width), _PAGES):
        laid = boards.items(zoomed(page.zoom), page.boxes)
        found += pages.sheet(places, page.title, page.zoom, laid)
    row = scaled(pages.bar_row(places), zoom).inflate(0, -4)
    cells = button_cells([each.words for each in commands], row, scene.scale, body_zoom(zoom))
    buttons = [Button.item(each, cell) for each, cell in zip(commands, cells, strict=True)]
    found += [enlarged(each, body_zoom(zoom)) for each in buttons]
    if not places.is_captioned:
        found.append(enlarged(bin_item(places.status.inflate(-6, -6)), zoom))
    return found


def _stock(scene: Scene, row: FRect) -> list[Item]:
    trust = decks.trust(scene.state, row.move_to(x=row.right - row.h, w=row.h))
    return [*map(_fixed, [*resources.stock(scene, row.move_to(w=row.w - row.h - GAP)), trust])]


def _fixed(item: Item) -> Item:
    """Fixes the stock or trust in place, so that a click opens the settings that change it."""
    return replace(item, loose=False, slides=item.loose)


def _click_through(item: Item) -> Item:
    """Lets a click pass through a badge's cards, so that all of it opens its explorer."""
    return replace(item, detail=None, aliases=()) if item.layer == Layer.CARD else item


def _with_next_roll(item: Item, table: EditingTable) -> Item:
    """Has the die show the roll that it is set to, or else its last one."""
    position = table.editing.position
    rolls, last = position.script.get(DIE), position.state.roll
    if item.id != pieces.DIE or not table.is_idle:
        return item
    about = Detail("The die", "Click it, or throw it. The table's settings can fix its next roll.")
    return replace(item, look=look(figures.die, rolls[0] if rolls else last), detail=about)


def _status(scene: Scene, table: EditingTable) -> Item:
    say = partial(prompt.line, scene.regions.prompt, scene.scale, zoom=scene.regions.text_zoom)
    if scene.event:
        return say(with_node_names(scene.event).text, "Resolving")
    if problems := table.editing.problems:
        more = f" And {len(problems) - 1} more." if problems[1:] else ""
        return say(problems[0].reason + more, "Impossible", RED)
    held = table.selected
    usual = _CARD if table.is_card(held) else _PIECE if held else _IDLE
    hint = scene.planet.sandbox_hints.get(pieces.kind(held), usual)
    return say(table.app.with_keys(hint), "Rules off")
