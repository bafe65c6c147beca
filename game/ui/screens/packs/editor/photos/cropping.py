"""The screen on which a photograph is cropped and turned, with its card redrawn beside it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pygame
from PIL import Image
from pygame import FRect, Surface

from game.editor.authoring.crops import Crop
from game.engine.templates import say
from game.framework.picture import PackFile
from game.ui.kit import commands
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Point, look
from game.ui.kit.dialog import Button, choice_id
from game.ui.kit.gamepads import Prompts
from game.ui.kit.item import Item, centred, grid
from game.ui.kit.keys import DIRECTIONS
from game.ui.kit.magnify import body_zoom
from game.ui.kit.palette import MUTED
from game.ui.kit.screen import Screen
from game.ui.kit.svg import Size
from game.ui.kit.text import SMALL
from game.ui.kit.widgets import button, button_cells, choices, do_nothing, heading, label, sheet
from game.ui.screens.packs.editor.controls import history_tools
from game.ui.screens.packs.editor.newest import Newest
from game.ui.screens.packs.editor.photos import painters

FACE, PICTURE = "face", "picture"
"""The keys of a card that a photograph can go under."""
_USE, _DIAL, _MIDDLE = "Use it", "dial", "middle"
_CORNERS = ("Top left", "Top right", "Bottom right", "Bottom left")
_EDGES = ("Top", "Right", "Bottom", "Left")
_HEAD, _ROW, _HANDLE, _CARD = 74, 38, 28, 0.3
_STEP, _TILT_STEP, _FINE = 0.008, 0.5, 0.2
_DRAFT_SIDE = 900
_HELP = (
    "Drag each corner onto a corner of the {part}. "
    "Or Tab to a handle and use the arrow keys, with Shift for small steps."
)


class CropSubject(NamedTuple):
    """A photograph, and the card that it is for."""

    title: str
    view: Image.Image
    found: Crop | None
    """Where a card seems to be in the photograph."""
    cards: Mapping[str, Callable[[FRect], Item]]
    """What lays the card out in an area, with `file` under each key."""
    file: PackFile


def _fitted(view: Image.Image, quarters: int, size: Size) -> tuple[tuple[int, Size], Surface]:
    turned = view.rotate(-90 * quarters, expand=True).resize(size, Image.Resampling.BICUBIC)
    return (quarters, size), painters.surface_of(turned)


class CropScreen(Screen):
    delays_drops = True
    waits_for_art = False
    fits_large_text = True

    def __init__(
        self, app: App, subject: CropSubject, crop: Crop, key: str, use: Callable[[Crop, str], None]
    ) -> None:
        super().__init__(app)
        self._subject, self.crop, self._key, self._use = subject, crop, key, use
        self._earlier: list[Crop] = []
        self._undone: list[Crop] = []
        self._run = ""
        """What made the last change. More of the same are undone with it."""
        self._held: tuple[str, Point, Crop] | None = None
        """The handle that is being dragged, where it was taken, and the crop as it was then."""
        self._unit = 1.0
        """The layout units that the photograph's longer side takes."""
        self._origin = 0j
        self._views, self._cuts = Newest(self._take_view), Newest(self._take_cut)
        self._view: tuple[tuple[int, Size], Surface] | None = None
        self._asked: tuple[int, Size] | None = None
        self._cut: Surface | None = None
        self._small: Image.Image | None = None
        self._cuts.start(partial(self._draft, crop))
        self.focus = choice_id(_USE)

    # The work on a thread

    def _draft(self, crop: Crop) -> Surface:
        if self._small is None:
            self._small = self._subject.view.copy()
            self._small.thumbnail((_DRAFT_SIDE, _DRAFT_SIDE))
        source = self._small if max(crop.lengths) > 0.5 else self._subject.view
        return painters.surface_of(crop.cut_from(source, Image.Resampling.BILINEAR))

    def _take_view(self, view: tuple[tuple[int, Size], Surface]) -> None:
        self._view = view
        self.refresh()

    def _take_cut(self, cut: Surface) -> None:
        self._cut = cut
        self.refresh()

    def tick(self, seconds: float) -> bool:
        self._views.poll()
        self._cuts.poll()
        return self.is_busy

    @property
    def is_busy(self) -> bool:
        return self._views.is_busy or self._cuts.is_busy

    # Changes

    def _change(self, crop: Crop, run: str = "") -> None:
        if crop != self.crop:
            if not run or run != self._run:
                self._earlier.append(self.crop)
            self._undone = []
            self._show(crop, run)

    def _show(self, crop: Crop, run: str = "") -> None:
        self.crop, self._run = crop, run
        self._cuts.start(partial(self._draft, crop))
        self.refresh()

    def _history(self) -> list[Callable[[], None] | None]:
        """Returns what undoes and what redoes, or None for one that has nothing to do."""

        def step(source: list[Crop], other: list[Crop]) -> None:
            other.append(self.crop)
            self._show(source.pop())

        pairs = ((self._earlier, self._undone), (self._undone, self._earlier))
        return [partial(step, source, other) if source else None for source, other in pairs]

    def _turn(self, quarters: int) -> None:
        self._change(self.crop.turned(quarters))

    def _move(self, crop: Crop, handle: str, by: complex) -> None:
        kind, _, index = handle.partition(":")
        if kind == _MIDDLE:
            self._change(crop.moved(by), handle)
        else:
            move = crop.with_corner_moved if kind == "corner" else crop.with_edge_moved
            self._change(move(int(index), by), handle)

    def _straighten(self, crop: Crop, degrees: float) -> None:
        most = painters.MOST_TILT
        self._change(crop.tilted(max(-most, min(most, round(crop.tilt + degrees, 1)))), _DIAL)

    def _choose(self, key: str) -> None:
        self._key = key

    # Input

    def pointer_down(self, point: Point) -> None:
        super().pointer_down(point)
        handle = self.hover
        if not handle and self.crop.holds(
            (complex(*point) / self.zoom - self._origin) / self._unit
        ):
            handle = _MIDDLE
        if handle == _DIAL or _is_handle(handle):
            self._held, self.focus, self._run = (handle, point, self.crop), handle, ""

    def pointer_move(self, point: Point) -> None:
        if self._held is None:
            super().pointer_move(point)
            return
        handle, start, crop = self._held
        by = (complex(*point) - complex(*start)) / self.zoom
        if handle == _DIAL:
            pitch = painters.dial_pitch(self.tree[_DIAL].box.w / self.zoom)
            self._straighten(crop, -by.real / pitch)
        else:
            self._move(crop, handle, by / self._unit)

    def pointer_up(self, point: Point) -> None:
        self._held = None
        super().pointer_up(point)

    def interrupt(self) -> None:
        self._held = None
        super().interrupt()

    def key(self, name: str) -> None:
        self._held, (undo, redo) = None, self._history()
        shortcuts = {
            **dict.fromkeys(commands.UNDO.also, undo),
            **dict.fromkeys(commands.REDO.also, redo),
            commands.UNDO.key: undo,
            commands.TURN_LEFT.key: partial(self._turn, -1),
            commands.TURN_RIGHT.key: partial(self._turn, 1),
        }
        way = complex(*DIRECTIONS.get(name.removeprefix("shift+"), (0, 0)))
        way *= _FINE if name.startswith("shift+") else 1
        if shortcut := shortcuts.get(name):
            shortcut()
        elif way and _is_handle(self.focus):
            self._move(self.crop, self.focus, way * _STEP)
        elif way.real and self.focus == _DIAL:
            self._straighten(self.crop, way.real * _TILT_STEP)
            self.app.announce(painters.tilt_words(round(self.crop.tilt, 1)))
        elif name == "enter" and (_is_handle(self.focus) or self.focus == _DIAL):
            self.focus = choice_id(_USE)
        else:
            super().key(name)

    def pad_prompts(self) -> tuple[Prompts, Point]:
        prompts, at = super().pad_prompts()
        return [*prompts, (commands.TURN_LEFT.key, ""), (commands.TURN_RIGHT.key, "Turn")], at

    # Layout

    def large_zoom(self) -> float:
        return round(body_zoom(self.app.view.text_zoom), 2)

    def build(self) -> list[Item]:
        page = self.app.view.area.inflate(-24, -24)
        inside = page.inflate(-44, -28)
        body = inside.move_to(y=inside.y + _HEAD, h=inside.h - _HEAD)
        right = body.move_to(w=body.w * _CARD).move_to(right=body.right)
        left = body.move_to(w=body.w - right.w - 24, h=body.h - _ROW - 10)
        return [
            sheet(page),
            *self._head(inside),
            *self._photograph(left),
            *self._tools(left.move_to(y=body.bottom - _ROW, h=_ROW)),
            *self._card(right),
        ]

    def _head(self, inside: FRect) -> list[Item]:
        use = Button(_USE, lambda: self._use(self.crop, self._key), main=True)
        row = FRect(0, inside.y, 220, _ROW).move_to(right=inside.right)
        words = say(_HELP, part="card" if self._key == FACE else "illustration")
        return [
            heading(self._subject.title, inside.move_to(w=row.x - 96 - inside.x, h=40)),
            label(words, inside.move_to(y=inside.y + 44, h=20), SMALL, MUTED),
            *history_tools(row.move_to(x=row.x - 84, w=76), *self._history()),
            *map(Button.item, (Button("Cancel", self.back), use), grid(row, 2)),
        ]

    def _photograph(self, area: FRect) -> list[Item]:
        crop, room = self.crop, area.inflate(-_HANDLE - 8, -_HANDLE - 8)
        box = FRect(0, 0, crop.size.real, crop.size.imag).fit(room)
        self._origin, self._unit = complex(*box.topleft), max(box.size)
        if (wanted := (crop.quarters, self.app.view.size_of(*box.size))) != self._asked:
            self._asked = wanted
            self._views.start(partial(_fitted, self._subject.view, *wanted))
        items = [Item("ground", look(painters.ground), area)]
        if self._view and self._view[0][0] == crop.quarters:
            items.append(Item("photograph", look(painters.picture, self._view[1]), box))
        items.append(Item("frame", look(painters.frame, crop), box))
        handles = [
            (f"corner:{n}", painters.corner, at, f"{_CORNERS[n]} corner")
            for n, at in enumerate(crop.corners)
        ]
        handles += [
            (f"edge:{n}", painters.edge, crop.corners[n] + step / 2, f"{_EDGES[n]} edge")
            for n, step in enumerate(crop.edges)
        ]
        handles.append((_MIDDLE, painters.middle, crop.middle, "The whole frame"))
        for item_id, paint, point, name in handles:
            at = self._origin + point * self._unit
            handle = Item(item_id, look(paint), centred(at.real, at.imag, _HANDLE), role="button")
            items.append(replace(handle, label=name, press=do_nothing, radius=_HANDLE / 2))
        return items

    def item_at(self, point: Point) -> Item | None:
        """Of handles that overlap on a small frame, it returns the nearest."""
        under = (item for item in self.items if item.touchable and item.box.collidepoint(point))
        return min(
            under, key=lambda i: pygame.Vector2(point).distance_to(i.box.center), default=None
        )

    def about(self, item: Item) -> Detail | None:
        # A bubble would hide the corner that is being placed.
        return None if _is_handle(item.id) else super().about(item)

    def _tools(self, row: FRect) -> list[Item]:
        crop, found = self.crop, self._subject.found
        find = partial(self._change, found.turned(crop.quarters)) if found else None
        tools = [
            ("Turn left", partial(self._turn, -1), commands.TURN_LEFT.key),
            ("Turn right", partial(self._turn, 1), commands.TURN_RIGHT.key),
            ("Find the card", find, ""),
            ("No crop", partial(self._change, crop.uncropped()), ""),
        ]
        buttons = row.move_to(w=max(420, row.w * 0.58))
        cells = button_cells([words for words, *_ in tools], buttons, self.app.view.scale)
        items = [
            button(
                choice_id(words), words, cell, press, tip=Detail(words, key=key) if key else None
            )
            for (words, press, key), cell in zip(tools, cells, strict=True)
        ]
        tilt, rest = round(crop.tilt, 1), row.move_to(x=buttons.right + 8, w=row.w - buttons.w - 8)
        dial = Item(_DIAL, look(painters.dial, tilt), rest, role="button", press=do_nothing)
        return [*items, replace(dial, label=painters.tilt_words(tilt))]

    def _card(self, area: FRect) -> list[Item]:
        row = area.move_to(y=area.bottom - _ROW, h=_ROW)
        options = [(FACE, "Whole card"), (PICTURE, "Illustration")]
        items = choices("as", row, options, self._key, self._choose)
        card = self._subject.cards[self._key](area.move_to(h=area.h - _ROW - 10))
        if self._cut and card.look:
            shown = look(painters.card, card.look, self._subject.file, self._cut)
            items.append(replace(card, look=shown))
        return items


def _is_handle(item_id: str) -> bool:
    return item_id.startswith(("corner:", "edge:", _MIDDLE))
