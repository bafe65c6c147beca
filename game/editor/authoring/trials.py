"""Deals a card onto a small table, or starts a task at one of its objectives, to try it out."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from game.content.documents import Document, value_at
from game.content.layers import overlay
from game.content.level import Level
from game.content.problems import Problem
from game.content.reading import read_level, read_top
from game.content.recording_section import RecordingSection
from game.content.shapes import ChoiceShape, ListShape
from game.controller.controller import Controller, begin
from game.editor.authoring.cards import dealt
from game.editor.authoring.forms import PackForm
from game.editor.authoring.proofs import among
from game.editor.authoring.values import with_value
from game.editor.sources import small_document
from game.framework.conditions.needs import Comprehension
from game.framework.words import PLAIN, RESOURCES, SCARAB

_CONTENT = ("format", "planet", "packs", "framework", "difficulty", "decks", "cards", "trigger")
_STOCK = 3
_PROBE = "A name that no card has"
_WAIVED = "Its needs are waived on this table."


class Trial(NamedTuple):
    game: Controller
    advice: str = ""
    """How to set the card off."""


def in_the_way(form: PackForm) -> list[Problem]:
    """Returns the problems that keep a trial from starting. A card needs no map or objective."""
    keys = [(key,) for key in _CONTENT] if form.place.card else [()]
    return [problem for key in keys for problem in form.proof.problems_under(key)]


def trial(form: PackForm) -> Trial:
    """Starts a game in which a form's card or objective is at hand. Raises BadFile."""
    if form.place.card:
        return _of_card(form)
    document, first = form.proof.level.document, max(1, form.place.objective)
    if first > 1:
        rows = value_at(document, "objective")
        # Up to the first fork, what the earlier objectives lay out is sure to be on the table.
        sure = takewhile(lambda row: not value_at(row, "next"), rows[: first - 1])
        setup = [each for row in (*sure, rows[first - 1]) for each in value_at(row, "setup") or ()]
        opening = with_value(rows[first - 1], ("setup",), setup)
        document = with_value(document, ("objective",), [opening, *rows[first:]])
    return Trial(begin(_read(form, document), seed=None))


def _read(form: PackForm, document: Document) -> Level:
    level = form.proof.level
    return read_level(document, level.name, form.place.file, level.packs)


def _of_card(form: PackForm) -> Trial:
    assert form.place.card is not None
    kind, level = form.place.card[0], dealt(form).level
    (name,) = among([form.place.card[1]], form.proof.names(kind))
    table = small_document(level.box.planet.name, face_down=False)
    stock = dict.fromkeys(RESOURCES, _STOCK) | {"power": min(_STOCK, level.box.numbers.power)}
    table |= {"title": name, "stock": stock}
    table["explorer"] = [each | {"at": [0, 0]} for each in table["explorer"]]
    content = {key: value_at(level.document, key) for key in _CONTENT}
    table = overlay({key: value for key, value in content.items() if value is not None}, table)
    table, advice = _laid(form, table, kind, name)
    return _with_needs_met(form, table, kind, name, advice)


def _laid(form: PackForm, table: Document, kind: str, name: str) -> tuple[Document, str]:
    """Returns the table with a card on it, and how to set the card off."""
    card, box = value_at(table, "cards", kind, name), form.proof.level.box

    def having(rows: str, number: int, **keys: object) -> Any:
        return with_value(table, (rows, number), table[rows][number - 1] | keys)

    match kind:
        case "node" if name != SCARAB:
            table = having("node", 2, card=name)
            if box.nodes[name].text.entry or not box.nodes[name].actions():
                return table, f"{name} is beside the Scarab. Move onto it."
            return having("explorer", 1, at=[1, 0]), f"You are on {name}."
        case "token":
            return having("node", 2, tokens=[name]), f"{name} lies beside the Scarab."
        case "structure":
            site = with_value(
                having("node", 2, structure=name), ("cards", "node", PLAIN, "build_site"), True
            )
            return site, f"{name} is built, and can be used from anywhere."
        case "trigger":
            return table | {"trigger": [{"name": name, "space": 2}]}, f"Rest, and {name} fires."
        case "action" | "node" | "counter":
            return table, ""
        case "ability":
            table = with_value(table, ("decks", "ability"), [])
            return _with_action(table, name, card), f"{name} is among the shared actions."
        case "challenge":
            goal = {"name": name, "goals": ["no explorers here"]}
            return table | {"turns": 999, "objective": [goal]}, f"{name} is in force."
    for placed in _placings(form, table, kind, name):
        return placed, f"{name} is in play."
    table = with_value(table, ("draws", kind), [name]) if kind in form.proof.level.decks else table
    rule = {key: value_at(card, key) for key in ("effects", "by_hand") if value_at(card, key)}
    action = f"Try {name}"
    return _with_action(table, action, rule | {"cube": 0}), f"Set a cube on {action}."


def _with_action(table: Document, name: str, action: Document) -> Any:
    """Adds a shared action, to stand for a card that has no place on a table."""
    table = with_value(table, ("cards", "action", name), action)
    shared = value_at(table, "decks", "action")
    return with_value(table, ("decks", "action"), [name, *shared]) if shared else table


def _placings(form: PackForm, table: Document, kind: str, name: str) -> Iterator[Document]:
    """Yields the table with a card in each place where a piece can have one of its kind."""
    probe = with_value(table, ("cards", kind, _PROBE), {})
    top = RecordingSection(probe, form.place.file, only=())
    read_top(top, probe, name, ())
    firsts = [(key, part) for key, part in top.parts() if key[1:] == (1,)]
    for key, part in [*firsts, *(((*k, *n), p) for k, s in firsts for n, p in s.parts())]:
        lists = table
        for slot, asked in part.asked.items():
            match asked.shape:
                case ListShape(ChoiceShape(known)) if _PROBE in known:
                    lists = with_value(lists, (*key, slot), [name])
                case ChoiceShape(known) if _PROBE in known:
                    yield with_value(table, (*key, slot), name)
                case ChoiceShape(known) if slot == _PROBE and known:
                    yield with_value(table, (*key, name), next(iter(known)))
        # A card that can be in several lists, as on a node's four edges, goes in all of them.
        if lists is not table:
            yield lists


def _with_needs_met(form: PackForm, table: Document, kind: str, name: str, advice: str) -> Trial:
    """Starts the game. The crew is given any comprehension, and other unmet needs are left out."""
    section = form.proof.top.within(form.place.whole.key)
    listed = [
        (("cards", "action" if kind == "ability" else kind, name, *key), asked.read)
        for key, asked in (section.every_key() if section else ())
        if key[-1] == "needs"
    ]
    needs = [need(text) for key, need in listed for text in value_at(table, *key)]
    learned = [
        n.discipline
        for n in needs
        if isinstance(n, Comprehension)
        for _ in range(getattr(n, "n", 1))
    ]
    if learned:
        slots = form.proof.level.box.numbers.comprehension_slots
        table = with_value(table, ("explorer", 1, "comprehension"), learned[:slots])
    game, eased = _begun(form, table, kind, name), table
    for key, need in listed:
        met = [text for text in value_at(table, *key) if _holds(need(text), game)]
        eased = with_value(eased, key, met)
    if eased == table:
        return Trial(game, advice)
    return Trial(_begun(form, eased, kind, name), f"{advice} {_WAIVED}".strip())


def _holds(need: Any, game: Controller) -> bool:
    return bool(need.met(game.state, game.state.turn.seat))


def _begun(form: PackForm, table: Document, kind: str, name: str) -> Controller:
    challenges = [name] * (kind == "challenge")
    return begin(_read(form, table), seed=None, challenges=challenges)
