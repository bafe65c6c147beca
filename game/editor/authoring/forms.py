"""The form for one table of a pack, made from what the game's own readers ask of that table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, count
from typing import Any, NamedTuple

from game.content import problems
from game.content.card_reader import BY_HAND_ENTRY
from game.content.documents import Document, value_at, walk
from game.content.errors import BadFile, Invalid, fold
from game.content.layers import PICTURE_KEYS
from game.content.limits import MOST_KEY
from game.content.pack_files import CARDS_FILE
from game.content.packs import Pack
from game.content.problems import Key, Problem
from game.content.recording_section import Asked
from game.content.section import a_line
from game.content.shapes import (
    ChoiceShape,
    FlagShape,
    ListShape,
    NumberShape,
    PhraseShape,
    Shape,
    TableShape,
    TextShape,
    shape_of,
)
from game.editor.authoring import labels
from game.editor.authoring.proofs import Proof, among, proof
from game.editor.authoring.values import Address, Documents, is_under, with_value
from game.engine.templates import as_heading, join, sentence
from game.framework.cards import needing
from game.framework.phrases import Condition, Effect
from game.framework.words import signed, slug

BY_HAND = "by_hand"
_SAID_BY_HAND = ("effects", "entry")
"""The keys that text to resolve by hand takes the place of."""
_NOT_OF_A_TASK = ("format", "planet", "packs", "cards", "difficulty", "puzzle", "draws", "rolls")
_A_NAME = Asked(shape_of(a_line) or Shape(), a_line, is_needed=True)


class Field(NamedTuple):
    place: Address
    asked: Asked
    value: Any
    """What the card has there, of its own or from a built-in one, or else None."""
    is_own: bool = False

    @property
    def name(self) -> str:
        return str(self.place.key[-1])

    @property
    def label(self) -> str:
        return labels.label(self.place.key)

    @property
    def shape(self) -> Shape:
        return self.asked.shape

    @property
    def entry(self) -> Shape | None:
        """The shape of each entry, if it is a list."""
        return self.shape.entry if isinstance(self.shape, ListShape) else None

    @property
    def takes_by_hand(self) -> bool:
        return isinstance(self.entry, PhraseShape) and self.entry.takes_by_hand

    @property
    def entries(self) -> list[Any]:
        return self.value if isinstance(self.value, list) else [self.value] * bool(self.value)

    @property
    def parts(self) -> list[Address]:
        """The places of the tables that it holds."""
        if isinstance(self.value, list) and isinstance(self.entry, TableShape):
            return [
                self.place.at(n) for n, row in enumerate(self.value, 1) if isinstance(row, dict)
            ]
        is_table = isinstance(self.entry or self.shape, TableShape) and isinstance(self.value, dict)
        return [self.place] * is_table

    def said(self, value: object) -> str:
        """Returns a value, or one entry of a list, as a player would read it."""
        match self.entry or self.shape:
            case PhraseShape():
                with suppress(Invalid):
                    return phrase_text(self.asked.read(value), self.name)
            case ChoiceShape(known, wording):
                for name in among([value], list(known)):
                    return wording(name) if wording else as_heading(name)
            case FlagShape() if isinstance(value, bool):
                return "Yes" if value else "No"
            case NumberShape(low) if type(value) is int and low < 0:
                return signed(value)
        if isinstance(value, list):
            return ", ".join(map(str, value))
        return str(value_at(value, "file") or "") if isinstance(value, dict) else str(value)


def phrase_text(phrase: Any, key: str) -> str:
    """Returns a phrase as the card will print it, under this key."""
    if isinstance(phrase, Effect):
        return phrase.text() if phrase.is_sentence else sentence(phrase.text())
    if isinstance(phrase, Condition):
        return needing((phrase,)) if key == "needs" else sentence(phrase.as_goal())
    return sentence(phrase.text())


class PackForm:
    """Raises BadFile if the place's file cannot be read at all."""

    def __init__(
        self, pack: Pack, documents: Documents, place: Address, read: Proof | None = None
    ) -> None:
        self.pack, self.documents, self.place = pack, documents, place
        self.proof = read or proof(pack, documents, place.file, place.whole.key)
        self.fields = {field.name: field for field in self._fields()}

    def at(self, place: Address) -> PackForm:
        """Returns the form for another place in the same file."""
        is_recorded = not place.card or place.whole == self.place.whole
        return PackForm(self.pack, self.documents, place, self.proof if is_recorded else None)

    @property
    def own(self) -> Document:
        return self.documents[self.place.file]

    def _value(self, key: Key) -> Any:
        if key == ("title",):
            return value_at(self.own, *key)
        return value_at(self.proof.level.document, *key)

    def value_of(self, key: str) -> Any:
        return self.fields[key].value if key in self.fields else None

    @property
    def exists(self) -> bool:
        """Whether its table is there, or is one that comes to be when something is put in it."""
        rows = max(
            (n for n, part in enumerate(self.place.key, 1) if isinstance(part, int)), default=0
        )
        held = self.place.key[: max(rows, len(self.place.whole.key))]
        return bool(self.fields) and isinstance(self._value(held), dict)

    @property
    def is_built_in(self) -> bool:
        """Whether its card is also in the content under its file."""
        return (
            bool(self.place.card) and value_at(self.proof.under, *self.place.whole.key) is not None
        )

    @property
    def is_in_file(self) -> bool:
        """Whether its file has anything of its card. A built-in one that is unchanged has none."""
        return self._is_own(self.place.whole.key)

    def _is_own(self, key: Key) -> bool:
        return value_at(self.own, *key) is not None

    def _fields(self) -> Iterator[Field]:
        place, section = self.place, self.proof.top.within(self.place.key)
        asked = dict(section.asked) if section else {}
        if place.card and place == place.whole and not self.is_built_in:
            yield Field(place.at("name"), _A_NAME, place.card[1], True)
        if not place.key:
            asked = {key: each for key, each in asked.items() if self._is_at_top(key, each)}
        order = {key: n for n, key in enumerate((*labels.FIRST, *labels.NEXT))}
        order[BY_HAND] = order["goals"]
        for key in sorted(
            asked, key=lambda k: order.get(k, len(order) + (k in (*labels.LOOKS, *labels.RARE)))
        ):
            at = place.at(key)
            value, is_own = self._value(at.key), self._is_own(at.key)
            if place.key == ("decks",) and value is None:
                value = self.proof.deck(key)
            yield Field(at, asked[key], value, is_own)

    def _is_at_top(self, key: str, asked: Asked) -> bool:
        if self.place.file == CARDS_FILE:
            # A timeline of the pack's own would replace the planet's, so none is offered.
            return key in ("title", "framework") or (key == "trigger" and self._is_own((key,)))
        # Any other rows at the top of a level are pieces on its map, which the sandbox lays.
        is_map = asked.shape == ListShape(TableShape()) and key not in ("objective", "trigger")
        return not is_map and key not in _NOT_OF_A_TASK

    def is_shown(self, field: Field) -> bool:
        """Whether a field is on show before anyone asks for it."""
        if self.problems_of(field) or field.asked.is_needed:
            return True
        if field.name in _SAID_BY_HAND and self.value_of(BY_HAND):
            return False
        if not self.place.key and field.name not in labels.FIRST:
            return field.is_own or self.place.file == CARDS_FILE
        if self.is_rare(field):
            return field.is_own
        is_few = len(self.fields) <= 4 or self.place.key in (("decks",), ("framework",))
        is_first = field.name in labels.FIRST and (field.name != "story" or not self.place.key)
        return (
            (is_few and self.is_offered(field))
            or is_first
            or field.value not in (None, "", [], {}, False)
        )

    def is_rare(self, field: Field) -> bool:
        """Whether a field is seldom wanted, as the picture of one of a card's actions is."""
        is_inner = "cube" in self.fields and self.place != self.place.whole
        return field.name in labels.RARE or (is_inner and field.name in labels.LOOKS)

    def is_offered(self, field: Field) -> bool:
        """Whether a field that is not on show can be asked for."""
        if isinstance(shape := field.entry or field.shape, ChoiceShape) and not shape.known:
            return False
        if field.name in PICTURE_KEYS and self.place.card and self.place.card[0] == "counter":
            # A file may give a counter a picture, but nothing draws it.
            return False
        return not (field.name in _SAID_BY_HAND and self.value_of(BY_HAND))

    def is_about(self, problem: Problem) -> bool:
        """Whether a problem is this form's to show."""
        if problem.type is problems.VERB_CLASH:
            names = (field.value for field in self.fields.values() if field.name == "name")
            return problem.facts["card"] in names
        is_of_a_card = bool(self.place_of(problem).card)
        return is_under(problem.key, self.place.key) and is_of_a_card == bool(self.place.card)

    def place_of(self, problem: Problem) -> Address:
        """Returns the card, the objective or the top of the file that has a problem."""
        key = problem.key
        if problem.type is problems.VERB_CLASH:
            key = max(self._keys_named(str(problem.facts["card"])), key=len, default=key)
        place = Address(self.place.file, key).whole
        is_packs = place.card and not self._is_own(place.key)
        return place._replace(file=CARDS_FILE) if is_packs else place

    def _keys_named(self, name: str) -> Iterator[Key]:
        """Yields the key of each card of this name, and of each action's name that is the same."""
        for file in (self.place.file, CARDS_FILE):
            for key, value in walk(self.documents[file]):
                is_card = len(key) == 3 and Address(file, key).card
                named = key[-1] if is_card else value if key[-1] == "name" else ""
                if slug(str(named)) == slug(name):
                    yield key

    def problems_of(self, field: Field, found: Sequence[Problem] | None = None) -> list[Problem]:
        found = self.proof.problems if found is None else found
        return [problem for problem in found if is_under(problem.key, field.place.key)]

    def summary(self, place: Address) -> tuple[str, str]:
        """Returns the name of a table within this one, if it has one, and what else it holds."""
        part, said = self.at(place), []
        for field in part.fields.values():
            if field.value in (None, "", [], {}, False) or field.name in ("name", *labels.RARE):
                continue
            is_phrase = isinstance(field.entry, PhraseShape)
            words = join(map(field.said, field.entries), " " if is_phrase else ", ")
            if field.parts:
                names = (str(self._value(at.at("name").key) or "") for at in field.parts)
                said.append(join((field.label, join(names, ", ")), ": "))
            elif isinstance(field.shape, FlagShape) or not words:
                said.append(field.label)
            elif field.name in ("when", "needs", "effects", "goals", BY_HAND):
                said.append(words)
            else:
                said.append(join((field.label, words), ": "))
        name = part.fields.get("name")
        return str(name.value or "") if name else "", join(said, " · ")

    # Each of these returns the pack's documents after an edit.

    def can_clear(self, field: Field) -> bool:
        """Whether a field can be emptied. What a built-in card has can only be changed."""
        return not field.asked.is_needed and (
            self._inherited(field) is None or self._blank(field) is not None
        )

    def _inherited(self, field: Field) -> Any:
        is_in_row = any(isinstance(part, int) for part in field.place.key)
        return None if is_in_row else value_at(self.proof.under, *field.place.key)

    @staticmethod
    def _blank(field: Field) -> object:
        if isinstance(field.shape, TextShape) and field.name != BY_HAND:
            return ""
        return [] if field.entry else False if isinstance(field.shape, FlagShape) else None

    def setting(self, field: Field, value: object) -> Documents:
        """Sets a field. An empty value clears it."""
        is_listed = field.place.key[0] == "decks" and value == []
        if (value in (None, "", []) or value is False) and not is_listed:
            value = None if self._inherited(field) in (None, [], False) else self._blank(field)
        return self._with(field.place.key, value)

    def _with(self, key: Key, value: object, documents: Documents | None = None) -> Documents:
        documents = documents or self.documents
        own = documents[self.place.file]
        rows = next((key[:n] for n, part in enumerate(key) if isinstance(part, int)), None)
        if rows and value_at(own, *rows) is None:
            # A list is replaced whole, so the file takes all of a built-in one to change a part.
            own = with_value(own, rows, self._value(rows))
        keep = len(self.place.whole.key) if self.place.key[-1:] != ("ongoing",) else len(key) - 1
        return {**documents, self.place.file: with_value(own, key, value, keep)}

    def moving(self, field: Field, index: int, way: int) -> Documents:
        entries = list(self._written(field))
        entries.insert(index + way, entries.pop(index))
        return self.setting(field, entries)

    def putting(self, field: Field, index: int, *new: object) -> Documents:
        """Replaces an entry of a list, or adds one after the last. None removes it."""
        entries = list(self._written(field))
        entries[index : index + 1] = [entry for entry in new if entry is not None]
        return self.setting(field, entries)

    def _written(self, field: Field) -> list[Any]:
        own = value_at(self.own, *field.place.key)
        return own if isinstance(own, list) else field.entries

    def adding(self, field: Field) -> tuple[Documents, Address]:
        """Adds a table to a field, with whatever it cannot do without. Returns its place too."""
        if field.entry is None:
            if field.value is not None:
                return self.documents, field.place
            documents, place = self._with(field.place.key, {}), field.place
        else:
            rows = len(field.entries)
            documents, place = self.putting(field, rows, {}), field.place.at(rows + 1)
        return completed(self.pack, documents, place), place

    def by_hand_form(self, field: Field) -> PackForm | None:
        """Returns the form that would take a field's words as text to resolve by hand, if any."""
        if not isinstance(field.entry, PhraseShape):
            return None
        if field.takes_by_hand:
            return self
        form = self
        if BY_HAND not in self.fields and self.place != self.place.whole:
            form = self.at(Address(self.place.file, self.place.key[:-1]))
        # An objective that is met by its action cannot have a goal too.
        is_counted = bool(form.value_of("times"))
        return form if BY_HAND in form.fields and not is_counted else None

    def by_hand(self, field: Field, typed: str, index: int) -> Documents:
        """Turns a card into one that is resolved by hand, with `typed` for the entry at `index`.

        The text keeps what the card's effects said. An objective keeps its other goals as well.
        In a list such as a reward, only that entry is resolved by hand.
        """
        form = self.by_hand_form(field)
        assert form is not None
        typed = as_heading(" ".join(typed.split()).removeprefix(f"{BY_HAND_ENTRY}: "))
        typed += "" if typed.endswith((".", "!", "?")) else "."
        if field.takes_by_hand:
            return self.putting(field, index, f"{BY_HAND_ENTRY}: {typed}")
        lines, documents = form.said_lines(), self.documents
        if form is self and field.name in _SAID_BY_HAND:
            lines[index : index + 1] = [typed]
        else:
            documents = self.putting(field, index, None)
            lines.append(typed if field.name == "goals" else f"{field.label}: {typed}")
        text = "\n".join(filter(None, (form.fields[BY_HAND].value, *lines)))
        return form.with_by_hand(text, documents)

    def said_lines(self) -> list[str]:
        said = (self.fields[key] for key in _SAID_BY_HAND if key in self.fields)
        return [str(field.said(entry)) for field in said for entry in field.entries]

    def all_by_hand(self) -> Documents:
        """Turns what a card's effects say into text to resolve by hand."""
        return (
            self.with_by_hand("\n".join(lines)) if (lines := self.said_lines()) else self.documents
        )

    def with_by_hand(self, text: str, documents: Documents | None = None) -> Documents:
        documents = self._with(self.place.at(BY_HAND).key, text, documents)
        for key in _SAID_BY_HAND:
            documents = self._with(self.place.at(key).key, None, documents)
        return documents

    def not_by_hand(self) -> Documents:
        """Takes away the text to resolve by hand, even a built-in card's."""
        field = self.fields[BY_HAND]
        documents = self._with(field.place.key, None)
        if self._inherited(field) is None:
            return documents
        key = next(key for key in _SAID_BY_HAND if key in self.fields)
        return self._with(self.place.at(key).key, [], documents)


def completed(pack: Pack, documents: Documents, place: Address) -> Documents:
    """Gives a new table a first value for each key that it must have."""
    with suppress(BadFile):
        read = proof(pack, documents, place.file, place.whole.key)
        for problem in read.problems_under(place.key):
            section = read.top.within(problem.key[:-1])
            if problem.type is problems.MISSING and section:
                first = first_value(section.asked[str(problem.key[-1])].shape, problem.key, read)
                own = with_value(documents[place.file], problem.key, first)
                documents = {**documents, place.file: own}
    return documents


def first_value(shape: Shape | None, key: Key, read: Proof) -> object:
    match shape:
        case ChoiceShape(known):
            # The first of a dashboard's actions is Rest, which has rules of its own.
            return [*known][key[-1] == "replaces"] if known else None
        case NumberShape(low):
            return low
        case ListShape():
            return []
    if key[-1] != "name":
        # Cards are entered a deck at a time, so the last one's answer is likely to be right.
        others = (
            value_at(read.level.document, *key[:2], n, *key[3:]) for n in read.names(str(key[1]))
        )
        return [f"New {key[-1]}", *filter(None, others)][-1]
    thing = next(part for part in reversed(key[:-1]) if isinstance(part, str))
    return unused_name(f"New {thing}", read.level.document)


def unused_name(name: str, document: Document) -> str:
    """Returns a name, with a number after it if the document has that name anywhere."""
    taken = {
        fold(w) for key, value in walk(document) for w in (key[-1], value) if isinstance(w, str)
    }
    numbered = chain([name], (f"{name[: MOST_KEY - 4].rstrip()} {number}" for number in count(2)))
    return next(each for each in numbered if fold(each) not in taken)
