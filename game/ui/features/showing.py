"""What every table has for showing a rule: pictures, recording, drawing and presenting."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from game.ui.features.capture.frames import Frame, frame_of
from game.ui.features.drawing.drawings import Drawings
from game.ui.features.drawing.pen import PenScreen
from game.ui.features.overlays import Overlays
from game.ui.features.present.presenter import Presenter
from game.ui.features.replay.history import Span
from game.ui.features.rule_links import RuleLinks
from game.ui.kit.canvas import Point
from game.ui.kit.dialog import Button
from game.ui.kit.menu import MenuScreen
from game.ui.kit.widgets import Tool
from game.ui.layout.regions import Regions
from game.ui.table.plugin import Plugin
from game.ui.table.screen import TableScreen

_LEAST_ROWS = 2.3
"""A small planet is shown larger to an audience."""


class ShowingTools(Plugin):
    """It comes before a table's other plugins, since any other press changes what is seen."""

    def __init__(
        self,
        table: TableScreen,
        drawings: Drawings | None = None,
        stretches: Callable[[], Mapping[str, Span]] = dict,
    ) -> None:
        """The `stretches` of the game's history can be filmed, each by its name."""
        self.table, self._stretches = table, stretches
        self.drawings, self.overlays = drawings or Drawings(table), Overlays(table)
        self.presenter = Presenter(table)

    def around(self, *plugins: Plugin) -> list[Plugin]:
        """A table's own plugins, with these."""
        return [self, *plugins, RuleLinks(self.table), self.overlays, self.drawings, self.presenter]

    def regions(self, regions: Regions) -> Regions:
        is_watched = self.presenter.on or self.table.app.recorder
        return regions._replace(least_rows=_LEAST_ROWS) if is_watched else regions

    def tool(self) -> Tool:
        return ("camera", "Picture, record, draw or present", "v", self.open_menu)

    def takes(self, pressed: Point | str) -> bool:
        if isinstance(pressed, str):
            keys = {"v": self.open_menu, "f12": self.take_picture, "f9": self.record}
            act = (keys | {"a": self.draw, "f5": self.presenter.toggle}).get(pressed)
        else:
            item = self.table.item_at(pressed)
            act = self.open_menu if item and item.id == "tool:camera" else None
        if act:
            act()
        return act is not None

    def open_menu(self) -> None:
        """The picture is of this moment, before the menu has covered anything."""
        app, keyed = self.table.app, self.table.app.with_key
        choices = [
            Button(keyed("Take a picture", "f12"), partial(self._crop, self._seen())),
            Button(keyed("Stop recording" if app.recorder else "Record", "f9"), self.record),
            Button(keyed("Draw on the table", "a"), self.draw),
            Button(
                keyed("Stop presenting" if self.presenter.on else "Present", "f5"),
                self.presenter.toggle,
            ),
        ]
        for name, span in self._stretches().items():
            film = partial(self._film, span) if span.end > span.start else None
            choices.append(Button(f"GIF of {name}", film))
        app.open(MenuScreen(app, choices, "Show"))

    def _seen(self) -> Frame:
        """A card that is shown enlarged belongs in the picture, and a button's tip does not."""
        table, pointed = self.table, self.table.pointed()
        is_tip = pointed is None or pointed.role == "button"
        return frame_of(table, [] if is_tip else table.display.bubble(pointed, table.regions()))

    def take_picture(self) -> None:
        self._crop(self._seen())

    def _crop(self, frame: Frame) -> None:
        # These load the lessons and the image writers, which a game need not wait for.
        from game.ui.features.capture.export import PictureSheet

        self.table.app.open(PictureSheet(self.table, frame))

    def record(self) -> None:
        from game.ui.features.capture.recorder import Recorder

        if recorder := self.table.app.recorder:
            recorder.stop()
        else:
            Recorder(self.table).start()

    def draw(self) -> None:
        self.table.app.open(PenScreen(self.drawings))

    def _film(self, span: Span) -> None:
        from game.ui.features.capture.export import film_history

        film_history(self.table, span, self.overlays.shown.name if self.overlays.shown else "")
