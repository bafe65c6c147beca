"""A position as a level's document, and whether it is possible: whether that reads as a level."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from game.content.documents import changes
from game.content.drawings import as_rows, places, renamed
from game.content.errors import BadFile, fold
from game.content.layers import built_in_content, with_layer
from game.content.layout import new_explorer
from game.content.level import Level
from game.content.packs import FORMAT
from game.content.problems import Problem
from game.content.reading import read_level
from game.editor.controls import TABLE
from game.editor.planet_editor import editor_for, named_pieces
from game.editor.position import Position, TomlTable, non_defaults
from game.editor.restocking import cards_out
from game.engine import Reason, Refusal
from game.framework import pieces
from game.framework.decks import DIE
from game.framework.state import Explorer, Node, State
from game.framework.words import PLAIN, RESOURCES

_IMPOSSIBLE = Reason("{subject}: {problem}")
_CONTENT = ("framework", "difficulty", "decks", "cards")


def own_content(level: Level, base: Level) -> TomlTable:
    """Returns the cards, numbers and packs that a level adds, and its story unless it is a task."""
    content = {key: level.document[key] for key in _CONTENT if level.document.get(key)}
    changed = changes(base.document, content)
    story = level.story if level.is_position else ""
    return {**non_defaults(story=(story, ""), packs=(list(level.pack_names), [])), **changed}


def document(position: Position) -> TomlTable:
    """Returns a document that holds only what differs from the built-in content."""
    state, laid = position.state, position.laid()
    triggers = position.base.triggers[len(state.explorers)]
    top: TomlTable = {"format": FORMAT, "planet": state.box.planet.name, "title": position.title}
    top |= non_defaults(
        time=(state.time, 1),
        trust=("high" if state.high_trust else "low", "high"),
        stock=({name: state.stocked(name) for name in RESOURCES if state.stocked(name)}, {}),
        rolls=(list(position.script.get(DIE, ())), []),
        draws=(_draws(position), {}),
    )
    if state.triggers != triggers:
        top["trigger"] = [{"name": t.name, "space": t.space} for t in state.triggers]
    top["node"] = [_node(position, node) for node in state.nodes]
    top["explorer"] = [_explorer(state, explorer) for explorer in state.explorers]
    editor_for(position.state).write(position, top)
    unknown = len(state.nodes) - len(laid) + top.get("stack", 0)
    top |= non_defaults(deal=([card for card in position.deal if card not in laid][:unknown], []))
    top |= non_defaults(drawing=(_drawings(position), []))
    return {**top, **_with_counters(position)}


def _with_counters(position: Position) -> Mapping[str, Any]:
    """Returns the position's content, with each counter starting at its present value."""
    state, content = position.state, position.content
    if state.counters == state.box.counters:
        return content
    cards = content.get("cards", {})
    written = {fold(name): keys for name, keys in cards.get("counter", {}).items()}
    counters = {n: {**written.get(fold(n), {}), "start": at} for n, at in state.counters.items()}
    return {**content, "cards": {**cards, "counter": counters}}


def _draws(position: Position) -> TomlTable:
    """Returns each deck's scripted draws, without the cards that are already in play."""
    decks = {
        deck: [card for card in position.script.get(deck, ()) if card not in out]
        for deck, out in cards_out(position.state).items()
    }
    return {deck: cards for deck, cards in decks.items() if cards}


def _node(position: Position, node: Node) -> TomlTable:
    state, face, opportunity = position.state, position.face(node), position.opportunity_on(node)
    return {"at": list(node.at)} | non_defaults(
        card=(face.card if face else PLAIN, PLAIN),
        draw=(face is None, False),
        revealed=(node.card is not None, face is not None),
        turned=(node.turned * 90, 0),
        data=(node.data, 0),
        materials=(node.materials, 0),
        opportunity=(opportunity, ""),
        investigated=(node.investigated, bool(opportunity)),
        structure=(position.structure_on(node), ""),
        tokens=([token.name for token in state.tokens if token.node == node.id], []),
    )


def _explorer(state: State, explorer: Explorer) -> TomlTable:
    box, seat = state.box, explorer.seat
    new = new_explorer(box, seat, explorer.name, explorer.node)
    implied = [box.breakthroughs[card].discipline for card in explorer.breakthroughs]
    return {"name": explorer.name, "at": list(state.node_of(seat).at)} | non_defaults(
        starts=(seat > 0 and seat == state.turn.seat, False),
        focus=(list(explorer.focus), list(new.focus)),
        endurance=(explorer.endurance, new.endurance),
        pursuit=(explorer.pursuit, new.pursuit),
        insight=(explorer.insight, 0),
        trait=(explorer.trait, ""),
        breakthroughs=(list(explorer.breakthroughs), []),
        comprehension=(list(explorer.comprehension), implied),
        distress=({held.covers: held.card for held in explorer.distress}, {}),
        discoveries=({held.name: held.anomaly for held in explorer.discoveries}, {}),
        inventory=([token.name for token in state.tokens if token.holder == seat], []),
        engaged=([o.card for o in state.opportunities if o.engaged == seat], []),
    )


def _drawings(position: Position) -> list[TomlTable]:
    """Returns the drawings as rows, with the ids that pieces will have when the file is read."""
    state = position.state
    lying = sorted((t for t in state.tokens if t.node is not None), key=lambda t: t.node or 0)
    held = sorted((t for t in state.tokens if t.node is None), key=lambda t: t.holder or 0)
    ids = places(state.laid)
    tokens = [pieces.token(token.id) for token in lying + held]
    for row in (tokens, editor_for(state).ordered_pieces(state)):
        ids |= {piece: f"{pieces.kind(piece)}:{number}" for number, piece in enumerate(row)}
    return as_rows(renamed(position.drawings, ids))


def read_position(position: Position, written: TomlTable) -> Level:
    """Reads `written`, the position's document or one made from it, as a level. Raises BadFile."""
    # A position holds its packs' cards itself, and needs the packs only for their pictures.
    whole = with_layer(built_in_content(position.state.box.planet.name), written)
    return read_level(whole, position.title, position.title, position.packs)


def as_level(position: Position) -> tuple[Level | None, list[Problem]]:
    try:
        return read_position(position, document(position)), []
    except BadFile as bad:
        return None, bad.found


def as_refusal(position: Position, problem: Problem) -> Refusal:
    """Turns a level's problem into a refusal that points at the piece concerned."""
    laid, piece = named_pieces(position.state), TABLE
    match problem.key:
        case (str(table), int(number), *_) if table in laid:
            subject, piece = laid[table][number - 1].name, laid[table][number - 1].piece
        case (str(table), *_):
            subject = f"{table}s" if table in laid else table
        case _:
            subject = "the table"
    said = problem.type.in_sandbox.format_map(problem.facts) or problem.text
    return _IMPOSSIBLE(piece, rule=problem.type.rule, subject=subject, problem=said)
