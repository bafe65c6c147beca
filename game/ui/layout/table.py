"""Lays out every component of the table, at the place where it comes to rest."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.controller.work import Work, finish
from game.framework import pieces
from game.framework.by_hand import waiting
from game.ui.kit.item import Item, Layer
from game.ui.kit.magnify import magnified, scaled
from game.ui.kit.tree import Tree, lying_on
from game.ui.layout import columns, pages, spotlight
from game.ui.layout.columns import Plan
from game.ui.layout.components import (
    by_hand,
    challenges,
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
    own_decks,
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
from game.ui.layout.scene import Scene


def layout(scene: Scene, plan: Plan | None = None) -> list[Item]:
    """Lays out a scene. Its boards take the places that the plan gives them, if there is one."""
    return finish(laying_out(scene, plan or columns.plan(scene)))


def laying_out(scene: Scene, plan: Plan) -> Work[list[Item]]:
    """Lays out a scene, pausing after each board, node and note."""
    wells, asked = Wells(scene), prompt.items(scene)
    if scene.regions.is_folded:
        felt, left_over = yield from field.laid_out(scene, wells, asked)
        dealt = _pages(plan.scene)
        yield
        return (yield from _folded(scene, wells, dealt, felt + _foot(scene, asked, left_over)))
    if scene.regions.spotlight is not None:
        return (yield from _spotlit(scene, wells, asked, plan.scene))
    boards = yield from _on_boards(scene, wells, plan.boxes)
    felt, left_over = yield from field.laid_out(scene, wells, asked, boards)
    items = felt + boards
    if not scene.state.turn.number:
        items += setup.items(scene)
    items += _foot(scene, asked, left_over)
    yield
    items += dashboard.cubes(scene, items)
    items = setup.with_new_pursuit(scene, items)
    return featured.over(scene, items + objectives.markers(scene, items))


def _on_boards(scene: Scene, wells: Wells, boxes: Mapping[str, FRect]) -> Work[list[Item]]:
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
            "decks": lambda box: own_decks.items(scene, box),
            "0": lambda _: opportunities.items(scene, wells, aside),
            "shared": lambda box: resources.items(scene, box, wells),
            "turn": lambda box: turn.items(scene, box),
            **{name: partial(nearby.items, scene, name) for name in pages.NEARBY},
        }
    found = []
    for name, lay in boards.items():
        if name in boxes:
            found += lay(boxes[name])
            yield
    return found


class Shown(NamedTuple):
    board: str
    name: str


def boards_by_piece(scene: Scene) -> dict[str, Shown]:
    """Returns the board that shows each piece which is not on the felt, and the piece's name."""
    wells, boxes = Wells(scene), columns.plan(scene).boxes
    boards, laid = dict[str, str](), list[Item]()
    for board in sorted(boxes.keys() - {"card"}):
        alone = {n: box for n, box in boxes.items() if n == board or (n + board).isdigit()}
        items = finish(_on_boards(scene, wells, alone))
        boards |= {item.id: spotlight.board_of(item.id, board) for item in items}
        laid += items
    cubes = dashboard.cubes(scene, laid)
    boards |= {cube.id: boards[cube.parent] for cube in cubes}
    tree = Tree(laid + cubes)
    named = ((name, tree.named(name)) for item in tree.values() for name in item.names)
    return {
        name: Shown(boards[item.id], item.title)
        for name, item in named
        if item and not item.on_felt and pieces.kind(name) != "explorer"
    }


def _spotlit(scene: Scene, wells: Wells, asked: list[Item], planned: Scene) -> Work[list[Item]]:
    """Lays out the felt, and only those boards that the regions have out."""
    regions, zooms, boards = scene.regions, dict[str, float](), list[Item]()
    for column, area in zip(regions.spotlight or (), (regions.right, regions.left), strict=False):
        if not column.boards:
            continue
        large = replace(scene, scale=scene.scale * column.zoom)
        laid = yield from _on_boards(large, wells, spotlight.boxes(planned, column, area))
        zooms |= {item.id: column.zoom for item in laid}
        boards += laid
    felt, left_over = yield from field.laid_out(scene, wells, asked, boards)
    items = felt + boards + _foot(scene, asked, left_over)
    items += dashboard.cubes(scene, items)
    items += objectives.markers(scene, items)
    for index, item in enumerate(items):
        if not item.on_felt:
            zoom = zooms.setdefault(item.id, zooms.get(item.parent, 1))
            items[index] = magnified([item], zoom)[0]
    if not scene.state.turn.number:
        items += setup.items(scene)
    return featured.over(scene, setup.with_new_pursuit(scene, items))


def _folded(
    scene: Scene, wells: Wells, dealt: list[pages.Page], items: list[Item]
) -> Work[list[Item]]:
    """Adds every page to the items, one on top of another. The table keeps one of them out."""
    zooms = {}
    for page in dealt:
        sheet = f"{pages.PAGE}:{page.title}" if page.title else "bar"
        zooms[sheet], area = page.zoom, scaled(scene.regions.left, 1 / page.zoom)
        laid = yield from _on_boards(
            replace(scene, scale=scene.scale * page.zoom), wells, page.boxes
        )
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


def _pages(scene: Scene) -> list[pages.Page]:
    wells = Wells(scene)

    def rows_at(width: float, zoom: float) -> Rows:
        large = replace(scene, scale=scene.scale * zoom)
        own = finish(columns.own_rows(large, wells, width))
        if not scene.state.turn.number:
            return own
        aside = columns.opportunity_rows(large, wells, width) | nearby.heights(large, width)
        return own | columns.shared_rows(large, wells, width) | aside

    return [*pages.pages(scene.regions, rows_at), pages.bar(scene.regions)]


def _foot(scene: Scene, asked: list[Item], left_over: list[notes.Note]) -> list[Item]:
    items = _middle(scene, asked, left_over) + challenges.items(scene)
    if scene.intents and (card := waiting(scene.state)):
        items.append(by_hand.item(scene, card, scene.regions.felt))
    return items


def _is_clear(item: Item, others: list[Item]) -> bool:
    return item.box.collidelist([other.box for other in others]) < 0


def _middle(scene: Scene, asked: list[Item], left_over: list[notes.Note]) -> list[Item]:
    """Lays out the foot, and the reading place with the rules that the felt has no room for."""
    state = [item for item in status.items(scene) if _is_clear(item, asked)]
    return asked + state + (notes.in_reading_place(scene, left_over) or reading.items(scene))
