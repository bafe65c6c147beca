"""The sheets on which a field's choices, or a kind of card, are picked."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from game.checking.checker import Checker
from game.content.documents import value_at
from game.content.errors import Invalid
from game.content.limits import MOST_KEY
from game.content.pack_files import CARDS_FILE
from game.content.shapes import ChoiceShape, NumberShape
from game.editor.authoring import cards
from game.editor.authoring.forms import Field, PackForm
from game.editor.authoring.proofs import among
from game.editor.authoring.references import check_unambiguous
from game.editor.authoring.values import Address, Documents
from game.editor.planet_editor import PlanetEditor
from game.manifest import part
from game.ui.kit.app import App
from game.ui.kit.sheets import NameSheet, Offer, Picker
from game.ui.screens.packs.editor.rows import toggled
from game.ui.screens.packs.remarks import remark
from game.ui.screens.packs.samples import Samples

Apply = Callable[[Documents], None]


def choose(app: App, form: Callable[[], PackForm], name: str, apply: Apply) -> None:
    """Opens the choices of a field. `form` gives the form as it is after each of them."""

    def offers() -> list[Offer]:
        field = form().fields[name]
        shape = field.entry or field.shape
        assert isinstance(shape, ChoiceShape)
        chosen, known = among(field.entries, list(shape.known)), list(shape.known)

        def put(value: object) -> None:
            apply(form().setting(field, value))

        found = [
            Offer(
                field.said(n),
                "",
                partial(put, toggled(chosen, n) if field.entry else n),
                n in chosen,
                key=n,
            )
            for n in known
        ]
        if field.place.key[0] != "decks":
            return found
        own = among(list(value_at(form().documents[CARDS_FILE], "cards", name) or ()), known)
        wholes = {"Every card": known, "Only this pack's": own}
        return [
            Offer(words, "", partial(put, names)) for words, names in wholes.items() if names
        ] + found

    field = form().fields[name]
    if offers():
        app.open(Picker(app, field.label, offers, stays=bool(field.entry)))
    else:
        app.notify("There is no card of that kind yet. Add one among the pack's cards first.")


def choose_number(app: App, form: PackForm, field: Field, index: int, apply: Apply) -> None:
    """Opens the numbers that can be an entry of a list."""
    shape = field.entry
    assert isinstance(shape, NumberShape)
    numbers = range(shape.low, shape.high + 1)
    offers = [Offer(str(n), "", partial(apply, form.putting(field, index, n))) for n in numbers]
    app.open(Picker(app, field.label, lambda: offers))


def make_room(app: App, form: PackForm, apply: Apply) -> None:
    """Asks which card of a full deck gives way to the form's."""
    assert form.place.card is not None
    offers = [
        Offer(name, "", partial(apply, cards.in_place_of(form, name)))
        for name in form.proof.deck(form.place.card[0])
    ]
    app.open(Picker(app, "The deck is full. Which card goes?", lambda: offers))


def kind_offers(form: PackForm, kinds: Iterable[str], pick: Callable[[str], None]) -> list[Offer]:
    level = form.proof.level
    named, about = (
        Samples(level).kind_name,
        part(level.box.planet.name, "editor", PlanetEditor).kinds,
    )
    return [Offer(named(k), about.get(k, ""), partial(pick, k)) for k in sorted(kinds, key=named)]


def make_named(app: App, form: PackForm, apply: Apply, then: Callable[[str], None]) -> None:
    """Asks for the kind and the name of a card that a phrase needs, and adds it to the pack."""

    def note(kind: str, typed: str) -> tuple[str, bool]:
        try:
            check_unambiguous(form.proof, kind, cards.checked_name(typed, form.proof.names(kind)))
        except Invalid as invalid:
            return remark(invalid.problem, 0).words, False
        return "It joins the pack's cards, where you can say more about it.", True

    def make(kind: str, name: str) -> None:
        apply(
            cards.with_card(form.pack, form.documents, Address(CARDS_FILE, ("cards", kind, name)))
        )
        then(name)

    def ask_name(kind: str) -> None:
        app.open(
            NameSheet(
                app, "Name it", "", MOST_KEY, "Make it", partial(make, kind), partial(note, kind)
            )
        )

    level = form.proof.level
    offers = kind_offers(form, part(level.box.planet.name, "checks", Checker).deckless, ask_name)
    app.open(Picker(app, "What does the phrase need?", lambda: offers))
