"""Actions, as values that can be compared and stored, and the menus that give their verdicts."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.engine.facts import Refusal


class Action(Struct, frozen=True, gc=False):
    verb: Verb
    actor: int | None
    """The seat that takes a free action. It is None for an answer to a decision."""
    targets: tuple[Any, ...]
    """The ids, numbers and places that the action is about."""
    spelling: str


@dataclass(frozen=True, eq=False)
class Verb:
    """A kind of action. Call it with the targets to make one."""

    spelling: str
    """How an action is written, with a {} for each target."""
    instruction: str = ""
    """The template by which a hint words the action."""

    # Menus list the same actions again and again, and a lookup is quicker than spelling one.
    @lru_cache(maxsize=4096)  # noqa: B019
    def __call__(self, *targets: Hashable, actor: int | None = None) -> Action:
        ids = (",".join(map(str, t)) if isinstance(t, tuple) else t for t in targets)
        return Action(self, actor, targets, self.spelling.format(*ids))


class Option(Struct, frozen=True, gc=False):
    """An action on offer, with the pieces that it handles."""

    action: Action
    value: Any = None
    """Whatever the decision needs to carry it out; by default, the step to take."""
    piece: str = ""
    onto: str = ""
    turn: int = 0
    """The quarters clockwise by which the option turns `piece`."""
    flip: bool = False
    label: str = ""
    """The words for a button, where no piece stands for the option."""
    begins: str = ""
    """For an option that only picks up `piece`, the start of each action that puts it down."""


class Menu(Struct, gc=False):
    """Collects options, so that one check yields the legal ones and the reasons for the rest.

    Only a wide menu keeps refusals, and only it lists options that are far from legal.
    """

    wide: bool = False
    options: list[Option] = []
    refused: list[tuple[Option, Refusal]] = []

    def add(self, option: Option, refusal: Refusal | None = None) -> None:
        if refusal is None:
            self.options.append(option)
        elif self.wide:
            self.refused.append((option, refusal))

    def refuse(self, other: Menu, refusal: Refusal) -> None:
        """Takes in everything on another menu, refused for one reason."""
        if self.wide:
            listed = other.options + [option for option, _ in other.refused]
            self.refused += [(option, refusal) for option in listed]


def spelled_apart(answers: Menu, free: Menu) -> list[Option]:
    """Returns the legal options of both, after numbering each repeat in its menu: "decline-2".

    Spellings are made of names that a level chooses, so no one rule can tell that they differ.
    The first keeps its own, which is the one that a script or a save has always meant by it.
    """
    options = answers.options + free.options
    taken = {option.action.spelling for option in options}
    if len(taken) == len(options):
        return options
    seen = set()
    for menu in (answers, free):
        for index, option in enumerate(menu.options):
            spelling = option.action.spelling
            if spelling in seen:
                numbered = (f"{spelling}-{n}" for n in count(2))
                action = replace(
                    option.action, spelling=next(s for s in numbered if s not in taken)
                )
                taken.add(action.spelling)
                menu.options[index] = replace(option, action=action)
            seen.add(spelling)
    return answers.options + free.options
