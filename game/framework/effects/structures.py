"""Building and destroying structures (F12)."""

from __future__ import annotations

from functools import lru_cache

from msgspec.structs import replace

from game.engine import Refusal
from game.framework import events, pieces, refusals
from game.framework.effects.science import present
from game.framework.effects.timeline import advance_time
from game.framework.phrases import Cause, Effect, tell
from game.framework.state import Node, Run, State, Structure, without


def standing(state: State, name: str) -> Structure | None:
    for structure in state.structures:
        if structure.name == name:
            return structure
    return None


@lru_cache(maxsize=256)
def _no_build_site(node: Node) -> Refusal:
    return refusals.NO_BUILD_SITE(node.piece, node=node)


class Build(Effect, frozen=True):
    wording = "build it on your node's build site; [time] +1 without {discipline}"
    structure: str
    discipline: str

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        node = state.node_of(by.seat)
        if node.card is None or not state.box.nodes[node.card].build_site:
            return _no_build_site(node)
        for other in state.structures:
            if other.node == node.id:
                return refusals.BUILD_SITE_TAKEN(node.piece, structure=other.name, node=node)
        return None

    def apply(self, run: Run, by: Cause) -> None:
        node = run.state.node_of(by.seat)
        run.set(structures=(*run.state.structures, Structure(self.structure, node.id, "rising")))
        piece = pieces.structure(self.structure)
        tell(run, by, events.BUILD_BEGUN, node.piece, piece, structure=self.structure, node=node)
        if not present(run.state, node.id, self.discipline):
            advance_time(run, by, 1)


class Destroy(Effect, frozen=True):
    wording = "take it down, on its node; [time] +1"
    structure: str

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        structure = standing(state, self.structure)
        assert structure is not None
        if structure.node == state.explorers[by.seat].node:
            return None
        node = state.nodes[structure.node]
        return refusals.STRUCTURE_ELSEWHERE(node.piece, structure=self.structure, node=node)

    def apply(self, run: Run, by: Cause) -> None:
        _restage(run, self.structure, "falling")
        advance_time(run, by, 1)


def _restage(run: Run, name: str, stage: str) -> None:
    structures = run.state.structures
    run.set(structures=tuple(replace(s, stage=stage) if s.name == name else s for s in structures))


def finish_structures(run: Run) -> None:
    for structure in run.state.structures:
        piece = pieces.structure(structure.name)
        if structure.stage == "rising":
            _restage(run, structure.name, "built")
            run.tell(events.BUILT, piece, structure=structure.name)
        elif structure.stage == "falling":
            run.set(structures=without(run.state.structures, structure))
            run.tell(events.DESTROYED, piece, structure=structure.name)
