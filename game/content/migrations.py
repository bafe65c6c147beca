"""Brings a stored level or pack up to date as it is read, so that the rules know only today.

No function here changes its argument, and each leaves anything unknown for the reader to refuse.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from game.content.documents import Document, value_at, walk
from game.content.errors import fold
from game.framework.words import slug

ABILITIES = {
    "Stasis Bunks": "Resuscitation Chamber",
    "Transit Beam": "The Transporter",
    "Sick Bay": "Rejuvenation Pod",
}
"""The Scarab's abilities had names of our own before they took the printed ones."""
FOREST, FOREST_ACTIONS = "Metallic Forest", {"Pick": "Acquire Discovery"}
_IDLE_NODE_KEYS = {"luna": ("polarity",), "strannos": ("repaired", "on_repair")}
"""The first release let a node card have the keys of the other planet, and ignored them."""
_EACH = "*"
Change = Callable[[Any], Any]


def with_printed_names(layer: Document, under: Document | None = None) -> Document:
    """Returns a level, a pack or a save's content with today's names for our cards."""
    names = {
        old: new for old, new in renamed_abilities(layer).items() if not _has_ability(under, old)
    }

    def cards(table: Document) -> Document:
        return dict(_renamed_card(name, card, names) for name, card in table.items())

    def deck(listed: list[Any]) -> list[Any]:
        """A deck that lists a card under both of its names keeps the printed one."""
        given = {fold(str(name)) for name in listed}
        doubles = {fold(old) for old, new in names.items() if fold(new) in given}
        return [renamed(name, names) for name in listed if fold(str(name)) not in doubles]

    def forest(action: Document) -> Document:
        name = value_at(action, "name")
        if not isinstance(name, str):
            return action
        return changed(
            _with_verb(action, name), ("name",), str, lambda n: renamed(n, FOREST_ACTIONS)
        )

    layer = changed(layer, ("cards", "ability"), dict, cards)
    layer = changed(layer, ("decks", "ability"), list, deck)
    if planet_of(layer) == "strannos":
        layer = changed(layer, ("cards", "node", FOREST, "action"), dict, forest)
    return layer


def renamed_abilities(layer: Document) -> dict[str, str]:
    """Returns today's name for each old one, unless the layer needs ours to keep its old name."""

    def keeps_old_name(old: str, new: str) -> bool:
        has_both = _has_ability(layer, old) and _has_ability(layer, new)
        return has_both or any(_is_authors_own(layer, name, old) for name in (old, new))

    return {old: new for old, new in ABILITIES.items() if not keeps_old_name(old, new)}


def making_room(under: Document, layer: Document) -> Document:
    """Gives one of our abilities its old name back, if `layer` has a card with its printed name."""
    kept = ABILITIES.keys() - renamed_abilities(layer)
    names = {ABILITIES[old]: old for old in kept if not _has_ability(under, old)}
    rename = partial(renamed, names=names)
    under = changed(under, ("decks", "ability", _EACH), str, rename)
    return changed(under, ("cards", "ability"), dict, lambda t: {rename(k): t[k] for k in t})


def _has_ability(layer: Document | None, name: str) -> bool:
    return value_at(layer, "cards", "ability", name) is not None


def _is_authors_own(layer: Document, name: str, old: str) -> bool:
    """Whether the card has effects of its own, and is not spelled as our ability `old` is."""
    card = value_at(layer, "cards", "ability", name)
    return _has_effects(card) and slug(str(value_at(card, "verb") or name)) != slug(old)


def _has_effects(card: Any) -> bool:
    return any(value_at(card, key) is not None for key in ("effects", "by_hand"))


def _renamed_card(name: str, card: Any, names: Mapping[str, str]) -> tuple[str, Any]:
    today = renamed(name, names)
    return today, _with_verb(card, name) if today != name and _has_effects(card) else card


def _with_verb(action: Document, name: str) -> Document:
    """Keeps an action spelled by the name that the file gave it."""
    return action if value_at(action, "verb") is not None else {**action, "verb": slug(name)}


def upgraded(whole: Document) -> Document:
    """Returns a level, with all of its layers merged, as it would be written today."""
    idle = _IDLE_NODE_KEYS.get(planet_of(whole), ())
    whole = changed(whole, ("cards", "node", _EACH), dict, lambda card: _without(card, *idle))
    if planet_of(whole) == "strannos":
        whole = changed(whole, ("node", _EACH), dict, _without_false_repair)
        whole = _each_table(whole, _without_program)
    if not (ids := marked_ids(whole)):
        return whole
    mark = partial(renamed, names=ids)
    whole = changed(whole, ("drawing", _EACH, _EACH), str, mark)
    whole = changed(
        whole, ("explorer", _EACH, "distress"), dict, lambda t: {mark(k): t[k] for k in t}
    )
    strained: Document = _each_table(whole, lambda table: changed(table, ("strain",), str, mark))
    return strained


def _without_false_repair(node: Document) -> Document:
    return _without(node, "repaired") if value_at(node, "repaired") is False else node


def _without_program(text: Document) -> Document:
    """The first release let a card on Strannos wait for LUNA's program, which never runs there."""
    if fold(str(value_at(text, "when"))) != "program":
        return text
    return _without(text, "when", "effects", "by_hand", "once")


def unmarked(name_id: str) -> str:
    """Returns an id as release 2940d3f stored it, without its marks: "क-ल" for "किला"."""
    return name_id if name_id.isascii() else re.sub(r"[\W_]+", "-", name_id).strip("-")


def marked_ids(whole: Document) -> dict[str, str]:
    """Returns today's id for each action space and piece whose id was stored without its marks."""
    if str(whole).isascii():
        return {}
    spaces, cards = list(map(slug, _space_names(whole))), list(map(slug, _card_names(whole)))
    ids = {}
    for prefix, known in (("", spaces), ("slot:", spaces), ("card:", cards), ("structure:", cards)):
        for today in reversed(known):
            if not today.isascii() and unmarked(today) not in known:
                ids[prefix + unmarked(today)] = prefix + today
    return ids


def _card_names(whole: Document, *kinds: str) -> Iterator[str]:
    cards = value_at(whole, "cards")
    for kind, table in cards.items() if isinstance(cards, dict) else ():
        if isinstance(table, dict) and (not kinds or fold(kind) in kinds):
            yield from table


def _space_names(whole: Document) -> Iterator[str]:
    yield from _card_names(whole, "action", "ability", "opportunity")
    for name in _card_names(whole, "structure"):
        yield from (f"Build {name}", f"Destroy {name}")
    yield from _action_names(whole)


def _action_names(whole: Document) -> Iterator[str]:
    """Yields every `verb`, and the `name` of every action on a node or an objective."""
    for path, value in walk(whole):
        keys = [fold(key) for key in path if isinstance(key, str)]
        is_name = keys[-1] == "verb" or keys[-2:] == ["action", "name"]
        if is_name and isinstance(path[-1], str) and not isinstance(value, dict | list):
            yield str(value)


def planet_of(document: object) -> str:
    return fold(str(value_at(document, "planet")))


def renamed(value: Any, names: Mapping[str, str]) -> Any:
    """Returns the new name for a value that is one of the old names, and otherwise the value."""
    if not isinstance(value, str):
        return value
    return next((new for old, new in names.items() if fold(old) == fold(value)), value)


def _without(table: Document, *keys: str) -> Document:
    return {key: value for key, value in table.items() if fold(key) not in keys}


def _each_table(value: Any, change: Callable[[Document], Document]) -> Any:
    if isinstance(value, dict):
        return change({key: _each_table(inner, change) for key, inner in value.items()})
    return [_each_table(item, change) for item in value] if isinstance(value, list) else value


def changed(table: Document, path: tuple[str, ...], kind: type, change: Change) -> Document:
    """Applies `change` to each value of type `kind` at `path`, where "*" is any key or position."""
    result: Document = _at(table, path, kind, change)
    return result


def _at(value: Any, path: tuple[str, ...], kind: type, change: Change) -> Any:
    if not path:
        return change(value) if isinstance(value, kind) else value
    if isinstance(value, list) and path[0] == _EACH:
        return [_at(item, path[1:], kind, change) for item in value]
    if not isinstance(value, dict):
        return value
    wanted = fold(path[0])
    return {
        key: _at(inner, path[1:], kind, change) if wanted in (_EACH, fold(key)) else inner
        for key, inner in value.items()
    }
