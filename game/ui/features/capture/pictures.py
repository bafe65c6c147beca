"""Pictures of the table and films of play, which need no display."""

from __future__ import annotations

import io
import json
import math
from collections.abc import Callable, Generator, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.content.files import replacing, write_atomically
from game.framework import pieces
from game.storage.settings import Settings
from game.ui.art.standees import Picks
from game.ui.features.capture import gif
from game.ui.features.capture.footage import (
    FRAME_MS,
    SAMPLES,
    Edit,
    Footage,
    last_look_ms,
    title_for,
)
from game.ui.features.capture.frames import Crop, Cropper, Frame, area_of, frame_of, kept_in
from game.ui.kit.app import App
from game.ui.kit.canvas import Look
from game.ui.kit.compositor import Sprite
from game.ui.kit.depth import raised
from game.ui.kit.jobs import Report
from game.ui.kit.lettering import Lettering
from game.ui.kit.svg import Size
from game.ui.kit.viewport import Viewport
from game.ui.layout.captions import Caption
from game.ui.table.api import Table

STILL_SIZE = (1920, 1080)
FILM_SIZE = (960, 540)
CROPPED_FILM_SIZE = (1280, 720)
_PREVIEW_ZOOM = 0.625
_STILL_EVERY, _OFTEN_UNTIL = 3, 750
"""Up to this frame a film can be previewed at every third. Later, only where a caption begins."""
_FIRST_PASS = 0.2
"""The share of the work that goes on choosing colours."""


class DrawnText(NamedTuple):
    block: Lettering
    """The words, placed in the window's pixels."""
    of: str
    """The id of the item that they are on, or "" for a note that is no item."""
    sprite: int
    """The place of their sprite among the frame's."""


Placed = tuple[str, Look | None, FRect]
"""An item's id, its look, and its box in layout units."""


def texts_in(view: Viewport, sprites: Sequence[Sprite], items: Sequence[Placed]) -> list[DrawnText]:
    """Returns every block of words in the sprites. The view's images must keep their lettering."""
    assert view.images.lettering is not None
    found = []
    for index, sprite in enumerate(sprites):
        if sprite.surface not in view.images.lettering:
            continue
        shown, blocks = view.images.lettering[sprite.surface]
        flat = shown.args[0] if shown.paint is raised else shown
        centre = Rect(sprite.at, sprite.surface.size).center
        alike = [
            (math.dist(view.rect_of(box).center, centre), name)
            for name, look, box in items
            if look in (shown, flat)
        ]
        of = min(alike)[1] if alike else ""
        found += [DrawnText(block.moved(*sprite.at), of, index) for block in blocks]
    return found


def drawn_texts(table: Table, sprites: Sequence[Sprite]) -> list[DrawnText]:
    items = [(item.id, item.look, table.home_of(item)) for item in table.tree.values()]
    if message := table.message():
        items.append((message.id, message.look, message.box))
    return texts_in(table.app.view, sprites, items)


class Film(NamedTuple):
    """A table that plays itself."""

    table: Table
    is_finished: Callable[[], bool]
    progress: Callable[[], float]
    caption: Callable[[], Caption] | None = None
    """Gives each frame's caption, in place of the table's own."""


FilmFactory = Callable[[App], Film]
"""Opens a film's table in an app, and returns the film."""


def offscreen_app(size: Size, suits: Picks = (), scale: int = 100) -> App:
    app = App(Surface(size, depth=32), Settings(windows="all", suits=suits, scale=scale))
    # Energy flows only in a focused window. Here it would make every frame differ.
    app.focused = False
    return app


def write_png(surface: Surface, path: Path) -> None:
    """Writes a PNG by Pillow, which unlike pygame lets other threads run. Raises OSError."""
    gif.as_image(surface).save(png := io.BytesIO(), "PNG")
    write_atomically(path, png.getvalue())


def _describe(
    table: Table, frame: Frame, area: Rect, size: Size, caption: list[Lettering]
) -> bytes:
    """Returns JSON of the words, and of what is where by the ids that a lesson can ring."""
    rects = {item.id: table.app.view.rect_of(table.home_of(item)) for item in table.tree.values()}
    is_cropped = area.size != table.app.view.pixels
    corner = ((size[0] - area.w) // 2 - area.x, -area.y)
    items = [
        {"id": name, "label": item.title, "box": list(rects[item.id].move(corner))}
        for item in table.tree.values()
        for name in dict.fromkeys(item.names)
        if item.title
        and (item.look or item.loose)
        and (item.touchable or item.role != "text")
        and table.tree.named(name) is item
        and pieces.kind(name) != "node"
        and (not is_cropped or area.collidepoint(rects[item.id].center))
    ]
    texts = [
        {"text": block.text, "px": block.px, "box": list(block.box.move(corner)), "of": of}
        for block, of, _ in drawn_texts(table, frame.sprites)
        if area.colliderect(block.box)
    ]
    texts += [
        {"text": block.text, "px": block.px, "box": list(block.box), "of": "caption"}
        for block in caption
    ]
    return json.dumps({"size": size, "items": items, "texts": texts}, indent=2).encode()


def render_still(
    open_table: Callable[[App], Table], size: Size, path: Path, crop: bool = False, scale: int = 100
) -> None:
    """Writes a PNG, or a list of what is on it. Raises OSError."""
    app = offscreen_app(size, scale=scale)
    app.view.images.keep_lettering()
    table = open_table(app)
    frame = frame_of(table)
    area = frame.planet if crop else frame.window
    cropper = Cropper(area, captioned=crop)
    picture = cropper.picture(frame)
    if path.suffix.lower() == ".json":
        write_atomically(path, _describe(table, frame, area, picture.size, cropper.caption_words))
    else:
        write_png(picture, path)


def _play_through(film: Film) -> Iterator[tuple[float, Callable[[], Frame]]]:
    """Brings the film to each frame in turn. Yields how far it has got, and a way to take it."""
    app, since = film.table.app, film.table.game.state

    def take() -> Frame:
        frame = frame_of(film.table, since=since)
        return frame._replace(caption=film.caption()) if film.caption else frame

    yield 0, take
    while not film.is_finished():
        app.now += FRAME_MS / 1000
        app.advance(FRAME_MS / 1000)
        yield film.progress(), take


class FilmFootage(Footage):
    """A film can be too long to hold, so this keeps small stills, and plays it again to save it."""

    def __init__(self, make_film: FilmFactory, size: Size, suits: Picks, report: Report) -> None:
        super().__init__()
        self._open: Callable[[], Film] = lambda: make_film(offscreen_app(size, suits))
        self._stills, self._samples = dict[int, bytes](), list[Frame]()
        small = Cropper(Rect((0, 0), size), captioned=False, zoom=_PREVIEW_ZOOM)

        def keep_still(frame: Frame) -> None:
            gif.as_image(small.picture(frame)).save(jpeg := io.BytesIO(), "JPEG", quality=85)
            self._stills[len(self.frames) - 1] = jpeg.getvalue()

        for index, (done, take) in enumerate(_play_through(self._open())):
            report(f"{done:.0%}")
            frame = take()
            is_new = not index or frame.caption != self.frames[-1].caption
            self.frames.append(frame._replace(sprites=()))
            self._samples += [frame] * (done * SAMPLES >= len(self._samples))
            if is_new or (index < _OFTEN_UNTIL and not index % _STILL_EVERY):
                keep_still(frame)
        keep_still(frame)
        self._samples.append(frame)

    @property
    def stops(self) -> Sequence[int]:
        return list(self._stills)

    def still(self, index: int) -> Frame:
        image = pygame.image.load(io.BytesIO(self._stills[index]), "jpg")
        whole = Sprite(image, (0, 0), (0, 0, *image.size))
        return self.frames[index]._replace(sprites=(whole,), drawn_in=image.get_rect())

    def played(self) -> Iterator[Frame]:
        return (take() for _, take in _play_through(self._open()))

    def samples(self, edit: Edit) -> list[Frame]:
        return self._samples


def record(
    make_film: FilmFactory,
    size: Size,
    path: Path,
    crop: bool = False,
    scale: int = 100,
    title: str = "",
) -> Generator[float, None, None]:
    """Writes a GIF, yielding the share done after each frame. Raises OSError.

    The file is replaced only at the end, so closing the generator early loses nothing.
    """
    with replacing(path) as file:
        # Cards turn face up and nodes move, so the colours and the crop need a first pass.
        film, samples = make_film(offscreen_app(size, scale=scale)), list[Frame]()
        frames = list[Frame]()
        for done, take in _play_through(film):
            if (is_sample := done * SAMPLES >= len(samples)) or crop:
                samples += [frame := take()] * is_sample
                frames.append(frame._replace(sprites=()))
            yield done * _FIRST_PASS
        samples.append(take())
        said = [frame.caption for frame in frames]
        title = title or (title_for(film.table, said) if crop else "")
        part: Crop = "fit" if crop else "window"
        cropper = Cropper(area_of(frames, part), crop, 1, title, said, kept_in(frames, part))
        writer = gif.GifWriter(file, gif.shared_palette(map(cropper.picture, samples)))
        for done, take in _play_through(make_film(offscreen_app(size, scale=scale))):
            frame = take()
            writer.add(picture := cropper.picture(frame), FRAME_MS)
            yield _FIRST_PASS + done * (1 - _FIRST_PASS)
        writer.add(picture, last_look_ms(frame.caption))
        writer.finish()
