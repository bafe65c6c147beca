"""The one line that says who decides what, with buttons for answers that no piece stands for."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.engine.facts import capital
from game.framework import pieces, verbs
from game.framework.moving import MOVE
from game.ui.art import cards
from game.ui.art.colours import RESOURCE, SEATS
from game.ui.kit import text
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer
from game.ui.kit.palette import INK, MUTED, Colour
from game.ui.kit.text import BODY, SMALL, display
from game.ui.kit.widgets import Tone, button, button_width
from game.ui.table.intents import Intents, wording
from game.ui.table.regions import HAND
from game.ui.table.scene import Scene

_CHIP = 28


def _line(c: Canvas, who: str, colour: Colour, words: str, hint: str) -> None:
    x = min(text.measure(who, display(16), c.scale) + 2, c.w / 3)
    c.name(who, (0, 2, x, c.h - 2), display(16), colour)
    area = FRect(x + 14, 2, c.w - x - 14, c.h - 2)
    width = text.measure(words, BODY, c.scale)
    if width <= area.w:
        c.text(words, area, BODY, INK, middle=True)
        after = FRect(area.x + width + 12, area.centery - 8, area.w - width - 12, 18)
        if after.w > 40:
            c.first_fit([(hint, SMALL)], after, MUTED, middle=True)
    else:
        c.name(words, area, SMALL)


def _hint(scene: Scene, intents: Intents) -> str:
    """How the answers are given, read off the gestures that they take."""
    answers = [i for i in intents.legal if not i.free and not i.actions[1:] and i.piece]
    if intents.kind == "turn":
        if "" not in scene.state.turn.cubes and MOVE in scene.state.turn.done:
            return ""
        cubes = "drag a cube onto an action" if "" in scene.state.turn.cubes else ""
        move = "" if MOVE in scene.state.turn.done else scene.planet.move_hint(scene.state)
        ways = [cubes, move]
    else:
        ways = [
            "click a corner handle, or drag the card round" if any(i.turn for i in answers) else "",
            "click a glowing card to flip it" if any(i.flip for i in answers) else "",
            "drag it there, or click where it goes" if any(i.onto for i in answers) else "",
            "click what glows" if any(i.touch for i in answers) else "",
        ]
    said = ", or ".join(filter(None, ways))
    return f"{capital(said)}." if said else ""


def items(scene: Scene) -> list[Item]:
    state, intents = scene.state, scene.intents
    row = scene.regions.prompt.inflate(-24, 0)
    seat, words, hint, rule, chips = state.turn.seat, "", "", "F3", []
    if scene.event:
        # The name at the head of the line says whose turn it is already.
        words, rule = "" if scene.event.kind == "turn" else scene.event.text, scene.event.rule
    elif intents and intents.prompt:
        decision = intents.prompt.decision
        seat, rule = decision.decider(state), decision.rule()
        words, hint = f"{decision.prompt(state)}.", _hint(scene, intents)
        chips = _chips(scene, intents) if state.turn.number else []
    elif state.result:
        words = f"The crew has {state.result}."
    name = state.explorers[seat].name
    who = f"{name}'s turn" if seat == state.turn.seat and state.turn.number else f"{name} decides"
    if scene.event and not state.turn.number:
        who = "Setup"
    if not scene.event and scene.viewed.seat != seat:
        hint = f"This is {scene.viewed.name}'s dashboard."
    row.w -= _place(chips, row, scene.regions.felt)
    shown = look(_line, who, SEATS[seat], words, hint)
    detail = Detail("", words, rule=rule) if words else None
    return [Item("prompt", shown, row, detail=detail), *chips]


def _chips(scene: Scene, intents: Intents) -> list[Item]:
    def box(words: str, extra: float = 0) -> FRect:
        width = min(button_width(words, scene.scale) + extra, scene.regions.felt.w - 20)
        return FRect(0, 0, width, _CHIP)

    chips = []
    supplies = {i.piece: i.label for i in intents.legal if pieces.kind(i.piece) == "supply"}
    for piece, words in supplies.items():
        resource = pieces.key(piece)
        shown = look(cards.hand_card, resource, words, RESOURCE[resource], True)
        chips.append(Item(piece, shown, box(words, 6), Layer.PIECE, loose=True))
    if intents.kind == "window":
        words = "Free actions…"
        chips.append(button("abilities", words, box(words), scene.list_abilities))
    for intent in intents.without_piece():
        action, words = intent.actions[0], wording(intent)
        tone: Tone = "main" if action.verb is verbs.PASS else "chosen"
        press = partial(scene.say, action)
        chips.append(button(f"say:{action.spelling}", words, box(words), press, tone))
    return chips


def _place(chips: list[Item], row: FRect, felt: FRect) -> float:
    """Puts the chips at the row's end, or over the felt if many. Returns the width taken."""
    total = sum(chip.box.w + 6 for chip in chips)
    if total <= row.w * 0.45:
        x = row.right - total + 6
        for chip in chips:
            chip.box.midleft = (x, row.centery + 1)
            x += chip.box.w + 6
        return total
    x, y = felt.x + 10, felt.bottom - HAND - _CHIP - 6
    for chip in chips:
        if x + chip.box.w > felt.right - 10:
            x, y = felt.x + 10, y - _CHIP - 6
        chip.box.topleft = (x, y)
        x += chip.box.w + 6
    return 0
