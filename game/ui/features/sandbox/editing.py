"""A table with the rules off, on which any piece can be moved and any number set."""

from __future__ import annotations

from functools import partial

from game.content.drawings import Drawing
from game.editor.editing import Editing
from game.framework.state import State
from game.ui.features.controls import history_commands, toolbar
from game.ui.features.drawing.drawings import Drawings
from game.ui.features.sandbox import layout
from game.ui.features.sandbox.felt import ProblemMarks
from game.ui.features.sandbox.inspector import Inspector
from game.ui.features.sandbox.tray import Tray
from game.ui.features.showing import ShowingTools
from game.ui.kit import commands
from game.ui.kit.app import App
from game.ui.kit.commands import Handlers
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item
from game.ui.kit.sheets import Offer, Picker
from game.ui.kit.stack import Unsaved
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene
from game.ui.table.api import Feature, Table
from game.ui.table.editing import EditingTable


class _PositionDrawings(Drawings):
    """Drawings that belong to the position, and so are undone and saved with it."""

    def __init__(self, table: Table, editing: Editing) -> None:
        super().__init__(table)
        self._editing = editing

    @property
    def drawn(self) -> tuple[Drawing, ...]:
        return self._editing.position.drawings

    def keep(self, drawn: tuple[Drawing, ...]) -> None:
        self._editing.redraw(drawn)


class Editor(Feature):
    """The layout, tools and keys that the sandbox shares with adjusting a game."""

    def __init__(self, app: App, editing: Editing, heading: str = "{title}") -> None:
        self.app, self.editing = app, editing
        self.table = table = EditingTable(app, editing, self._lay_out, self._has_margin, heading)
        self.showing = ShowingTools(table, _PositionDrawings(table, editing))
        self.tray, self._inspector = Tray(), Inspector(app, table)

    def open(self) -> None:
        # This comes last, since its regions are made from those that a presenter leaves.
        features = [*self.showing.around(ProblemMarks(self.table)), self]
        self.table.open(features, unsaved=self.unsaved)

    def buttons(self) -> list[Button]:
        raise NotImplementedError

    def editing_commands(self) -> Handlers:
        """Returns the commands that work while no effect is being resolved."""
        return {commands.REMOVE: self.table.remove, commands.RESOLVE: self._ask_effect}

    def back(self) -> None:
        raise NotImplementedError

    def unsaved(self) -> Unsaved | None:
        raise NotImplementedError

    def seat(self) -> int:
        """Returns the seat that an effect is resolved for."""
        return self.editing.state.turn.seat

    def book(self, state: State) -> State:
        """Returns the state that the objective's card is drawn from."""
        return state

    def _has_margin(self) -> bool:
        return not (self.app.recorder or self.showing.presenter.is_bare)

    def regions(self, regions: Regions) -> Regions:
        if self.showing.presenter.is_bare:
            return regions
        own = layout.regions(regions)
        regions = regions if self.editing.resolving else own
        # In a recording, the planet stays where it is when a question brings the boards back.
        steady = own.felt.move_to(h=own.foot.y - own.felt.y)
        return regions._replace(felt=steady) if self.app.recorder else regions

    def _lay_out(self, scene: Scene) -> list[Item]:
        buttons = [Button(commands.RESOLVE.label, self._ask_effect), *self.buttons()]
        tray = None if self.showing.presenter.is_bare else self.tray
        return layout.items(
            scene, self.table, self._inspector, tray, buttons, self.book(scene.state)
        )

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        tools = [commands.UNDO, commands.REDO, commands.JOURNAL, commands.SHOW, commands.MENU]
        return laid + toolbar(self.table, scene.regions.tools, tools)

    def commands(self) -> Handlers:
        editing = {} if self.editing.resolving else self.editing_commands()
        return {**editing, **history_commands(self.table), commands.MENU: self.back}

    def _ask_effect(self) -> None:
        table = self.table
        if not table.is_possible():
            return
        own, offers = [], []
        for effect in self.editing.resolvables(self.seat()):
            resolve = partial(table.resolve, effect)
            offers.append(Offer(effect.name, effect.text, resolve, group=effect.group))
            if effect.piece == table.subject:
                own.append(offers[-1]._replace(group="This card"))
        title = f"Resolve an effect for {self.editing.state.explorers[self.seat()].name}"
        self.app.open(Picker(self.app, title, lambda: own + offers))
