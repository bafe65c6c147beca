"""From a level's whole document to a `Level`, or to every problem in it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from game.content.card_reader import CardReader
from game.content.cards import CREW_SIZES, DASHBOARD, card_reader, read_box, read_numbers
from game.content.errors import BadFile, newer
from game.content.layout import MOST_PILE, Layout
from game.content.level import Level
from game.content.limits import MOST_PROBLEMS
from game.content.schema import LevelTables, Schema
from game.content.section import (
    Invalid,
    Section,
    TooManyProblems,
    a_line,
    a_number,
    a_text,
    one_of,
    shown,
)
from game.framework import setup
from game.framework.box import Box
from game.framework.decks import DIE, full_deck
from game.framework.effects import distress, opportunities
from game.framework.state import Deck, Trigger
from game.framework.words import DISCIPLINES, LOOSE, PLAIN, SCARAB, listing
from game.planets.luna.schema import LunaSchema
from game.planets.strannos.schema import StrannosSchema

FORMAT = 1
READERS: Mapping[str, Schema] = {
    schema.planet.name: schema for schema in (LunaSchema(), StrannosSchema())
}


def _a_format(value: object) -> int:
    if type(value) is int and value > FORMAT:
        raise Invalid(newer(value, FORMAT))
    if type(value) is not int or value != FORMAT:
        raise Invalid(f"{shown(value)} is not a level format; write format = {FORMAT}")
    return value


@contextmanager
def _giving_up(file: str) -> Iterator[None]:
    try:
        yield
    except TooManyProblems as too_many:
        more = f"the check stops at {MOST_PROBLEMS} problems; mend these, and check again"
        raise BadFile(file, [*too_many.args[0], more]) from None


def planet_of(document: dict[str, Any], file: str) -> str:
    with _giving_up(file):
        return read_header(Section(document), file).planet.name


def read_header(top: Section, file: str) -> Schema:
    """The keys without which nothing else can be understood."""
    top.need("format", _a_format, str(FORMAT))
    planet = top.need("planet", one_of(READERS), '"luna"')
    if top.problems or planet is None:
        raise BadFile(file, top.problems)
    return READERS[planet]


def read_level(document: dict[str, Any], name: str, file: str) -> Level:
    with _giving_up(file):
        return _read_level(document, name, file)


def _read_level(document: dict[str, Any], name: str, file: str) -> Level:
    top = Section(document)
    schema = read_header(top, file)
    numbers = read_numbers(top)
    reader = card_reader(top, schema.planet, numbers)
    _check_basics(top, reader, file)
    box = read_box(top, reader, schema, numbers)

    layout = Layout(box)
    nodes = [
        (layout.add_node(section, schema.node_keys), section) for section in top.tables("node")
    ]
    explorers = top.tables("explorer")
    for section in explorers:
        layout.add_explorer(section)
    _check_crew(top, box, layout)
    plan = schema.read_world(LevelTables(top, reader, box, nodes, explorers))
    decks = {**_decks(reader, box, layout), **plan.decks}
    pool, named = _node_pool(top, reader, box, layout, plan.stack)
    stock, ending = top.table("stock"), top.table("ending")
    most = {**dict.fromkeys(LOOSE, MOST_PILE), "power": numbers.power}

    level = Level(
        name=name,
        title=top.get("title", a_line, "") or name,
        story=top.get("story", a_text, ""),
        endings={result: ending.get(result, a_text, "") for result in ("won", "lost")},
        document=document,
        box=box,
        layout=layout,
        plan=plan,
        decks=decks,
        node_pool=pool,
        named_nodes=named,
        script=_script(top, box, decks),
        triggers=_triggers(top, box),
        time=top.get("time", a_number(1, numbers.timeline), 1),
        high_trust=top.get("trust", one_of(("high", "low")), "high") == "high",
        stock={resource: stock.get(resource, a_number(0, most[resource]), 0) for resource in most},
    )
    top.finish()
    if top.problems:
        raise BadFile(file, top.problems)
    return level


def _check_basics(top: Section, reader: CardReader, file: str) -> None:
    """The rest of a level cannot be read without these cards, so there is no carrying on."""
    for kind, names in (("action", DASHBOARD), ("node", (PLAIN, SCARAB))):
        if missing := [name for name in names if name not in reader.sections(kind)]:
            top.fault(f"cards.{kind}", f"lacks {listing(missing)}; leave the built-in cards in")
            raise BadFile(file, top.problems)


def _check_crew(top: Section, box: Box, layout: Layout) -> None:
    crew = layout.explorers
    if (crew or not box.objectives) and len(crew) not in CREW_SIZES:
        top.fault("explorer", f"there are {len(crew)}; give two to four [[explorer]] tables")
    if crew and not crew[layout.starter].conscious:
        key = f"explorer[{layout.starter + 1}].endurance"
        top.fault(key, "whoever starts is conscious (F8); make it 1 or more")
    if box.objectives and all(node.card != SCARAB for node in layout.nodes):
        top.fault("node", f'a task starts and ends on the Scarab; add one with card = "{SCARAB}"')


def _decks(reader: CardReader, box: Box, layout: Layout) -> dict[str, Deck]:
    def left(name: str, cards: Mapping[str, object]) -> list[str]:
        return [card for card in reader.deck(name, cards) if not layout.holds(card)]

    breakthroughs = left("breakthrough", box.breakthroughs)
    pools = {
        setup.TRAITS: left("trait", box.traits),
        opportunities.DECK: left("opportunity", box.opportunities),
        distress.DECK: left("distress", box.distress),
        "anomaly": left("anomaly", box.anomalies),
        "discovery": left("discovery", dict.fromkeys(box.discoveries)),
        **{
            name: [card for card in breakthroughs if box.breakthroughs[card].discipline == name]
            for name in DISCIPLINES
        },
    }
    return {name: full_deck(cards) for name, cards in pools.items()}


def _node_pool(
    top: Section, reader: CardReader, box: Box, layout: Layout, stack: int
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    laid = {SCARAB, PLAIN, *layout.cards()}
    pool = tuple(card for card in reader.deck("node", box.nodes) if card not in laid)
    named = tuple(dict.fromkeys(top.each("deal", one_of(pool))))
    drawn = sum(node.card is None for node in layout.nodes) - len(layout.hidden) + stack
    if drawn > len(pool):
        top.fault("node", f"{drawn} are drawn from {len(pool)} cards; define more, or draw fewer")
    if len(named) > drawn:
        top.fault(
            "deal", f"names {len(named)} cards for {drawn} drawn nodes; add draw = true nodes"
        )
    return pool, named


def _script(top: Section, box: Box, decks: Mapping[str, Deck]) -> dict[str, tuple[object, ...]]:
    def a_face(value: object) -> object:
        if type(value) is not int or value not in box.numbers.die:
            faces = ", ".join(map(str, sorted(set(box.numbers.die))))
            raise Invalid(f"{shown(value)} is not on the die; use one of {faces}")
        return value

    draws = top.table("draws")
    script: dict[str, tuple[object, ...]] = {DIE: top.each("rolls", a_face)}
    script.update((name, draws.each(name, one_of(deck.pool))) for name, deck in decks.items())
    return script


def _triggers(top: Section, box: Box) -> dict[int, tuple[Trigger, ...]]:
    by_crew: dict[int, tuple[Trigger, ...]] = dict.fromkeys(CREW_SIZES, ())
    for section in top.tables("trigger"):
        name = section.need("name", one_of(box.triggers), '"Its Name"')
        space = section.need("space", a_number(1, box.numbers.timeline), "3")
        for size in section.each("crews", a_number(2, 4)) or CREW_SIZES:
            by_crew[size] += (Trigger(space or 1, name or ""),)
    return by_crew
