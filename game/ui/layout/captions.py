"""A caption large enough for the back of a room, or for a small picture."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from game.content.rulebook import rules
from game.controller.controller import Controller
from game.engine.templates import say
from game.framework.state import Decision, Event, State
from game.framework.wording import with_node_names
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.item import Item
from game.ui.kit.palette import BLUE, GOLD, INK, MUTED, NIGHT, RED, Colour
from game.ui.kit.text import BODY, PROSE, bold, measure
from game.ui.layout.regions import Regions

_FOOT = 130
"""The height of a table's foot with a caption in it."""
HEIGHT = 90
LETTERS_A_SECOND = 30
_KICKER = 24
_SIZES = (28, 24, 20, 17, 14, 12)
_LEAST_IN_A_PICTURE = 17
_LONGEST = 200


class Caption(NamedTuple):
    kicker: str
    words: str
    rule: str = ""
    hint: str = ""
    colour: Colour = GOLD
    is_recap: bool = False
    """Whether it only fills a pause, and need not be read."""

    def below(self, title: str) -> Caption:
        """Returns the caption for a picture that has this title above it already."""
        return self._replace(kicker="") if self.kicker == title else self


def of_opening(state: State) -> Caption:
    """Returns the caption of a film in which nothing has happened yet."""
    words = say("{who}'s turn.", who=state.active) if state.turn.number else "Setup."
    return Caption("", words, is_recap=True)


def rule_name(rule_id: str) -> str:
    rule = rules().get(rule_id)
    return f"Rule: {rule.title}" if rule else ""


def of_event(event: Event) -> Caption:
    return Caption(rule_name(event.rule), with_node_names(event).text, event.rule)


def of_message(message: Item) -> Caption:
    """Returns the caption for a message. Only a refusal cites a rule."""
    if rule := message.detail.rule if message.detail else "":
        return Caption("Not allowed", message.title, rule, rule_name(rule), RED)
    return Caption("What would happen", message.title, colour=BLUE, is_recap=True)


def of_question(state: State, decision: Decision, colour: Colour = GOLD) -> Caption:
    who, rule = state.explorers[decision.decider(state)].name, decision.rule()
    return Caption(f"{who} decides", decision.question(state), rule, rule_name(rule), colour)


def of_last_action(game: Controller, title: str) -> Caption:
    """Captions the last action, under the rule that says most. A planet's rule comes first."""
    since = game.undo_target()
    entries = [] if since is None else game.history[since + 1 : game.cursor + 1]
    events = [event for entry in entries for event in entry.events if entry.state.turn.number]
    if not events:
        return Caption("", title, is_recap=True)
    ranked = sorted(events, key=lambda event: (event.rule[0] == "F", -len(event.text)))
    rule = ranked[0].rule
    return Caption(rule_name(rule), _whole_sentences(events, ranked), rule, is_recap=True)


def _whole_sentences(events: list[Event], ranked: list[Event]) -> str:
    """Tells, in their order, as many events as fit: the last of each type, and then by rank."""
    kept, room = dict[int, str](), _LONGEST
    latest = {event.type: event for event in events}
    for event in sorted(ranked, key=lambda event: latest[event.type] is not event):
        words = with_node_names(event).text
        if not kept or len(words) < room:
            kept[id(event)], room = words, room - len(words) - 1
    return " ".join(kept[id(event)] for event in events if id(event) in kept)


def with_room(regions: Regions) -> Regions:
    """Returns the regions with a foot that is tall enough for a caption."""
    return regions.with_foot(_FOOT)._replace(is_captioned=True)


def paint(c: Canvas, caption: Caption) -> None:
    kicker, words, _, hint, colour, *_ = caption
    c.box(c.all, NIGHT, radius=12)
    top = FRect(14, 4, c.w - 28, _KICKER * bool(kicker))
    c.name(kicker, top, bold(18), colour)
    after = measure(kicker, bold(18), c.scale) + 20
    if hint and top.w - after > 60:
        beside = top.move_to(x=top.x + after, w=top.w - after)
        c.first_fit([(hint, PROSE), (hint, BODY)], beside, MUTED, middle=True)
    area = top.move_to(y=top.bottom, h=c.h - top.bottom - 3)
    if not c.first_fit([(words, bold(size)) for size in _SIZES], area, INK, middle=True):
        c.excerpt(words, area, bold(_SIZES[-1]))


def height_for(caption: Caption, width: float, scale: float) -> float:
    """Returns the height at which a caption of this width is whole, and easy to read."""
    words = text_height(caption.words, width - 30, bold(_LEAST_IN_A_PICTURE), scale)
    return max(HEIGHT, words + _KICKER + 10)


def caption_box(regions: Regions) -> FRect:
    box = regions.prompt.move_to(h=max(HEIGHT, regions.prompt.h - 4))
    return box.move_to(bottom=regions.foot.bottom - 2)


def caption_item(caption: Caption, regions: Regions) -> Item:
    box = caption_box(regions)
    about = Detail("", caption.words, rule=caption.rule)
    return Item("prompt", look(paint, caption), box, detail=about, aliases=("journal",))


def with_caption(laid: list[Item], regions: Regions, caption: Caption) -> list[Item]:
    """Adds a caption in the prompt's place, unless a hint has taken that."""
    return [
        caption_item(caption, regions) if item.id == "prompt" and item.look else item
        for item in laid
    ]
