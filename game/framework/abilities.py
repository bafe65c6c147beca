"""The free actions that come from cards: breakthroughs, structures and anomalies (F11 to F14)."""

from __future__ import annotations

from game.engine import Menu, Option, Refusal
from game.framework import pieces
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


def _offer(state: State, menu: Menu, use: Use, verb: str, refusal: Refusal | None) -> None:
    card, by = use.card, use.by
    if refusal is None and card.needs:
        refusal = unmet(state, card.needs, by)
    refusal = refusal or first_block(state, card.effects, by)
    if refusal is None or menu.wide:
        name = state.explorers[by.seat].name
        said = f"{name} {verb} {slug(by.name)}"
        menu.add(Option(said, use, by.piece, label=f"{name} {verb} {by.name}"), refusal)


def _breakthroughs(state: State, explorer: Explorer, menu: Menu) -> None:
    barred = limited(state, explorer.seat, "no breakthroughs")
    for name in explorer.breakthroughs:
        by = Cause(explorer.seat, "F11", name, pieces.card(name))
        refusal = barred
        if by.piece in state.turn.done:
            refusal = Refusal("F11", "{} works once a turn", (name,), (by.piece,))
        _offer(state, menu, Use(state.box.breakthroughs[name], by, once=True), "uses", refusal)


def _structures(state: State, explorer: Explorer, menu: Menu) -> None:
    barred = limited(state, explorer.seat, "no structures")
    for structure in state.structures:
        name = structure.name
        by = Cause(explorer.seat, "F12", name, pieces.structure(name))
        refusal = barred
        if structure.stage == "rising":
            refusal = Refusal("F12", "the {} works from the regroup on", (name,), (by.piece,))
        _offer(state, menu, Use(state.box.structures[name].ability, by), "uses", refusal)


def _anomalies(state: State, explorer: Explorer, menu: Menu) -> None:
    for discovery in explorer.discoveries:
        by = Cause(explorer.seat, "F14", discovery.name, pieces.card(discovery.name))
        use = Use(state.box.anomalies[discovery.anomaly], by, consumed=discovery)
        _offer(state, menu, use, "consumes", None)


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
        verb = "consumes" if self.consumed else "uses"
        tell(run, self.by, "ability", f"{explorer.name} {verb} {self.by.name}.", self.by.piece)
        run.push(*steps(self.card.effects, self.by), SETTLE)
