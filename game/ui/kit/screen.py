"""A screen of items, worked by pointer or by keyboard."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import ClassVar

from msgspec import Struct
from pygame import FRect, Rect, Vector2

from game.ui.kit import backdrops, marks
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Look, Point
from game.ui.kit.compositor import Sprite, veil
from game.ui.kit.fields import TextField
from game.ui.kit.gamepads import Prompts
from game.ui.kit.item import Item
from game.ui.kit.keys import DIRECTIONS
from game.ui.kit.magnify import magnified, magnify
from game.ui.kit.palette import DIMMED, NIGHT, Colour
from game.ui.kit.stack import Unsaved
from game.ui.kit.svg import NotDrawnYet
from game.ui.kit.tree import Tree


class Screen:
    dialog: ClassVar[bool] = False
    """Whether it lies over the screen before it, which stays in view."""
    has_notices_below: ClassVar[bool] = False
    """Whether notices go at the foot of the window, since at its head they would hide buttons."""
    delays_drops: ClassVar[bool] = False
    """Whether a dropped file that has opened this screen keeps the next one waiting."""
    waits_for_art: ClassVar[bool] = True
    """Whether a frame waits for its scenery and pictures. If not, each appears once it is drawn."""
    fits_large_text: ClassVar[bool] = False
    """Whether it can be laid out on a smaller page, which is then magnified for large text."""
    wants_any_key = False
    """Whether it is told of a key as it was pressed, and not as the command that it is bound to."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.focus = ""
        """The id of the item that the keyboard is on."""
        self.hover = ""
        self.fields: dict[str, TextField] = {}
        """The screen's text fields, by the ids of their items."""
        self.zoom = 1.0
        """How many times the screen is magnified, for large text."""
        self._pressed = ""
        self._selecting = False
        self._tree: Tree | None = None

    def build(self) -> list[Item]:
        raise NotImplementedError

    def at_size(self) -> list[Item]:
        """Returns the items, magnified as much as the player has asked for."""
        if not self.fits_large_text:
            return self.build()
        view = self.app.view
        self.zoom = self.large_zoom()
        self.app.view = replace(view, scale=view.scale * self.zoom)
        try:
            return magnified(self.build(), self.zoom)
        finally:
            self.app.view = view

    def large_zoom(self) -> float:
        """Returns how much a screen that `fits_large_text` is magnified."""
        return self.app.view.text_zoom

    def backdrop(self) -> str:
        return "title"

    def edge_colour(self) -> Colour | None:
        """Returns the colour, with its alpha, that the backdrop's edges shade into."""
        return None

    @property
    def tree(self) -> Tree:
        return self.sync()

    @property
    def items(self) -> list[Item]:
        """Every item, with the lowest layer first."""
        return list(self.tree.values())

    def sync(self) -> Tree:
        """Lays the screen out now if it has been refreshed since its last layout."""
        if self._tree is None:
            self._tree = Tree(self.at_size())
            self.laid_out(self._tree)
        return self._tree

    def laid_out(self, tree: Tree) -> None:
        """Called with each new tree."""

    def refresh(self) -> None:
        self._tree = None
        self.app.redraw()

    def item(self, item_id: str) -> Item | None:
        return self.tree.get(item_id)

    def question(self) -> Hashable:
        """Returns a value that changes whenever a click brings up something new to answer."""
        return None

    def box_of(self, item: Item) -> FRect:
        return item.box

    def item_at(self, point: Point) -> Item | None:
        under = (item for item in reversed(self.items) if item.box.collidepoint(point))
        return next((item for item in under if item.touchable), None)

    # Fields

    def field(self, item_id: str, box: FRect, hint: str = "") -> Item:
        is_focused = self.focus == item_id
        return self.fields[item_id].item(item_id, box, self.app.view.scale, is_focused, hint)

    def typing_at(self) -> FRect | None:
        """Returns the box of the field that typed text goes to, if there is one."""
        item = self.item(self.focus) if self.focus in self.fields else None
        return item.box if item else None

    def typed(self, words: str) -> None:
        self._edit(lambda field: field.type(words))

    def composing(self, words: str) -> None:
        self._edit(lambda field: setattr(field, "composing", words))

    def _edit(self, change: Callable[[TextField], bool | None]) -> bool:
        if (field := self.fields.get(self.focus)) is None:
            return False
        before, is_used = field.words, change(field)
        if field.words != before:
            self.edited()
        self.refresh()
        return bool(is_used)

    def edited(self) -> None:
        """Called when the text of the focused field has changed."""

    def _place_caret(self, point: Point, extend: bool) -> None:
        if box := self.typing_at():
            field, (x, y) = self.fields[self.focus], (Vector2(point) - box.topleft) / self.zoom
            field.move_to(field.index_at((x, y), self.app.view.scale * self.zoom), extend)
            self.refresh()

    def _focus_on(self, item_id: str) -> None:
        self.focus = item_id
        self._edit(lambda field: field.select_all())
        self.refresh()

    # Input, in layout units

    def pointer_move(self, point: Point) -> None:
        if self._selecting:
            self._place_caret(point, extend=True)
        item = self.item_at(point)
        self.hover = item.id if item else ""

    def pointer_down(self, point: Point) -> None:
        self.pointer_move(point)
        self._pressed = self.hover
        if field := self.fields.get(self.hover):
            self._selecting = self.focus == self.hover or not field.replaces
            self._focus_on(self.hover)
            if self._selecting:
                self._place_caret(point, extend=False)

    def pointer_up(self, point: Point) -> None:
        item = self.item_at(point)
        if item and item.id == self._pressed:
            self.focus = item.id
            self.activate(item)
        self._pressed, self._selecting = "", False

    def right_click(self, point: Point) -> None:
        pass

    def wheel(self, steps: float) -> None:
        pass

    def key(self, name: str) -> None:
        # Laying out is what gives a new screen its first focus.
        self.sync()
        # A gamepad cannot type, so its arrows always move on.
        if not self.app.by_pad and self._edit(lambda field: field.key(name)):
            return
        if name in ("tab", "shift+tab"):
            self._tab(1 if name == "tab" else -1)
        elif name in DIRECTIONS:
            self._step(Vector2(DIRECTIONS[name]))
        elif name in ("enter", "space") and (item := self.item(self.focus)):
            self.activate(item)
        elif name == "escape":
            self.back()

    def catch_up(self) -> None:
        """Skips to the end of any animation."""

    def interrupt(self) -> None:
        """Cancels any press or drag in progress."""
        self._pressed, self.hover, self._selecting = "", "", False

    def dismissed(self) -> None:
        """Called when the app discards the screen, so that it can stop any work on a thread."""

    def unsaved(self) -> Unsaved | None:
        """Returns the work that would be lost if the screen were closed now."""
        return None

    def activate(self, item: Item) -> None:
        if item.press:
            item.press()
            self.refresh()

    def back(self) -> None:
        self.app.close(self)

    def going(self, destination: Struct) -> Callable[[], None]:
        return self.app.going(destination)

    def tab_stops(self) -> list[Item]:
        return [item for item in self.items if item.press]

    def _tab(self, way: int) -> None:
        if stops := [item.id for item in self.tab_stops()]:
            here = stops.index(self.focus) if self.focus in stops else -(way > 0)
            self._focus_on(stops[(here + way) % len(stops)])

    def _step(self, way: Vector2) -> None:
        """Moves the focus to the nearest item in that direction."""
        current = self.item(self.focus)
        if current is None:
            self._tab(1)
            return
        origin = Vector2(self.box_of(current).center)

        def cost(item: Item) -> float:
            offset = self.box_of(item).center - origin
            along = offset.dot(way)
            return along + 3 * abs(offset.cross(way)) if along > 1 else float("inf")

        nearest = min(self.arrow_stops(), key=cost, default=None)
        if nearest and cost(nearest) < float("inf"):
            self._focus_on(nearest.id)

    def arrow_stops(self) -> list[Item]:
        return self.tab_stops()

    # Time and drawing

    def tick(self, seconds: float) -> bool:
        """Returns whether anything has moved."""
        return False

    @property
    def _hurries(self) -> bool:
        """Whether this frame goes without any art that is not drawn yet. A still never does."""
        return self.app.windowed and not self.waits_for_art

    def background(self) -> Sprite:
        view = self.app.view
        if self.dialog:
            return veil(Rect((0, 0), view.pixels), DIMMED)
        if self._hurries and not backdrops.is_drawn(self.backdrop(), view.pixels):
            self.app.redraw()
            return veil(Rect((0, 0), view.pixels), (*NIGHT, 255))
        # A window shows its first frame at once, and sharpens the scenery for the second.
        rough = self.app.windowed and not self.app.frames_shown
        if rough:
            self.app.redraw()
        image = backdrops.backdrop(self.backdrop(), view.pixels, rough, self.edge_colour())
        return Sprite(image, (0, 0), (0, 0, *view.pixels))

    def about(self, item: Item) -> Detail | None:
        """Returns what an item's bubble says. With large text, any item left small has one."""
        app, detail = self.app, item.detail
        if detail is None:
            is_large = self.zoom == app.view.text_zoom or (
                item.look and item.look.paint is magnify and self.zoom == 1
            )
            # A dialog has grown already, and a bubble would hide the choices beside this one.
            if is_large or not item.title or (self.dialog and not item.text):
                return None
            return Detail(item.title, item.text) if item.text else Detail("", item.title)
        if app.by_pad:
            # A pad has no right click.
            detail = detail._replace(rule="")
        if not (key := detail.key and app.key_label(detail.key)):
            return detail
        body = f"{detail.body}\n{'Button' if app.by_pad else 'Key'}: {key}"
        return detail._replace(body=body.strip())

    def pad_prompts(self) -> tuple[Prompts, Point]:
        """Returns what a gamepad's buttons do, and the point at which to show that."""
        prompts = [("enter", "Choose"), ("escape", "Back"), ("shift+tab", ""), ("tab", "Next")]
        return prompts, self.app.view.area.midbottom

    def spoken(self, item: Item) -> tuple[str, str]:
        """Returns an item's name for a screen reader, and what more there is to say of it."""
        about = item.detail
        parts = (about.kicker, about.title, about.body) if about else (item.text,)
        return item.title, " ".join(part for part in parts if part and part != item.title)

    def _is_drawn(self, shown: Look, box: FRect) -> bool:
        view = self.app.view
        if self._hurries:
            try:
                view.images.paint(shown, view.size_of(*box.size), view.scale, wait=False)
            except NotDrawnYet:
                self.app.redraw()
                return False
        return True

    def sprites(self) -> list[Sprite]:
        view = self.app.view
        sprites = [self.background()]
        sprites += [
            view.show(item.look, item.box)
            for item in self.items
            if item.look and self._is_drawn(item.look, item.box)
        ]
        by_keys = self.app.by_keys
        item = self.item(self.focus if by_keys else self.hover)
        if item and self.app.top is self:
            if item.press:
                mark = marks.FOCUS if by_keys else marks.HOVER
                sprites.append(marks.ring(view, item.box, item.radius, mark))
            if about := self.about(item):
                # A bubble that only enlarges its item is not worth hiding another choice for.
                spared = [] if item.detail else [stop.box for stop in self.tab_stops()]
                sprites.append(marks.bubble(view, about, item.box, spared=spared))
        return sprites
