"""The one line that says who decides what, with buttons for answers that no piece stands for."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.controller.next_trigger import time_until
from game.engine.templates import say, sentence
from game.framework import by_hand, own_dice, pieces, verbs
from game.framework.moving import MOVE
from game.framework.state import State
from game.framework.wording import with_node_names
from game.framework.words import REST, listing
from game.ui.kit import text
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.magnify import magnified, magnify, scaled
from game.ui.kit.palette import GOLD, MUTED, NIGHT, PAPER, PRINT, Colour
from game.ui.kit.text import BOLD, SMALL, SMALL_BOLD, bold, display
from game.ui.kit.widgets import Tone, button, button_width
from game.ui.layout import pages
from game.ui.layout.intents import Intents, wording
from game.ui.layout.regions import VIEW_BUTTONS
from game.ui.layout.scene import Scene

SUGGESTED = "suggested"
_CHIP = 30
_PAD = 16
_MOST_LINES = 5
_Said = tuple[str, str]
"""A prompt's words, and its hint of how to answer."""


def _name_width(who: str, row: float, scale: float) -> float:
    return min(text.measure(who, display(15), scale) + 2, row * 0.5) + 8 if who else 0


def _paint(c: Canvas, who: str, taken: float, colour: Colour, said: _Said, fill: Colour) -> None:
    c.box(c.all, fill, radius=min(16, c.h / 2))
    area = c.all.inflate(-2 * _PAD + 4, 0)
    if who:
        c.name(who, area.move_to(w=taken - 8), display(15), colour)
    area = area.move_to(x=area.x + taken, w=area.w - taken)
    words, hint = said
    above = area.move_to(y=c.h / 2 - 16.5, h=18)
    if hint and c.first_fit([(words, BOLD), (words, bold(13))], above, middle=True):
        c.text(hint, area.move_to(y=c.h / 2, h=SMALL.leading), SMALL, MUTED)
    elif not c.first_fit([(words, BOLD), (words, SMALL_BOLD)], area, middle=True):
        c.excerpt(words, area.move(0, 2), SMALL)


def _paint_wrapped(
    c: Canvas, who: str, colour: Colour, words: str, hint: str, fill: Colour
) -> None:
    c.box(c.all, fill, radius=10)
    c.box((4, 5, 3, c.h - 10), colour if who else fill, radius=1.5)
    area, said = c.all.inflate(-24, -2), f"{who}: {words}" if who else words
    forms = [(f"{said} {hint}".strip(), BOLD), (said, BOLD), (said, SMALL_BOLD)]
    if not c.first_fit(forms, area, middle=True):
        c.clipped.append(said)
        c.excerpt(said, area, SMALL_BOLD)


def _grown(box: FRect, height: float) -> FRect:
    """Returns the box, grown upward if a long question needs that to be whole."""
    return box.move_to(h=max(box.h, height)).move_to(bottom=box.bottom)


def line(
    row: FRect,
    scale: float,
    words: str,
    who: str = "",
    colour: Colour = GOLD,
    hint: str = "",
    fill: Colour = NIGHT,
    zoom: float = 1,
) -> Item:
    """A plate in the middle of the row, as wide as its words. In large text it fills the row."""
    if zoom > 1:
        large = look(magnify, look(_paint_wrapped, who, colour, words, hint, fill), zoom)
        said, box = f"{who}: {words}" if who else words, row.inflate(0, -4)
        tall = text_height(said, row.w / zoom - 25, SMALL_BOLD, scale * zoom)
        box = _grown(box, (min(tall, _MOST_LINES * SMALL.leading) + 2) * zoom)
        return Item("prompt", large, box, label=words, radius=16)
    around = (taken := _name_width(who, row.w, scale)) + 2 * _PAD
    hinted = text.measure(hint, SMALL, scale)
    if hinted + around > row.w:
        hint, hinted = "", 0
    width = min(row.w, around + max(hinted, text.measure(words, BOLD, scale)))
    tall = min(text_height(words, width - around, SMALL_BOLD, scale), _MOST_LINES * SMALL.leading)
    box = centred(row.centerx + VIEW_BUTTONS / 2, row.centery, width, row.h - 2).clamp(row)
    box = _grown(box, tall + 4)
    shown = look(_paint, who, taken, colour, (words, hint), fill)
    return Item("prompt", shown, box, label=words, radius=16)


def _empty_cube_warnings(state: State) -> tuple[str, ...]:
    """Warns, in two lengths, if lowering an empty cube would bring a trigger or the lap's end."""
    cubes = state.turn.cubes
    unset = [pips for pips, space in zip(state.active.focus, cubes, strict=True) if not space]
    only_rests = len(unset) == 1 and REST not in cubes
    if 0 not in unset or only_rests:
        return ()
    names = [each.name for each in state.triggers if time_until(state, each.space) == 1]
    follows = [say("sets off {names}", names=listing(names))] if names else []
    follows += ["ends the lap"] * (time_until(state, 1) == 1)
    forms = ("Lowering a cube at 0 costs time, which {follows}.", "A cube at 0 {follows}.")
    return tuple(say(form, follows=listing(follows)) for form in forms if follows)


def _turning_hint(cards: set[str]) -> str:
    if sum(pieces.kind(card) == "node" for card in cards) > 1:
        return "click a node"
    return "click a handle" if cards else ""


def _hint(scene: Scene, intents: Intents, who: str) -> str:
    """Says how to give the answers, from the gestures that they take, in as many ways as fit."""
    answers = [i for i in intents.sorts if not i.free and not i.actions[1:] and i.piece]
    if intents.kind == "turn":
        needed = "drag a cube into a well" if "" in scene.state.turn.cubes else ""
        rolls = scene.planet.rolls(scene)
        if not needed and any(roll.due and roll.ready for roll in rolls):
            needed = "throw the die"
        ways = [
            needed,
            "" if MOVE in scene.state.turn.done else scene.planet.move_hint(scene.state),
        ]
    else:
        ways = [
            _turning_hint({i.piece for i in answers if i.turn}),
            "click a glowing card to flip it" if any(i.flip for i in answers) else "",
            "drag it there, or click where it goes" if any(i.onto for i in answers) else "",
            "click what glows" if any(i.touch for i in answers) else "",
            "click its number, or press it" if own_dice.waits_for_roll(scene.state) else "",
        ]
    ways, row = list(filter(None, ways)), scene.regions.prompt
    room = row.w - _name_width(who, row.w, scene.scale) - 2 * _PAD
    hints = (sentence(", or ".join(ways[:count])) for count in range(len(ways), 0, -1))
    warnings = _empty_cube_warnings(scene.state) if intents.kind == "turn" else ()
    forms = (*warnings, *hints)
    return next((form for form in forms if text.measure(form, SMALL, scene.scale) <= room), "")


def items(scene: Scene) -> list[Item]:
    state, intents = scene.state, scene.intents
    seat, words, hint, rule, chips = state.turn.seat, "", "", "F3", []
    if scene.event:
        words, rule = with_node_names(scene.event).text, scene.event.rule
    elif intents and intents.prompt:
        decision = intents.prompt.decision
        seat, rule = decision.decider(state), decision.rule()
        words = decision.question(state)
        hint = "" if scene.by_pad else _hint(scene, intents, state.explorers[seat].name)
        if by_hand.waiting(state):
            # The card itself is held open above.
            words = "Do what the card says, by hand."
        chips = _chips(scene, intents) if state.turn.number or intents.kind == own_dice.KIND else []
    elif state.result:
        words = f"The crew has {state.result}."
    who = "" if scene.event or state.result else state.explorers[seat].name
    if who and scene.viewed.seat != seat:
        hint = f"That is {scene.viewed.name}'s dashboard."
    regions, zoom = scene.regions, scene.regions.text_zoom
    plate = line(regions.prompt, scene.scale, words, who, scene.suits[seat].colour, hint, zoom=zoom)
    # The journal is put away, so a lesson that rings it rings the line that tells each event.
    plate.detail, plate.aliases = Detail("", words, rule=rule) if words else None, ("journal",)
    above = regions.answers.move(0, min(0, plate.box.y - regions.answers.bottom))
    if zoom > 1 and sum(chip.box.w + 6 for chip in chips) > above.w / zoom:
        # A second row of large buttons takes the status's place, and so stays off the planet.
        above = above.move_to(bottom=min(plate.box.y, regions.status.bottom))
    _place(chips, scaled(above, 1 / zoom))
    is_spilt = any(chip.box.top * zoom < regions.foot.top - 4 for chip in chips)
    if regions.is_folded and is_spilt and intents and intents.kind != "pursuit":
        _put_on_page(chips, scaled(pages.page_area(regions), 1 / zoom))
    return [plate, *magnified(chips, zoom)]


def _put_on_page(chips: list[Item], area: FRect) -> None:
    """Lists the buttons down the page of choices, since the foot has no room for them."""
    x, y = area.topleft
    for chip in chips:
        if x + chip.box.w > area.right:
            x, y = area.x, y + _CHIP + 4
        chip.box.topleft, chip.parent = (x, y), pages.CHOICES_PAGE
        x += chip.box.w + 6


def _supply(c: Canvas, resource: str, words: str) -> None:
    c.box(c.all, PAPER, radius=c.h / 2)
    c.art(f"pieces/{resource}", (c.h * 0.6, c.h / 2), c.h - 4)
    c.name(words, (c.h + 4, 0, c.w - c.h - 8, c.h), BOLD, PRINT)


def _chips(scene: Scene, intents: Intents) -> list[Item]:
    def box(words: str, extra: float = 0) -> FRect:
        zoom = scene.regions.text_zoom
        width = min(button_width(words, scene.scale * zoom) + extra, scene.regions.answers.w / zoom)
        return FRect(0, 0, width, _CHIP)

    chips = []
    supplies = {i.piece: i.label for i in intents.sorts if pieces.kind(i.piece) == "supply"}
    for piece, words in supplies.items():
        chip = Item(
            piece,
            look(_supply, pieces.key(piece), words),
            box(words, 20),
            Layer.PIECE,
            "token",
            words,
        )
        chips.append(replace(chip, radius=_CHIP / 2, depth=2, loose=True))
    if intents.kind == "window":
        words = "Free actions"
        chips.append(button("abilities", words, box(words), scene.list_abilities))
    for intent in intents.without_piece():
        action, words = intent.actions[0], wording(intent)
        tone: Tone = "main" if action.verb is verbs.PASS else "chosen"
        press, chip_id = partial(scene.say, action), f"say:{action.spelling}"
        if action.verb is verbs.GOT and words.isdecimal():
            face = button(chip_id, words, box(words, 28), press, "main", "die")
            chips.append(replace(face, label=f"Rolled {words}"))
        else:
            tone = "plain" if action.verb is verbs.LEAVE_TO_GAME else tone
            chips.append(button(chip_id, words, box(words), press, tone))
    if intents.suggestion:
        words = "Suggested" if scene.by_pad or scene.regions.text_zoom > 1 else "Suggested (Space)"
        chips.append(
            button(SUGGESTED, words, box(words, 22), scene.take_suggestion, icon="suggested")
        )
    return chips


def _place(chips: list[Item], row: FRect) -> None:
    """Puts the buttons at the end of the row. Only a great many spill upward over the felt."""
    rows: list[list[Item]] = [[]]
    for chip in chips:
        if sum(each.box.w + 6 for each in rows[-1]) + chip.box.w > row.w:
            rows.append([])
        rows[-1].append(chip)
    for index, each in enumerate(rows):
        width = sum(chip.box.w + 6 for chip in each) - 6
        x = row.right - width
        for chip in each:
            chip.box.midleft = (x, row.centery - index * (_CHIP + 2))
            x += chip.box.w + 6
