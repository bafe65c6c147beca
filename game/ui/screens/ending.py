"""The end of a game."""

from __future__ import annotations

from collections.abc import Sequence

from game.controller.controller import Controller
from game.engine.facts import capital
from game.framework.leaving import is_hollow
from game.ui.kit import svg
from game.ui.kit.app import App
from game.ui.kit.canvas import text_height
from game.ui.kit.dialog import PAD, Button, Sheet
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import GOLD, MUTED, RED
from game.ui.kit.text import BODY, PROSE, SMALL
from game.ui.kit.widgets import heading, label
from game.ui.screens import recap

_WIDTH = 900
_MOST_STORY = 900
_TITLES = {"won": "You survived", "lost": "You did not survive"}


class EndingScreen(Sheet):
    dialog = False

    def __init__(self, app: App, controller: Controller, choices: Sequence[Button]) -> None:
        super().__init__(app)
        self._controller, self._choices = controller, choices
        self.result = controller.state.result or "lost"
        self.accent = GOLD if self.result == "won" else RED

    def backdrop(self) -> str:
        own = f"{self._controller.state.box.planet.name}-{self.result}"
        return own if svg.exists(f"backdrops/{own}") else self.result

    def build(self) -> list[Item]:
        level, setup = self._controller.level, self._controller.setup
        title, ending = _TITLES[self.result], level.endings[self.result]
        if is_hollow(self._controller.state):
            title, ending = "A hollow victory", "The Scarab lifts off, with empty seats."
        elif not ending:
            last = self._controller.past[-1].events
            ending = next((f"{capital(e.clause)}." for e in last if e.kind == self.result), "")
        story = " ".join(ending.split())[:_MOST_STORY]
        height = text_height(story, _WIDTH - 2 * PAD, PROSE, self.app.view.scale)
        items, body = self.frame(title, _WIDTH, height + 126, self._choices)
        items.append(label(story, body.move_to(h=height), PROSE))
        told = recap.figures(self._controller)
        cells = grid(body.move_to(y=body.y + height + 22, h=36), len(told))
        for (value, name), cell in zip(told, cells, strict=True):
            items.append(heading(value, cell, self.accent, "centre"))
            items.append(label(name, cell.move_to(y=cell.bottom + 2, h=18), BODY, MUTED, "centre"))
        crew = f"{len(setup.names)} explorers"
        facts = f"{level.title[:60]} · {crew} · {setup.difficulty[:30]} · seed {setup.seed}"
        facts += " · adjusted by hand" * self._controller.state.adjusted
        foot = body.move_to(y=body.bottom - 18, h=16)
        return [*items, label(facts, foot, SMALL, MUTED, "centre")]
