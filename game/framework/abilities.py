"""The free actions that come from cards: breakthroughs, structures and anomalies (F11 to F14)."""

from __future__ import annotations

from functools import lru_cache

from game.engine import Menu, Option
from game.framework import events, pieces, refusals, verbs
from game.framework.cards import Ability
from game.framework.in_play import limited
from game.framework.phrases import Cause, first_block, steps, tell, unmet
from game.framework.settle import SETTLE
from game.framework.state import (
    Discovery,
    Explorer,
    Run,
    State,
    Step,
    set_explorer,
    use_up,
    without,
)
from game.framework.words import slug

_BREAKTHROUGH, _STRUCTURE, _ANOMALY = "F11", "F12", "F14"


def list_abilities(state: State, menu: Menu, one_will_do: bool = False) -> None:
    for explorer in state.explorers:
        if state.structures or explorer.breakthroughs or explorer.discoveries:
            if explorer.endurance > 0:
                _list_own(state, explorer, menu)
            if one_will_do and menu.options:
                return
    state.box.planet.free_abilities(state, menu)


def _list_own(state: State, explorer: Explorer, menu: Menu) -> None:
    box, seat, who = state.box, explorer.seat, explorer.name
    for name in explorer.breakthroughs:
        option = _use(box.breakthroughs[name], _BREAKTHROUGH, seat, who)
        if option.piece not in state.turn.done:
            _offer(state, menu, option, "no breakthroughs")
        elif menu.wide:
            menu.add(option, refusals.USED_THIS_TURN(option.piece, card=name))
    for structure in state.structures:
        option = _use(box.structures[structure.name].ability, _STRUCTURE, seat, who)
        if structure.stage != "rising":
            _offer(state, menu, option, "no structures")
        elif menu.wide:
            menu.add(option, refusals.STILL_BUILDING(option.piece, structure=structure.name))
    for discovery in explorer.discoveries:
        option = _use(box.anomalies[discovery.anomaly], _ANOMALY, seat, who, discovery)
        if option.piece not in state.turn.done:
            _offer(state, menu, option)
        elif menu.wide:
            menu.add(option, refusals.USED_THIS_TURN(option.piece, card=discovery.name))


def _offer(state: State, menu: Menu, option: Option, limit: str = "") -> None:
    """Lists an ability. A card in play that sets `limit` bars it."""
    card, by = option.value.card, option.value.by
    if card.ongoing and not card.effects:
        return
    refusal = unmet(state, card.needs, by) if card.needs else None
    refusal = refusal or first_block(state, card.effects, by)
    if refusal is None or menu.wide:
        menu.add(option, (limited(state, by.seat, limit) if limit else None) or refusal)


@lru_cache(maxsize=1024)
def _use(card: Ability, rule: str, seat: int, who: str, found: Discovery | None = None) -> Option:
    """Returns the option of using an ability. An anomaly takes its discovery's name."""
    name = found.name if found else card.name
    piece = pieces.structure(name) if rule == _STRUCTURE else pieces.card(name)
    found = None if card.keeps else found
    use = Use(card, Cause(seat, rule, name, piece), found)
    action = (verbs.CONSUME if found else verbs.USE)(who, slug(name), actor=seat)
    label = f"{who} consumes {name}" if found else f"{who} uses {name}"
    return Option(action, use, piece, label=label)


class Use(Step, frozen=True):
    card: Ability
    by: Cause
    consumed: Discovery | None = None

    def perform(self, run: Run) -> None:
        explorer = run.state.explorers[self.by.seat]
        if self.by.rule == _BREAKTHROUGH or self.card.keeps:
            use_up(run, self.by.piece)
        if self.consumed:
            left = without(explorer.discoveries, self.consumed)
            set_explorer(run, explorer.seat, discoveries=left)
        event = events.CONSUMED if self.consumed else events.USED
        tell(run, self.by, event, self.by.piece, explorer=explorer, card=self.by.name)
        run.push(*steps(self.card.effects, self.by), SETTLE)
