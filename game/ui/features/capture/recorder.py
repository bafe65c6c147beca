"""Records whichever table is in view, from one screen to the next, until it is stopped."""

from __future__ import annotations

from pygame import FRect

from game.framework.state import Event
from game.lessons.recording import LessonDraft
from game.ui.features.capture.footage import FRAME_MS
from game.ui.features.capture.frames import Frame, frame_of, view_of
from game.ui.features.capture.gif_sheet import RecordingSheet
from game.ui.features.capture.recording import Recording
from game.ui.features.drawing.drawings import Drawings
from game.ui.features.drawing.pen import PenScreen
from game.ui.features.overlays import Overlays
from game.ui.kit import commands
from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.compositor import Sprite
from game.ui.kit.palette import INK, NIGHT, RED
from game.ui.kit.stack import Unsaved
from game.ui.kit.text import BOLD
from game.ui.table.api import Table

_BADGE = (170, 30)


def _paint_badge(c: Canvas, seconds: int, stop: str) -> None:
    c.box(c.all, NIGHT, RED, c.h / 2, 2)
    c.disc((17, c.h / 2), 7, RED)
    words = f"{seconds // 60}:{seconds % 60:02}   {stop}"
    c.name(words, (30, 0, c.w - 38, c.h), BOLD, INK, "centre")


class Recorder:
    def __init__(self, overlays: Overlays, drawings: Drawings) -> None:
        self._app = overlays.table.app
        self._recording, self._due = Recording(), 0.0
        self._event: Event | None = None
        self._overlays, self._drawings = overlays, drawings
        self._draft = LessonDraft(self._table.game)
        self._began_at = self._table.game.state

    @property
    def _table(self) -> Table:
        return self._overlays.table

    def start(self) -> None:
        self._app.recorder = self
        self._table.refuse(None)
        # The sandbox's margin for more nodes is not wanted.
        self._table.fit_at_once()

    def follow(self, overlays: Overlays, drawings: Drawings) -> None:
        """Moves to these features' table. A lesson has only one table, so its draft restarts."""
        if overlays is not self._overlays:
            overlays.table.look_as(self._table)
            self._began_at = overlays.table.game.state
            self._overlays, self._drawings = overlays, drawings
            self._draft = LessonDraft(self._table.game)
            self._recording.forget_glimpses()

    @property
    def _is_in_view(self) -> bool:
        over = self._table.screens_over()
        return over is not None and all(isinstance(screen, PenScreen) for screen in over)

    def tick(self, seconds: float) -> bool:
        table = self._table
        if not self._is_in_view:
            return False
        self._due -= seconds
        event = table.event
        if event and event is not self._event:
            table.keep_in_view(event.pieces)
        self._draft_steps()
        if self._due > 0 and event is self._event:
            return False
        self._due, self._event = min(0, self._due) % (FRAME_MS / 1000) or FRAME_MS / 1000, event
        frame = frame_of(table, since=self._began_at)
        # The cards take a moment to be painted sharp at the recording's zoom.
        if self._recording.frames or not table.is_blurred:
            self._keep(frame)
        if self._recording.is_full:
            self._app.notify("That is as much as one recording holds.")
            self.stop()
        return True

    def _draft_steps(self) -> int:
        table, shown = self._table, self._overlays.shown
        overlay = shown.name if shown else ""
        return self._draft.follow(overlay, not table.is_idle, table.refusal, table.refused_actions)

    def _keep(self, frame: Frame) -> None:
        table = self._table
        frame = frame._replace(glimpse=self._draft_steps(), view=view_of(table))
        self._recording.add(frame, table.pointer_sprites())

    def stop(self) -> None:
        table = self._table
        if self._is_in_view or not self._recording.frames:
            self._keep(frame_of(table, since=self._began_at))
        self._app.recorder = None
        self._app.open(self._sheet())
        table.refresh()

    def _sheet(self) -> RecordingSheet:
        return RecordingSheet(self._table, self._recording, self._draft, self._drawings.drawn)

    def unsaved(self) -> Unsaved | None:
        return self._sheet().unsaved() if self._recording.frames else None

    # The badge

    def _badge(self) -> FRect:
        felt = self._table.regions().felt
        return FRect((0, 0), _BADGE).move_to(midbottom=(felt.centerx, felt.bottom))

    def takes(self, pressed: Point | str) -> bool:
        on_badge = not isinstance(pressed, str) and self._badge().collidepoint(pressed)
        if stops := on_badge or pressed == commands.RECORD.key:
            self.stop()
        return stops

    def sprites(self) -> list[Sprite]:
        seconds, stop = int(self._recording.seconds), self._app.with_key("Stop", commands.RECORD)
        return [self._app.view.show(look(_paint_badge, seconds, stop), self._badge())]
