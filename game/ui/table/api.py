"""The table's front door. Code outside this package knows a table only as a `Table`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from copy import copy
from functools import partial

from pygame import FRect

from game.bot.suggestions import Planned
from game.controller.controller import Controller
from game.controller.help import Help
from game.engine import Action, Refusal
from game.framework.state import Event, State
from game.ui.kit.app import App
from game.ui.kit.canvas import Point
from game.ui.kit.commands import Command, Handlers
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item
from game.ui.kit.screen import Screen
from game.ui.kit.stack import Unsaved
from game.ui.kit.tree import Tree
from game.ui.layout.regions import Regions
from game.ui.layout.scene import PlanetView, Scene
from game.ui.table.crop import Crops, crops_of
from game.ui.table.drawing.preview import Preview
from game.ui.table.feature import (
    NO_EMPHASIS,
    Emphasis,
    Feature,
    Mode,
    Pressed,
    Signal,
    Sketch,
    emphasis_of,
)
from game.ui.table.input import strokes
from game.ui.table.input.ghost_hand import hand_sprite
from game.ui.table.input.strokes import dashboard_for
from game.ui.table.posing import Attention, attention_of, posed
from game.ui.table.screen import TableScreen
from game.ui.table.view.camera import Camera

__all__ = [
    "NO_EMPHASIS",
    "Attention",
    "Emphasis",
    "Feature",
    "Mode",
    "Pressed",
    "Preview",
    "Signal",
    "Sketch",
    "Table",
    "dashboard_for",
]


class Table:
    """A game on screen, as its features see it. Make one, hand it to them, then `open` it."""

    def __init__(self, app: App, game: Controller, mode: Mode) -> None:
        self.app, self.game = app, game
        self._screen = screen = self._make_screen(mode)
        self._director, self._selection = screen.director, screen.selection
        self._session, self._stage = screen.director.session, screen.stage

    def _make_screen(self, mode: Mode) -> TableScreen:
        return TableScreen(self.app, self.game, mode)

    # The screen

    def open(
        self,
        features: Iterable[Feature],
        *,
        replacing: bool = False,
        unsaved: Callable[[], Unsaved | None] | None = None,
        is_locked: Callable[[], bool] | None = None,
    ) -> None:
        """Opens the table over the present screen or, if `replacing`, in place of every screen.

        While `is_locked` answers True, the player can only look at the pieces.
        """
        screen = self._screen
        screen.features += features
        screen.find_unsaved = unsaved or screen.find_unsaved
        screen.is_locked = is_locked or screen.is_locked
        (self.app.show if replacing else self.app.open)(screen)

    def open_dialog(self, dialog: Screen) -> None:
        """Opens a dialog that the player has not asked for, so that it need not hold up a frame."""
        (self._screen.drafter.open if self._screen.drafts_ahead else self.app.open)(dialog)

    def close(self) -> None:
        self.app.close(self._screen)

    @staticmethod
    def games_open(app: App) -> list[Controller]:
        """Returns the game of each open table, the lowest first."""
        return [screen.game for screen in app.screens if isinstance(screen, TableScreen)]

    def screens_over(self) -> list[object] | None:
        """Returns the dialogs that lie over the table, or None if it cannot be seen."""
        lowest, *over = self.app.visible()
        return list(over) if lowest is self._screen else None

    def refresh(self) -> None:
        """Lays the table out again. Call it when what a feature adds to the table has changed."""
        self._screen.refresh()

    def commands(self) -> Handlers:
        """Returns what each command does on this table just now."""
        return dict(self._screen.commands().values())

    def run(self, command: Command) -> None:
        self._screen.key(command.key)

    @property
    def focus(self) -> str:
        return self._screen.focus

    @focus.setter
    def focus(self, item_id: str) -> None:
        self._screen.focus = item_id

    def use_large_pointer(self, is_large: bool) -> None:
        self._screen.has_large_pointer = is_large

    # What is going on

    @property
    def title(self) -> str:
        return self._screen.title

    @property
    def planet(self) -> PlanetView:
        return self._director.planet

    @property
    def event(self) -> Event | None:
        """The event that is playing."""
        return self._director.event

    @property
    def events_left(self) -> int:
        return len(self._director.waiting)

    @property
    def is_idle(self) -> bool:
        """Whether the table shows the game's present state, with nothing to play, land or open."""
        has_dialog = self._screen.drafter.has_dialog
        return not (self._director.is_playing or self._stage.space.thrown or has_dialog)

    @property
    def is_at_rest(self) -> bool:
        """Whether the table is idle, and every piece has slid to its place."""
        self._screen.sync()
        return self.is_idle and self._stage.at_rest

    @property
    def has_spare_time(self) -> bool:
        """Whether slow work in a tick would hold up no motion, no gesture and no preview."""
        is_drafting = self._screen.drafts_ahead and self._screen.drafter.has_work
        return self.is_at_rest and not (self.is_gesturing or is_drafting)

    @property
    def is_on_hold(self) -> bool:
        """Whether a feature is keeping playback waiting."""
        return self._screen.is_on_hold()

    @property
    def is_gesturing(self) -> bool:
        """Whether a hand is in the middle of a press or a drag, on a piece or on a button."""
        return self._screen.is_gesturing

    @property
    def is_demonstrating(self) -> bool:
        return self._screen.ghost.busy

    @property
    def selected(self) -> str:
        return self._selection.selected

    @property
    def viewed(self) -> int:
        """The seat whose dashboard is shown."""
        return self._selection.viewed

    @property
    def refusal(self) -> Refusal | None:
        """Why the last gesture was refused, while that still shows."""
        return self._director.refusal

    @property
    def refused_actions(self) -> tuple[Action, ...]:
        return self._director.refused_actions

    @property
    def suggestion(self) -> Action | None:
        """The answer that the table marks with a star, if the question is a minor one."""
        suggested = self._director.intents.suggestion
        return suggested.actions[0] if suggested else None

    def suggest_by(self, planned: Planned) -> None:
        """Makes the star follow a plan, wherever that has an answer."""
        self._director.suggest_by(planned)

    def finish_forecast(self) -> None:
        """Works the die's forecast out at once, for a picture that cannot wait some frames."""
        self._screen.forecaster.finish()
        while self._screen.earlier.tick(0):
            pass

    def aim(self) -> Refusal | Preview | None:
        """Returns what would come of the gesture that is under way, or is pointed at."""
        guidance, aimed = self._screen.guidance, self._screen.aimed()
        return guidance.refusal(aimed) or guidance.preview(aimed)

    def message(self) -> Item | None:
        """Returns the refusal or the preview that is in the prompt's place."""
        return self._screen.message()

    def emphasis(self) -> Emphasis:
        return emphasis_of(self._screen.features)

    def in_question(self) -> set[str]:
        """Returns the pieces that the event, the piece in hand or the question is about."""
        return self._selection.in_question()

    # Where things are

    @property
    def tree(self) -> Tree:
        return self._screen.tree

    @property
    def last_tree(self) -> Tree:
        """The items as they were last laid out. Unlike `tree`, it can be read during a layout."""
        return self._stage.items

    def regions(self) -> Regions:
        return self._screen.regions()

    def scene_of(self, state: State) -> Scene:
        """Returns the scene of another state, at rest on a table that no feature has changed."""
        return self._screen.scene_of(state)

    def pointed(self) -> Item | None:
        return self._screen.pointed()

    def is_control(self, item: Item) -> bool:
        """Returns whether an item is a button of a feature or of the camera, and not the game's."""
        return item.id in self._screen.controls

    def under(self, point: Point) -> list[Item]:
        return self._stage.under(point)

    def home_of(self, item: Item) -> FRect:
        """Returns the box in which an item comes to rest."""
        return self._stage.home(item).box

    def goal_of(self, item: Item) -> FRect:
        """Returns the box in which an item rests once the camera has stopped too."""
        return self._stage.home(item, self._stage.camera.arrived()).box

    @property
    def camera(self) -> Camera:
        """A copy of the camera as it is now."""
        return copy(self._stage.camera)

    def seen(self, piece: str) -> tuple[Item, FRect] | None:
        """Returns a piece's item and the box in which it is seen now, if it is on the table."""
        item = self._stage.named(piece)
        return (item, self._stage.pose(item).box) if item else None

    def radius_of(self, item: Item) -> float:
        return self._stage.radius(item)

    def is_lifted(self, item: Item) -> bool:
        return item.id in self._stage.lifted

    def spot_on(self, item: Item) -> Point:
        """Returns a point at which a press lands on this item."""
        return strokes.spot_on(self._screen, item) or self.home_of(item).center

    # Acting

    def send(self, action: Action) -> None:
        """Takes an action at once, as if its gesture had been made."""
        self.skip()
        self._director.send(strokes.intent_for(self._director, action))

    def send_all(self, actions: Sequence[Action]) -> None:
        """Takes a run of legal actions at once, as one step of undo."""
        self.skip()
        self._selection.select("")
        self._director.send_all(actions)

    def demonstrate(self, actions: Sequence[Action], commit: bool = True, pace: float = 1) -> bool:
        """Has the ghost hand make these actions' first gesture. Returns False if they have none.

        Without `commit` the gesture is only shown, and no action is taken.
        """
        gesture = strokes.next_gesture(self._director, self._director.intents, tuple(actions))
        if gesture:
            self._screen.ghost.perform(gesture, commit, pace)
        return gesture is not None

    def stop_demonstrating(self) -> None:
        self._screen.ghost.stop()

    def touch(self, *item_ids: str) -> None:
        """Does what a click would on the first of these items that is on the table."""
        self._selection.select("")
        if item := next(filter(None, map(self._screen.item, item_ids)), None):
            self._screen.focus = item.id
            self._screen.activate(item)

    def view_explorer(self, seat: int) -> None:
        self._selection.view_explorer(seat)

    def ask_everything(self, is_asking: bool) -> None:
        """Sets whether to ask even a question whose answers all come to the same."""
        self._session.asks_everything = is_asking

    def adjust(self, table: State) -> None:
        """Continues the game from a table that the players have adjusted by hand."""
        self._screen.sync()
        self._director.adjust(table)

    def refuse(self, refusal: Refusal | None) -> None:
        """Shows a refusal or, for None, takes one away."""
        self._director.refusal = None
        self._director.refuse(refusal)

    def mark_help(self, kind: Help) -> None:
        self._session.mark_help(kind)

    def save(self) -> None:
        """Tells the mode that the game has changed, though no action was taken."""
        self._session.save()

    # Playback

    def show(self, before: State, events: Sequence[Event], halt: Refusal | None = None) -> None:
        """Plays events that have already happened, and then shows any `halt`."""
        self._director.show(before, events, halt)

    def step(self) -> None:
        """Moves on to the next event."""
        self._director.step()

    def skip(self) -> None:
        """Moves on to the end of whatever is playing."""
        self._screen.catch_up()

    def rewind(self, move: Callable[[], object], may_wait: bool = False) -> None:
        """Calls `move`, which moves the game's cursor, and slides the pieces to where they were."""
        self._screen.ghost.stop()
        self._screen.gestures.cancel()
        self._director.rewind(move, may_wait)

    def undo(self) -> None:
        """Takes back the last step, or shows why fair play keeps it."""
        if refusal := self.game.undo_refusal():
            self.refuse(refusal)
        else:
            self.rewind(self._session.undo, may_wait=True)

    def seat_entered_by_undo(self) -> int | None:
        """Returns the seat whose turn an undo would go back into, if it is someone else's."""
        return self._session.seat_entered_by_undo()

    def redo(self) -> None:
        self.rewind(self._session.redo, may_wait=True)

    def seek(self, cursor: int) -> None:
        self.rewind(partial(self._session.seek, cursor))

    # Pictures

    def sprites(self) -> list[Sprite]:
        """Returns the table's sprites, without the bubble about the item that is pointed at."""
        return self._screen.table_sprites()

    def bubble(self) -> list[Sprite]:
        return self._screen.bubble()

    def pointer_sprites(self) -> list[Sprite]:
        """Returns a hand for the player's pointer, unless the table draws a pointer already."""
        app, screen = self.app, self._screen
        if app.by_keys or screen.ghost.busy or screen.has_large_pointer:
            return []
        return [hand_sprite(app.view, app.pointer, self.is_gesturing)]

    def crops(self, narrowest: float) -> Crops:
        return crops_of(self._screen, narrowest)

    @property
    def is_blurred(self) -> bool:
        """Whether some cards are still stretched from another zoom."""
        return self._screen.display.is_blurred

    def fit_at_once(self) -> None:
        """Brings an idle table to rest, and fits it unless the player has panned or zoomed."""
        screen, camera = self._screen, self._stage.camera
        camera.bounds = screen.bounds(screen.scene())
        screen.refresh()
        screen.sync()
        if camera.following:
            camera.fit(at_once=True)
        if self.is_idle and not self.is_gesturing:
            self._stage.settle()

    def hold_camera(self, states: Iterable[State]) -> FRect:
        """Keeps the camera still, with room for all of these tables. Returns that, in spaces."""
        screen = self._screen
        first, *others = (screen.bounds(screen.scene_of(state)) for state in states)
        screen.held_bounds = first.unionall(others)
        return screen.held_bounds

    def look_as(self, other: Table) -> None:
        """Shows the felt just as another table does, unless that would hide a node."""
        self._screen.sync()
        self._stage.camera.look_as(other._stage.camera)

    def attention(self) -> Attention:
        """Returns what is in hand, aimed at and pointed at, which a dialog would interrupt."""
        return attention_of(self._screen)

    def posed(self, attention: Attention, size: tuple[int, int]) -> AbstractContextManager[None]:
        """Lays the table out for a while as a window of another size would show it."""
        return posed(self._screen, attention, size)

    def keep_in_view(self, pieces: Iterable[str]) -> None:
        self._screen.framing.keep_in_view(pieces)
