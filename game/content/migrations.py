"""Brings a level, a pack or a lesson up to date as it is read, so that the rules know only today.

No function here changes its argument, and each leaves anything unknown for the reader to refuse.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast

from game.content.documents import Document, value_at
from game.content.errors import fold
from game.framework.words import slug

T = TypeVar("T")
_ABILITIES = {
    "Stasis Bunks": "Resuscitation Chamber",
    "Transit Beam": "The Transporter",
    "Sick Bay": "Rejuvenation Pod",
}
"""The Scarab's abilities had names of our own before they took the printed ones."""
_FOREST = ("cards", "node", "Metallic Forest", "action")
_PICK, _ACQUIRE = "Pick", "Acquire Discovery"


def upgraded(document: Document) -> Document:
    """Returns a level, a pack's cards or a save's content with today's names for our cards."""
    names = renamed_abilities(document)

    def cards(table: Any) -> Any:
        if not isinstance(table, dict):
            return table
        return {renamed(name, names): _ability(name, card) for name, card in table.items()}

    def deck(listed: Any) -> Any:
        """One that lists a card under both of its names keeps the printed one."""
        if isinstance(listed, list):
            given = {fold(str(name)) for name in listed}
            doubles = {fold(old) for old, new in names.items() if fold(new) in given}
            listed = [name for name in listed if fold(str(name)) not in doubles]
        return _each_renamed(listed, names)

    document = _changed(document, ("cards", "ability"), cards)
    document = _changed(document, ("decks", "ability"), deck)
    if _has_forest(document):
        document = _changed(document, _FOREST, _forest_action)
    return document


def upgraded_lesson(document: Document) -> Document:
    """Returns a lesson whose actions and effects use today's names. Its level is left as it is."""
    fits, effects = fit_actions(document), renamed_abilities(document)
    if _has_forest(document):
        effects[f"Metallic Forest: {_PICK}"] = f"Metallic Forest: {_ACQUIRE}"

    def step(table: Any) -> Any:
        table = _changed(table, ("do",), lambda actions: _each_renamed(actions, fits))
        return _changed(table, ("resolve",), lambda name: renamed(name, effects))

    def steps(tables: Any) -> Any:
        return list(map(step, tables)) if isinstance(tables, list) else tables

    document = _changed(document, ("lesson", "before"), lambda said: _each_renamed(said, fits))
    return _changed(document, ("step",), steps)


def renamed_abilities(document: Document) -> dict[str, str]:
    """Today's name for each old one, except where the file has a card under each of the two."""

    def has(name: str) -> bool:
        return value_at(document, "cards", "ability", name) is not None

    return {old: new for old, new in _ABILITIES.items() if not (has(old) and has(new))}


def fit_actions(document: Document) -> dict[str, str]:
    """Today's spelling for each old one of the setup choice that fits an ability."""
    names = renamed_abilities(document)
    return {f"fit {slug(old)}": f"fit {slug(new)}" for old, new in names.items()}


def renamed(value: Any, names: Mapping[str, str]) -> Any:
    """Returns the new name for a value that is one of the old names, and otherwise the value."""
    if not isinstance(value, str):
        return value
    return next((new for old, new in names.items() if fold(old) == fold(value)), value)


def _each_renamed(values: Any, names: Mapping[str, str]) -> Any:
    if isinstance(values, list):
        return [renamed(value, names) for value in values]
    return renamed(values, names)


def _ability(name: str, card: Any) -> Any:
    """Its cube's action stays spelled by the name that the file gave it."""
    is_ours = fold(name) in map(fold, (*_ABILITIES, *_ABILITIES.values()))
    is_whole = any(value_at(card, key) is not None for key in ("effects", "by_hand"))
    return _with_verb(card, name) if is_ours and is_whole else card


def _has_forest(document: Document) -> bool:
    """On another planet, a Metallic Forest is the author's own card."""
    return fold(str(value_at(document, "planet"))) == "strannos"


def _forest_action(action: Any) -> Any:
    if not isinstance(name := value_at(action, "name"), str):
        return action
    return _changed(_with_verb(action, name), ("name",), lambda n: renamed(n, {_PICK: _ACQUIRE}))


def _with_verb(table: Document, name: str) -> Document:
    return table if value_at(table, "verb") is not None else {**table, "verb": slug(name)}


def _changed(table: T, path: tuple[str, ...], change: Callable[[Any], Any]) -> T:
    """Returns the table with `change` applied to the value at `path`, if there is one."""
    if not path:
        return cast("T", change(table))
    if not isinstance(table, dict):
        return table
    changed = {
        key: _changed(value, path[1:], change) if fold(key) == fold(path[0]) else value
        for key, value in table.items()
    }
    return cast("T", changed)
