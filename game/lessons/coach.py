"""A first game, and what a coach would say about it as it goes."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.controller.controller import Controller
from game.controller.referee import Prompt
from game.engine import Option
from game.framework.state import State
from game.lessons.library import shared_file
from game.manifest import manifests, part


class Tip(Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    ask: str = ""
    look: tuple[str, ...] = ()


class Tips(Struct, frozen=True, forbid_unknown_fields=True):
    welcome: tuple[Tip, ...]
    farewell: Tip
    news: dict[str, Tip]
    turn: dict[str, Tip]
    question: dict[str, Tip]


class Coaching(NamedTuple):
    tip: Tip
    option: Option
    """One way to follow it."""


class FirstGame(ABC):
    """A planet's coached game. Its words are in the planet's lessons/shared/coach.toml."""

    milestones: frozenset[str]
    """The coach leaves once each of these kinds of event has happened."""

    def __init__(self, planet: str) -> None:
        self.tips = msgspec.convert(shared_file(planet, "coach"), Tips)

    @abstractmethod
    def deal(self) -> Controller:
        """A game with an easy first turn."""

    @abstractmethod
    def plan_turn(self, state: State, options: list[Option]) -> Coaching: ...

    def advise(self, state: State, prompt: Prompt | None) -> Coaching | None:
        if prompt is None:
            return None
        options, kind, question = prompt.answers.options, prompt.decision.kind(), self.tips.question
        if kind == "turn":
            return self.plan_turn(state, options)
        return Coaching(question.get(kind, question["other"]), options[0])


def first_game() -> FirstGame:
    """That of the first planet which has one."""
    planet = next(name for name, manifest in manifests().items() if manifest.first_game)
    return part(planet, "first_game", FirstGame)(planet)  # type: ignore[type-abstract]


class Briefing:
    """What the coach has yet to say. Each piece of news is told once."""

    def __init__(self, game: FirstGame) -> None:
        self._game = game
        self.waiting = list(game.tips.welcome)
        self._met: set[str] = set()

    @property
    def over(self) -> bool:
        return self._met >= self._game.milestones and not self.waiting

    def take_back(self, happened: Iterable[str]) -> None:
        """Withdraws the news of whatever an undo has left out of what has `happened`."""
        undone = self._met - set(happened)
        news = self._game.tips.news
        withdrawn = {kind for kind in undone if news.get(kind) in self.waiting}
        self.waiting = [tip for tip in self.waiting if tip not in map(news.get, withdrawn)]
        self._met -= withdrawn

    def hear(self, kinds: Iterable[str]) -> None:
        """Queues the news for any kind of event that has happened for the first time."""
        for kind in kinds:
            if kind not in self._met and kind in self._game.tips.news:
                self.waiting.append(self._game.tips.news[kind])
            self._met.add(kind)
