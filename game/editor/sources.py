"""Where a position comes from: a small default, a level, or a game in progress."""

from __future__ import annotations

from dataclasses import replace as amended
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game import engine
from game.content.errors import BadFile, fold
from game.content.level import Level
from game.content.library import draft_source, find_level, level_from_document
from game.content.limits import MOST_TITLE
from game.content.packs import FORMAT, Pack
from game.controller.controller import Controller
from game.controller.dealer import SeededDealer
from game.controller.setup import BASIC, NAMES, fresh_seed
from game.editor.document import document, own_content
from game.editor.nodes import without_removed
from game.editor.planet_editor import PlanetEditor
from game.editor.position import Origin, Position, TomlTable, non_defaults
from game.framework.rules import RULES
from game.framework.state import Distress, Explorer, Run, State, Task, Turn
from game.framework.words import SCARAB
from game.manifest import part

UNTITLED = "New position"


def _bare(planet: str, nodes: list[TomlTable], explorers: list[TomlTable]) -> TomlTable:
    level: TomlTable = {"format": FORMAT, "planet": planet, "title": UNTITLED}
    level |= {"node": nodes, "explorer": explorers}
    part(planet, "editor", PlanetEditor)().make_playable(level)
    return level


def bare_level(planet: str, nodes: list[TomlTable], explorers: list[TomlTable]) -> Level:
    return level_from_document(_bare(planet, nodes, explorers), planet, planet)


def small_document(planet: str, face_down: bool = True) -> TomlTable:
    """Returns the document of a small position, with four nodes and two explorers."""
    nodes: list[TomlTable] = [{"at": [0, 0], "card": SCARAB}, {"at": [1, 0]}, {"at": [0, 1]}]
    nodes.append({"at": [1, 1]} | non_defaults(draw=(face_down, False)))
    return _bare(planet, nodes, [{"name": NAMES[x], "at": [x, 0]} for x in (0, 1)])


def cards_table(pack: Pack) -> TomlTable:
    """Returns the document of a small position on which to read a pack's cards."""
    table = small_document(pack.cards.planet, face_down=False)
    # The planet's own triggers may not fit the pack's timeline, and its levels can drop them.
    return table if "trigger" in pack.cards.content else table | {"trigger": []}


@cache
def small_level(planet: str) -> Level:
    return level_from_document(small_document(planet), planet, planet)


def level_to_edit(name: str | Path) -> Level:
    """Loads a level, allowing only the problems that the sandbox can show. Raises BadFile."""
    level, found = draft_source(source := find_level(name))
    has_crew = level.layout.explorers or any(node.card == SCARAB for node in level.layout.nodes)
    if found and not (has_crew and all(problem.type.in_sandbox for problem in found)):
        raise BadFile(source.file, found)
    return level


def from_level(level: Level) -> Position:
    """Returns a level's position, with its shuffles done. A task's objectives stay in its file."""
    opening = replace(level.opening(NAMES[:2], BASIC), agenda=level.plan.shuffles[::-1])
    state = replace(opening, turn=Turn(1, level.layout.starter))
    if state.agenda:
        state = engine.advance(Run(state), RULES, SeededDealer(level, fresh_seed())).state
    # An author knows their own task, and needs its tokens and triggers to lay it out.
    is_secret = not (level.source and level.source.path)
    position = replace(
        _position(level, level.title, state, is_secret),
        hidden=level.layout.hidden,
        deal=level.named_nodes,
        script=level.script,
        drawings=level.drawings,
    )
    return replace(position, origin=Origin(level, document(position)))


def from_game(controller: Controller) -> Position:
    """Returns a game's position, without its hidden cards, objectives, rolls and draws (F20)."""
    title = f"Copy of {controller.level.title}"[:MOST_TITLE]
    game = controller.branch()
    # A table that is only half dealt is no position.
    for action in game.rest_of_deal():
        game.do(action)
    return _position(game.level, title, game.state, is_secret=True)


def _position(level: Level, title: str, state: State, is_secret: bool) -> Position:
    planet = level.box.planet.name
    base = small_level(planet)
    content, box = own_content(level, base), level.box
    if not level.is_position:
        later = still_to_come(state, base, content) if is_secret else set()
        content = _without(content, later)
        box = amended(
            box,
            objectives=(),
            turns=0,
            triggers={name: card for name, card in box.triggers.items() if name not in later},
            tokens={name: card for name, card in box.tokens.items() if name not in later},
        )
    state = at_rest(replace(state, box=box))
    return without_removed(Position(base, content, title, state, packs=level.packs))


def still_to_come(state: State, base: Level, content: TomlTable) -> set[str]:
    """Returns the task's own triggers and tokens that only its objectives could bring in (F20)."""
    own = {*state.box.triggers, *state.box.tokens} - {*base.box.triggers, *base.box.tokens}
    unseen = own - {t.name for t in state.triggers} - {t.name for t in state.tokens}
    while True:
        # A card that a staying card names has to stay too, and so on.
        staying = fold(str(_without(content, unseen)))
        named = {name for name in unseen if fold(name) in staying}
        if not named:
            return unseen
        unseen -= named


def _without(content: TomlTable, names: set[str]) -> TomlTable:
    kinds = {
        kind: {name: card for name, card in cards.items() if name not in names}
        for kind, cards in content.get("cards", {}).items()
    }
    others = {key: value for key, value in content.items() if key != "cards"}
    kinds = {kind: cards for kind, cards in kinds.items() if cards}
    return others | non_defaults(cards=(kinds, {}))


def at_rest(state: State) -> State:
    """Returns the state at the start of a first turn, without whatever was under way."""
    seat = next((explorer.seat for explorer in state.crew() if explorer.conscious), 0)
    standing = [s for s in state.structures if s.stage != "falling"]
    return replace(
        state,
        agenda=(),
        steps=0,
        dealt={},
        turn=Turn(1, seat),
        task=Task(),
        result=None,
        ability="",
        spent=(),
        laid_by_hand=(),
        structures=tuple(replace(structure, stage="built") for structure in standing),
        explorers=tuple(_covered(state, explorer) for explorer in state.explorers),
    )


def _covered(state: State, explorer: Explorer) -> Explorer:
    """Puts each distress that was still waiting for its place on the first free action."""
    taken = {held.covers for held in explorer.distress}
    free = (space.id for space in state.box.dashboard[1:] if space.id not in taken)
    placed = (Distress(held.card, held.covers or next(free)) for held in explorer.distress)
    return replace(explorer, distress=tuple(placed))
