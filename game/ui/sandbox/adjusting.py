"""A game's own table with the rules off, for a card that is resolved by hand or for a slip."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import accumulate

from game.controller.controller import Controller
from game.editor.adjustment import Adjustment
from game.framework import pieces
from game.framework.state import State
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Message
from game.ui.kit.item import Item
from game.ui.sandbox.editing import EditingScreen
from game.ui.table.components import by_hand
from game.ui.table.regions import Regions
from game.ui.table.scene import Scene


class AdjustingScreen(EditingScreen):
    own_keys = "R resolves an effect, P goes on with the game, and Esc goes back to it."

    def __init__(self, app: App, game: Controller, go_on: Callable[[State | None], None]) -> None:
        self.adjustment, self._go_on = Adjustment(game), go_on
        super().__init__(app, self.adjustment)

    def seat(self) -> int:
        """The explorer whose settings are open, or else the one that the card is about."""
        subject, card = self.interaction.subject, self.adjustment.card
        if pieces.kind(subject) == "explorer":
            return int(pieces.key(subject))
        return card.by.seat if card else super().seat()

    def _heights(self, width: float) -> list[float]:
        return [by_hand.height(card, width, self.app.view.scale) for card in self.adjustment.cards]

    def regions(self) -> Regions:
        regions = super().regions()
        felt = regions.felt
        taken = min(sum(self._heights(felt.w)), felt.h * 0.6)
        return regions._replace(felt=felt.move_to(y=felt.y + taken, h=felt.h - taken))

    def lay_out(self, scene: Scene) -> list[Item]:
        laid, felt = super().lay_out(scene), scene.regions.felt
        tops = accumulate(self._heights(felt.w), initial=0.0)
        for index, (card, top) in enumerate(zip(self.adjustment.cards, tops, strict=False)):
            laid.append(
                replace(
                    by_hand.item(scene, card, felt.move_to(y=top)), id=f"{by_hand.CARD}:{index}"
                )
            )
        return laid

    def commands(self) -> list[Button]:
        return [Button("Cancel", self.back), Button("Go on", self._finish, main=True)]

    def command_keys(self) -> dict[str, Callable[[], None]]:
        return {"p": self._finish}

    def _finish(self) -> None:
        if not self.adjustment.changed or self.interaction.possible():
            self.app.close(self)
            self._go_on(self.adjustment.table() if self.adjustment.changed else None)

    def back(self) -> None:
        leave = partial(self.app.close, self)
        if not self.adjustment.changed:
            leave()
            return
        choices = [Button("Keep adjusting", main=True), Button("Discard", leave)]
        words = "The game goes back to the table as it was."
        self.app.open(Message(self.app, "Discard these changes?", words, choices))
