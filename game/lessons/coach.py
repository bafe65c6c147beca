"""A first game, and which of its rules the coach should explain at each moment."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.bot.guessing import without_secrets
from game.content.documents import shipped_toml
from game.content.layers import overlay
from game.content.library import levels_in
from game.content.packs import planet_pack
from game.controller.controller import Controller
from game.controller.help import Coaching
from game.controller.next_trigger import time_until
from game.controller.routes import preview
from game.engine import Action
from game.engine.templates import say
from game.framework import events, pieces, task
from game.framework.conditions.goals import CrewAboard
from game.framework.phrases import Effect
from game.framework.spaces import usable
from game.framework.state import Event, State, Trigger
from game.framework.words import listing
from game.lessons.library import shared_file
from game.manifest import manifests, part
from game.storage.saves import open_game

MOST_IN_A_ROW = 2
ENOUGH_FOR_A_TURN = 5
"""After this many notes in one turn, a topic that can wait does."""
_SETTLED = 3
"""The turn by which a newcomer has met the basics, and has an ear for what is merely on offer."""
Due = tuple[str, Iterable[str]]
"""A topic's name, and the pieces that have brought it up."""


class CoachTopic(Struct, frozen=True, forbid_unknown_fields=True):
    """One thing that the coach explains. levels/coach.toml says what each key holds."""

    title: str
    say: str
    icon: str
    look: tuple[str, ...] = ()
    events: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()
    priority: int = 0
    can_wait: bool = False

    def is_shown_by(self, event: Event) -> bool:
        if event.type is not events.CUBE_SET:
            return event.kind in self.events
        space = event.facts["space"]
        is_shared = "shared" in self.actions and space in event.state.box.shared
        return is_shared or space.id in self.actions


class CoachNote(NamedTuple):
    topic: str
    title: str
    words: str
    icon: str
    rings: tuple[str, ...]


class FirstGame:
    """A planet's coached game. Its words are levels/coach.toml, under the planet's own."""

    own_trigger: Effect | None = None
    """What the planet's own trigger does. Any other trigger is the task's threat."""

    def __init__(self, planet: str) -> None:
        self.level = levels_in([planet_pack(planet)])[0]
        written = overlay(shipped_toml("coach.toml"), shared_file(planet, "coach"))
        self.topics = msgspec.convert(written, dict[str, CoachTopic])

    def deal(self, seed: int | None = None) -> Controller:
        game = open_game(self.level, seed=seed)
        game.coaching = Coaching()
        return game

    def triggers(self, state: State, own: bool) -> list[Trigger]:
        """Returns the planet's own triggers or else the task's, the soonest first."""
        cards = state.box.triggers
        found = (t for t in state.triggers if own == (self.own_trigger in cards[t.name].effects))
        return sorted(found, key=lambda trigger: time_until(state, trigger.space))

    def signs(self, state: State) -> list[Due]:
        """Returns the topics that are about to matter, though no event may have shown them yet."""
        objective, active = task.current(state), state.active
        if objective is None:
            return []
        own, threats = self.triggers(state, own=True), self.triggers(state, own=False)
        sites = [each.by.piece for each in usable(state) if each.home == "structure"]
        is_settled = state.turn.number >= _SETTLED
        shown = {
            "moving": [active.piece],
            "threat": [f"{pieces.TIME}:{each.space}" for each in threats],
            "trigger": [f"{pieces.TIME}:{t.space}" for t in own if time_until(state, t.space) == 1],
            "home": [pieces.OBJECTIVE] * (CrewAboard() in objective.goals),
            "pressure": [pieces.OBJECTIVE] * bool(objective.ongoing),
            "task actions": [pieces.slot(action.id) for action in task.actions(state)],
            "endurance": ["wrap"] * (time_until(state, 1) == 1),
            "focus": [pieces.cube(active.seat, n) for n, has in enumerate(active.focus) if not has],
            "crew": [f"crew:{active.seat}"] * (state.turn.number > 1),
            "comprehension": [
                pieces.pursuit(each.seat)
                for each in state.explorers
                if each.insight >= state.box.numbers.insight - 1
            ],
            "optional": [pieces.OBJECTIVE] * any(side.optional for side in objective.sides),
            "trust": [pieces.TRUST] * is_settled,
            "building": sites * is_settled,
        }
        return [(topic, found) for topic, found in shown.items() if found]

    def explain(self, topic: str, state: State, shown_by: Iterable[str]) -> CoachNote:
        """Words a topic for this table. It rings its own pieces, or else those that show it."""
        written, active = self.topics[topic], state.active
        trait = state.box.traits.get(active.trait)
        facts = {
            "who": active,
            "seat": active.seat,
            "crew": listing([each.name for each in state.explorers]),
            "trait": trait,
            "high": trait and trait.high,
            "low": trait and trait.low,
            "rewritten": trait.side(state.high_trust).id if trait else "",
            "has_trait": trait is not None,
            "threat": next((each.name for each in self.triggers(state, own=False)), ""),
        }
        rings = [say(piece, **facts) for piece in written.look] or shown_by
        words = say(written.say, **facts)
        return CoachNote(topic, written.title, words, written.icon, tuple(filter(None, rings)))


def first_game(planet: str = "") -> FirstGame:
    """Returns a planet's first game or, by default, that of the first planet which has one."""
    planet = planet or next(name for name, each in manifests().items() if each.first_game)
    return part(planet, "first_game", FirstGame)(planet)


class Briefing:
    """Picks the coach's notes as a game goes on, and marks each in the game as told."""

    def __init__(self, game: Controller) -> None:
        self._game, self._first = game, first_game(game.box.planet.name)
        self._state, self._in_a_row = game.state, 0
        self._this_turn: list[str] = []
        self._held_back: dict[str, Iterable[str]] = {}

    def next_note(self, advised: Action | None = None) -> CoachNote | None:
        """Returns the next note for this position, in which the coach will advise `advised`."""
        state, coaching = self._game.state, self._game.coaching
        if state.turn.number != self._state.turn.number:
            self._this_turn = []
        if state is not self._state:
            self._state, self._in_a_row = state, 0
        if coaching is None or not state.turn.number or self._in_a_row == MOST_IN_A_ROW:
            return None
        topics = self._first.topics
        untold = topics.keys() - coaching.told
        due = [each for each in self._due(advised) if each[0] in untold]
        # The turn that opens with the aim has only what a newcomer cannot play without.
        if "aim" in self._this_turn or len(self._this_turn) >= ENOUGH_FOR_A_TURN:
            self._held_back |= {name: shown_by for name, shown_by in due if topics[name].can_wait}
            due = [each for each in due if not topics[each[0]].can_wait]
        if not due:
            return None
        topic, shown_by = max(due, key=lambda each: topics[each[0]].priority)
        self._game.coaching = replace(coaching, told=(*coaching.told, topic))
        self._in_a_row += 1
        self._this_turn.append(topic)
        return self._first.explain(topic, state, shown_by)

    def _due(self, advised: Action | None) -> Iterator[Due]:
        """Yields the topics, the most pressing first. One that can wait follows no other."""
        state, prompt = self._game.state, self._game.prompt
        if prompt is None:
            yield str(state.result), ()
            return
        for name, topic in self._first.topics.items():
            if prompt.decision.kind() in topic.questions:
                yield name, ()
        yield from self._shown_by(self._latest_events(), is_past=True)
        if advised:
            # What the next objective brings is secret until this one is complete (F20).
            ahead = preview(without_secrets(state), [advised])[1].events
            yield from self._shown_by(ahead, is_past=False)
        if not (state.agenda or self._in_a_row):
            yield from self._held_back.items()
            yield from self._first.signs(state)

    def _latest_events(self) -> list[Event]:
        """Returns the events of this turn and the last. An older one would puzzle the player."""
        since = max(1, self._game.state.turn.number - 1)
        entries = takewhile(lambda e: e.state.turn.number >= since, reversed(self._game.past))
        told = (event for entry in reversed(list(entries)) for event in entry.events)
        return [event for event in told if event.state.turn.number >= since]

    def _shown_by(self, told: Iterable[Event], is_past: bool) -> Iterator[Due]:
        for event in told:
            for name, topic in self._first.topics.items():
                # The pieces of an event that is still to come may not be on the table yet.
                can_ring = is_past or topic.look or event.type is events.CUBE_SET
                if can_ring and topic.is_shown_by(event):
                    yield name, event.pieces
