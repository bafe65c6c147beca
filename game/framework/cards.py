"""Card definitions. Their rules text is written from their effects, so the two cannot differ."""

from __future__ import annotations

from typing import Any

from msgspec import Struct

from game.engine.facts import capital
from game.framework.phrases import Effect, Goal, Need
from game.framework.words import CUBES, NO_EDGES, Edges, amount, listing, signed

MOMENTS = {
    "turn start": "At the start of your turn",
    "rest": "When you rest",
    "move": "After you move",
    "turn end": "When you regroup",
    "scan": "When you scan with LUNA",
}
LIMITS = {
    "no bonus": "Your cubes earn no bonus",
    "no carrying": "You cannot carry anyone",
    "no breakthroughs": "You cannot use breakthroughs",
    "no structures": "You cannot use structures",
    "no comprehension": "Your comprehension is not present",
    "one hop": "Your moves end after one hop",
}


def sentences(effects: tuple[Effect, ...]) -> str:
    return " ".join(f"{capital(effect.text())}." for effect in effects)


def clause(effects: tuple[Effect, ...]) -> str:
    return "; ".join(effect.text() for effect in effects)


def gists(effects: tuple[Effect, ...]) -> tuple[str, ...]:
    """Reminders of the effects, each shorter than the last. "…" stands for those left out."""
    parts = [effect.gist() for effect in effects]
    return tuple(
        capital(", ".join(parts[:count])) + "…" * (count < len(parts))
        for count in range(len(parts), 0, -1)
    )


def needing(needs: tuple[Need, ...]) -> str:
    return f"Needs {listing([need.text() for need in needs])}." if needs else ""


def paragraph(*parts: str) -> str:
    return " ".join(part for part in parts if part)


class Card(Struct, frozen=True, kw_only=True, cache_hash=True):
    name: str
    rule: str
    origin: str = "house"
    """ "printed" or "house"."""
    flavour: str = ""

    def __str__(self) -> str:
        return self.name


class ActionSpace(Card, frozen=True, kw_only=True):
    """Somewhere to set a cube (F5)."""

    id: str
    cube: int
    effects: tuple[Effect, ...]
    needs: tuple[Need, ...] = ()
    bonus_cube: int | None = None
    bonus: tuple[Effect, ...] = ()
    uses: int = 0
    """Times a game; 0 is no limit."""
    uses_per_explorer: bool = False

    def text(self) -> str:
        return paragraph(needing(self.needs), self.brief(), self._bonus_text(), self._uses_text())

    def brief(self) -> str:
        return sentences(self.effects)

    def _bonus_text(self) -> str:
        if self.bonus_cube is None:
            return ""
        if self.bonus == self.effects:
            return f"Twice with {CUBES[self.bonus_cube]}."
        return f"With {CUBES[self.bonus_cube]}, also {clause(self.bonus)}."

    def _uses_text(self) -> str:
        if not self.uses:
            return ""
        often = "Once" if self.uses == 1 else amount(self.uses, "times")
        if self.uses_per_explorer:
            return f"The crew shares {self.uses} use{'s' * (self.uses > 1)} per explorer."
        return f"{often} a game."


class Ongoing(Struct, frozen=True):
    """Text that applies for as long as its card is in play."""

    when: str = ""
    effects: tuple[Effect, ...] = ()
    limit: str = ""
    strain: str = ""
    """An action space that costs one more focus."""
    moment: str = ""
    """How the card words `when`."""

    def text(self) -> str:
        return paragraph(
            f"{self.moment}, {clause(self.effects)}." if self.when else "",
            f"{LIMITS[self.limit]}." if self.limit else "",
            f"{self.strain.replace('-', ' ').title()} costs 1 more focus." if self.strain else "",
        )


class NodeText(Struct, frozen=True):
    entry: tuple[Effect, ...] = ()
    action: ActionSpace | None = None

    def entry_text(self) -> str:
        return f"On entry: {clause(self.entry)}." if self.entry else ""

    def text(self) -> str:
        action = f"{self.action.name}: {self.action.text()}" if self.action else ""
        return paragraph(self.entry_text(), action)


class NodeCard(Card, frozen=True, kw_only=True):
    text: NodeText = NodeText()
    build_site: bool = False
    edges: Edges = NO_EDGES
    marker: Any = None
    """The planet's own marker that the node starts with."""
    picture: str = ""

    def text_for(self, marker: Any) -> NodeText:
        """A planet's card can have another text for when the node is marked."""
        return self.text

    def actions(self) -> list[ActionSpace]:
        """Every action that the card can show."""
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
    ongoing: Ongoing = Ongoing()

    def text(self) -> str:
        at_once = f"When revealed: {clause(self.immediate)}." if self.immediate else ""
        return paragraph(self.action.text(), self.ongoing.text(), at_once)


class DistressCard(Card, frozen=True, kw_only=True):
    ongoing: Ongoing

    def text(self) -> str:
        return self.ongoing.text()


class Ability(Card, frozen=True, kw_only=True):
    """A breakthrough, a structure or an anomaly: something used as a free action."""

    effects: tuple[Effect, ...]
    needs: tuple[Need, ...] = ()
    discipline: str = ""
    property: str = ""

    def text(self) -> str:
        return paragraph(needing(self.needs), sentences(self.effects))


class Trait(Card, frozen=True, kw_only=True):
    high: ActionSpace
    low: ActionSpace

    def side(self, high_trust: bool) -> ActionSpace:
        return self.high if high_trust else self.low

    def text(self) -> str:
        return "\n".join(
            f"{trust} trust, {side.name} ({signed(side.cube)}): {side.text()}"
            for trust, side in (("High", self.high), ("Low", self.low))
        )


class EffectCard(Card, frozen=True, kw_only=True):
    """A trigger, a token or one of a planet's own cards: a name for a list of effects."""

    effects: tuple[Effect, ...] = ()

    def text(self) -> str:
        return sentences(self.effects)

    def __format__(self, part: str) -> str:
        """An event's "{card:text}" gives the rules text, which is then written only if read."""
        return self.text() if part == "text" else self.name


class Objective(Card, frozen=True, kw_only=True):
    """Met when its goals hold, or when its action has been taken `times` times (F18)."""

    goals: tuple[Goal, ...] = ()
    actions: tuple[ActionSpace, ...] = ()
    """If `times` is set, the last of these is the one that counts."""
    times: int = 0
    setup: tuple[Effect, ...] = ()
    reward: tuple[Effect, ...] = ()

    def text(self) -> str:
        if self.times:
            action = self.actions[-1]
            often = {1: "", 2: " twice"}.get(self.times, f" {self.times} times")
            return f"Take the {action.name} action{often}"
        return capital(listing([goal.text() for goal in self.goals]))
