"""The pause before an effect, in which free actions can go first (F6)."""

from __future__ import annotations

from game.engine import Menu, Option
from game.framework import verbs
from game.framework.abilities import list_abilities
from game.framework.phrases import MOST_STEPS
from game.framework.state import ActiveDecision, Run, State, Step

EFFECT = "effect"
"""The pause before any link in a chain that has no kind of its own. Older files list none."""
PASS = Option(verbs.PASS(), label="Pass")


class Window(ActiveDecision, frozen=True):
    of_kind = "window"
    under_rule = "F6"
    always_asks = True
    before: str
    """What it comes before: "trigger", "entry", `EFFECT`, or something of the planet's own."""
    what: str

    def prompt(self, state: State) -> str:
        return f"Before {self.what}: use a free action, or pass"

    def answers(self, state: State, menu: Menu) -> None:
        menu.add(PASS)


class OpenWindow(Step, frozen=True):
    """Opens a window if anyone has an ability to use. It stays open until the crew passes."""

    before: str
    what: str

    def perform(self, run: Run) -> None:
        if run.steps > MOST_STEPS:
            return
        abilities = Menu()
        list_abilities(run.state, abilities)
        if abilities.options:
            run.push(Window(self.before, self.what))


def before_effect(what: str) -> Step:
    return OpenWindow(EFFECT, what)
