"""Seats that the planner plays, by the ghost hand, until it is paused or taken over."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.bot.planner import Planner
from game.engine import Menu, Refusal
from game.framework import by_hand, pieces
from game.framework.abilities import list_abilities
from game.framework.state import State
from game.framework.task import ChooseNext
from game.framework.window import Window
from game.framework.wording import with_node_names
from game.ui.features.advice.background import BackgroundPlanner
from game.ui.features.advice.strip import with_strip
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Point
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.widgets import button
from game.ui.layout.scene import Scene
from game.ui.table.input import strokes
from game.ui.table.input.ghost_hand import GhostHand
from game.ui.table.plugin import Plugin
from game.ui.table.screen import TableScreen

_PACE = 2.0
"""How many times faster the ghost hand moves here than in a lesson."""


class Crewmates(Plugin):
    def __init__(self, table: TableScreen, ghost: GhostHand) -> None:
        self.table = table
        self._ghost = ghost
        self._controller = table.session.controller
        self.paused = bool(self.seats)
        """A game that has just been opened waits until its players are ready."""
        self._planner: BackgroundPlanner | None = None
        self._why = ""
        self._tried: State | None = None
        """The state in which the hand last set out to act."""
        self._refused: tuple[State, Refusal] | None = None

    @property
    def seats(self) -> frozenset[int]:
        return self._controller.crewmates

    def toggle(self, seat: int) -> None:
        self._controller.crewmates ^= {seat}
        self._planner = self._tried = self._refused = None
        self._ghost.stop()
        self.paused = False
        self.table.session.keep()
        self.table.refresh()

    def pause(self, paused: bool = True) -> None:
        if self.seats:
            self._ghost.stop()
            self.paused, self._tried, self._refused = paused, None, None
            self.table.refresh()

    @property
    def deciding(self) -> int | None:
        """The planner's seat that the game waits for, if it waits for one."""
        state, prompt = self._controller.state, self._controller.prompt
        if prompt is None or (seat := prompt.decision.decider(state)) not in self.seats:
            return None
        if by_hand.waiting(state):
            return None
        if isinstance(prompt.decision, ChooseNext) and len(self.seats) < len(state.explorers):
            return None
        if isinstance(prompt.decision, Window):
            # Anyone may act in a window, so it waits for any human player who could.
            abilities = Menu()
            list_abilities(state, abilities)
            if any(option.action.actor not in self.seats for option in abilities.options):
                return None
        return seat

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        return {"c": partial(self.pause, not self.paused)}

    def takes(self, pressed: Point | str) -> bool:
        """Pauses the planner when a player clicks or presses a key during its decision."""
        on = None if isinstance(pressed, str) else self.table.item_at(pressed)
        its_own = pressed == "c" or (on is not None and on.id.startswith(("advice:", "crewmate:")))
        stepping = any(plugin.holds() for plugin in self.table.plugins)
        if not (self._ghost.touching or its_own or stepping) and self.deciding is not None:
            self.pause()
        return False

    def tick(self, seconds: float) -> bool:
        table, ghost = self.table, self._ghost
        if self.paused or self.deciding is None:
            return False
        if self._planner is None:
            self._planner = BackgroundPlanner(Planner(self._controller.level, seats=self.seats))
        state, refusal = table.session.state, table.interaction.shown_refusal
        advice = self._planner.poll(state)
        if ghost.busy:
            ghost.tick(seconds * (_PACE - 1))
        elif refusal and self._tried is state:
            # The planner would only give the same answer again.
            self.pause()
            self._refused = (state, refusal)
        elif advice and table.gestures.doing is None and not table.interaction.playback.busy:
            self._why, self._tried = advice.why, state
            table.session.mark_help("planner")
            table.refresh()
            ghost.perform(strokes.intent_for(table, advice.action))
        return True

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        seat, badges = self.deciding, [item for item in laid if item.id.startswith("crew:")]
        # All of a glowing badge is its target, so no switch may lie on one.
        glowing = scene.intents.glowing() if scene.intents and seat is None else set()
        laid = laid + [self._switch(scene, b) for b in badges if glowing.isdisjoint(b.names)]
        if seat is None:
            return laid
        name, verb = scene.state.explorers[seat].name, "Resume" if self.paused else "Pause"
        words = f"{name} is paused." if self.paused else self._why or f"{name} is thinking…"
        if self._refused and self._refused[0] is scene.state:
            words = f"{name} has stopped. {with_node_names(self._refused[1]).reason}"
        pause = Button(verb, partial(self.pause, not self.paused), main=self.paused)
        take_over = Button("Take over", partial(self.toggle, seat))
        return with_strip(scene, laid, "planner", "bot", words, [pause, take_over])

    def _switch(self, scene: Scene, badge: Item) -> Item:
        seat = int(pieces.key(badge.id))
        name, given = scene.state.explorers[seat].name, seat in self.seats
        tip = Detail(f"Take {name} over") if given else Detail(f"Let the planner play {name}")
        box, press = centred(badge.box.right - 5, badge.box.y - 1, 22), partial(self.toggle, seat)
        switch = button(f"crewmate:{seat}", "", box, press, "main" if given else "off", "bot", tip)
        return replace(switch, parent=badge.id, layer=Layer.PIECE)
