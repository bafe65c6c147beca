"""The edits whose meaning depends on what is being edited: a card, an objective or a task."""

from __future__ import annotations

import re

from game.content import problems
from game.content.documents import value_at
from game.content.pack_files import CARDS_FILE
from game.content.shapes import NumberShape
from game.editor.authoring import cards, tasks
from game.editor.authoring.draft import PackDraft
from game.editor.authoring.forms import BY_HAND, Field, PackForm
from game.editor.authoring.values import Address, Documents, with_value


def typed(form: PackForm, field: Field, words: str) -> tuple[Documents, Address]:
    """Puts typed words in a field. Returns the form's place too, which a new name moves.

    Raises Invalid if the field cannot take them.
    """
    place, words = form.place, words.strip()
    if field.name == "name" and place == place.whole and place.card:
        return cards.renamed(form, words)
    if field.name == "name" and place == place.whole and place.objective:
        return tasks.renamed_objective(form, words), place
    if field.name == BY_HAND:
        return form.with_by_hand(words) if words else form.not_by_hand(), place
    value: object = words
    if isinstance(field.shape, NumberShape) and re.fullmatch(r"[+-]?[0-9]+", words):
        value = int(words)
    if field.name == "name":
        cards.checked_name(words, [])
    elif words or field.asked.is_needed:
        field.asked.read(value)
    return form.setting(field, value), place


def adding(form: PackForm, field: Field) -> tuple[Documents, Address]:
    if field.place.key == ("objective",):
        return tasks.with_objective(form)
    documents, place = form.adding(field)
    is_idle = any(p.type is problems.NOT_ONE_WAY for p in form.proof.problems_under(form.place.key))
    if field.name == "action" and is_idle and "times" in form.fields:
        # An objective with no other way to be met is met by taking its action.
        own = with_value(
            documents[place.file], form.place.at("times").key, form.fields["times"].value or 1
        )
        documents = {**documents, place.file: own}
    return documents, place


def removing(form: PackForm, field: Field, index: int) -> Documents:
    if field.place.key == ("objective",):
        return tasks.without_objective(form, index + 1)
    return form.putting(field, index, None) if field.entry else form.setting(field, None)


def copied(form: PackForm) -> tuple[Documents, Address]:
    if form.place.card:
        return cards.copied(form)
    number = form.place.objective
    return tasks.with_objective(form, like=number) if number else tasks.copied_task(form)


def deleted(form: PackForm) -> Documents:
    if form.place.card:
        return cards.deleted(form)
    number = form.place.objective
    return tasks.without_objective(form, number) if number else tasks.without_task(form)


def way_up(form: PackForm) -> Address | None:
    """Returns the place whose form leads to this one. A card and a task are reached from none."""
    place = form.place
    if (
        not place.key
        or (place.card and place == place.whole)
        or place == Address(CARDS_FILE, ("decks",))
    ):
        return None
    return Address(place.file, place.key[: -2 if isinstance(place.key[-1], int) else -1])


def tidied(form: PackForm) -> Documents:
    """Takes out a form's table if nothing has been put in it."""
    key, file = form.place.key, form.place.file
    if value_at(form.own, *key) != {}:
        return form.documents
    own = with_value(form.own, key, None, len(form.place.whole.key))
    if value_at(own, *key[:-1]) == []:
        own = with_value(own, key[:-1], None, len(form.place.whole.key))
    return {**form.documents, file: own}


def nearest_form(last: PackForm, draft: PackDraft, place: Address) -> PackForm | None:
    """Returns a place's form, or else that of the nearest place above it. Raises BadFile.

    If `last` was of a card that has since been renamed, as by an undo, it follows the card.
    """
    documents = draft.documents
    if place.file not in documents or CARDS_FILE not in documents:
        return None
    is_same = (
        documents is last.documents and draft.pack is last.pack and place.file == last.place.file
    )
    form = last.at(place) if is_same else PackForm(draft.pack, documents, place)
    if place.card and not form.exists:
        before, now = last.proof.names(place.card[0]), form.proof.names(place.card[0])
        changed = [
            new for old, new in zip(before, now, strict=False) if old == place.card[1] != new
        ]
        if changed and changed[0] not in before:
            form = form.at(Address(place.file, (*place.key[:2], changed[0], *place.key[3:])))
    while not form.exists:
        if (above := way_up(form)) is None:
            return None
        form = form.at(above)
    return form
