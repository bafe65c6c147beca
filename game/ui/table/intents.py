"""Looks up what a gesture means among the intents that the controller lists."""

from __future__ import annotations

from collections.abc import Callable, Collection

from game.controller.intents import Intent
from game.controller.referee import Prompt
from game.engine import Action
from game.engine.facts import capital
from game.framework import verbs


class Intents:
    def __init__(
        self, intents: list[Intent], prompt: Prompt | None = None, placed: tuple[str, ...] = ()
    ) -> None:
        self.all, self.prompt = intents, prompt
        self.legal = [intent for intent in intents if intent.refusal is None]
        self.placed = placed
        """The pieces dropped onto so far, of an answer that takes several drops."""
        self.suggestion: Intent | None = None
        """A good answer, if the question is a minor one."""

    @property
    def kind(self) -> str:
        return self.prompt.decision.kind() if self.prompt else ""

    def where(self, test: Callable[[Intent], bool]) -> list[Intent]:
        """The legal ones that pass the test; failing those, the first refused one."""
        found = [intent for intent in self.all if test(intent)]
        return [intent for intent in found if intent.refusal is None] or found[:1]

    def carrying(self, piece: str, targets: Collection[str]) -> list[Intent]:
        return self.where(lambda intent: intent.piece == piece and intent.onto in targets)

    def saying(self, action: Action) -> Intent | None:
        return next(iter(self.where(lambda intent: intent.actions[-1:] == (action,))), None)

    def of(self, piece: str) -> list[Intent]:
        return [intent for intent in self.legal if intent.piece == piece]

    def targets(self, piece: str) -> set[str]:
        return {intent.onto for intent in self.of(piece) if intent.onto}

    def answers(self) -> list[Intent]:
        """The answers to light. Between actions there are none, since too much is legal."""
        if self.kind == "turn":
            return []
        moving = self.kind == "move"
        return [
            intent
            for intent in self.legal
            if not intent.free
            and (not intent.actions[1:] or (moving and intent.actions[0].verb is not verbs.STOP))
        ]

    def glowing(self, selected: str = "") -> set[str]:
        """Where the selected piece can go or, with none, what the question asks for."""
        return self.targets(selected) if selected else {i.onto or i.piece for i in self.answers()}

    def without_piece(self) -> list[Intent]:
        """The answers that no piece stands for, which need buttons."""
        single = (intent for intent in self.legal if len(intent.actions) == 1)
        return [intent for intent in single if not intent.piece and intent.verb is not verbs.END]


def wording(intent: Intent) -> str:
    """What a button for it says."""
    return intent.label or "".join(capital(action.spelling) for action in intent.actions[-1:])
