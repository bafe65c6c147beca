"""Finds the planets, and hands over their parts. Nothing imports a planet by name."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules, resolve_name
from typing import NamedTuple, TypeVar

T = TypeVar("T")

_PACKAGE = "game.planets"


class Manifest(NamedTuple):
    """The `MANIFEST` of a planet's package.

    Each part is a "module:Class" in that package. It is imported on first use, so the rules never
    load pygame. For a part that is left out, the base game's class serves.
    """

    title: str
    order: int
    """The planet's place in lists. The lowest comes first."""
    rules: str = ""
    schema: str = ""
    saves: str = ""
    heuristics: str = ""
    editor: str = ""
    view: str = ""
    first_game: str = ""
    checks: str = ""
    relevance: str = ""
    puzzles: str = ""
    overlays: tuple[str, ...] = ("Reach",)
    """The names of the planet's overlays, so that a lesson can be checked without its view."""
    view_lists: tuple[str, ...] = ()
    """The lists that it adds to `view()`, and that are empty on every other planet."""


@cache
def manifests() -> Mapping[str, Manifest]:
    """Returns each planet's manifest by the planet's name, in their `order`."""
    names = (
        module.name for module in iter_modules(import_module(_PACKAGE).__path__) if module.ispkg
    )
    found = {name: import_module(f"{_PACKAGE}.{name}").MANIFEST for name in names}
    return dict(sorted(found.items(), key=lambda item: item[1].order))


def part(planet: str, name: str, base: type[T]) -> type[T]:
    """Returns the class that a planet's manifest gives under `name`, or else `base`."""
    path = getattr(manifests()[planet], name)
    return resolve_name(f"{_PACKAGE}.{planet}.{path}") if path else base
