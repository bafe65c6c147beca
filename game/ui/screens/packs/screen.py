"""The installed packs."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.content.errors import BadFile, plain
from game.content.packs import Pack, installed_names, installed_packs, packs_folder
from game.manifest import manifests
from game.ui.destinations import ToGallery
from game.ui.kit import pages
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.dialog import Button, Sheet, explain
from game.ui.kit.file_picking import open_folder
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import CARD, LINE, MUTED, RED, Colour
from game.ui.kit.text import BOLD, SMALL
from game.ui.kit.widgets import excerpt
from game.ui.screens.packs import managing

_ROWS, _ROW = 5, 64
_BUTTONS = 330
_ABOUT = (
    "A pack holds cards, pictures, tasks and lessons: your own box, or a friend's. "
    "To install one, choose its zip, or drop its folder or its zip on this window. They go in {}"
)


def _paint_row(c: Canvas, title: str, note: str, colour: Colour) -> None:
    c.box(c.all, CARD, LINE)
    line = FRect(14, c.h / 2 - 20, c.w - _BUTTONS - 34, 22)
    c.name(title, line, BOLD)
    c.excerpt(note, line.move_to(y=line.bottom + 1, h=18), SMALL, colour)


def _summary(name: str, pack: Pack | BadFile) -> tuple[str, str, Colour]:
    try:
        if isinstance(pack, BadFile):
            raise pack
        planet = manifests()[pack.cards.planet].title
    except BadFile as bad:
        return name, bad.problems[0], RED
    return pack.title, f"{name} · {planet} · {managing.contents(pack)}", MUTED


class PacksScreen(pages.PagedScreen, Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pages = pages.Pages("packs", _ROWS)

    def build(self) -> list[Item]:
        new = Button("New pack", partial(managing.ask_for_new, self.app), main=True)
        shown = list(installed_packs(self._pages.of(installed_names())).items())
        tall = _ROW * len(shown)
        choices = [
            Button("Back", self.back),
            Button("Open folder", partial(open_folder, self.app, packs_folder())),
            Button("Install…", partial(managing.pick_to_install, self.app)),
            new,
        ]
        items, body = self.frame("Packs", 900, tall + 64, choices)
        about = _ABOUT.format(plain(str(packs_folder())))
        items.append(excerpt(about, body.move_to(h=58), colour=MUTED))
        for index, (name, pack) in enumerate(shown):
            row = FRect(body.x, body.y + 64 + index * _ROW, body.w, _ROW - 8)
            items.append(Item(f"pack:{name}", look(_paint_row, *_summary(name, pack)), row))
            cells = grid(FRect(row.right - _BUTTONS - 10, row.y + 10, _BUTTONS, row.h - 20), 3)
            for choice, cell in zip(self._choices(name, pack), cells, strict=True):
                items.append(choice.item(cell, f"{choice.words.lower()}:{name}"))
        corner = FRect(body.right - pages.WIDTH, body.y - 44, pages.WIDTH, 32)
        return items + self._pages.items(corner)

    def _choices(self, name: str, pack: Pack | BadFile) -> list[Button]:
        app = self.app
        remove = Button("Remove", partial(managing.ask_to_remove, app, name, self.refresh))
        if isinstance(pack, BadFile):
            why = partial(explain, app, "That pack cannot be used", pack)
            return [Button("Why?", why), Button("Zip", None), remove]
        zip_up = partial(managing.zip_up, app, pack.path)
        return [Button("Open", self.going(ToGallery(pack.path))), Button("Zip", zip_up), remove]
