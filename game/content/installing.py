"""Puts packs in the user's folder, takes them out, and zips them. All raise OSError."""

from __future__ import annotations

import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from game.content.copy_names import earlier_names, original_name
from game.content.drafts import draft_folder
from game.content.errors import Invalid, fold
from game.content.files import replacing, unused, with_retries
from game.content.folders import home
from game.content.pack_files import folders_around, opened
from game.content.packs import (
    Pack,
    installed_copies,
    installed_paths,
    open_pack,
    pack_name,
    packs_folder,
    usable,
)
from game.manifest import manifests


def to_install(path: Path) -> Pack:
    """Opens a pack under the name that it will have once it is installed. Raises BadFile."""
    pack = open_pack(path)
    if is_installed(pack):
        return pack
    name = _authors_name(pack)
    if fold(name) in manifests():
        return pack
    if not installed_paths(name):
        # A pack that is installed as "box (1)" keeps that name, by which its records know it.
        copies = usable(map(pack_name, installed_copies(name)))
        name = next((copy.name for copy in copies if _is_version_of(pack, copy)), name)
    return replace(pack, name=name)


def _authors_name(pack: Pack) -> str:
    """Returns the pack's name without what a browser or a desktop has added to it."""
    names = earlier_names(pack.name, numbers_too=True)
    # Downloading a zip renames the zip, but not the folder in it.
    folders = [fold(part) for part in folders_around(pack.files)]
    if inner := next((name for name in reversed(names) if fold(name) in folders), None):
        return inner
    name = original_name(pack.name)
    numbered = usable(each for each in names[names.index(name) :] if installed_paths(each))
    return next((each.name for each in numbered if _is_version_of(pack, each)), name)


def _is_version_of(pack: Pack, other: Pack) -> bool:
    """Whether two packs have one title, or if they have none, the same files."""
    if pack.title == pack.name and other.title == other.name:
        return pack.files.keys() == other.files.keys()
    return fold(pack.title) == fold(other.title)


def is_installed(pack: Pack) -> bool:
    """Whether this very folder or zip is among the user's packs."""
    try:
        return any(path.samefile(pack.path) for path in installed_paths(pack.name))
    except OSError:
        # It has been moved since it was opened.
        return False


def _move(path: Path, to: Path) -> Path:
    return with_retries(lambda: path.rename(to))


@contextmanager
def arriving(name: str, suffix: str = "") -> Iterator[Path]:
    """Yields a hidden place to write a pack, which replaces any of its name once it is whole."""
    packs_folder().mkdir(parents=True, exist_ok=True)
    with draft_folder(packs_folder()) as staging:
        yield (draft := staging / f"{name}{suffix}")
        replaced = remove(name)
        try:
            _move(draft, packs_folder() / draft.name)
        except OSError:
            for path, kept in replaced.items():
                _move(kept, path)
            raise


def install(pack: Pack) -> None:
    """Copies a pack among the user's. A folder stays a folder, for editing. Raises BadFile too."""
    if not pack.path.is_dir():
        with arriving(pack.name, ".zip") as draft:
            shutil.copyfile(pack.path, draft)
        return
    with arriving(pack.name) as draft:
        for name, file in pack.files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file.pack / file.stored, draft / name)


def editable_copy(pack: Pack) -> Path:
    """Unpacks a pack among the user's, and returns its folder. Raises BadFile too.

    An installed zip gives way to its copy. Any other pack is copied under a name that is free.
    """
    names = chain([pack.name], (f"{pack.name}-{number}" for number in count(2)))
    is_own_zip = is_installed(pack) and not pack.path.is_dir()
    name = pack.name if is_own_zip else next(each for each in names if not installed_paths(each))
    with arriving(name) as draft:
        for inner, file in pack.files.items():
            (draft / inner).parent.mkdir(parents=True, exist_ok=True)
            with opened(file, pack.shown(inner)) as stream:
                (draft / inner).write_bytes(stream.read())
    return packs_folder() / name


def removed_folder() -> Path:
    return home() / "removed-packs"


def remove(name: str) -> dict[Path, Path]:
    """Moves a pack aside, since it may be its author's only copy. Returns what went where."""
    moved = {}
    for path in installed_paths(name):
        removed_folder().mkdir(exist_ok=True)
        moved[path] = _move(path, unused(removed_folder() / path.name))
    return moved


def zip_path(pack: Pack) -> Path:
    return home() / "zips" / f"{pack.name}.zip"


def write_zip(pack: Pack, path: Path) -> None:
    """Writes a pack as a zip. Raises BadFile or OSError."""
    if path == zip_path(pack):
        path.parent.mkdir(parents=True, exist_ok=True)
    pictures = set(pack.art.values())
    with replacing(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, stored in pack.files.items():
            with archive.open(f"{pack.name}/{name}", "w") as into:
                with opened(stored, pack.shown(name)) as stream:
                    data = stream.read()
                into.write(_to_share(data) if stored in pictures else data)


def _to_share(picture: bytes) -> bytes:
    from game.content.rasters import without_metadata

    try:
        return without_metadata(picture)
    except Invalid:
        return picture
