"""The frames that a GIF is made from, the user's edit of them, and the GIF itself."""

from __future__ import annotations

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, islice

from game.content.rulebook import rules
from game.editor.sources import UNTITLED
from game.ui.features.capture import gif
from game.ui.features.capture.frames import Cropper, Cut, Frame
from game.ui.kit.jobs import Report
from game.ui.layout import captions
from game.ui.layout.captions import Caption
from game.ui.table.api import Table

FRAME_MS = 80
SAMPLES = 8
"""How many frames a GIF's colours are chosen from."""
MOST_TITLE, MOST_CAPTION = 60, 200
_FIRST_LOOK_MS, _LAST_LOOK_MS = 700, 2500
_LARGEST = (960, 720)
_BYTES_A_SECOND = 280_000
_LEAST_SECONDS = 10
_QUALITIES = ((1, 1), (0.85, 2), (0.65, 2), (0.5, 3), (0.35, 4))
"""The qualities to try, best first, each as a zoom and how many frames become one."""


def title_for(table: Table, said: Iterable[Caption]) -> str:
    """Returns the table's title or, if it has none of its own, the rule that is shown first."""
    if table.title != UNTITLED:
        return table.title
    known = rules()
    cited = [known[each.rule] for each in said if each.rule in known and not each.is_recap]
    # A planet's rule says more than one of the base game's.
    first = min(cited, key=lambda rule: rule.id[0] == "F", default=None)
    planet = table.game.state.box.planet.title
    if first is None:
        return planet
    return first.title if planet in first.title else f"{planet}: {first.title}"


def _reading_ms(caption: Caption) -> int:
    return 1000 * len(caption.words) // captions.LETTERS_A_SECOND // 10 * 10


def last_look_ms(caption: Caption) -> int:
    """Returns how long a GIF rests on its last frame, which has this caption."""
    return max(_LAST_LOOK_MS, _reading_ms(caption))


@dataclass
class Edit:
    title: str
    first: int
    last: int
    words: dict[int, str] = field(default_factory=dict)
    """The captions that the user has written, by the first frame that has each."""


class Footage:
    def __init__(self) -> None:
        self.frames: list[Frame] = []

    @property
    def stops(self) -> Sequence[int]:
        """The frames that can be previewed, by their places."""
        return range(len(self.frames))

    def still(self, index: int) -> Frame:
        """Returns one of the `stops`, for a preview."""
        return self.frames[index]

    def played(self) -> Iterator[Frame]:
        """Yields every frame with its sprites."""
        return iter(self.frames)

    def samples(self, edit: Edit) -> list[Frame]:
        kept = self.frames[edit.first : edit.last + 1]
        return [*kept[:: max(1, len(kept) // SAMPLES)], kept[-1]]

    def shots(self) -> list[int]:
        """Returns the place of each frame at which the caption changes, and of the first."""
        frames = self.frames
        return [
            n for n in range(len(frames)) if not n or frames[n].caption != frames[n - 1].caption
        ]

    def captions(self, edit: Edit) -> list[Caption]:
        """Returns the caption of each frame, as edited."""
        found: list[Caption] = []
        for caption, same in groupby(frame.caption for frame in self.frames):
            if (words := edit.words.get(len(found))) is not None:
                caption = caption._replace(words=words, is_recap=False)
            found += [caption for _ in same]
        return found

    def timing(self, edit: Edit, step: int = 1) -> Iterator[tuple[int, int]]:
        """Yields the place of every `step`th frame that is kept, with its milliseconds.

        A caption stays until it can have been read.
        """
        said = self.captions(edit)
        for caption, same in groupby(range(edit.first, edit.last + 1), said.__getitem__):
            *first, last = same
            for n in range(0, len(first), step):
                yield first[n], FRAME_MS * len(first[n : n + step])
            left = 0 if caption.is_recap else _reading_ms(caption) - FRAME_MS * len(first)
            yield last, max(FRAME_MS, left)

    def seconds_of(self, edit: Edit) -> float:
        played = sum(ms for _, ms in self.timing(edit))
        return (_FIRST_LOOK_MS + played + last_look_ms(self.captions(edit)[edit.last])) / 1000

    def cropper(self, edit: Edit, cut: Cut, zoom: float = 1) -> Cropper:
        area, captioned, kept = cut
        zoom *= min(1, _LARGEST[0] / area.w, _LARGEST[1] / area.h)
        said = self.captions(edit)[edit.first : edit.last + 1]
        return Cropper(area, captioned, zoom, edit.title, said, kept)

    def as_gif(self, edit: Edit, cut: Cut, report: Report) -> bytes:
        """Returns a GIF, shrunk and thinned if need be to keep to a size that forums accept."""
        most = _BYTES_A_SECOND * max(_LEAST_SECONDS, self.seconds_of(edit))
        for zoom, step in _QUALITIES:
            limit = math.inf if (zoom, step) == _QUALITIES[-1] else most
            cropper = self.cropper(edit, cut, zoom)
            if data := self._encoded(edit, cropper, step, limit, report):
                break
        return data

    def _encoded(
        self, edit: Edit, cropper: Cropper, step: int, most: float, report: Report
    ) -> bytes:
        """Returns the GIF, or no bytes if it comes to more than `most`."""
        file, said, timing = io.BytesIO(), self.captions(edit), dict(self.timing(edit, step))
        writer = gif.GifWriter(file, gif.shared_palette(map(cropper.picture, self.samples(edit))))
        timing[edit.first] += _FIRST_LOOK_MS
        for n, frame in enumerate(islice(self.played(), edit.last + 1)):
            # Frames that are trimmed away report too, so that Cancel need not wait for them.
            report(f"{100 * n // (edit.last + 1)}%" + ", again and smaller" * (step > 1))
            if n in timing:
                writer.add(picture := cropper.picture(frame._replace(caption=said[n])), timing[n])
            if file.tell() > most:
                return b""
        writer.add(picture, last_look_ms(said[edit.last]))
        writer.finish()
        return file.getvalue() if file.tell() <= most else b""
