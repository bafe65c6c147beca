"""The frames of a recording, and the GIF that they make."""

from __future__ import annotations

import io
import math
from collections.abc import Iterator
from itertools import groupby

from pygame import Rect

from game.content.limits import MEGABYTE
from game.ui.features.capture import gif
from game.ui.features.capture.frames import Cropper, Frame
from game.ui.features.capture.pictures import FRAME_MS, LAST_FRAME_MS, SAMPLES
from game.ui.kit.compositor import Sprite
from game.ui.kit.jobs import Report
from game.ui.layout import captions

MOST_SECONDS = 90
_MOST_BYTES = 400 * MEGABYTE
_LONGEST_PAUSE = 10
"""The most frames in a row in which only the hand moves. Earlier ones are dropped."""
_FIRST_LOOK_MS = 700
_LARGEST = (960, 720)
_BYTES_A_SECOND = 280_000
_LEAST_SECONDS = 10
_QUALITIES = ((1, 1), (0.85, 2), (0.65, 2), (0.5, 3), (0.35, 4))
"""The qualities to try, best first, each as a zoom and how many frames become one."""


class Recording:
    def __init__(self) -> None:
        self.frames: list[Frame] = []
        self._table: tuple[Sprite, ...] = ()
        self._paused_for = 0
        self._held: set[int] = set()
        self._bytes = 0

    @property
    def seconds(self) -> float:
        return len(self.frames) * FRAME_MS / 1000

    @property
    def is_full(self) -> bool:
        return self.seconds >= MOST_SECONDS or self._bytes >= _MOST_BYTES

    def add(self, frame: Frame, hand: list[Sprite]) -> None:
        self._paused_for = self._paused_for + 1 if frame.sprites == self._table else 0
        if self._paused_for > _LONGEST_PAUSE:
            del self.frames[-_LONGEST_PAUSE]
        self._table = frame.sprites
        self.frames.append(frame._replace(sprites=(*frame.sprites, *hand)))
        for surface in {s.surface for s in frame.sprites if id(s.surface) not in self._held}:
            self._held.add(id(surface))
            self._bytes += surface.width * surface.height * 4

    def finish(self) -> None:
        """Gives every frame the size of the last, since the window may have been resized."""
        self.frames = [frame.fitted_to(self.frames[-1].window) for frame in self.frames]

    def _with_durations(self, step: int) -> Iterator[tuple[Frame, int]]:
        """Yields every `step`th frame and its milliseconds. A rule's caption stays to be read."""
        for caption, same in groupby(self.frames, lambda frame: frame.caption):
            *first, last = same
            for n in range(0, len(first), step):
                yield first[n], FRAME_MS * len(first[n : n + step])
            to_read = 1000 * len(caption.words) // captions.LETTERS_A_SECOND
            left = to_read - FRAME_MS * len(first) if caption.rule and not caption.is_recap else 0
            yield last, max(FRAME_MS, left // 10 * 10)

    def as_gif(self, area: Rect, captioned: bool, report: Report) -> bytes:
        """Returns a GIF, shrunk and thinned if need be to keep to a size that forums accept."""
        fitted = min(1, _LARGEST[0] / area.w, _LARGEST[1] / area.h)
        seconds = (sum(ms for _, ms in self._with_durations(1)) + LAST_FRAME_MS) / 1000
        most = _BYTES_A_SECOND * max(_LEAST_SECONDS, seconds)
        for zoom, step in _QUALITIES[:-1]:
            if data := self._encoded(Cropper(area, captioned, fitted * zoom), step, most, report):
                return data
        zoom, step = _QUALITIES[-1]
        return self._encoded(Cropper(area, captioned, fitted * zoom), step, math.inf, report)

    def _encoded(self, cropper: Cropper, step: int, most: float, report: Report) -> bytes:
        """Returns the GIF, or no bytes if it comes to more than `most`."""
        file, timed = io.BytesIO(), list(self._with_durations(step))
        samples = [*self.frames[:: max(1, len(self.frames) // SAMPLES)], self.frames[-1]]
        writer = gif.GifWriter(file, gif.shared_palette(map(cropper.picture, samples)))
        for done, (frame, milliseconds) in enumerate(timed):
            report(f"{100 * done // len(timed)}%" + ", again and smaller" * (step > 1))
            picture = cropper.picture(frame)
            writer.add(picture, milliseconds if done else milliseconds + _FIRST_LOOK_MS)
            if file.tell() > most:
                return b""
        writer.add(picture, LAST_FRAME_MS)
        writer.finish()
        return file.getvalue() if file.tell() <= most else b""
