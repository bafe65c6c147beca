"""Reads what a level lays on the table: nodes, explorers, and whatever they hold."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass, field

from game.content import problems
from game.content.errors import Invalid, fold
from game.content.limits import MOST_NAME
from game.content.schema import Schema
from game.content.section import Section, a_list, a_number, a_place, a_text, a_turn, one_of, shown
from game.framework.box import Box
from game.framework.cards import Face
from game.framework.state import Discovery, Distress, Explorer, Node, Opportunity, Structure, Token
from game.framework.words import CUBES, DISCIPLINES, MOST_FOCUS, PLAIN, SCARAB, spot

MOST_PILE = 999


def a_name(value: object) -> str:
    """Reads an explorer's name. Actions are spelled with it, so it is short and printable."""
    name = unicodedata.normalize("NFC", " ".join(a_text(value).split()))
    if not 0 < len(name) <= MOST_NAME or not name.isprintable():
        raise Invalid(problems.NOT_A_NAME(value=shown(name), most=MOST_NAME))
    return name


def face_of(box: Box, card: str) -> Face:
    printed = box.nodes[card]
    return Face(card, printed.edges, printed.marker)


def new_explorer(box: Box, seat: int, name: str, node_id: int) -> Explorer:
    focus, pursuit = (box.numbers.focus,) * len(CUBES), DISCIPLINES[seat % len(DISCIPLINES)]
    return Explorer(seat, name, node_id, focus, box.numbers.endurance, pursuit)


@dataclass
class Layout:
    box: Box
    nodes: list[Node] = field(default_factory=list)
    hidden: dict[int, Face] = field(default_factory=dict)
    """The face-down nodes that the level fixes. The dealer keeps these, not the state."""
    explorers: list[Explorer] = field(default_factory=list)
    opportunities: list[Opportunity] = field(default_factory=list)
    structures: list[Structure] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)
    in_use: set[str] = field(default_factory=set)
    """The one-of-a-kind cards that are laid out, and so are not in their decks."""
    starter: int = 0
    """The seat whose turn it is, in a position or a puzzle."""
    _has_starter: bool = False

    def _claim(self, section: Section, key: str, card: str) -> str:
        if card in self.in_use:
            clash = problems.NODE_IN_USE if key == "card" else problems.IN_USE
            section.report(key, clash(card=card))
        if card:
            self.in_use.add(card)
        return card

    def add_node(self, section: Section, schema: Schema) -> None:
        box, node_id = self.box, len(self.nodes)
        at = section.need("at", a_place, "[0, 0]")
        if any(node.at == at for node in self.nodes):
            section.report("at", problems.PLACE_TAKEN(at=spot(at or (0, 0))))
        drawn = section.flag("draw")
        revealed = section.flag("revealed", not drawn)
        face = face_of(box, section.choice("card", box.nodes, PLAIN))
        if drawn and (revealed or "card" in section):
            section.report("draw", problems.DRAWN_AND_GIVEN())
        face = schema.read_face(box, section, face, drawn, revealed)
        if face.card == SCARAB or box.nodes[face.card].actions():
            self._claim(section, "card", face.card)
        if not revealed and not drawn:
            self.hidden[node_id] = face
        shows = face if revealed else Face("")
        node = Node(
            node_id,
            at or (MOST_PILE + node_id, 0),
            shows.card or None,
            turned=section.get("turned", a_turn, 0),
            data=section.number("data", 0, MOST_PILE),
            materials=section.number("materials", 0, MOST_PILE),
            investigated=section.flag("investigated", "opportunity" in section),
            edges=shows.edges,
            marker=shows.marker,
        )
        self.nodes.append(node)
        self._add_contents(node, section)

    def _add_contents(self, node: Node, section: Section) -> None:
        box = self.box
        if card := section.choice("opportunity", box.opportunities):
            self._open(section, "opportunity", Opportunity(card, node.id))
        if name := section.choice("structure", box.structures):
            if node.card is None or not box.nodes[node.card].build_site:
                section.report("structure", problems.NO_BUILD_SITE())
            self._claim(section, "structure", name)
            self.structures.append(Structure(name, node.id, "built"))
        for name in section.each("tokens", one_of(box.tokens)):
            self.tokens.append(Token(len(self.tokens), name, node.id))

    def _open(self, section: Section, key: str, opportunity: Opportunity) -> None:
        self._claim(section, key, opportunity.card)
        self.opportunities.append(opportunity)
        if len(self.opportunities) > (most := self.box.numbers.opportunities):
            section.report(key, problems.TOO_MANY_OPEN(most=most))

    def add_explorer(self, section: Section) -> None:
        box, seat = self.box, len(self.explorers)
        name = section.need("name", a_name, '"Ada"') or f"?{seat}"
        if any(fold(other.name) == fold(name) for other in self.explorers):
            section.report("name", problems.SAME_NAME(name=name))
        at = section.need("at", a_place, "[0, 0]")
        node = next((node for node in self.nodes if node.at == at), None)
        if at and (node is None or node.card is None):
            section.report("at", problems.NOWHERE_TO_STAND(at=spot(at)))
        new = new_explorer(box, seat, name, node.id if node else 0)
        focus = section.get("focus", a_list(a_number(0, MOST_FOCUS)), new.focus)
        if len(focus) != len(CUBES):
            section.report("focus", problems.NOT_THREE_PIPS())
        cards = section.each("breakthroughs", one_of(box.breakthroughs))
        disciplines = tuple(box.breakthroughs[card].discipline for card in cards)
        comprehension = section.get("comprehension", a_list(one_of(DISCIPLINES)), disciplines)
        if max(len(cards), len(comprehension)) > (most := box.numbers.comprehension_slots):
            section.report("comprehension", problems.TOO_LEARNED(most=most))
        self.explorers.append(
            Explorer(
                seat,
                name,
                new.node,
                focus,
                section.number("endurance", 0, new.endurance, default=new.endurance),
                section.choice("pursuit", DISCIPLINES, new.pursuit),
                section.number("insight", 0, box.numbers.insight - 1),
                self._claim(section, "trait", section.choice("trait", box.traits)),
                comprehension,
                tuple(self._claim(section, "breakthroughs", card) for card in cards),
                self._distress(section.table("distress")),
                self._discoveries(section.table("discoveries")),
            )
        )
        if (box.turns or not box.objectives) and section.flag("starts"):
            if self._has_starter:
                section.report("starts", problems.TWO_STARTERS())
            else:
                self.starter, self._has_starter = seat, True
        for item in section.each("inventory", one_of(box.tokens)):
            self.tokens.append(Token(len(self.tokens), item, holder=seat))
        engaging = [card.name for card in box.opportunities.values() if card.engaged]
        for card in section.each("engaged", one_of(engaging)):
            self._open(section, "engaged", Opportunity(card, self.explorers[seat].node, seat))

    def _distress(self, table: Section) -> tuple[Distress, ...]:
        spaces = [space.id for space in self.box.dashboard[1:]]
        held = [(table.choice(space, self.box.distress), space) for space in spaces]
        return tuple(
            Distress(self._claim(table, space, card), space) for card, space in held if card
        )

    def _discoveries(self, table: Section) -> tuple[Discovery, ...]:
        held = [(name, table.choice(name, self.box.anomalies)) for name in self.box.discoveries]
        return tuple(
            Discovery(self._claim(table, name, name), self._claim(table, name, card))
            for name, card in held
            if card
        )
