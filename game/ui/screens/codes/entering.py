"""The sheet in which a code is typed or pasted."""

from __future__ import annotations

from functools import partial

from game.codes import code as codes
from game.codes import spelling
from game.codes.deals import Deal, deal_for
from game.codes.spelling import CodeError
from game.ui.kit import clipboard
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Sheet
from game.ui.kit.fields import TextField
from game.ui.kit.item import Item
from game.ui.kit.jobs import Report
from game.ui.kit.palette import MUTED, RED
from game.ui.kit.text import BODY
from game.ui.kit.widgets import label
from game.ui.kit.working import Working
from game.ui.screens.codes.deal import DealSheet
from game.ui.screens.puzzles.searching import generated

FIELD = "code"
_ABOUT = (
    "A code names a deal or a puzzle, so that you can play the very game that a friend did. "
    "Capitals, spaces and dashes do not matter."
)


def open_entry(app: App, pastes: bool) -> None:
    app.open(sheet := CodeEntrySheet(app))
    if pastes:
        sheet.paste()


class CodeEntrySheet(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.problem = ""
        self._put("")

    def _put(self, words: str) -> None:
        self.fields[FIELD] = TextField("Code", words, 2 * spelling.LONGEST, replaces=False)
        self.focus = FIELD

    def build(self) -> list[Item]:
        look_up = self._look_up if self.fields[FIELD].words.strip() else None
        choices = [Button("Cancel", self.back), Button("Paste", self.paste)]
        items, body = self.frame(
            "Enter a code", 640, 108, [*choices, Button("Open", look_up, True)]
        )
        note = body.move_to(y=body.y + 52, h=60)
        return [
            *items,
            self.field(FIELD, body.move_to(h=40), "Type the code, or paste it"),
            label(self.problem or _ABOUT, note, BODY, RED if self.problem else MUTED),
        ]

    def edited(self) -> None:
        self.problem = ""

    def key(self, name: str) -> None:
        if name == "ctrl+v":
            self.paste()
        elif name == "enter" and self.focus == FIELD:
            self._look_up()
        else:
            super().key(name)

    def paste(self) -> None:
        """Opens the code on the clipboard. One with a typo is left in the field, to be mended."""
        try:
            pasted = clipboard.paste()
        except clipboard.ClipboardError as error:
            self._refuse(str(error))
            return
        if pasted.strip():
            self._put(spelling.likeliest(pasted) or self.fields[FIELD].words)
            self._open(pasted)
        else:
            self._refuse("The clipboard has no text. Copy the code first, or type it.")

    def _look_up(self) -> None:
        if words := self.fields[FIELD].words.strip():
            self._open(words)

    def _open(self, text: str) -> None:
        def work(report: Report) -> Deal | CodeError:
            try:
                return deal_for(code, report, partial(generated, report=report))
            except CodeError as error:
                return error

        try:
            code = codes.read(text)
        except CodeError as error:
            self._refuse(str(error))
        else:
            self.problem = ""
            self.app.open(Working(self.app, "Opening the code", work, self._found, can_cancel=True))

    def _found(self, deal: Deal | CodeError) -> None:
        if isinstance(deal, CodeError):
            self._refuse(str(deal))
        else:
            self.app.close(self)
            self.app.open(DealSheet(self.app, deal, "From a code"))

    def _refuse(self, why: str) -> None:
        self.problem = why
        self.app.announce(why)
        self.refresh()
