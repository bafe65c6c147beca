"""Works out which aspects of a position could change whether it is won."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from enum import Flag, auto
from typing import Any, TypeVar

from msgspec.structs import astuple, replace

from game.engine import EventType
from game.framework import events
from game.framework.base_game import RemoveNode
from game.framework.box import StructureCard
from game.framework.cards import (
    Ability,
    ActionSpace,
    NodeCard,
    Objective,
    Ongoing,
    OpportunityCard,
    Trait,
)
from game.framework.conditions.counts import LastRoll, Own
from game.framework.conditions.goals import CrewAboard
from game.framework.conditions.needs import CrewHere, Trust
from game.framework.effects import compound, control, focus, resources, science, timeline
from game.framework.effects.nodes import TurnFaceDown
from game.framework.phrase_trees import all_parts
from game.framework.phrases import Effect, Phrase
from game.framework.state import Distress, State, Trigger, World
from game.framework.words import CUBES

T = TypeVar("T")


class Evidence:
    """What a search has met. A card is in play once the table, a draw or such a card names it."""

    def __init__(self, start: State) -> None:
        self.start = start
        self.events: set[EventType] = set()
        self._names: set[str] = set()
        self._parts: dict[type, list[Any]] = {}
        box = start.box
        self._kinds: list[Mapping[str, object]] = [*box.cards().values(), box.structures]
        own = astuple(box.planet_cards) if box.planet_cards else ()
        self._kinds += [kind for kind in own if isinstance(kind, Mapping)]
        self._note_parts((box.dashboard, box.shared, box.objectives, own, replace(start, box=None)))

    def note_card(self, name: str) -> bool:
        """Puts a card in play, with all that it names. Returns whether it is new."""
        if name in self._names:
            return False
        self._names.add(name)
        self._note_parts(tuple(kind[name] for kind in self._kinds if name in kind))
        return True

    def _note_parts(self, value: object) -> None:
        for part in all_parts(value):
            if isinstance(part, str):
                self.note_card(part)
            else:
                self._parts.setdefault(type(part), []).append(part)
                if isinstance(part, NodeCard) and part.build_site:
                    for name in self.start.box.structures:
                        self.note_card(name)

    def every(self, kind: type[T]) -> Iterator[T]:
        """Yields each card, phrase or other part in play that is of this kind."""
        for each, parts in self._parts.items():
            if issubclass(each, kind):
                yield from parts

    def has(self, *kinds: type) -> bool:
        return any(issubclass(each, kinds) for each in self._parts)


class Aspect(Flag):
    """A part of a position that the solver can ignore if nothing in play depends on it."""

    DATA = auto()
    MATERIALS = auto()
    POWER = auto()
    TIME = auto()
    """The time marker, and endurance."""
    FOCUS = auto()
    """The cubes' pips, and trust."""
    CUBES = auto()
    """Which of the three cubes is which."""
    INSIGHT = auto()
    PURSUIT = auto()
    """Starting over in another discipline."""
    SCANS = auto()
    LUNA = auto()
    """Where LUNA is."""
    REST = auto()
    """Whatever follows a Rest, apart from its time."""
    ORDER = auto()
    """When a cube is set, even on an action that does nothing."""
    REGROUP = auto()
    """Whether the last turn is ended."""


NOTHING = Aspect(0)
RESOURCES = {"data": Aspect.DATA, "materials": Aspect.MATERIALS, "power": Aspect.POWER}
LOOSE = Aspect.DATA | Aspect.MATERIALS

_READ_BY_EVENT = {
    "lap": Aspect.TIME,
    "time advanced": Aspect.TIME,
    "collapse": Aspect.TIME,
    "trust changed": Aspect.FOCUS,
    "resource gained": LOOSE | Aspect.POWER,
    "resource spent": LOOSE | Aspect.POWER,
    "action taken": Aspect.ORDER,
    "rest": Aspect.REST,
    "scan": Aspect.SCANS,
    "die rolled": Aspect.SCANS,
    "turn end": Aspect.REGROUP,
}
_READ_BY_MEASURE = {
    "endurance": Aspect.TIME,
    "insight": Aspect.INSIGHT | Aspect.PURSUIT,
    "focus": Aspect.FOCUS,
    **dict.fromkeys(CUBES, Aspect.FOCUS | Aspect.CUBES),
}


def _resource(phrase: Phrase) -> Aspect:
    return RESOURCES.get(getattr(phrase, "resource", getattr(phrase, "loose", "")), NOTHING)


def _is_about_luna(phrase: Phrase) -> bool:
    words = (phrase.phrase, *(field for field in astuple(phrase) if isinstance(field, str)))
    unnamed = CrewAboard | CrewHere | RemoveNode | TurnFaceDown
    return isinstance(phrase, unnamed) or any("LUNA" in each for each in words)


class Relevance:
    """Says what the base game's rules and phrases depend on. A planet adds its own."""

    movers: tuple[type[Effect], ...] = (
        resources.Gain,
        resources.Lose,
        resources.TakeHere,
        resources.PutHere,
    )
    """The effects that only move a resource about, and are never barred for want of it."""

    def matters(self, evidence: Evidence) -> Aspect:
        """Returns the aspects that some card or rule in play depends on."""
        found = self.read_by_rules(evidence)
        for phrase in evidence.every(Phrase):
            found |= self._read_by(phrase)
            if _is_about_luna(phrase) and not isinstance(phrase, self.movers):
                found |= Aspect.LUNA
        for text in evidence.every(Ongoing):
            found |= _READ_BY_EVENT.get(text.when, NOTHING)
        found = self.implied(found, evidence)
        fetches = (phrase for phrase in evidence.every(Phrase) if _is_about_luna(phrase))
        if Aspect.SCANS in found or any(_resource(phrase) & found for phrase in fetches):
            found |= Aspect.LUNA
        bonuses = (e for space in evidence.every(ActionSpace) for b in space.bonuses for e in b)
        named = evidence.has(focus.GainOnCube, focus.LoseOnCube) and Aspect.FOCUS in found
        if named or not all(self.is_idle(effect, found) for effect in bonuses):
            found |= Aspect.CUBES
        return found

    def read_by_rules(self, evidence: Evidence) -> Aspect:
        state, seen, found = evidence.start, evidence.events, NOTHING
        # Without the cases below, time only wears the whole crew down alike, and so never helps.
        # An ability counts because the end of a lap opens a window for it.
        uneven = len({e.endurance for e in state.explorers if e.conscious}) > 1
        if uneven or events.COLLAPSED in seen or evidence.has(Trigger, Ability):
            found |= Aspect.TIME
        can_draw = isinstance(state.world, World) and state.world.stack
        if can_draw or any(node.card is None for node in state.laid):
            found |= Aspect.LUNA
        if evidence.has(Trait):
            found |= Aspect.FOCUS
        if any(state.comprehension.values()):
            found |= Aspect.INSIGHT
            # Until someone can finish the track, starting over only loses insight.
            if not seen.isdisjoint((events.COMPREHENDED, events.NO_COMPREHENSION_LEFT)):
                found |= Aspect.PURSUIT
        if events.DISTRESS_GAINED in seen or evidence.has(Distress):
            found |= Aspect.ORDER
        actions = [action for each in evidence.every(Objective) for action in each.actions]
        waits = not all(action.is_free for action in actions)
        if waits or evidence.has(OpportunityCard, StructureCard):
            found |= Aspect.REGROUP
        return found

    def implied(self, found: Aspect, evidence: Evidence) -> Aspect:
        if Aspect.TIME in found:
            found |= Aspect.FOCUS
        if any(RESOURCES[resource] in found for resource in evidence.start.box.planet.scans):
            found |= Aspect.SCANS
        return found

    def _read_by(self, phrase: Phrase) -> Aspect:
        match phrase:
            case Own(measure):
                return _READ_BY_MEASURE.get(measure, NOTHING)
            case Trust():
                return Aspect.FOCUS
            case LastRoll() | control.RollDie():
                return Aspect.SCANS
            case timeline.AddTrigger() | timeline.GainEndurance() | timeline.LoseEndurance():
                return Aspect.TIME
        return NOTHING if isinstance(phrase, self.movers) else _resource(phrase)

    def changes(self, effect: Effect) -> Aspect | None:
        """Returns the aspects that an effect can change, or None if it can change more."""
        match effect:
            case compound.ForOne(_, inner) | compound.ForAll(_, inner):
                return self.changes(inner)
            case science.GainInsight() | science.LoseInsight() | science.Pursue():
                return Aspect.INSIGHT
            case (
                focus.FocusChange() | focus.TrustChange() | focus.GainOnCube() | focus.LoseOnCube()
            ):
                return Aspect.FOCUS
            case timeline.AdvanceTime():
                return Aspect.TIME
        return _resource(effect) if isinstance(effect, self.movers) else None

    def is_idle(self, effect: Effect, matters: Aspect) -> bool:
        changed = self.changes(effect)
        return changed is not None and not changed & matters
