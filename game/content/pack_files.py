"""The files of a pack, in a folder or a zip.

A pack may come from a stranger. Its files are listed once, within the limits, and are found only
in that list, so no name in a card can lead anywhere else. A zip is never unpacked.
"""

from __future__ import annotations

import io
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from game.content import problems
from game.content.errors import BadFile, Invalid, fold
from game.content.files import ON_WINDOWS, cause_of
from game.content.limits import MEGABYTE, MOST_PACK_BYTES, MOST_PACK_FILES
from game.framework.picture import PackFile

CARDS_FILE = "pack.toml"
_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")
_MOST_ZIP_INDEX = 4 * MEGABYTE
_ENCRYPTED = 1
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError)

Listing = dict[str, PackFile]
"""A pack's files by their path within it, with forward slashes."""


def leads_outside(name: str) -> bool:
    return bool(re.search(r"^[/\\~]|^[^/\\]*:|(^|[/\\])\.\. *([/\\]|$)", name))


def list_files(path: Path, trusted: bool = False) -> Listing:
    """Lists a pack's files. A `trusted` folder may hold links. Raises BadFile."""
    with _explained(str(path)):
        found = _in_folder(path, trusted) if path.is_dir() else _in_zip(path)
        return _within_limits(found)


@contextmanager
def opened(file: PackFile, shown: str) -> Iterator[IO[bytes]]:
    """Opens a file of a pack. Raises BadFile, which names the file as `shown`."""
    with _explained(shown):
        if file.pack.is_dir():
            with (file.pack / file.stored).open("rb") as stream:
                yield stream
        else:
            with _zip(file.pack) as archive, archive.open(file.stored) as stream:
                yield stream


def pack_folder(path: Path) -> Path | None:
    """Returns the folder itself if it is a pack, or the one pack in it, as left by unzipping."""
    try:
        inside = [entry for entry in path.iterdir() if not _is_clutter(entry.name)]
    except OSError:
        return None
    if any(is_cards_file(entry.name) for entry in inside):
        return path
    if len(inside) == 1 and inside[0].is_dir() and not inside[0].is_symlink():
        return pack_folder(inside[0])
    return None


def folders_around(files: Listing) -> list[str]:
    """Returns the names of the folders that a pack lies in, within its zip."""
    cards = next(file for name, file in files.items() if is_cards_file(name))
    return cards.stored.replace("\\", "/").split("/")[:-1]


def is_cards_file(name: str) -> bool:
    return _tidied(fold(name)) == CARDS_FILE


@contextmanager
def _explained(file: str) -> Iterator[None]:
    try:
        yield
    except Invalid as invalid:
        raise BadFile(file, [invalid.problem]) from None
    except _DAMAGE:
        raise BadFile(file, [problems.BAD_ZIP()]) from None
    except (OSError, KeyError, ValueError) as error:
        raise BadFile(file, [problems.UNREADABLE(cause=cause_of(error))]) from None


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or fold(name) in _CLUTTER


def _tidied(name: str) -> str:
    """Returns a file's name with its accents composed, and without a .txt after its .toml."""
    return re.sub(r"(?i)(\.toml)\.txt$", r"\1", unicodedata.normalize("NFC", name))


def _within_limits(found: Iterable[tuple[str, PackFile]]) -> Listing:
    listing: Listing = {}
    spellings: dict[str, str] = {}
    size = 0
    for name, file in found:
        if (other := spellings.get(fold(_tidied(name)))) is not None:
            raise Invalid(problems.SAME_FILE_NAME(one=other, other=name))
        spellings[fold(_tidied(name))], listing[_tidied(name)] = name, file
        size += file.size
        if len(listing) > MOST_PACK_FILES:
            raise Invalid(problems.TOO_MANY_FILES(most=MOST_PACK_FILES))
        if size > MOST_PACK_BYTES:
            raise Invalid(problems.TOO_BIG(most=MOST_PACK_BYTES // MEGABYTE))
    return dict(sorted(listing.items(), key=lambda item: fold(item[0])))


def _in_folder(path: Path, trusted: bool) -> Iterator[tuple[str, PackFile]]:
    root = path if trusted else pack_folder(path)
    if root is None:
        raise Invalid(problems.NOT_A_PACK())
    folders = [""]
    for folder in folders:
        with os.scandir(root / folder) as entries:
            for entry in (entry for entry in entries if not _is_clutter(entry.name)):
                name = folder + entry.name
                # A Windows junction is no symlink, and shows only in where it leads.
                leaves = ON_WINDOWS and entry.is_dir() and _leads_elsewhere(root, name)
                is_plain = (entry.is_dir() or entry.is_file()) and not entry.is_symlink()
                if not trusted and (leaves or not is_plain):
                    raise Invalid(problems.A_LINK(name=name))
                if entry.is_dir():
                    folders.append(f"{name}/")
                else:
                    about = entry.stat()
                    yield name, PackFile(root, name, about.st_size, about.st_mtime_ns)
                if len(folders) > MOST_PACK_FILES:
                    raise Invalid(problems.TOO_MANY_FILES(most=MOST_PACK_FILES))


def _leads_elsewhere(root: Path, name: str) -> bool:
    return (root / name).resolve() != root.resolve() / name


class _ZipOnDisk(io.FileIO):
    """A zip's bytes, which refuse a vast index before zipfile parses the whole of it."""

    indexed = False

    def read(self, size: int | None = -1, /) -> bytes:
        if not self.indexed and (size or 0) > _MOST_ZIP_INDEX:
            raise Invalid(problems.TOO_MANY_FILES(most=MOST_PACK_FILES))
        return super().read(size)


@contextmanager
def _zip(path: Path) -> Iterator[zipfile.ZipFile]:
    with _ZipOnDisk(path) as file:
        # macOS writes names in UTF-8 without saying so, and Windows in an old code page.
        try:
            archive = zipfile.ZipFile(file, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            archive = zipfile.ZipFile(file, metadata_encoding="cp850")
        file.indexed = True
        with archive:
            yield archive


def _in_zip(path: Path) -> Iterator[tuple[str, PackFile]]:
    if path.stat().st_size > MOST_PACK_BYTES:
        raise Invalid(problems.TOO_BIG(most=MOST_PACK_BYTES // MEGABYTE))
    with _zip(path) as archive:
        named = [(name, each) for each in archive.infolist() if (name := _member_name(each))]
    tops = sorted((n for n, _ in named if is_cards_file(n.rpartition("/")[2])), key=_depth)
    if not tops:
        raise Invalid(problems.NOT_A_PACK())
    root = tops[0][: tops[0].rfind("/") + 1]
    if any(_depth(top) == _depth(tops[0]) and not top.startswith(root) for top in tops):
        raise Invalid(problems.SEVERAL_PACKS())
    for name, member in named:
        if name.startswith(root):
            yield (
                name.removeprefix(root),
                PackFile(path, member.filename, member.file_size, member.CRC),
            )


def _depth(name: str) -> int:
    return name.count("/")


def _member_name(member: zipfile.ZipInfo) -> str:
    """Returns a zip member's path, or "" for a folder or for a system's own clutter."""
    name = member.filename.replace("\\", "/")
    if leads_outside(name):
        raise Invalid(problems.LEADS_OUTSIDE(name=member.filename))
    if stat.S_ISLNK(member.external_attr >> 16):
        raise Invalid(problems.A_LINK(name=name))
    parts = [part for part in name.split("/") if part not in ("", ".")]
    if name.endswith("/") or any(map(_is_clutter, parts)):
        return ""
    if member.flag_bits & _ENCRYPTED:
        raise Invalid(problems.LOCKED_ZIP())
    # zipfile cannot limit how much the other methods unpack at once.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Invalid(problems.ODD_ZIP())
    return "/".join(parts)
