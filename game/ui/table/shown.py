"""The table as it is seen: its layout, with what the features add, and its drawing."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.controller import referee
from game.controller.controller import Controller
from game.controller.intents import Intent
from game.controller.session import Session
from game.framework.state import Event, State
from game.ui.art import nodes, standees
from game.ui.art.colours import DANGER
from game.ui.kit.app import App
from game.ui.kit.canvas import Point
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item
from game.ui.kit.palette import Colour
from game.ui.kit.screen import Screen
from game.ui.kit.tree import Tree
from game.ui.layout.components import field, reading, recent
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene
from game.ui.table.director import Director
from game.ui.table.drafter import Drafter
from game.ui.table.drawing.animations import Animations
from game.ui.table.drawing.display import Display
from game.ui.table.drawing.forecaster import Forecaster
from game.ui.table.drawing.ghosts import Ghosts
from game.ui.table.drawing.guidance import Guidance
from game.ui.table.earlier_forecast import EarlierForecast
from game.ui.table.feature import Feature, Mode, Signal, emphasis_of
from game.ui.table.input import handles, menus, suggestion_star
from game.ui.table.input.folding import Folding
from game.ui.table.input.gestures import Drag, Gestures, Press
from game.ui.table.input.selection import Selection, whose_dashboard
from game.ui.table.layouts import Layouts
from game.ui.table.speech import Narrator
from game.ui.table.view.framing import Framing
from game.ui.table.view.stage import Stage

_DANGER = {3: 70, 2: 130, 1: 190, 0: 190}
"""How red the table's edges are, by the most endurance that any explorer has."""


class ShownTable(Screen):
    def __init__(self, app: App, game: Controller, mode: Mode) -> None:
        super().__init__(app)
        self.game = game
        session = Session(game, app.settings, mode.changed, mode.stops_at)
        session.asks_everything = mode.asks_everything
        self.director = Director(session, mode, self.cue)
        self.director.is_paced = lambda: self.drafts_ahead
        self.stage = Stage()
        self.selection = self.make_selection()
        self.folding = Folding(self.selection, self.refresh)
        self.gestures = Gestures(self.selection, app.sound)
        self.forecaster = Forecaster(self.selection, self.refresh)
        self.earlier = EarlierForecast(self.director, self.forecaster, self.refresh)
        self.guidance = Guidance(self.selection, self.forecaster)
        self.framing = Framing(self, self.stage)
        self.display = Display(self, self.selection, self.gestures, self.guidance)
        self.animations = Animations(self, self.selection)
        narrator = Narrator(self, self.director, self.message)
        self.features: list[Feature] = [self.animations, narrator, self.forecaster, self.earlier]
        self.controls: set[str] = set()
        """The ids of the buttons that are not the game's own. Pressing one skips no event."""
        self._layouts = Layouts()
        self.drafter = Drafter(self, self.stage, self._layouts, self._coming)
        self.laid_regions = Regions.of(app.view.area)
        self.held_bounds = FRect()
        """What the camera keeps in view besides the present table, in spaces."""
        self.is_posing = False
        """Whether the table is being drawn for a picture, under the dialog that asks for it."""
        self._sight: tuple[range, range] | None = None
        self._node_to_turn = ""
        pictures = (card.picture for card in game.state.box.nodes.values())
        nodes.prepare(pictures, app.view.pixels[1] // 4)
        app.sound()

    def make_selection(self) -> Selection:
        return Selection(self.director, self.stage, self.refresh)

    @property
    def title(self) -> str:
        return self.game.level.title

    def cue(self, what: Event | Signal) -> None:
        self.selection.cue(what)
        self.refresh()
        for feature in self.features:
            feature.cue(what)

    # Layout

    def backdrop(self) -> str:
        return self.game.state.box.planet.name

    def edge_colour(self) -> Colour | None:
        endurance = max(explorer.endurance for explorer in self.director.shown.explorers)
        return (*DANGER, _DANGER[endurance]) if endurance in _DANGER else None

    def regions(self) -> Regions:
        usual = Regions.of(self.app.view.area, self.app.view.text_zoom)
        regions = usual.folded() if usual.text_zoom > 1 else usual
        for feature in self.features:
            regions = feature.regions(regions)
        return regions

    def scene_of(self, state: State) -> Scene:
        """Returns the scene of another state, at rest on a table that no feature has changed."""
        director = self.director
        intents = None if director.mode.is_history else director.planet.intents(state)
        return replace(
            self.scene(Regions.of(self.app.view.area)),
            state=state,
            viewed=state.explorers[whose_dashboard(state, referee.ask(state))],
            intents=intents,
            suits=standees.suits([each.name for each in state.explorers], self.app.settings.suits),
            event=None,
            moment=None,
            forecast=None,
        )

    def scene(self, regions: Regions | None = None) -> Scene:
        app, game, selection, director = self.app, self.game, self.selection, self.director
        state = director.shown
        return Scene(
            state=state,
            title=self.title,
            planet=director.planet,
            regions=regions or self.regions(),
            scale=app.view.scale,
            viewed=state.explorers[selection.viewed],
            intents=selection.offered,
            event=director.event or self._last_event(),
            moment=director.event,
            suits=standees.suits([each.name for each in state.explorers], app.settings.suits),
            say=selection.say,
            view_explorer=selection.view_explorer,
            list_abilities=selection.list_abilities,
            take_suggestion=selection.take_suggestion,
            by_pad=app.by_pad,
            forecast=self.forecaster.forecast or self.earlier.of(state),
            dealer=game.seeded if game.level.is_puzzle else None,
        )

    def _lingering(self, scene: Scene) -> Scene:
        """Returns the scene to lay out. The last one stays until an action's first event."""
        director, last = self.director, self._layouts.scene
        if last and last.state is scene.state and director.is_playing and not director.event:
            return replace(scene, intents=last.intents, event=last.event, forecast=last.forecast)
        return scene

    def _coming(self) -> Scene | None:
        """Returns the scene of the next step of playback, if there is one."""
        if not self.director.is_playing:
            return None
        director, selection, scene = self.director, self.selection, self.scene()
        event = director.waiting[0] if director.waiting else None
        state, is_history = event.state if event else director.state, director.mode.is_history
        scene = replace(
            scene,
            state=state,
            viewed=state.explorers[selection.viewed_at(event)],
            intents=None if event or is_history else director.intents,
            event=event or self._last_event(),
            moment=event,
            forecast=self.earlier.of(state),
        )
        bounds = self.bounds(scene)
        return replace(scene, sight=self.framing.sight(scene.regions.felt, bounds), framed=bounds)

    def _last_event(self) -> Event | None:
        past = reversed(self.game.past) if self.director.mode.is_history else ()
        return next((entry.events[-1] for entry in past if entry.events), None)

    @property
    def drafts_ahead(self) -> bool:
        """Whether layouts are spread over frames. A picture or a recording waits for each."""
        return self.app.windowed and not (self.app.recorder or self.is_posing)

    @property
    def may_step(self) -> bool:
        """Whether the next step of playback can be shown without holding up a frame."""
        return self._layouts.is_next_ready or not self.drafts_ahead

    def lay_out(self, scene: Scene) -> list[Item]:
        return self._layouts.of(scene, self.drafts_ahead and not self.director.is_playing)

    def ghosts(self, after: State, in_doubt: frozenset[str] | None = frozenset()) -> Ghosts:
        return self._layouts.ghosts(after, in_doubt, self.tree, self.drafts_ahead)

    def bounds(self, scene: Scene) -> FRect:
        """Returns what the camera keeps in view, in spaces."""
        if scene.moment is None:
            return field.bounds(scene)
        # The camera makes room once for a whole action, and does not chase each of its events.
        return self.stage.camera.bounds.union(field.bounds(replace(scene, state=self.game.state)))

    def build(self) -> list[Item]:
        selection, scene = self.selection, self.scene()
        self.laid_regions = regions = scene.regions
        laid = self._lingering(scene)
        bounds, self.stage.camera.whole = self.bounds(laid), field.whole(laid)
        if self.held_bounds:
            bounds = bounds.union(self.held_bounds)
        if self.app.recorder and self.stage.camera.bounds:
            # A recording is easier to follow if the view never closes in again.
            bounds = bounds.union(self.stage.camera.bounds)
        self._sight = self.framing.sight(regions.felt, bounds)
        scene = replace(scene, sight=self._sight, framed=bounds)
        items = self.lay_out(replace(laid, sight=self._sight, framed=bounds))
        own = {item.id for item in items}
        items += self.camera_buttons(regions)
        for feature in self.features:
            items = feature.items(scene, items)
        items = reading.giving_way(scene, items, own)
        ringed = emphasis_of(self.features)
        items = self.folding.folded(scene, items, self.key_focus, {*ringed.subjects, *ringed.rings})
        untold = scene.moment or next(iter(self.director.waiting), None)
        if regions.spotlight is None:
            items += recent.items(replace(scene, moment=untold), self.game.past, items)
        self.controls = {item.id for item in items if item.press or item.drag} - own
        self._node_to_turn = self._pointed_node()
        if scene.intents:
            suggested = scene.intents.suggestion
            wanted = (self._node_to_turn, *ringed.rings, suggested.piece if suggested else "")
            is_held = isinstance(self.gestures.current, Drag)
            zoom = field.fitted_view(scene)[1]
            items = handles.with_handles(selection, items, zoom, is_held, wanted)
            items += suggestion_star.items(suggested, items, zoom) if suggested else []
        if selection.menu:
            items += menus.menu_items(selection, selection.menu, scene)
        resized = self.framing.follow(scene, bounds)
        self.stage.animated = self.app.animated and not resized
        return items

    @property
    def key_focus(self) -> str:
        """The focus while the keyboard or a gamepad is in use, and otherwise nothing."""
        return self.focus if self.app.by_keys else ""

    def camera_buttons(self, regions: Regions) -> list[Item]:
        raise NotImplementedError

    def laid_out(self, tree: Tree) -> None:
        stage = self.stage
        stage.space.wall_in(self.app.view.area)
        stage.arrange(tree, self.director.planet.arc)
        if not stage.animated:
            stage.settle()
        stage.animated = self.app.animated
        self.gestures.check()

    def follow_sight(self) -> None:
        """Lays a very large felt out again once the camera has moved to other spaces."""
        camera = self.stage.camera
        if self._sight and self._sight != self.framing.sight(self.laid_regions.felt, camera.bounds):
            self.refresh()

    def _pointed_node(self) -> str:
        return handles.node_to_turn(self.selection, self.pointed())

    def follow_pointer(self) -> None:
        """Moves the handles to a node that may be turned, once that is pointed at."""
        if self._pointed_node() != self._node_to_turn:
            self.refresh()

    def message(self) -> Item | None:
        """Returns the refusal or the preview that is in the prompt's place."""
        self.sync()
        return self.display.message(self.pointed(), self.aimed(), self.laid_regions)

    def aimed(self) -> list[Intent]:
        return self.display.aimed(self.pointed())

    def box_of(self, item: Item) -> FRect:
        return self.stage.home(item).box

    def item_at(self, point: Point) -> Item | None:
        self.sync()
        return self.selection.clicked(self.stage.under(point))

    # Drawing

    def pointed(self) -> Item | None:
        is_covered = self.app.top is not self and not self.is_posing
        if is_covered or not isinstance(self.gestures.current, Press | None):
            return None
        return self.stage.items.get(self.focus if self.app.by_keys else self.hover)

    def sprites(self) -> list[Sprite]:
        return self.table_sprites() + self.bubble()

    def bubble(self) -> list[Sprite]:
        return self.display.bubble(self.pointed(), self.laid_regions)

    def table_sprites(self) -> list[Sprite]:
        """Returns every sprite but the bubble about the item that is pointed at."""
        self.sync()
        emphasis, zooming = emphasis_of(self.features), self.framing.zooming
        table = self.display.sprites(
            self.pointed(), emphasis, self.laid_regions, self.ghosts, zooming
        )
        return [self.background(), *table, *self.animations.sprites()]
