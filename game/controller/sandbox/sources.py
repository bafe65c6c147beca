"""Where a position comes from: a planet's small one, a level, or a game in progress."""

from __future__ import annotations

from dataclasses import replace as amended
from functools import cache

from msgspec.structs import replace

from game import engine
from game.content.level import Level
from game.content.library import level_from_document
from game.content.reading import FORMAT
from game.controller.controller import Controller
from game.controller.dealer import Dealer
from game.controller.sandbox.document import own_content
from game.controller.sandbox.files import MOST_TITLE
from game.controller.sandbox.kits import KITS
from game.controller.sandbox.position import Position
from game.controller.setup import BASIC, NAMES, fresh_seed
from game.framework.rules import RULES
from game.framework.state import Distress, Explorer, Play, State, Task, Turn


@cache
def small_level(planet: str) -> Level:
    kit = KITS[planet]
    header = {"format": FORMAT, "planet": planet, "title": "New position"}
    return level_from_document(header | kit.small, planet, planet)


def from_level(level: Level) -> Position:
    """As written, with its shuffles done. Of a task, only the table is kept."""
    opening = replace(level.opening(NAMES[:2], BASIC), agenda=level.plan.shuffles[::-1])
    state = replace(opening, turn=Turn(1, level.layout.starter))
    if state.agenda:
        state = engine.advance(Play(state), RULES, Dealer(level, fresh_seed())).state
    return replace(
        _position(level, level.title, state),
        hidden=level.layout.hidden,
        deal=level.named_nodes,
        script=level.script,
    )


def from_game(controller: Controller) -> Position:
    """Only what the players can see: no face-down card, later objective, roll or draw (F20)."""
    title = f"Copy of {controller.level.title}"[:MOST_TITLE]
    return _position(controller.level, title, controller.state)


def _position(level: Level, title: str, state: State) -> Position:
    planet = level.box.planet.name
    usual = small_level(planet)
    state = replace(state, box=amended(state.box, objectives=()))
    return Position(KITS[planet], usual, own_content(level, usual), title, at_rest(state))


def at_rest(state: State) -> State:
    """Whatever was under way is dropped, and the turn begins again."""
    seat = next((explorer.seat for explorer in state.crew() if explorer.conscious), 0)
    standing = [s for s in state.structures if s.stage != "falling"]
    return replace(
        state,
        agenda=(),
        dealt={},
        turn=Turn(1, seat),
        task=Task(),
        result=None,
        ability="",
        spent=(),
        structures=tuple(replace(structure, stage="built") for structure in standing),
        explorers=tuple(_covered(state, explorer) for explorer in state.explorers),
    )


def _covered(state: State, explorer: Explorer) -> Explorer:
    """A distress that was still waiting for its place takes the first free one."""
    taken = {held.covers for held in explorer.distress}
    free = (space.id for space in state.box.dashboard[1:] if space.id not in taken)
    placed = (Distress(held.card, held.covers or next(free)) for held in explorer.distress)
    return replace(explorer, distress=tuple(placed))
