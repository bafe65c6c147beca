"""What each option has gained so far in a search, which tells the hopeless ones from the rest."""

from __future__ import annotations

from collections.abc import Hashable
from math import inf

from game.engine import Option
from game.framework.effects.opportunities import Forfeit
from game.framework.effects.tokens import Trade
from game.framework.moving import MOVE
from game.framework.spaces import SetCube
from game.framework.state import State
from game.framework.words import REST

_SLACK = 0.05
"""How much more an option may gain than it did before."""
_SETTINGS = 3
"""An option is judged in a new setting only once it has been tried in this many others."""
_SPREAD = 1.0
"""In a new setting, it may beat its best gain by this share of the range of its gains."""


class Gains:
    """A record of each option's best gain in each setting, for each turn."""

    def __init__(self) -> None:
        self._gains: dict[Hashable, dict[Hashable, float]] = {}

    def note(self, state: State, option: Option, gain: float) -> None:
        gains = self._gains.setdefault(_subject(state, option), {})
        setting = _setting(state)
        gains[setting] = max(gain, gains.get(setting, gain))

    def at_most(self, state: State, option: Option, is_quick: bool) -> float:
        """Returns the most that an option is likely to gain, which is unlimited until it is tried.

        Only a quick search judges every kind of option by its gains in other settings.
        """
        gains = self._gains.get(_subject(state, option))
        if gains is None:
            return inf
        if (gain := gains.get(_setting(state))) is not None:
            return gain + _SLACK
        if len(gains) < _SETTINGS or not (is_quick or _is_steady(option)):
            return inf
        most, least = max(gains.values()), min(gains.values())
        return most + _SLACK + _SPREAD * (most - least)


def _is_steady(option: Option) -> bool:
    """Whether its worth seldom leaps with the setting, as that of a move, Rest or ability can."""
    if isinstance(option.value, SetCube):
        return option.value.space.id != REST
    return isinstance(option.value, Forfeit | Trade)


def _subject(state: State, option: Option) -> Hashable:
    """Returns the key of an option's record. A new opportunity changes what everything is worth."""
    return state.turn.number, state.opportunities, option.action.spelling


def _setting(state: State) -> Hashable:
    """Returns a key for what a gain depends on most. It leaves out the stock and focus."""
    place = state.active.node, state.time, MOVE in state.turn.done
    return place, state.nodes, state.world, state.tokens
