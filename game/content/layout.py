"""Reads what a level lays on the table: nodes, explorers, and whatever they hold."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass, field

from game.content.card_reader import read_edges, read_polarity
from game.content.errors import fold
from game.content.limits import MOST_NAME
from game.content.section import (
    Invalid,
    Section,
    a_flag,
    a_list,
    a_number,
    a_place,
    a_text,
    a_turn,
    one_of,
    shown,
)
from game.framework.box import Box
from game.framework.cards import Face
from game.framework.state import Discovery, Distress, Explorer, Node, Opportunity, Structure, Token
from game.framework.words import CUBES, DISCIPLINES, MOST_FOCUS, PLAIN, SCARAB, spot

MOST_PILE = 999


def a_name(value: object) -> str:
    """An explorer's name, which actions spell out."""
    name = unicodedata.normalize("NFC", " ".join(a_text(value).split()))
    if not 0 < len(name) <= MOST_NAME or not name.isprintable():
        raise Invalid(
            f"{shown(name)} won't do as a name; use 1 to {MOST_NAME} printable characters"
        )
    return name


def face_of(box: Box, card: str) -> Face:
    printed = box.nodes[card]
    return Face(card, printed.polarity, printed.edges)


def seat_pursuit(seat: int) -> str:
    return DISCIPLINES[seat % len(DISCIPLINES)]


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
    _unique: set[str] = field(default_factory=set)
    _starters: list[int] = field(default_factory=list)

    @property
    def starter(self) -> int:
        """The seat whose turn it is, in a position."""
        return self._starters[0] if self._starters else 0

    def cards(self) -> list[str]:
        """The node cards that are laid out, face up or down."""
        return [node.card for node in self.nodes if node.card] + [
            f.card for f in self.hidden.values()
        ]

    def holds(self, card: str) -> bool:
        """Whether a card of which there is one has been laid out, and so is not in its deck."""
        return card in self._unique

    def _claim(self, section: Section, key: str, card: str) -> str:
        if card in self._unique:
            section.fault(key, f'there is only one "{card}", and it is in use; pick another')
        if card:
            self._unique.add(card)
        return card

    def add_node(self, section: Section, keys: tuple[str, ...]) -> Node:
        box, node_id = self.box, len(self.nodes)
        at = section.need("at", a_place, "[0, 0]")
        if any(node.at == at for node in self.nodes):
            section.fault("at", f"another node is at {spot(at or (0, 0))}; move one")
        drawn = section.get("draw", a_flag, False)
        revealed = section.get("revealed", a_flag, not drawn)
        face = face_of(box, section.get("card", one_of(box.nodes), PLAIN))
        if drawn and (revealed or "card" in section):
            section.fault("draw", "deals the card when it is revealed; remove card and revealed")
        if "edges" in keys and not drawn:
            face = Face(
                face.card, read_polarity(section, face.polarity), read_edges(section, face.edges)
            )
        if (
            face.card == SCARAB
            or box.nodes[face.card].text.action
            or box.nodes[face.card].repaired.action
        ):
            self._claim(section, "card", face.card)
        if not revealed and not drawn:
            self.hidden[node_id] = face
        repaired = section.get("repaired", a_flag, False)
        if repaired and (not revealed or face.card == SCARAB or "repaired" not in keys):
            section.fault("repaired", "only a revealed, broken node can be repaired; remove it")
        shows = face if revealed else Face("")
        node = Node(
            node_id,
            at or (MOST_PILE + node_id, 0),
            shows.card or None,
            turned=section.get("turned", a_turn, 0),
            data=section.get("data", a_number(0, MOST_PILE), 0),
            materials=section.get("materials", a_number(0, MOST_PILE), 0),
            investigated=section.get("investigated", a_flag, "opportunity" in section),
            repaired=repaired,
            polarity=shows.polarity,
            edges=shows.edges,
        )
        self.nodes.append(node)
        self._furnish(node, section)
        return node

    def _furnish(self, node: Node, section: Section) -> None:
        box = self.box
        if card := section.get("opportunity", one_of(box.opportunities), ""):
            self._open(section, "opportunity", Opportunity(card, node.id))
        if name := section.get("structure", one_of(box.structures), ""):
            if node.card is None or not box.nodes[node.card].build_site:
                section.fault(
                    "structure", "this node shows no build site (F12); pick one that does"
                )
            self.structures.append(
                Structure(self._claim(section, "structure", name), node.id, "built")
            )
        for name in section.each("tokens", one_of(box.tokens)):
            self.tokens.append(Token(len(self.tokens), name, node.id))

    def _open(self, section: Section, key: str, opportunity: Opportunity) -> None:
        self._claim(section, key, opportunity.card)
        self.opportunities.append(opportunity)
        if len(self.opportunities) > (most := self.box.numbers.opportunities):
            section.fault(key, f"at most {most} opportunities are open (F13); remove one")

    def add_explorer(self, section: Section) -> None:
        box, seat = self.box, len(self.explorers)
        name = section.need("name", a_name, '"Ada"') or f"?{seat}"
        if any(fold(other.name) == fold(name) for other in self.explorers):
            section.fault("name", f'another explorer is called "{name}"; rename one')
        at = section.need("at", a_place, "[0, 0]")
        node = next((node for node in self.nodes if node.at == at), None)
        if at and (node is None or node.card is None):
            section.fault("at", f"no revealed node is at {spot(at)}; use the place of one")
        fresh = (box.numbers.focus,) * len(CUBES)
        focus = section.get("focus", a_list(a_number(0, MOST_FOCUS)), fresh)
        if len(focus) != len(CUBES):
            section.fault("focus", "needs awareness, wonder and energy, like [2, 2, 2]")
        cards = section.each("breakthroughs", one_of(box.breakthroughs))
        disciplines = tuple(box.breakthroughs[card].discipline for card in cards)
        comprehension = section.get("comprehension", a_list(one_of(DISCIPLINES)), disciplines)
        if max(len(cards), len(comprehension)) > (most := box.numbers.comprehension_slots):
            section.fault("comprehension", f"an explorer has at most {most} (F11); remove some")
        self.explorers.append(
            Explorer(
                seat,
                name,
                node.id if node else 0,
                focus,
                section.get("endurance", a_number(0, box.numbers.endurance), box.numbers.endurance),
                section.get("pursuit", one_of(DISCIPLINES), seat_pursuit(seat)),
                section.get("insight", a_number(0, box.numbers.insight - 1), 0),
                self._claim(section, "trait", section.get("trait", one_of(box.traits), "")),
                comprehension,
                tuple(self._claim(section, "breakthroughs", card) for card in cards),
                self._distress(section.table("distress")),
                self._discoveries(section.table("discoveries")),
            )
        )
        if not box.objectives and section.get("starts", a_flag, False):
            self._starters.append(seat)
            if self._starters[1:]:
                section.fault("starts", "an earlier explorer starts; remove one")
        for item in section.each("inventory", one_of(box.tokens)):
            self.tokens.append(Token(len(self.tokens), item, holder=seat))
        engaging = [card.name for card in box.opportunities.values() if card.engaged]
        for card in section.each("engaged", one_of(engaging)):
            self._open(section, "engaged", Opportunity(card, self.explorers[seat].node, seat))

    def _distress(self, table: Section) -> tuple[Distress, ...]:
        spaces = [space.id for space in self.box.dashboard[1:]]
        held = [(table.get(space, one_of(self.box.distress), ""), space) for space in spaces]
        return tuple(
            Distress(self._claim(table, space, card), space) for card, space in held if card
        )

    def _discoveries(self, table: Section) -> tuple[Discovery, ...]:
        anomaly = one_of(self.box.anomalies)
        held = [(name, table.get(name, anomaly, "")) for name in self.box.discoveries]
        return tuple(
            Discovery(self._claim(table, name, name), self._claim(table, name, card))
            for name, card in held
            if card
        )
