"""The sheet on which a GIF is cropped, trimmed, titled, captioned and previewed."""

from __future__ import annotations

from bisect import bisect_right
from collections import deque
from collections.abc import Sequence
from copy import copy
from functools import partial

from pygame import FRect

from game.content.drawings import Drawing
from game.content.files import write_atomically
from game.content.limits import MEGABYTE
from game.lessons.recording import LessonDraft
from game.storage.pictures import unused_path
from game.ui.destinations import ToLessonEditor
from game.ui.features.capture.export import CropSheet, paint_preview
from game.ui.features.capture.films import game_film
from game.ui.features.capture.footage import (
    FRAME_MS,
    MOST_CAPTION,
    MOST_TITLE,
    Edit,
    Footage,
    title_for,
)
from game.ui.features.capture.frames import Cropper
from game.ui.features.capture.pictures import CROPPED_FILM_SIZE, FilmFootage
from game.ui.features.capture.recording import Recording
from game.ui.features.history import Span
from game.ui.kit import unsaved
from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.dialog import Button
from game.ui.kit.fields import TextField
from game.ui.kit.item import Item, grid
from game.ui.kit.jobs import Report
from game.ui.kit.palette import BAR, GOLD, INK, LINE, NIGHT, RAISED
from game.ui.kit.stack import Unsaved
from game.ui.kit.widgets import button, caption, do_nothing
from game.ui.kit.working import Rendering
from game.ui.table.api import Table

_BODY, _SIDE = (1040, 476), 380
_ROW, _HEAD, _TRACK = 36, 22, 30
_END = 6
"""The room at each end of the track, for its thumb."""
_STEPS = {"left": -1, "right": 1}


def _paint_track(c: Canvas, shots: tuple[float, ...], first: float, last: float, at: float) -> None:
    """Paints the captions as bands, and the part that is kept. Each place is a share of it all."""

    def x(share: float) -> float:
        return _END + (c.w - 2 * _END) * share

    for n, (start, end) in enumerate(zip(shots, (*shots[1:], 1), strict=True)):
        c.fill((x(start), 5, max(1, x(end) - x(start)), c.h - 10), RAISED if n % 2 else LINE)
    for left, right in ((0, x(first)), (x(last), c.w)):
        c.box((left, 4, right - left, c.h - 8), (*BAR, 200), radius=0)
    c.box((x(first) - 2, 2, x(last) - x(first) + 4, c.h - 4), None, GOLD, 4, 2)
    c.box((x(at) - _END + 1, 0, 2 * _END - 2, c.h), INK, NIGHT, 4, 2)


class GifSheet(CropSheet):
    title = "A GIF"
    work = "this GIF"

    def __init__(self, table: Table, footage: Footage) -> None:
        frames = footage.frames
        self.footage, self._shots, self.at = footage, footage.shots(), 0
        self.edit = Edit(title_for(table, (f.caption for f in frames)), 0, len(frames) - 1)
        self._said = footage.captions(self.edit)
        self._playing: Cropper | None = None
        """What draws the GIF as it will be saved, while the preview plays."""
        self._to_play: deque[tuple[int, int]] = deque()
        """The frames that the preview has yet to show, each with its milliseconds."""
        self._ms_left = 0.0
        self._is_kept = True
        """Whether closing the sheet would lose nothing that the user has made."""
        super().__init__(table, frames, footage.still(0))
        self.fields["title"] = TextField("Title", self.edit.title, MOST_TITLE)
        self.go_to(self.edit.last)

    def buttons(self) -> list[Button]:
        save = Button("Save the GIF", partial(self.send, "Making the GIF", self._save), main=True)
        return [Button("Close", self.back), save]

    def _save(self, report: Report) -> str:
        data = self.footage.as_gif(self.edit, self.cut, report)
        write_atomically(path := unused_path(self.edit.title or self._name, ".gif"), data)
        self._keep()
        return f"Saved as {path}\n{len(data) / MEGABYTE:.1f} MB"

    def _keep(self) -> None:
        self._is_kept = True

    def back(self) -> None:
        unsaved.ask(self.app, self.unsaved(), super().back)

    def unsaved(self) -> Unsaved | None:
        save = partial(self._save, lambda progress: None)
        return None if self._is_kept else Unsaved(self.work, save)

    # Editing

    @property
    def _shot(self) -> int:
        """The place, among the captions, of the one on show."""
        return bisect_right(self._shots, self.at) - 1

    def go_to(self, index: int) -> None:
        """Shows the last frame up to this one that can be previewed."""
        stops = self.footage.stops
        self.at = stops[max(0, bisect_right(stops, index) - 1)]
        self.show(self.footage.still(self.at)._replace(caption=self._said[self.at]))
        self.fields["words"] = TextField("Caption", self._said[self.at].words, MOST_CAPTION)

    def _pause_at(self, index: int) -> None:
        self._playing = None
        self.go_to(index)

    def edited(self) -> None:
        words = " ".join(self.fields[self.focus].words.split())
        if self.focus == "title":
            self.edit.title = words
        else:
            self.edit.words[self._shots[self._shot]] = words
        self._said, self._playing, self._is_kept = self.footage.captions(self.edit), None, False
        self._shown = self._shown._replace(caption=self._said[self.at])

    def _trim(self, first: int, last: int) -> None:
        self.edit.first, self.edit.last, self._playing = first, last, None
        self.crop_to(self.footage.frames[first : last + 1])

    def _start_here(self) -> None:
        end = len(self.footage.frames) - 1
        self._trim(self.at, self.edit.last if self.at <= self.edit.last else end)

    def _end_here(self) -> None:
        self._trim(self.edit.first if self.edit.first <= self.at else 0, self.at)

    # The preview

    def _play(self) -> None:
        if self._playing:
            self._playing = None
            return
        self._playing = self.footage.cropper(self.edit, self.cut)
        is_inside = self.edit.first <= self.at < self.edit.last
        start, self._ms_left = self.at if is_inside else self.edit.first, 0
        self._to_play = deque(each for each in self.footage.timing(self.edit) if each[0] >= start)
        self.tick(0)

    def activate(self, item: Item) -> None:
        if item.id != "play":
            self._playing = None
        super().activate(item)

    def tick(self, seconds: float) -> bool:
        if self._playing and self.app.top is self:
            self._ms_left -= 1000 * seconds
            due = None
            while self._ms_left <= 0 and self._to_play:
                due, milliseconds = self._to_play.popleft()
                self._ms_left += milliseconds
            if self._ms_left <= 0:
                self._pause_at(self.edit.last)
            elif due is not None:
                self.go_to(due)
        return self._playing is not None

    def _scrub(self, point: Point) -> None:
        box, margin = self.tree["track"].box, _END * self.zoom
        share = (point[0] - box.x - margin) / (box.w - 2 * margin)
        self._pause_at(round(share * (len(self.footage.frames) - 1)))

    def pointer_down(self, point: Point) -> None:
        super().pointer_down(point)
        self.pointer_move(point)

    def pointer_move(self, point: Point) -> None:
        super().pointer_move(point)
        if self._pressed == "track":
            self._scrub(point)

    def key(self, name: str) -> None:
        if self.focus == "track" and name in _STEPS:
            stops = self.footage.stops
            self._pause_at(stops[max(0, min(len(stops) - 1, stops.index(self.at) + _STEPS[name]))])
        else:
            super().key(name)

    # Layout

    def build(self) -> list[Item]:
        items, body = self.frame(self.title, _BODY[0] + 56, _BODY[1], self.buttons())
        left = body.move_to(w=body.w - _SIDE - 20)
        picture = left.move_to(h=left.h - _TRACK - 8)
        if self._playing:
            shown = self._playing.picture(self._shown).copy()
            box = FRect(shown.get_rect()).fit(picture)
            items.append(Item("playing", look(paint_preview, shown), box, label="The GIF"))
        else:
            items += self.preview(picture)
        items.append(self._track(left.move_to(y=left.bottom - _TRACK, h=_TRACK)))
        return items + self._side(body.move_to(x=body.right - _SIDE, w=_SIDE))

    def _track(self, box: FRect) -> Item:
        edit, end = self.edit, max(1, len(self.footage.frames) - 1)
        shots = tuple(start / end for start in self._shots)
        shown = look(_paint_track, shots, edit.first / end, edit.last / end, self.at / end)
        name = f"At {self.at * FRAME_MS / 1000:.1f} seconds. Left and right move along the GIF."
        return Item("track", shown, box, role="button", label=name, press=do_nothing)

    def _side(self, side: FRect) -> list[Item]:
        y = side.y

        def row(height: float = _ROW) -> FRect:
            nonlocal y
            y += height + 6 * (height == _ROW)
            return side.move_to(y=y - height - 6 * (height == _ROW), h=height)

        shot, shots = self._shot, self._shots
        earlier = partial(self._pause_at, shots[shot - 1]) if shot else None
        later = partial(self._pause_at, shots[shot + 1]) if shots[shot + 1 :] else None
        items = [caption("Title", row(_HEAD)), self.field("title", row(), "No title")]
        items += [caption(f"Caption {shot + 1} of {len(shots)}", row(_HEAD))]
        items += [self.field("words", row(), "Write a caption")]
        before, play, after = grid(row(), 3)
        items += [
            button("earlier", "Earlier", before, earlier),
            button("play", "Pause" if self._playing else "Preview", play, self._play),
            button("later", "Later", after, later),
            caption(f"Length: {self.footage.seconds_of(self.edit):.0f} seconds", row(_HEAD)),
        ]
        start, end = grid(row(), 2)
        items += [
            button("trim:start", "Start here", start, self._start_here),
            button("trim:end", "End here", end, self._end_here),
            caption("Crop", row(_HEAD)),
        ]
        items += self.crop_buttons(grid(row(), 3), row())
        return [*items, self.notice_item(side.move_to(y=y, h=side.bottom + 16 - y))]


class RecordingSheet(GifSheet):
    title = "A recording"
    work = "this recording"

    def __init__(
        self, table: Table, recording: Recording, draft: LessonDraft, drawn: Sequence[Drawing]
    ) -> None:
        recording.finish()
        super().__init__(table, recording)
        self._recording, self._draft, self._drawn, self._is_kept = recording, draft, drawn, False

    def buttons(self) -> list[Button]:
        close, save = super().buttons()
        return [close, Button("Save as a lesson…", self._edit_lesson), save]

    def _edit_lesson(self) -> None:
        draft = self._draft.trimmed(self._recording.glimpses(self.edit))
        self.app.go(ToLessonEditor(draft, self.edit.title or self._name, self._drawn, self._keep))


def film_history(table: Table, span: Span, overlay: str) -> None:
    app, game = table.app, copy(table.game)
    # A replay's cursor is wherever it is looking, and its stretch may lie beyond that.
    game.seek(max(game.cursor, span.end))
    make_film = partial(game_film, controller=game, span=span, overlay=overlay, crop=True)
    shoot = partial(FilmFootage, make_film, CROPPED_FILM_SIZE, app.settings.suits)
    app.open(Rendering(app, "Filming it", shoot, lambda shot: app.open(GifSheet(table, shot))))
