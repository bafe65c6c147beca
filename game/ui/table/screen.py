"""The table as a screen: it passes input and time to the features, the hands and the director."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Hashable
from functools import partial

from game.controller.controller import Controller
from game.framework.state import State
from game.ui.kit import commands
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Point
from game.ui.kit.commands import Command
from game.ui.kit.compositor import Sprite
from game.ui.kit.gamepads import Prompts
from game.ui.kit.item import Item
from game.ui.kit.stack import Unsaved
from game.ui.kit.tree import Tree
from game.ui.kit.widgets import button
from game.ui.layout.components import featured
from game.ui.layout.regions import Regions
from game.ui.table.feature import Mode
from game.ui.table.input import focus, menus
from game.ui.table.input.gestures import WOBBLE
from game.ui.table.input.ghost_hand import GhostHand, large_pointer
from game.ui.table.input.rule_links import RuleLinks
from game.ui.table.shown import ShownTable
from game.ui.table.speech import spoken

_VIEW_BUTTONS = (("plus", commands.ZOOM_IN), ("minus", commands.ZOOM_OUT), ("fit", commands.FIT))
_TURNS = {commands.TURN_LEFT.key: -1, commands.TURN_RIGHT.key: 1, commands.FLIP.key: 0}
"""The quarters by which each key turns a card, or 0 for a flip."""


class TableScreen(ShownTable):
    def __init__(self, app: App, game: Controller, mode: Mode) -> None:
        super().__init__(app, game, mode)
        self.ghost = GhostHand(self)
        self._links = RuleLinks(self, self.director, self.pointed, self.message)
        self.features.append(self._links)
        self.find_unsaved: Callable[[], Unsaved | None] = lambda: None
        self.is_locked: Callable[[], bool] = lambda: mode.is_history
        """Whether the player can only look at the pieces."""
        self.has_large_pointer = False
        self._wheel = 0.0
        self._players_pointer: Point = (-1, -1)
        """Where the player points. The ghost hand borrows the app's own pointer."""
        self._pan_from: Point | None = None
        """Where a press on the felt of a locked table is, while it is held."""
        self._has_panned = False
        self._follows_pointer = False
        """Whether the pointer has moved since a key last moved the focus."""
        self._is_players_hand = False
        """Whether the gesture under way was begun by the player, and not by the ghost hand."""
        self._focused_for: State | None = None
        """The last state in which the focus was moved to the question's first answer."""

    def unsaved(self) -> Unsaved | None:
        return self.find_unsaved()

    def dismissed(self) -> None:
        self.cue("closed")

    def camera_buttons(self, regions: Regions) -> list[Item]:
        found, handlers = [], self._view_commands()
        for place, (icon, command) in enumerate(_VIEW_BUTTONS):
            box, tip = regions.view_button(place), Detail(command.label, key=command.key)
            found.append(button(f"view:{icon}", "", box, handlers[command], icon=icon, tip=tip))
        return found

    def laid_out(self, tree: Tree) -> None:
        super().laid_out(tree)
        if self.app.has_no_pointer and not self.director.is_playing:
            self._focus_on_question()

    def _focus_on_question(self) -> None:
        """Moves the focus to a new question's first answer, unless it is on an answer already."""
        state, stops, live = self.game.state, self.tab_stops(), self.guidance.live()
        is_new = state is not self._focused_for and self.focus not in live
        if stops and (is_new or self.focus not in self.tree):
            self.focus = focus.first_answer(stops, live)
            self.display.stop_dwelling()
        self._focused_for = state

    def pad_prompts(self) -> tuple[Prompts, Point]:
        regions = self.laid_regions
        # Beside folded boards the planet reaches the top, so the prompts go next to it.
        x = regions.felt.centerx
        if regions.is_folded:
            tools = (item.box.x for item in self.items if item.id.startswith("tool:"))
            x = (regions.felt.right + min(tools, default=regions.area.right)) / 2
        return focus.pad_prompts(self.selection, self.focus), (x, 2)

    def spoken(self, item: Item) -> tuple[str, str]:
        return spoken(self.selection, item, super().spoken(item), item.id in self.guidance.live())

    def question(self) -> Hashable:
        return self.selection.questions

    # Commands

    def commands(self) -> dict[str, tuple[Command, Callable[[], None] | None]]:
        """Returns each command that this screen has, with its handler, by its keys."""
        tables = [self._view_commands(), *(feature.commands() for feature in self.features)]
        return {
            key: (command, handler)
            for handlers in reversed(tables)
            for command, handler in handlers.items()
            for key in (command.key, *command.also)
        }

    def _view_commands(self) -> dict[Command, Callable[[], None]]:
        return {
            commands.ZOOM_IN: partial(self._move_camera, partial(self.framing.zoom, 1)),
            commands.ZOOM_OUT: partial(self._move_camera, partial(self.framing.zoom, -1)),
            commands.FIT: partial(self._move_camera, self.framing.fit),
        }

    def _move_camera(self, move: Callable[[], None]) -> None:
        self.ghost.start_again()
        self.gestures.cancel()
        # A menu would point at a place that has just moved.
        self.selection.close_menu()
        move()

    # The player's input

    def pointer_down(self, point: Point) -> None:
        item = self.item_at(point)
        control = item if item and self._is_control(item) else None
        known = self.commands().get(control.detail.key) if control and control.detail else None
        if not (known and known[0].is_quiet):
            if self._links.follow(point, only_text=True) or self._is_taken(item):
                return
            if not self.is_locked():
                self.ghost.stop()
                self.director.refusal = None
        if control:
            self._pressed = control.id
            self.pointer_move(point)
        elif self.is_locked() and (item or not self.director.mode.is_history):
            # A press must not spoil what a lesson is showing, so it can only pan.
            is_felt = item.on_felt if item else self.stage.felt.collidepoint(point)
            self._pan_from, self._has_panned = point if is_felt else None, False
            if not is_felt or (item and item.role in ("standee", "token")):
                self.cue("locked")
        else:
            self._is_players_hand = True
            self.hand_down(point)

    @property
    def is_gesturing(self) -> bool:
        return bool(self._pressed or self.gestures.current)

    def _is_control(self, item: Item) -> bool:
        return item.id in self.controls or (self.is_locked() and item.id.startswith("crew:"))

    def _is_taken(self, pressed: Item | str | None) -> bool:
        return any(feature.takes(pressed) for feature in self.features)

    def pointer_move(self, point: Point) -> None:
        self._players_pointer = point
        if (pressed := self.item(self._pressed)) and pressed.drag:
            pressed.drag(point)
        elif self._pan_from:
            if self._has_panned or math.dist(point, self._pan_from) > WOBBLE:
                (x, y), self._pan_from, self._has_panned = self._pan_from, point, True
                self._move_camera(partial(self.stage.camera.pan, point[0] - x, point[1] - y))
        elif not (self.ghost.busy and (self.is_locked() or self.gestures.current)):
            self.hand_move(point)

    def pointer_up(self, point: Point) -> None:
        item, pressed, self._pressed = self.item_at(point), self._pressed, ""
        if self._pan_from and not self._has_panned and not self.director.mode.is_history:
            self.cue("locked")
        self._pan_from = None
        if item and item.id == pressed:
            self.activate(item)
        elif self._is_players_hand:
            self.hand_up(point)
        self._is_players_hand = False

    def right_click(self, point: Point) -> None:
        if self.gestures.current is None:
            self._links.follow(point, only_text=False)

    def wheel(self, steps: float) -> None:
        self.sync()
        held = self.stage.items.get(self.selection.selected)
        is_watching = self.ghost.busy and self.is_locked()
        at = self._players_pointer if is_watching else self.app.pointer
        if held and held.turn is not None and not is_watching:
            self._wheel -= steps
            if quarters := int(self._wheel):
                self._wheel -= quarters
                self._turn(quarters)
        elif (is_watching or not self.gestures.current) and self.stage.felt.collidepoint(at):
            self._move_camera(partial(self.framing.zoom, max(-10, min(10, steps)), at))

    def key(self, name: str) -> None:
        self.sync()
        command, handler = self.commands().get(name, (None, None))
        if not (command and command.is_quiet):
            if not self.is_locked():
                # The hand lets go first, so that no feature takes its piece for the player's.
                self.ghost.stop()
            if self._is_taken(name):
                return
            if not self.is_locked():
                self._play_key(name)
                return
        if handler:
            handler()
        elif command is None:
            super().key(name)
            self.display.start_dwelling()

    def _play_key(self, name: str) -> None:
        before, was_playing = self.game.state, self.director.is_playing
        self.catch_up()
        # After a skip, the focus is on an answer that a player with no pointer has yet to see.
        if not (was_playing and name == "enter" and self.app.has_no_pointer):
            self._use_key(name)
            if self.game.state is before:
                self.display.start_dwelling()
            else:
                self.display.stop_dwelling()

    def _use_key(self, name: str) -> None:
        selection, idle = self.selection, self.gestures.current is None
        is_choosing = bool(selection.selected or selection.menu)
        if name in _TURNS:
            self.turn_by_key(_TURNS[name])
        elif name == "escape" and selection.menu and selection.targets:
            selection.close_menu()
        elif name == "escape" and (is_choosing or not idle):
            self.interrupt()
        elif name == "space" and idle and selection.intents.suggestion and not is_choosing:
            selection.take_suggestion()
        elif found := self.commands().get(name):
            self.gestures.cancel()
            if handler := found[1]:
                handler()
        elif idle and not (name in ("enter", "space") and selection.commit()):
            self._follows_pointer = False
            super().key(name)
            if item := self.item(self.focus):
                self.framing.show(item)

    def turn_by_key(self, quarters: int) -> None:
        """Turns or, for 0, flips the card under the pointer, the one in hand, or the focus."""
        selection, focused = self.selection, self.stage.items.get(self.focus)
        if card := self._card_under_pointer(is_flip=not quarters):
            self.focus = card.id
            if card.id != selection.selected:
                selection.select(card.id)
        elif focused and focused.loose and not (self.gestures.current or selection.selected):
            selection.select(focused.id)
        if quarters:
            self._turn(quarters)
        else:
            selection.flip_selected()

    def _card_under_pointer(self, is_flip: bool) -> Item | None:
        """Returns the card that is pointed at, if the question is which card to turn or flip."""
        selection, items = self.selection, self.stage.items
        if not self._follows_pointer or self.gestures.current or selection.targets:
            return None
        for item in self.stage.under(self.app.pointer):
            for card in (item, *items.ancestors(item)):
                if any(way.flip if is_flip else way.turn for way in selection.intents.of(card.id)):
                    return card
        return None

    def _turn(self, quarters: int) -> None:
        if not self.gestures.turn_held(quarters) and self.gestures.current is None:
            self.selection.turn_selected(quarters)

    def activate(self, item: Item) -> None:
        if self._is_control(item):
            self.selection.close_menu()
            super().activate(item)
        elif not self.is_locked():
            self._touch(item)

    def tab_stops(self) -> list[Item]:
        if self.is_locked():
            stops = [item for item in self.items if item.press and self._is_control(item)]
            return sorted(stops, key=lambda item: item.id.startswith(("view:", "crew:")))
        return focus.tab_stops(self.selection, self.items, self.guidance.live())

    def arrow_stops(self) -> list[Item]:
        if self.selection.menu or self.selection.targets:
            return self.tab_stops()
        return [item for item in self.items if item.touchable]

    # A hand on the pieces: the player's, or the ghost's

    def catch_up(self) -> None:
        """Clears the refusal and skips any playback, so that input acts on the present state."""
        self.director.refusal = None
        if self.director.is_playing:
            self.director.skip()
            self.sync()
            self.stage.settle()
            self.stage.camera.arrive()
        self.sync()

    def hand_down(self, point: Point) -> None:
        if self.director.is_playing and featured.covers(self.tree, point):
            self.director.step()
            return
        self.catch_up()
        on = self.item_at(point)
        if self.selection.menu and not (on and menus.in_menu(on)):
            self.selection.close_menu()
            if self.selection.selected in self.stage.lifted:
                self.selection.select("")
            self.sync()
        self.gestures.down(point)
        self.display.stop_dwelling()

    def hand_move(self, point: Point) -> None:
        self.sync()
        self._follows_pointer = True
        self.gestures.move(point, self.app.now)
        if self.folding.out:
            for item in self.stage.under(point):
                self.folding.point_at(item)
            self.sync()
        if self.gestures.current is None:
            was = self.hover
            super().pointer_move(point)
            self.display.pointer_at(point, self.hover != was)

    def hand_up(self, point: Point) -> None:
        self.sync()
        if clicked := self.gestures.up(point, self.app.now):
            self._touch(clicked)
        self.hover = ""
        self.display.let_go_at(point)

    def _touch(self, item: Item) -> None:
        selection = self.selection
        selection.touch(item)
        self.refresh()
        is_chosen = selection.menu or selection.selected == item.id
        if self.app.by_keys and is_chosen and (stops := self.tab_stops()):
            choosing = selection.menu or selection.intents.targets(item.id)
            self.focus = focus.first_stop(stops) if choosing else item.id

    def interrupt(self) -> None:
        super().interrupt()
        # The player's release must not drop a piece that the ghost hand picks up meanwhile.
        self._is_players_hand, self._pan_from = False, None
        self.gestures.cancel()
        self.selection.select("")

    # Time and drawing

    def tick(self, seconds: float) -> bool:
        began, event = time.perf_counter(), self.director.event
        self.follow_sight()
        self.follow_pointer()
        if self.folding.out and self.folding.focus != self.key_focus:
            self.refresh()
        self.sync()
        seconds *= self.app.settings.speed / 100
        flying = self.stage.space.thrown
        moved = self.app.top is self and self._play(seconds, bool(flying))
        self.sync()
        # New looks were painted for the camera as it is, so a glide waits for them to be shown.
        is_new = self.drafts_ahead and self.director.event is not event
        moved |= self.stage.tick(0 if is_new and self.stage.camera.gliding else seconds)
        if self.app.top is self and not self.is_gesturing:
            # A dialog that nobody asked for must not take over a field, a menu or a drag.
            self.drafter.open_painted(may_wait=self.drafts_ahead)
        moved |= self.drafts_ahead and self.drafter.tick(began)
        if flying and not self.stage.space.thrown:
            self.app.sound("snap")
        return self.display.needs_frame() or moved or self.director.is_playing

    def _play(self, seconds: float, is_flying: bool) -> bool:
        moved = [feature.tick(seconds) for feature in self.features]
        if self.is_on_hold() or (self._pan_from and self._has_panned):
            self.ghost.wait()
        else:
            moved.append(self.ghost.tick(seconds))
            if not is_flying:
                self.director.tick(seconds, self.may_step)
        return any(moved)

    def is_on_hold(self) -> bool:
        return any(feature.holds() for feature in self.features)

    def table_sprites(self) -> list[Sprite]:
        app, sprites = self.app, super().table_sprites() + self.ghost.sprites()
        if self.has_large_pointer and app.top is self and not app.by_keys and min(app.pointer) >= 0:
            sprites.append(large_pointer(app.view, app.pointer))
        return sprites
