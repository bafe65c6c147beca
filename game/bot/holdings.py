"""Values what the crew has in hand, whatever the objective, in spaces of the timeline."""

from __future__ import annotations

from functools import lru_cache

from game.bot import learning
from game.bot.costs import parts, price
from game.bot.wants import wants
from game.framework.box import Box
from game.framework.cards import Ability
from game.framework.effects.focus import GainFocus
from game.framework.effects.science import GainInsight
from game.framework.state import Explorer, State
from game.framework.words import RESOURCES

_PIPS = (0.0, 0.6, 1.0, 1.25)
"""A cube's worth by its pips. The first saves a space of time; the third may go unused."""
_STOCK = (0.0, 0.35, 0.6, 0.65, 0.7)
_TRUST = 0.6
_YIELDS = {GainFocus: 0.36, GainInsight: 0.08}
"""What a structure's output is worth until it is taken. Less than in hand, or it would stay."""
_MOST_SPARE = 12
_DISCOVERY = 0.5
DISTRESS = 0.9
COVERED = {"investigate": 0.7, "recover": 0.6, "traverse": 0.5, "support": 0.2, "": 0.2}
"""How much each dashboard action is missed while a distress covers it."""
_THIN_DECK = (3.0, 1.5, 0.5)
"""The penalty by distress cards left, since the draw after the last costs a lap (F9)."""
_UNCONSCIOUS = 2.0


def total(state: State) -> float:
    worth = _crew(state.box, state.explorers, wants(state).disciplines) - state.time
    worth += _stock(state.data, state.materials, state.power) + _TRUST * state.high_trust
    if state.structures:
        worth += _spare_stock(state)
    cards = len(state.decks["distress"])
    return worth - _THIN_DECK[cards] if cards < len(_THIN_DECK) else worth


@lru_cache(maxsize=4096)
def _crew(box: Box, crew: tuple[Explorer, ...], asked: frozenset[str]) -> float:
    """Values the explorers and their laps. A lap costs the same whoever is unconscious."""
    numbers, each = box.numbers, [explorer.endurance for explorer in crew]
    behind = each.count(0) * (max(each) - numbers.endurance)
    laps = (sum(each) + behind) / len(each)
    learned = learning.progress(box, crew) + learning.readiness(box, crew, asked)
    return laps * numbers.timeline + sum(map(_explorer, crew)) + learned


def by_kind(state: State) -> dict[str, float]:
    """Returns the parts of `total` that an action can raise, keyed by a hint's words for each."""
    box, crew, asked = state.box, state.explorers, wants(state).disciplines
    stock = _stock(state.data, state.materials, state.power)
    return {
        "frees the action that it covered": -sum(map(_distress, crew)),
        "restores focus for later actions": sum(map(_focus, crew)),
        "stocks up for the price of an opportunity": stock,
        "works toward a breakthrough": learning.progress(box, crew),
        "helps the crew meet a card's need for comprehension": learning.readiness(box, crew, asked),
        "gives the spare stock a use": _spare_stock(state),
        "saves focus the next time that trust is lost": _TRUST * state.high_trust,
        "gives the crew more time": sum(explorer.endurance for explorer in crew),
    }


@lru_cache(maxsize=512)
def _stock(*amounts: int) -> float:
    return sum(_STOCK[min(held, len(_STOCK) - 1)] for held in amounts)


def _spare_stock(state: State) -> float:
    """Returns what the structures add to the worth of the stock that no card asks for."""
    worth, spoken_for = 0.0, wants(state).stock
    for structure in state.structures:
        if structure.stage != "falling":
            resource, rate = _rate(state.box.structures[structure.name].ability)
            if rate:
                worth += _beyond_stock(
                    rate, spoken_for[RESOURCES.index(resource)], state.stocked(resource)
                )
    return worth


@lru_cache(maxsize=64)
def _rate(ability: Ability) -> tuple[str, float]:
    """Returns the resource that an ability turns into focus or insight, and what each earns."""
    gains = (e for e in parts(ability.effects) if isinstance(e, GainFocus | GainInsight))
    earned = sum(_YIELDS.get(type(effect), 0.0) * effect.n for effect in gains)
    paid = price(ability.effects)
    return (paid[0].resource, earned / paid[0].n) if len(paid) == 1 and paid[0].n else ("", 0.0)


@lru_cache(maxsize=512)
def _beyond_stock(rate: float, spoken_for: int, held: int) -> float:
    spare = range(spoken_for, min(held, spoken_for + _MOST_SPARE))
    return sum(max(0.0, rate - (_stock(n + 1) - _stock(n))) for n in spare)


def _distress(explorer: Explorer) -> float:
    return sum(DISTRESS + COVERED.get(held.covers, 0.0) for held in explorer.distress)


def _focus(explorer: Explorer) -> float:
    return sum(_PIPS[pips] for pips in explorer.focus)


@lru_cache(maxsize=4096)
def _explorer(explorer: Explorer) -> float:
    if not explorer.conscious:
        return -_UNCONSCIOUS - _distress(explorer)
    found = _DISCOVERY * len(explorer.discoveries)
    return _focus(explorer) + found - _distress(explorer)
