"""For a projector: a bare table, large captions and pointer, pins, and a pause on each effect."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.framework.wording import with_node_names
from game.ui.features.present import captions
from game.ui.features.present.bare import only_needed
from game.ui.features.present.captions import (
    caption_item,
    of_event,
    of_last_action,
    of_message,
    of_question,
    with_caption,
)
from game.ui.kit import bubbles
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.magnify import magnify
from game.ui.kit.palette import GOLD, NIGHT, RED, css
from game.ui.kit.tree import Tree
from game.ui.kit.widgets import button
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene
from game.ui.table.plugin import Plugin
from game.ui.table.screen import TableScreen

_POINTER = 56
_PIN_ZOOM = 1.2
_MOST_PINS = 3
_MOST_PINNED_LINES = 7
_NEXT_KEYS = ("space", "enter", "right")
_LOOKING_KEYS = ("+", "-", "home", "o", "n", "b", "j")
_LOOKING_ITEMS = ("view:", "present:", "pinned:", "tool:", "lesson:close", "replay:close")
"""These keys and items leave a paused effect where it is."""


class Presenter(Plugin):
    """It rearranges what the other plugins have laid out, so it comes after them."""

    def __init__(self, table: TableScreen) -> None:
        self.table = table
        self.on = False
        self.pins: list[Detail] = []
        self._boards = False
        """Whether the presenter has asked for every board back."""
        self._seen: Detail | None = None
        """The last preview or card pointed at. It is kept since the pointer must move to Pin."""

    @property
    def is_bare(self) -> bool:
        return self.on and not self._boards

    def toggle(self) -> None:
        self.on, self._boards, self.pins = not self.on, False, []
        self.table.refresh()

    def _toggle_boards(self) -> None:
        self._boards = not self._boards
        self.table.refresh()

    def pin(self) -> None:
        if self._seen is None:
            self.table.app.notify("Point at a preview or a card first, and then pin it.")
        elif self._seen not in self.pins:
            self.pins = [*self.pins, self._seen][-_MOST_PINS:]
            self.table.refresh()

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        return {"n": self.pin, "b": self._toggle_boards} if self.on else {}

    # Pausing

    def holds(self) -> bool:
        return self.on and self.table.interaction.playback.current is not None

    def _next(self) -> None:
        self.table.interaction.playback.step()
        self.table.interaction.show_event()

    def takes(self, pressed: Point | str) -> bool:
        table = self.table
        if self.on and pressed == "n":
            self.pin()  # The table would first drop the piece whose preview is wanted.
        elif not self.holds():
            return False
        elif not isinstance(pressed, str):
            item = table.item_at(pressed)
            if item and item.press and item.id.startswith(_LOOKING_ITEMS):
                item.press()
                table.refresh()
            else:
                self._next()
        elif pressed in _NEXT_KEYS:
            self._next()
        elif pressed in _LOOKING_KEYS and pressed in table.shortcuts():
            table.shortcuts()[pressed]()
        else:
            return False
        return True

    def tick(self, seconds: float) -> bool:
        if self.on:
            self._seen = self._in_view() or self._seen
        return False

    def _in_view(self) -> Detail | None:
        table, pointed = self.table, self.table.pointed()
        aimed = table.display.aimed(pointed)
        if refusal := table.guidance.refusal(aimed):
            return Detail("", with_node_names(refusal).reason, rule=refusal.rule, accent=RED)
        if previewed := table.guidance.preview(aimed):
            return Detail(previewed.title, "\n".join(previewed.sentences[:_MOST_PINNED_LINES]))
        is_card = pointed and pointed.detail and pointed.detail.rule and pointed.id != "prompt"
        return pointed.detail if pointed and is_card and not table.interaction.selected else None

    # Layout

    def regions(self, regions: Regions) -> Regions:
        return regions.with_foot(captions.FOOT) if self.on else regions

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        if not self.on:
            return laid
        # The boards stay during setup, because its choices lie among them.
        if self.is_bare and scene.state.turn.number:
            laid = only_needed(Tree(laid), scene.regions, self.table)
        laid = self._captioned(scene, laid) + self._buttons(scene.regions)
        return laid + self._pinned(scene, laid)

    def _buttons(self, regions: Regions) -> list[Item]:
        buttons = (
            ("pin", self.pin, Detail("Pin", "Keeps the last preview or card in view.", key="n")),
            (
                "action",
                self._toggle_boards,
                Detail("Boards", "Shows them, or puts them away.", key="b"),
            ),
            ("close", self.toggle, Detail("Stop presenting", key="f5")),
        )
        return [
            button(f"present:{icon}", "", regions.view_button(place), press, icon=icon, tip=tip)
            for place, (icon, press, tip) in enumerate(buttons, -4)
        ]

    def _captioned(self, scene: Scene, laid: list[Item]) -> list[Item]:
        state, playback = scene.state, self.table.interaction.playback
        if playback.current:
            words = f"Next ({len(playback.waiting)} more)" if playback.waiting else "Carry on"
            box = centred(*scene.regions.answers.center, 170, 32)
            laid = [item for item in laid if item.id != "legend"]
            laid.append(button("present:next", words, box, self._next, "main"))
        if scene.event:
            caption = of_event(scene.event)
        elif scene.intents and scene.intents.prompt:
            decision = scene.intents.prompt.decision
            caption = of_question(state, decision, scene.suits[decision.decider(state)].colour)
        else:
            caption = of_last_action(self.table)
        return with_caption(laid, scene.regions, caption)

    def message(self, message: Item, regions: Regions) -> Item:
        return caption_item(of_message(message), regions) if self.on else message

    def has_pointer(self) -> bool:
        return self.on

    def _pinned(self, scene: Scene, laid: list[Item]) -> list[Item]:
        """Lays out as many pins as there is room for, with the newest on top."""
        column = scene.regions.left
        bottom = next((i.box.y for i in laid if i.id.startswith("dashboard:")), column.bottom)
        found: list[Item] = []
        x, y, width = column.x, column.y, column.w
        for index, detail in enumerate(reversed(self.pins)):
            plain = detail._replace(picture=None, flavour="")
            height = (plain.height(scene.scale * _PIN_ZOOM, width / _PIN_ZOOM) + 2) * _PIN_ZOOM
            box = FRect(x, y, width, height)
            if found and box.bottom > bottom:
                break
            unpin, tip = partial(self.pins.remove, detail), Detail("", "Click to unpin.")
            shown = look(_pin, plain)
            found.append(
                Item(f"pinned:{index}", shown, box, Layer.POPUP, "button", press=unpin, detail=tip)
            )
            y = box.bottom + 8
        return found

    def sprites(self) -> list[Sprite]:
        app = self.table.app
        if not self.on or app.by_keys or app.top is not self.table or min(app.pointer) < 0:
            return []
        return [app.view.show(look(_pointer), FRect(app.pointer, (_POINTER, _POINTER)))]


def _pin(c: Canvas, detail: Detail) -> None:
    magnify(c, look(bubbles.detail, detail), _PIN_ZOOM)
    c.disc((c.w - 12, 18), 8, NIGHT)
    c.icon("pin", (c.w - 12, 18), 11)


def _pointer(c: Canvas) -> None:
    c.markup(
        f'<path d="M4 4V82L24 64L38 95L53 88L39 58H66Z" fill="{css(GOLD)}" '
        f'stroke="{css(NIGHT)}" stroke-width="6" stroke-linejoin="round"/>'
    )
