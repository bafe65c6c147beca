"""Copies a game's code, and shows it large enough to read aloud."""

from __future__ import annotations

from game.codes.deals import Deal, code_of_game
from game.codes.origins import origin_of
from game.codes.spelling import CodeError
from game.controller.controller import Controller
from game.ui.kit import clipboard
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.dialog import Button, Message, Sheet
from game.ui.kit.item import Item
from game.ui.kit.palette import GOLD, GREEN, LINE, MUTED, NIGHT, RED
from game.ui.kit.text import BODY, BOLD
from game.ui.kit.widgets import label, line
from game.ui.screens.codes.facts import facts_of

_HOW = "To play this, paste it on the title screen, or choose Enter a code there."
_NEEDS = {
    "own": "The other player needs this level's file too.",
    "pack": "The other player needs this pack too.",
}
_SIZES = (34, 28, 22, 18, 14)


def open_code(app: App, game: Controller) -> None:
    try:
        code = code_of_game(game)
    except CodeError as error:
        app.open(Message(app, "This game has no code", str(error)))
    else:
        app.open(CodeSheet(app, Deal(game.level, game.setup), code))


def _paint_code(c: Canvas, code: str) -> None:
    c.box(c.all, NIGHT, LINE, 10)
    sizes = [(code, BOLD._replace(size=size)) for size in _SIZES]
    c.first_fit(sizes, c.all.inflate(-20, -8), GOLD, "centre", True)


class CodeSheet(Sheet):
    def __init__(self, app: App, deal: Deal, code: str) -> None:
        super().__init__(app)
        self._deal, self._code = deal, code
        self._how = f"{_HOW} {_NEEDS.get(origin_of(deal.level).kind, '')}".strip()
        self._copy()

    def _copy(self) -> None:
        try:
            clipboard.copy(self._code)
        except clipboard.ClipboardError as error:
            self._outcome = str(error), RED
        else:
            self._outcome = "Copied. Paste it before you close the game.", GREEN
        self.app.announce(self._outcome[0])

    def build(self) -> list[Item]:
        level, (outcome, colour) = self._deal.level, self._outcome
        choices = [Button("Copy again", self._copy), Button("Done", self.back, main=True)]
        items, body = self.frame(level.title, 720, 176, choices)
        shown, box = look(_paint_code, self._code), body.move_to(y=body.y + 28, h=72)
        spelt = ", ".join(" ".join(group) for group in self._code.split("-"))
        return [
            *items,
            line(facts_of(self._deal), body.move_to(y=body.y - 6, h=24), BODY, MUTED),
            Item("code", shown, box, label=f"The code: {spelt}"),
            label(outcome, body.move_to(y=box.bottom + 12, h=20), BOLD, colour),
            label(self._how, body.move_to(y=box.bottom + 36, h=40), BODY, MUTED),
        ]
