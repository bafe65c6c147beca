"""A game's own table with the rules off, for a card that is resolved by hand or for a slip."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate

from pygame import FRect

from game.controller.controller import Controller
from game.controller.help import has_peeked
from game.editor.adjustment import Adjustment
from game.framework import pieces
from game.framework.state import State
from game.storage.named_saves import save_named
from game.ui.features.sandbox.editing import Editor
from game.ui.kit import commands, unsaved
from game.ui.kit.app import App
from game.ui.kit.commands import Handlers
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item
from game.ui.kit.stack import Unsaved
from game.ui.layout import pages
from game.ui.layout.components import by_hand
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene


def open_adjustment(
    app: App, game: Controller, go_on: Callable[[State | None], None], peeked: Callable[[], None]
) -> None:
    AdjustmentEditor(app, game, go_on, peeked).open()


class AdjustmentEditor(Editor):
    def __init__(
        self,
        app: App,
        game: Controller,
        go_on: Callable[[State | None], None],
        peeked: Callable[[], None],
    ) -> None:
        self.adjustment = Adjustment(game)
        self._game, self._go_on, self._peeked = game, go_on, peeked
        super().__init__(app, self.adjustment)

    def seat(self) -> int:
        """Returns the seat of the inspected explorer, or else the one that the card is about."""
        subject, card = self.table.subject, self.adjustment.card
        if pieces.kind(subject) == "explorer":
            return int(pieces.key(subject))
        return card.by.seat if card else super().seat()

    def _heights(self, width: float, scale: float) -> list[float]:
        return [by_hand.height(card, width, scale) for card in self.adjustment.cards]

    def regions(self, regions: Regions) -> Regions:
        regions = super().regions(regions)
        if regions.is_folded:
            return regions
        felt = regions.felt
        taken = min(sum(self._heights(felt.w, self.app.view.scale)), felt.h * 0.6)
        return regions._replace(felt=felt.move_to(y=felt.y + taken, h=felt.h - taken))

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        if has_peeked(self.adjustment.state, self._game.state):
            self._peeked()
        laid, regions = super().items(scene, laid), scene.regions
        if not regions.is_folded:
            return laid + self._cards(scene, regions.felt.move_to(y=0))
        if not self.adjustment.cards:
            return laid

        def rows_at(width: float, zoom: float) -> pages.Rows:
            return {"cards": (sum(self._heights(width, scene.scale * zoom)),)}

        (page,) = pages.pages(regions, rows_at, {"By hand": ["cards"]})
        cards = self._cards(replace(scene, scale=scene.scale * page.zoom), page.boxes["cards"])
        return pages.sheet(regions, page.title, page.zoom, cards) + laid

    def _cards(self, scene: Scene, area: FRect) -> list[Item]:
        """Lays the cards out one below another, from the top of the area."""
        tops = accumulate(self._heights(area.w, scene.scale), initial=area.y)
        return [
            replace(by_hand.across(scene, card, area.move_to(y=top)), id=f"{by_hand.CARD}:{index}")
            for index, (card, top) in enumerate(zip(self.adjustment.cards, tops, strict=False))
        ]

    def buttons(self) -> list[Button]:
        return [Button("Cancel", self.back), Button("Go on", self._finish, main=True)]

    def editing_commands(self) -> Handlers:
        return {**super().editing_commands(), commands.PLAY: self._finish}

    def _finish(self) -> None:
        if not self.adjustment.changed or self.table.is_possible():
            self.table.close()
            self._go_on(self.adjustment.table() if self.adjustment.changed else None)

    def back(self) -> None:
        unsaved.ask(self.app, self.unsaved(), self.table.close)

    def unsaved(self) -> Unsaved | None:
        return Unsaved("this adjustment", self._keep_copy) if self.adjustment.changed else None

    def _keep_copy(self) -> None:
        """Saves a copy of the game, adjusted as far as the last table that is possible."""
        while self.adjustment.problems and self.adjustment.undo():
            pass
        adjusted = self._game.branch()
        adjusted.adjust(self.adjustment.table())
        save_named(adjusted, "Unfinished adjustment")
