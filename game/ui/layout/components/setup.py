"""Setup choices, and a new pursuit, dealt out as cards beside the planet."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.controller.intents import Intent
from game.engine import Action
from game.framework import own_dice, verbs
from game.framework.words import slug
from game.ui.art import cards
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.item import Item, grid
from game.ui.kit.magnify import enlarged, scaled
from game.ui.kit.palette import FAINT_PRINT, MUTED, NIGHT, PAPER, PRINT
from game.ui.kit.text import BODY, BODY_ICONS, CARD_TEXT, SMALL, SMALL_BOLD, display, measure
from game.ui.kit.tree import Tree
from game.ui.kit.widgets import label
from game.ui.layout.components import pursuits
from game.ui.layout.intents import wording
from game.ui.layout.scene import Scene

_WHY = {
    "trait": "A trait rewrites one of your actions, and which one depends on the crew's trust.",
    "starting focus": "At this difficulty you start tired. Choose which cubes are lower.",
    "ability": "An extra action for anyone aboard.",
    "starter": "Turns then follow seat order.",
}


def _option(c: Canvas, icon: str, name: str, body: str, flavour: str) -> None:
    cards.blank(c, PAPER)
    top = 8 if body else c.h / 2 - 12
    c.disc((24, top + 12), 14, NIGHT)
    c.icon(icon, (24, top + 12), 19)
    c.name(name, (44, top, c.w - 52, 24), display(17), PRINT)
    y = top + 30
    y += (
        c.first_fit([(body, BODY_ICONS), (body, CARD_TEXT)], (12, y, c.w - 24, c.h - y - 4), PRINT)
        + 6
    )
    c.first_fit([(flavour, SMALL)], (12, y, c.w - 24, c.h - y - 4), FAINT_PRINT)


def _describe(scene: Scene, action: Action) -> tuple[str, str, str]:
    """Returns a setup answer's icon, text and flavour."""
    box, chosen = scene.state.box, next(iter(action.targets), "")
    if action.verb is verbs.KEEP:
        trait = next(trait for trait in box.traits.values() if slug(trait.name) == chosen)
        return "trait", trait.text(), trait.flavour
    if action.verb is verbs.FIT:
        ability = next(each for each in box.abilities.values() if slug(each.name) == chosen)
        return "action", ability.text(), ""
    if action.verb is verbs.SET_FOCUS:
        return "focus", "", ""
    return *scene.planet.setup_choice(action), ""


def _fits_large(scene: Scene, name: str, body: str, cell: FRect) -> bool:
    """Whether an answer's card is still whole in large text."""
    zoom = scene.regions.text_zoom
    box, scale = scaled(cell, 1 / zoom), scene.scale * zoom
    is_named = measure(name, SMALL_BOLD, scale) < box.w - 54
    return is_named and text_height(body, box.w - 26, CARD_TEXT, scale) + 44 * bool(body) <= box.h


def _pursuits(scene: Scene, answers: list[Intent]) -> list[Item]:
    column, actions = scene.regions.right, [intent.actions[0] for intent in answers]
    why = "A full insight track draws one of these breakthroughs."
    zoom = scene.regions.text_zoom
    head = column.move_to(h=17 * zoom)
    area = column.move_to(y=head.bottom + 2, h=column.h - head.h - 2)
    names = [each.targets[0] for each in actions]
    laid = pursuits.items(scene.state, names, area, scene.scale, zoom)
    return [
        enlarged(label(why, head, SMALL, MUTED), zoom),
        *(
            replace(card, id=f"say:{action.spelling}", press=partial(scene.say, action))
            for card, action in zip(laid, actions, strict=True)
        ),
    ]


def is_new_pursuit(scene: Scene) -> bool:
    return bool(scene.state.turn.number and scene.intents and scene.intents.kind == "pursuit")


def with_new_pursuit(scene: Scene, laid: list[Item]) -> list[Item]:
    """Puts the pursuits in place of the right column, while one is being chosen after setup."""
    if not is_new_pursuit(scene):
        return laid
    cards, column = items(scene), scene.regions.right
    answers = {card.id for card in cards}

    def gives_way(item: Item) -> bool:
        return item.id in answers or (not item.on_felt and column.collidepoint(item.box.center))

    return Tree(laid).without(gives_way) + cards


def items(scene: Scene) -> list[Item]:
    intents, state = scene.intents, scene.state
    if not intents or not intents.prompt or not (answers := intents.without_piece()):
        return []
    if intents.kind == own_dice.KIND:
        return []
    if intents.kind == "pursuit":
        return _pursuits(scene, answers)
    column, decision = scene.regions.right, intents.prompt.decision
    zoom, colour = scene.regions.text_zoom, scene.suits[decision.decider(state)].colour
    heading = label("Setup", column.move_to(h=26), display(20), colour)
    why = {**_WHY, **scene.planet.setup_help}.get(intents.kind, "")
    about = label(why, column.move_to(y=column.y + 30, h=54), SMALL if zoom > 1.2 else BODY, MUTED)
    found = [heading, enlarged(about, zoom)]
    described = [_describe(scene, intent.actions[0]) for intent in answers]
    tallest = 230 if intents.kind == "trait" else 130 if described[0][1] else 52
    wanted = len(answers) * (tallest * zoom + 8)
    area = column.move_to(y=column.y + 90, h=min(column.h - 90, wanted))
    cells = grid(area, 1, len(answers), 8)
    words = [(wording(intent), each[1]) for intent, each in zip(answers, described, strict=True)]
    is_large = zoom > 1 and all(_fits_large(scene, *each, cells[0]) for each in words)
    for intent, (icon, body, flavour), cell in zip(answers, described, cells, strict=True):
        action = intent.actions[0]
        shown = look(_option, icon, wording(intent), body, flavour)
        press = partial(scene.say, action)
        card = Item(f"say:{action.spelling}", shown, cell, role="card", label=wording(intent))
        found.append(
            enlarged(replace(card, text=body, press=press, depth=2), zoom if is_large else 1)
        )
    return found
