"""The front door of a table with the rules off, for the sandbox and for adjusting a game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from game.editor.controls import TABLE
from game.editor.editing import Editing
from game.editor.effects import Resolvable
from game.editor.planet_editor import named_pieces
from game.editor.position import Position
from game.framework.state import State
from game.ui.kit.app import App
from game.ui.kit.canvas import Point
from game.ui.kit.item import Item, centred
from game.ui.kit.tree import Tree
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene
from game.ui.table.api import Mode, Table
from game.ui.table.drawing.ghosts import Ghosts
from game.ui.table.input.editing import EditingSelection
from game.ui.table.input.folding import EditingFolding
from game.ui.table.screen import TableScreen

_MARGIN = 0.5
"""Spaces of felt kept in view around the nodes, to drop more on."""


class EditingTable(Table):
    """A table whose gestures edit a position, except while an effect waits for a choice."""

    _screen: _EditingScreen
    _selection: EditingSelection

    def __init__(
        self,
        app: App,
        editing: Editing,
        lay_out: Callable[[Scene], list[Item]],
        has_margin: Callable[[], bool],
        heading: str = "{title}",
    ) -> None:
        """`lay_out` takes the place of the game's layout, which needs a legal position."""
        self.editing, self.heading = editing, heading
        self.lay_out, self.has_margin = lay_out, has_margin
        super().__init__(app, editing, Mode(asks_everything=True))

    def _make_screen(self, mode: Mode) -> _EditingScreen:
        return _EditingScreen(self, mode)

    @property
    def subject(self) -> str:
        """The piece whose settings are open, or `TABLE`."""
        laid = (
            each.piece
            for kind in named_pieces(self.editing.position.state).values()
            for each in kind
        )
        return self._selection.subject if self._selection.subject in laid else TABLE

    def inspect(self, piece: str) -> None:
        self._selection.inspect(piece)

    def pick_up(self, piece: str) -> None:
        self._selection.select(piece)

    def is_card(self, piece: str) -> bool:
        return self._selection.is_card(piece)

    def remove(self, piece: str = "") -> None:
        """Takes a piece off the table: by default, the one that a key would act on."""
        self._selection.remove(piece or self._screen.key_target())

    def apply(self, edit: Callable[[], Position]) -> bool:
        """Makes an edit and returns True, or shows why it is refused."""
        return self._selection.apply(edit)

    def is_possible(self) -> bool:
        """Returns whether the position is legal. If it is not, points out the first problem."""
        return self._selection.possible()

    def resolve(self, effect: Resolvable) -> None:
        self._selection.resolve(effect)


class _EditingScreen(TableScreen):
    selection: EditingSelection

    def __init__(self, table: EditingTable, mode: Mode) -> None:
        self._table, self._editing = table, table.editing
        self._loose: set[str] = set()
        super().__init__(table.app, table.editing, mode)
        self.folding = EditingFolding(self.selection, self.refresh)

    def make_selection(self) -> EditingSelection:
        return EditingSelection(self.director, self.stage, self.refresh, self._editing)

    @property
    def title(self) -> str:
        return self._editing.position.title

    def scene(self, regions: Regions | None = None) -> Scene:
        scene = replace(super().scene(regions), title=self._table.heading.format(title=self.title))
        # An edit is no action, so it would leave an earlier forecast standing.
        is_editing = self.director.is_asking and not self._editing.resolving
        return replace(scene, forecast=self.forecaster.forecast) if is_editing else scene

    def ghosts(self, after: State, in_doubt: frozenset[str] | None = frozenset()) -> Ghosts:
        """Only the game's layout can be compared with another, so an editor's has no ghosts."""
        return super().ghosts(after, in_doubt) if self._editing.resolving else Ghosts()

    @property
    def drafts_ahead(self) -> bool:
        return self._editing.resolving and super().drafts_ahead

    def lay_out(self, scene: Scene) -> list[Item]:
        return super().lay_out(scene) if self._editing.resolving else self._table.lay_out(scene)

    def bounds(self, scene: Scene) -> FRect:
        if self._editing.resolving or not self._table.has_margin():
            return super().bounds(scene)
        # The view makes room at once for wherever an effect is taking the nodes.
        nodes = (*scene.state.laid, *self._editing.state.laid)
        first, *others = (centred(*node.at, 1 + 2 * _MARGIN) for node in nodes)
        return first.unionall(others)

    def laid_out(self, tree: Tree) -> None:
        super().laid_out(tree)
        loose = {item.id for item in tree.values() if item.loose and item.on_felt}
        if loose != self._loose and self.director.is_asking:
            # A piece that comes or goes renumbers others, which must not be seen to move.
            self.stage.settle()
        self._loose = loose

    def tick(self, seconds: float) -> bool:
        problem = self.selection.unexplained
        if problem and not self.stage.camera.gliding:
            self.director.refusal, self.selection.unexplained = problem, None
        return super().tick(seconds) or problem is not None

    def pointer_down(self, point: Point) -> None:
        # Otherwise a key would act on a piece that the keyboard was on long ago.
        self.focus = ""
        super().pointer_down(point)

    def key_target(self) -> str:
        """Returns the piece for a key to act on: the selected, focused or inspected one."""
        item = self.item(self.focus)
        focused = item.id if item and item.loose else ""
        return self.selection.selected or focused or self.selection.subject

    def turn_by_key(self, quarters: int) -> None:
        selection, target = self.selection, self.key_target()
        if not (self._editing.resolving or selection.selected) and selection.is_card(target):
            selection.inspect(target)
        super().turn_by_key(quarters)

    def tab_stops(self) -> list[Item]:
        selection = self.selection
        if self._editing.resolving or (selection.targets and not selection.browsing):
            return super().tab_stops()
        live = self.guidance.live() if selection.selected else set()
        stops = [item for item in self.items if item.press or item.loose or item.id in live]
        # The settings come first, since they are what a piece was picked for.
        return sorted(stops, key=lambda item: not item.id.startswith("set:"))
