"""For a projector: a bare table, large captions and pointer, pins, and a pause on each effect."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.framework import pieces
from game.ui.art.colours import SEATS
from game.ui.kit import bubbles
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item, Layer
from game.ui.kit.palette import GOLD, NIGHT, css
from game.ui.kit.widgets import button
from game.ui.showing import folding
from game.ui.showing.captions import background, caption, instead_of_dashboard, rule_name
from game.ui.table.gestures import Drag, Twist
from game.ui.table.plugin import Plugin
from game.ui.table.regions import Regions
from game.ui.table.scene import Scene
from game.ui.table.screen import TableScreen

_POINTER = 56
_PIN_ZOOM = 1.2
_MOST_PINS = 3
_NEXT_KEYS = ("space", "enter", "right")
_LOOKING_KEYS = ("+", "-", "home", "o", "f5", "n", "b", "j")
_LOOKING_ITEMS = ("view:", "present:", "pinned:", "tool:")
"""These keys and items leave a paused effect where it is."""


class Presenter(Plugin):
    """It rearranges what the other plugins have laid out, so it comes after them."""

    def __init__(self, table: TableScreen) -> None:
        self.table = table
        self.on = False
        self.pins: list[Detail] = []
        self._panels = False
        """Whether the presenter has asked for every panel back."""
        self._seen: Detail | None = None
        """The last preview or card pointed at. It is kept since the pointer must move to Pin."""

    def toggle(self) -> None:
        self.on, self._panels, self.pins = not self.on, False, []
        self.table.refresh()

    def _toggle_panels(self) -> None:
        self._panels = not self._panels
        self.table.refresh()

    def pin(self) -> None:
        if self._seen is None:
            self.table.app.notify("Point at a preview or a card first, and then pin it.")
        elif self._seen not in self.pins:
            self.pins = [*self.pins, self._seen][-_MOST_PINS:]
            self.table.refresh()

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        return {"f5": self.toggle, **({"n": self.pin, "b": self._toggle_panels} if self.on else {})}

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
        table, doing = self.table, self.table.gestures.doing
        pointed, over = table.pointed(), None
        if isinstance(doing, Drag | Twist):
            over = table.gestures.targets(table.stage.items[doing.item], table.app.pointer)
        if bubble := table.guidance.bubble(pointed, table.guidance.aimed(pointed, over)):
            return bubble[0]
        is_card = pointed and pointed.detail and pointed.detail.rule and pointed.id != "prompt"
        return pointed.detail if pointed and is_card and not table.interaction.selected else None

    # Layout

    @property
    def _folded(self) -> bool:
        """The panels stay during setup, because its choices are made on them."""
        return self.on and not self._panels and self.table.interaction.shown.turn.number > 0

    def regions(self, regions: Regions) -> Regions:
        return folding.folded(regions, self.table.interaction.shown) if self._folded else regions

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        if not self.on:
            return laid
        regions, interaction = scene.regions, self.table.interaction
        laid = laid + self._buttons(regions.felt) + self._pinned(scene)
        if self._folded:
            wanted = folding.needed(interaction)
            laid, buttons = folding.unfold(regions, laid, wanted, interaction.playback.busy)
            if buttons is not None:
                laid += self._foot(scene, buttons)
        elif scene.event:
            laid, room = instead_of_dashboard(regions, laid)
            laid += self._words(scene, room)
        return laid

    def _buttons(self, felt: FRect) -> list[Item]:
        buttons = (
            ("pin", self.pin, Detail("Pin", "Keeps the last preview or card in view.\nKey: N")),
            ("menu", self._toggle_panels, Detail("Panels", "Shows or folds them all.\nKey: B")),
            ("close", self.toggle, Detail("Stop presenting", "Key: F5")),
        )
        top = FRect(felt.right - 34, felt.y + 142, 28, 28)
        return [
            button(f"present:{icon}", "", top.move(0, 31 * index), press, icon=icon, tip=tip)
            for index, (icon, press, tip) in enumerate(buttons)
        ]

    def _foot(self, scene: Scene, buttons: list[Item]) -> list[Item]:
        """The caption, between the cubes and the buttons."""
        bar = scene.regions.dashboard
        found, right = [background(bar)], bar.right - 10
        asking = scene.intents and scene.intents.kind not in ("turn", "move")
        for item in reversed(buttons if scene.intents else []):
            if asking and (pieces.kind(item.id) == "run" or item.id == "say:end"):
                continue
            box = item.box.move_to(right=right, centery=bar.centery - 4)
            found.append(replace(item, box=box))
            right = box.left - 8
        left = bar.x + 224
        return found + self._words(scene, FRect(left, bar.y + 8, right - left - 8, bar.h - 12))

    def _words(self, scene: Scene, box: FRect) -> list[Item]:
        state, event = scene.state, scene.event
        if event:
            more = len(self.table.interaction.playback.waiting)
            words = f"Next ({more} more)" if more else "Carry on"
            place = FRect(box.right - 170, box.centery - 24, 170, 48)
            onward = button("present:next", words, place, self._next, "main")
            box = box.move_to(w=box.w - 180)
            return [caption(box, rule_name(event.rule), event.text, event.rule), onward]
        if scene.intents and scene.intents.prompt:
            decision = scene.intents.prompt.decision
            seat, rule = decision.decider(state), decision.rule()
            who, words = f"{state.explorers[seat].name} decides", f"{decision.prompt(state)}."
            return [caption(box, who, words, rule, rule_name(rule), SEATS[seat])]
        words = f"The crew has {state.result}." if state.result else ""
        return [caption(box, "", words, "F18")]

    def _pinned(self, scene: Scene) -> list[Item]:
        """Lays out as many pins as there is room for, with the newest on top."""
        felt = scene.regions.felt
        found: list[Item] = []
        width = bubbles.WIDTH * _PIN_ZOOM
        beside = self._folded and felt.right + width < scene.regions.top.right
        x, y = (felt.right if beside else felt.x) + 8, felt.y + 30
        for index, detail in enumerate(reversed(self.pins)):
            plain = detail._replace(picture="", flavour="")
            height = (plain.height(scene.scale * _PIN_ZOOM) + 2) * _PIN_ZOOM
            box = FRect(x, y, width, height)
            if found and box.bottom > felt.bottom:
                break
            unpin, tip = partial(self.pins.remove, detail), Detail("", "Click to unpin.")
            shown = look(_pin, plain)
            found.append(Item(f"pinned:{index}", shown, box, Layer.PANEL, press=unpin, detail=tip))
            y = box.bottom + 8
        return found

    def sprites(self) -> list[Sprite]:
        app = self.table.app
        if not self.on or app.by_keys or app.top is not self.table or min(app.pointer) < 0:
            return []
        return [app.view.show(look(_pointer), FRect(app.pointer, (_POINTER, _POINTER)))]


def _pin(c: Canvas, detail: Detail) -> None:
    large = Canvas(c.surface.size, c.scale * _PIN_ZOOM)
    bubbles.detail(large, detail)
    c.surface, c.clipped = large.surface, large.clipped
    c.icon("pin", (c.w - 12, 12), 14)


def _pointer(c: Canvas) -> None:
    c.markup(
        f'<path d="M4 4V82L24 64L38 95L53 88L39 58H66Z" fill="{css(GOLD)}" '
        f'stroke="{css(NIGHT)}" stroke-width="6" stroke-linejoin="round"/>'
    )
