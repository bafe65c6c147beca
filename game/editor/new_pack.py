"""Starts a pack: an empty one, or one from the template."""

from __future__ import annotations

import shutil
from pathlib import Path
from string import Template

import tomlkit

from game.content.files import read_text, stem_for
from game.content.folders import shipped
from game.content.installing import arriving
from game.content.pack_files import CARDS_FILE
from game.content.packs import ART, FORMAT, installed_paths, packs_folder
from game.editor.sources import small_document
from game.editor.toml_text import as_toml
from game.manifest import manifests


def title_problem(title: str) -> str:
    """Returns what is wrong with a title for a new pack, or ""."""
    if not (name := stem_for(title)):
        return "A name needs a letter or a digit."
    if name in manifests():
        return f"{name} is the name of a planet."
    return f"There is already a pack called {name}." if installed_paths(name) else ""


def start_empty_pack(title: str, planet: str) -> Path:
    """Makes a pack for the editor to fill, and returns its folder. Raises as `start_pack` does."""
    if cause := title_problem(title):
        raise ValueError(cause)
    with arriving(name := stem_for(title)) as draft:
        (draft / ART).mkdir(parents=True)
        head = {"format": FORMAT, "title": title, "planet": planet}
        (draft / CARDS_FILE).write_text(as_toml(head), encoding="utf-8")
    return packs_folder() / name


def start_pack(title: str, planet: str) -> Path:
    """Makes a pack and returns its folder. Raises ValueError for a bad title, and OSError."""
    if cause := title_problem(title):
        raise ValueError(cause)
    name, table = stem_for(title), small_document(planet)
    crew = {"explorer": table.pop("explorer")}
    table = {key: rows for key, rows in table.items() if isinstance(rows, list)}
    blanks = {"name": name, "title": tomlkit.string(title).as_string(), "planet": planet}
    blanks |= {"table": as_toml(table).strip(), "crew": as_toml(crew).strip()}
    with arriving(name) as draft:
        # Only the content is copied, since the installed template may be read-only.
        for path in (template := shipped("assets") / "pack-template").rglob("*.*"):
            (copy := draft / path.relative_to(template)).parent.mkdir(parents=True, exist_ok=True)
            if path.suffix == ".in":
                text = Template(read_text(path)).substitute(blanks)
                copy.with_suffix("").write_text(text, encoding="utf-8")
            else:
                shutil.copyfile(path, copy)
    return packs_folder() / name
