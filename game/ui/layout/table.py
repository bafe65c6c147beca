"""Lays out every component of the table, at the place where it comes to rest."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from pygame import FRect

from game.framework.by_hand import waiting
from game.ui.kit.item import Item, Layer
from game.ui.kit.magnify import magnified, scaled
from game.ui.kit.tree import Tree, lying_on
from game.ui.layout import pages
from game.ui.layout.components import (
    by_hand,
    crew,
    dashboard,
    die,
    featured,
    field,
    hand,
    nearby,
    notes,
    objectives,
    opportunities,
    prompt,
    reading,
    resources,
    setup,
    status,
    timeline,
    turn,
)
from game.ui.layout.components.wells import Wells
from game.ui.layout.pages import Rows
from game.ui.layout.regions import spare, stack
from game.ui.layout.scene import Scene

_AT_TOP = 2
"""How many boards keep to the top of each column. The opportunities lie below them."""
_SETTLED = 20
"""The height of spare rules that moving a board to the other column must bring into view."""
_MOST_MOVED, _FEW_WELLS = 4, 6


def layout(scene: Scene, like: Scene | None = None) -> list[Item]:
    """Lays out a scene. Its boards take the places that they have in `like`, if that is given."""
    wells = Wells(scene)
    model = (like, Wells(like)) if like else (scene, wells)
    if scene.regions.is_folded:
        felt, left_over = field.laid_out(scene, wells)
        return _folded(scene, wells, _pages(*model), felt + _foot(scene, left_over))
    boards = _on_boards(scene, wells, _boards(*model))
    felt, left_over = field.laid_out(scene, wells, notes.on_timeline(boards))
    items = felt + boards
    if not scene.state.turn.number:
        items += setup.items(scene)
    items += _foot(scene, left_over)
    items += dashboard.cubes(scene, items)
    items = setup.with_new_pursuit(scene, items)
    return featured.over(scene, items + objectives.markers(scene, items))


def _on_boards(scene: Scene, wells: Wells, boxes: Mapping[str, FRect]) -> list[Item]:
    """Lays out each board that has a box."""
    aside = [boxes[name] for name in sorted(filter(str.isdigit, boxes), key=int)]
    boards: dict[str, Callable[[FRect], list[Item]]] = {
        "book": lambda box: objectives.items(scene, box, wells),
        "timeline": lambda box: timeline.items(scene, box),
        "crew": lambda box: crew.items(scene, box, scene.viewed.seat),
        "hand": lambda box: hand.items(
            scene, box, hand.ALL_BUT_LAST if "card" in boxes else hand.ALL
        ),
        "card": lambda box: hand.items(scene, box, hand.LAST),
        "dashboard": lambda box: dashboard.items(scene, wells, box),
        "tray": lambda box: [dashboard.tray(box)],
    }
    if scene.state.turn.number:
        boards |= {
            "planet": lambda box: scene.planet.board(scene, box),
            "die": lambda box: die.items(scene, box),
            "0": lambda _: opportunities.items(scene, wells, aside),
            "shared": lambda box: resources.items(scene, box, wells),
            "turn": lambda box: turn.items(scene, box),
            "nearby": lambda box: nearby.items(scene, box),
        }
    return [item for name, lay in boards.items() if name in boxes for item in lay(boxes[name])]


def _folded(scene: Scene, wells: Wells, dealt: list[pages.Page], items: list[Item]) -> list[Item]:
    """Adds every page to the items, one on top of another. The table keeps one of them out."""
    zooms = {}
    for page in dealt:
        sheet = f"{pages.PAGE}:{page.title}" if page.title else "bar"
        zooms[sheet], area = page.zoom, scaled(scene.regions.left, 1 / page.zoom)
        laid = _on_boards(replace(scene, scale=scene.scale * page.zoom), wells, page.boxes)
        here = {item.id for item in laid}
        items.append(Item(sheet, None, area, Layer.PANEL, "space"))
        items += [
            item if item.on_felt or item.parent in here else replace(item, parent=sheet)
            for item in laid
        ]
    items = _with_choices(scene, items)
    items += dashboard.cubes(scene, items)
    tree = Tree(items + objectives.markers(scene, items))
    for sheet, zoom in zooms.items():
        tree.update((item.id, item) for item in magnified([*tree.branch(tree[sheet])], zoom))
    return featured.over(scene, [*tree.values()])


def _with_choices(scene: Scene, items: list[Item]) -> list[Item]:
    """Adds the page of choices, if there are any. Cards take the place of their buttons."""
    area, cards = pages.page_area(scene.regions), []
    if not scene.state.turn.number or setup.is_new_pursuit(scene):
        cards = setup.items(replace(scene, regions=scene.regions._replace(right=area)))
    if not cards and all(item.parent != pages.CHOICES_PAGE for item in items):
        return items
    answers = {card.id for card in cards}
    sheet = Item(pages.CHOICES_PAGE, None, area, Layer.PANEL, "space")
    return [item for item in items if item.id not in answers] + lying_on(sheet, cards)


def _pages(scene: Scene, wells: Wells) -> list[pages.Page]:
    def rows_at(width: float, zoom: float) -> Rows:
        large = replace(scene, scale=scene.scale * zoom)
        own = _own_rows(large, wells, width)
        if not scene.state.turn.number:
            return own
        aside = _opportunity_rows(large, wells, width) | {"nearby": nearby.heights(large, width)}
        return own | _shared_rows(large, wells, width) | aside

    return [*pages.pages(scene.regions, rows_at), pages.bar(scene.regions)]


def _foot(scene: Scene, left_over: list[notes.Note]) -> list[Item]:
    items = _middle(scene, left_over)
    if scene.intents and (card := waiting(scene.state)):
        items.append(by_hand.item(scene, card, scene.regions.felt))
    return items


def _is_clear(item: Item, others: list[Item]) -> bool:
    return item.box.collidelist([other.box for other in others]) < 0


def _middle(scene: Scene, left_over: list[notes.Note]) -> list[Item]:
    """Lays out the foot, and the reading place with the rules that the felt has no room for."""
    asked = prompt.items(scene)
    state = [item for item in status.items(scene) if _is_clear(item, asked)]
    return asked + state + (notes.in_reading_place(scene, left_over) or reading.items(scene))


def _own_rows(scene: Scene, wells: Wells, width: float) -> Rows:
    return {
        "book": objectives.heights(scene, width, wells),
        "timeline": timeline.heights(scene, width),
        "crew": crew.heights(scene, width, scene.viewed.seat),
        "hand": hand.heights(scene, width),
        "dashboard": dashboard.heights(scene, wells, width),
    }


def _shared_rows(scene: Scene, wells: Wells, width: float) -> Rows:
    return {
        "planet": scene.planet.board_heights(scene, width),
        "die": die.heights(scene),
        "shared": resources.heights(scene, wells, width),
        "turn": turn.HEIGHT,
    }


def _opportunity_rows(scene: Scene, wells: Wells, width: float) -> Rows:
    return {str(n): tall for n, tall in enumerate(opportunities.heights(scene, wells, width))}


def _usually_at_right(scene: Scene, opportunities: list[str]) -> list[str]:
    """Evens out the columns by what never changes in a game, so that boards seldom move."""
    state = scene.state
    has_many_wells = len(state.box.shared) + len(state.box.structures) > _FEW_WELLS
    if len(state.explorers) <= 2:
        return [] if has_many_wells else opportunities
    return opportunities if has_many_wells or not state.turn.number else ["crew"]


def _boards(scene: Scene, wells: Wells) -> dict[str, FRect]:
    """Returns the box of each board, and of each opportunity by its place in their order."""
    areas = left, right = scene.regions.left, scene.regions.right
    rows = _own_rows(scene, wells, left.w) | _shared_rows(scene, wells, right.w)
    aside = _opportunity_rows(scene, wells, right.w)
    rows |= aside
    orders = (
        ["book", "timeline", *aside, "crew", "hand", "card", "dashboard"],
        ["planet", "die", "crew", *aside, "hand", "card", "shared", "turn"],
    )
    usual = {"planet", "die", "shared", "turn", *_usually_at_right(scene, list(aside))}

    def columns(moved: Sequence[str]) -> list[Rows]:
        at_right = usual.symmetric_difference(moved)
        return [
            {name: rows[name] for name in order if name in rows and (name in at_right) == side}
            for side, order in enumerate(orders)
        ]

    def cost(moved: Sequence[str]) -> tuple[float, ...]:
        """A board leaves its usual column only if a rule would otherwise be hidden."""
        both = list(zip(areas, columns(moved), strict=True))
        needed, whole = (
            max(0, *(-spare(area, column.values(), level) for area, column in both))
            for level in (1, 2)
        )
        return needed, whole + _SETTLED * len(moved) + _SETTLED * ("crew" in moved)

    def best() -> Sequence[str]:
        names = [*list(aside)[:_MOST_MOVED], "hand", "card", "crew"]
        movable = [name for name in names if name in rows and scene.state.turn.number]
        ways = (way for n in range(len(movable) + 1) for way in combinations(movable, n))
        return min(ways, key=cost)

    moved, found = best(), dict[str, FRect]()
    if cost(moved)[0]:
        rows["hand"] = hand.heights(scene, left.w, hand.ALL_BUT_LAST)
        rows["card"] = hand.heights(scene, left.w, hand.LAST)
        moved = best()
    if cost(moved)[0]:
        # The rules of the wells come before those of the cards in hand.
        del rows["card"]
        bare, *fuller = hand.heights(scene, left.w)
        rows["hand"] = (bare, bare, *fuller)
        moved = best()
    for area, column in zip(areas, columns(moved), strict=True):
        found |= zip(column, stack(area, [*column.values()], _AT_TOP), strict=True)
    return found
