"""The pictures that an editor has put in a pack. Each is there only while a card has it.

So undo takes a picture out again, and a crop that has been done over is never shared.
"""

from __future__ import annotations

from contextlib import suppress
from itertools import chain, count
from pathlib import Path, PurePosixPath

from game.content.documents import value_at, walk
from game.content.errors import BadFile, fold
from game.content.files import delete, read_bytes, stem_for, write_atomically
from game.content.layers import PICTURE_KEYS
from game.content.limits import MOST_PICTURE_BYTES
from game.content.packs import ART, Pack
from game.editor.authoring.forms import PackForm
from game.editor.authoring.photographs import has_original
from game.editor.authoring.values import Documents

_MOST_STEM, _SUFFIX = 40, "-photo"


def _stems(documents: Documents) -> set[str]:
    """Returns each text that could name a new picture, without any folder or ending."""
    texts = (v for each in documents.values() for _, v in walk(each) if isinstance(v, str))
    paths = (PurePosixPath(fold(t).replace("\\", "/")) for t in texts if _SUFFIX in t.lower())
    # What follows a dot may be an ending, or a part of a name that is written without one.
    return {stem for path in paths for stem in (path.stem, path.name)}


class NewPictures:
    def __init__(self) -> None:
        self._data: dict[Path, bytes] = {}
        self._withdrawn: set[Path] = set()

    def add(self, pack: Pack, title: str, data: bytes, ending: str) -> str:
        """Writes a picture under a name that nothing has, and returns that. Raises OSError."""
        root = next(iter(pack.files.values())).pack
        tops = (file.stored.partition("/")[0] for file in pack.art.values())
        folder = root / next(tops, ART)
        folder.mkdir(exist_ok=True)
        # A card can name a picture without its folder or its ending, so those cannot set it apart.
        taken = {fold(path.stem) for path in chain(folder.rglob("*"), self._data)}
        stem = f"{stem_for(title)[:_MOST_STEM] or 'card'}{_SUFFIX}"
        stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
        path = folder / f"{next(each for each in stems if fold(each) not in taken)}{ending}"
        write_atomically(path, data)
        self._data[path] = data
        return path.name

    def adopt(self, form: PackForm) -> None:
        """Counts a card's crops from an earlier day as new, since one is about to be replaced."""
        for key in PICTURE_KEYS:
            name = value_at(form.value_of(key), "file")
            file = form.pack.picture(name) if isinstance(name, str) else None
            if file and _SUFFIX in (path := file.pack / file.stored).stem:
                with suppress(BadFile):
                    if has_original(data := read_bytes(path, MOST_PICTURE_BYTES)):
                        self._data.setdefault(path, data)

    def _unused(self, documents: Documents) -> set[Path]:
        used = _stems(documents) if self._data else set()
        return {path for path in self._data if fold(path.stem) not in used}

    def is_behind(self, documents: Documents) -> bool:
        return self._unused(documents) != self._withdrawn

    def restore(self, documents: Documents) -> None:
        """Puts back the pictures that a card has again. One that cannot be is seen as missing."""
        for path in self._withdrawn - self._unused(documents):
            with suppress(OSError):
                if not path.exists():
                    write_atomically(path, self._data[path])
                self._withdrawn.remove(path)

    def withdraw(self, documents: Documents) -> None:
        """Deletes the pictures that no card has, unless something else has changed them."""
        for path in self._unused(documents) - self._withdrawn:
            with suppress(OSError):
                if path.read_bytes() == self._data[path]:
                    delete(path)
            self._withdrawn.add(path)
