"""What one game shows of its planet's own rules, and of the cards that the crew used."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from game.framework import events, grid, pieces, task
from game.framework.abilities import Use
from game.framework.spaces import SetCube
from game.framework.words import SCARAB, TURNED
from game.planets.luna.rules import messages as luna
from game.planets.luna.rules.repairs import Glitch
from game.planets.strannos.rules import messages as strannos

KINDS = {"F11": "breakthrough", "F12": "structure", "F13": "opportunity", "F14": "anomaly"}
"""The kind of card that each rule is about. Any other rule is about an action."""
_QUARTERS = {way: quarters for quarters, way in TURNED.items()}


class Summary(Struct):
    crew: int
    won: bool
    counts: dict[str, int]
    turnings: dict[str, int]
    """How often each card turned a node, or several at once."""
    offered: set[tuple[str, str]]
    """The kind and name of all that was a legal choice at some point, or a breakthrough held."""
    used: set[tuple[str, str]]


def summarize(game):
    offered, used = _uses(game)
    counts, turnings, names = Counter(), Counter(), {name for _, name in used}
    for event in (event for entry in game.history for event in entry.events):
        counts.update(_program_counts(event, names))
        if event.type in (strannos.NODE_TURNED, strannos.NODES_TURNED) and event.state.turn.number:
            turnings[event.source] += 1
            counts.update(ways_changed(_before_turning(event), event.state))
    crew, won = len(game.state.explorers), game.state.result == "won"
    return Summary(crew, won, dict(counts), dict(turnings), offered, used)


def _uses(game):
    offered, used = set(), set()
    for index, entry in enumerate(game.history[1:]):
        game.seek(index)
        for option in game.prompt.options:
            if card := _card(option, game):
                offered.add(card)
                if option.action == entry.action:
                    used.add(card)
        held = (name for explorer in entry.state.explorers for name in explorer.breakthroughs)
        offered.update(("breakthrough", name) for name in held)
    game.seek(len(game.history))
    return offered, used


def _card(option, game):
    step = option.value
    if isinstance(step, SetCube) and step.space.name in game.box.opportunities:
        return "opportunity", step.space.name
    if isinstance(step, SetCube):
        return KINDS.get(step.by.rule, "action"), step.space.name
    if isinstance(step, Use):
        return KINDS[step.by.rule], step.card.name
    if option in game.prompt.free.options:
        return "free action", option.action.verb.spelling.split()[1]
    return None


def _program_counts(event, actions):
    """Yields the name of each of LUNA's counts that the event adds to."""
    if event.type is luna.TILE_RAN:
        yield "tiles"
        if _is_glitched(event):
            yield "glitched tiles"
    elif event.type is events.TRIGGER_FIRED:
        if Glitch() in event.state.box.triggers[event.facts["card"]].effects:
            yield "triggers"
    elif event.type is luna.ALL_SAFE:
        yield "all safe"
    elif event.type is luna.PROGRAM_RUN:
        yield "runs"
    elif event.type is luna.DIE_WAS_SET:
        yield "die set"
    elif event.type is events.CUBE_SET:
        yield "cubes"
    elif event.source in actions and (
        event.type is luna.TILE_RESTORED
        or (event.type is luna.TILE_TO_SKIP and _is_glitched(event))
    ):
        yield "fixes"


def _is_glitched(event):
    return any(tile.glitched and tile.piece in event.pieces for tile in event.state.world.program)


def _before_turning(event):
    quarters = _QUARTERS[event.facts["way"]]
    nodes = (
        replace(node, turned=(node.turned - quarters) % 4) if node.piece in event.pieces else node
        for node in event.state.nodes
    )
    return replace(event.state, nodes=tuple(nodes))


def ways_changed(before, after):
    """Returns what a turning changed, of the conscious explorers' shortest walks.

    "objective" is a walk to a node that the open objective points at, and "cut or joined" is such
    a walk that exists on one side of the turning only. "way" also counts the walk to the ship.
    """
    changed, wanted = set(), _objective_nodes(after)
    ship = {node.id for node in after.laid if node.card == SCARAB}
    for start in {explorer.node for explorer in after.explorers if explorer.conscious}:
        for nodes in wanted:
            was, now = (_steps(state, start, nodes) for state in (before, after))
            if was != now:
                changed |= {"way", "objective"}
                if None in (was, now):
                    changed.add("cut or joined")
        if _steps(before, start, ship) != _steps(after, start, ship):
            changed.add("way")
    return changed


def _objective_nodes(state):
    """Returns sets of nodes, of which any one will do.

    Each face-up node or lying token of an unmet goal is a set, and so are the places that meet
    a need of one of the objective's actions.
    """
    if not state.task.open:
        return []
    parts = task.current(state).open_parts(state.task.done)
    goals = (goal for part in parts for goal in part.goals if not goal.met(state, state.turn.seat))
    named = {piece for goal in goals for piece in goal.pieces(state)}
    nodes = [node.id for node in state.laid if node.card and node.piece in named]
    nodes += [token.node for token in state.tokens if pieces.token(token.id) in named]
    needs = (need for part in parts for action in part.actions for need in action.needs)
    return [{node} for node in nodes] + [set(need.places(state) or ()) for need in needs]


def _steps(state, start, ends):
    """Returns the fewest steps from a node to any of the ends, or None if no walk leads there."""
    reached, steps = {start}, 0
    while reached.isdisjoint(ends):
        further = {
            there.id
            for here in (state.nodes[each] for each in reached)
            for side, there in enumerate(map(state.node_at, grid.beside(here.at)))
            if there and not grid.barrier(here, there, side, grid.STOPS_EXPLORERS)
        }
        if further <= reached:
            return None
        reached, steps = reached | further, steps + 1
    return steps
