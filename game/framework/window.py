"""The pause before an effect, in which free actions can go first (F6)."""

from __future__ import annotations

from game.engine import Menu, Option
from game.framework.abilities import list_abilities
from game.framework.state import Decision, State

PASS = Option("pass", label="Pass")


class Window(Decision, frozen=True):
    always_asks = True
    before: str
    """ "trigger", "entry", "tile" or "burden"."""
    what: str

    def kind(self) -> str:
        return "window"

    def rule(self) -> str:
        return "F6"

    def decider(self, state: State) -> int:
        return state.turn.seat

    def prompt(self, state: State) -> str:
        return f"Before {self.what}: use a free action, or pass"

    def allows_free(self) -> bool:
        return True

    def answers(self, state: State, menu: Menu) -> None:
        abilities = Menu()
        list_abilities(state, abilities)
        if abilities.options:
            menu.add(PASS)
