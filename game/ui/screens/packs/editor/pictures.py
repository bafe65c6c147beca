"""The sheet on which a card's picture is chosen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.errors import plain
from game.content.folders import drawings_folder, drawings_of
from game.framework.picture import Picture
from game.ui.kit import pages
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.dialog import Button, Sheet
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import CARD, LINE, MUTED
from game.ui.kit.text import SMALL
from game.ui.kit.widgets import excerpt
from game.ui.screens.packs.editor.photos.taking import Taking

_COLUMNS, _ROWS = 5, 2


def _paint(c: Canvas, name: str, picture: Picture) -> None:
    c.box(c.all, CARD, LINE)
    c.picture(picture, (4, 4, c.w - 8, c.h - 30), 5)
    c.name(name, (4, c.h - 24, c.w - 8, 20), SMALL, align="centre")


class ArtChooser(pages.PagedScreen, Sheet):
    waits_for_art = False

    def __init__(self, app: App, taking: Taking, kind: str, pick: Callable[[str], None]) -> None:
        """It offers the pack's pictures, and then our drawings for a `kind` of card, if given."""
        super().__init__(app)
        self._pick, self._taking, pack = pick, taking, taking.form.pack
        self._pages = pages.Pages("pictures", _COLUMNS * _ROWS)
        self._pictures = {name: Picture("cards/objective/plain", f) for name, f in pack.art.items()}
        ours = (name for name in drawings_of(kind) if kind and not name.startswith("back-"))
        self._pictures |= {name: Picture(name).among(drawings_folder(kind)) for name in ours}
        if self._pictures:
            self.focus = f"picture:{next(iter(self._pictures))}"

    def take_picture(self, path: Path) -> None:
        self.then(partial(self._taking.take, path))()

    def build(self) -> list[Item]:
        tall = 300 if self._pictures else 0
        choices = [Button("Cancel"), Button("Choose a file…", self._taking.pick, main=True)]
        if again := self._taking.crop_again():
            choices.insert(1, Button("Crop again", again))
        items, body = self.frame("Choose a picture", 820, tall + 40, [*map(self.closing, choices)])
        words = "For a photograph of your own, choose its file, or drop it on this window."
        items.append(excerpt(words, body.move_to(h=36), SMALL, MUTED))
        cells = grid(FRect(body.x, body.y + 40, body.w, body.h - 40), _COLUMNS, _ROWS, 8)
        for name, cell in zip(self._pages.of(list(self._pictures)), cells, strict=False):
            shown = look(_paint, plain(name), self._pictures[name])
            press = self.then(partial(self._pick, name))
            items.append(
                Item(f"picture:{name}", shown, cell, role="button", label=name, press=press)
            )
        corner = FRect(body.right - pages.WIDTH, body.y - 44, pages.WIDTH, 32)
        return items + self._pages.items(corner)
