"""The feats that a win can earn, from the `feats.toml` of the base game and of each planet."""

from __future__ import annotations

from functools import cache

import msgspec
from msgspec import Struct

from game.content.documents import shipped_toml
from game.manifest import manifests

FEATS_FILE = "feats.toml"


class Feat(Struct, frozen=True, forbid_unknown_fields=True):
    """A way to win. It is earned by a win that meets all of its keys."""

    name: str
    planet: str
    """The planet on which it is earned, or "" for any."""
    deed: str
    picture: str
    everyone: tuple[str, ...] = ()
    """Conditions in the card language that hold for every explorer at the win."""
    someone: tuple[str, ...] = ()
    """Conditions that all hold for one explorer at the win."""
    always: tuple[str, ...] = ()
    """Conditions that hold for every explorer from the first turn to the win."""
    least: dict[str, int] = {}
    """For a kind of event, the fewest that there are after the setup."""
    most: dict[str, int] = {}
    in_one_turn: dict[str, int] = {}
    """For a kind of event, the fewest that there are in the turn that has most."""
    turns_with: dict[str, int] = {}
    """For a kind of event, the fewest turns that have one."""


@cache
def feats() -> tuple[Feat, ...]:
    """Returns the base game's feats, and then each planet's."""
    return tuple(
        msgspec.convert({**keys, "name": name, "planet": planet}, Feat)
        for planet in ("", *manifests())
        for name, keys in shipped_toml(planet, FEATS_FILE).items()
    )
