"""A stretch of a game that plays itself, under large captions."""

from __future__ import annotations

from dataclasses import replace

from game.controller.controller import Controller
from game.controller.session import Session
from game.framework.state import Event
from game.framework.wording import with_node_names
from game.ui.features.drawing.drawings import Drawings
from game.ui.features.overlays import Overlays
from game.ui.features.present import captions
from game.ui.features.present.captions import Caption, rule_name, with_caption
from game.ui.features.replay.history import HistoryPlayer, Span
from game.ui.kit.app import App
from game.ui.kit.item import Item
from game.ui.kit.marks import Mark
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene
from game.ui.table.plugin import Plugin
from game.ui.table.screen import TableScreen


class ReadingTime(Plugin):
    """Each effect stays long enough to be read."""

    _left = 0.0

    def cue(self, what: Event | str) -> None:
        if not isinstance(what, str):
            self._left = len(what.text) / captions.LETTERS_A_SECOND

    def holds(self) -> bool:
        return self._left > 0

    def tick(self, seconds: float) -> bool:
        self._left -= seconds
        return False


class Spectator(ReadingTime):
    """Nobody is playing, so no answer glows."""

    def __init__(self, table: TableScreen) -> None:
        self.table = table

    def lit(self, lit: dict[str, Mark]) -> dict[str, Mark]:
        pointed = self.table.pointed()
        if self.table.interaction.playback.busy:
            return lit
        return {name: mark for name, mark in lit.items() if pointed and name == pointed.id}


class HistoryScreen(TableScreen):
    """Shows a copy of a game, so that moving through it leaves the game itself alone."""

    def __init__(self, app: App, controller: Controller, span: Span) -> None:
        super().__init__(app, Session(controller.branch(), app.settings))
        self.plugins.append(Spectator(self))
        self.span = span
        self.player = HistoryPlayer(self.interaction)
        self.player.seek(span.start)

    def scene(self) -> Scene:
        return replace(super().scene(), intents=None, event=self.player.latest)


class GameFilm(HistoryScreen):
    _delay = 0.5
    """The seconds left for which the opening table is shown before play starts."""

    def __init__(self, app: App, controller: Controller, span: Span, overlay: str = "") -> None:
        super().__init__(app, controller, span)
        self.plugins += [Overlays(self, overlay), Drawings(self)]

    @property
    def finished(self) -> bool:
        playing = self.interaction.playback.busy or not self.stage.at_rest
        return self.player.at >= self.span.end and not playing

    @property
    def progress(self) -> float:
        start, end = self.span
        return (self.player.at - start) / (end - start + 1)

    def tick(self, seconds: float) -> bool:
        moved = super().tick(seconds)
        self._delay -= seconds
        ready = self._delay < 0 and not self.interaction.playback.busy
        if ready and self.player.at < self.span.end:
            self.player.play_next()
        return moved

    def regions(self) -> Regions:
        return super().regions().with_foot(captions.FOOT)

    def lay_out(self, scene: Scene) -> list[Item]:
        state, event = scene.state, scene.event
        whose = f"Turn {state.turn.number}: {state.active.name}" if state.turn.number else "Setup"
        words, rule = (with_node_names(event).text, event.rule) if event else (scene.title, "")
        caption = Caption(whose, words, rule, rule_name(rule), scene.suits[state.turn.seat].colour)
        return with_caption(super().lay_out(scene), scene.regions, caption)
