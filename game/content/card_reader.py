"""Reads the parts that cards share: a heading, phrases and an action."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TypedDict, TypeVar

from game.content import problems, released
from game.content.grammar import Grammar
from game.content.section import Section, a_line, a_text, one_of
from game.framework.box import Numbers
from game.framework.cards import LIMITS, MOMENTS, ActionSpace, EffectCard, NodeText, Ongoing
from game.framework.phrases import Effect, Need
from game.framework.planet import Planet
from game.framework.vocabulary import VOCABULARY
from game.framework.words import CUBES, EDGE_SYMBOLS, NO_EDGES, SIDES, Edges, slug

T = TypeVar("T")
HOUSE = "house"
ORIGINS = ("printed", HOUSE)


class Heading(TypedDict):
    name: str
    rule: str
    origin: str
    flavour: str


class CardReader:
    """The `[cards]` and `[decks]` tables of a level, with the grammar of its planet."""

    def __init__(self, top: Section, planet: Planet, numbers: Numbers) -> None:
        self.top = top
        self._cards = top.table("cards")
        self.decks = top.table("decks")
        self._moments = {**MOMENTS, **planet.moments, **released.IDLE_MOMENTS.get(planet.name, {})}
        kinds = ("node", "token", "trigger", "structure", "anomaly", "discovery", *planet.named)
        names = {kind: list(self.sections(kind)) for kind in kinds}
        names["property"] = [
            s.get("property", a_line, "") for s in self.sections("anomaly").values()
        ]
        self.grammar = Grammar(VOCABULARY + planet.vocabulary, names, numbers.timeline)

    def sections(self, kind: str) -> dict[str, Section]:
        sections = self._cards.table(kind).named()
        taken: dict[str, str] = {}
        for name, section in sections.items():
            if not slug(name) or taken.setdefault(slug(name), name) != name:
                section.report("", problems.NAME_CLASH())
        return sections

    def read(self, kind: str, read: Callable[[str, Section], T]) -> dict[str, T]:
        return {name: read(name, section) for name, section in self.sections(kind).items()}

    def deck(self, name: str, cards: Mapping[str, T]) -> dict[str, T]:
        """The cards that `[decks]` lists under this name; by default, all of them."""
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
        )

    def effects(self, section: Section, key: str = "effects") -> tuple[Effect, ...]:
        return section.each(key, self.grammar.reader(Effect))

    def needs(self, section: Section) -> tuple[Need, ...]:
        return section.each("needs", self.grammar.reader(Need))

    def effect_card(self, name: str, section: Section, rule: str) -> EffectCard:
        return EffectCard(**self.heading(name, section, rule), effects=self.effects(section))

    def effect_cards(self, kind: str, rule: str) -> dict[str, EffectCard]:
        return self.read(kind, lambda name, section: self.effect_card(name, section, rule))

    def action(
        self, name: str, section: Section, rule: str, origin: str = HOUSE, space_id: str = ""
    ) -> ActionSpace:
        bonus = section.table("bonus")
        cubes = [(cube, self.effects(bonus, word)) for cube, word in enumerate(CUBES)]
        earning = [(cube, effects) for cube, effects in cubes if effects]
        if earning[1:]:
            section.report("bonus", problems.TWO_BONUSES())
        space = ActionSpace(
            **self.heading(name, section, rule, origin),
            id=space_id or slug(section.get("verb", a_line, name)),
            cube=section.number("cube", -3, 3, default=-1),
            effects=self.effects(section),
            needs=self.needs(section),
            bonus_cube=earning[0][0] if earning else None,
            bonus=earning[0][1] if earning else (),
            uses=section.number("uses", 0, 99),
            uses_per_explorer=section.flag("uses_per_explorer"),
        )
        if not space.id:
            section.report("", problems.NO_VERB())
        return space

    def node_text(self, side: Section, rule: str, origin: str = HOUSE) -> NodeText:
        table = side.table("action")
        action = self.action(read_name(table), table, rule, origin) if "action" in side else None
        return NodeText(self.effects(side, "entry"), action)

    def ongoing(self, section: Section) -> Ongoing:
        when = section.choice("when", self._moments)
        effects = self.effects(section)
        if ("when" in section) != ("effects" in section):
            section.report("when", problems.WHEN_ALONE())
        spaces = [slug(s.get("verb", a_line, name)) for name, s in self.sections("action").items()]
        limit = section.choice("limit", LIMITS)
        strain = section.choice("strain", spaces)
        return Ongoing(when, effects, limit, strain, self._moments.get(when, ""))


def read_name(section: Section) -> str:
    return section.need("name", a_line, '"Its Name"') or "?"


def read_edges(section: Section, default: Edges = NO_EDGES) -> Edges:
    edges = section.table("edges")
    symbols = tuple(edges.each(side, one_of(EDGE_SYMBOLS)) for side in SIDES)
    return symbols if "edges" in section else default
