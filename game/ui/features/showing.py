"""What every table has for showing a rule: pictures, recording, drawing and presenting."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from game.ui.features.capture.frames import frame_of
from game.ui.features.drawing.drawings import Drawings
from game.ui.features.drawing.pen import PenScreen
from game.ui.features.history import Span
from game.ui.features.overlays import Overlays
from game.ui.features.presenter import Presenter
from game.ui.kit import commands
from game.ui.kit.commands import Handlers
from game.ui.kit.dialog import Button, MenuScreen
from game.ui.kit.screen import Screen
from game.ui.layout.regions import Regions
from game.ui.table.api import Feature, Table

AUDIENCE_ROWS = 2.3
"""The fewest rows that the camera fits for an audience, so that a small planet looks larger."""


class ShowingTools(Feature):
    def __init__(
        self,
        table: Table,
        drawings: Drawings | None = None,
        stretches: Callable[[], Mapping[str, Span]] = dict,
        presenter: Presenter | None = None,
    ) -> None:
        """`stretches` gives the parts of the game's history that can be filmed, by name."""
        self.table, self._stretches = table, stretches
        self.drawings, self.overlays = drawings or Drawings(table), Overlays(table)
        self.presenter = presenter or Presenter(table)
        self._picturing: Screen | None = None
        """The last dialog that had a picture of the table."""

    def around(self, *features: Feature) -> list[Feature]:
        """Returns a table's own features together with these, in the order that they need."""
        return [self, *features, self.overlays, self.drawings, self.presenter]

    def regions(self, regions: Regions) -> Regions:
        is_watched = self.presenter.on or self.table.app.recorder
        return regions._replace(least_rows=AUDIENCE_ROWS) if is_watched else regions

    def commands(self) -> Handlers:
        return {
            commands.SHOW: self.open_menu,
            commands.PICTURE: self.take_picture,
            commands.RECORD: self.record,
            commands.DRAW: self.draw,
            commands.PRESENT: self.presenter.toggle,
        }

    def holds(self) -> bool:
        """Keeps the table as it was pictured, since another size draws it afresh."""
        return self._picturing in self.table.app.screens

    def _open_with_picture(self, dialog: Screen) -> None:
        self._picturing = dialog
        self.table.app.open(dialog)

    def tick(self, seconds: float) -> bool:
        if recorder := self.table.app.recorder:
            from game.ui.features.capture.recorder import Recorder

            assert isinstance(recorder, Recorder)
            recorder.follow(self.overlays, self.drawings)
        return False

    def open_menu(self) -> None:
        """Opens the menu. Its picture is taken now, before the menu has covered anything."""
        app, keyed = self.table.app, self.table.app.with_key
        record = "Stop recording" if app.recorder else "Record"
        present = "Stop presenting" if self.presenter.on else "Present"
        choices = [
            Button(keyed("Take a picture", commands.PICTURE), self._picture_of_now()),
            Button(keyed(record, commands.RECORD), self.record),
            Button(keyed("Draw on the table", commands.DRAW), self.draw),
            Button(keyed(present, commands.PRESENT), self.presenter.toggle),
        ]
        for name, span in self._stretches().items():
            film = partial(self._film, span) if span.end > span.start else None
            choices.append(Button(f"GIF of {name}", film))
        self._open_with_picture(MenuScreen(app, choices, "Show"))

    def _picture_of_now(self) -> Callable[[], None]:
        """Returns a way to crop the table as it is now, with an enlarged card but no tip."""
        table, pointed = self.table, self.table.pointed()
        with_bubble = pointed is not None and pointed.role != "button"
        frame, attention = frame_of(table, with_bubble), table.attention()

        def crop() -> None:
            # These load the lessons and the image writers, which a game need not wait for.
            from game.ui.features.capture.export import PictureSheet

            self._open_with_picture(PictureSheet(table, frame, attention, with_bubble))

        return crop

    def take_picture(self) -> None:
        self._picture_of_now()()

    def record(self) -> None:
        from game.ui.features.capture.recorder import Recorder

        if recorder := self.table.app.recorder:
            recorder.stop()
        else:
            Recorder(self.overlays, self.drawings).start()

    def draw(self) -> None:
        self.table.app.open(PenScreen(self.drawings))

    def _film(self, span: Span) -> None:
        from game.ui.features.capture.gif_sheet import film_history

        film_history(self.table, span, self.overlays.shown.name if self.overlays.shown else "")
