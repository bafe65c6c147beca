"""The frames of a recording, with its long pauses cut short."""

from __future__ import annotations

from game.content.limits import MEGABYTE
from game.ui.features.capture.footage import FRAME_MS, Edit, Footage
from game.ui.features.capture.frames import Frame
from game.ui.features.capture.steadying import steadied
from game.ui.kit.compositor import Sprite

MOST_SECONDS = 90
_MOST_BYTES = 400 * MEGABYTE
_LONGEST_PAUSE = 10
"""The most frames in a row in which only the hand moves. Earlier ones are dropped."""


class Recording(Footage):
    def __init__(self) -> None:
        super().__init__()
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

    def forget_glimpses(self) -> None:
        """Counts the frames so far as coming before the lesson, whose draft has restarted."""
        self.frames = [frame._replace(glimpse=0) for frame in self.frames]

    def glimpses(self, edit: Edit) -> slice:
        """Returns the part of the lesson's draft that the edit keeps."""
        first, last = self.frames[edit.first], self.frames[edit.last]
        is_cut_short = edit.last + 1 < len(self.frames)
        return slice(first.glimpse if edit.first else 0, last.glimpse + 1 if is_cut_short else None)

    def finish(self) -> None:
        """Steadies the frames and gives each the last one's size, in case of a resized window."""
        self.frames = [frame.fitted_to(self.frames[-1].window) for frame in steadied(self.frames)]
