"""Shares out the room of the two columns among the boards, and keeps them where they were."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from pygame import FRect

from game.controller.work import Work, finish
from game.ui.layout.components import (
    crew,
    dashboard,
    die,
    hand,
    objectives,
    opportunities,
    own_decks,
    resources,
    timeline,
    turn,
)
from game.ui.layout.components.wells import Wells
from game.ui.layout.pages import Rows
from game.ui.layout.regions import spare, stack
from game.ui.layout.scene import Scene

_AT_TOP = 2
"""How many boards keep to the top of each column. The opportunities lie below them."""
_SETTLED = 20
"""The height of spare rules that moving a board to the other column must bring into view."""
_MOST_MOVED, _FEW_WELLS = 4, 6
_ABOVE_WELLS, _STILLEST = ("timeline", "planet", "die"), ("dashboard", "shared", "turn")


class Plan(NamedTuple):
    scene: Scene
    boxes: Mapping[str, FRect]
    """The box of each board, and of each opportunity by its place in their order."""


def own_rows(scene: Scene, wells: Wells, width: float) -> Work[Rows]:
    book = objectives.heights(scene, width, wells)
    yield
    triggers = timeline.heights(scene, width)
    yield
    return {
        "book": book,
        "timeline": triggers,
        "crew": crew.heights(scene, width, scene.viewed.seat),
        "hand": hand.heights(scene, width),
        "dashboard": dashboard.heights(scene, wells, width),
    }


def shared_rows(scene: Scene, wells: Wells, width: float) -> Rows:
    return {
        "planet": scene.planet.board_heights(scene, width),
        "die": die.heights(scene),
        **own_decks.heights(scene),
        "shared": resources.heights(scene, wells, width),
        "turn": turn.HEIGHT,
    }


def opportunity_rows(scene: Scene, wells: Wells, width: float) -> Rows:
    return {str(n): tall for n, tall in enumerate(opportunities.heights(scene, wells, width))}


def _usually_at_right(scene: Scene, opportunities: list[str]) -> list[str]:
    """Evens out the columns by what never changes in a game, so that boards seldom move."""
    state = scene.state
    has_many_wells = len(state.box.shared) + len(state.box.structures) > _FEW_WELLS
    if len(state.explorers) <= 2:
        return [] if has_many_wells else opportunities
    return opportunities if has_many_wells or not state.turn.number else ["crew"]


def plan(scene: Scene, before: Plan | None = None) -> Plan:
    return finish(planning(scene, before))


def planning(scene: Scene, before: Plan | None) -> Work[Plan]:
    """Shares out the columns' room. Boards stay as they were `before`, unless that hides a rule."""
    if scene.regions.is_folded or scene.regions.spotlight is not None:
        return Plan(scene, {})
    wells, kept = Wells(scene), before.boxes if before and _follows(scene, before.scene) else {}
    turn_before = before.scene.state.turn.number if before and kept else None
    is_same_turn = turn_before == scene.state.turn.number
    areas = left, right = scene.regions.left, scene.regions.right
    rows = yield from own_rows(scene, wells, left.w)
    yield
    rows |= shared_rows(scene, wells, right.w)
    yield
    aside = opportunity_rows(scene, wells, right.w)
    rows |= aside
    orders = (
        ["book", "timeline", *aside, "crew", "hand", "card", "dashboard"],
        ["planet", "die", "crew", *aside, "hand", "card", "decks", "shared", "turn"],
    )
    usual = {"planet", "die", "decks", "shared", "turn", *_usually_at_right(scene, list(aside))}
    usual = {name for name in usual if name not in kept}
    usual |= {name for name, box in kept.items() if box.x == right.x}

    def columns(moved: Sequence[str]) -> list[Rows]:
        at_right = usual.symmetric_difference(moved)
        return [
            {name: rows[name] for name in order if name in rows and (name in at_right) == side}
            for side, order in enumerate(orders)
        ]

    def cost(moved: Sequence[str]) -> tuple[float, ...]:
        """A board leaves its usual column only if a rule would otherwise be hidden."""
        both = list(zip(areas, columns(moved), strict=True))
        needed, whole = (
            max(0, *(-spare(area, column.values(), level) for area, column in both))
            for level in (1, 2)
        )
        return needed, whole * (not is_same_turn) + _SETTLED * len(moved) + _SETTLED * (
            "crew" in moved
        )

    def best() -> Sequence[str]:
        names = [*list(aside)[:_MOST_MOVED], "hand", "card", "crew"]
        movable = [name for name in names if name in rows and scene.state.turn.number]
        ways = (way for n in range(len(movable) + 1) for way in combinations(movable, n))
        return min(ways, key=cost)

    squeezable = {"dashboard": dashboard.heights, "shared": resources.heights}
    rows |= {name: tall(scene, wells, left.w, False) for name, tall in squeezable.items()}
    moved, found = best(), dict[str, FRect]()
    for name, tall in squeezable.items():
        if cost(moved)[0]:
            rows[name] = tall(scene, wells, left.w, True)
            moved = best()
    if cost(moved)[0]:
        rows["hand"] = hand.heights(scene, left.w, hand.ALL_BUT_LAST)
        rows["card"] = hand.heights(scene, left.w, hand.LAST)
        moved = best()
    if cost(moved)[0]:
        # The rules of the wells come before those of the cards in hand.
        del rows["card"]
        bare, *fuller = hand.heights(scene, left.w)
        rows["hand"] = (bare, bare, *fuller)
        moved = best()
    yield
    for area, column in zip(areas, columns(moved), strict=True):
        was = {name: box.h for name, box in kept.items() if box.x == area.x}
        wants = [_holding(name, want, was.get(name), is_same_turn) for name, want in column.items()]
        found |= zip(column, stack(area, wants, _AT_TOP), strict=True)
    return Plan(scene, found)


def _follows(scene: Scene, before: Scene) -> bool:
    """Returns whether both scenes are of play, in the same window."""
    is_play = scene.state.turn.number and before.state.turn.number
    return bool(is_play) and (scene.regions, scene.scale) == (before.regions, before.scale)


def _holding(
    name: str, want: Sequence[float], was: float | None, is_same_turn: bool
) -> Sequence[float]:
    """Returns the heights that a board asks for, so as to stay as tall as it `was`.

    Until the next turn, only a board above all of the wells grows for a rule that is not needed.
    """
    if not was or not any(want):
        return want
    bare, needed, whole = (max(want[: level + 1]) for level in range(3))
    was = min(was, max(want) + _SETTLED)
    rules = needed if is_same_turn else whole
    if name in _ABOVE_WELLS:
        return bare, needed, rules, rules, rules, *want[2:]
    if name not in _STILLEST:
        return bare, needed, rules, rules, was
    # Where room runs short, the boards with the most wells are the last to give it up. Within a
    # turn, they give up only as much as is needed.
    return bare, needed, was if is_same_turn else rules, was, was
