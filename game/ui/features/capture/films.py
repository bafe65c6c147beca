"""Tables that are opened only to be pictured: a still, a stretch of a game, or given actions."""

from __future__ import annotations

from collections.abc import Sequence

from game.controller.controller import Controller
from game.engine import Action, Refusal
from game.framework.wording import with_node_names
from game.ui.features.capture.pictures import Film
from game.ui.features.drawing.drawings import Drawings
from game.ui.features.history import ReadingTime, Span, play_next
from game.ui.features.overlays import Overlays
from game.ui.features.scripted_hand import ScriptedHand
from game.ui.kit.app import App
from game.ui.kit.item import Item
from game.ui.layout import captions
from game.ui.layout.captions import Caption, of_event, of_last_action, rule_name, with_caption
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene
from game.ui.table.api import Feature, Mode, Table

_FIRST_LOOK = 0.5
"""The seconds for which a film shows its opening table before play starts."""


def _open(table: Table, overlay: str, *features: Feature) -> Table:
    table.open([Overlays(table, overlay), Drawings(table), *features])
    return table


def still_table(
    app: App, game: Controller, overlay: str = "", refusal: Refusal | None = None
) -> Table:
    table = _open(Table(app, game, Mode(suggests=True)), overlay)
    table.refuse(refusal)
    table.finish_forecast()
    return table


class _LargeCaptions(Feature):
    def __init__(self, table: Table, is_history: bool) -> None:
        self.table, self._is_history = table, is_history

    def regions(self, regions: Regions) -> Regions:
        return captions.with_room(regions)

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        table, event = self.table, scene.event
        if not self._is_history:
            caption = of_event(event) if event else of_last_action(table.game, table.title)
            return with_caption(laid, scene.regions, caption)
        state = scene.state
        whose = f"Turn {state.turn.number}: {state.active.name}" if state.turn.number else "Setup"
        words, rule = (with_node_names(event).text, event.rule) if event else (scene.title, "")
        caption = Caption(whose, words, rule, rule_name(rule), scene.suits[state.turn.seat].colour)
        return with_caption(laid, scene.regions, caption)


def action_film(app: App, game: Controller, actions: Sequence[Action], overlay: str = "") -> Film:
    """Returns a film of the ghost hand taking these actions, of which the last may be refused."""
    table = Table(app, game.branch(), Mode())
    hand = ScriptedHand(table)
    _open(table, overlay, ReadingTime(), _LargeCaptions(table, is_history=False), hand)
    hand.play(actions)
    return Film(
        table,
        lambda: not (hand.left or table.is_demonstrating) and table.is_at_rest,
        lambda: 1 - len(hand.left) / len(actions),
    )


class _PlayOn(Feature):
    def __init__(self, table: Table, end: int) -> None:
        self.table, self._end, self._delay = table, end, _FIRST_LOOK

    def tick(self, seconds: float) -> bool:
        self._delay -= seconds
        if self._delay < 0 and self.table.is_idle and self.table.game.cursor < self._end:
            play_next(self.table)
        return False


def game_film(app: App, controller: Controller, span: Span, overlay: str = "") -> Film:
    game = controller.branch()
    game.seek(span.start)
    table = Table(app, game, Mode(is_history=True))
    captioned = _LargeCaptions(table, is_history=True)
    _open(table, overlay, ReadingTime(), captioned, _PlayOn(table, span.end))
    return Film(
        table,
        lambda: game.cursor >= span.end and table.is_at_rest,
        lambda: (game.cursor - span.start) / (span.end - span.start + 1),
    )
