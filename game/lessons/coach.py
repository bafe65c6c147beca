"""A first game, and what a coach would say about it as it goes."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.bot.suggestions import best_answer
from game.controller.controller import Controller
from game.controller.referee import Prompt
from game.controller.view import view
from game.engine import Option, Verb
from game.framework import verbs
from game.framework.effects.opportunities import site
from game.framework.state import State
from game.lessons.library import shared_file
from game.manifest import manifests, part
from game.storage.saves import open_game

_DEALS = 200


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
    """One action that follows the tip."""


class Choices:
    """The options of a turn, sorted as a coach thinks of them."""

    def __init__(self, state: State, options: list[Option]) -> None:
        self._state, self._options = state, options
        here = (o for o in state.opportunities if site(state, o) == state.active.node)
        self.open_here = [state.box.opportunities[each.card].action.id for each in here]

    def of(self, *wanted: Verb) -> list[Option]:
        return [option for option in self._options if option.action.verb in wanted]

    def setting(self, space: str, cube: str = "") -> list[Option]:
        """Returns the options that set a cube on this space, with those that set `cube` first."""
        on_space = (o for o in self.of(verbs.SET_CUBE) if o.action.targets[0] == space)
        return sorted(on_space, key=lambda option: option.action.targets[1] != cube)

    def completing(self) -> list[Option]:
        return [option for space in self.open_here for option in self.setting(space)]

    def exploring(self, *steps: Verb) -> list[Option]:
        """Returns the options that have these verbs, with those onto a face-down node first."""
        face_down = [node.piece for node in self._state.laid if node.card is None]
        return sorted(self.of(*steps), key=lambda option: option.onto not in face_down)

    def working(self) -> list[Option]:
        best = [*self.setting("charge", "energy")[:1], *self.setting("theorize", "awareness")[:1]]
        return best + self.setting("recover")


class FirstGame(ABC):
    """A planet's coached game. Its words are in the planet's lessons/shared/coach.toml."""

    level: str
    opening: tuple[str, ...]
    """The names of the stages that the first turn begins with."""
    milestones: frozenset[str]
    """The kinds of event that must all have happened before the coach leaves."""

    def __init__(self, planet: str) -> None:
        self.tips = msgspec.convert(shared_file(planet, "coach"), Tips)

    @abstractmethod
    def stages(self, state: State, choices: Choices) -> dict[str, list[Option]]:
        """Returns the options that follow each tip, by its name, with the most pressing first."""

    @abstractmethod
    def has_succeeded(self, state: State) -> bool:
        """Returns whether the opening stages have achieved what they are for."""

    def deal(self) -> Controller:
        """Returns a game with an easy first turn. It searches, since cards change in releases."""
        deals = (open_game(self.level, seed=seed) for seed in range(_DEALS))
        seed = next((deal.setup.seed for deal in deals if self._opens_well(deal)), 0)
        return open_game(self.level, seed=seed)

    def _opens_well(self, controller: Controller) -> bool:
        """Plays the opening, and returns whether it succeeds with no mishap to explain."""
        before = view(controller.state, None)
        for stage in self.opening:
            advice = self.advise(controller.state, controller.prompt)
            if advice is None or advice.tip is not self.tips.turn[stage]:
                return False
            controller.do(advice.option.action)
            controller.pass_pauses()
        state, after = controller.state, view(controller.state, None)
        unhurt = all(after[key] == before[key] for key in ("time", "trust", "program"))
        return unhurt and not state.agenda and self.has_succeeded(state)

    def advise(self, state: State, prompt: Prompt | None) -> Coaching | None:
        if prompt is None:
            return None
        options, kind, question = prompt.answers.options, prompt.decision.kind(), self.tips.question
        if kind != "turn":
            # The table marks its own suggestion, so the coach must show the same.
            best = best_answer(state, prompt)
            chosen = next(option for option in options if option.action == best)
            return Coaching(question.get(kind, question["other"]), chosen)
        for stage, found in self.stages(state, Choices(state, options)).items():
            if found:
                return Coaching(self.tips.turn[stage], found[0])
        return Coaching(self.tips.turn["act"], options[0])


def first_game(planet: str = "") -> FirstGame:
    """Returns a planet's first game or, by default, that of the first planet which has one."""
    planet = planet or next(name for name, each in manifests().items() if each.first_game)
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
        """Withdraws the untold news of each kind of event that an undo has left out of these."""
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
