"""A hint: the ghost hand shows a good next action, and a sentence says why."""

from __future__ import annotations

from collections.abc import Callable

from game.bot.planner import Advice, Planner
from game.bot.turn_plan import TurnPlan
from game.framework import by_hand
from game.framework.state import State
from game.ui.features.advice.background import BackgroundPlanner
from game.ui.features.advice.strip import with_strip
from game.ui.kit.canvas import Point
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item
from game.ui.layout.scene import Scene
from game.ui.table.input import strokes
from game.ui.table.input.ghost_hand import GhostHand
from game.ui.table.plugin import Plugin
from game.ui.table.screen import TableScreen


def _in_words(plan: TurnPlan) -> str:
    steps = " ".join(f"{number}. {step}." for number, step in enumerate(plan.steps, 1))
    return steps if plan.is_sure else f"If luck allows: {steps}"


class Hint(Plugin):
    def __init__(self, table: TableScreen, ghost: GhostHand) -> None:
        self.table = table
        self._ghost = ghost

        self._planner = BackgroundPlanner(Planner(table.session.controller.level))
        self._about: State | None = None
        self.advice: Advice | None = None
        self.defers_to: Callable[[State], Advice | None] = lambda state: None
        self._whole_turn = False

    def ask(self) -> None:
        if by_hand.waiting(self.table.session.state):
            self.table.app.notify("The planner cannot read this card, so it is yours to resolve.")
        elif not self.table.session.state.result:
            self._about, self.advice = self.table.session.state, None
            self._whole_turn = False
            self.table.refresh()

    def dismiss(self) -> None:
        self._about = self.advice = None
        self.table.refresh()

    def _follow(self) -> None:
        if self.advice:
            intent = strokes.intent_for(self.table, self.advice.action)
            self.table.interaction.send(intent)

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        return {"h": self.ask}

    def takes(self, pressed: Point | str) -> bool:
        if pressed != "escape" or self._about is None or self.table.interaction.selected:
            return False
        self.dismiss()
        return True

    def tick(self, seconds: float) -> bool:
        table = self.table
        if self._about is None:
            return False
        if self._about is not table.session.state:
            self.dismiss()
        elif self.advice is None and table.gestures.doing is None:
            self.advice = self.defers_to(self._about) or self._planner.poll(self._about)
            if self.advice:
                table.session.mark_help("hints")
                table.refresh()
                self._ghost.perform(strokes.intent_for(table, self.advice.action), commit=False)
        return self.advice is None

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        if self._about is None:
            return laid
        fresh = self.advice is not None and self._about is self.table.session.state
        follow = Button("Do it", self._follow if fresh else None, main=True)
        words, choices = "Thinking…", [follow, Button("Close", self.dismiss)]
        if self.advice:
            words, plan = self.advice.why, self.advice.plan
            if plan and self._whole_turn:
                words = _in_words(plan)
            elif plan and plan.steps[1:]:
                choices.insert(0, Button("Turn", self._show_turn))
        return with_strip(scene, laid, "hint", "hint", words, choices)

    def _show_turn(self) -> None:
        self._whole_turn = True
        self._ghost.stop()

    def ghosted(self) -> State | None:
        is_shown = self._whole_turn and self._about is self.table.session.state
        return self.advice.plan.table if is_shown and self.advice and self.advice.plan else None
