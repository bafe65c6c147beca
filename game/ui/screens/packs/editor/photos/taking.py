"""The way from a file to a card that has it: reading it, the crop screen, and keeping the crop."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.documents import value_at
from game.content.errors import plain
from game.content.packs import ART, PICTURE_KINDS, Pack, open_pack
from game.editor.authoring import cards, photographs
from game.editor.authoring.card_finding import find_card
from game.editor.authoring.crops import Crop
from game.editor.authoring.forms import PackForm
from game.editor.authoring.photographs import Photograph
from game.editor.authoring.values import Documents
from game.framework.picture import PackFile
from game.ui.kit.app import App
from game.ui.kit.file_picking import pick_file
from game.ui.kit.item import Item
from game.ui.kit.sheets import Offer, Picker
from game.ui.kit.working import Working
from game.ui.screens.packs.editor.photos.cropping import FACE, PICTURE, CropScreen, CropSubject
from game.ui.screens.packs.editor.preview import CardPreview
from game.ui.screens.packs.keeping import Keeper

_UNWRITTEN = "the crop being made.png"


def can_take(form: PackForm) -> bool:
    return all(key in form.fields and form.is_offered(form.fields[key]) for key in (FACE, PICTURE))


class CardPicker(Picker):
    """Asks which card a dropped picture is for. The next one waits for the answer."""

    delays_drops = True

    def __init__(self, app: App, path: Path, offers: list[Offer]) -> None:
        super().__init__(app, f"Which card is {plain(path.name)} for?", lambda: offers)


@dataclass
class Taking:
    """Puts a photograph on the card that a form is of. Its edits must have been saved."""

    app: App
    keeper: Keeper
    form: PackForm
    apply: Callable[[Documents], None]
    key: str = ""
    """The key that it has been asked for under, if any."""

    def pick(self) -> None:
        # A HEIC is offered too, since the message about it helps more than an empty folder.
        pick_file(self.app, "Choose a picture", "Pictures", (*PICTURE_KINDS, ".heic"), self.take)

    def take(self, path: Path) -> None:
        self._open(plain(path.name), partial(photographs.read_photograph, path))

    def crop_again(self) -> Callable[[], None] | None:
        """Returns what crops the picture under `key` afresh, or None if the pack has none there."""
        name = value_at(self.form.value_of(self.key), "file")
        if not (file := isinstance(name, str) and self.form.pack.picture(name)):
            return None
        return partial(self._open, plain(name), partial(photographs.original_of, file), self.key)

    @property
    def _name(self) -> str:
        place = self.form.place
        return place.card[1] if place.card else str(self.form.value_of("name") or "Objective")

    def _with(self, pack: Pack, key: str, name: str, old_key: str) -> Documents:
        """Sets a picture. A face goes if it would hide it, and so does what is being cropped."""
        form = self.form
        for other in {FACE, old_key} - {key, ""}:
            if form.fields[other].is_own:
                form = PackForm(pack, form.setting(form.fields[other], None), form.place)
        return form.setting(form.fields[key], name)

    def _layout(self, file: PackFile, key: str) -> Callable[[FRect], Item]:
        pack = replace(self.form.pack, files={**self.form.pack.files, file.stored: file})
        form = PackForm(pack, self._with(pack, key, _UNWRITTEN, ""), self.form.place)
        level, preview = cards.dealt(form).level, CardPreview()
        return lambda area: preview.items(form, level, area)[0]

    def _open(self, name: str, read: Callable[[], Photograph], old_key: str = "") -> None:
        def work(_: object) -> tuple[Photograph, CropSubject]:
            photograph, file = read(), PackFile(self.form.pack.path, f"{ART}/{_UNWRITTEN}", 0, 0)
            layouts = {key: self._layout(file, key) for key in (FACE, PICTURE)}
            view = photograph.view
            return photograph, CropSubject(plain(self._name), view, find_card(view), layouts, file)

        def show(result: tuple[Photograph, CropSubject]) -> None:
            photograph, subject = result
            crop = photograph.crop or subject.found or Crop.whole(subject.view.size)
            usual = self.key or (FACE if self.form.value_of(FACE) else PICTURE)
            # A frame that starts round a whole card would make a poor illustration.
            key = FACE if subject.found and not old_key else usual
            keep = partial(self._keep, photograph, old_key, self.app.way_back())
            self.app.open(CropScreen(self.app, subject, crop, key, keep))

        self.app.open(Working(self.app, f"Reading {name}", work, show, can_cancel=True))

    def _keep(
        self, photograph: Photograph, old_key: str, leave: Callable[[], None], crop: Crop, key: str
    ) -> None:
        def work(_: object) -> tuple[Pack, Documents]:
            data, ending = photographs.cropped(photograph, crop)
            photographs.keep_original(photograph, crop, data)
            self.keeper.pictures.adopt(self.form)
            name = self.keeper.pictures.add(self.form.pack, self._name, data, ending)
            pack = open_pack(self.form.pack.path)
            return pack, self._with(pack, key, name, old_key)

        def done(result: tuple[Pack, Documents]) -> None:
            leave()
            self.keeper.draft.pack, documents = result
            self.apply(documents)
            self.keeper.hurry()
            self.app.announce(f"{self._name} has its picture.")

        self.app.open(Working(self.app, "Cropping the picture", work, done))
