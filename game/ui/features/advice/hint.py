"""A hint: the ghost hand shows a good next action, and a sentence says why."""

from __future__ import annotations

from game.bot.planner import Advice, Planner
from game.bot.turn_plan import TurnPlan
from game.framework import by_hand, own_dice
from game.framework.state import State
from game.ui.features.advice.background import BackgroundPlanner
from game.ui.features.advice.strip import with_strip
from game.ui.kit import commands
from game.ui.kit.commands import Handlers
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item
from game.ui.layout.scene import Scene
from game.ui.table.api import NO_EMPHASIS, Emphasis, Feature, Pressed, Table


def _in_words(plan: TurnPlan) -> str:
    steps = " ".join(f"{number}. {step}." for number, step in enumerate(plan.steps, 1))
    return steps if plan.is_sure else f"If luck allows: {steps}"


class Hint(Feature):
    def __init__(self, table: Table) -> None:
        self.table = table
        self._planner = Planner(table.game.level)
        self.background = BackgroundPlanner(self._planner)
        """The coach asks it too, so that the two never disagree."""
        self.move_star()
        self._about: State | None = None
        self.advice: Advice | None = None
        self._whole_turn = False

    @property
    def is_open(self) -> bool:
        return self._about is not None

    def move_star(self) -> None:
        """Moves the table's star to the answer of a plan that has just been made."""
        self.table.suggest_by(self._planner.planned)

    def ask(self) -> None:
        if by_hand.waiting(self.table.game.state):
            self.table.app.notify("The planner cannot read this card, so it is yours to resolve.")
        elif own_dice.waiting(self.table.game.state):
            self.table.app.notify("Only you can see what came up.")
        elif not self.table.game.state.result:
            self._about, self.advice = self.table.game.state, None
            self._whole_turn = False
            self.table.refresh()

    def dismiss(self) -> None:
        self._about = self.advice = None
        self.table.refresh()

    def _follow(self) -> None:
        if self.advice:
            self.table.send(self.advice.action)

    def commands(self) -> Handlers:
        return {commands.HINT: self.ask}

    def takes(self, pressed: Pressed) -> bool:
        if pressed != "escape" or self._about is None or self.table.selected:
            return False
        self.dismiss()
        return True

    def tick(self, seconds: float) -> bool:
        table = self.table
        if self._about is None:
            return False
        if self._about is not table.game.state:
            self.dismiss()
        elif self.advice is None and not table.is_gesturing:
            self.advice = self._advise(self._about)
            if self.advice:
                table.mark_help("hints")
                table.refresh()
                table.demonstrate([self.advice.action], commit=False)
        return self.advice is None

    def _advise(self, state: State) -> Advice | None:
        """Returns what the table already advises, so that a hint cannot disagree with it."""
        if (suggested := self.table.suggestion) and not self.background.was_asked(state):
            return self._planner.explain(state, suggested)
        return self.background.poll(self.table.game)

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        if self._about is None:
            return laid
        fresh = self.advice is not None and self._about is self.table.game.state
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
        self.table.stop_demonstrating()

    def emphasis(self) -> Emphasis:
        plan = self.advice.plan if self.advice and self._whole_turn else None
        is_fresh = self._about is self.table.game.state
        return Emphasis(ghosts=plan.table) if plan and is_fresh else NO_EMPHASIS
