"""Puts packs in the user's folder, takes them out, and zips them. All raise OSError."""

from __future__ import annotations

import secrets
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.content.files import patiently, replacing, unused
from game.content.folders import home
from game.content.pack_files import opened
from game.content.packs import Pack, installed_paths, packs_folder


def is_installed(pack: Pack) -> bool:
    """Whether this very folder or zip is among the user's packs."""
    return any(path.samefile(pack.path) for path in installed_paths(pack.name))


def _move(path: Path, to: Path) -> Path:
    return patiently(lambda: path.rename(to))


@contextmanager
def arriving(name: str, suffix: str = "") -> Iterator[Path]:
    """A hidden place to write a pack, which takes the place of any of its name once it is whole."""
    packs_folder().mkdir(parents=True, exist_ok=True)
    staging = packs_folder() / f".{secrets.token_hex(6)}.tmp"
    staging.mkdir()
    try:
        yield (draft := staging / f"{name}{suffix}")
        replaced = remove(name)
        try:
            _move(draft, packs_folder() / draft.name)
        except OSError:
            for path, kept in replaced.items():
                _move(kept, path)
            raise
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def install(pack: Pack) -> None:
    """A folder is copied as a folder, so that it can be edited. Raises BadFile too."""
    if not pack.path.is_dir():
        with arriving(pack.name, ".zip") as draft:
            shutil.copyfile(pack.path, draft)
        return
    with arriving(pack.name) as draft:
        for name, file in pack.files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file.pack / file.stored, draft / name)


def removed_folder() -> Path:
    return home() / "removed-packs"


def remove(name: str) -> dict[Path, Path]:
    """It is moved, not deleted, since it may be its author's only copy. Returns what went where."""
    moved = {}
    for path in installed_paths(name):
        removed_folder().mkdir(exist_ok=True)
        moved[path] = _move(path, unused(removed_folder() / path.name))
    return moved


def zip_path(pack: Pack) -> Path:
    return home() / "zips" / f"{pack.name}.zip"


def write_zip(pack: Pack, path: Path) -> None:
    """Raises BadFile too."""
    if path == zip_path(pack):
        path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, stored in pack.files.items():
            with archive.open(f"{pack.name}/{name}", "w") as into:
                with opened(stored, pack.shown(name)) as stream:
                    data = stream.read()
                into.write(data)
