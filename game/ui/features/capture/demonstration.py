"""Actions that are taken for a picture: as a still of where they lead, or by the ghost hand."""

from __future__ import annotations

from collections.abc import Sequence

from game.controller.controller import Controller
from game.controller.session import Session
from game.engine import Action, Refusal
from game.ui.features.drawing.drawings import Drawings
from game.ui.features.overlays import Overlays
from game.ui.features.present import captions
from game.ui.features.present.captions import (
    caption_item,
    of_event,
    of_last_action,
    of_message,
    with_caption,
)
from game.ui.features.replay.film import ReadingTime
from game.ui.features.scripted_hand import ScriptedHand
from game.ui.kit.app import App
from game.ui.kit.item import Item
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene
from game.ui.table.input.ghost_hand import GhostHand
from game.ui.table.screen import TableScreen


class StillTable(TableScreen):
    def __init__(
        self, app: App, game: Controller, overlay: str = "", refusal: Refusal | None = None
    ) -> None:
        super().__init__(app, Session(game, app.settings))
        self.plugins += [Overlays(self, overlay), Drawings(self)]
        self.interaction.refuse(refusal)


class _LargeCaptions(ReadingTime):
    def __init__(self, table: TableScreen) -> None:
        self.table = table

    def regions(self, regions: Regions) -> Regions:
        return regions.with_foot(captions.FOOT)

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        caption = of_event(scene.event) if scene.event else of_last_action(self.table)
        return with_caption(laid, scene.regions, caption)

    def message(self, message: Item, regions: Regions) -> Item:
        return caption_item(of_message(message), regions)


class ActionFilm(StillTable):
    """The last of the actions can be one that is refused."""

    def __init__(
        self, app: App, game: Controller, actions: Sequence[Action], overlay: str = ""
    ) -> None:
        super().__init__(app, game.branch(), overlay)
        self.interaction.suggests, self._count = False, len(actions)
        self._hand = ScriptedHand(self, GhostHand(self))
        self.plugins += [_LargeCaptions(self), self._hand, self._hand.ghost]
        self._hand.play(actions)

    @property
    def finished(self) -> bool:
        is_moving = (
            self._hand.ghost.busy or self.interaction.playback.busy or not self.stage.at_rest
        )
        return not (self._hand.left or is_moving)

    @property
    def progress(self) -> float:
        return 1 - len(self._hand.left) / self._count
