"""Opens the rule that an item on the table cites."""

from __future__ import annotations

from collections.abc import Callable

from game.ui.destinations import ToRules
from game.ui.kit import commands
from game.ui.kit.canvas import Point
from game.ui.kit.commands import Handlers
from game.ui.kit.item import Item
from game.ui.kit.screen import Screen
from game.ui.table.director import Director
from game.ui.table.feature import Feature

Finder = Callable[[], Item | None]


def _cited(item: Item | None) -> str:
    return item.detail.rule if item and item.detail else ""


class RuleLinks(Feature):
    def __init__(
        self, screen: Screen, director: Director, pointed: Finder, message: Finder
    ) -> None:
        self._screen, self._director = screen, director
        self._find_pointed, self._find_message = pointed, message
        self._pointed: Item | None = None
        """The item pointed at in the last frame, before a key made the focus count instead."""

    def tick(self, seconds: float) -> bool:
        self._pointed = self._find_pointed()
        return False

    def commands(self) -> Handlers:
        return {commands.RULE: self._open_in_question}

    def _open_in_question(self) -> None:
        refusal = self._director.refusal
        rule = _cited(self._pointed) or _cited(self._screen.item("prompt"))
        self._screen.app.go(ToRules(refusal.rule if refusal else rule))

    def follow(self, point: Point, only_text: bool) -> bool:
        """Opens the rule that is cited at a point, and returns whether there was one."""
        item, message = self._screen.item_at(point), self._find_message()
        is_text = item is not None and (item.id == "prompt" or item.id.startswith("label:"))
        rule = _cited(message) if message and message.box.collidepoint(point) else ""
        if rule := rule or (_cited(item) if is_text or not only_text else ""):
            self._screen.app.go(ToRules(rule))
        return bool(rule)
