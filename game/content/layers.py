"""Lays a level over the base game, its planet, its packs and its preset."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.content import migrations, problems
from game.content.documents import Document, shipped_toml, value_at
from game.content.errors import Invalid, fold
from game.content.packs import FORMAT, Pack, installed_pack, no_such_pack, planet_pack, read_planet
from game.content.problems import Key, Problem
from game.content.section import Section, a_line, one_of

PRESETS = ("task",)
PICTURE_KEYS = ("picture", "face")
_NOT_RULES = (*PICTURE_KEYS, "name", "flavour", "rule", "verb")
_PARTS = ("action", "bonus", "ongoing", "high", "low")
_BY_HAND, _EFFECTS = "by_hand", ("effects", "entry")
_A_FILE = re.compile(r"[/\\]|\.[A-Za-z]{3,4}\s*$")


class Layers(NamedTuple):
    own: Document
    packs: tuple[Pack, ...]
    under: Document
    document: Document

    def blamed(self, problem: Problem) -> Problem:
        """Names a pack's file, if the key at fault is the pack's and not the level's."""
        written = [("", self.own)]
        written += [(p.shown(p.cards_file), p.cards.content) for p in reversed(self.packs)]
        file, _ = max(written, key=lambda layer: _key_depth(layer[1], problem.key))
        return problem._replace(file=file)


def _key_depth(document: Document, key: Key) -> int:
    """Counts the parts of a key that a layer has. [cards] and a kind alone count as none."""
    found = sum(value_at(document, *key[: n + 1]) is not None for n in range(len(key)))
    return found if found > (2 if key[:1] == ("cards",) else 0) else 0


def lay(
    own: Document, file: str, pack: Pack | None = None, house: Document | None = None
) -> Layers:
    """Lays a level, which may be in `pack`, over its planet, `house`, its packs and its preset."""
    if pack:
        own = overlay({"format": FORMAT, "planet": pack.cards.planet}, own)
    top = Section(own, file)
    planet = read_planet(top)
    preset = _preset(top, planet)
    packs = _packs(top, planet, pack)
    under = overlay(built_in_content(planet), house or {})
    for each in packs:
        under = with_layer(under, _with_files(each.cards.content, [each]))
    own = migrations.with_printed_names(own, under)
    under = migrations.making_room(under, own)
    # The merged document holds the preset's content and not its name, so a save needs no preset.
    written = {key: value for key, value in own.items() if fold(key) != "preset"}
    document = overlay(overlay(under, preset), _with_files(written, packs))
    if packs:
        document = overlay(document, {"packs": [each.name for each in packs]})
    return Layers(own, packs, under, document)


def _preset(top: Section, planet: str) -> Document:
    """Returns the numbers and cards of the preset that a level names, if it names one."""
    if not (name := top.get("preset", one_of(PRESETS), "")):
        return {}
    file = ("presets", f"{name}.toml")
    return overlay(shipped_toml(*file), shipped_toml(planet, *file))


def _packs(top: Section, planet: str, own: Pack | None) -> tuple[Pack, ...]:
    """Returns the packs that a level uses. Its own comes last, unless the level lists it."""

    def a_pack(value: object) -> Pack:
        name = a_line(value)
        if pack := (own if own and fold(own.name) == fold(name) else installed_pack(name)):
            return pack
        raise Invalid(no_such_pack(name))

    packs = {fold(pack.name): pack for pack in (*top.each("packs", a_pack), *filter(None, [own]))}
    for pack in packs.values():
        if pack.cards.planet != planet:
            other = problems.OTHER_PLANET(pack=pack.name, its=pack.cards.planet, planet=planet)
            top.report("planet" if pack is own else "packs", other)
    top.raise_problems()
    return tuple(packs.values())


def built_in_content(planet: str) -> Document:
    return overlay(shipped_toml("framework.toml"), planet_pack(planet).cards.content)


def with_layer(under: Document, layer: Document) -> Document:
    """Returns `under` with a pack's or a level's cards laid over it."""
    return overlay(migrations.making_room(under, layer), layer)


def overlay(base: Document, changes: Document) -> Document:
    """Tables merge key by key, whatever their spelling; anything else is replaced whole.

    A printed card whose rule is changed becomes a house card, unless `changes` gives its origin.
    """
    merged = {key: value for key, value in base.items() if not _is_replaced(key, value, changes)}
    spelling = {fold(key): key for key in merged}
    for key, value in changes.items():
        known = spelling.pop(fold(key), key)
        old = merged.get(known)
        both_tables = isinstance(old, dict) and isinstance(value, dict)
        merged[known] = overlay(merged[known], value) if both_tables else value
    # A key is still in `spelling` only if `changes` does not have it.
    key = spelling.get("origin", "")
    is_printed = key and fold(str(base[key])) == "printed"
    return merged | {key: "house"} if is_printed and _rule(merged) != _rule(base) else merged


def _rule(card: Document) -> dict[str, str]:
    """Returns the keys that make a card's rule, without another side that has its own origin."""
    return {
        fold(key): fold(str(value))
        for key, value in card.items()
        if fold(key) not in _NOT_RULES and (fold(key) in _PARTS or not isinstance(value, dict))
    }


def _is_replaced(key: str, value: object, changes: Document) -> bool:
    """A card has effects or is resolved by hand, so an amendment to one replaces the other."""
    if isinstance(value, list) and fold(key) in _EFFECTS:
        return isinstance(value_at(changes, _BY_HAND), str)
    if isinstance(value, str) and fold(key) == _BY_HAND:
        return any(isinstance(value_at(changes, other), list) for other in _EFFECTS)
    return False


def _with_files(value: Any, packs: Sequence[Pack], key: str = "") -> Any:
    """Gives each picture's file the name of its pack, which the merged layers could not tell."""
    if not packs:
        return value
    if isinstance(value, dict):
        return {name: _with_files(inner, packs, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [_with_files(inner, packs) for inner in value]
    if isinstance(value, str) and fold(key) in PICTURE_KEYS:
        holder = next((pack for pack in reversed(packs) if pack.picture(value)), None)
        if holder or _A_FILE.search(value):
            return {"pack": (holder or packs[-1]).name, "file": value}
    return value
