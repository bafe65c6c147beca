"""Opens the rule that an item on the table cites."""

from __future__ import annotations

from game.ui.destinations import ToRules
from game.ui.kit.canvas import Point
from game.ui.kit.item import Item
from game.ui.table.plugin import Plugin
from game.ui.table.screen import TableScreen


def _cited(item: Item | None) -> str:
    return item.detail.rule if item and item.detail else ""


class RuleLinks(Plugin):
    def __init__(self, table: TableScreen) -> None:
        self.table = table
        self._pointed: Item | None = None
        """Kept from the last frame, since pressing K makes the focus count as pointed at."""

    def tick(self, seconds: float) -> bool:
        self._pointed = self.table.pointed()
        return False

    def takes(self, pressed: Point | str) -> bool:
        if isinstance(pressed, str):
            if pressed == "k":
                self.table.app.go(ToRules(self._in_question()))
            return pressed == "k"
        item = self.table.item_at(pressed)
        # A left click opens a rule only where it has no other use: on the prompt and on text.
        is_text = item is not None and (item.id == "prompt" or item.id.startswith("label:"))
        return self._open(self._refusal_at(pressed) or (_cited(item) if is_text else ""))

    def right_click(self, point: Point) -> None:
        self._open(self._refusal_at(point) or _cited(self.table.item_at(point)))

    def _open(self, rule: str) -> bool:
        if rule:
            self.table.app.go(ToRules(rule))
        return bool(rule)

    def _in_question(self) -> str:
        if shown_refusal := self.table.interaction.shown_refusal:
            return shown_refusal.rule
        return _cited(self._pointed) or _cited(self.table.item("prompt"))

    def _refusal_at(self, point: Point) -> str:
        message = self.table.message()
        return _cited(message) if message and message.box.collidepoint(point) else ""
