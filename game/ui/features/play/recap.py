"""In hot-seat, replays what has changed since a player's last turn, if they ask for it."""

from __future__ import annotations

from game.ui.features.offers import offer
from game.ui.kit import commands
from game.ui.kit.bubbles import Detail
from game.ui.kit.commands import Handlers
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item
from game.ui.layout.recap import since_last_turn
from game.ui.layout.scene import Scene
from game.ui.table.api import Feature, Table


class Recap(Feature):
    def __init__(self, table: Table) -> None:
        self.table = table

    def commands(self) -> Handlers:
        return {commands.RECAP: self._replay}

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        """Offers the replay until the player has begun their turn."""
        game, turn = self.table.game, scene.state.turn
        is_fresh = (
            scene.intents and scene.intents.kind == "turn" and not any(turn.cubes + turn.done)
        )
        is_handed_over = game.setup.hot_seat and turn.seat not in game.crewmates
        if not (is_fresh and is_handed_over and since_last_turn(game)):
            return laid
        about = "Replays what has happened since your last turn. The game stays as it is."
        tip = Detail("What changed?", about, key=commands.RECAP.key)
        return laid + offer(scene, laid, "recap", Button(tip.title, self._replay), tip)

    def _replay(self) -> None:
        if news := since_last_turn(self.table.game):
            self.table.show(self.table.game.state, news)
        else:
            self.table.app.notify("Nothing of note has changed since your last turn.")
