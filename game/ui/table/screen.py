"""The table as a screen: it joins the desk, the gestures and the painter to the window."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice
from typing import TYPE_CHECKING

from pygame import FRect

from game.framework import pieces
from game.framework.state import Event
from game.ui.art import nodes
from game.ui.art.canvas import Point
from game.ui.compositor import Sprite
from game.ui.item import Item, Layer
from game.ui.screen import Screen
from game.ui.table import board, controls
from game.ui.table.aid import Aid
from game.ui.table.desk import Desk
from game.ui.table.display import Display
from game.ui.table.framing import Framing
from game.ui.table.gestures import Drag, Gestures, Press
from game.ui.table.guidance import Guidance
from game.ui.table.layout import layout
from game.ui.table.moments import Moments
from game.ui.table.regions import Regions
from game.ui.table.scene import Scene
from game.ui.table.session import Session

if TYPE_CHECKING:
    from game.ui.app import App

_JOURNAL_LINES = 24


class TableScreen(Screen):
    """The bare table. Playing, teaching and editing each add their own tools to it."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.desk = self.make_desk()
        self.stage = self.desk.stage
        self.gestures = Gestures(self.desk, self.cue)
        self.guidance = Guidance(self.desk)
        self.aids: list[Aid] = [Moments(self)]
        self.framing = Framing(self)
        self._display = Display(self)
        self._laid: tuple[object, Scene, list[Item]] | None = None
        nodes.prepare((card.picture for card in session.state.box.nodes.values()), app.view.scale)
        self._wheel = 0.0

    # What a subclass adds

    def make_desk(self) -> Desk:
        return Desk(self.session, self.refresh, self.cue)

    def tools(self, regions: Regions) -> list[Item]:
        return []

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        """By key name."""
        return {
            **self.framing.shortcuts(),
            **{key: act for aid in self.aids for key, act in aid.shortcuts().items()},
        }

    def cue(self, what: Event | str) -> None:
        """An event has come up, or a piece has been handled."""
        if not isinstance(what, str) and what.kind == "roll" and self.animated:
            self.sync()
            self.stage.spin(pieces.DIE, -720)
        for aid in self.aids:
            aid.cue(what)

    # Layout

    @property
    def animated(self) -> bool:
        return not self.app.settings.reduced_motion

    def backdrop(self) -> str:
        return self.session.state.box.planet.name

    def regions(self) -> Regions:
        regions = Regions.of(self.app.view.area)
        for aid in self.aids:
            regions = aid.regions(regions)
        return regions

    def scene(self) -> Scene:
        desk, controller = self.desk, self.session.controller
        history = (controller.history[index] for index in range(controller.cursor, -1, -1))
        events = (event for entry in history for event in reversed(entry.events))
        unseen = len(desk.playback.waiting)
        return Scene(
            state=desk.shown,
            title=controller.level.title,
            planet=desk.planet,
            regions=self.regions(),
            scale=self.app.view.scale,
            viewed=desk.shown.explorers[desk.viewed],
            intents=None if desk.playback.busy else desk.intents,
            event=desk.playback.current,
            journal=list(islice(events, unseen, unseen + _JOURNAL_LINES)),
            say=desk.say,
            view_explorer=desk.view_explorer,
            list_abilities=desk.list_abilities,
        )

    def lay_out(self, scene: Scene) -> list[Item]:
        """Picking a piece up changes no scene, and so costs no layout."""
        key = (
            id(scene.state),
            id(scene.event),
            scene.intents,
            scene.viewed.seat,
            scene.regions,
            scene.scale,
        )
        if self._laid is None or self._laid[0] != key:
            self._laid = (key, scene, layout(scene))
        return list(self._laid[2])

    def bounds(self, scene: Scene) -> FRect:
        """What the camera keeps in view, in spaces."""
        return board.bounds(scene)

    def build(self) -> list[Item]:
        desk, scene = self.desk, self.scene()
        items = (
            self.lay_out(scene)
            + self.framing.buttons(scene.regions.felt)
            + self.tools(scene.regions)
        )
        for aid in self.aids:
            items = aid.items(scene, items)
        if scene.intents:
            items = controls.with_handles(desk, items, isinstance(self.gestures.doing, Drag))
        if desk.menu:
            items += controls.menu_items(desk, desk.menu, self.app.view)
        items.sort(key=lambda item: item.layer)
        resized = self.framing.follow(scene, self.bounds(scene))
        self.stage.arrange(items, self.animated and not resized, desk.planet.arc)
        if resized:
            self.stage.settle()
        return items

    def box_of(self, item: Item) -> FRect:
        return self.stage.home(item).box

    def item_at(self, point: Point) -> Item | None:
        self.sync()
        return next((item for item in self.stage.under(point) if item.solid), None)

    # Input

    def catch_up(self) -> None:
        """Input during an animation skips to its end, and then counts as it would have."""
        self.gestures.land()
        self.desk.rebuke = None
        if self.desk.playback.busy:
            self.desk.skip()
            self.sync()
            self.stage.settle()
            self.stage.camera.arrive()
        self.sync()

    def pointer_move(self, point: Point) -> None:
        self.sync()
        self.gestures.move(point, self.app.now)
        if self.gestures.doing is None:
            was = self.hover
            super().pointer_move(point)
            self._display.pointer_at(point, self.hover != was)

    def pointer_down(self, point: Point) -> None:
        if any(aid.takes(point) for aid in self.aids):
            return
        self.catch_up()
        on = self.item_at(point)
        if self.desk.menu and not (on and on.layer == Layer.POPUP):
            self.desk.close_menu()
            if self.desk.selected in self.stage.lifted:
                self.desk.select("")
            self.sync()
        self.gestures.down(point)
        self._display.stop_dwelling()

    def pointer_up(self, point: Point) -> None:
        self.sync()
        if clicked := self.gestures.up(point, self.app.now, self.app.view.area):
            self.activate(clicked)
        self.hover = ""
        self._display.let_go_at(point)

    def ask_about(self, point: Point) -> None:
        self.gestures.cancel()
        for aid in self.aids:
            aid.asked(point)

    def activate(self, item: Item) -> None:
        self.desk.touch(item)
        self.refresh()
        stops = self.tab_stops()
        if self.app.by_keys and stops and (self.desk.menu or self.desk.selected == item.id):
            self.focus = (
                stops[0].id if self.desk.menu or self.desk.intents.targets(item.id) else item.id
            )

    def wheel(self, steps: float) -> None:
        self.sync()
        held = self.stage.items.get(self.desk.selected)
        if held and held.turn is not None:
            self._wheel -= steps
            if quarters := int(self._wheel):
                self._wheel -= quarters
                self._turn(quarters)
        elif self.gestures.doing is None and self.stage.felt.collidepoint(self.app.pointer):
            self.framing.zoom(max(-10, min(10, steps)), self.app.pointer)

    def _turn(self, quarters: int) -> None:
        if not self.gestures.turn_held(quarters) and self.gestures.doing is None:
            self.desk.turn_selected(quarters)

    def key(self, name: str) -> None:
        if any(aid.takes(name) for aid in self.aids):
            return
        desk, idle, before = self.desk, self.gestures.doing is None, self.session.state
        self.catch_up()
        if name in ("q", "e", "f"):
            focused = self.stage.items.get(self.focus)
            if idle and focused and focused.loose and not desk.selected:
                desk.select(focused.id)
            if name == "f":
                desk.flip_selected()
            else:
                self._turn(1 if name == "e" else -1)
        elif name == "escape" and desk.menu and desk.intents.targets(desk.selected):
            desk.close_menu()
        elif name == "escape" and (desk.selected or desk.menu or not idle):
            self.interrupt()
        elif name in (shortcuts := self.shortcuts()):
            self.gestures.cancel()
            shortcuts[name]()
        elif idle and not (name in ("enter", "space") and desk.commit()):
            super().key(name)
            if item := self.item(self.focus):
                self.framing.show(item)
        if self.session.state is before:
            self._display.start_dwelling()
        else:
            self._display.stop_dwelling()

    def interrupt(self) -> None:
        super().interrupt()
        self.gestures.cancel()
        self.desk.select("")

    def tab_stops(self) -> list[Item]:
        items, desk = self.items, self.desk
        if desk.menu:
            return [item for item in items if item.id.startswith("menu:")]
        live = self.guidance.live()
        aiming = desk.selected and desk.intents.targets(desk.selected)
        if aiming:
            return [item for item in items if item.id in live]
        # What answers the question comes first, then every other button.
        first = [item for item in items if item.id in live or item.id.startswith("say:")]
        taken = {item.id for item in first}
        return first + [item for item in items if item.press and item.id not in taken]

    def arrow_stops(self) -> list[Item]:
        if self.desk.menu or self.desk.intents.targets(self.desk.selected):
            return self.tab_stops()
        return [item for item in self.items if item.solid]

    # Time and drawing

    def tick(self, seconds: float) -> bool:
        app = self.app
        self.sync()
        moved = self.gestures.tick(seconds)
        pace = app.settings.speed / 100
        if app.top is self:
            for aid in self.aids:
                moved |= aid.tick(seconds * pace)
            if not (self.gestures.flight or any(aid.holds() for aid in self.aids)):
                self.desk.play(seconds * pace)
        self.sync()
        moved |= self.stage.tick(seconds * pace)
        return self._display.owes_a_frame() or moved or self.desk.playback.busy

    def pointed(self) -> Item | None:
        if self.app.top is not self or not isinstance(self.gestures.doing, Press | None):
            return None
        return self.stage.items.get(self.focus if self.app.by_keys else self.hover)

    def sprites(self) -> list[Sprite]:
        self.sync()
        return [self.ground(), *self._display.sprites()]
