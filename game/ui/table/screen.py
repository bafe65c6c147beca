"""The table as a screen: it joins the interaction, the gestures and the painter to the window."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice

from pygame import FRect

from game.controller.session import Session
from game.framework import pieces
from game.framework.state import Event
from game.ui.art import nodes
from game.ui.kit.app import App
from game.ui.kit.canvas import Point
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item, Layer
from game.ui.kit.screen import Screen
from game.ui.table import board, controls
from game.ui.table.animations import Animations
from game.ui.table.display import Display
from game.ui.table.framing import Framing
from game.ui.table.gestures import Drag, Gestures, Press
from game.ui.table.guidance import Guidance
from game.ui.table.interaction import Interaction
from game.ui.table.layout import layout
from game.ui.table.plugin import Plugin
from game.ui.table.regions import Regions
from game.ui.table.scene import Scene

_JOURNAL_LINES = 24


class TableScreen(Screen):
    """The bare table. Playing, teaching and editing each add their own tools to it."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.interaction = self.make_interaction()
        self.stage = self.interaction.stage
        self.gestures = Gestures(self.interaction, self.cue)
        self.guidance = Guidance(self.interaction)
        self.plugins: list[Plugin] = [Animations(self, self.interaction)]
        self.framing = Framing(self, self.interaction)
        self._display = Display(self, self.interaction, self.gestures, self.guidance)
        self._laid: tuple[object, Scene, list[Item]] | None = None
        nodes.prepare((card.picture for card in session.state.box.nodes.values()), app.view.scale)
        self._wheel = 0.0

    # What a subclass adds

    def make_interaction(self) -> Interaction:
        return Interaction(self.session, self.refresh, self.cue)

    def tools(self, regions: Regions) -> list[Item]:
        return []

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        """By key name."""
        keys = self.framing.shortcuts()
        for plugin in self.plugins:
            keys |= plugin.shortcuts()
        return keys

    def cue(self, what: Event | str) -> None:
        """An event has come up, or a piece has been handled."""
        if not isinstance(what, str) and what.kind == "roll" and self.app.animated:
            self.sync()
            self.stage.spin(pieces.DIE, -720)
        for plugin in self.plugins:
            plugin.cue(what)

    # Layout

    def backdrop(self) -> str:
        return self.session.state.box.planet.name

    def regions(self) -> Regions:
        regions = Regions.of(self.app.view.area)
        for plugin in self.plugins:
            regions = plugin.regions(regions)
        return regions

    def scene(self) -> Scene:
        interaction, controller = self.interaction, self.session.controller
        history = (controller.history[index] for index in range(controller.cursor, -1, -1))
        events = (event for entry in history for event in reversed(entry.events))
        unseen = len(interaction.playback.waiting)
        return Scene(
            state=interaction.shown,
            title=controller.level.title,
            planet=interaction.planet,
            regions=self.regions(),
            scale=self.app.view.scale,
            viewed=interaction.shown.explorers[interaction.viewed],
            intents=None if interaction.playback.busy else interaction.intents,
            event=interaction.playback.current,
            journal=list(islice(events, unseen, unseen + _JOURNAL_LINES)),
            say=interaction.say,
            view_explorer=interaction.view_explorer,
            list_abilities=interaction.list_abilities,
        )

    def lay_out(self, scene: Scene) -> list[Item]:
        """Picking a piece up changes no scene, and so costs no layout."""
        shown = (id(scene.state), id(scene.event), scene.intents, scene.viewed.seat)
        key = (shown, scene.regions, scene.scale)
        if self._laid is None or self._laid[0] != key:
            self._laid = (key, scene, layout(scene))
        return list(self._laid[2])

    def bounds(self, scene: Scene) -> FRect:
        """What the camera keeps in view, in spaces."""
        return board.bounds(scene)

    def build(self) -> list[Item]:
        interaction, scene = self.interaction, self.scene()
        regions = scene.regions
        items = self.lay_out(scene) + self.framing.buttons(regions.felt) + self.tools(regions)
        for plugin in self.plugins:
            items = plugin.items(scene, items)
        if scene.intents:
            items = controls.with_handles(interaction, items, isinstance(self.gestures.doing, Drag))
        if interaction.menu:
            items += controls.menu_items(interaction, interaction.menu, self.app.view)
        items.sort(key=lambda item: item.layer)
        resized = self.framing.follow(scene, self.bounds(scene))
        self.stage.arrange(items, self.app.animated and not resized, interaction.planet.arc)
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
        self.interaction.shown_refusal = None
        if self.interaction.playback.busy:
            self.interaction.skip()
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
        if any(plugin.takes(point) for plugin in self.plugins):
            return
        self.catch_up()
        on = self.item_at(point)
        if self.interaction.menu and not (on and on.layer == Layer.POPUP):
            self.interaction.close_menu()
            if self.interaction.selected in self.stage.lifted:
                self.interaction.select("")
            self.sync()
        self.gestures.down(point)
        self._display.stop_dwelling()

    def pointer_up(self, point: Point) -> None:
        self.sync()
        if clicked := self.gestures.up(point, self.app.now, self.app.view.area):
            self.activate(clicked)
        self.hover = ""
        self._display.let_go_at(point)

    def right_click(self, point: Point) -> None:
        self.gestures.cancel()
        for plugin in self.plugins:
            plugin.right_click(point)

    def activate(self, item: Item) -> None:
        interaction = self.interaction
        interaction.touch(item)
        self.refresh()
        stops = self.tab_stops()
        if self.app.by_keys and stops and (interaction.menu or interaction.selected == item.id):
            choosing = interaction.menu or interaction.intents.targets(item.id)
            self.focus = stops[0].id if choosing else item.id

    def wheel(self, steps: float) -> None:
        self.sync()
        held = self.stage.items.get(self.interaction.selected)
        if held and held.turn is not None:
            self._wheel -= steps
            if quarters := int(self._wheel):
                self._wheel -= quarters
                self._turn(quarters)
        elif self.gestures.doing is None and self.stage.felt.collidepoint(self.app.pointer):
            self.framing.zoom(max(-10, min(10, steps)), self.app.pointer)

    def _turn(self, quarters: int) -> None:
        if not self.gestures.turn_held(quarters) and self.gestures.doing is None:
            self.interaction.turn_selected(quarters)

    def key(self, name: str) -> None:
        if any(plugin.takes(name) for plugin in self.plugins):
            return
        interaction, before = self.interaction, self.session.state
        idle = self.gestures.doing is None
        self.catch_up()
        if name in ("q", "e", "f"):
            focused = self.stage.items.get(self.focus)
            if idle and focused and focused.loose and not interaction.selected:
                interaction.select(focused.id)
            if name == "f":
                interaction.flip_selected()
            else:
                self._turn(1 if name == "e" else -1)
        elif name == "escape" and interaction.menu and self._aiming:
            interaction.close_menu()
        elif name == "escape" and (interaction.selected or interaction.menu or not idle):
            self.interrupt()
        elif name in (shortcuts := self.shortcuts()):
            self.gestures.cancel()
            shortcuts[name]()
        elif idle and not (name in ("enter", "space") and interaction.commit()):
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
        self.interaction.select("")

    @property
    def _aiming(self) -> bool:
        """Whether the selected piece has somewhere to go."""
        return bool(self.interaction.intents.targets(self.interaction.selected))

    def tab_stops(self) -> list[Item]:
        items, interaction = self.items, self.interaction
        if interaction.menu:
            return [item for item in items if item.id.startswith("menu:")]
        live = self.guidance.live()
        if interaction.selected and self._aiming:
            return [item for item in items if item.id in live]
        # What answers the question comes first, then every other button.
        first = [item for item in items if item.id in live or item.id.startswith("say:")]
        taken = {item.id for item in first}
        return first + [item for item in items if item.press and item.id not in taken]

    def arrow_stops(self) -> list[Item]:
        if self.interaction.menu or self._aiming:
            return self.tab_stops()
        return [item for item in self.items if item.solid]

    # Time and drawing

    def tick(self, seconds: float) -> bool:
        app = self.app
        self.sync()
        moved = self.gestures.tick(seconds)
        pace = app.settings.speed / 100
        if app.top is self:
            for plugin in self.plugins:
                moved |= plugin.tick(seconds * pace)
            if not (self.gestures.flight or any(plugin.holds() for plugin in self.plugins)):
                self.interaction.play(seconds * pace)
        self.sync()
        moved |= self.stage.tick(seconds * pace)
        return self._display.needs_frame() or moved or self.interaction.playback.busy

    def pointed(self) -> Item | None:
        if self.app.top is not self or not isinstance(self.gestures.doing, Press | None):
            return None
        return self.stage.items.get(self.focus if self.app.by_keys else self.hover)

    def sprites(self) -> list[Sprite]:
        self.sync()
        pointed, zooming = self.pointed(), self.framing.zooming
        return [self.background(), *self._display.sprites(pointed, self.plugins, zooming)]
