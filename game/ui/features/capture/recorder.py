"""Records whichever table is in view, from one screen to the next, until it is stopped."""

from __future__ import annotations

from pygame import FRect

from game.framework.state import Event
from game.lessons.recording import LessonDraft
from game.ui.features.capture.export import RecordingSheet
from game.ui.features.capture.frames import Frame, frame_of
from game.ui.features.capture.pictures import FRAME_MS
from game.ui.features.capture.recording import Recording
from game.ui.features.drawing.drawings import Drawings
from game.ui.features.drawing.pen import PenScreen
from game.ui.features.overlays import Overlays
from game.ui.kit.app import App, Unsaved
from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.compositor import Sprite
from game.ui.kit.palette import INK, NIGHT, RED
from game.ui.kit.text import BOLD
from game.ui.table.input.ghost_hand import hand_sprite
from game.ui.table.screen import TableScreen

KEY = "f9"
_BADGE = (170, 30)


def _paint_badge(c: Canvas, seconds: int, stop: str) -> None:
    c.box(c.all, NIGHT, RED, c.h / 2, 2)
    c.disc((17, c.h / 2), 7, RED)
    words = f"{seconds // 60}:{seconds % 60:02}   {stop}"
    c.name(words, (30, 0, c.w - 38, c.h), BOLD, INK, "centre")


class Recorder:
    def __init__(self, table: TableScreen) -> None:
        self._app: App = table.app
        self._recording, self._due = Recording(), 0.0
        self._event: Event | None = None
        self._refusal: object = None
        self._move_to(table)

    def start(self) -> None:
        table, self._app.recorder = self._table, self
        camera = table.stage.camera
        # The sandbox's margin for more nodes is not wanted.
        camera.bounds = table.bounds(table.scene())
        table.refresh()
        table.sync()
        if camera.following:
            camera.fit(at_once=True)

    def _move_to(self, table: TableScreen) -> None:
        """A lesson has one table, so its steps begin again."""
        self._table, self._draft = table, LessonDraft(table.session.controller)

    def _in_view(self) -> TableScreen | None:
        table, *over = self._app.visible()
        is_clear = all(isinstance(screen, PenScreen) for screen in over)
        return table if is_clear and isinstance(table, TableScreen) else None

    def tick(self, seconds: float) -> bool:
        if (table := self._in_view()) is None:
            return False
        if table is not self._table:
            self._move_to(table)
        self._due -= seconds
        event = table.interaction.playback.current
        if event and event is not self._event:
            table.framing.keep_in_view(event.pieces)
        self._follow()
        if self._due > 0 and event is self._event:
            return False
        self._due, self._event = min(0, self._due) % (FRAME_MS / 1000) or FRAME_MS / 1000, event
        frame = frame_of(table)
        # The cards take a moment to be painted sharp at the recording's zoom.
        if self._recording.frames or not table.display.is_blurred:
            self._keep(frame)
        if self._recording.is_full:
            self._app.notify("That is as much as one recording holds.")
            self.stop()
        return True

    def _follow(self) -> None:
        interaction, overlays = self._table.interaction, self._table.plugin(Overlays)
        overlay = overlays.shown.name if overlays and overlays.shown else ""
        self._draft.follow(overlay)
        if (refusal := interaction.shown_refusal) and refusal is not self._refusal:
            self._draft.note(interaction.refused_actions, refusal, overlay)
        self._refusal = refusal

    def _keep(self, frame: Frame) -> None:
        app, table = self._app, self._table
        is_hidden = app.by_keys or any(plugin.has_pointer() for plugin in table.plugins)
        hand = [] if is_hidden else [hand_sprite(app.view, app.pointer, bool(table.gestures.doing))]
        self._recording.add(frame, hand)

    def stop(self) -> None:
        table = self._table
        if self._in_view() is table or not self._recording.frames:
            self._follow()
            self._keep(frame_of(table))
        self._app.recorder = None
        self._app.open(self._sheet())
        table.refresh()

    def _sheet(self) -> RecordingSheet:
        drawings = self._table.plugin(Drawings)
        drawn = drawings.drawn if drawings else ()
        return RecordingSheet(self._table, self._recording, self._draft, drawn)

    def unsaved(self) -> Unsaved | None:
        return self._sheet().unsaved() if self._recording.frames else None

    # The badge

    def _badge(self) -> FRect:
        felt = self._table.stage.felt
        return FRect((0, 0), _BADGE).move_to(midbottom=(felt.centerx, felt.bottom))

    def takes(self, pressed: Point | str) -> bool:
        stops = pressed == KEY if isinstance(pressed, str) else self._badge().collidepoint(pressed)
        if stops:
            self.stop()
        return stops

    def sprites(self) -> list[Sprite]:
        return [
            self._app.view.show(
                look(_paint_badge, int(self._recording.seconds), self._app.with_key("Stop", KEY)),
                self._badge(),
            )
        ]
