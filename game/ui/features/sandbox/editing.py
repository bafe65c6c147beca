"""A table with the rules off, on which any piece can be moved and any number set."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.drawings import Drawing
from game.controller.session import Session
from game.editor.editing import Editing
from game.ui.destinations import ToJournal
from game.ui.features.drawing.drawings import Drawings
from game.ui.features.sandbox import layout
from game.ui.features.sandbox.felt import ProblemMarks
from game.ui.features.sandbox.inspector import Inspector
from game.ui.features.sandbox.interaction import SandboxInteraction
from game.ui.features.sandbox.tray import Tray
from game.ui.features.showing import ShowingTools
from game.ui.kit.app import App
from game.ui.kit.canvas import Point
from game.ui.kit.dialog import Button, Message
from game.ui.kit.item import Item, centred
from game.ui.kit.sheets import Offer, Picker
from game.ui.kit.tree import Tree
from game.ui.kit.widgets import toolbar
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene
from game.ui.table.screen import TableScreen

_MARGIN = 0.5
"""Spaces of felt kept in view around the nodes, to drop more on."""
_KEYS = """\
Tab and the arrows reach everything. Enter picks a piece up, and puts it down.
Q and E turn a card, F flips it, and Delete removes it.
Z undoes, and Y redoes.
{}
O shows the overlays, J the journal, and K the rule behind what you point at.
F12 takes a picture, F9 records, A draws on the table, and F5 presents.
+ and − zoom, and Home fits everything."""


class _PositionDrawings(Drawings):
    """They belong to the position, so they are undone and saved with it."""

    def __init__(self, table: TableScreen, editing: Editing) -> None:
        super().__init__(table)
        self._editing = editing

    @property
    def drawn(self) -> tuple[Drawing, ...]:
        return self._editing.position.drawings

    def keep(self, drawn: tuple[Drawing, ...]) -> None:
        self._editing.redraw(drawn)


class EditingScreen(TableScreen):
    interaction: SandboxInteraction
    own_keys: str
    """A line for the list of keys."""

    def __init__(self, app: App, editing: Editing) -> None:
        self.editing = editing
        super().__init__(app, Session(self.editing, app.settings))
        self.showing = ShowingTools(self, _PositionDrawings(self, editing))
        self.plugins += self.showing.around(ProblemMarks(self, self.interaction))
        self.session.asks_everything, self.interaction.suggests = True, False
        self.tray = Tray()
        self._inspector = Inspector(app, self.interaction)
        self._loose: set[str] = set()

    def make_interaction(self) -> SandboxInteraction:
        return SandboxInteraction(self.session, self.editing, self.refresh, self.cue)

    def commands(self) -> list[Button]:
        raise NotImplementedError

    def command_keys(self) -> dict[str, Callable[[], None]]:
        raise NotImplementedError

    def seat(self) -> int:
        """Whom an effect is resolved for."""
        return self.editing.state.turn.seat

    # Layout

    def regions(self) -> Regions:
        usual = super().regions()
        if self.showing.presenter.is_bare:
            return usual
        own = layout.regions(usual)
        regions = usual if self.editing.resolving else own
        # In a recording, the planet stays where it is when a question brings the boards back.
        steady = own.felt.move_to(h=own.foot.y - own.felt.y)
        return regions._replace(felt=steady) if self.app.recorder else regions

    def lay_out(self, scene: Scene) -> list[Item]:
        if self.editing.resolving:
            return super().lay_out(scene)
        commands = [Button("Resolve an effect", self._ask_effect), *self.commands()]
        tray = None if self.showing.presenter.is_bare else self.tray
        return layout.items(scene, self.interaction, self._inspector, tray, commands)

    def bounds(self, scene: Scene) -> FRect:
        if self.editing.resolving or self.app.recorder or self.showing.presenter.is_bare:
            return super().bounds(scene)
        # The view makes room at once for wherever an effect is taking the nodes.
        nodes = (*scene.state.laid, *self.editing.state.laid)
        first, *others = (centred(*node.at, 1 + 2 * _MARGIN) for node in nodes)
        return first.unionall(others)

    def laid_out(self, tree: Tree) -> None:
        super().laid_out(tree)
        loose = {item.id for item in tree.values() if item.loose and item.on_felt}
        if loose != self._loose and not self.interaction.playback.busy:
            # A piece that comes or goes renumbers others, which must not be seen to move.
            self.stage.settle()
        self._loose = loose

    def tools(self, regions: Regions) -> list[Item]:
        editing, keys = self.editing, self.shortcuts()
        tools = [
            ("undo", "Undo", "z", keys["z"] if editing.undo_target() is not None else None),
            ("redo", "Redo", "y", keys["y"] if editing.can_redo else None),
            ("journal", "Journal", "j", keys["j"]),
            self.showing.tool(),
            ("menu", "Menu", "escape", self.back),
        ]
        return toolbar(tools, regions.tools)

    # Input

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        app, interaction, session = self.app, self.interaction, self.session
        undo, redo = (partial(interaction.rewind, move) for move in (session.undo, session.redo))
        editing = {
            "delete": self._remove,
            "backspace": self._remove,
            "r": self._ask_effect,
            **self.command_keys(),
        }
        return {
            **super().shortcuts(),
            **({} if self.editing.resolving else editing),
            **dict.fromkeys(("z", "ctrl+z"), undo),
            **dict.fromkeys(("y", "ctrl+y", "ctrl+shift+z"), redo),
            "j": self.going(ToJournal(self.editing)),
            "f1": lambda: app.open(
                Message(app, "Keys with the rules off", _KEYS.format(self.own_keys))
            ),
        }

    def pointer_down(self, point: Point) -> None:
        # Otherwise a key would act on a piece that the keyboard was on long ago.
        self.focus = ""
        super().pointer_down(point)

    def _key_target(self) -> str:
        """A key acts on the selected piece, else the focused one, else the inspected one."""
        item = self.item(self.focus)
        focused = item.id if item and item.loose else ""
        return self.interaction.selected or focused or self.interaction.subject

    def _remove(self) -> None:
        self.interaction.remove(self._key_target())

    def key(self, name: str) -> None:
        interaction, target = self.interaction, self._key_target()
        idle = not (self.editing.resolving or interaction.selected)
        if name in ("q", "e", "f") and idle and interaction.is_card(target):
            interaction.inspect(target)
        super().key(name)

    def tab_stops(self) -> list[Item]:
        interaction = self.interaction
        aiming = interaction.intents.targets(interaction.selected) and not interaction.browsing
        if self.editing.resolving or aiming:
            return super().tab_stops()
        live = self.guidance.live() if interaction.selected else set()
        stops = [item for item in self.items if item.press or item.loose or item.id in live]
        # The settings come first, since they are what a piece was picked for.
        return sorted(stops, key=lambda item: not item.id.startswith("set:"))

    # The rules

    def _ask_effect(self) -> None:
        interaction = self.interaction
        if not interaction.possible():
            return
        own, offers = [], []
        for effect in self.editing.resolvables(self.seat()):
            resolve = partial(interaction.resolve, effect)
            offers.append(Offer(effect.name, effect.text, resolve, group=effect.group))
            if effect.piece == interaction.subject:
                own.append(offers[-1]._replace(group="This card"))
        title = f"Resolve an effect for {self.editing.state.explorers[self.seat()].name}"
        self.app.open(Picker(self.app, title, lambda: own + offers))
