"""A pack: cards, pictures, levels and lessons for one planet. Each planet's own content is one."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from game.content import migrations, problems
from game.content.copy_names import original_name
from game.content.documents import parse_toml, value_at
from game.content.errors import BadFile, Invalid, fold, plain, suggest
from game.content.feats import FEATS_FILE
from game.content.files import decoded, files_in
from game.content.folders import home, shipped
from game.content.limits import MOST_LEVEL_BYTES
from game.content.pack_files import CARDS_FILE, Listing, is_cards_file, list_files, opened
from game.content.section import Section, a_line, one_of, shown
from game.framework.picture import PackFile
from game.manifest import manifests

FORMAT = 1
ART, LEVELS, LESSONS, PUZZLES = "art", "levels", "lessons", "puzzles"
PICTURE_KINDS = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_A_ZIP = re.compile(r"\.zip(\.\d+)?$", re.IGNORECASE)
"""The ending of a zip's name. wget names a second download box.zip.1."""
_CONTENT = ("cards", "decks", "framework", "trigger")


class PackCards(NamedTuple):
    title: str
    planet: str
    content: dict[str, Any]
    """The tables that the pack lays under a level."""


@dataclass(frozen=True, eq=False)
class Pack:
    name: str
    path: Path
    files: Listing
    cards_file: str = CARDS_FILE
    levels_folder: str = LEVELS

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {fold(name): name for name in self.files}

    def shown(self, file: str) -> str:
        return f"{self.name}/{file}"

    def text(self, file: str) -> str:
        with opened(self.files[self._spellings[fold(file)]], self.shown(file)) as stream:
            data = stream.read(MOST_LEVEL_BYTES + 1)
        return decoded(data, self.shown(file), MOST_LEVEL_BYTES)

    @cached_property
    def cards(self) -> PackCards:
        """Reads the cards file, whose cards are checked later, in a level. Raises BadFile."""
        return self._cards_in(parse_toml(self.text(self.cards_file), self.shown(self.cards_file)))

    def with_cards(self, written: dict[str, Any]) -> Pack:
        """Returns the pack as it would be with another cards file. Raises BadFile."""
        edited = copy(self)
        vars(edited)["cards"] = self._cards_in(written)
        return edited

    def _cards_in(self, written: dict[str, Any]) -> PackCards:
        file, document = self.shown(self.cards_file), migrations.with_printed_names(written)
        top = Section(document, file)
        planet, title = read_planet(top), top.get("title", a_line, "") or self.name
        top.allow(_CONTENT)
        top.report_unknown_keys()
        top.raise_problems()
        content = {fold(key): value for key, value in document.items() if fold(key) in _CONTENT}
        return PackCards(title, planet, content)

    @property
    def title(self) -> str:
        """The pack's title, or its name while its cards file cannot be read."""
        with suppress(BadFile):
            return self.cards.title
        return self.name

    @property
    def challenges(self) -> list[str]:
        """The names of the challenges that it defines or amends, if its cards file can be read."""
        try:
            cards = value_at(self.cards.content, "cards", "challenge")
        except BadFile:
            return []
        return [plain(name).strip() for name in cards] if isinstance(cards, dict) else []

    def _scripts(self, folder: str) -> dict[str, str]:
        paths = (PurePosixPath(name) for name in self.files)
        return {
            plain(path.stem): str(path)
            for path in paths
            if fold(str(path.parent)) == folder and path.suffix.lower() == ".toml"
        }

    @cached_property
    def levels(self) -> dict[str, str]:
        """The file of each level, by the level's name within the pack."""
        found = self._scripts(self.levels_folder)
        others = (self.cards_file, "rules.toml", FEATS_FILE)
        return {name: file for name, file in found.items() if file not in others}

    @cached_property
    def lessons(self) -> dict[str, str]:
        return self._scripts(LESSONS)

    @cached_property
    def puzzles(self) -> dict[str, str]:
        """The files of a planet's puzzles. Any other pack has its puzzles among its levels."""
        return self._scripts(PUZZLES) if self.name in manifests() else {}

    @cached_property
    def art(self) -> dict[str, PackFile]:
        """The pack's pictures, by their path within its art folder."""
        inside = (name for name in self.files if fold(name).startswith(f"{ART}/"))
        pictures = (name for name in inside if name.lower().endswith(PICTURE_KINDS))
        return {name.partition("/")[2]: self.files[name] for name in pictures}

    @cached_property
    def _art_by_name(self) -> list[dict[str, list[PackFile]]]:
        """The pack's pictures by whole path, and also without the ending, the folder or both."""
        found: list[dict[str, list[PackFile]]] = [{}, {}, {}, {}]
        for name, file in self.art.items():
            path = PurePosixPath(fold(name))
            forms = (str(path), str(path.with_suffix("")), path.name, path.stem)
            for by_name, form in zip(found, forms, strict=True):
                by_name.setdefault(form, []).append(file)
        return found

    def picture(self, written: str) -> PackFile | None:
        """Finds a picture. A short form of its name will do, if only one file has it."""
        wanted = fold(written).replace("\\", "/").removeprefix("./")
        for by_name in self._art_by_name:
            if found := by_name.get(wanted) or by_name.get(wanted.removeprefix(f"{ART}/")):
                return None if found[1:] else found[0]
        return None

    @property
    def unread(self) -> list[str]:
        """Returns the TOML files that lie where nothing reads them."""
        read = {*self.levels.values(), *self.lessons.values(), self._spellings[self.cards_file]}
        return [name for name in self.files if name.lower().endswith(".toml") and name not in read]


@cache
def planet_pack(planet: str) -> Pack:
    folder = shipped("levels") / planet
    return Pack(planet, folder, list_files(folder, trusted=True), "planet.toml", ".")


def packs_folder() -> Path:
    return home() / "packs"


def pack_name(path: Path) -> str:
    name = path.name if path.is_dir() else path.stem
    return plain(unicodedata.normalize("NFC", name).strip())


def is_pack(path: Path) -> bool:
    """Whether a path is meant as a pack: a folder, a zip, or the cards file in a folder."""
    return bool(_A_ZIP.search(path.name)) or is_cards_file(path.name) or path.is_dir()


def open_pack(path: Path) -> Pack:
    """Raises BadFile."""
    if is_cards_file(path.name) and path.is_file():
        path = path.parent
    if path.name in ("", ".."):
        path = path.resolve()
    if fold(name := pack_name(path)) in manifests():
        raise BadFile(str(path), [problems.A_PLANETS_NAME(name=name)])
    return Pack(name, path, list_files(path))


def _folder_around(file: Path) -> Path | None:
    parent = file.absolute().parent
    is_script = fold(parent.name) in (LEVELS, LESSONS) and file.suffix.lower() != ".json"
    has_cards = is_script and any(is_cards_file(each.name) for each in files_in(parent.parent))
    return parent.parent if has_cards else None


def pack_around(file: Path) -> Pack | None:
    """Returns the pack that a level or a lesson is in, installed or not. Raises BadFile."""
    return open_pack(folder) if (folder := _folder_around(file)) else None


def pack_holding(path: Path) -> Path | None:
    """Returns the pack that a path is, or is a part of."""
    return path if is_pack(path) else _folder_around(path)


def _installed() -> dict[str, list[Path]]:
    """Returns the paths of the user's packs by their folded name, which two may share."""
    found: dict[str, list[Path]] = {}
    for path in sorted(files_in(packs_folder()), key=lambda path: fold(path.name)):
        if path.suffix.lower() == ".zip" or path.is_dir():
            found.setdefault(fold(pack_name(path)), []).append(path)
    return found


def installed_paths(name: str | None = None) -> list[Path]:
    """Returns the paths of all of the user's packs, or of those with one name."""
    found = _installed()
    return list(chain(*found.values())) if name is None else found.get(fold(name), [])


def installed_names() -> list[str]:
    return list(dict.fromkeys(map(pack_name, installed_paths())))


def installed_copies(name: str) -> list[Path]:
    """Returns the user's packs that are named as copies of this one, such as "box (1)"."""
    return [p for p in installed_paths() if fold(original_name(pack_name(p))) == fold(name)]


def installed_pack(name: str) -> Pack | None:
    """Returns the pack that a level or a save means by a name. Raises BadFile if it won't open.

    If only one of "box" and "box (1)" is installed, it answers to both names.
    """
    return _opened(name, installed_paths(name))


def _opened(name: str, paths: list[Path]) -> Pack | None:
    if not paths:
        others = installed_paths(original_name(name)) or installed_copies(name)
        return replace(open_pack(others[0]), name=name) if len(others) == 1 else None
    if paths[1:]:
        twice = problems.SAME_FILE_NAME(one=paths[0].name, other=paths[1].name)
        raise BadFile(str(packs_folder()), [twice])
    return open_pack(paths[0])


def installed_packs(names: Iterable[str] | None = None) -> dict[str, Pack | BadFile]:
    """Returns each installed pack, or each of these names, or else the reason why it won't open."""
    found: dict[str, Pack | BadFile] = {}
    installed = _installed()
    for name in installed_names() if names is None else names:
        try:
            if pack := _opened(name, installed.get(fold(name), [])):
                found[name] = pack
        except BadFile as bad:
            found[name] = bad
    return found


def usable(names: Iterable[str] | None = None) -> list[Pack]:
    """Returns the installed packs that open: all of them, or those of these names."""
    return [pack for pack in installed_packs(names).values() if isinstance(pack, Pack)]


def no_such_pack(name: str) -> problems.Problem:
    known = installed_names()
    close = f", or {suggest(name, known, '`unsettled list`')}" if known else ""
    return problems.NO_SUCH_PACK(name=name, or_else=close)


def find_pack(name_or_path: str | Path) -> Pack:
    """Opens a pack by its path, or else by the name of an installed one. Raises BadFile."""
    path = Path(name_or_path)
    if path.suffix.lower() == ".zip" or path.exists():
        return open_pack(path)
    if pack := installed_pack(str(name_or_path)):
        return pack
    raise BadFile(str(name_or_path), [no_such_pack(str(name_or_path))])


def _a_format(value: object) -> int:
    if type(value) is int and value > FORMAT:
        raise Invalid(problems.NEWER_FORMAT(found=value, known=FORMAT))
    if type(value) is not int or value != FORMAT:
        raise Invalid(problems.NOT_A_FORMAT(value=shown(value), known=FORMAT))
    return value


def read_planet(top: Section) -> str:
    """Checks the format and returns the planet. Raises BadFile, since all else depends on them."""
    top.need("format", _a_format, str(FORMAT))
    planet = top.need("planet", one_of(manifests()), f'"{next(iter(manifests()))}"')
    top.raise_problems()
    return str(planet)
