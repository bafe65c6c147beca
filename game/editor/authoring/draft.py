"""A pack that is being edited: its documents, undo and redo, and keeping in step with its files."""

from __future__ import annotations

import errno
import json
import os
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.content.documents import Document, parse_toml
from game.content.errors import BadFile, fold
from game.content.files import cause_of, decoded, delete, read_bytes, unused, write_atomically
from game.content.folders import home
from game.content.limits import MOST_LEVEL_BYTES
from game.content.pack_files import CARDS_FILE
from game.content.packs import Pack, open_pack
from game.editor.authoring.statements import rewritten
from game.editor.authoring.values import Documents, merged
from game.editor.files import back_up


class FileVersion(NamedTuple):
    """A file as it was last read or written."""

    data: bytes
    text: str
    document: Document


class Exchange(NamedTuple):
    """What came of comparing the documents with the files, and writing those that could be."""

    pack: Pack | None
    written: Mapping[str, FileVersion | None] = {}
    changed_outside: Mapping[str, FileVersion | None] = {}
    troubles: Mapping[str, str] = {}


def can_edit(pack: Pack) -> bool:
    cards = _files(pack)[CARDS_FILE]
    return pack.path.is_dir() and all(os.access(path, os.W_OK) for path in (cards, cards.parent))


def _files(pack: Pack) -> dict[str, Path]:
    names = {name: name for name in (*pack.levels.values(), *pack.lessons.values())}
    names[CARDS_FILE] = next(name for name in pack.files if fold(name) == CARDS_FILE)
    return {name: pack.files[at].pack / pack.files[at].stored for name, at in names.items()}


def _read(path: Path, last: FileVersion | None) -> FileVersion | None:
    """Returns a file as it is now, which is `last` itself if it has not changed."""
    if not os.path.lexists(path):
        return None
    data = read_bytes(path, MOST_LEVEL_BYTES)
    if last and data == last.data:
        return last
    text = decoded(data, path.name, MOST_LEVEL_BYTES)
    return FileVersion(data, text, parse_toml(text, path.name))


def _revised(last: FileVersion | None, document: Document) -> FileVersion:
    """Returns a file with a document written into it, in its own encoding and line ends."""
    text = rewritten(last.text if last else "", document)
    encoding = json.detect_encoding(last.data) if last else "utf-8"
    ends = "\r\n" if last and "\r\n" in last.data.decode(encoding) else "\n"
    return FileVersion(text.replace("\n", ends).encode(encoding), text, document)


def _check_writable(path: Path) -> None:
    """Raises OSError for a read-only file, which its folder's rights would let be replaced."""
    if os.path.lexists(path) and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")


def _exchange(
    folder: Path, documents: Documents, past: Mapping[str, tuple[FileVersion | None, ...]]
) -> Exchange:
    try:
        pack = open_pack(folder)
    except BadFile as bad:
        why = f"{folder.name}: {bad.problems[0]}"
        return Exchange(None, troubles=dict.fromkeys((CARDS_FILE, *documents, *past), why))
    written: dict[str, FileVersion | None] = {}
    paths, outside, troubles = _files(pack), {}, {}
    for name in {*paths, *documents, *past}:
        path, versions = paths.get(name, paths[CARDS_FILE].parent / name), past.get(name, (None,))
        last, wanted = versions[-1], documents.get(name)
        try:
            if (now := _read(path, last)) is not last:
                outside[name] = now
            elif wanted is None and last:
                _check_writable(path)
                back_up(path)
                delete(path)
                written[name] = None
            elif wanted is not None and last and repr(last.document) == repr(wanted):
                written |= {} if last.document is wanted else {name: last._replace(document=wanted)}
            elif wanted is not None:
                # Undo brings back the very text, with any comments that went with a change.
                undone = (each for each in versions if each and each.document is wanted)
                new = next(undone, None) or _revised(last, wanted)
                if _read(path, last) is last:
                    _check_writable(path)
                    path.parent.mkdir(exist_ok=True)
                    write_atomically(path, new.data)
                    written[name] = new
        except BadFile as bad:
            troubles[name] = f"{name}: {bad.problems[0]}"
        except OSError as error:
            troubles[name] = f"{name} cannot be written: {cause_of(error)}"
    # What has been written must be reported, even if the pack no longer opens.
    with suppress(BadFile):
        pack = open_pack(folder) if written else pack
    return Exchange(pack, written, outside, troubles)


class PackDraft:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.documents: Documents = {}
        self.troubles: Mapping[str, str] = {}
        """Why each file that cannot be read or written cannot be."""
        self.clashed = False
        """Whether an edit has given way to a change made outside. Redo then brings it back."""
        self._past: dict[str, tuple[FileVersion | None, ...]] = {}
        """The versions of each file since it last changed outside, with the present one last."""
        self._undone: list[Documents] = []
        self._earlier: list[Documents] = []
        self._run: Hashable = None
        self.save()

    def change(self, documents: Documents, run: Hashable = None) -> None:
        """Makes an edit. Those of one `run`, such as the letters of a word, are undone together."""
        pairs = ((documents.get(n), self.documents.get(n)) for n in {*documents, *self.documents})
        # Python takes true and 1 for equal, and a file does not.
        if any(new is not old and (new != old or repr(new) != repr(old)) for new, old in pairs):
            if run is None or run != self._run:
                self._earlier.append(self.documents)
            self.documents, self._undone, self._run = documents, [], run

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        self._step(self._earlier, self._undone)

    def redo(self) -> None:
        self._step(self._undone, self._earlier)

    def _step(self, source: list[Documents], other: list[Documents]) -> None:
        if source:
            other.append(self.documents)
            self.documents, self._run = source.pop(), None

    def _stored(self) -> dict[str, Document]:
        return {name: last.document for name, (*_, last) in self._past.items() if last}

    @property
    def unsaved(self) -> list[str]:
        """The names of the files that do not hold their edits yet."""
        stored = self._stored()
        names = {**stored, **self.documents}
        return [name for name in names if stored.get(name) is not self.documents.get(name)]

    def exchange(self) -> Callable[[], Exchange]:
        """Returns the work of saving, which can run on a thread. `settle` takes its result."""
        return partial(_exchange, self.pack.path, self.documents, dict(self._past))

    def settle(self, exchange: Exchange) -> None:
        if exchange.pack and exchange.pack.files != self.pack.files:
            self.pack = exchange.pack
        self.troubles = exchange.troubles
        for name, stored in exchange.written.items():
            self._past[name] = (*self._past.get(name, ()), stored)
        if exchange.changed_outside:
            base = self._stored()
            self._past |= {name: (stored,) for name, stored in exchange.changed_outside.items()}
            self._take_in(base, self._stored())

    def _take_in(self, base: Documents, theirs: Documents) -> None:
        """Lays what has changed outside over every step, so that undo cannot take it back."""
        ours = merged(base, theirs, self.documents)
        self._earlier = [merged(base, step, theirs) for step in self._earlier]
        self._undone = [merged(base, step, theirs) for step in self._undone]
        self.documents, self._run = merged(base, self.documents, theirs), None
        if ours != self.documents:
            self._undone, self.clashed = [ours], True

    def save(self) -> None:
        """Takes in any changes made outside, and then writes the edits."""
        self.settle(self.exchange()())
        if self.unsaved:
            self.settle(self.exchange()())

    def keep_aside(self) -> Path:
        """Writes the unsaved files to the backups folder, which it returns. Raises OSError."""
        folder = unused(home() / "backups" / f"{self.pack.name}-unsaved")
        for name in self.unsaved:
            with suppress(KeyError):
                stored = _revised(self._past.get(name, (None,))[-1], self.documents[name])
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                write_atomically(folder / name, stored.data)
        return folder
