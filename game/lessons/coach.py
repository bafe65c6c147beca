"""A first game: a kind deal, and what a coach would say about it as it goes."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.controller.controller import Controller
from game.controller.referee import Prompt
from game.controller.view import view
from game.engine import Option
from game.framework.effects.opportunities import site
from game.framework.state import State
from game.lessons.library import shared_file
from game.storage.opening import open_game

_LEVEL = "luna/a"
_DEALS = 200
_MILESTONES = {"repair", "trigger"}
"""The events that the coach stays for."""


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


@cache
def tips() -> Tips:
    return msgspec.convert(shared_file("coach"), Tips)


def kind_deal() -> Controller:
    """The first deal whose first turn can make a repair. It is sought, since the cards change."""
    deals = (open_game(_LEVEL, seed=seed) for seed in range(_DEALS))
    return open_game(_LEVEL, seed=next((d.setup.seed for d in deals if _repairs_at_once(d)), 0))


def _repairs_at_once(controller: Controller) -> bool:
    """With no mishap on the way, which would need explaining too early."""
    before = view(controller.state, None)
    for stage in ("move", "investigate", "repair"):
        advice = advise(controller.state, controller.prompt)
        if advice is None or advice.tip is not tips().turn[stage]:
            return False
        controller.do(advice.option.text)
    state, after = controller.state, view(controller.state, None)
    unhurt = all(after[key] == before[key] for key in ("time", "trust", "program"))
    return unhurt and not state.agenda and any(node.repaired for node in state.nodes)


def advise(state: State, prompt: Prompt | None) -> Coaching | None:
    if prompt is None:
        return None
    options, kind = prompt.answers.options, prompt.decision.kind()
    if kind == "turn":
        return _plan_turn(state, options)
    return Coaching(tips().question.get(kind, tips().question["other"]), options[0])


def _plan_turn(state: State, options: list[Option]) -> Coaching:
    """The first thing that can be done, of those that lead to a repair and the turn's end."""

    def starting(*verbs: str) -> list[Option]:
        return [o for verb in verbs for o in options if f"{o.text} ".startswith(f"{verb} ")]

    node = state.node_of(state.turn.seat)
    here = [
        state.box.opportunities[opportunity.card].action.id
        for opportunity in state.opportunities
        if site(state, opportunity) == node.id and not node.repaired
    ]
    investigate = starting("investigate wonder", "investigate") * (not node.repaired)
    unexplored = [o for o in starting("move") if _is_face_down(state, o.onto)]
    work = starting("charge energy", "theorize awareness", "charge", "theorize", "recover")
    stages = {
        "repair": starting(*here),
        "investigate": investigate,
        # One cube may yet pay for an opportunity here. If it does not, another node is better.
        "move": [] if here and not any(state.turn.cubes) else unexplored or starting("move"),
        "gather" if here else "act": work,
        "rest": starting("rest"),
        "run": starting("run"),
        "end": starting("end"),
    }
    stage = next((stage for stage, found in stages.items() if found), None)
    return Coaching(tips().turn[stage or "act"], stages[stage][0] if stage else options[0])


def _is_face_down(state: State, piece: str) -> bool:
    return any(node.piece == piece and node.card is None for node in state.nodes)


class Briefing:
    """What the coach has yet to say. Each piece of news is told once."""

    def __init__(self) -> None:
        self.waiting = list(tips().welcome)
        self._met: set[str] = set()

    @property
    def over(self) -> bool:
        return self._met >= _MILESTONES and not self.waiting

    def hear(self, kinds: Iterable[str]) -> None:
        """Of the events that have happened."""
        for kind in kinds:
            if kind not in self._met and kind in tips().news:
                self.waiting.append(tips().news[kind])
            self._met.add(kind)
