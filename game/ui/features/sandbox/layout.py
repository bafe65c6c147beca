"""Every item of the sandbox while the rules are off."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.framework import pieces
from game.framework.decks import DIE
from game.framework.wording import with_node_names
from game.ui.art import pieces as figures
from game.ui.features.sandbox import felt
from game.ui.features.sandbox.inspector import Inspector
from game.ui.features.sandbox.tray import Tray
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item, Layer, grid
from game.ui.kit.palette import RED
from game.ui.layout.components import crew, decks, die, objectives, prompt, resources, timeline
from game.ui.layout.regions import GAP, Regions, stack
from game.ui.layout.scene import Scene
from game.ui.table.editing import EditingTable

_TRAY = 98
_LEFT = 392
"""The width that the settings need."""
_IDLE = "Drag anything anywhere, and take new pieces from the box below."
_CARD = (
    "Drag it, or click where it goes. "
    "{turn_left} and {turn_right} turn it, {flip} flips it, {remove} removes it."
)
_PIECE = "Put it on anything that glows."


def regions(usual: Regions) -> Regions:
    """Returns the sandbox's regions, with a wider left column and room for the spare pieces."""
    left, felt, right = usual.left.move_to(w=_LEFT), usual.felt, usual.right
    answers, x, width = usual.answers.h, left.right + GAP, felt.right - left.right - GAP
    felt = FRect(x, felt.y, width, felt.h - _TRAY + answers)
    return usual._replace(
        left=left,
        felt=felt,
        foot=felt.move_to(y=felt.bottom - answers, h=usual.foot.h),
        right=right.move_to(h=right.h - _TRAY),
        reading=usual.reading.move_to(x=x, w=width),
    )


def items(
    scene: Scene,
    table: EditingTable,
    inspector: Inspector,
    tray: Tray | None,
    commands: list[Button],
) -> list[Item]:
    state, places = scene.state, scene.regions
    title, track, badges, settings = stack(
        places.left,
        [
            (62, objectives.heights(scene, places.left.w)[0]),
            (timeline.TRACK + 2,),
            (26 * len(state.explorers), crew.heights(scene, places.left.w)[1]),
            (400, 400, 400, 560),
        ],
    )
    wants = [
        scene.planet.board_heights(scene, places.right.w),
        die.heights(scene),
        (64, 80),
        (140, 190),
    ]
    own, rolling, stock, buttons = stack(places.right, wants)
    box = FRect(places.felt.x, places.foot.bottom, places.right.right - places.felt.x, _TRAY)
    trust = decks.trust(state, stock.move_to(x=stock.right - stock.h, w=stock.h))
    return [
        *objectives.items(scene, title),
        *timeline.items(scene, track),
        *map(_click_through, crew.items(scene, badges)),
        *inspector.items(settings),
        *felt.items(scene, table),
        *scene.planet.board(scene, own),
        *(_with_next_roll(item, table) for item in die.items(scene, rolling)),
        *map(_fixed, [*resources.stock(scene, stock.move_to(w=stock.w - stock.h - GAP)), trust]),
        *map(Button.item, commands, grid(buttons, 1, len(commands))),
        *(tray.items(table.editing.position, box) if tray else ()),
        _status(scene, table),
    ]


def _fixed(item: Item) -> Item:
    """Fixes the stock or trust in place, so that a click opens the settings that change it."""
    return replace(item, loose=False, slides=item.loose)


def _click_through(item: Item) -> Item:
    """Lets a click pass through a badge's cards, so that all of it opens its explorer."""
    return replace(item, detail=None, aliases=()) if item.layer == Layer.CARD else item


def _with_next_roll(item: Item, table: EditingTable) -> Item:
    """Has the die show the roll that it is set to, or else its last one."""
    position = table.editing.position
    rolls, last = position.script.get(DIE), position.state.roll
    if item.id != pieces.DIE or not table.is_idle:
        return item
    about = Detail("The die", "Click it, or throw it. The table's settings can fix its next roll.")
    return replace(item, look=look(figures.die, rolls[0] if rolls else last), detail=about)


def _status(scene: Scene, table: EditingTable) -> Item:
    say = partial(prompt.line, scene.regions.prompt, scene.scale, zoom=scene.regions.text_zoom)
    if scene.event:
        return say(with_node_names(scene.event).text, "Resolving")
    if problems := table.editing.problems:
        more = f" And {len(problems) - 1} more." if problems[1:] else ""
        return say(problems[0].reason + more, "Impossible", RED)
    held = table.selected
    usual = _CARD if table.is_card(held) else _PIECE if held else _IDLE
    hint = scene.planet.sandbox_hints.get(pieces.kind(held), usual)
    return say(table.app.with_keys(hint), "Rules off")
