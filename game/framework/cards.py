"""Card definitions. Their rules text is written from their effects, so the two cannot differ."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from msgspec import Struct

from game.engine.facts import EventType
from game.engine.templates import as_heading, join, say, sentence
from game.framework import events
from game.framework.phrases import Condition, Effect, Modifier
from game.framework.picture import Picture
from game.framework.words import CUBES, NO_EDGES, WORDS, Edges, listing, signed

_REPEATED = "{effect}, {n:once|and do that again|# times over}"
MOMENTS = {
    "turn start": "At the start of your turn",
    "rest": "When you rest",
    "move": "After you move",
    "turn end": "When you regroup",
    "scan": "When you scan with LUNA",
}


class Reaction(NamedTuple):
    wording: str
    events: tuple[EventType, ...]


REACTIONS = {
    "lap": Reaction("When [time] wraps", (events.WRAPPED,)),
    "time advanced": Reaction("When [time] advances", (events.TIME_MOVED,)),
    "action taken": Reaction("When you set a cube", (events.CUBE_SET,)),
    "die rolled": Reaction("When the die is rolled", (events.ROLLED,)),
    "trust changed": Reaction("When [trust] changes", (events.TRUST_CHANGED,)),
    "node revealed": Reaction("When {on_node:a|this} node is revealed", (events.REVEALED,)),
    "node entered": Reaction(
        "When you enter {on_node:a|this} node", (events.MOVED, events.CARRIED, events.PLACED)
    ),
    "node removed": Reaction("When {on_node:a|this} node is removed", (events.NODE_REMOVED,)),
    "distress gained": Reaction("When you gain a [distress]", (events.DISTRESS_GAINED,)),
    "distress dropped": Reaction("When you drop a [distress]", (events.DISTRESS_DROPPED,)),
    "discovery gained": Reaction("When you gain a discovery", (events.DISCOVERED,)),
    "breakthrough gained": Reaction("When you have a breakthrough", (events.BREAKTHROUGH,)),
    "collapse": Reaction("When you fall unconscious", (events.COLLAPSED,)),
    "opportunity revealed": Reaction("When an opportunity appears", (events.OPPORTUNITY_FOUND,)),
    "opportunity completed": Reaction("When an opportunity is completed", (events.COMPLETED,)),
    "structure built": Reaction("When a structure is ready", (events.BUILT,)),
    "resource gained": Reaction("When the stock grows", (events.GAINED, events.TAKEN)),
    "resource spent": Reaction("When you spend a resource", (events.SPENT,)),
    "token placed": Reaction("When a token arrives", (events.TOKEN_PUT, events.TOKEN_MOVED)),
    "objective completed": Reaction("When an objective is complete", (events.OBJECTIVE_MET,)),
}
LIMITS = {
    "no bonus": "Your cubes earn no bonus",
    "no carrying": "You cannot carry anyone",
    "no breakthroughs": "You cannot use breakthroughs",
    "no structures": "You cannot use structures",
    "no comprehension": "Your comprehension is not present",
    "one hop": "Your moves end after one hop",
}
_TRAIT_SIDE = "{low:High|Low} [trust], {action} ({cube}): {text}"


@lru_cache(maxsize=1024)
def sentences(effects: tuple[Effect, ...]) -> str:
    return join(
        said if each.is_sentence else sentence(said) for each, said in _without_repeats(effects)
    )


def _without_repeats(effects: tuple[Effect, ...]) -> Iterator[tuple[Effect, str]]:
    """Yields each effect with its words. One that is repeated at once comes once, with a count."""
    for effect, run in groupby(effects):
        if (count := len(list(run))) == 1 or effect.is_sentence:
            yield from [(effect, effect.text())] * count
        else:
            yield effect, say(_REPEATED, effect=effect.text(), n=count)


@lru_cache(maxsize=1024)
def run_on(effects: tuple[Effect, ...]) -> str:
    """Words effects as the end of a sentence that has begun, with its full stop."""
    first = tuple(takewhile(lambda effect: not effect.is_sentence, effects))
    said, rest = join((said for _, said in _without_repeats(first)), "; "), effects[len(first) :]
    if not rest:
        return say("{said}.", said=said)
    return join((say("{said}.", said=said), sentences(rest))) if first else sentences(rest)


def needing(needs: tuple[Condition, ...]) -> str:
    return say("Needs {needs}.", needs=listing([need.as_need() for need in needs])) if needs else ""


def paragraph(*parts: str) -> str:
    return join(parts)


class Ongoing(Struct, frozen=True):
    """Text that applies for as long as its card is in play."""

    when: str = ""
    effects: tuple[Effect, ...] = ()
    limit: str = ""
    strain: str = ""
    """The id of an action space that costs one more focus."""
    moment: str = ""
    once: bool = False
    modifiers: tuple[Modifier, ...] = ()
    strained: str = ""
    """The name of the action that `strain` gives the id of."""

    def text(self) -> str:
        template = "{moment}{once:|, once only}, {effects}"
        timed = say(template, moment=self.moment, once=self.once, effects=run_on(self.effects))
        return paragraph(
            timed if self.when else sentences(self.effects),
            sentence(LIMITS[self.limit]) if self.limit else "",
            say("{action} costs 1 more [focus].", action=self.strained) if self.strain else "",
            *(sentence(modifier.text()) for modifier in self.modifiers),
        )


def standing_text(ongoing: tuple[Ongoing, ...]) -> str:
    return paragraph(*(text.text() for text in ongoing))


class Card(Struct, frozen=True, kw_only=True, cache_hash=True):
    name: str
    rule: str
    origin: str = "house"
    flavour: str = ""
    picture: Picture = Picture()
    ongoing: tuple[Ongoing, ...] = ()

    def __str__(self) -> str:
        return self.name


class ActionSpace(Card, frozen=True, kw_only=True):
    """Somewhere to set a cube (F5)."""

    id: str
    cube: int
    effects: tuple[Effect, ...]
    needs: tuple[Condition, ...] = ()
    bonuses: tuple[tuple[Effect, ...], ...] = ((), (), ())
    """The extra effects that each kind of cube earns."""
    uses: int = 0
    """How often the space can be used in a game, or 0 for no limit."""
    uses_per_explorer: bool = False
    is_free: bool = False
    """Whether it is an objective's free action, which takes no cube (F6)."""

    def text(self) -> str:
        bonuses = map(self._bonus_text, self.bonus_cubes)
        uses = self._uses_text() if self.uses else ""
        free = "Free action." if self.is_free else ""
        return paragraph(free, needing(self.needs), sentences(self.effects), *bonuses, uses)

    @property
    def bonus_cubes(self) -> list[int]:
        return [cube for cube, effects in enumerate(self.bonuses) if effects]

    def _bonus_text(self, cube: int) -> str:
        name = WORDS[CUBES[cube]]
        if self.bonuses[cube] == self.effects:
            return say("Twice with {cube}.", cube=name)
        return say("With {cube}, also {bonus}", cube=name, bonus=run_on(self.bonuses[cube]))

    def _uses_text(self) -> str:
        if self.uses_per_explorer:
            return say("The crew shares {n:# use|# uses} per explorer.", n=self.uses)
        return say("{n:Once|# times} a game.", n=self.uses)


@lru_cache(maxsize=256)
def titled(card: ActionSpace | EffectCard) -> str:
    return say("{card}: {text}", card=card.name, text=text) if (text := card.text()) else card.name


def entry_text(effects: tuple[Effect, ...]) -> str:
    return say("On entry: {effects}", effects=run_on(effects)) if effects else ""


class NodeText(Struct, frozen=True):
    entry: tuple[Effect, ...] = ()
    action: ActionSpace | None = None
    ongoing: tuple[Ongoing, ...] = ()
    origin: str = "house"
    """The origin is "printed" only if all of the text is printed."""

    @property
    def is_blank(self) -> bool:
        return not (self.entry or self.action or self.ongoing)

    def text(self) -> str:
        action = titled(self.action) if self.action else ""
        return paragraph(entry_text(self.entry), action, standing_text(self.ongoing))


class NodeCard(Card, frozen=True, kw_only=True):
    text: NodeText = NodeText()
    build_site: bool = False
    edges: Edges = NO_EDGES
    marker: Any = None

    def text_for(self, marker: Any) -> NodeText:
        """Returns the text for a node with this marker. A planet's card may have several."""
        return self.text

    def whole_text(self) -> str:
        """Returns all that the card can say, whatever its node's marker."""
        return self.text.text()

    def actions(self) -> list[ActionSpace]:
        return [self.text.action] if self.text.action else []


class Face(Struct, frozen=True):
    """What a reveal shows. A level can give one node edges that its card lacks."""

    card: str
    edges: Edges = NO_EDGES
    marker: Any = None

    def __str__(self) -> str:
        return self.card


class OpportunityCard(Card, frozen=True, kw_only=True):
    action: ActionSpace
    immediate: tuple[Effect, ...] = ()
    persistent: bool = False
    engaged: bool = False

    def can_forfeit(self, cubes: tuple[str, ...]) -> bool:
        """Whether the card can be forfeited, given the action spaces that have `cubes` on them."""
        return not (self.persistent or self.engaged or self.action.id in cubes)

    def text(self) -> str:
        at_once = say("When revealed: {effects}", effects=run_on(self.immediate))
        lasting = standing_text(self.ongoing)
        return paragraph(self.action.text(), lasting, at_once if self.immediate else "")


class DistressCard(Card, frozen=True, kw_only=True):
    property: str = ""

    def text(self) -> str:
        return paragraph(
            standing_text(self.ongoing), f"You are {self.property}." * bool(self.property)
        )


class Ability(Card, frozen=True, kw_only=True):
    """A breakthrough, a structure or an anomaly: something used as a free action."""

    effects: tuple[Effect, ...]
    needs: tuple[Condition, ...] = ()
    discipline: str = ""
    property: str = ""
    keeps: bool = False
    """Whether an anomaly works once a turn, in place of being discarded."""

    def text(self) -> str:
        return paragraph(needing(self.needs), sentences(self.effects), standing_text(self.ongoing))


class Trait(Card, frozen=True, kw_only=True):
    high: ActionSpace
    low: ActionSpace

    def side(self, high_trust: bool) -> ActionSpace:
        return self.high if high_trust else self.low

    def text(self) -> str:
        sides = [
            say(_TRAIT_SIDE, low=low, action=side, cube=signed(side.cube), text=side.text())
            for low, side in ((False, self.high), (True, self.low))
        ]
        return join(sides + [text.text() for text in self.ongoing], "\n")


class EffectCard(Card, frozen=True, kw_only=True):
    """A name for a list of effects: a trigger, a token, an edge symbol or a planet's own card."""

    effects: tuple[Effect, ...] = ()

    def text(self) -> str:
        return paragraph(sentences(self.effects), standing_text(self.ongoing))

    def __format__(self, part: str) -> str:
        """An event's "{card:text}" gives the rules text, which is then written only if read."""
        return self.text() if part == "text" else self.name


class EventCard(EffectCard, frozen=True, kw_only=True):
    """A card in one of a level's own decks (F33)."""

    deck: str


class ChallengeCard(Card, frozen=True, kw_only=True):
    """A handicap that the crew can take on for a whole game, for a higher score (F31)."""

    setup: tuple[Effect, ...] = ()
    score: int
    """The per cent that it adds to the score."""

    def text(self) -> str:
        at_once = say("At setup, {effects}", effects=run_on(self.setup)) if self.setup else ""
        return paragraph(at_once, standing_text(self.ongoing))


class Objective(Card, frozen=True, kw_only=True):
    """A stage of a task, met when its goals hold or its action is taken `times` times (F18)."""

    goals: tuple[Condition, ...] = ()
    actions: tuple[ActionSpace, ...] = ()
    """The objective's own actions. If `times` is set, the last is the one that counts."""
    times: int = 0
    setup: tuple[Effect, ...] = ()
    reward: tuple[Effect, ...] = ()
    next: tuple[tuple[int, str], ...] = ()
    """The index and name of each objective that can follow. With none, this one wins the game."""
    sides: tuple[Objective, ...] = ()
    """The objectives that are open beside this one."""
    optional: bool = False
    is_story: bool = False

    def open_parts(self, done: tuple[int, ...]) -> tuple[Objective, ...]:
        if not done:
            return (self, *self.sides)
        return (self, *[side for index, side in enumerate(self.sides) if index not in done])

    def text(self) -> str:
        if self.is_story:
            return f"Go on to {listing([name for _, name in self.next], 'or')}"
        if not (self.times or self.goals):
            return f"Complete {listing([side.name for side in self.sides if not side.optional])}"
        if self.times:
            template = "Take the {action} action{times:| twice| # times}"
            return say(template, action=self.actions[-1], times=self.times)
        return as_heading(listing([goal.as_goal() for goal in self.goals]))
