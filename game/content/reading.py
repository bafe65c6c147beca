"""From a level's whole document to a `Level`, or to every problem in it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence

from game.content import migrations, problems
from game.content.card_reader import CardReader
from game.content.cards import CREW_SIZES, DASHBOARD, read_box, read_numbers
from game.content.documents import Document, value_at
from game.content.drawings import read_drawings
from game.content.errors import BadFile, Invalid, fold
from game.content.layout import MOST_PILE, Layout
from game.content.level import GRADES, Level, PuzzleNotes
from game.content.packs import Pack, read_planet, usable
from game.content.problems import Problem, ProblemType
from game.content.rulebook import rules
from game.content.schema import schema_for
from game.content.section import Section, a_line, a_number, a_text, one_of, shown
from game.content.shapes import ChoiceShape, accepting
from game.framework import setup
from game.framework.box import Box
from game.framework.conditions.goals import CrewAboard
from game.framework.decks import DIE, full_deck
from game.framework.effects import distress, opportunities
from game.framework.phrase_trees import all_phrases
from game.framework.state import Deck, Trigger
from game.framework.words import DISCIPLINES, LOOSE, PLAIN, SCARAB, listing


def read_level(document: Document, name: str, file: str, packs: Sequence[Pack] = ()) -> Level:
    """Reads a merged document, which has its packs' cards already. `packs` gives their pictures."""
    return unless_faulty(*draft_level(document, name, file, packs), file)


def unless_faulty(level: Level, found: list[Problem], file: str) -> Level:
    """Returns a drafted level, or raises BadFile if any problem was found in it."""
    if found:
        raise BadFile(file, found)
    return level


def read_whole(document: Document, name: str, file: str) -> Level:
    """Reads a document that holds all of its content, and needs no packs. Raises BadFile."""
    document, named = migrations.with_printed_names(document), value_at(document, "packs")
    return read_level(
        document, name, file, usable(map(str, named)) if isinstance(named, list) else []
    )


def draft_level(
    document: Document, name: str, file: str, packs: Sequence[Pack] = ()
) -> tuple[Level, list[Problem]]:
    """Reads a level, with a default wherever there is a problem. It can be shown but not played."""
    top = Section(migrations.upgraded(document), file)
    return read_top(top, document, name, packs), top.problems


def read_top(top: Section, document: Document, name: str, packs: Sequence[Pack]) -> Level:
    """Reads a level from the section that holds all of it, and notes any problems there."""
    schema = schema_for(read_planet(top))
    numbers = read_numbers(top)
    reader = CardReader(top, schema.planet, numbers, packs)
    _check_basics(reader)
    box = read_box(reader, schema, numbers)

    layout = Layout(box)
    for section in top.tables("node"):
        layout.add_node(section, schema)
    for section in top.tables("explorer"):
        layout.add_explorer(section)
    _check_crew(top, box, layout)
    plan = schema.read_world(reader, box, layout.nodes)
    decks = {**_decks(reader, layout), **plan.decks}
    pool, named = _node_pool(reader, layout, plan.stack)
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
        script=_script(top, layout, decks),
        triggers=_triggers(top, box),
        time=top.number("time", 1, numbers.timeline),
        high_trust=top.choice("trust", ("high", "low"), "high") == "high",
        stock={resource: stock.number(resource, 0, most[resource]) for resource in most},
        pack_names=top.each("packs", a_line),
        packs=tuple(packs),
        notes=_notes(top),
        drawings=read_drawings(top, layout.nodes),
    )
    top.report_unknown_keys()
    return level


def _check_basics(reader: CardReader) -> None:
    """Raises BadFile if a card is missing that the rest of a level cannot be read without."""
    for kind, names in (("action", DASHBOARD), ("node", (PLAIN, SCARAB))):
        if missing := [name for name in names if name not in reader.sections(kind)]:
            reader.top.report(("cards", kind), problems.BASICS_MISSING(cards=listing(missing)))
            reader.top.raise_problems()


def _check_crew(top: Section, box: Box, layout: Layout) -> None:
    crew = layout.explorers
    if (crew or not box.objectives) and len(crew) not in CREW_SIZES:
        top.report("explorer", problems.CREW_SIZE(count=len(crew)))
    if crew and not crew[layout.starter].conscious:
        top.report(("explorer", layout.starter + 1, "endurance"), problems.STARTER_UNCONSCIOUS())
    needs_ship = not (crew and box.turns) or CrewAboard() in all_phrases(box.objectives)
    if box.objectives and needs_ship and all(node.card != SCARAB for node in layout.nodes):
        top.report("node", problems.NO_SCARAB())


def deck_cards(box: Box) -> dict[str, Mapping[str, object]]:
    """Returns every card that can be in each of the base game's decks."""
    return {
        setup.TRAITS: box.traits,
        opportunities.DECK: box.opportunities,
        distress.DECK: box.distress,
        "anomaly": box.anomalies,
        "discovery": dict.fromkeys(box.discoveries),
        **dict.fromkeys(DISCIPLINES, box.breakthroughs),
    }


def _decks(reader: CardReader, layout: Layout) -> dict[str, Deck]:
    breakthroughs, decks = reader.deck("breakthrough", layout.box.breakthroughs), {}
    for name, cards in deck_cards(layout.box).items():
        if name in DISCIPLINES:
            listed = [card.name for card in breakthroughs.values() if card.discipline == name]
        else:
            listed = list(reader.deck(name, cards))
        decks[name] = full_deck([card for card in listed if card not in layout.in_use])
    return decks | {name: full_deck(cards) for name, cards in layout.box.own_decks.items()}


def _node_pool(reader: CardReader, layout: Layout, stack: int) -> tuple[tuple[str, ...], ...]:
    """Returns the cards that a drawn node can be, and those of them that are always dealt."""
    top, box = reader.top, layout.box
    laid = {SCARAB, PLAIN, *(node.card for node in layout.nodes)}
    laid.update(face.card for face in layout.hidden.values())
    pool = tuple(card for card in reader.deck("node", box.nodes) if card not in laid)
    a_card = _one_in(pool, box.nodes, "node", laid, problems.LAID_AND_DEALT)
    named = tuple(dict.fromkeys(top.each("deal", a_card)))
    drawn = sum(node.card is None for node in layout.nodes) - len(layout.hidden) + stack
    if drawn > len(pool):
        top.report("node", problems.TOO_FEW_NODES(drawn=drawn, cards=len(pool)))
    if len(named) > drawn:
        top.report("deal", problems.TOO_MANY_DEALT(cards=len(named), drawn=drawn))
    return pool, named


def _one_in(
    pool: Collection[str],
    cards: Collection[str],
    deck: str,
    out: Collection[object],
    why: ProblemType,
) -> Callable[[object], str]:
    """Returns a reader of a card in a pool, which says why any other of `cards` is not in it."""
    absent = {fold(card): card for card in cards if card not in pool}

    @accepting(ChoiceShape(pool))
    def read(value: object) -> str:
        if card := absent.get(fold(a_text(value))):
            problem = why if card in out else problems.NOT_IN_DECK
            raise Invalid(problem(value=shown(card), deck=deck))
        return one_of(pool)(value)

    return read


def _script(
    top: Section, layout: Layout, decks: Mapping[str, Deck]
) -> dict[str, tuple[object, ...]]:
    box = layout.box

    def a_face(value: object) -> object:
        if type(value) is not int or value not in box.numbers.die:
            faces = ", ".join(map(str, sorted(set(box.numbers.die))))
            raise Invalid(problems.NOT_ON_THE_DIE(value=shown(value), faces=faces))
        return value

    draws = top.table("draws")
    script: dict[str, tuple[object, ...]] = {DIE: top.each("rolls", a_face)}
    for name, deck in decks.items():
        cards = () if name in DISCIPLINES else deck_cards(box).get(name, ())
        a_card = _one_in(deck.pool, cards, name, layout.in_use, problems.DRAWN_IN_USE)
        script[name] = draws.each(name, a_card)
    return script


def _triggers(top: Section, box: Box) -> dict[int, tuple[Trigger, ...]]:
    by_crew: dict[int, tuple[Trigger, ...]] = dict.fromkeys(CREW_SIZES, ())
    for section in top.tables("trigger"):
        name = section.need("name", one_of(box.triggers), '"Its Name"')
        space = section.need("space", a_number(1, box.numbers.timeline), "3")
        for size in section.each("crews", a_number(2, 4)) or CREW_SIZES:
            by_crew[size] += (Trigger(space or 1, name or ""),)
    return by_crew


def _notes(top: Section) -> PuzzleNotes:
    section = top.table("puzzle")
    return PuzzleNotes(
        section.number("grade", GRADES[0], GRADES[-1], default=0),
        section.each("rules", lambda rule: one_of(rules())(rule)),
        section.get("idea", a_text, ""),
    )
