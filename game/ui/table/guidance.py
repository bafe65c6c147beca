"""What the table points out: legal targets, causes, faults, previews and enlarged cards."""

from __future__ import annotations

from collections.abc import Iterable

from game.controller.intents import Intent
from game.framework import verbs
from game.ui.art.pieces import counter
from game.ui.kit import marks
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item
from game.ui.kit.marks import Mark
from game.ui.kit.viewport import Viewport
from game.ui.table.controls import menu_id
from game.ui.table.interaction import Interaction
from game.ui.table.preview import preview_detail


class Guidance:
    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._previewed: tuple[Intent, object, Detail] | None = None
        self._index: tuple[object, dict[str, list[str]]] = (None, {})

    def _ids(self, names: Iterable[str]) -> list[str]:
        """The items that show these pieces."""
        items = self._interaction.stage.items
        if self._index[0] is not items:
            index: dict[str, list[str]] = {}
            for item in items.values():
                for name in item.names:
                    index.setdefault(name, []).append(item.id)
            self._index = (items, index)
        return [found for name in names for found in self._index[1].get(name, ())]

    def live(self) -> set[str]:
        """The items that are part of a legal gesture now."""
        interaction = self._interaction
        if interaction.selected and (targets := interaction.intents.targets(interaction.selected)):
            return set(self._ids(targets))
        named = {intent.piece for intent in interaction.intents.legal}
        return set(self._ids(named | self._asked_for()))

    def _answers(self) -> list[Intent]:
        """The answers to light. Between actions there are none, since too much is legal."""
        intents = self._interaction.intents
        if intents.kind == "turn":
            return []
        moving = intents.kind == "move"
        return [
            intent
            for intent in intents.legal
            if not intent.free
            and (not intent.actions[1:] or (moving and intent.actions[0].verb is not verbs.STOP))
        ]

    def _asked_for(self) -> set[str]:
        return {intent.onto or intent.piece for intent in self._answers()}

    def lit(self, pointed: Item | None, aimed: list[Intent], by_keys: bool) -> dict[str, Mark]:
        interaction, lit = self._interaction, {}

        def mark(names: Iterable[str], how: Mark) -> None:
            lit.update(dict.fromkeys(self._ids(names), how))

        if event := interaction.playback.current:
            mark((event.cause, *event.pieces[:1]), marks.CAUSE)
        if interaction.playback.busy:
            return lit
        if interaction.selected:
            mark(interaction.intents.targets(interaction.selected), marks.LEGAL)
            lit[interaction.selected] = marks.CAUSE
        else:
            if pointed:
                mark(pointed.concerns, marks.CAUSE)
                lit.update(interaction.planet.related(interaction.shown, pointed.id))
            mark(self._asked_for(), marks.LEGAL)
            mark({intent.piece for intent in self._answers() if intent.onto}, marks.CAUSE)
        if aimed and not aimed[0].refusal:
            mark((aimed[0].onto,), marks.AIMED)
        if interaction.shown_refusal:
            mark(interaction.shown_refusal.refusal.pieces, marks.BLAMED)
        if pointed and by_keys:
            lit[pointed.id] = marks.FOCUS
        elif pointed and (pointed.press or pointed.loose):
            lit.setdefault(pointed.id, marks.HOVER)
        return lit

    def aimed(self, pointed: Item | None, held_over: list[Item] | None) -> list[Intent]:
        """What letting go, or clicking, would mean just now."""
        interaction = self._interaction
        held = interaction.stage.items.get(interaction.selected)
        if interaction.playback.busy:
            return []
        if interaction.menu:
            return [i for i in interaction.menu.intents if pointed and menu_id(i) == pointed.id]
        if pointed and held_over is None and pointed.id.startswith("turn:"):
            wanted = (pointed.parent, int(pointed.id.split(":")[1]))
            return interaction.intents.where(lambda intent: (intent.piece, intent.turn) == wanted)
        if held and (held_over is not None or interaction.pending() is not None):
            return interaction.meaning(held, held_over or [])
        if held and pointed and pointed is not held:
            return interaction.intents.carrying(held.id, pointed.names)
        if pointed and interaction.intents.kind != "turn":
            return [intent for intent in interaction.intents.of(pointed.id) if intent.flip]
        return []

    def bubble(self, pointed: Item | None, aimed: list[Intent]) -> tuple[Detail, Item] | None:
        """The preview of what is aimed at, and the item that it is about."""
        interaction = self._interaction
        if not aimed or not aimed[0].actions:
            return None
        intent, state = aimed[0], interaction.session.state
        held = interaction.stage.items.get(intent.piece)
        if intent.refusal and held and intent.onto and held.parent == intent.onto:
            # The piece is still over the card that it was lifted from, so a refusal is noise.
            return None
        last, stage = self._previewed, interaction.stage
        if last is None or last[0] is not intent or last[1] is not state:
            last = (intent, state, preview_detail(state, intent, interaction.planet))
        self._previewed, detail = last, last[2]
        about = stage.items.get("menu") or stage.named(intent.onto or intent.piece) or pointed
        if aimed[1:]:
            detail = Detail(f"{len(aimed)} ways", "They differ, so you will be asked which.")
        return (detail, about) if about and detail.body else None

    def counters(self, view: Viewport, aimed: list[Intent]) -> list[Sprite]:
        """Numbered discs along a jump or a route: the one aimed at, or the one being played."""
        interaction = self._interaction
        trail = interaction.trail if interaction.playback.busy else []
        if len(aimed) == 1:
            trail = interaction.planet.trail(interaction.session.state, aimed[0])
        felt, to_screen = view.rect_of(interaction.stage.felt), interaction.stage.camera.to_screen
        return [
            view.place(view.paint(look(counter, number), 26, 26), *to_screen(*at), felt)
            for number, at in enumerate(trail, 1)
        ]
