"""The numbers and cards that can be set on the table, on a node and on an explorer."""

from __future__ import annotations

from functools import partial

from msgspec.structs import replace

from game.content.layout import MOST_PILE, face_of
from game.content.limits import MOST_NAME
from game.editor import controls, crew, nodes
from game.editor.controls import TABLE, Count, Pick, Select, Setting, Text, count, one, switch
from game.editor.planet_editor import editor_for
from game.editor.position import Position
from game.framework import pieces, task
from game.framework.decks import DIE
from game.framework.effects import distress, opportunities
from game.framework.effects.control import MOST_COUNTER
from game.framework.state import Explorer, Node, Trigger, Turn, swapped
from game.framework.words import CUBES, DISCIPLINES, LOOSE, MOST_FOCUS, name_for


def settings(position: Position, piece: str) -> list[Setting]:
    """Returns the settings of a piece, or of the whole `TABLE`."""
    state, editor = position.state, editor_for(position.state)
    if pieces.kind(piece) == "node":
        node = state.nodes[int(pieces.key(piece))]
        face = position.face(node)
        return _node(position, node) + (editor.node_settings(position, node, face) if face else [])
    if pieces.kind(piece) == "explorer":
        explorer = state.explorers[int(pieces.key(piece))]
        name = Text("Name", explorer.name, MOST_NAME, partial(crew.rename, position, explorer.seat))
        own = editor.explorer_settings(position, explorer.seat)
        # A name cannot change in a game, whose log spells its actions with the names.
        return [
            *([] if position.game else [name]),
            *own,
            *_explorer(position, explorer),
            *_holdings(position, explorer),
        ]
    if piece == TABLE:
        return _table(position) + editor.table_settings(position)
    return editor.piece_settings(position, piece)


def _table(position: Position) -> list[Setting]:
    state, edit = position.state, position.with_state
    box, numbers = state.box, state.box.numbers
    return [
        *(_progress(position) if position.game else [_whose_turn(position)]),
        Count("Time", state.time, range(1, numbers.timeline + 1), lambda n: edit(time=n)),
        one("Trust", {True: "High", False: "Low"}, state.high_trust, lambda t: edit(high_trust=t)),
        *(count(name_for(name), state.stocked(name), MOST_PILE, edit, name) for name in LOOSE),
        count("Power", state.power, numbers.power, edit, "power"),
        *([] if position.game else [_next_roll(position)]),
        *controls.upcoming(position, opportunities.DECK, box.opportunities),
        *controls.upcoming(position, distress.DECK, box.distress),
        *(
            setting
            for deck, cards in box.own_decks.items()
            for setting in controls.upcoming(position, deck, {c: box.events[c] for c in cards})
        ),
        *(_counter(position, name) for name in box.counters),
        *(_trigger(position, name) for name in position.known(box.triggers)),
    ]


def _whose_turn(position: Position) -> Select:
    state, edit = position.state, position.with_state
    names = {explorer.seat: explorer.name for explorer in state.explorers}
    return one("Whose turn", names, state.turn.seat, lambda seat: edit(turn=Turn(1, seat)))


def _next_roll(position: Position) -> Select:
    faces = {face: str(face) for face in sorted(set(position.state.box.numbers.die))}
    roll = next(iter(position.script.get(DIE, ())), 0)
    return one("Next roll", {0: "By chance", **faces}, roll, partial(position.with_next, DIE))


def _progress(position: Position) -> list[Count]:
    """Returns a setting for how often the objective's action has been taken, if it counts that."""
    now, objective = position.state.task, task.current(position.state)
    if objective is None or not objective.times:
        return []

    def count_to(times: int) -> Position:
        return position.with_state(task=replace(now, progress=times))

    return [Count("Objective progress", now.progress, range(objective.times + 1), count_to)]


def _counter(position: Position, name: str) -> Count:
    counters = position.state.counters

    def turn_to(value: int) -> Position:
        return position.with_state(counters={**counters, name: value})

    return Count(name, counters[name], range(MOST_COUNTER + 1), turn_to)


def _trigger(position: Position, name: str) -> Select:
    state = position.state

    def place(spaces: tuple[int, ...]) -> Position:
        others = [trigger for trigger in state.triggers if trigger.name != name]
        placed = [Trigger(space, name) for space in sorted(spaces)]
        return position.with_state(triggers=(*others, *placed))

    spaces = {space: str(space) for space in range(1, state.box.numbers.timeline + 1)}
    now = [trigger.space for trigger in state.triggers if trigger.name == name]
    return controls.several(f"{name} spaces", spaces, now, place)


def _node(position: Position, node: Node) -> list[Setting]:
    state, edit = position.state, partial(position.with_node, node.id)
    box, face, up = state.box, position.face(node), node.card is not None
    show = partial(position.with_face, node.id)
    cards = [
        Pick("Unknown", not face, partial(show, None, False), "Face down, and dealt when revealed.")
    ]
    for name, printed in box.nodes.items():
        take = partial(show, face_of(box, name), up)
        cards.append(Pick(name, bool(face and face.card == name), take, printed.text.text()))
    staying = {name: card for name, card in box.opportunities.items() if not card.engaged}

    def investigate(done: bool) -> Position:
        """An uninvestigated node has no opportunity, so taking this back removes it."""
        return edit(investigated=True) if done else nodes.open_opportunity(position, "", node.id)

    def turn_face(face_up: bool) -> Position:
        return position if face_up == up else nodes.flip(position, node.id)

    structures = {name: card.ability for name, card in box.structures.items()}
    built = position.structure_on(node)
    open_here = partial(nodes.open_opportunity, position, node_id=node.id)
    return [
        Select("Card", cards),
        one("Face", {True: "Up", False: "Down"}, up, turn_face),
        controls.degrees(node.turned, lambda quarters: edit(turned=quarters)),
        *(count(name_for(name), node.holds(name), MOST_PILE, edit, name) for name in LOOSE),
        switch("Investigated", node.investigated, investigate),
        controls.card("Opportunity", staying, position.opportunity_on(node), open_here),
        controls.card("Structure", structures, built, lambda s: nodes.build(position, s, node.id)),
    ]


def _explorer(position: Position, explorer: Explorer) -> list[Setting]:
    box, edit = position.state.box, partial(position.with_explorer, explorer.seat)
    pursuits = {each: name_for(each) for each in DISCIPLINES}

    def focus(cube: int, pips: int) -> Position:
        return edit(focus=swapped(explorer.focus, cube, pips))

    return [
        controls.card("Trait", box.traits, explorer.trait, lambda name: edit(trait=name)),
        *(
            Count(name_for(name), explorer.focus[cube], range(MOST_FOCUS + 1), partial(focus, cube))
            for cube, name in enumerate(CUBES)
        ),
        count("Endurance", explorer.endurance, box.numbers.endurance, edit, "endurance"),
        count("Insight", explorer.insight, box.numbers.insight - 1, edit, "insight"),
        one("Pursuit", pursuits, explorer.pursuit, lambda pursuit: edit(pursuit=pursuit)),
    ]


def _holdings(position: Position, explorer: Explorer) -> list[Setting]:
    state, box, seat = position.state, position.state.box, explorer.seat
    slots = range(box.numbers.comprehension_slots + 1)
    covers = {held.covers: held.card for held in explorer.distress}
    found: list[Setting] = []
    for name in DISCIPLINES:
        comprehend = partial(crew.set_comprehension, position, seat, name)
        found.append(Count(name_for(name), explorer.comprehension.count(name), slots, comprehend))
    for space in box.dashboard[1:]:
        cover = partial(crew.cover, position, seat, space.id)
        name = f"Distress: {space.name}"
        found.append(controls.card(name, box.distress, covers.get(space.id, ""), cover))
    engaging = {name: card for name, card in box.opportunities.items() if card.engaged}
    anomalies = [held.anomaly for held in explorer.discoveries]
    engaged = [o.card for o in state.opportunities if o.engaged == seat]
    for name, cards, now, take in (
        ("Breakthroughs", box.breakthroughs, explorer.breakthroughs, crew.set_breakthroughs),
        ("Anomalies", box.anomalies, anomalies, crew.set_anomalies),
        ("Engaged", engaging, engaged, crew.set_engaged),
    ):
        if cards:
            found.append(controls.hand(name, cards, now, partial(take, position, seat)))
    return found
