"""Values what the crew has in hand, whatever the objective, in spaces of the timeline."""

from __future__ import annotations

from functools import lru_cache

from game.framework.box import Box
from game.framework.state import Explorer, State

_PIPS = (0.0, 0.6, 1.0, 1.25)
"""A cube's worth by its pips. The first saves a space of time; the third may go unused."""
_STOCK = (0.0, 0.35, 0.6, 0.65, 0.7)
_TRUST = 0.6
_INSIGHT = 0.1
_DISCOVERY = 0.5
_DISTRESS = 0.9
_COVERED = {"investigate": 0.7, "recover": 0.6, "traverse": 0.5, "support": 0.2, "": 0.2}
_THIN_DECK = (3.0, 1.5, 0.5)
"""The penalty by distress cards left, since the draw after the last costs a lap (F9)."""
_UNCONSCIOUS = 2.0


def total(state: State) -> float:
    worth = _crew(state.box, state.explorers) - state.time + _TRUST * state.high_trust
    worth += _stock(state.data, state.materials, state.power)
    cards = len(state.decks["distress"])
    return worth - _THIN_DECK[cards] if cards < len(_THIN_DECK) else worth


@lru_cache(maxsize=4096)
def _crew(box: Box, crew: tuple[Explorer, ...]) -> float:
    """Values the explorers and their laps. A lap costs the same whoever is unconscious."""
    numbers, each = box.numbers, [explorer.endurance for explorer in crew]
    behind = each.count(0) * (max(each) - numbers.endurance)
    laps = (sum(each) + behind) / len(each)
    return laps * numbers.timeline + sum([_explorer(one, numbers.insight) for one in crew])


def by_kind(state: State) -> dict[str, float]:
    """Returns the parts of `total` that an action can raise, keyed by a hint's words for each."""
    crew, track = state.explorers, state.box.numbers.insight
    stock = _stock(state.data, state.materials, state.power)
    return {
        "frees the action that it covered": -sum(map(_distress, crew)),
        "restores focus for later actions": sum(map(_focus, crew)),
        "stocks up for the price of an opportunity": stock,
        "works toward a breakthrough": sum(_learning(explorer, track) for explorer in crew),
        "saves focus the next time that trust is lost": _TRUST * state.high_trust,
        "gives the crew more time": sum(explorer.endurance for explorer in crew),
    }


@lru_cache(maxsize=512)
def _stock(*amounts: int) -> float:
    return sum(_STOCK[min(held, len(_STOCK) - 1)] for held in amounts)


def _distress(explorer: Explorer) -> float:
    return sum(_DISTRESS + _COVERED.get(held.covers, 0.0) for held in explorer.distress)


def _focus(explorer: Explorer) -> float:
    return sum(_PIPS[pips] for pips in explorer.focus)


def _learning(explorer: Explorer, track: int) -> float:
    return _INSIGHT * (explorer.insight + (track + 1) * len(explorer.comprehension))


@lru_cache(maxsize=4096)
def _explorer(explorer: Explorer, track: int) -> float:
    if not explorer.conscious:
        return -_UNCONSCIOUS - _distress(explorer)
    found = _DISCOVERY * len(explorer.discoveries)
    return _focus(explorer) + _learning(explorer, track) + found - _distress(explorer)
