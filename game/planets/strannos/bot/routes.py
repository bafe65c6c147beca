"""What it costs to get about the field as it lies: by steps, by leaps, or by towing a bridge."""

from __future__ import annotations

from functools import lru_cache
from math import inf

from game.bot.costs import parts
from game.bot.travel import Routes
from game.framework.box import Box
from game.framework.state import Node
from game.planets.strannos.rules.burden import Stick
from game.planets.strannos.rules.leaping import Leap, Sling
from game.planets.strannos.rules.sliding import Swap

TOW = 2.4
"""The cost of moving a node by one space."""
_LEAP = 1.8
_STICKY = 0.4


@lru_cache(maxsize=256)
def _leap(box: Box, card: str | None) -> int:
    """Returns how many spaces a node's own action takes whoever stands on it."""
    action = box.nodes[card].text.action if card else None
    effects = parts(action.effects if action else ())
    return max((e.n for e in effects if isinstance(e, Leap | Sling | Swap)), default=0)


@lru_cache(maxsize=256)
def _entry_cost(box: Box, card: str | None) -> float:
    entry = parts(box.nodes[card].text.entry if card else ())
    return _STICKY * sum(effect.n for effect in entry if isinstance(effect, Stick))


class StrannosRoutes(Routes):
    """LUNA closes a gap by towing a node, and gets round a barrier by swapping the two nodes."""

    gap = TOW

    @classmethod
    def entering(cls, box: Box, there: Node) -> float:
        return _entry_cost(box, there.card)

    @classmethod
    def other_way(cls, box: Box, here: Node, spaces: int) -> float:
        return _LEAP if spaces <= _leap(box, here.card) else inf
