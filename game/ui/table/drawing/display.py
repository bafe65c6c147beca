"""Puts a frame of the table together: pieces, marks, a preview, drawings, and one bubble."""

from __future__ import annotations

import math
from collections.abc import Callable

from pygame import FRect

from game.controller.intents import Intent
from game.framework.state import State
from game.ui.kit import marks
from game.ui.kit.canvas import Point
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.marks import Mark
from game.ui.kit.screen import Screen
from game.ui.kit.text import BODY, PROSE, SMALL
from game.ui.layout.captions import caption_box, caption_item, of_message
from game.ui.layout.components import key, reading
from game.ui.layout.components.prompt import SUGGESTED
from game.ui.layout.regions import Regions
from game.ui.table.drawing import preview_plate
from game.ui.table.drawing.ghosts import Ghosts
from game.ui.table.drawing.guidance import Guidance
from game.ui.table.drawing.painter import Painter
from game.ui.table.drawing.preview import Preview
from game.ui.table.feature import Emphasis
from game.ui.table.input.gestures import Drag, Gestures, Twist
from game.ui.table.input.selection import Selection

_DWELL = 0.4
"""Seconds of pointing at a card before it is shown enlarged."""
_FLOWS_FOR = 12
"""Seconds without input after which the planet's animation stops, so an idle table is free."""
_DRIFT = 16
"""How far the pointer must stray from a drop before it counts as pointing at anything."""
_CAPTION = 28
_URGENT = (marks.FOCUS, marks.BLAMED, marks.AIMED)


class Display:
    def __init__(
        self, table: Screen, selection: Selection, gestures: Gestures, guidance: Guidance
    ) -> None:
        self._table, self._selection = table, selection
        self._gestures, self._guidance = gestures, guidance
        self._painter = Painter(selection.stage)
        self._enlarge_at = float("inf")
        self.is_enlarged = False
        self._dropped_at: Point | None = None
        self._held_aim: list[Intent] | None = None

    def holding(self, aimed: list[Intent], is_enlarged: bool) -> Display:
        """Returns a display that paints all afresh, and shows this aim wherever the pointer is."""
        other = Display(self._table, self._selection, self._gestures, self._guidance)
        other._held_aim, other.is_enlarged = aimed, is_enlarged
        return other

    def let_go_at(self, point: Point) -> None:
        self._dropped_at = point

    def pointer_at(self, point: Point, on_another: bool) -> None:
        if self._dropped_at and math.dist(point, self._dropped_at) < _DRIFT:
            return
        if on_another or self._dropped_at:
            self._dropped_at = None
            self.start_dwelling()

    def start_dwelling(self) -> None:
        app = self._table.app
        # Large text has no reading place but the one over a column, so that shows at once.
        self.is_enlarged = app.view.text_zoom > 1
        self._enlarge_at = app.now + _DWELL

    def stop_dwelling(self) -> None:
        self._enlarge_at, self.is_enlarged = float("inf"), False

    @property
    def _is_planet_animated(self) -> bool:
        app = self._table.app
        watched = app.focused and app.now - app.last_event < _FLOWS_FOR
        # Sparks would make every frame of a recording differ.
        watched &= app.recorder is None
        return app.animated and watched and self._selection.director.planet.flows

    @property
    def is_blurred(self) -> bool:
        return self._painter.blurred

    def needs_frame(self) -> bool:
        app = self._table.app
        if not self.is_enlarged and app.now >= self._enlarge_at:
            self.is_enlarged = True
            return True
        return self._painter.blurred or (self._is_planet_animated and app.top is self._table)

    def aimed(self, pointed: Item | None) -> list[Intent]:
        """Returns what letting go, or clicking, would mean just now."""
        gesture, over = self._gestures.current, None
        if self._held_aim is not None:
            return self._held_aim
        if self._gestures.is_passing:
            return []
        if isinstance(gesture, Drag | Twist):
            held = self._selection.stage.items[gesture.item]
            over = self._gestures.targets(held, self._table.app.pointer)
        return self._selection.director.session.worth_asking(self._guidance.aimed(pointed, over))

    def message(self, pointed: Item | None, aimed: list[Intent], regions: Regions) -> Item | None:
        """Returns the refusal or the preview.

        A preview has the reading place, if there is one. Otherwise it is where a refusal is, in
        the lowest row of the foot that has no button.
        """
        previewed = self._guidance.shown_preview(pointed, aimed)
        if not (aimed or previewed or self._selection.director.refusal):
            return None
        items, row = self._selection.stage.items.values(), regions.prompt
        buttons = [item.box for item in items if (item.press or item.loose) and not item.on_felt]
        if self._table.app.has_no_pointer and not self._selection.director.refusal:
            # The focus always rests on an answer, whose preview must not hide the question.
            row = regions.status or row.move(0, -row.h)
        while row.inflate(-8, -8).collidelist(buttons) >= 0 and row.y > row.h:
            row = row.move(0, -row.h)
        view = self._table.app.view
        if message := self._guidance.message(aimed, row, view):
            return caption_item(of_message(message), regions) if regions.is_captioned else message
        if previewed is None or not previewed.sentences:
            return None
        return self._plate(previewed, regions, row)

    def _plate(self, previewed: Preview, regions: Regions, row: FRect) -> Item:
        """Returns a preview's words, whole. If their usual place is too small, they go aside."""
        app, items = self._table.app, self._selection.stage.items
        usual = round(BODY.size * app.view.text_zoom)
        if regions.is_captioned:
            place, sizes = caption_box(regions), (_CAPTION, usual)
        elif regions.reading and reading.is_free(items):
            place, sizes = regions.reading, (PROSE.size, SMALL.size)
        else:
            place, sizes = row, (usual, usual)
        if plate := preview_plate.within(previewed, place, *sizes, app.view.scale):
            return plate
        focused = items.get(self._table.focus) if app.by_keys else None
        subject = self._table.box_of(focused) if focused else centred(*app.pointer, 2 * _DRIFT)
        return preview_plate.over_column(previewed, regions, app.view, subject, self._kept(regions))

    def _kept(self, regions: Regions) -> reading.Kept:
        """Returns what a card should not hide: the answers, the goal, and the wells and buttons."""
        live = self._guidance.live()
        items = [item for item in self._selection.stage.items.values() if not item.on_felt]
        usable = [item.box for item in items if item.id in live or item.role in ("well", "button")]
        if not regions.is_folded:
            # Wells are answers only while a cube can be set.
            is_turn = self._selection.intents.kind == "turn"
            asked = [item.box for item in items if item.id in live or item.press]
            cards = [item.box for item in items if item.role == "card"]
            return [usable if is_turn else asked, reading.goal_boards(items), cards, usable]
        answers = [i.box for i in items if i.id in live or i.id.startswith(("say:", SUGGESTED))]
        question = [item.box for item in items if item.id == "prompt"]
        return [answers, usable, question, [item.box for item in items if item.look]]

    def sprites(
        self,
        pointed: Item | None,
        emphasis: Emphasis,
        regions: Regions,
        ghosts_of: Callable[[State, frozenset[str] | None], Ghosts],
        zooming: bool,
    ) -> list[Sprite]:
        app, selection, guidance = self._table.app, self._selection, self._guidance
        stage, view, aimed = selection.stage, app.view, self.aimed(pointed)
        lit = guidance.lit(pointed, aimed, app.by_keys)
        self._add_rings(lit, emphasis)
        extras = {Layer.PAWN: guidance.counters(view, aimed)}
        if self._is_planet_animated:
            planet, shown = selection.director.planet, selection.director.shown
            extras[Layer.OVERLAP] = planet.flow(view, stage.resting_box, shown, app.now)
        ghosts, message = Ghosts(), self.message(pointed, aimed, regions)
        if previewed := guidance.shown_preview(pointed, aimed):
            ghosts = ghosts_of(previewed.after, previewed.in_doubt)
        elif emphasis.ghosts:
            # A plan is made of choices that are still to come.
            ghosts = ghosts_of(emphasis.ghosts, None)
        hidden = self._under(message, regions) if message else []
        # The key lies at the edge of the fitted view, so any other view can push it off the felt.
        box = stage.resting_box(key.ID)
        if box and (stage.camera.gliding or not regions.felt.inflate(2, 2).contains(box)):
            hidden.append(key.ID)
        sprites = self._painter.sprites(view, lit, ghosts, extras, zooming, hidden)
        if message and message.look:
            sprites.append(view.show(message.look, message.box))
        felt = view.rect_of(stage.felt.inflate(8, 8))
        return sprites + [
            view.place(view.paint(look, *box.size), *box.center, felt if on_felt else None)
            for look, box, on_felt in emphasis.drawings
        ]

    def _under(self, message: Item, regions: Regions) -> list[str]:
        """Returns the words that a message lies on. They are hidden, so as not to show in part."""
        items = self._selection.stage.items.values()
        words = (i for i in items if i.id.startswith((reading.ID, "recent:")))
        found = [item.id for item in words if item.box.colliderect(message.box.inflate(-4, -4))]
        return found + ["prompt"] * message.box.colliderect(regions.prompt)

    def _add_rings(self, lit: dict[str, Mark], emphasis: Emphasis) -> None:
        """Adds the features' rings to `lit`. Only a subject's replaces a mark, if not urgent."""
        for piece, ring in emphasis.rings.items():
            if item := self._selection.stage.named(piece):
                was = lit.get(item.id)
                if was is None or (ring is marks.SUBJECT and was not in _URGENT):
                    lit[item.id] = ring

    def bubble(self, pointed: Item | None, regions: Regions) -> list[Sprite]:
        """Shows what is pointed at: at once in the reading place, or else soon over a column."""
        view, stage = self._table.app.view, self._selection.stage
        if self._dropped_at and not self._table.app.by_keys:
            return []
        if self._selection.menu or not (pointed and (about := self._table.about(pointed))):
            return []
        aimed = self.aimed(pointed)
        message = self.message(pointed, aimed, regions)
        if message and not message.box.colliderect(regions.foot):
            # The preview has taken the reading place, or a column.
            return []
        is_free = reading.is_free(stage.items)
        if is_free and (shown := reading.shown(about, regions.reading, view.scale)):
            return [view.show(shown, regions.reading)]
        # A preview comes first, unless the bubble is the only way to read an answer.
        is_needed = view.text_zoom > 1
        if not self.is_enlarged or (aimed and not is_needed):
            return []
        clear, kept = self._clear_of(pointed), self._kept(regions)
        if regions.is_folded:
            answers, usable, question, _ = kept
            answers += [message.box] if message else []
            if card := reading.in_foot(view, about, regions, [clear, *answers, *usable, *question]):
                return [card]
        return [reading.over_column(view, about, regions, clear, kept)]

    def _clear_of(self, item: Item) -> FRect:
        """Returns the area that an item's bubble must not cover: the width of its card or board."""
        stage = self._selection.stage
        whole = [item, *stage.items.ancestors(item)][-1]
        box = stage.home(item).box
        return box.union(stage.home(whole).box.move_to(y=box.y, h=box.h))
