"""Which page of boards is out in large text. Each of the others is folded into its tab."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from game.framework import pieces
from game.framework.state import State
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item
from game.ui.kit.magnify import magnified, scaled
from game.ui.kit.palette import CARD, INK, LINE, NIGHT
from game.ui.kit.text import SMALL_BOLD, measure
from game.ui.kit.tree import Tree
from game.ui.layout import pages
from game.ui.layout.components import by_hand, nearby
from game.ui.layout.scene import Scene
from game.ui.table.input.editing import EditingSelection
from game.ui.table.input.selection import Selection

TAB = "tab"
_GAP = 3


def is_tab(item: Item) -> bool:
    return pieces.kind(item.id) == TAB


def _paint_tab(c: Canvas, title: str, is_out: bool) -> None:
    c.box(c.all, INK if is_out else CARD, LINE, 7)
    c.name(title, c.all, SMALL_BOLD, NIGHT if is_out else INK, "centre")


def _wells(scene: Scene) -> str:
    """Returns the dashboard, while a cube is to be set. A puzzle keeps its goal out instead."""
    state = scene.state
    is_due = scene.intents and scene.intents.kind == "turn" and "" in state.turn.cubes
    return f"dashboard:{state.turn.seat}" if is_due and not state.box.turns else ""


class Folding:
    def __init__(self, selection: Selection, refresh: Callable[[], None]) -> None:
        self._selection, self._refresh = selection, refresh
        self.out = ""
        """The title of the page that is out, or "" if the boards are not folded."""
        self.focus = ""
        """The keyboard's focus at the last layout."""
        self._laid_out = ""
        self._state: State | None = None
        self._wanted: set[str] = set()

    def point_at(self, item: Item | None) -> None:
        """Brings out the page of the item, if it is a tab."""
        if item and is_tab(item):
            self._choose(pieces.key(item.id))

    def _choose(self, title: str) -> None:
        if title != self.out:
            self.out = title
            self._refresh()

    def folded(
        self, scene: Scene, laid: list[Item], focus: str, subjects: Collection[str]
    ) -> list[Item]:
        """Returns the items with one page out. A tab stands for the pieces folded into it."""
        if not scene.regions.is_folded:
            self.out = ""
            return laid
        tree = Tree(laid)
        sheets = {pieces.key(item.id): item for item in laid if pieces.kind(item.id) == pages.PAGE}
        # A lesson can leave a page empty.
        sheets = {title: each for title, each in sheets.items() if tree.children(each.id)} or sheets
        on_pages = {each.id for sheet in sheets.values() for each in tree.branch(sheet)}
        always = {name for item in laid if item.id not in on_pages for name in item.names}
        contents = {
            title: {name for item in tree.branch(sheet) for name in item.names} - always
            for title, sheet in sheets.items()
        }
        self._follow(scene, contents, {*self._needed(scene, focus), *subjects})
        if focus != self.focus and pieces.kind(focus) == TAB and pieces.key(focus) in sheets:
            self.out = pieces.key(focus)
        self.focus = focus
        gone = on_pages - {item.id for item in tree.branch(sheets[self.out])}
        kept = [item for item in laid if item.id not in gone]
        if self.out != self._laid_out:
            # What lies on a page is there as it comes out, and does not fly in.
            kept = [replace(i, comes_from="") if i.id in on_pages else i for i in kept]
        self._laid_out = self.out
        if (held := tree.get(self._selection.selected)) and held.id in gone:
            # A piece stays in hand while its board folds away.
            kept += [replace(held, parent=""), *list(tree.branch(held))[1:]]
        return kept + self._tabs(scene, contents, {name for item in kept for name in item.names})

    def _needed(self, scene: Scene, focus: str) -> set[str]:
        """Returns the pieces that the decision at hand needs to be in view."""
        selection, state, intents = self._selection, scene.state, scene.intents
        asked = selection.in_question()
        if intents is None:
            return asked
        asked |= {nearby.rule_id(piece) for piece in asked}
        if selection.selected:
            return asked
        if intents.kind == "window":
            return {intent.piece for intent in intents.sorts if intent.free}
        if intents.kind != "turn":
            cards = {f"say:{each.actions[0].spelling}" for each in intents.without_piece()}
            return asked | cards | {by_hand.CARD}
        if scene.viewed.seat != state.turn.seat:
            return {f"dashboard:{scene.viewed.seat}"}
        if pieces.kind(focus) == "cube" and intents.targets(focus):
            return intents.targets(focus)
        is_due = any(roll.due and roll.ready for roll in scene.planet.rolls(scene))
        return {pieces.DIE} if is_due and "" not in state.turn.cubes else set()

    def _follow(self, scene: Scene, contents: dict[str, set[str]], wanted: set[str]) -> None:
        """Brings out the page with most that is newly wanted. The first page is the summary."""
        counts = {title: len(names & wanted) for title, names in contents.items()}
        summary, *others = counts
        best = max([*others, summary], key=counts.__getitem__)
        if not counts[best]:
            best = next((title for title in others if _wells(scene) in contents[title]), summary)
        if self.out not in contents:
            self.out = best
        if self._selection.director.is_playing:
            # The page stays while events play, so that a piece is seen to land.
            return
        # A page with a place for the piece in hand stays, since the player may be aiming at it.
        is_useless = wanted != self._wanted and counts[best] and not counts[self.out]
        if scene.state is not self._state or is_useless:
            self.out = best
        self._state, self._wanted = scene.state, wanted

    def _tabs(self, scene: Scene, contents: dict[str, set[str]], shown: set[str]) -> list[Item]:
        zoom = scene.regions.text_zoom
        row = scaled(pages.tab_row(scene.regions), 1 / zoom)
        widths = {title: measure(title, SMALL_BOLD, scene.scale * zoom) for title in contents}
        padding = (row.w + _GAP - sum(widths.values())) / len(widths)
        x, found = row.x, []
        for title, width in widths.items():
            box, is_out = row.move_to(x=x, w=width + padding - _GAP), title == self.out
            tab = Item(f"{TAB}:{title}", look(_paint_tab, title, is_out), box, role="button")
            tab.aliases, tab.is_chosen = tuple(sorted(contents[title] - shown)), is_out
            found.append(replace(tab, label=title, press=partial(self._choose, title)))
            x += width + padding
        return magnified(found, zoom)


class EditingFolding(Folding):
    """With the rules off a page stays out through every edit, until a piece is inspected."""

    _selection: EditingSelection

    def _follow(self, scene: Scene, contents: dict[str, set[str]], wanted: set[str]) -> None:
        selection = self._selection
        if selection.sandbox.resolving:
            super()._follow(scene, contents, wanted)
        elif selection.wants_settings:
            self.out = pages.SETTINGS
        elif self.out not in contents:
            self.out = next(iter(contents))
        selection.wants_settings = False
