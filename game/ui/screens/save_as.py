"""Naming a save."""

from __future__ import annotations

from pygame import FRect

from game.content.files import cause_of
from game.controller.controller import Controller
from game.storage.named_saves import MOST_NAME, save_named
from game.storage.save_writer import progress_of
from game.ui.kit.app import App
from game.ui.kit.canvas import look
from game.ui.kit.dialog import Button, Sheet
from game.ui.kit.fields import TextField
from game.ui.kit.item import Item
from game.ui.kit.palette import MUTED, RED
from game.ui.kit.text import BODY, SMALL
from game.ui.kit.widgets import caption, label
from game.ui.screens.thumbnails import paint_picture

_NAME = "field:name"


class SaveAsScreen(Sheet):
    def __init__(self, app: App, controller: Controller, picture: bytes) -> None:
        super().__init__(app)
        self._controller = controller
        self._picture = picture
        self._default = controller.level.title[:MOST_NAME]
        self.fields[_NAME] = TextField("Name of the save", most=MOST_NAME)
        self.problem = ""
        self.focus = _NAME

    def build(self) -> list[Item]:
        choices = [Button("Cancel", self.back), Button("Save", self._save, main=True)]
        items, body = self.frame("Save the game", 720, 144, choices)
        side = FRect(body.x + 276, body.y, body.w - 276, 20)
        entry = side.move_to(y=side.y + 22, h=38)
        note = self.problem or "Every action is autosaved too. A named save stays until deleted."
        return [
            *items,
            Item("picture", look(paint_picture, self._picture, ""), body.move_to(w=256)),
            caption("Name", side),
            self.field(_NAME, entry, self._default),
            label(progress_of(self._controller.state), side.move(0, 70), BODY),
            label(note, side.move_to(y=side.y + 96, h=48), SMALL, RED if self.problem else MUTED),
        ]

    def key(self, name: str) -> None:
        if self.focus == _NAME and name == "enter":
            self._save()
        else:
            super().key(name)

    def _save(self) -> None:
        name = " ".join(self.fields[_NAME].words.split()) or self._default
        try:
            save_named(self._controller, name, self._picture)
        except OSError as error:
            self.problem = f"It could not be saved: {cause_of(error)}. The game is as it was."
            self.refresh()
            return
        self.back()
        self.app.notify(f"Saved as “{name}”.")
