"""Lays a form out as rows: a label and a control for each field, by the shape of its value."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from pygame import FRect

from game.content.problems import Key, Problem
from game.content.shapes import (
    ChoiceShape,
    FlagShape,
    ListShape,
    NumberShape,
    PhraseShape,
    PictureShape,
    TableShape,
    TextShape,
)
from game.editor.authoring import cards
from game.editor.authoring.forms import BY_HAND, Field, PackForm
from game.editor.authoring.proofs import among
from game.editor.authoring.values import Address, Documents, is_under
from game.engine.templates import as_heading, join, say
from game.ui.kit.item import Item
from game.ui.kit.palette import MUTED
from game.ui.kit.text import BOLD, SMALL
from game.ui.kit.widgets import Tone, button, button_width, label, line
from game.ui.screens.packs.editor import controls
from game.ui.screens.packs.editor.controls import GAP, HEIGHT, TOOL, Press
from game.ui.screens.packs.remarks import Remark, remark

_LABEL, _BETWEEN, _OFFER = 150, 8, 28
_MOST_BUTTONS = 7
_ONE_LINE = 15
"""The room under a box for typing, which with the gap to the next row holds a short message."""
_JUDGED_NOTE = "The table shows these words, with a button to press once they are true."
_BY_HAND_NOTE = "When it comes up, the rules go off, and you change the table as these words say."


class Hands(Protocol):
    """What the rows ask of the editor."""

    def apply(self, documents: Documents, focus: str = "") -> None: ...
    def go_to(self, place: Address) -> None: ...
    def text_box(self, field: Field, words: str, at: FRect) -> Item: ...
    def refusal(self, field: Field) -> Problem | None: ...
    def want(self, *fields: Field) -> None: ...
    def add_part(self, field: Field) -> None: ...
    def remove_part(self, field: Field, index: int) -> None: ...
    def find_phrase(self, field: Field, index: int) -> None: ...
    def choose(self, field: Field) -> None: ...
    def toggle_deck(self) -> None: ...
    def lay_map(self) -> None: ...


def field_id(field: Field, *more: object) -> str:
    return ":".join(map(str, ("field", field.name, *more)))


class Rows:
    """A form's items, laid downward from the top of `area`, however far below it they reach."""

    def __init__(
        self,
        hands: Hands,
        form: PackForm,
        warnings: Sequence[Problem],
        wanted: set[str],
        area: FRect,
        scale: float,
        held: Mapping[Key, float] | None = None,
    ) -> None:
        """`held` is an earlier layout's `room`. Messages then keep to it, so that no row moves."""
        self._hands, self._form, self._warnings = hands, form, warnings
        self._area, self._scale, self._held = area, scale, held
        self.room: dict[Key, float] = {}
        """The height that is left for the messages about each key."""
        self.items: list[Item] = []
        self.by_arrows: set[str] = set()
        """The items that Tab passes over, since they are beside one that it stops at."""
        self.bottom = area.y
        self._labelled = ""
        """The label of the row that is being laid out."""
        shown = [f for f in form.fields.values() if f.name in wanted or self._is_shown(f)]
        for field in shown:
            if field.name == "objective":
                self._map()
            self._field(field)
        if form.place.card and form.place == form.place.whole:
            self._deck()
        self._offers([field for field in form.fields.values() if field not in shown])
        # These come last, since a warning comes late and must move nothing from under the pointer.
        self._loose_remarks(shown)

    def _is_shown(self, field: Field) -> bool:
        return self._form.is_shown(field) or bool(self._form.problems_of(field, self._warnings))

    def _next(self, height: float = HEIGHT) -> FRect:
        """Returns the place for a control, below the last."""
        area = self._area
        box = FRect(area.x + _LABEL, self.bottom, area.w - _LABEL, height)
        self.bottom = box.bottom + GAP
        return box

    def _add(self, item: Item, is_stop: bool = True) -> None:
        self.items.append(item)
        self.bottom = max(self.bottom, item.box.bottom + GAP)
        if not is_stop:
            self.by_arrows.add(item.id)

    def _label(self, words: str) -> None:
        self._labelled = words
        box = FRect(self._area.x, self.bottom, _LABEL - 10, HEIGHT)
        self.items.append(line(words, box, BOLD, MUTED))

    def _remarks(self, remarks: Sequence[Remark]) -> None:
        for each in list(dict.fromkeys(remarks))[:3]:
            self._add(controls.note(f"remark:{len(self.items)}", each, self._next(0), self._scale))

    def _messages(self, place: Address, refusal: Problem | None = None, least: float = 0) -> None:
        """Adds the messages about a place. Any that outgrow held room lie over the next row."""
        # The key leaves out the card's name, which may be what is being typed.
        top, key = self.bottom, place.key[3:] if place.card else place.key
        self._remarks([remark(refusal)] if refusal else self._remarks_under(place))
        needed = self.bottom - top if self._held is None else self._held.get(key, 0)
        self.room[key] = max(least, needed)
        self.bottom = top + self.room[key]

    def _found(self) -> list[tuple[Problem, bool]]:
        return [(p, False) for p in self._form.proof.problems] + [(p, True) for p in self._warnings]

    def _remarks_under(self, place: Address) -> list[Remark]:
        found = (each for each in self._found() if is_under(each[0].key, place.key))
        return [remark(problem, len(place.key), is_warning) for problem, is_warning in found]

    def _loose_remarks(self, shown: list[Field]) -> None:
        """Shows the problems that are about the table itself, or about no field of it."""
        form = self._form
        loose = [
            remark(problem, len(form.place.key), is_warning)
            for problem, is_warning in self._found()
            if form.is_about(problem) and not any(is_under(problem.key, f.place.key) for f in shown)
        ]
        self._remarks(loose)

    def _field(self, field: Field) -> None:
        first = len(self.items)
        self._label(field.label)
        match field.shape:
            case TableShape() | ListShape(TableShape()):
                self._parts(field)
            case ListShape(ChoiceShape()):
                self._several(field)
            case ListShape():
                self._entries(field)
            case FlagShape():
                self._one_of(field, {False: "No", True: "Yes"}, bool(field.value))
            case NumberShape(low, high) if high - low < _MOST_BUTTONS:
                chosen = field.asked.default if field.value is None else field.value
                self._one_of(field, {n: field.said(n) for n in range(low, high + 1)}, chosen)
            case NumberShape():
                self._number(field)
            case ChoiceShape(known):
                chosen = among([field.value or field.asked.default], list(known))
                self._one_of(
                    field, {name: field.said(name) for name in known}, next(iter(chosen), None)
                )
            case PictureShape():
                self._picker(field, field.said(field.value) if field.value else "")
            case TextShape():
                self._text(field)
        if not field.parts:
            is_typed = any(item.role == "field" for item in self.items[first:])
            self._messages(field.place, self._hands.refusal(field), _ONE_LINE * is_typed)
        self.bottom += _BETWEEN

    def _setting(self, field: Field, value: object) -> Press:
        return lambda: self._hands.apply(self._form.setting(field, value))

    def _tools(
        self, box: FRect, item_id: str, tools: Sequence[tuple[str, str, Press | None]]
    ) -> None:
        """Adds round buttons after a box."""
        for number, (icon, name, press) in enumerate(tools):
            at = FRect(box.right + GAP + number * (TOOL + 3), box.y + 3, TOOL, TOOL)
            self._add(controls.tool(f"{item_id}:{icon}", icon, name, at, press), is_stop=False)

    def _before_tools(self, count: int) -> FRect:
        box = self._next()
        return box.move_to(w=box.w - count * (TOOL + 3) - 2 * bool(count))

    def _text(self, field: Field) -> None:
        is_by_hand = field.name == BY_HAND
        box = self._before_tools(is_by_hand)
        self._add(self._hands.text_box(field, str(field.value or ""), box))
        if is_by_hand:
            drop = partial(self._hands.apply, self._form.not_by_hand())
            self._tools(box, field_id(field), [("close", "Remove", drop)])
            self._add(
                label(
                    _JUDGED_NOTE if "goals" in self._form.fields else _BY_HAND_NOTE,
                    self._next(30),
                    SMALL,
                    MUTED,
                )
            )

    def _number(self, field: Field) -> None:
        shape = field.shape
        assert isinstance(shape, NumberShape)
        now = field.asked.default if field.value is None else field.value
        is_set = type(now) is int and shape.low <= now <= shape.high
        box = self._next().move_to(w=70)
        self._add(
            self._hands.text_box(field, "" if field.value is None and not is_set else str(now), box)
        )
        number = now if type(now) is int and is_set else shape.low - 1
        is_least = number <= shape.low
        less = self._setting(field, None if is_least else number - 1)
        more = self._setting(field, number + 1) if number < shape.high else None
        can_lessen = not is_least or (field.is_own and self._form.can_clear(field))
        self._tools(
            box,
            field_id(field),
            [("minus", "Less", less if can_lessen else None), ("plus", "More", more)],
        )

    def _buttons(
        self, item_id: str, buttons: Sequence[tuple[object, str, bool, Press]], tools: int = 0
    ) -> FRect | None:
        """Adds a row of buttons and returns its place, unless they are too many for one."""
        widths = [max(44, button_width(words, self._scale)) for _, words, _, _ in buttons]
        room = self._area.w - _LABEL - tools * (TOOL + 3)
        if not 0 < len(buttons) <= _MOST_BUTTONS or sum(widths) + GAP * len(widths) > room:
            return None
        box = self._next().move_to(w=-GAP)
        stop = next((n for n, each in enumerate(buttons) if each[2]), 0)
        for number, (value, words, is_chosen, press) in enumerate(buttons):
            tone: Tone = "chosen" if is_chosen else "plain"
            at = box.move_to(x=box.x + box.w + GAP, w=widths[number])
            item = button(f"{item_id}:{value}", words, at, press, tone)
            spoken = join((self._labelled, words), ": ")
            self._add(replace(item, label=spoken, is_chosen=is_chosen), number == stop)
            box.w += at.w + GAP
        return box

    def _one_of(self, field: Field, choices: dict[Any, str], chosen: object) -> None:
        clears = isinstance(field.shape, ChoiceShape) and self._form.can_clear(field)
        buttons = [
            (
                value,
                words,
                value == chosen,
                self._setting(field, None if clears and value == chosen else value),
            )
            for value, words in choices.items()
        ]
        is_amiss = (
            field.is_own and bool(self._form.problems_of(field)) and self._form.can_clear(field)
        )
        if box := self._buttons(field_id(field), buttons, is_amiss):
            self._tools(
                box, field_id(field), [("close", "Remove", self._setting(field, None))] * is_amiss
            )
        else:
            self._picker(field, field.said(field.value) if field.value else "")

    def _picker(self, field: Field, words: str) -> None:
        clears = bool(words) and not field.entry and self._form.can_clear(field)
        box, press = self._before_tools(clears), partial(self._hands.choose, field)
        self._add(controls.entry(field_id(field), "", words or "Choose…", box, press))
        self._tools(
            box, field_id(field), [("close", "Remove", self._setting(field, None))] * clears
        )

    def _several(self, field: Field) -> None:
        shape = field.entry
        assert isinstance(shape, ChoiceShape)
        chosen = among(field.entries, known := list(shape.known))
        buttons = [
            (name, field.said(name), name in chosen, self._setting(field, toggled(chosen, name)))
            for name in known
        ]
        if field.place.key[0] == "decks" or not self._buttons(field_id(field), buttons):
            words = join(map(field.said, chosen), ", ")
            count = say("{n} of {most}", n=len(chosen), most=len(known))
            self._picker(field, join((count, words), ": "))

    def _row_tools(self, field: Field, index: int, box: FRect, remove: Press | None) -> None:
        form, tools = self._form, list[tuple[str, str, Press | None]]()
        for way, icon in ((-1, "up"), (1, "down")) if field.entries[1:] else ():
            # The focus goes with the entry, so that Enter moves it on again.
            def move(way: int = way, icon: str = icon) -> None:
                is_end = index + way in (0, len(field.entries) - 1)
                focus = field_id(field, index + way, *[icon] * (not is_end))
                self._hands.apply(form.moving(field, index, way), focus)

            tools.append(
                (icon, f"Move {icon}", move if 0 <= index + way < len(field.entries) else None)
            )
        self._tools(box, field_id(field, index), [*tools, ("close", "Remove", remove)])

    def _entry(self, field: Field, index: int, name: str, words: str, press: Press) -> FRect:
        box = self._before_tools(3 if field.entries[1:] and field.entry else 1)
        box.h = controls.entry_height(name, words, box.w, self._scale)
        self._add(controls.entry(field_id(field, index), name, words, box, press))
        return box

    def _entries(self, field: Field) -> None:
        form, hands, shape = self._form, self._hands, field.entry

        def putting(index: int, value: object) -> Press:
            return lambda: hands.apply(form.putting(field, index, value))

        for index, value in enumerate(field.entries):
            box, choices = None, list[tuple[object, str, bool, Press]]()
            match shape:
                case ListShape(ChoiceShape(known, wording)):
                    now = among(value if isinstance(value, list) else [], list(known))
                    choices = [
                        (n, (wording or as_heading)(n), n in now, putting(index, toggled(now, n)))
                        for n in known
                    ]
                case NumberShape(low, high):
                    steps = (n for n in range(low, high + 1))
                    choices = [(n, str(n), n == value, putting(index, n)) for n in steps]
            if choices:
                box = self._buttons(field_id(field, index), choices, 3)
            if box is None:
                box = self._entry(
                    field, index, "", field.said(value), partial(hands.find_phrase, field, index)
                )
            self._row_tools(field, index, box, putting(index, None))
        words = "Type a few of its words" if isinstance(shape, PhraseShape) else "Add one"
        add = partial(hands.find_phrase, field, len(field.entries))
        item = controls.offer(field_id(field, "add"), words, self._next(), add, is_wide=True)
        self._add(replace(item, label=f"{field.label}: add"))

    def _parts(self, field: Field) -> None:
        form, hands = self._form, self._hands
        for index, place in enumerate(field.parts):
            name, words = form.summary(place)
            name = f"{index + 1}. {name}" if field.name == "objective" else name
            box = self._entry(
                field, index, name, words or "Nothing yet" * (not name), partial(hands.go_to, place)
            )
            can_go = field.entry or form.can_clear(field)
            self._row_tools(
                field, index, box, partial(hands.remove_part, field, index) if can_go else None
            )
            self._messages(place)
        if field.entry or not field.parts:
            words = (
                "Add an objective"
                if field.name == "objective"
                else "Add one"
                if field.entry
                else "Choose…"
            )
            press = partial(hands.add_part, field)
            self._add(
                controls.offer(field_id(field, "add"), words, self._next(), press, is_wide=True)
            )

    def _map(self) -> None:
        self._label("Map")
        box = self._next().move_to(w=220)
        self._add(button("map", "Lay out the map", box, self._hands.lay_map))
        self.bottom += _BETWEEN

    def _deck(self) -> None:
        form = self._form
        if (is_in := cards.is_in_deck(form)) is None or form.place.card is None:
            return

        def put(wanted: bool) -> None:
            if wanted != is_in:
                self._hands.toggle_deck()

        self._label("In its deck")
        options = ((False, "No"), (True, "Yes"))
        self._buttons("deck", [(v, words, v == is_in, partial(put, v)) for v, words in options])
        self._messages(Address(form.place.file, ("decks", form.place.card[0])))
        self.bottom += _BETWEEN

    def _offers(self, fields: list[Field]) -> None:
        """Offers the fields that are not on show, each as a small button."""
        if not (fields := [field for field in fields if self._form.is_offered(field)]):
            return
        if rare := [field for field in fields if self._form.is_rare(field)]:
            fields = [field for field in fields if field not in rare]
        self._label("Add")
        row = self._next(_OFFER).move(0, 3)
        x = row.x
        offers = [(f"want:{f.name}", f.label, partial(self._hands.want, f)) for f in fields]
        offers += [("want:more", "More…", partial(self._hands.want, *rare))] * bool(rare)
        for number, (item_id, words, press) in enumerate(offers):
            width = controls.offer_width(words, self._scale)
            if x + width > row.right and x > row.x:
                x, row = row.x, row.move(0, _OFFER + GAP)
            self._add(controls.offer(item_id, words, row.move_to(x=x, w=width), press), not number)
            x += width + GAP


def toggled(chosen: list[str], name: str) -> list[str]:
    return [each for each in chosen if each != name] if name in chosen else [*chosen, name]
