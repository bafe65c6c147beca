"""Things that come due together, in an order that the crew picks."""

from __future__ import annotations

from game.engine import Menu, Option
from game.framework import verbs
from game.framework.state import ActiveDecision, Run, State, Step, without
from game.framework.words import slug


class InOrder(ActiveDecision, frozen=True):
    of_kind = "order"
    cites: str
    waiting: tuple[tuple[str, Step], ...]

    def rule(self) -> str:
        return self.cites

    def prompt(self, state: State) -> str:
        return "These come due together: choose the next"

    def answers(self, state: State, menu: Menu) -> None:
        for name, step in dict(self.waiting).items():
            menu.add(Option(verbs.FIRST(slug(name)), (name, step), label=name))

    def choose(self, run: Run, option: Option) -> None:
        run.push(option.value[1], InOrder(self.cites, without(self.waiting, option.value)))
