"""The table as a screen: it joins the interaction, the gestures and the painter to the window."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import TypeVar

from pygame import FRect

from game.controller.session import Session
from game.framework import pieces
from game.framework.state import Event, State
from game.ui.art import nodes, standees
from game.ui.art.colours import DANGER
from game.ui.kit import shapes
from game.ui.kit.app import App
from game.ui.kit.canvas import Point
from game.ui.kit.compositor import Sprite
from game.ui.kit.gamepads import Prompts
from game.ui.kit.item import Item
from game.ui.kit.screen import Screen
from game.ui.kit.tree import Tree
from game.ui.layout.components import decks, featured, field
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene
from game.ui.layout.table import layout
from game.ui.table.drawing.animations import Animations
from game.ui.table.drawing.display import Display
from game.ui.table.drawing.guidance import Guidance
from game.ui.table.drawing.preview import Ghosts, ghosts
from game.ui.table.input import controls, menus
from game.ui.table.input.gestures import Drag, Gestures, Press
from game.ui.table.input.interaction import Interaction
from game.ui.table.input.pad_prompts import pad_prompts
from game.ui.table.plugin import Plugin
from game.ui.table.speech import Narrator, spoken
from game.ui.table.view.framing import Framing

P = TypeVar("P", bound=Plugin)
_DUE = ("cube", pieces.DIE, "say")
_DANGER = {3: 70, 2: 130, 1: 190, 0: 190}
"""By the most endurance that anyone has: how red the edges of the table are."""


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
        self.plugins.append(Narrator(self, self.interaction, self.message))
        self.framing = Framing(self, self.interaction)
        self.display = Display(self, self.interaction, self.gestures, self.guidance)
        self._laid: tuple[object, Scene, list[Item]] | None = None
        self._ghosts: tuple[State, Tree, Ghosts] | None = None
        self._regions = Regions.of(app.view.area)
        self._sight: tuple[range, range] | None = None
        pictures = (card.picture for card in session.state.box.nodes.values())
        nodes.prepare(pictures, app.view.pixels[1] // 4)
        app.sound()
        self._wheel = 0.0
        self._led: State | None = None

    def plugin(self, kind: type[P]) -> P | None:
        return next((plugin for plugin in self.plugins if isinstance(plugin, kind)), None)

    # What a subclass adds

    @property
    def title(self) -> str:
        return self.session.controller.level.title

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

    def background(self) -> Sprite:
        plain = super().background()
        endurance = max(explorer.endurance for explorer in self.interaction.shown.explorers)
        if endurance not in _DANGER:
            return plain
        return plain._replace(
            surface=shapes.vignetted(plain.surface, (*DANGER, _DANGER[endurance]))
        )

    def regions(self) -> Regions:
        regions = Regions.of(self.app.view.area, self.app.view.text_zoom)
        for plugin in self.plugins:
            regions = plugin.regions(regions)
        return regions

    def scene(self) -> Scene:
        interaction, controller = self.interaction, self.session.controller
        names = [explorer.name for explorer in interaction.shown.explorers]
        wanted = (
            () if interaction.playback.busy else interaction.intents.targets(interaction.selected)
        )
        slots = decks.structure_pieces(interaction.shown)
        return Scene(
            state=interaction.shown,
            title=self.title,
            planet=interaction.planet,
            regions=self.regions(),
            scale=self.app.view.scale,
            viewed=interaction.shown.explorers[interaction.viewed],
            intents=None if interaction.playback.busy else interaction.intents,
            event=interaction.playback.current,
            moment=interaction.playback.current,
            suits=standees.suits(names, self.app.settings.suits),
            structures_out=interaction.structures_open or not slots.isdisjoint(wanted),
            say=interaction.say,
            view_explorer=interaction.view_explorer,
            list_abilities=interaction.list_abilities,
            toggle_structures=interaction.toggle_structures,
            take_suggestion=interaction.take_suggestion,
            by_pad=self.app.by_pad,
            dealer=controller.seeded if controller.level.is_puzzle else None,
        )

    def lay_out(self, scene: Scene) -> list[Item]:
        """Picking a piece up changes no scene, and so costs no layout."""
        shown = (id(scene.state), id(scene.event), scene.intents, scene.viewed.seat)
        key = (
            shown,
            id(scene.moment),
            scene.structures_out,
            scene.suits,
            scene.regions,
            scene.scale,
            scene.sight,
            scene.by_pad,
        )
        if self._laid is None or self._laid[0] != key:
            self._laid = (key, scene, layout(scene))
        return list(self._laid[2])

    def ghosts(self, after: State) -> Ghosts:
        """How the table would differ in another state."""
        if self._laid is None:
            return Ghosts()
        if self._ghosts is None or self._ghosts[0] is not after or self._ghosts[1] is not self.tree:
            _, scene, laid = self._laid
            later = replace(scene, state=after, viewed=after.explorers[scene.viewed.seat])
            self._ghosts = (after, self.tree, ghosts(Tree(laid), Tree(layout(later)), self.tree))
        return self._ghosts[2]

    def bounds(self, scene: Scene) -> FRect:
        """What the camera keeps in view, in spaces."""
        if not self.interaction.playback.busy:
            return field.bounds(scene)
        # The camera makes room once for a whole action, and does not chase each of its events.
        return self.stage.camera.bounds.union(
            field.bounds(replace(scene, state=self.session.state))
        )

    def build(self) -> list[Item]:
        interaction, scene = self.interaction, self.scene()
        self._regions = regions = scene.regions
        bounds, self.stage.camera.whole = self.bounds(scene), field.whole(scene)
        if self.app.recorder and self.stage.camera.bounds:
            # A recording is easier to follow if the view never closes in again.
            bounds = bounds.union(self.stage.camera.bounds)
        self._sight = self.framing.sight(regions.felt, bounds)
        if self._sight:
            scene = replace(scene, sight=self._sight)
        items = self.lay_out(scene) + self.framing.buttons(regions) + self.tools(regions)
        for plugin in self.plugins:
            items = plugin.items(scene, items)
        if scene.intents:
            items = controls.with_handles(interaction, items, isinstance(self.gestures.doing, Drag))
            if scene.intents.suggestion:
                items += controls.suggestion_mark(scene.intents.suggestion, items)
        if interaction.menu:
            items += menus.menu_items(interaction, interaction.menu, scene)
        resized = self.framing.follow(scene, bounds)
        self.stage.animated = self.app.animated and not resized
        return items

    def laid_out(self, tree: Tree) -> None:
        stage = self.stage
        stage.space.wall_in(self.app.view.area)
        stage.arrange(tree, self.interaction.planet.arc)
        if not stage.animated:
            stage.settle()
        stage.animated = self.app.animated
        self.gestures.check()
        if self.app.has_no_pointer and not self.interaction.playback.busy:
            self._lead_focus()

    def _lead_focus(self) -> None:
        """A new question takes the focus to its first answer, unless it is on one already."""
        state, stops = self.session.state, [item.id for item in self.tab_stops()]
        is_lost, live = self.focus not in self.tree, self.guidance.live()
        if stops and (is_lost or (state is not self._led and self.focus not in live)):
            # In a turn, what it still needs comes before any free action.
            due = (name for name in stops if name in live and pieces.kind(name) in _DUE)
            self.focus = min(due, key=lambda name: _DUE.index(pieces.kind(name)), default=stops[0])
            self.display.stop_dwelling()
        self._led = state

    def pad_prompts(self) -> tuple[Prompts, Point]:
        return pad_prompts(self.interaction, self.focus), (self._regions.felt.centerx, 2)

    def spoken(self, item: Item) -> tuple[str, str]:
        return spoken(self.interaction, item, super().spoken(item), item.id in self.guidance.live())

    def question(self) -> Hashable:
        return self.interaction.questions

    def message(self) -> Item | None:
        """The refusal or the preview that is in the prompt's place."""
        self.sync()
        return self.display.message(self.display.aimed(self.pointed()), self._regions, self.plugins)

    def box_of(self, item: Item) -> FRect:
        return self.stage.home(item).box

    def item_at(self, point: Point) -> Item | None:
        self.sync()
        return self.interaction.meant(self.stage.under(point))

    # Input

    def catch_up(self) -> None:
        """Input during an animation skips to its end, and then counts as it would have."""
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
            self.display.pointer_at(point, self.hover != was)

    def pointer_down(self, point: Point) -> None:
        if any(plugin.takes(point) for plugin in self.plugins):
            return
        if self.interaction.playback.busy and featured.covers(self.tree, point):
            self.interaction.playback.step()
            self.interaction.show_event()
            return
        self.catch_up()
        on = self.item_at(point)
        if self.interaction.menu and not (on and menus.in_menu(on)):
            self.interaction.close_menu()
            if self.interaction.selected in self.stage.lifted:
                self.interaction.select("")
            self.sync()
        self.gestures.down(point)
        self.display.stop_dwelling()

    def pointer_up(self, point: Point) -> None:
        self.sync()
        if clicked := self.gestures.up(point, self.app.now):
            self.activate(clicked)
        self.hover = ""
        self.display.let_go_at(point)

    def right_click(self, point: Point) -> None:
        if self.gestures.doing is None:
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
        idle, was_playing = self.gestures.doing is None, interaction.playback.busy
        self.catch_up()
        if was_playing and name == "enter" and self.app.has_no_pointer:
            # The focus has just been led to an answer that the player has yet to see.
            return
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
        elif (
            name == "space"
            and idle
            and interaction.intents.suggestion
            and not (interaction.selected or interaction.menu)
        ):
            interaction.take_suggestion()
        elif name in (shortcuts := self.shortcuts()):
            self.gestures.cancel()
            shortcuts[name]()
        elif idle and not (name in ("enter", "space") and interaction.commit()):
            super().key(name)
            if item := self.item(self.focus):
                self.framing.show(item)
        if self.session.state is before:
            self.display.start_dwelling()
        else:
            self.display.stop_dwelling()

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
        return [item for item in self.items if item.touchable]

    # Time and drawing

    def tick(self, seconds: float) -> bool:
        camera = self.stage.camera
        if self._sight and self._sight != self.framing.sight(self._regions.felt, camera.bounds):
            self.refresh()
        app = self.app
        self.sync()
        moved, flying = False, self.stage.space.thrown
        pace = app.settings.speed / 100
        if app.top is self:
            for plugin in self.plugins:
                moved |= plugin.tick(seconds * pace)
            if not (flying or any(plugin.holds() for plugin in self.plugins)):
                self.interaction.play(seconds * pace)
        self.sync()
        moved |= self.stage.tick(seconds * pace)
        if flying and not self.stage.space.thrown:
            self.cue("snap")
        return self.display.needs_frame() or moved or self.interaction.playback.busy

    def pointed(self) -> Item | None:
        if self.app.top is not self or not isinstance(self.gestures.doing, Press | None):
            return None
        return self.stage.items.get(self.focus if self.app.by_keys else self.hover)

    def sprites(self) -> list[Sprite]:
        return self.table_sprites() + self.display.bubble(self.pointed(), self._regions)

    def table_sprites(self) -> list[Sprite]:
        """All but the bubble."""
        self.sync()
        pointed, zooming = self.pointed(), self.framing.zooming
        table = self.display.sprites(pointed, self.plugins, self._regions, self.ghosts, zooming)
        return [self.background(), *table]
