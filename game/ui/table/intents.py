"""What each gesture would ask of the rules now. It is read off their options, and adds none."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, NamedTuple

from game.controller import referee
from game.controller.refused import Refused
from game.engine import Option, Refusal
from game.framework import pieces
from game.framework.limits import limited
from game.framework.moving import Move
from game.framework.state import State
from game.framework.words import capital, listing

if TYPE_CHECKING:
    from game.ui.table.planet_view import PlanetView

Router = Callable[[State, Move], list[tuple[Option, ...]]]
_LEAD_INS = ("stop", "alone")
"""Answers that go without saying when the player simply does the next thing."""


class Intent(NamedTuple):
    actions: tuple[str, ...]
    """None yet, for a drop that is only part of an answer."""
    piece: str
    onto: str
    turn: int
    flip: bool
    label: str
    free: bool
    refusal: Refusal | None

    @property
    def touch(self) -> bool:
        return bool(self.piece) and not (self.onto or self.turn or self.flip)


def _intent(
    option: Option, refusal: Refusal | None, lead: tuple[str, ...] = (), free: bool = False
) -> Intent:
    label = option.label or capital(option.text)
    actions = (*lead, option.text)
    return Intent(
        actions, option.piece, option.onto, option.turn, option.flip, label, free, refusal
    )


class Intents:
    def __init__(self, state: State, planet: PlanetView, placed: tuple[str, ...] = ()) -> None:
        router = planet.routes
        self.placed = placed
        self.prompt = referee.ask(state, wide=True)
        self.all: list[Intent] = []
        if self.prompt:
            self._add(state, self.prompt, (), router)
            free = self.prompt.free
            self.all += [_intent(option, None, free=True) for option in free.options]
            self.all += [_intent(option, refusal, free=True) for option, refusal in free.refused]
            self._add_after_lead_in(state, self.prompt, router)
            self.all += planet.partial_answers(state, self.prompt, placed)
        self.legal = [intent for intent in self.all if intent.refusal is None]

    @classmethod
    def listed(cls, intents: list[Intent]) -> Intents:
        """For gestures that no rule offers, as in the sandbox."""
        found = cls.__new__(cls)
        found.prompt, found.placed, found.all, found.legal = None, (), intents, intents
        return found

    @property
    def kind(self) -> str:
        return self.prompt.decision.kind() if self.prompt else ""

    def _add(
        self, state: State, prompt: referee.Prompt, lead: tuple[str, ...], router: Router
    ) -> None:
        answers = prompt.answers
        found = [_intent(option, None, lead) for option in answers.options]
        found += [_intent(option, refusal, lead) for option, refusal in answers.refused]
        seat = state.turn.seat
        move = prompt.decision if isinstance(prompt.decision, Move) else Move(seat)
        can_hop = any(option.text.startswith("move ") for option in answers.options)
        if can_hop and not limited(state, move.seat, "one hop"):
            for route in router(state, move):
                through = [state.nodes[int(pieces.key(hop.onto))].name for hop in route[:-1]]
                actions = (*lead, *(hop.text for hop in route))
                label = f"By way of {listing(through)}"
                found.append(_intent(route[-1], None)._replace(actions=actions, label=label))
        if lead == ("stop",):
            # While a move is under way, its own refusals say more than "the move is spent".
            found = [intent for intent in found if not intent.actions[-1].startswith("move ")]
        self.all += found

    def _add_after_lead_in(self, state: State, prompt: referee.Prompt, router: Router) -> None:
        for option in prompt.answers.options:
            if option.text in _LEAD_INS:
                try:
                    after = referee.play(state, prompt, option, None).state
                except Refused:
                    continue
                follows = referee.ask(after, wide=True)
                if follows and follows.decision.kind() in ("turn", "move"):
                    self._add(after, follows, (option.text,), router)

    def where(self, test: Callable[[Intent], bool]) -> list[Intent]:
        """The legal ones that pass the test; failing those, the first refused one."""
        found = [intent for intent in self.all if test(intent)]
        return [intent for intent in found if intent.refusal is None] or found[:1]

    def carrying(self, piece: str, targets: Collection[str]) -> list[Intent]:
        return self.where(lambda intent: intent.piece == piece and intent.onto in targets)

    def saying(self, action: str) -> Intent | None:
        return next(iter(self.where(lambda intent: intent.actions[-1:] == (action,))), None)

    def of(self, piece: str) -> list[Intent]:
        return [intent for intent in self.legal if intent.piece == piece]

    def targets(self, piece: str) -> set[str]:
        return {intent.onto for intent in self.of(piece) if intent.onto}

    def spoken(self) -> list[Intent]:
        """The answers that no piece stands for, which need buttons."""
        return [
            i for i in self.legal if not i.piece and len(i.actions) == 1 and i.actions != ("end",)
        ]
