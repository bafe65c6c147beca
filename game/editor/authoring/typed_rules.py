"""What a rule that is typed as it is printed puts in a form, besides one phrase."""

from __future__ import annotations

import re

from game.content.keywords import SMALL, keywords
from game.content.phrase_search import split_moment
from game.content.shapes import ChoiceShape, PhraseShape
from game.editor.authoring.forms import Field, PackForm
from game.editor.authoring.values import Documents
from game.framework.conditions.logic import And
from game.framework.phrases import Condition, Goal

_WHENEVER = re.compile(r"\b(?:when(?:ever)?|(?:each|every) time|after|ongoing(?: effect)?)\b", re.I)


def _gist(moment: str) -> set[str]:
    return set(keywords(_WHENEVER.sub("", moment))) - SMALL


def moment_in(form: PackForm, field: Field, typed: str) -> str:
    """Returns the choice of `when` that an effect's words begin with, if it can go in the form."""
    when, asked = form.fields.get("when"), _gist(split_moment(typed)[0])
    if not (when and asked and field.name == "effects" and isinstance(when.shape, ChoiceShape)):
        return ""
    gists = {name: _gist(when.said(name)) for name in when.shape.known}
    found = [n for n in gists if asked == gists[n]] or [n for n in gists if asked < gists[n]]
    # A moment that has been chosen already governs the other effects too, so it stays.
    return found[0] if len(found) == 1 and when.value in (None, found[0]) else ""


def entries_for(field: Field, spelling: str) -> list[str]:
    """Parts goals that are joined by "and", so that each is counted and ticked by itself."""
    if field.name != "goals" or not isinstance(field.entry, PhraseShape):
        return [spelling]
    grammar = field.entry.grammar
    both = grammar.parsed(spelling, Condition)
    # Two needs stay together, since one explorer must meet both.
    if isinstance(both, And) and (isinstance(both.left, Goal) or isinstance(both.right, Goal)):
        for joint in re.finditer(" and ", spelling):
            halves = spelling[: joint.start()], spelling[joint.end() :]
            if [grammar.parsed(half, Condition) for half in halves] == [both.left, both.right]:
                return [entry for half in halves for entry in entries_for(field, _bare(half))]
    return [spelling]


def _bare(spelling: str) -> str:
    return re.sub(r"^\(([^()]*)\)$", r"\1", spelling)


def with_rule(form: PackForm, field: Field, index: int, spelling: str, typed: str) -> Documents:
    """Puts a phrase that was found by some typed words in a list."""
    documents = form.putting(field, index, *entries_for(field, spelling))
    if when := moment_in(form, field, typed):
        form = PackForm(form.pack, documents, form.place)
        documents = form.setting(form.fields["when"], when)
    return documents
