"""The cards that are in play, and the kinds of event that have happened, anywhere in a search."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TypeVar

from msgspec.structs import astuple, replace

from game.engine import EventType
from game.framework.cards import NodeCard
from game.framework.phrase_trees import all_parts
from game.framework.state import State

T = TypeVar("T")


class Evidence:
    """What a search has met. A card is in play once the table, a draw or such a card names it."""

    def __init__(self, start: State) -> None:
        self.start = start
        self.events: set[EventType] = set()
        self._names: set[str] = set()
        self._parts: list[object] = []
        box = start.box
        self._kinds: list[Mapping[str, object]] = [
            *(box.abilities, box.structures, box.traits, box.nodes, box.opportunities),
            *(box.breakthroughs, box.distress, box.anomalies, box.triggers, box.tokens),
        ]
        own = astuple(box.planet_cards) if box.planet_cards else ()
        self._kinds += [kind for kind in own if isinstance(kind, Mapping)]
        self._note_parts((box.dashboard, box.shared, box.objectives, own, replace(start, box=None)))

    def note_card(self, name: str) -> bool:
        """Puts a card in play, with all that it names. Returns whether it is new."""
        if name in self._names:
            return False
        self._names.add(name)
        self._note_parts(tuple(kind[name] for kind in self._kinds if name in kind))
        return True

    def _note_parts(self, value: object) -> None:
        for part in all_parts(value):
            if isinstance(part, str):
                self.note_card(part)
            else:
                self._parts.append(part)
                if isinstance(part, NodeCard) and part.build_site:
                    for name in self.start.box.structures:
                        self.note_card(name)

    def every(self, kind: type[T]) -> Iterator[T]:
        """Yields each card, phrase or other part in play that is of this kind."""
        return (part for part in self._parts if isinstance(part, kind))

    def has(self, *kinds: type) -> bool:
        return any(isinstance(part, kinds) for part in self._parts)
