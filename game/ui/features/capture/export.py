"""The sheets that crop a picture or a recording, and send it to a file or to the clipboard."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import closing
from copy import copy
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.content.drawings import Drawing
from game.content.files import cause_of, stem_for, unused, write_atomically
from game.content.folders import home
from game.content.limits import MEGABYTE
from game.lessons.recording import LessonDraft
from game.ui.destinations import ToLessonEditor
from game.ui.features.capture.films import game_film
from game.ui.features.capture.frames import Crop, Cropper, Frame, area_of
from game.ui.features.capture.gif import as_image
from game.ui.features.capture.pictures import FILM_SIZE, record, write_png
from game.ui.features.capture.recording import Recording
from game.ui.features.history import Span
from game.ui.kit import unsaved
from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.dialog import Button, Sheet
from game.ui.kit.item import Item, grid
from game.ui.kit.jobs import Report
from game.ui.kit.palette import GOLD, GREEN, MUTED, NIGHT, RED, Colour
from game.ui.kit.stack import Unsaved
from game.ui.kit.text import SMALL
from game.ui.kit.widgets import Tone, button, choices, label
from game.ui.kit.working import Rendering
from game.ui.layout import captions
from game.ui.table.api import Table

_CROPS: list[tuple[Crop | None, str]] = [
    ("fit", "Best fit"),
    ("planet", "The planet"),
    ("window", "Whole window"),
]
_PREVIEW = (800, 400)
_SIDE, _STRIP = 190, 70
_LONGEST_NOTICE = 380
_LEAST_BOX = 24
"""A drag on the preview that is shorter than this, in layout units, is a click."""
Notice = tuple[str, Colour]


def pictures_folder() -> Path:
    return home() / "pictures"


def _unused_path(title: str, suffix: str) -> Path:
    """Returns a path in the pictures folder that no file has yet. Raises OSError."""
    pictures_folder().mkdir(parents=True, exist_ok=True)
    return unused(pictures_folder() / f"{stem_for(title) or 'table'}{suffix}")


def _why_unsaved(error: OSError) -> str:
    return f"Nothing could be written in {pictures_folder()}: {cause_of(error)}."


def _paint_preview(c: Canvas, window: Surface) -> None:
    c.surface = pygame.transform.smoothscale(window, c.surface.size)


def _paint_crop(c: Canvas, kept: tuple[float, float, float, float]) -> None:
    c.fill(c.all, (*NIGHT, 200))
    c.fill(kept, (0, 0, 0, 0))
    c.box(kept, None, GOLD, 2, 2)


class CropSheet(Sheet):
    title = ""

    def __init__(self, table: Table, frames: Sequence[Frame], shown: Frame) -> None:
        super().__init__(table.app)
        self._name, self._frames, self._shown = table.title, frames, shown
        self._window = Cropper(shown.window, captioned=False).picture(shown)
        self._corner: Point | None = None
        self.notice: Notice = ("Or drag a box on the picture.", MUTED)
        self.captioned = True
        self._choose("fit")

    def _choose(self, crop: Crop | None) -> None:
        self._crop, self.area = crop, area_of(self._frames, crop or "window")

    def buttons(self) -> list[Button]:
        raise NotImplementedError

    def build(self) -> list[Item]:
        width, height = _PREVIEW[0] + _SIDE + 76, _PREVIEW[1] + _STRIP + 6
        items, body = self.frame(self.title, width, height, self.buttons())
        preview = FRect(self._shown.window).fit(body.move_to(size=_PREVIEW))
        zoom, (x, y, w, h) = preview.w / self._shown.window.w, self.area
        side = body.move_to(x=body.right - _SIDE, w=_SIDE)
        *rows, toggle = grid(side.move_to(h=4 * 44), 1, 4, 8)
        tone: Tone = "chosen" if self.captioned else "plain"
        flip = partial(setattr, self, "captioned", not self.captioned)
        items += [
            Item("preview", look(_paint_preview, self._window), preview, label="The picture"),
            Item("crop", look(_paint_crop, (x * zoom, y * zoom, w * zoom, h * zoom)), preview),
        ]
        for row, crop in zip(rows, _CROPS, strict=True):
            items += choices("crop", row, [crop], self._crop, self._choose)
        (words, colour), tick = self.notice, "check" * self.captioned
        items += [
            button("captioned", "Caption", toggle.move(0, 14), flip, tone, tick),
            label(
                words[:_LONGEST_NOTICE], side.move_to(y=toggle.bottom + 30, h=260), SMALL, colour
            ),
        ]
        if self.captioned:
            strip = FRect(preview.x, preview.bottom + 6, preview.w, _STRIP)
            items.append(Item("caption", look(captions.paint, self._shown.caption), strip))
        return items

    # Dragging a box

    def _in_pixels(self, point: Point) -> Vector2:
        preview = self.tree["preview"].box
        return (Vector2(point) - preview.topleft) * (self._shown.window.w / preview.w)

    def pointer_down(self, point: Point) -> None:
        super().pointer_down(point)
        self._corner = point if self.tree["preview"].box.collidepoint(point) else None

    def pointer_move(self, point: Point) -> None:
        super().pointer_move(point)
        if self._corner and min(map(abs, Vector2(point) - self._corner)) > _LEAST_BOX:
            corner = self._in_pixels(self._corner)
            box = Rect(corner, self._in_pixels(point) - corner)
            box.normalize()
            if box := box.clip(self._shown.window):
                self._crop, self.area = None, box
                self.refresh()

    def pointer_up(self, point: Point) -> None:
        self._corner = None
        super().pointer_up(point)

    # Sending it

    def send(self, title: str, work: Callable[[Report], str]) -> None:
        """Runs `work` on a thread, and then shows the message that it returns."""

        def tried(report: Report) -> Notice:
            try:
                return work(report), GREEN
            except OSError as error:
                return _why_unsaved(error), RED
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

    def __init__(self, table: Table, frame: Frame) -> None:
        super().__init__(table, [frame], frame)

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
        return Cropper(self.area, self.captioned).picture(self._shown)

    def _save(self, report: Report) -> str:
        write_png(self._picture(), path := _unused_path(self._name, ".png"))
        return f"Saved as {path}"

    def _copy(self, report: Report) -> str:
        import copykitten

        image = as_image(self._picture()).convert("RGBA")
        try:
            copykitten.copy_image(image.tobytes(), *image.size)
        except copykitten.CopykittenError as error:
            raise NoClipboard(error) from None
        return "Copied. Paste it before you close the game."


class RecordingSheet(CropSheet):
    title = "A recording"

    def __init__(
        self, table: Table, recording: Recording, draft: LessonDraft, drawn: Sequence[Drawing]
    ) -> None:
        recording.finish()
        super().__init__(table, recording.frames, recording.frames[-1])
        self._recording, self._is_kept = recording, False
        self._editor = ToLessonEditor(draft, self._name, drawn, self._keep)

    def _keep(self) -> None:
        self._is_kept = True

    def buttons(self) -> list[Button]:
        return [
            Button("Close", self.back),
            Button("Save as a lesson…", self.going(self._editor)),
            Button("Save the GIF", partial(self.send, "Making the GIF", self._save), main=True),
        ]

    def _save(self, report: Report) -> str:
        data = self._recording.as_gif(self.area, self.captioned, report)
        write_atomically(path := _unused_path(self._name, ".gif"), data)
        self._keep()
        return f"Saved as {path}\n{len(data) / MEGABYTE:.1f} MB"

    def back(self) -> None:
        unsaved.ask(self.app, self.unsaved(), super().back)

    def unsaved(self) -> Unsaved | None:
        save = partial(self._save, lambda progress: None)
        return None if self._is_kept else Unsaved("this recording", save)


def film_history(table: Table, span: Span, overlay: str) -> None:
    app, game = table.app, copy(table.game)
    # A replay's cursor is wherever it is looking, and its stretch may lie beyond that.
    game.seek(max(game.cursor, span.end))
    make_film = partial(game_film, controller=game, span=span, overlay=overlay)

    def work(report: Report) -> str:
        try:
            path = _unused_path(table.title, ".gif")
            with closing(record(make_film, FILM_SIZE, path, app.settings.suits)) as shares:
                for share in shares:
                    report(f"{share:.0%}")
        except OSError as error:
            return _why_unsaved(error)
        return f"Saved as {path}"

    app.open(Rendering(app, "Making the GIF", work, app.notify))
