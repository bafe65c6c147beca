"""What the players can see, as JSON types."""

from __future__ import annotations

from typing import Any

from game.controller.referee import Prompt
from game.framework import task
from game.framework.effects.opportunities import site
from game.framework.effects.timeline import turns_left
from game.framework.state import Explorer, Node, State
from game.framework.words import CUBES, RESOURCES
from game.manifest import manifests


def view(state: State, prompt: Prompt | None) -> dict[str, Any]:
    objective = task.current(state)
    shown = {
        "planet": state.box.planet.name,
        "objective": str(objective.text()) if objective else None,
        "progress": list(map(int, task.progress(state))),
        "result": state.result,
        "decision": _decision(state, prompt) if prompt else None,
        "turn": state.turn.number,
        "cubes": {cube: space or None for cube, space in zip(CUBES, state.turn.cubes, strict=True)},
        "turns_left": turns_left(state),
        "time": state.time,
        "triggers": [{"space": trigger.space, "name": trigger.name} for trigger in state.triggers],
        "trust": "high" if state.high_trust else "low",
        "stock": {resource: state.stocked(resource) for resource in RESOURCES},
        "counters": dict(state.counters),
        "roll": state.roll or None,
        "explorers": [_explorer(state, explorer) for explorer in state.explorers],
        "nodes": [_node(state, node) for node in state.laid],
        "opportunities": [
            {"card": opportunity.card, "at": list(state.nodes[site(state, opportunity)].at)}
            for opportunity in state.opportunities
        ],
        **{key: [] for planet in manifests().values() for key in planet.view_lists},
    }
    state.box.planet.describe(state, shown)
    return shown


def _decision(state: State, prompt: Prompt) -> dict[str, Any]:
    decision = prompt.decision
    return {
        "kind": decision.kind(),
        "explorer": state.explorers[decision.decider(state)].name,
        "prompt": decision.prompt(state),
        "options": [option.action.spelling for option in prompt.answers.options],
        "free": [option.action.spelling for option in prompt.free.options],
    }


def _explorer(state: State, explorer: Explorer) -> dict[str, Any]:
    return {
        "name": explorer.name,
        "at": list(state.nodes[explorer.node].at),
        "focus": dict(zip(CUBES, explorer.focus, strict=True)),
        "endurance": explorer.endurance,
        "insight": explorer.insight,
        "distress": len(explorer.distress),
        "covered": {held.covers: held.card for held in explorer.distress if held.covers},
        "trait": explorer.trait or None,
        "pursuit": explorer.pursuit,
        "comprehension": list(explorer.comprehension),
        "breakthroughs": list(explorer.breakthroughs),
        "discoveries": {found.name: found.anomaly for found in explorer.discoveries},
        "inventory": [token.name for token in state.tokens if token.holder == explorer.seat],
    }


def _node(state: State, node: Node) -> dict[str, Any]:
    return {
        "id": node.id,
        "at": list(node.at),
        "card": node.card,
        "turned": node.turned * 90,
        "data": node.data,
        "materials": node.materials,
        "investigated": node.investigated,
        "structure": next((s.name for s in state.structures if s.node == node.id), None),
        "tokens": [token.name for token in state.tokens if token.node == node.id],
    }
