"""Seats that the planner plays, by the ghost hand, until it is paused or taken over."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from game.bot.planner import Planner
from game.engine import Menu, Refusal
from game.framework import by_hand, own_dice, pieces, verbs
from game.framework.abilities import list_abilities
from game.framework.state import Event, State
from game.framework.task import ChooseNext
from game.framework.window import Window
from game.framework.wording import with_node_names
from game.ui.features.advice.background import BackgroundPlanner
from game.ui.features.advice.strip import with_strip
from game.ui.kit import commands
from game.ui.kit.bubbles import Detail
from game.ui.kit.commands import Handlers
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.widgets import button
from game.ui.layout.scene import Scene
from game.ui.table.api import Feature, Pressed, Signal, Table

_PACE = 2.0
"""How many times faster the ghost hand moves here than in a lesson."""


class Crewmates(Feature):
    def __init__(self, table: Table) -> None:
        self.table = table
        self._controller = table.game
        self.paused = bool(self.seats)
        """Whether the planner waits, as it does in a game that has just been opened."""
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
        self.table.stop_demonstrating()
        self.paused = False
        self.table.save()
        self.table.refresh()

    def pause(self, paused: bool = True) -> None:
        if self.seats:
            self.table.stop_demonstrating()
            self.paused, self._tried, self._refused = paused, None, None
            self.table.refresh()

    @property
    def deciding(self) -> int | None:
        """The planner's seat that the game waits for, if it waits for one."""
        state, prompt = self._controller.state, self._controller.prompt
        if prompt is None or (seat := prompt.decision.decider(state)) not in self.seats:
            return None
        if by_hand.waiting(state) or own_dice.waiting(state):
            return None
        if isinstance(prompt.decision, ChooseNext) and len(self.seats) < len(state.explorers):
            return None
        if isinstance(prompt.decision, Window):
            # Anyone may act in a window, so it waits for any human player who could.
            abilities = Menu()
            list_abilities(state, abilities)
            handovers = (o for o in prompt.free.options if o.action.verb in verbs.HANDOVERS)
            if not {each.action.actor for each in (*abilities.options, *handovers)} <= self.seats:
                return None
        return seat

    def commands(self) -> Handlers:
        return {commands.PAUSE_PLANNER: partial(self.pause, not self.paused)}

    def takes(self, pressed: Pressed) -> bool:
        """Pauses the planner when a player clicks or presses a key during its decision."""
        name = pressed.id if isinstance(pressed, Item) else pressed or ""
        is_own = name.startswith(("advice:", "crewmate:")) or name == commands.PAUSE_PLANNER.key
        if not (is_own or self.table.is_on_hold) and self.deciding is not None:
            self.pause()
        return False

    def cue(self, what: Event | Signal) -> None:
        if what == "rewound" and self.deciding is not None:
            # Otherwise the planner would at once repeat what has just been undone.
            self.pause()

    def tick(self, seconds: float) -> bool:
        table, state = self.table, self._controller.state
        if self.paused or self.deciding is None:
            return False
        if self._planner is None:
            self._planner = BackgroundPlanner(Planner(self._controller.level, seats=self.seats))
        advice = self._planner.poll(self._controller)
        if table.is_demonstrating:
            return True
        if table.refusal and self._tried is state:
            # The planner would only give the same answer again.
            self.pause()
            self._refused = (state, table.refusal)
        elif advice and table.is_idle and not (table.is_gesturing or table.is_on_hold):
            self._why, self._tried = advice.why, state
            table.mark_help("planner")
            table.refresh()
            if not table.demonstrate([advice.action], pace=_PACE):
                table.send(advice.action)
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
        box, press = centred(badge.box.right + 2, badge.box.y + 10, 20), partial(self.toggle, seat)
        box.clamp_ip(scene.regions.area)
        switch = button(f"crewmate:{seat}", "", box, press, "main" if given else "off", "bot", tip)
        return replace(switch, parent=badge.id, layer=Layer.PIECE)
