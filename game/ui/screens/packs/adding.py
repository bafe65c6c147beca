"""The ways from the gallery into the editor: a new card, a built-in one, or a new task."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.content.documents import value_at
from game.content.limits import MOST_TITLE
from game.content.pack_files import CARDS_FILE
from game.editor.authoring import cards, tasks
from game.editor.authoring.forms import PackForm
from game.editor.authoring.values import Address, Documents
from game.ui.kit.app import App
from game.ui.kit.sheets import NameSheet, Offer, Picker
from game.ui.screens.packs.editor.choosing import kind_offers
from game.ui.screens.packs.samples import Samples

Start = Callable[[Documents, Address], None]


def add_card(app: App, form: PackForm, start: Start) -> None:
    def add(kind: str) -> None:
        place = cards.new_place(form.proof, kind, cards.new_name(kind))
        start(cards.with_card(form.pack, form.documents, place), place)

    offers = kind_offers(form, form.proof.kinds, add)
    app.open(Picker(app, "What kind of card?", lambda: offers))


def change_built_in(app: App, form: PackForm, start: Start) -> None:
    samples = Samples(form.proof.level)
    offers = [
        Offer(name, "", partial(start, form.documents, place), group=samples.kind_name(kind))
        for kind in sorted(form.proof.kinds, key=samples.kind_name)
        for name in value_at(form.proof.under, "cards", kind) or ()
        for place in [Address(CARDS_FILE, ("cards", kind, name))]
    ]
    app.open(Picker(app, "Which built-in card?", lambda: offers))


def add_task(app: App, form: PackForm, start: Start) -> None:
    def add(title: str) -> None:
        start(*tasks.with_task(form.pack, form.documents, title))

    app.open(NameSheet(app, "Name the task", "New task", MOST_TITLE, "Start", add))
