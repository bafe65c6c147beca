"""Tables that are opened only to be pictured: a still, a stretch of a game, or given actions."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from game.controller.controller import Controller
from game.controller.refused import Refused
from game.engine import Action, Refusal
from game.framework.wording import with_node_names
from game.ui.art import standees
from game.ui.features.capture.pictures import Film
from game.ui.features.drawing.drawings import Drawings
from game.ui.features.history import ReadingTime, Span, play_next
from game.ui.features.overlays import Overlays
from game.ui.features.scripted_hand import ScriptedHand
from game.ui.features.spotlighting import Passage, columns_of
from game.ui.kit.app import App
from game.ui.kit.item import Item
from game.ui.layout import captions, spotlight
from game.ui.layout.captions import (
    Caption,
    of_event,
    of_last_action,
    of_opening,
    rule_name,
    with_caption,
)
from game.ui.layout.regions import GAP, Regions
from game.ui.layout.scene import Scene
from game.ui.table.api import Feature, Mode, Table

_FIRST_LOOK = 0.5
"""The seconds for which a film shows its opening table before play starts."""
_MOST_STAGED = 60
"""A film of more actions than this is about nearly every board, so it keeps the usual table."""
_BOARD_ZOOM = 1.1
_ABOVE_PLANET = 60
"""The room that a crop leaves above and below the planet, for notes and the key."""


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
    def __init__(self, caption: Callable[[], Caption]) -> None:
        self._caption = caption

    def regions(self, regions: Regions) -> Regions:
        return captions.with_room(regions)

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        return with_caption(laid, scene.regions, self._caption())


class Staging(Feature):
    """Keeps a film's camera still. A crop has only the boards that the film is about."""

    def __init__(self, table: Table, passages: Sequence[Passage], crop: bool) -> None:
        entries = [entry for passage in passages for entry in passage.entries]
        self._bounds = table.hold_camera(entry.state for entry in entries)
        is_staged = crop and len(entries) <= _MOST_STAGED and table.app.view.text_zoom == 1
        room = table.app.view.area.h - 2 * GAP
        self._dealt = columns_of(table, passages, room) if is_staged else None

    def regions(self, regions: Regions) -> Regions:
        if self._dealt is None:
            return regions
        dealt = [column._replace(zoom=min(column.zoom, _BOARD_ZOOM)) for column in self._dealt]
        # A narrower table keeps the boards beside the planet, and so keeps the crop tight.
        width = regions.felt.w + sum(column.width + GAP for column in dealt) + 2 * GAP
        narrow = regions._replace(area=regions.area.move_to(w=min(width, regions.area.w)))
        staged = spotlight.with_columns(narrow, GAP, dealt)
        tall = staged.felt.w * self._bounds.h / self._bounds.w + 2 * _ABOVE_PLANET
        felt = staged.felt.move_to(h=min(staged.felt.h, tall)).move_to(centery=staged.right.centery)
        return staged._replace(area=regions.area, felt=felt.clamp(staged.felt))


def action_film(
    app: App, game: Controller, actions: Sequence[Action], overlay: str = "", crop: bool = False
) -> Film:
    """Returns a film of the ghost hand taking these actions, of which the last may be refused."""
    table, ahead, mistake = Table(app, game.branch(), Mode()), game.branch(), None
    for action in actions:
        try:
            ahead.do(action)
        except Refused as refused:
            mistake = (action, refused.refusal)

    def caption() -> Caption:
        if table.event:
            return of_event(table.event)
        has_begun = table.game.cursor > game.cursor
        return of_last_action(table.game, table.title) if has_begun else of_opening(game.state)

    hand = ScriptedHand(table)
    staging = Staging(table, [Passage(ahead.past[game.cursor :], mistake)], crop)
    _open(table, overlay, ReadingTime(), staging, *[_LargeCaptions(caption)] * (not crop), hand)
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


def game_film(
    app: App, controller: Controller, span: Span, overlay: str = "", crop: bool = False
) -> Film:
    game = controller.branch()
    passage = Passage(game.history[span.start : span.end + 1])
    game.seek(span.start)
    table = Table(app, game, Mode(is_history=True))
    names = [explorer.name for explorer in game.state.explorers]
    suits, last = standees.suits(names, app.settings.suits), [of_opening(game.state)]

    def caption() -> Caption:
        """Returns the caption of the effect that is playing, or else of the last one."""
        if event := table.event:
            turn, rule = event.state.turn, event.rule
            whose = f"Turn {turn.number}: {event.state.active.name}" if turn.number else "Setup"
            words = with_node_names(event).text
            last[0] = Caption(whose, words, rule, rule_name(rule), suits[turn.seat].colour)
        return last[0]

    features = [Staging(table, [passage], crop), *[_LargeCaptions(caption)] * (not crop)]
    _open(table, overlay, ReadingTime(), *features, _PlayOn(table, span.end))
    return Film(
        table,
        lambda: game.cursor >= span.end and table.is_at_rest,
        lambda: (game.cursor - span.start) / (span.end - span.start + 1),
        caption,
    )
