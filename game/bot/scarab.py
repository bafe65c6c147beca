"""What the Scarab's ability is worth before it is used (F2)."""

from __future__ import annotations

from functools import lru_cache

from game.bot.holdings import DISTRESS
from game.bot.travel import Travel
from game.framework.cards import ActionSpace
from game.framework.effects.distress import DropDistress
from game.framework.effects.timeline import GainEndurance
from game.framework.in_play import is_used_up
from game.framework.phrase_trees import all_phrases
from game.framework.state import State
from game.framework.words import SCARAB

_ABOARD = 0.65
"""The share of their gain that an explorer aboard has in hand. The rest is the reason to use it."""
_PER_SPACE = 0.25
"""The share that each space of the trip home takes from that."""


def ability(state: State) -> ActionSpace | None:
    """Returns the ability, if one is fitted and has a use left."""
    card = state.box.abilities.get(state.ability)
    return card if card and not is_used_up(state, card) else None


def prospects(state: State, travel: Travel) -> float:
    """Values what each explorer could gain by it, less the farther off that they are.

    So the crew gathers for it, and saves a last use for a crewmate who is nearly there.
    """
    if not ((card := ability(state)) and (ship := state.node_named(SCARAB))):
        return 0.0
    (endurance, drops), home = _gifts(card), travel.distances(state, ship.id)
    time = endurance * state.box.numbers.timeline / len(state.explorers)
    worth = 0.0
    for each in state.explorers:
        if each.conscious:
            gain = time + DISTRESS * drops * (len(each.distress) >= drops)
            worth += gain * max(0.0, _ABOARD - _PER_SPACE * home[each.node])
    return worth


@lru_cache(maxsize=16)
def _gifts(card: ActionSpace) -> tuple[int, int]:
    """Returns the endurance that it gives an explorer, and the distress that it drops."""
    phrases = list(all_phrases(card.effects))
    return (
        sum(each.n for each in phrases if isinstance(each, GainEndurance)),
        sum(each.n for each in phrases if isinstance(each, DropDistress)),
    )
