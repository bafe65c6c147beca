"""The free actions that come from cards: breakthroughs, structures and anomalies (F11 to F14)."""

from __future__ import annotations

from game.engine import Menu, Option, Refusal
from game.framework import events, pieces, refusals, verbs
from game.framework.cards import Ability
from game.framework.limits import limited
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


def list_abilities(state: State, menu: Menu) -> None:
    for explorer in state.explorers:
        if explorer.endurance > 0:
            if explorer.breakthroughs:
                _breakthroughs(state, explorer, menu)
            if state.structures:
                _structures(state, explorer, menu)
            if explorer.discoveries:
                _anomalies(state, explorer, menu)
    state.box.planet.free_abilities(state, menu)


def _offer(state: State, menu: Menu, use: Use, refusal: Refusal | None) -> None:
    card, by = use.card, use.by
    if refusal is None and card.needs:
        refusal = unmet(state, card.needs, by)
    refusal = refusal or first_block(state, card.effects, by)
    if refusal is None or menu.wide:
        name = state.explorers[by.seat].name
        action = (verbs.CONSUME if use.consumed else verbs.USE)(name, slug(by.name), actor=by.seat)
        label = f"{name} {'consumes' if use.consumed else 'uses'} {by.name}"
        menu.add(Option(action, use, by.piece, label=label), refusal)


def _breakthroughs(state: State, explorer: Explorer, menu: Menu) -> None:
    barred = limited(state, explorer.seat, "no breakthroughs")
    for name in explorer.breakthroughs:
        by = Cause(explorer.seat, "F11", name, pieces.card(name))
        refusal = barred
        if by.piece in state.turn.done:
            refusal = refusals.USED_THIS_TURN(by.piece, card=name)
        _offer(state, menu, Use(state.box.breakthroughs[name], by, once=True), refusal)


def _structures(state: State, explorer: Explorer, menu: Menu) -> None:
    barred = limited(state, explorer.seat, "no structures")
    for structure in state.structures:
        name = structure.name
        by = Cause(explorer.seat, "F12", name, pieces.structure(name))
        refusal = barred
        if structure.stage == "rising":
            refusal = refusals.STILL_BUILDING(by.piece, structure=name)
        _offer(state, menu, Use(state.box.structures[name].ability, by), refusal)


def _anomalies(state: State, explorer: Explorer, menu: Menu) -> None:
    for discovery in explorer.discoveries:
        by = Cause(explorer.seat, "F14", discovery.name, pieces.card(discovery.name))
        use = Use(state.box.anomalies[discovery.anomaly], by, consumed=discovery)
        _offer(state, menu, use, None)


class Use(Step, frozen=True):
    card: Ability
    by: Cause
    once: bool = False
    consumed: Discovery | None = None

    def perform(self, run: Run) -> None:
        explorer = run.state.explorers[self.by.seat]
        if self.once:
            use_up(run, self.by.piece)
        if self.consumed:
            left = without(explorer.discoveries, self.consumed)
            set_explorer(run, explorer.seat, discoveries=left)
        event = events.CONSUMED if self.consumed else events.USED
        tell(run, self.by, event, self.by.piece, explorer=explorer, card=self.by.name)
        run.push(*steps(self.card.effects, self.by), SETTLE)
