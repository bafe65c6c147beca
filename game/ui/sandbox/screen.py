"""The sandbox as a screen, and the ways into it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.content.errors import BadFile
from game.content.level import Level
from game.controller.controller import Controller
from game.controller.sandbox import sources
from game.controller.sandbox.position import Position
from game.controller.sandbox.sandbox import Sandbox
from game.framework import pieces
from game.ui.art.bubbles import Detail
from game.ui.art.canvas import Point
from game.ui.item import Item, centred, grid
from game.ui.panels.topbar import TOOLS_WIDTH
from game.ui.sandbox import layout
from game.ui.sandbox.desk import CARDS, SandboxDesk
from game.ui.sandbox.felt import Faults
from game.ui.sandbox.inspector import Inspector
from game.ui.sandbox.keeping import Keeper
from game.ui.sandbox.sheets import Offer, Picker
from game.ui.sandbox.starting import ask_level
from game.ui.sandbox.tray import Tray
from game.ui.screens.dialog import Choice, Message
from game.ui.screens.journal import JournalScreen
from game.ui.screens.menu import MenuScreen
from game.ui.screens.troubles import explain
from game.ui.showing.links import RuleLinks
from game.ui.showing.overlays import Overlays
from game.ui.table.regions import Regions
from game.ui.table.scene import Scene
from game.ui.table.screen import TableScreen
from game.ui.table.session import Session
from game.ui.widgets import button

if TYPE_CHECKING:
    from game.ui.app import App

_MARGIN = 0.5
"""Spaces of felt kept in view around the nodes, to drop more on."""
_KEYS = """\
Tab and the arrows reach everything. Enter picks a piece up, and puts it down.
Q and E turn a card, F flips it, and Delete removes it.
Z undoes, and Y redoes.
R resolves an effect, P plays from here, and Ctrl+S saves.
O shows the overlays, J the journal, and K the rule behind what you point at.
+ and − zoom, and Home fits everything."""


def open_sandbox(app: App, level: Level | None = None) -> None:
    """Over whatever is showing. With no level, it asks what to start from."""
    if level is None:
        ask_level(app, partial(open_sandbox, app))
        return
    app.open(SandboxScreen(app, sources.from_level(level)))
    if not level.is_position:
        app.notify("The sandbox has this task's table. Its objectives are left out.")


def open_copy(app: App, controller: Controller) -> None:
    app.open(SandboxScreen(app, sources.from_game(controller)))


class SandboxScreen(TableScreen):
    desk: SandboxDesk

    def __init__(self, app: App, position: Position) -> None:
        self.sandbox = Sandbox(position)
        super().__init__(app, Session(self.sandbox, app.settings))
        self.aids += [Overlays(self), RuleLinks(self), Faults(self, self.desk)]
        self.tray = Tray()
        self._inspector = Inspector(app, self.desk)
        self._keeper = Keeper(app, self.desk)
        self._loose: set[str] = set()

    def make_desk(self) -> SandboxDesk:
        return SandboxDesk(self.session, self.sandbox, self.refresh, self.cue)

    # Layout

    def scene(self) -> Scene:
        return replace(super().scene(), title=f"Sandbox · {self.sandbox.position.title}")

    def lay_out(self, scene: Scene) -> list[Item]:
        if self.sandbox.resolving:
            return super().lay_out(scene)
        commands = [
            Choice("Resolve an effect", self._ask_effect),
            Choice("Save", self._keeper.save),
            Choice("Play from here", self._play, main=True),
        ]
        return layout.items(scene, self.desk, self._inspector, self.tray, commands)

    def bounds(self, scene: Scene) -> FRect:
        if self.sandbox.resolving:
            return super().bounds(scene)
        first, *others = (centred(*node.at, 1 + 2 * _MARGIN) for node in scene.state.nodes)
        return first.unionall(others)

    def build(self) -> list[Item]:
        items = super().build()
        loose = {item.id for item in items if item.loose and item.on_felt}
        if loose != self._loose and not self.desk.playback.busy:
            # A piece that comes or goes renumbers others, which must not be seen to move.
            self.gestures.land()
            self.stage.settle()
        self._loose = loose
        return items

    def tools(self, regions: Regions) -> list[Item]:
        sandbox, keys = self.sandbox, self.shortcuts()
        tools = [
            ("undo", "Z", keys["z"] if sandbox.undo_target() is not None else None),
            ("redo", "Y", keys["y"] if sandbox.can_redo else None),
            ("journal", "J", keys["j"]),
            ("menu", "Esc", self.back),
        ]
        cells = grid(FRect(regions.top.right - TOOLS_WIDTH, 9, TOOLS_WIDTH - 10, 34), 4, gap=4)
        return [
            button(f"tool:{n}", "", cell, press, icon=n, tip=Detail(n.title(), f"Key: {key}"))
            for (n, key, press), cell in zip(tools, cells, strict=True)
        ]

    # Input

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        app, desk, session = self.app, self.desk, self.session
        editing = {
            **dict.fromkeys(("delete", "backspace"), lambda: desk.remove(self._meant())),
            "r": self._ask_effect,
            "p": self._play,
            # A plain S would also type itself into the title.
            "ctrl+s": self._keeper.save,
        }
        return {
            **super().shortcuts(),
            **({} if self.sandbox.resolving else editing),
            **dict.fromkeys(("z", "ctrl+z"), partial(desk.rewind, session.undo)),
            **dict.fromkeys(("y", "ctrl+y", "ctrl+shift+z"), partial(desk.rewind, session.redo)),
            "j": lambda: app.open(JournalScreen(app, self.sandbox)),
            "f1": lambda: app.open(Message(app, "Keys in the sandbox", _KEYS)),
        }

    def pointer_down(self, point: Point) -> None:
        # Or a key would act on a piece that the keyboard was on long ago.
        self.focus = ""
        super().pointer_down(point)

    def _meant(self) -> str:
        """The piece that a key acts on: in the hand, under the keyboard, or open on the right."""
        focused = self.item(self.focus)
        return self.desk.selected or (
            focused.id if focused and focused.loose else self.desk.subject
        )

    def key(self, name: str) -> None:
        desk, meant = self.desk, self._meant()
        idle = not (self.sandbox.resolving or desk.selected)
        if name in ("q", "e", "f") and idle and pieces.kind(meant) in CARDS:
            desk.inspect(meant)
        super().key(name)

    def tab_stops(self) -> list[Item]:
        desk = self.desk
        if self.sandbox.resolving or (desk.intents.targets(desk.selected) and not desk.browsing):
            return super().tab_stops()
        live = self.guidance.live() if desk.selected else set()
        stops = [item for item in self.items if item.press or item.loose or item.id in live]
        # The settings come first, since they are what a piece was picked for.
        return sorted(stops, key=lambda item: not item.id.startswith("set:"))

    def back(self) -> None:
        app, keeper = self.app, self._keeper
        choices = [
            Choice("Save", keeper.save),
            Choice(
                "New or open", partial(keeper.before, partial(ask_level, app, self._start_from))
            ),
            Choice("Keys", self.shortcuts()["f1"]),
            Choice("Leave the sandbox", partial(keeper.before, partial(app.close, self))),
        ]
        app.open(MenuScreen(app, choices))

    def _start_from(self, level: Level) -> None:
        self.app.close(self)
        open_sandbox(self.app, level)

    def dismissed(self) -> None:
        self._keeper.rescue()

    # The rules

    def _ask_effect(self) -> None:
        desk = self.desk
        if not desk.possible():
            return
        found = [
            (
                demand,
                Offer(demand.name, demand.text, partial(desk.resolve, demand), False, demand.group),
            )
            for demand in self.sandbox.demands()
        ]
        own = [offer._replace(group="This card") for d, offer in found if d.piece == desk.subject]
        offers = own + [offer for _, offer in found]
        title = f"Resolve an effect for {self.sandbox.state.active.name}"
        self.app.open(Picker(self.app, title, lambda: offers))

    def _play(self) -> None:
        # A game's menu opens the sandbox, so this import would go round in a circle.
        from game.ui.screens.play import PlayScreen

        if self.desk.possible():
            app, depth = self.app, len(self.app.screens)

            def come_back() -> None:
                for screen in app.screens[depth:]:
                    app.close(screen)

            try:
                app.open(
                    PlayScreen(app, self.sandbox.game(), Choice("Back to the sandbox", come_back))
                )
            except BadFile as bad:
                explain(app, "That cannot be played", bad)
