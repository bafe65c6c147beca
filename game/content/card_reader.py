"""Reads the parts that cards share: a heading, phrases and an action."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, TypedDict, TypeVar

from game.content import problems
from game.content.errors import Invalid, fold
from game.content.grammar import Grammar
from game.content.limits import MOST_BY_HAND, MOST_BY_HAND_LINES, MOST_OWN_DECKS
from game.content.pack_files import leads_outside
from game.content.packs import Pack
from game.content.problems import Problem
from game.content.section import Section, a_line, a_text, one_of, shown
from game.content.shapes import PhraseShape, PictureShape, TextShape, accepting
from game.engine import EventType
from game.engine.templates import say
from game.framework.box import Numbers
from game.framework.by_hand import ByHand
from game.framework.cards import (
    LIMITS,
    MOMENTS,
    REACTIONS,
    ActionSpace,
    EffectCard,
    NodeText,
    Ongoing,
)
from game.framework.conditions.needs import Comprehension, Comprehensions
from game.framework.decks import DIE
from game.framework.effects.own_decks import OWN_DECK
from game.framework.phrases import Condition, Effect, Modifier
from game.framework.picture import PackFile, Picture
from game.framework.planet import Planet
from game.framework.setup import TRAITS
from game.framework.vocabulary import VOCABULARY
from game.framework.words import CUBES, DISCIPLINES, EDGE_SYMBOLS, NO_EDGES, SIDES, Edges, slug

T = TypeVar("T")
HOUSE = "house"
_DECKS = ("opportunity", "distress", "anomaly", "discovery", *DISCIPLINES)
ORIGINS = ("printed", HOUSE)

BY_HAND_ENTRY = "by hand"
"""What comes before a colon, in an entry of a list that the players resolve themselves."""
NODE_RULE = "F15"


class Heading(TypedDict):
    name: str
    rule: str
    origin: str
    flavour: str
    picture: Picture


class CardReader:
    """The `[cards]` and `[decks]` tables of a level, with the grammar of its planet."""

    def __init__(
        self, top: Section, planet: Planet[Any], numbers: Numbers, packs: Sequence[Pack]
    ) -> None:
        self._packs = {fold(pack.name): pack for pack in packs}
        self.top = top
        self._cards = top.table("cards")
        self._sections: dict[str, dict[str, Section]] = {}
        self.decks = top.table("decks")
        self._moments = {**MOMENTS, **planet.moments}
        self._reactions = {**REACTIONS, **planet.reactions}
        self._moments |= {when: reaction.wording for when, reaction in self._reactions.items()}
        self.has_ongoing = self.has_modifiers = False
        self.reactions: dict[EventType, str] = {}
        """The events that the ongoing text read so far reacts to."""
        kinds = ("node", "token", "trigger", "structure", "anomaly", "discovery", "counter")
        names = {kind: list(self.sections(kind)) for kind in (*kinds, "action", *planet.named)}
        holders = (*self.sections("anomaly").values(), *self.sections("distress").values())
        names["property"] = [section.get("property", a_line, "") for section in holders]
        self.deck_of = _decks_of(self.sections("event"), planet)
        """The name of each event card's deck."""
        names[OWN_DECK] = [*dict.fromkeys(filter(None, self.deck_of.values()))]
        names["deck"] = [*_DECKS, *planet.decks, *names[OWN_DECK]]
        vocabulary = VOCABULARY + planet.vocabulary
        self.grammar = Grammar(vocabulary, names, numbers.timeline, planet.lacks)

    def sections(self, kind: str) -> dict[str, Section]:
        if kind in self._sections:
            return self._sections[kind]
        self._sections[kind] = sections = self._cards.table(kind).named()
        taken: dict[str, str] = {}
        for name, section in sections.items():
            if not slug(name) or taken.setdefault(slug(name), name) != name:
                section.report("", problems.NAME_CLASH())
        return sections

    def refuse(self, kind: str, problem: Problem) -> None:
        """Reports a kind of card that the planet cannot have, if the level has any."""
        if kind in self._cards:
            self._cards.allow([kind])
            self._cards.report(kind, problem)

    def read(self, kind: str, read: Callable[[str, Section], T]) -> dict[str, T]:
        return {name: read(name, section) for name, section in self.sections(kind).items()}

    def deck(self, name: str, cards: Mapping[str, T]) -> dict[str, T]:
        """Returns the cards that `[decks]` lists under this name; by default, all of them."""
        listed = self.decks.each(name, one_of(cards))
        if len(set(listed)) < len(listed):
            self.decks.report(name, problems.LISTED_TWICE())
        return {card: cards[card] for card in listed} if name in self.decks else dict(cards)

    def heading(self, name: str, section: Section, rule: str, origin: str = HOUSE) -> Heading:
        return Heading(
            name=name,
            rule=section.get("rule", a_line, rule),
            origin=section.choice("origin", ORIGINS, origin),
            flavour=section.get("flavour", a_text, ""),
            picture=self.picture(name, section),
        )

    def picture(self, name: str, section: Section) -> Picture:
        """Reads a card's picture. With its file missing, it keeps the drawing of its name."""
        drawing, file = self._art(section, "picture")
        _, face = self._art(section, "face")
        return Picture(slug(drawing or name), face or file, is_face=bool(face))

    def _art(self, section: Section, key: str) -> tuple[str, PackFile | None]:
        section.expect(key, _a_picture)
        if not section.is_table(key):
            return section.get(key, _a_picture, ""), None
        pack = self._packs.get(fold(section.table(key).get("pack", a_text, "")))
        if leads_outside(name := section.table(key).get("file", a_text, "")):
            section.report(key, problems.LEADS_OUTSIDE(name=name))
        return "", pack.picture(name) if pack else None

    def _an_effect_or_by_hand(self) -> Callable[[object], Effect]:
        """Returns the reader for a list that no `by_hand` key can stand for, such as a reward."""
        an_effect = self.grammar.reader(Effect)

        @accepting(PhraseShape(self.grammar, Effect, takes_by_hand=True))
        def read(value: object) -> Effect:
            start, _, words = a_text(value).partition(":")
            return ByHand(_by_hand(words)) if fold(start) == BY_HAND_ENTRY else an_effect(value)

        return read

    def effects(self, section: Section, key: str = "effects") -> tuple[Effect, ...]:
        if key not in ("effects", "entry"):
            return section.each(key, self._an_effect_or_by_hand())
        listed = section.each(key, self.grammar.reader(Effect))
        if not (words := read_by_hand(section)):
            return listed
        if key in section:
            section.report("by_hand", problems.BY_HAND_AND(key=key))
        return (ByHand(words),)

    def needs(self, section: Section) -> tuple[Condition, ...]:
        """Reads a card's needs. A discipline that is listed twice takes two of it."""
        listed, found = section.each("needs", self.grammar.reader(Condition)), []
        for need in dict.fromkeys(listed):
            if type(need) is Comprehension and (count := listed.count(need)) > 1:
                need = Comprehensions(need.discipline, count)
            found.append(need)
        return tuple(found)

    def effect_card(
        self, name: str, section: Section, rule: str, lasts: bool = False
    ) -> EffectCard:
        """Reads a card of plain effects. One that `lasts` in play can have ongoing text."""
        ongoing = self.ongoing(section) if lasts else ()
        heading = self.heading(name, section, rule)
        return EffectCard(**heading, effects=self.effects(section), ongoing=ongoing)

    def effect_cards(self, kind: str, rule: str, lasts: bool = False) -> dict[str, EffectCard]:
        return self.read(kind, lambda name, section: self.effect_card(name, section, rule, lasts))

    def action(
        self,
        name: str,
        section: Section,
        rule: str,
        origin: str = HOUSE,
        space_id: str = "",
        can_be_free: bool = False,
    ) -> ActionSpace:
        space = ActionSpace(
            **self.heading(name, section, rule, origin),
            id=space_id or slug(section.get("verb", a_line, name)),
            cube=section.number("cube", -3, 3, default=-1),
            effects=self.effects(section),
            needs=self.needs(section),
            bonuses=tuple(
                section.table("bonus").each(cube, self.grammar.reader(Effect)) for cube in CUBES
            ),
            uses=section.number("uses", 0, 99),
            uses_per_explorer=section.flag("uses_per_explorer"),
            is_free=_is_free(section, can_be_free),
        )
        if not space.id:
            section.report("", problems.NO_VERB())
        return space

    def node_text(self, side: Section, rule: str, origin: str = HOUSE) -> NodeText:
        """Reads one side of a node. Its action cites F5, unless the node has its own rule."""
        table, rule = side.table("action"), "F5" if rule == NODE_RULE else rule
        action = self.action(read_name(table), table, rule, origin) if "action" in side else None
        entry, ongoing = self.effects(side, "entry"), self.ongoing(side, on_node=True)
        has_house_action = action and action.origin == HOUSE
        return NodeText(entry, action, ongoing, HOUSE if has_house_action else origin)

    def ongoing(self, section: Section, on_node: bool = False) -> tuple[Ongoing, ...]:
        texts = tuple(self.ongoing_text(each, on_node) for each in section.one_or_more("ongoing"))
        self.has_ongoing |= bool(texts)
        return texts

    def ongoing_text(self, section: Section, on_node: bool = False) -> Ongoing:
        a_moment = one_of(self._moments, partial(_said_moment, self._moments, on_node))
        when = section.get("when", a_moment, "")
        effects = self.effects(section)
        # With no moment, text to resolve by hand is a standing rule for the players to keep.
        if ("when" in section) != ("effects" in section) and "by_hand" not in section:
            section.report("when", problems.WHEN_ALONE())
        if "once" in section and "when" not in section:
            section.report("once", problems.ONCE_ALONE())
        moment = self._moments.get(when, "")
        if when in self._reactions:
            self.reactions |= dict.fromkeys(self._reactions[when].events, when)
        actions = self.sections("action").items()
        spaces = {slug(table.get("verb", a_line, name)): name for name, table in actions}
        strain = section.get("strain", one_of(spaces, spaces.__getitem__), "")
        modifiers = section.each("modifiers", self.grammar.reader(Modifier))
        self.has_modifiers |= bool(modifiers)
        return Ongoing(
            when,
            effects,
            section.get("limit", one_of(LIMITS, LIMITS.__getitem__), ""),
            strain,
            say(moment, on_node=on_node),
            section.flag("once"),
            modifiers,
            spaces.get(strain, ""),
        )


def _is_free(section: Section, can_be_free: bool) -> bool:
    if not can_be_free:
        if "free" in section:
            section.allow(["free"])
            section.report("free", problems.FREE_ELSEWHERE())
        return False
    is_free = section.flag("free")
    for key in ("cube", "bonus"):
        if is_free and key in section:
            section.report(key, problems.FREE_WITH_CUBE(key=key))
    return is_free


def _decks_of(events: Mapping[str, Section], planet: Planet[Any]) -> dict[str, str]:
    """Reads each event's deck. Decks whose names differ only in their spelling are one."""
    # A deck is one of the dealer's streams of chance, each of which has its own name.
    taken = {*_DECKS, TRAITS, DIE, *planet.decks, *planet.streams}
    spelt, found = dict[str, str](), {}
    for name, section in events.items():
        deck = section.need("deck", a_line, '"visions"')
        if deck is not None and not slug(deck):
            section.report("deck", problems.NAME_CLASH())
        elif deck and slug(deck) in taken:
            section.report("deck", problems.DECK_TAKEN(value=shown(deck)))
        elif deck and slug(deck) not in spelt and len(spelt) == MOST_OWN_DECKS:
            too_many = problems.TOO_MANY(count=len(spelt) + 1, things="decks", most=len(spelt))
            section.report("deck", too_many)
        elif deck:
            spelt.setdefault(slug(deck), deck)
        found[name] = spelt.get(slug(deck or ""), "")
    return found


def _said_moment(moments: Mapping[str, str], on_node: bool, when: str) -> str:
    return say(moments[when], on_node=on_node)


@accepting(PictureShape())
def _a_picture(value: object) -> str:
    return a_text(value)


@accepting(TextShape(MOST_BY_HAND, has_lines=True))
def _by_hand(value: object) -> str:
    lines = [" ".join(line.split()) for line in a_text(value).split("\n") if line.strip()]
    if not (words := "\n".join(lines)):
        raise Invalid(problems.NO_WORDS())
    if len(lines) > MOST_BY_HAND_LINES:
        raise Invalid(problems.TOO_MANY(count=len(lines), things="lines", most=MOST_BY_HAND_LINES))
    if len(words) > MOST_BY_HAND:
        raise Invalid(problems.TEXT_TOO_LONG(length=len(words), most=MOST_BY_HAND))
    return words


def read_by_hand(section: Section) -> str:
    return section.get("by_hand", _by_hand, "")


def read_name(section: Section) -> str:
    return section.need("name", a_line, '"Its Name"') or "?"


def read_edges(section: Section, own: Collection[str], default: Edges = NO_EDGES) -> Edges:
    """Reads a node's edges, which can have the base game's symbols and the level's `own`."""
    edges = section.table("edges")
    symbols = tuple(edges.each(side, one_of((*EDGE_SYMBOLS, *own))) for side in SIDES)
    return symbols if "edges" in section else default
