"""Shrinks the solver's search, by merging positions and options that play out alike."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache

from msgspec.structs import replace

from game.controller.referee import Prompt
from game.engine import Option
from game.framework import verbs
from game.framework.cards import ActionSpace
from game.framework.phrases import Choose
from game.framework.spaces import SetCube
from game.framework.state import Explorer, Node, State
from game.framework.words import REST
from game.solver.relevance import LOOSE, RESOURCES, Aspect, Relevance

_ONLY_FOR = {
    verbs.SCAN: Aspect.SCANS,
    verbs.CHANGE_PURSUIT: Aspect.PURSUIT,
    verbs.MOVE_LUNA: Aspect.LUNA,
}
"""The optional actions that change one aspect only. They are skipped unless it matters."""


class Reduction:
    def __init__(self, start: State, relevance: Relevance, matters: Aspect) -> None:
        self.matters = matters
        self._has = {aspect.name: aspect in matters for aspect in Aspect}
        self._is_idle = cache(lambda effect: relevance.is_idle(effect, matters))
        self._blank = {name: 0 for name, aspect in RESOURCES.items() if aspect not in matters}
        self._blank_piles = {name: 0 for name in self._blank if RESOURCES[name] in LOOSE}
        self._blank |= {} if Aspect.TIME in matters else {"time": 0}
        self._blank |= {} if Aspect.FOCUS in matters else {"high_trust": False}
        self._nodes, self._crew = cache(self._blank_nodes), cache(self._blank_crew)
        self._skipped = {verb for verb, aspect in _ONLY_FOR.items() if aspect not in matters}
        spaces = (*start.box.dashboard, *start.box.shared)
        self._idle_spaces = {space.id for space in spaces if self._can_wait(space)}

    def _can_wait(self, space: ActionSpace) -> bool:
        """Whether a cube on the space does nothing, and could as well be set last."""
        if self.matters & (Aspect.FOCUS | Aspect.ORDER) or space.needs or space.uses:
            return False
        if space.id == REST and Aspect.REST in self.matters:
            return False
        effects = (*space.effects, *(effect for bonus in space.bonuses for effect in bonus))
        can_be_barred = any(effect.can_be_blocked for effect in space.effects)
        return not can_be_barred and all(map(self._is_idle, effects))

    # Positions

    def key(self, state: State) -> Hashable:
        """Returns a key that is equal for positions which differ in no aspect that matters."""
        crew, cubes = self._crew(state.explorers, state.turn.seat, state.turn.cubes)
        turn, nodes = replace(state.turn, cubes=cubes), self._nodes(state.nodes)
        plain = replace(state, explorers=crew, nodes=nodes, turn=turn, **self._blank)
        return state.box.planet.essence(plain)

    def table(self, state: State) -> Hashable:
        """Returns a key for the pieces alone, without the bookkeeping of a turn."""
        stock = [0 if name in self._blank else state.stocked(name) for name in RESOURCES]
        crew = [(each.node, each.distress, each.discoveries) for each in state.explorers]
        others = (state.tokens, state.opportunities, state.structures, state.removed)
        counters = state.counters.values()
        return (self._nodes(state.nodes), state.world, *others, *stock, *crew, *counters)

    def _blank_nodes(self, nodes: tuple[Node, ...]) -> tuple[Node, ...]:
        return tuple(replace(node, **self._blank_piles) for node in nodes)

    def _blank_crew(
        self, crew: tuple[Explorer, ...], seat: int, cubes: tuple[str, ...]
    ) -> tuple[tuple[Explorer, ...], tuple[str, ...]]:
        """Blanks what does not matter in the crew, and sorts the cubes if none is special."""
        blanked = []
        for explorer in crew:
            focus = explorer.focus if self._has["FOCUS"] else (0,) * len(cubes)
            if not self._has["CUBES"]:
                if explorer.seat == seat:
                    cubes, focus = zip(*sorted(zip(cubes, focus, strict=True)), strict=True)
                else:
                    focus = tuple(sorted(focus))
            explorer = replace(explorer, focus=focus)
            if not self._has["TIME"]:
                explorer = replace(explorer, endurance=int(explorer.conscious))
            if not self._has["INSIGHT"]:
                explorer = replace(explorer, insight=0, pursuit="")
            blanked.append(explorer)
        return tuple(blanked), cubes

    # Options

    def is_idle_cube(self, option: Option) -> bool:
        return type(option.value) is SetCube and option.value.space.id in self._idle_spaces

    def options(self, state: State, prompt: Prompt) -> list[Option]:
        """Returns one option from each set of options that come to the same."""
        if type(prompt.decision) is Choose and self._is_idle(prompt.decision.effect):
            return prompt.options[:1]
        kept: dict[Hashable, Option] = {}
        for option in prompt.options:
            if type(step := option.value) is not SetCube:
                if option.action.verb not in self._skipped:
                    kept[id(option)] = option
            elif step.space.id in self._idle_spaces:
                if "idle" not in kept and self._can_close(state):
                    kept["idle"] = option
            else:
                pips = self._has["FOCUS"] and state.active.focus[step.cube]
                kept.setdefault((step.space.id, pips, self._has["CUBES"] and step.cube), option)
        return list(kept.values())

    def _can_close(self, state: State) -> bool:
        """Whether idle cubes are all that the turn still needs, and ending it is any use."""
        if state.turn.number == state.box.turns and not self._has["REGROUP"]:
            return False
        has_rested = REST in state.turn.cubes or REST in self._idle_spaces
        return has_rested and state.box.planet.unfinished(state) is None

    def closing(self, prompt: Prompt) -> list[Option]:
        """Returns the option to take after an idle cube: another, or else the end of the turn."""
        useful = (o for o in prompt.options if self.is_idle_cube(o) or o.action.verb is verbs.END)
        return list(useful)[:1]
