"""Plays each event's sound and animation."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import FRect

from game.framework import pieces
from game.framework.state import Event
from game.ui.kit.compositor import Sprite
from game.ui.kit.screen import Screen
from game.ui.layout.cues import Show
from game.ui.table.feature import Feature, Signal
from game.ui.table.input.selection import Selection

_WEARY = 2
"""Once no explorer has more endurance than this, each turn begins with a heartbeat."""


@dataclass
class Animation:
    show: Show
    box: FRect
    done: float = 0.0


class Animations(Feature):
    def __init__(self, table: Screen, selection: Selection) -> None:
        self._table, self._selection = table, selection
        self.playing: list[Animation] = []

    def cue(self, what: Event | Signal) -> None:
        table, stage = self._table, self._selection.stage
        if isinstance(what, str):
            if what == "refused":
                table.app.sound("refusal")
            return
        if what.kind == "roll" and table.app.animated:
            table.sync()
            stage.spin(pieces.DIE, -720)
        cue = self._selection.director.planet.cue(what)
        weary = max(explorer.endurance for explorer in what.state.explorers) <= _WEARY
        table.app.sound("heartbeat" if weary and what.kind == "turn" else cue.sound)
        if cue.show is None or not table.app.animated:
            return
        table.sync()
        if cue.show.over is None:
            self.playing.append(Animation(cue.show, stage.felt))
        elif what.pieces and (item := stage.named(what.pieces[cue.show.over])):
            self.playing.append(Animation(cue.show, table.box_of(item)))

    def tick(self, seconds: float) -> bool:
        moving = bool(self.playing)
        for each in self.playing:
            each.done += seconds / each.show.seconds
        self.playing = [each for each in self.playing if each.done < 1]
        return moving

    def sprites(self) -> list[Sprite]:
        view = self._table.app.view
        return [
            s for a in self.playing for s in a.show.painting(view, a.box, a.done, a.show.colours)
        ]
