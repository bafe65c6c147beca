"""What is certain to follow from an action, and what hangs on a later choice or on chance.

The rules are run with no dealer, down every answer to each later question and every face of the
die, until the players are free to act again. Whatever all of those lines share is certain.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game import engine
from game.controller import referee, routes
from game.controller.history import Entry, History
from game.controller.referee import Prompt
from game.controller.refused import Refused
from game.controller.work import Work
from game.engine import Action, EventType, Menu
from game.framework import by_hand, events, pieces, task
from game.framework.decks import Roll
from game.framework.effects.distress import Cover, DrawDistress, GainDistress
from game.framework.effects.science import DrawBreakthrough
from game.framework.moving import Move
from game.framework.own_dice import LeftToGame
from game.framework.phrases import Choose, Resolve
from game.framework.rules import RULES
from game.framework.settle import SETTLE
from game.framework.state import Chance, Decision, Event, Run, State, Step
from game.framework.task import ChooseNext
from game.framework.window import PASS, Window

MOST_BRANCHES = 1500
"""The answers and outcomes that one look ahead may try. What lies beyond them is uncertain."""
_MOST_ANSWERS = 40
_DEEPEST = 40

COMPLETES = EventType("achieved", "that completes {objective}", "F18")
HALTS = EventType("blocked", "the way changes underfoot, and the move halts there")
GAINS_DISTRESS = EventType("distress", "{explorer} gains a distress", "F9")
UNNAMED = {
    events.DISTRESS_GAINED: GAINS_DISTRESS,
    events.BREAKTHROUGH: EventType("breakthrough", "{explorer} has a breakthrough", "F11"),
}
"""How each draw that a look ahead goes past is told, without its card."""


class Foresight(NamedTuple):
    """All that the players can know of what follows from an action."""

    after: State
    """The table as every line leaves it. A part on which they differ is as it was before they
    parted, and a card that is yet to be drawn is left out."""
    ends: tuple[State, ...]
    """Each way in which the table can end up."""
    certain: tuple[Event, ...]
    possible: tuple[Event, ...]
    """The events that happen on some lines only."""
    questions: tuple[tuple[Decision, State], ...]
    """The later questions, each with a state in which it is asked."""
    is_whole: bool
    """False if a line stops early, so that anything on the table could still change."""
    hidden: tuple[Chance, ...]
    """The draws and reveals at which lines stop."""
    faces: tuple[tuple[int, Foresight], ...] = ()
    """What follows from each face of the die, if a roll comes before any question."""

    @property
    def in_doubt(self) -> frozenset[str] | None:
        """The pieces that may end up otherwise than in `after`, or None if any piece may."""
        draws = (event for event in self.certain if event.type in UNNAMED.values())
        named = frozenset(piece for event in (*self.possible, *draws) for piece in event.pieces)
        return named if self.is_whole and (named or len(self.ends) == 1) else None


def foresee(
    state: State, actions: Sequence[Action], prompt: Prompt | None = None
) -> Work[Foresight]:
    """Looks ahead from the actions of one gesture. Raises Refused if the first is illegal.

    It takes every pause to be passed. Give the state's prompt if it is at hand, since a long one
    is slow to list again.
    """
    prompt = prompt or referee.ask(state)
    option = referee.find(state, prompt, actions[0])
    assert prompt is not None
    run = referee.play(state, prompt, option, None)
    return (yield from _Search(state, MOST_BRANCHES).whole(state, run, tuple(actions[1:])))


def foresee_step(state: State, step: Step, most_branches: int) -> Work[Foresight]:
    """Looks ahead from one step alone, as if it were taken now."""
    run = engine.advance(Run(replace(state, agenda=(step,), steps=0)), RULES, None)
    return (yield from _Search(state, most_branches).whole(state, run, ()))


class _Lines(NamedTuple):
    """What a group of lines has come to. Events are given by their keys."""

    shared: Counter[Hashable]
    most: Counter[Hashable]
    """The most times that each event happens on any one line."""
    ends: dict[int, State]
    questions: dict[Decision, State]
    stops: frozenset[Step | None] = frozenset()
    """The steps at which lines stop early. None stands for a secret objective."""
    stem: State | None = None
    """The state in which the lines part."""
    faces: tuple[tuple[int, _Lines], ...] = ()

    def after(self, told: Counter[Hashable]) -> _Lines:
        """Returns these lines with some events before them."""
        if not told:
            return self
        faces = tuple((face, lines.after(told)) for face, lines in self.faces)
        return self._replace(shared=told + self.shared, most=told + self.most, faces=faces)


def _ending(state: State, *stops: Step | None) -> _Lines:
    return _Lines(Counter(), Counter(), {id(state): state}, {}, frozenset(stops), state)


def _either(stem: State, branches: Sequence[_Lines], questions: dict[Decision, State]) -> _Lines:
    shared, most = branches[0].shared.copy(), Counter[Hashable]()
    ends: dict[int, State] = {}
    for branch in branches:
        shared &= branch.shared
        most |= branch.most
        ends |= branch.ends
        questions |= branch.questions
    stops = frozenset().union(*(branch.stops for branch in branches))
    return _Lines(shared, most, ends, questions, stops, stem)


class _Search:
    def __init__(self, start: State, most_branches: int) -> None:
        self._start = start
        self._drawn: set[str] = set()
        """The cards that have stood in for a draw. None of them is ever named or shown."""
        self._branches_left = most_branches
        self._events: dict[Hashable, Event] = {}
        self._numbers: dict[Hashable, int] = {}
        self._known: dict[Hashable, _Lines] = {}

    def whole(self, before: State, run: Run, route: tuple[Action, ...]) -> Work[Foresight]:
        lines = yield from self._follow(before, run, route, 0)
        return (yield from self._summary(lines))

    def _summary(self, lines: _Lines) -> Work[Foresight]:
        faces = []
        for face, following in lines.faces:
            faces.append((face, (yield from self._summary(following))))
        assert lines.stem is not None
        ends = tuple(lines.ends.values())
        after = yield from _agreed(self._veiled(lines.stem), ends)
        told = [(key, event) for key, event in self._events.items() if key in lines.most]
        return Foresight(
            after,
            ends,
            tuple(event for key, event in told for _ in range(lines.shared[key])),
            tuple(event for key, event in told if lines.most[key] > lines.shared[key]),
            tuple(lines.questions.items()),
            not lines.stops,
            tuple(
                sorted((stop for stop in lines.stops if isinstance(stop, engine.Chance)), key=repr)
            ),
            tuple(faces),
        )

    def _follow(
        self, before: State, run: Run, route: tuple[Action, ...], depth: int
    ) -> Work[_Lines]:
        """Returns the lines that start with a run from the state `before`."""
        yield
        state, told, answers = run.state, run.events, run.answers
        while not route and state.agenda and isinstance(pause := state.agenda[-1], Window):
            run = referee.play(state, _without_free_actions(pause, Menu()), PASS, None)
            state, told, answers = run.state, told + run.events, run.answers
            yield
        if route:
            (state, told, route), answers = _run_on(run, route), None
        for index, event in enumerate(told):
            if event.kind in ("achieved", "won", "objective"):
                # What follows an objective is a secret until it is really met (F20).
                last = told[index - 1].state if index else before
                known = [*told[:index], *self._completion(event, last)]
                return _ending(self._veiled(last), None).after(self._count(known))
        counted, key = self._count(told), (state.key(), route)
        if key not in self._known:
            self._known[key] = yield from self._branch(state, answers, route, depth)
        return self._known[key].after(counted)

    def _branch(
        self, state: State, answers: Menu | None, route: tuple[Action, ...], depth: int
    ) -> Work[_Lines]:
        step = state.agenda[-1] if state.agenda else None
        if isinstance(step, LeftToGame):
            step = step.question.chance
        is_free = isinstance(step, Move | ChooseNext) or not state.turn.number
        if step is None or (is_free and isinstance(step, engine.Decision)):
            return _ending(self._veiled(state))
        questions: dict[Decision, State] = {}
        if isinstance(step, engine.Chance):
            choices: Sequence[Any] = self._outcomes(state, step)
            take = partial(_resolve, state)
        else:
            if answers is None:
                step.answers(state, answers := Menu())
            choices = () if by_hand.waiting(state) else answers.options
            take = partial(referee.play, state, _without_free_actions(step, answers), dealer=None)
            if self._covers_with_new_card(step):
                choices = choices[:1]
            else:
                questions[step] = state
        if depth > _DEEPEST or not 0 < len(choices) <= min(_MOST_ANSWERS, self._branches_left):
            return _ending(self._veiled(state), step)._replace(questions=questions)
        self._branches_left -= len(choices)
        branches = []
        # Each face of a first roll gets a share, so that one wide face leaves the others known.
        share = self._branches_left // len(choices) if isinstance(step, Roll) and not depth else 0
        for choice in choices:
            self._branches_left = max(self._branches_left, share)
            branches.append((yield from self._follow(state, take(choice), route, depth + 1)))
        lines = _either(state, branches, questions)
        if isinstance(step, Roll):
            return lines._replace(faces=tuple(zip(choices, branches, strict=True)))
        return lines

    def _outcomes(self, state: State, chance: Chance) -> list[Any]:
        """Returns the outcomes to try. There are none for a card that could do anything at all."""
        if isinstance(chance, Roll):
            return sorted(set(chance.outcomes(state)))
        if not isinstance(chance, DrawDistress | DrawBreakthrough):
            return []
        self._drawn.update(cards := _cards_to_try(state, chance))
        return cards

    def _covers_with_new_card(self, step: Step) -> bool:
        """Whether it asks where a distress goes that is not yet drawn. Nothing else hangs on it."""
        effect = step.effect if isinstance(step, Choose) else None
        return isinstance(effect, Cover) and effect.card in self._drawn

    def _veiled(self, state: State) -> State:
        """Returns the state without the cards that were drawn on the way to it."""
        if not self._drawn:
            return state
        explorers = tuple(
            replace(
                now,
                distress=tuple(d for d in now.distress if d.card not in self._drawn),
                breakthroughs=tuple(b for b in now.breakthroughs if b not in self._drawn),
            )
            for now in state.explorers
        )
        return replace(state, explorers=explorers, decks=self._start.decks)

    def _completion(self, event: Event, last: State) -> list[Event]:
        if event.kind == "objective":
            return []
        met = event.facts.get("objective")
        name = "the objective" if met in (None, task.current(self._start)) else str(met)
        return [Event(COMPLETES, event.rule, (pieces.OBJECTIVE,), "", {"objective": name}, last)]

    def _count(self, told: Iterable[Event]) -> Counter[Hashable]:
        """Counts events by a key that is equal for those that are worded and pointed alike."""
        counted = Counter[Hashable]()
        for event in told:
            if unnamed := UNNAMED.get(event.type):
                who = event.facts["explorer"]
                event = replace(event, type=unnamed, pieces=(who.piece,), facts={"explorer": who})
            elif self._drawn and str(event.facts.get("card")) in self._drawn:
                continue
            alike = (event.type, event.pieces, *map(str, event.facts.values()))
            key = self._numbers.setdefault(alike, len(self._numbers))
            self._events.setdefault(key, event)
            counted[key] += 1
        return counted


def _without_free_actions(decision: Decision, answers: Menu) -> Prompt:
    """Returns a prompt that is quick to make, since no line takes a free action."""
    return engine.Prompt(decision, answers, Menu(), answers.options)


def _run_on(run: Run, route: tuple[Action, ...]) -> tuple[State, list[Event], tuple[Action, ...]]:
    """Passes pauses and takes the route's actions. Returns the state, the events and the rest."""
    game, told, rest = History(Entry(None, run.state), dealer=None), run.events, list(route)
    try:
        while game.prompt and (action := routes.next_action(game, rest, lambda window: False)):
            told += game.do(action).events
    except Refused as refused:
        return game.state, [*told, Event(HALTS, refused.rule, (), "", {}, game.state)], ()
    return game.state, told, tuple(rest)


def _cards_to_try(state: State, draw: DrawDistress | DrawBreakthrough) -> list[str]:
    """Returns each card whose text could act on what is left to do, and one for all the others."""
    printed = state.box.distress if isinstance(draw, DrawDistress) else state.box.breakthroughs
    is_last = all(
        step == SETTLE or (isinstance(step, Resolve) and isinstance(step.effect, GainDistress))
        for step in state.agenda[:-1]
    )
    reactions, cards = state.box.reactions.values(), sorted(set(draw.outcomes(state)))
    acting = [
        card
        for card in cards
        if any(text.when in reactions or not is_last for text in printed[card].ongoing)
        or printed[card].property
    ]
    return acting + [card for card in cards if card not in acting][:1]


def _resolve(state: State, outcome: object) -> Run:
    run = Run(state)
    chance = run.agenda.pop()
    assert isinstance(chance, engine.Chance)
    chance.resolve(run, outcome)
    RULES.watch(run)
    return engine.advance(run, RULES, None)


def _agreed(stem: Any, ends: Sequence[Any]) -> Work[Any]:
    """Returns the value that all the ends have, part by part, or the stem's where they differ."""
    first = ends[0]
    ends = list({id(end): end for end in ends}.values())
    if all(end == first for end in ends[1:]):
        return first
    yield
    if any(type(end) is not type(stem) for end in ends):
        return stem
    if isinstance(stem, Struct):
        parts = {}
        for name in stem.__struct_fields__:
            if name != "agenda":
                values = [getattr(end, name) for end in ends]
                parts[name] = yield from _agreed(getattr(stem, name), values)
        return replace(stem, **parts)
    if type(stem) is tuple and all(len(end) == len(stem) for end in ends):
        items = []
        for was, *values in zip(stem, *ends, strict=True):
            items.append((yield from _agreed(was, values)))
        return tuple(items)
    return stem
