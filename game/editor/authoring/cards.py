"""Adds, copies, renames and deletes cards, and says which are in the decks."""

from __future__ import annotations

from typing import Any

from game.content.documents import Document, value_at
from game.content.errors import Invalid, fold
from game.content.folders import drawings_of
from game.content.layers import PICTURE_KEYS
from game.content.pack_files import CARDS_FILE
from game.content.packs import Pack
from game.content.problems import ProblemType
from game.content.section import a_line
from game.editor.authoring.forms import PackForm, completed, unused_name
from game.editor.authoring.lesson_steps import is_recording
from game.editor.authoring.proofs import Proof, among, proof
from game.editor.authoring.references import check_unambiguous, with_card_renamed, without_card
from game.editor.authoring.values import Address, Documents, with_value
from game.framework.words import slug

NO_NAME = ProblemType("a name needs a letter or a digit")
BUILT_IN = ProblemType("{name} is built in already")
NAME_TAKEN = ProblemType("there is already one called {name}")


def checked_name(typed: str, others: list[str]) -> str:
    """Returns a name as it will be written. Raises Invalid if it is empty, or like another."""
    if not slug(name := a_line(typed)):
        raise Invalid(NO_NAME())
    if same := [other for other in others if slug(other) == slug(name)]:
        raise Invalid(NAME_TAKEN(name=same[0]))
    return name


def with_deck(documents: Documents, file: str, kind: str, names: list[str]) -> Documents:
    return {**documents, file: with_value(documents[file], ("decks", kind), names)}


def with_card(
    pack: Pack, documents: Documents, place: Address, card: Document | None = None
) -> Documents:
    """Adds a card, which goes in its deck if the deck has room for it."""
    assert place.card is not None
    (kind, name), file = place.card, place.file
    before = proof(pack, documents, file)
    added: Documents = {**documents, file: with_value(documents[file], place.key, card or {})}
    added, deck = completed(pack, added, place), before.deck(kind)
    is_listed = value_at(before.level.document, "decks", kind) is not None
    dealt = with_deck(added, file, kind, [*deck, name]) if is_listed else added
    if not deck:
        return dealt
    is_full = proof(pack, dealt, file).problems_under(("decks", kind))
    if is_full and not before.problems_under(("decks", kind)):
        return added if is_listed else with_deck(added, file, kind, deck)
    return dealt


def new_name(kind: str) -> str:
    return f"New {kind}"


def new_place(read: Proof, kind: str, name: str, file: str = CARDS_FILE) -> Address:
    """Returns the place for a new card, with a number after its name if that is taken."""
    return Address(file, ("cards", kind, unused_name(name, read.level.document)))


def copied(form: PackForm) -> tuple[Documents, Address]:
    """Copies a card. The copy's actions get names of their own, since no two can be alike."""
    assert form.place.card is not None
    (kind, name), whole = form.place.card, form.proof.level.document

    def apart(key: str, value: Any) -> Any:
        if fold(key) == "name" and isinstance(value, str):
            return unused_name(value, whole)
        if fold(key) in PICTURE_KEYS and value_at(value, "pack") == form.pack.name:
            return value_at(value, "file")
        if not isinstance(value, dict):
            return value
        return {k: apart(k, v) for k, v in value.items() if fold(k) not in ("verb", "origin")}

    card = apart("", value_at(whole, *form.place.whole.key))
    if value_at(card, "picture") is None and has_drawing(kind, name):
        card["picture"] = slug(name)
    place = new_place(form.proof, kind, name, form.place.file)
    return with_card(form.pack, form.documents, place, card), place


def has_drawing(kind: str, name: str) -> bool:
    return slug(name) in drawings_of(kind)


def renamed(form: PackForm, typed: str) -> tuple[Documents, Address]:
    """Renames a card, and every reference to it. Raises Invalid."""
    assert form.place.card is not None
    kind, old = form.place.card
    others = form.proof.names(kind)
    if form.place.file == CARDS_FILE:
        cards = (value_at(each, "cards", kind) for each in _reached(form).values())
        others += [n for each in cards if isinstance(each, dict) for n in each]
    others = [name for name in others if fold(name) != fold(old)]
    built_in = value_at(form.proof.under, "cards", kind) or ()
    if form.place.file == CARDS_FILE and (same := [n for n in built_in if slug(n) == slug(typed)]):
        raise Invalid(BUILT_IN(name=same[0]))
    new = checked_name(typed, others)
    documents = with_card_renamed(form.pack, _reached(form), kind, old, new)
    if fold(new) != fold(old):
        check_unambiguous(form.proof, kind, new)
    return {**form.documents, **documents}, Address(form.place.file, (*form.place.key[:2], new))


def built_in_instead(form: PackForm, name: str) -> tuple[Documents, Address]:
    """Leaves a card for a built-in one of its kind. It goes, if it is still as it was added."""
    assert form.place.card is not None
    kind, old = form.place.card
    is_blank = old.startswith(new_name(kind)) and all(
        field.asked.is_needed or not field.is_own for field in form.fields.values()
    )
    return deleted(form) if is_blank else form.documents, Address(CARDS_FILE, ("cards", kind, name))


def deleted(form: PackForm) -> Documents:
    """Deletes a card. Of a built-in one, it deletes only the pack's changes."""
    assert form.place.card is not None
    if form.is_built_in:
        return {**form.documents, form.place.file: with_value(form.own, form.place.whole.key, None)}
    return {**form.documents, **without_card(form.pack, _reached(form), *form.place.card)}


def _reached(form: PackForm) -> Documents:
    """Returns the files that can name a card. A task's own card is known only to that task."""
    if form.place.file == CARDS_FILE:
        return {file: each for file, each in form.documents.items() if not is_recording(each)}
    return {file: form.documents[file] for file in (CARDS_FILE, form.place.file)}


def is_in_deck(form: PackForm) -> bool | None:
    """Returns whether a card is in its deck, or None if it cannot be in one."""
    assert form.place.card is not None
    kind, name = form.place.card
    names = among([name], form.proof.deck_choices(kind))
    return names[0] in among([*form.proof.deck(kind)], names) if names else None


def toggled_in_deck(form: PackForm) -> Documents:
    assert form.place.card is not None
    kind, name = form.place.card
    deck = form.proof.deck(kind)
    others = [each for each in deck if slug(each) != slug(name)]
    return with_deck(
        form.documents, form.place.file, kind, others if others != deck else [*deck, name]
    )


def needs_room(form: PackForm) -> bool:
    """Returns whether a card is out of a deck that has no room for it."""
    assert form.place.card is not None
    key = ("decks", form.place.card[0])
    if is_in_deck(form) is not False or form.proof.problems_under(key):
        return False
    return bool(proof(form.pack, toggled_in_deck(form), form.place.file).problems_under(key))


def in_place_of(form: PackForm, other: str) -> Documents:
    assert form.place.card is not None
    kind, name = form.place.card
    deck = [name if each == other else each for each in form.proof.deck(kind)]
    return with_deck(form.documents, form.place.file, kind, deck)


def dealt(form: PackForm) -> Proof:
    """Returns the reading in which a card is in play, as it must be to be drawn or tried."""
    if not form.place.card or is_in_deck(form) is not False:
        return form.proof
    kind, name = form.place.card
    documents = with_deck(form.documents, form.place.file, kind, [name, *form.proof.deck(kind)[1:]])
    return proof(form.pack, documents, form.place.file)
