"""Looks up what a gesture means among the intents that the controller lists."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cached_property

from game.controller.intents import Intent
from game.controller.referee import Prompt
from game.engine import Action
from game.engine.templates import as_heading
from game.framework import pieces, verbs
from game.framework.words import At


class Intents:
    """The gestures on offer. There can be tens of thousands, so each query is worked out once."""

    def __init__(
        self, intents: list[Intent], prompt: Prompt | None = None, placed: tuple[str, ...] = ()
    ) -> None:
        self.all, self.prompt = intents, prompt
        self.legal = [intent for intent in intents if intent.refusal is None]
        self._targets: dict[str, set[str]] = defaultdict(set)
        self._own: dict[str, list[Intent]] = defaultdict(list)
        self._onto: dict[tuple[str, str], list[int]] = defaultdict(list)
        for index, intent in enumerate(intents):
            self._onto[intent.piece, intent.onto].append(index)
        for intent in self.legal:
            self._own[intent.piece].append(intent)
            if intent.onto:
                self._targets[intent.piece].add(intent.onto)
        self.placed = placed
        """The pieces dropped onto so far, of an answer that takes several drops."""
        self.suggestion: Intent | None = None
        """A good answer, if the question is a minor one."""

    @property
    def kind(self) -> str:
        return self.prompt.decision.kind() if self.prompt else ""

    def where(self, test: Callable[[Intent], bool]) -> list[Intent]:
        """Returns the legal intents that pass the test, or else the first refused one that does."""
        return _best([intent for intent in self.all if test(intent)])

    def carrying(self, piece: str, targets: Collection[str]) -> list[Intent]:
        found = {index for onto in targets for index in self._onto.get((piece, onto), ())}
        return _best([self.all[index] for index in sorted(found)])

    def saying(self, action: Action) -> Intent | None:
        return next(iter(self.where(lambda intent: intent.actions[-1:] == (action,))), None)

    def of(self, piece: str) -> list[Intent]:
        return self._own.get(piece, [])

    def targets(self, piece: str) -> set[str]:
        return self._targets.get(piece, set())

    @property
    def handled(self) -> set[str]:
        return set(self._own)

    @cached_property
    def sorts(self) -> list[Intent]:
        """The legal intents, with one standing for all that differ only in where the piece goes."""
        found = {
            (i.piece, bool(i.onto), i.turn, i.flip, i.label, i.actor, len(i.actions)): i
            for i in self.legal
        }
        return list(found.values())

    @cached_property
    def spaces(self) -> list[At]:
        wanted = sorted({intent.onto for intent in self.legal})
        keys = (pieces.key(piece) for piece in wanted if pieces.kind(piece) == "space")
        return [(int(x), int(y)) for x, y in (key.split(",") for key in keys)]

    def answers(self) -> list[Intent]:
        """The answers to light. Between actions there are none, since too much is legal."""
        return self._answers

    @cached_property
    def _answers(self) -> list[Intent]:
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
        """Returns where the selected piece can go or, with none, what the question asks for."""
        return self.targets(selected) if selected else self._glowing

    @cached_property
    def _glowing(self) -> set[str]:
        return {intent.onto or intent.piece for intent in self._answers}

    @cached_property
    def to_carry(self) -> set[str]:
        return {intent.piece for intent in self._answers if intent.onto}

    def shown_by(self, names: Collection[str]) -> list[Intent]:
        """Returns the answers for which one of these pieces or buttons is the thing to point at."""
        return [intent for name in dict.fromkeys(names) for intent in self._shown_by.get(name, ())]

    @cached_property
    def _shown_by(self) -> dict[str, list[Intent]]:
        found = defaultdict(list)
        for intent in self._answers:
            name = intent.onto or intent.piece or f"say:{intent.actions[-1].spelling}"
            found[name].append(intent)
        return found

    def without_piece(self) -> list[Intent]:
        """Returns the answers that no piece stands for, which need buttons."""
        return [i for i in self.of("") if len(i.actions) == 1 and i.verb is not verbs.END]


def _best(found: list[Intent]) -> list[Intent]:
    return [intent for intent in found if intent.refusal is None] or found[:1]


def wording(intent: Intent) -> str:
    return intent.label or "".join(as_heading(action.spelling) for action in intent.actions[-1:])
