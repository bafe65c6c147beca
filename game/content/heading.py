"""The two keys that open every level and every pack."""

from __future__ import annotations

from game.content import problems
from game.content.errors import Invalid
from game.content.section import Section, one_of, shown
from game.manifest import manifests

FORMAT = 1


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
