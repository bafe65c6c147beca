"""Asks which was meant, where one gesture could mean several things."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.controller.intents import Intent
from game.controller.routes import is_hop
from game.engine.templates import as_heading, say
from game.framework import pieces, verbs
from game.framework.state import State
from game.framework.words import CUBES, TURNED, WORDS
from game.ui.art import pieces as figures
from game.ui.kit import marks
from game.ui.kit.canvas import Look, Point, look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.magnify import body_zoom, enlarged, magnified, scaled
from game.ui.kit.palette import GOLD, GREEN, PINK, PURPLE
from game.ui.kit.text import BOLD
from game.ui.kit.tree import lying_on
from game.ui.kit.widgets import Tone, button, button_width, do_nothing, label, sheet
from game.ui.layout.components import prompt, pursuits
from game.ui.layout.intents import wording
from game.ui.layout.scene import Scene
from game.ui.table.input.selection import IntentMenu, Selection

_ROW = 32
_MOST_ROWS = 12
_DOT = 0.09
_MARKER = 0.22
"""The widths of a route's dots and of its number are in spaces."""
_ROUTES = (GOLD, PINK, GREEN, PURPLE)


def _words(state: State, intent: Intent) -> str:
    if intent.turn:
        return as_heading(TURNED[intent.turn])
    if pieces.kind(intent.piece) == "cube" and intent.onto:
        index = int(intent.piece[-1])
        return f"Set {WORDS[CUBES[index]]} ({state.active.focus[index]})"
    if intent.verb in (verbs.MOVE, verbs.MOVE_LUNA) and pieces.kind(intent.onto) == "node":
        who = "LUNA" if intent.piece == pieces.LUNA else state.active.name
        there = state.nodes[int(pieces.key(intent.onto))].plain_name
        by_way = intent.label if sum(map(is_hop, intent.actions)) > 1 else ""
        template = "Move {who} to {there}{far:| ({by_way})}"
        return say(template, who=who, there=there, far=bool(by_way), by_way=by_way)
    return wording(intent)


def menu_items(selection: Selection, menu: IntentMenu, scene: Scene) -> list[Item]:
    regions, zoom = scene.regions, scene.regions.text_zoom
    director = selection.director
    paths = [director.planet.path(director.state, intent) for intent in menu.intents]
    if paths[1:] and all(paths):
        asks = prompt.line(regions.answers, scene.scale, "Which way? Choose a lit path.", zoom=zoom)
        if selection.intents.without_piece():
            # The line lies over the row of buttons, and so must cover all of it.
            asks.box = asks.box.union(regions.answers)
        lit = [item for n in range(len(paths)) for item in _route(selection, menu, paths, n)]
        return [*lit, replace(asks, id="routes")]
    if all(intent.verb is verbs.CHANGE_PURSUIT for intent in menu.intents):
        return _pursuits(selection, menu, scene)
    labels = [_words(director.state, intent) for intent in menu.intents]
    area, anchor = scaled(regions.area, 1 / zoom), scaled(menu.anchor, 1 / zoom)
    columns = math.ceil(len(labels) / _MOST_ROWS)
    rows = math.ceil(len(labels) / columns)
    widest = max(button_width(words, scene.scale * zoom) for words in labels)
    width = min(widest, 1200 / zoom / columns, 620)
    size = (columns * (width + 4) + 8, rows * (_ROW + 4) + 8)
    box = marks.beside(size, anchor, area)
    if regions.foot.contains(menu.anchor):
        # Beside a button there it would cover the other answers.
        box.midbottom = (anchor.centerx, anchor.top - 6)
        box.clamp_ip(area)
    back = replace(sheet(box, GOLD), id="menu", layer=Layer.POPUP, label="Which?", press=do_nothing)
    found, cells = [], grid(box.inflate(-12, -12), columns, rows, 4)
    for intent, words, cell in zip(menu.intents, labels, cells, strict=False):
        press = partial(selection.director.send, intent)
        tone: Tone = "off" if intent.refusal else "plain"
        found.append(button(menu_id(intent), words, cell, press, tone, layer=Layer.POPUP))
    return magnified(lying_on(back, found), zoom)


def _pursuits(selection: Selection, menu: IntentMenu, scene: Scene) -> list[Item]:
    """Returns the menu for a change of pursuit, which shows each pursuit's breakthroughs."""
    regions, chosen = scene.regions, [intent.actions[-1].targets[-1] for intent in menu.intents]
    room = regions.right.move_to(topleft=(0, 24), h=regions.foot.y - 60)
    cards = pursuits.items(scene.state, chosen, room, scene.scale, regions.text_zoom)
    box = marks.beside((room.w + 12, cards[-1].box.bottom + 12), menu.anchor, regions.area)
    back = replace(sheet(box, GOLD), id="menu", layer=Layer.POPUP, label="Which?", press=do_nothing)
    for card, intent in zip(cards, menu.intents, strict=True):
        card.id, card.press = menu_id(intent), partial(selection.director.send, intent)
        card.box, card.layer = card.box.move(box.x + 6, box.y + 6), Layer.POPUP
    head = FRect(box.x + 14, box.y + 4, room.w - 16, 24)
    note = label("Start the insight track over, in:", head, BOLD, GOLD, middle=True)
    note = enlarged(note, body_zoom(regions.text_zoom))
    return lying_on(back, [replace(note, layer=Layer.POPUP), *cards])


def _dots(path: list[Point], aside: float) -> list[Vector2]:
    """Returns dots along a path, shifted `aside` so that routes that overlap run side by side."""
    found = []
    for start, end in pairwise(map(Vector2, path)):
        steps = round(start.distance_to(end) / _DOT)
        shift = (end - start).normalize().rotate(90) * aside
        found += [start.lerp(end, (step + 0.5) / steps) + shift for step in range(steps)]
    return found


def _route(
    selection: Selection, menu: IntentMenu, paths: list[list[Point]], index: int
) -> list[Item]:
    """Returns a route's dots, each a button, with its number where it is farthest from the rest."""
    intent, colour = menu.intents[index], _ROUTES[index % len(_ROUTES)]
    own = _dots(paths[index], (index - (len(paths) - 1) / 2) * _DOT)
    others = [dot for n, path in enumerate(paths) if n != index for dot in _dots(path, 0)]
    # The corners of a path are on figures and cards that the number must not hide.
    clear = [dot for dot in own if min(map(dot.distance_to, paths[index])) > _MARKER] or own
    apart = max(clear, key=lambda dot: min(map(dot.distance_to, others)))

    def stop(item_id: str, shown: Look, at: Vector2, side: float) -> Item:
        box, press = centred(at.x, at.y, side), partial(selection.director.send, intent)
        item = Item(item_id, shown, box, Layer.HANDLE, "button", f"Route {index + 1}")
        return replace(item, press=press, radius=side / 2, depth=1)

    number = stop(menu_id(intent), look(figures.counter, index + 1, colour), apart, _MARKER)
    shown = look(figures.dot, colour)
    far = (at for at in own if at.distance_to(apart) > _MARKER / 2)
    dots = [stop(f"route:{index}:{n}", shown, at, _DOT * 1.15) for n, at in enumerate(far)]
    return lying_on(number, dots)[::-1]


def in_menu(item: Item) -> bool:
    return item.id.startswith("menu") or item.parent.startswith("menu")


def menu_id(intent: Intent) -> str:
    return f"menu:{'; '.join(action.spelling for action in intent.actions) or intent.piece}"
