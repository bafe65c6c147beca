"""The sheet that crops a picture, and sends it to a file or to the clipboard."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.content.limits import read_size
from game.engine.templates import as_heading
from game.storage.pictures import unused_path, why_unsaved
from game.ui.features.capture.frames import Crop, Cropper, Cut, Frame, area_of, frame_of, kept_in
from game.ui.features.capture.gif import as_image
from game.ui.features.capture.pictures import write_png
from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.dialog import Button, Sheet
from game.ui.kit.item import Item, grid
from game.ui.kit.jobs import Report
from game.ui.kit.palette import GOLD, GREEN, MUTED, NIGHT, RED, Colour
from game.ui.kit.sheets import NameSheet, Offer, Picker
from game.ui.kit.svg import Size
from game.ui.kit.text import SMALL
from game.ui.kit.widgets import Tone, button, choices, label
from game.ui.kit.working import Rendering
from game.ui.layout import captions
from game.ui.table.api import Attention, Table

_CROPS: list[tuple[Crop | None, str]] = [
    ("fit", "Best fit"),
    ("planet", "The planet"),
    ("window", "Whole window"),
]
_PREVIEW = (800, 400)
_SIDE, _STRIP = 190, 76
_LONGEST_NOTICE = 300
_SIZES = ((1280, 720), (1920, 1080), (2560, 1440), (3840, 2160))
_SHORTEST_SIDE, _LONGEST_SIDE = 320, 4096
_LEAST_BOX = 24
"""A drag on the preview that is shorter than this, in layout units, is a click."""
Notice = tuple[str, Colour]


def paint_preview(c: Canvas, window: Surface) -> None:
    c.surface = pygame.transform.smoothscale(window, c.surface.size)


def _paint_crop(c: Canvas, kept: tuple[float, float, float, float]) -> None:
    c.fill(c.all, (*NIGHT, 200))
    c.fill(kept, (0, 0, 0, 0))
    c.box(kept, None, GOLD, 2, 2)


class CropSheet(Sheet):
    title = ""

    def __init__(self, table: Table, frames: Sequence[Frame], shown: Frame) -> None:
        super().__init__(table.app)
        self._name = table.title
        self._corner: Point | None = None
        self.notice: Notice = ("Or drag a box on the picture.", MUTED)
        self.captioned = True
        self._crop: Crop | None = "fit"
        self._shown = shown
        self.crop_to(frames)

    @property
    def cut(self) -> Cut:
        return Cut(self.area, self.captioned, self._kept)

    def show(self, frame: Frame) -> None:
        self._shown = frame
        self._window = Cropper(frame.window, captioned=False, kept=self._kept).picture(frame)
        self.refresh()

    def crop_to(self, frames: Sequence[Frame]) -> None:
        """Makes the chosen crop hold these frames. A box that was dragged stays as it is."""
        self._frames = frames
        if self._crop:
            self._choose(self._crop)

    def _choose(self, crop: Crop | None) -> None:
        self._crop, self.area = crop, area_of(self._frames, crop or "window")
        self._kept = kept_in(self._frames, crop)
        self.show(self._shown)

    def preview(self, room: FRect) -> list[Item]:
        """Lays out the picture with its crop, and its caption below."""
        preview = FRect(self._shown.window).fit(room.move_to(h=room.h - _STRIP - 6))
        zoom, (x, y, w, h) = preview.w / self._shown.window.w, self.area
        items = [
            Item("preview", look(paint_preview, self._window), preview, label="The picture"),
            Item("crop", look(_paint_crop, (x * zoom, y * zoom, w * zoom, h * zoom)), preview),
        ]
        if self.captioned:
            strip, said = room.move_to(y=preview.bottom + 6, h=_STRIP), self._shown.caption
            items.append(Item("caption", look(captions.paint, said), strip, label=said.words))
        return items

    def crop_buttons(self, cells: Sequence[FRect], toggle: FRect) -> list[Item]:
        tone: Tone = "chosen" if self.captioned else "plain"
        flip = partial(setattr, self, "captioned", not self.captioned)
        items = []
        for cell, crop in zip(cells, _CROPS, strict=True):
            items += choices("crop", cell, [crop], self._crop, self._choose)
        return [
            *items,
            button("captioned", "Caption", toggle, flip, tone, "check" * self.captioned),
        ]

    def notice_item(self, box: FRect) -> Item:
        words, colour = self.notice
        return label(words[:_LONGEST_NOTICE], box, SMALL, colour)

    # Dragging a box

    def _in_pixels(self, point: Point) -> Vector2:
        preview = self.tree["preview"].box
        return (Vector2(point) - preview.topleft) * (self._shown.window.w / preview.w)

    def pointer_down(self, point: Point) -> None:
        super().pointer_down(point)
        preview = self.item("preview")
        self._corner = point if preview and preview.box.collidepoint(point) else None

    def pointer_move(self, point: Point) -> None:
        super().pointer_move(point)
        if self.item("preview") is None:
            self._corner = None
        if self._corner and min(map(abs, Vector2(point) - self._corner)) > _LEAST_BOX:
            corner = self._in_pixels(self._corner)
            box = Rect(corner, self._in_pixels(point) - corner)
            box.normalize()
            if box := box.clip(self._shown.window):
                if self._crop:
                    self._choose(None)
                self.area = box
                self.refresh()

    def pointer_up(self, point: Point) -> None:
        self._corner = None
        super().pointer_up(point)

    def interrupt(self) -> None:
        self._corner = None
        super().interrupt()

    # Sending it

    def send(self, title: str, work: Callable[[Report], str]) -> None:
        """Runs `work` on a thread, and then shows the message that it returns."""

        def tried(report: Report) -> Notice:
            try:
                return work(report), GREEN
            except OSError as error:
                return why_unsaved(error), RED
            except NoClipboard as error:
                return f"It could not be copied: {error}. Try again, or save it.", RED

        self.app.open(Rendering(self.app, title, tried, self.sent))

    def sent(self, notice: Notice) -> None:
        self.notice = notice
        self.refresh()


class NoClipboard(Exception):
    pass


class PictureSheet(CropSheet):
    title = "A picture"

    def __init__(self, table: Table, frame: Frame, attention: Attention, with_bubble: bool) -> None:
        super().__init__(table, [frame], frame)
        self._table, self._seen = table, frame
        self._attention, self._with_bubble = attention, with_bubble

    def build(self) -> list[Item]:
        width, height = _PREVIEW[0] + _SIDE + 76, _PREVIEW[1] + _STRIP
        items, body = self.frame(self.title, width, height, self.buttons())
        side = body.move_to(x=body.right - _SIDE, w=_SIDE)
        *rows, toggle, size = grid(side.move_to(h=5 * 44), 1, 5, 8)
        words = "Size: {}×{}".format(*self._shown.window.size)
        return [
            *items,
            *self.preview(body.move_to(w=_PREVIEW[0])),
            *self.crop_buttons(rows, toggle.move(0, 14)),
            button("size", words, size.move(0, 14), self._ask_size),
            self.notice_item(side.move_to(y=size.bottom + 30, h=side.bottom - size.bottom - 14)),
        ]

    def _ask_size(self) -> None:
        own, now = self._seen.window.size, self._shown.window.size
        offers = [
            Offer("{}×{}".format(*size), about, partial(self.resize, size), size == now)
            for size, about in (dict.fromkeys(_SIZES, "") | {own: "The window's own"}).items()
        ]
        about = f"Each side is {_SHORTEST_SIDE} to {_LONGEST_SIDE} pixels"
        offers.append(Offer("Another size…", about, self._type_size))
        self.app.open(Picker(self.app, "The size before the crop", lambda: offers))

    def _type_size(self) -> None:
        read = partial(read_size, shortest=_SHORTEST_SIDE, longest=_LONGEST_SIDE)

        def note(words: str) -> tuple[str, bool]:
            try:
                return "It is laid out as in a window of {} by {}.".format(*read(words)), True
            except ValueError as error:
                return f"{as_heading(str(error))}.", False

        now = "{}x{}".format(*self._shown.window.size)
        title, done = "The size before the crop", lambda words: self.resize(read(words))
        self.app.open(NameSheet(self.app, title, now, 11, "Draw it", done, note))

    def resize(self, size: Size) -> None:
        frame = self._seen
        if size != frame.window.size:
            with self._table.posed(self._attention, size):
                frame = frame_of(self._table, self._with_bubble)
        self._crop, self._shown = self._crop or "fit", frame
        self.crop_to([frame])

    def buttons(self) -> list[Button]:
        return [
            Button("Close", self.back),
            Button("Copy", partial(self.send, "Copying it", self._copy)),
            Button("Save", partial(self.send, "Saving it", self._save), main=True),
        ]

    def key(self, name: str) -> None:
        if name == "ctrl+c":
            self.send("Copying it", self._copy)
        else:
            super().key(name)

    def _picture(self) -> Surface:
        return Cropper(self.area, self.captioned, kept=self._kept).picture(self._shown)

    def _save(self, report: Report) -> str:
        write_png(self._picture(), path := unused_path(self._name, ".png"))
        return f"Saved as {path}"

    def _copy(self, report: Report) -> str:
        import copykitten

        image = as_image(self._picture()).convert("RGBA")
        try:
            copykitten.copy_image(image.tobytes(), *image.size)
        except copykitten.CopykittenError as error:
            raise NoClipboard(error) from None
        return "Copied. Paste it before you close the game."
