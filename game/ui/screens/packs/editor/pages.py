"""What the editor shows, and the work of making it afresh, which can run on a thread."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from game.checking.packs import warnings_while_editing
from game.content.errors import BadFile, Invalid
from game.content.level import Level
from game.content.pack_files import CARDS_FILE
from game.content.problems import Problem
from game.editor.authoring import cards, edits
from game.editor.authoring.forms import Field, PackForm


class EditorPage(NamedTuple):
    form: PackForm
    level: Level
    """The level in which the form's card is in play, to draw it from."""
    refusal: Problem | None = None
    """Why what is being typed has not been taken."""


def page_of(form: PackForm) -> EditorPage:
    return EditorPage(form, cards.dealt(form).level)


@dataclass(eq=False)
class Typing:
    """A spell of typing in one field. Each letter is an edit of the form as it was before."""

    item_id: str
    form: PackForm
    field: Field

    def page(self, words: str) -> EditorPage:
        form = self.form
        try:
            return page_of(PackForm(form.pack, *edits.typed(form, self.field, words)))
        except Invalid as invalid:
            return page_of(form)._replace(refusal=invalid.problem)
        except BadFile as bad:
            return page_of(form)._replace(refusal=bad.found[0])


def warnings_of(form: PackForm) -> list[Problem]:
    read = form.proof
    is_task = form.place.file != CARDS_FILE
    return [] if read.problems else warnings_while_editing(read.level, read.under, is_task)
