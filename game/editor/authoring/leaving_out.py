"""A pack without its unfinished cards, so that the rest of it can be tried or laid out."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.content.documents import value_at
from game.content.pack_files import CARDS_FILE
from game.content.problems import Problem
from game.editor.authoring.forms import PackForm
from game.editor.authoring.values import Address, is_under, with_value


class Usable(NamedTuple):
    form: PackForm
    """The form in the pack that remains. It is never saved."""
    left_out: list[str]
    """The names of the cards and decks that it lacks."""
    obstacle: Problem | None = None
    """A problem in the form's own card or task, or in a card that this cannot do without."""


def without_faulty_cards(form: PackForm, in_the_way: Callable[[PackForm], list[Problem]]) -> Usable:
    """Leaves out each other card that has a problem, and whatever cards and decks name it."""
    rest, left_out, cause = form, [], None
    first = {problem.key for problem in in_the_way(form)}
    while found := in_the_way(rest):
        # What one card's absence breaks is dealt with first, so that the blame falls on that card.
        problem = min(found, key=lambda p: (p.key in first, _to_remove(rest, p) is not None))
        cause = problem if problem.key in first else cause
        if (place := _to_remove(rest, problem)) is None:
            return Usable(form, [], cause)
        left_out.append(_name(rest, place))
        document = with_value(rest.documents[place.file], place.key, None)
        rest = PackForm(form.pack, {**rest.documents, place.file: document}, form.place)
    return Usable(rest, list(dict.fromkeys(left_out)))


def _to_remove(form: PackForm, problem: Problem) -> Address | None:
    """Returns the other card, the deck or the entry of a deck that has a problem."""
    key = problem.key[:3] if is_under(problem.key, ("decks",)) else form.place_of(problem).key
    is_own = form.place.card and is_under(key, form.place.whole.key)
    if not key or is_own or Address(form.place.file, key).objective:
        return None
    files = (form.place.file, CARDS_FILE)
    return next(
        (Address(f, key) for f in files if value_at(form.documents[f], *key) is not None), None
    )


def _name(form: PackForm, place: Address) -> str:
    if place.card:
        return place.card[1]
    is_entry = isinstance(place.key[-1], int)
    listed = value_at(form.documents[place.file], *place.key)
    return str(listed) if is_entry else f"your {place.key[-1]} deck"
