"""For a projector: a bare table, large captions and pointer, pins, and a pause on each effect."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from game.engine import Refusal
from game.framework import pieces
from game.framework.wording import with_node_names
from game.ui.kit import bubbles, commands
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.commands import Handlers
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.magnify import body_zoom, enlarged, magnify
from game.ui.kit.palette import NIGHT, RED
from game.ui.kit.tree import Tree
from game.ui.kit.widgets import button
from game.ui.layout import captions
from game.ui.layout.captions import of_event, of_last_action, of_question, with_caption
from game.ui.layout.regions import GAP, Regions
from game.ui.layout.scene import Scene
from game.ui.table.api import Feature, Pressed, Table

_PIN_ZOOM = 1.2
_MOST_PINS = 3
_NEXT_KEYS = ("space", "enter", "right")
_ALWAYS_OUT = ("dashboard", "turn", "run", "tool", "choice", "say", "forecast", pieces.DIE)


class Presenter(Feature):
    """Presenting mode. It rearranges what the other features lay out, so it comes after them."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.on = False
        self.pins: list[Detail] = []
        self._boards = False
        """Whether the presenter has asked for every board back."""
        self._seen: Detail | None = None
        """The last preview or card pointed at, which is kept while the pointer moves to Pin."""

    @property
    def is_bare(self) -> bool:
        return self.on and not self._boards

    def toggle(self) -> None:
        self.on, self._boards, self.pins = not self.on, False, []
        self.table.use_large_pointer(self.on)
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

    def commands(self) -> Handlers:
        return {commands.PIN: self.pin, commands.BOARDS: self._toggle_boards} if self.on else {}

    # Pausing

    def holds(self) -> bool:
        return self.on and self.table.event is not None

    def takes(self, pressed: Pressed) -> bool:
        """Moves a paused playback on by one effect, at a click or at one of the next keys."""
        if isinstance(pressed, str):
            moves_on = pressed in _NEXT_KEYS
        else:
            moves_on = pressed is None or not self.table.is_control(pressed)
        if moves_on := moves_on and self.holds():
            self.table.step()
        return moves_on

    def tick(self, seconds: float) -> bool:
        if self.on:
            self._seen = self._in_view() or self._seen
        return False

    def _in_view(self) -> Detail | None:
        table, pointed, aim = self.table, self.table.pointed(), self.table.aim()
        if isinstance(aim, Refusal):
            return Detail("", with_node_names(aim).reason, rule=aim.rule, accent=RED)
        if aim:
            return Detail(aim.title, "\n".join(aim.sentences))
        is_card = pointed and pointed.detail and pointed.detail.rule and pointed.id != "prompt"
        return pointed.detail if pointed and is_card and not table.selected else None

    # Layout

    def regions(self, regions: Regions) -> Regions:
        if self.pins and regions.is_folded:
            # The pages have no spare room, so they make some below them for the newest pin.
            left = regions.left
            taken = min(self._pin_height(self.pins[-1], regions) + GAP, left.h * 0.4)
            left = left.move_to(h=left.h - taken)
            regions = regions._replace(left=left, right=left)
        return captions.with_room(regions) if self.on else regions

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        if not self.on:
            return laid
        # The boards stay during setup, because its choices lie among them. Folded ones stay too.
        if self.is_bare and scene.state.turn.number and not scene.regions.is_folded:
            laid = self._without_unneeded_boards(Tree(laid), scene.regions)
        laid = self._captioned(scene, laid) + self._buttons(scene.regions)
        return laid + self._pinned(scene, laid)

    def _without_unneeded_boards(self, tree: Tree, regions: Regions) -> list[Item]:
        table = self.table
        goal = [pieces.OBJECTIVE] * table.game.level.is_puzzle
        wanted = map(tree.named, {*table.in_question(), *table.emphasis().subjects, *goal})
        kept = {[item, *tree.ancestors(item)][-1].id for item in wanted if item}

        def is_put_away(item: Item) -> bool:
            if item.parent or item.on_felt or item.id in kept:
                return False
            beside = any(s.collidepoint(item.box.center) for s in (regions.left, regions.right))
            return beside and pieces.kind(item.id) not in _ALWAYS_OUT

        return tree.without(is_put_away)

    def _buttons(self, regions: Regions) -> list[Item]:
        pin = Detail("Pin", "Keeps the last preview or card in view.")
        boards = Detail("Boards", "Shows them, or puts them away.")
        if self.commands():
            pin, boards = (
                pin._replace(key=commands.PIN.key),
                boards._replace(key=commands.BOARDS.key),
            )
        buttons = (
            ("pin", self.pin, pin),
            ("action", self._toggle_boards, boards),
            ("close", self.toggle, Detail("Stop presenting", key=commands.PRESENT.key)),
        )
        return [
            button(f"present:{icon}", "", regions.view_button(place), press, icon=icon, tip=tip)
            for place, (icon, press, tip) in enumerate(buttons, -4)
            if not (regions.is_folded and tip is boards)
        ]

    def _captioned(self, scene: Scene, laid: list[Item]) -> list[Item]:
        state, table = scene.state, self.table
        if self.holds():
            words = f"Next ({table.events_left} more)" if table.events_left else "Carry on"
            zoom = scene.regions.text_zoom
            box = centred(*scene.regions.answers.center, 170 * zoom, 30 * zoom)
            laid = [item for item in laid if item.id != "legend"]
            laid.append(enlarged(button("present:next", words, box, table.step, "main"), zoom))
        if scene.event:
            caption = of_event(scene.event)
        elif scene.intents and scene.intents.prompt:
            decision = scene.intents.prompt.decision
            caption = of_question(state, decision, scene.suits[decision.decider(state)].colour)
        else:
            caption = of_last_action(table.game, table.title)
        return with_caption(laid, scene.regions, caption)

    def _pin_height(self, detail: Detail, regions: Regions) -> float:
        zoom, scale = _pin_zoom(regions), self.table.app.view.scale
        return (_plain(detail).height(scale * zoom, regions.left.w / zoom) + 2) * zoom

    def _pinned(self, scene: Scene, laid: list[Item]) -> list[Item]:
        """Lays out as many pins as there is room for, with the newest on top."""
        regions, column = scene.regions, scene.regions.left
        bottom = next((i.box.y for i in laid if i.id.startswith("dashboard:")), column.bottom)
        found: list[Item] = []
        y = column.bottom + GAP if regions.is_folded else column.y
        for index, detail in enumerate(reversed(self.pins)):
            box = column.move_to(y=y, h=self._pin_height(detail, regions))
            box.clamp_ip(regions.area)
            if found and box.bottom > bottom:
                break
            unpin, tip = partial(self.pins.remove, detail), Detail("", "Click to unpin.")
            shown = look(_pin, _plain(detail), _pin_zoom(regions))
            pin = Item(f"pinned:{index}", shown, box, Layer.POPUP, "button")
            found.append(replace(pin, press=unpin, detail=tip))
            y = box.bottom + 8
        return found


def _pin_zoom(regions: Regions) -> float:
    return max(_PIN_ZOOM, body_zoom(regions.text_zoom))


def _plain(detail: Detail) -> Detail:
    return detail._replace(picture=None, flavour="")


def _pin(c: Canvas, detail: Detail, zoom: float) -> None:
    magnify(c, look(bubbles.detail, detail), zoom)
    c.disc((c.w - 12, 18), 8, NIGHT)
    c.icon("pin", (c.w - 12, 18), 11)
