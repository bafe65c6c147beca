"""The base game as the engine sees it."""

from __future__ import annotations

from operator import attrgetter

from game import engine
from game.engine import Menu
from game.framework import task
from game.framework.abilities import list_abilities
from game.framework.contributing import list_contributions
from game.framework.effects.distress import list_shifts
from game.framework.effects.opportunities import list_forfeits
from game.framework.effects.science import pursuit_changes
from game.framework.effects.tokens import list_trades
from game.framework.reactions import watch_events
from game.framework.state import Run, State, Step
from game.framework.turn import Regroup, TakeTurn
from game.framework.window import Window

_TAKE_TURN = TakeTurn()


class Framework(engine.Rules[State]):
    # It is asked after every step, and a getter costs no Python call.
    over = attrgetter("result")

    def idle(self, state: State) -> Step:
        return _TAKE_TURN if state.explorers[state.turn.seat].endurance > 0 else Regroup()

    def watch(self, run: Run) -> None:
        task.watch(run)
        if run.state.box.reactions:
            watch_events(run)
        run.state.box.planet.watch(run)

    def may_repeat(self, state: State) -> bool:
        if state.agenda and type(state.agenda[-1]) is not Window:
            return True
        return state.box.names_clash

    def free(self, state: State, menu: Menu) -> None:
        list_abilities(state, menu)
        if state.box.has_free_actions:
            list_contributions(state, menu)
        holders = state.tokens and [token.holder for token in state.tokens]
        for explorer in state.explorers:
            if explorer.discoveries or explorer.seat in holders:
                list_trades(state, explorer, menu)
            if explorer.endurance > 0:
                menu.options.extend(pursuit_changes(explorer.seat, explorer.name, explorer.pursuit))
                if explorer.distress:
                    list_shifts(state, explorer, menu)
                if state.opportunities:
                    list_forfeits(state, explorer, menu)


RULES = Framework()
