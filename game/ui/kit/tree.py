"""The scene tree, which drawing, input, focus, lessons and pictures all read."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from game.ui.kit.item import Item


def lying_on(parent: Item, items: Iterable[Item]) -> list[Item]:
    """Returns the parent and then the items, making it the parent of those that have none."""
    found = [parent]
    for item in items:
        item.parent = item.parent or parent.id
        found.append(item)
    return found


class Tree(dict[str, Item]):
    """Every item of a screen by id, from the bottom layer up."""

    def __init__(self, items: Iterable[Item] = ()) -> None:
        super().__init__((item.id, item) for item in sorted(items, key=lambda item: item.layer))
        self._children: dict[str, list[Item]] = {}
        self._standing_for: dict[str, list[Item]] = {}
        for item in self.values():
            self._children.setdefault(item.parent, []).append(item)
            for alias in item.aliases:
                self._standing_for.setdefault(alias, []).append(item)

    def showing(self, piece: str) -> list[Item]:
        """Returns the piece's own item, and then any that stand for it."""
        others = self._standing_for.get(piece, [])
        return [self[piece], *others] if piece in self else others

    def named(self, piece: str) -> Item | None:
        return next(iter(self.showing(piece)), None)

    def children(self, item_id: str) -> list[Item]:
        """Returns the items that lie directly on an item. For "", those are the roots."""
        return self._children.get(item_id, [])

    def branch(self, item: Item) -> Iterator[Item]:
        """Yields the item and all that lies on it, parents first."""
        yield item
        for child in self.children(item.id):
            yield from self.branch(child)

    def ancestors(self, item: Item) -> Iterator[Item]:
        """Yields the item's parent, then its parent's parent, and so on."""
        while item.parent in self:
            item = self[item.parent]
            yield item

    def without(self, test: Callable[[Item], bool]) -> list[Item]:
        """Returns the items, leaving out those that pass the test and whatever lies on them."""
        gone = {each.id for item in filter(test, self.values()) for each in self.branch(item)}
        return [item for item in self.values() if item.id not in gone]
