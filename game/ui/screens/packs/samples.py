"""A card by itself, as the table would draw it."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from msgspec import structs
from pygame import FRect

from game.checking.checker import Checker
from game.content.documents import value_at
from game.content.errors import fold
from game.content.layout import face_of
from game.content.level import Level
from game.content.problems import Key
from game.controller.setup import BASIC, NAMES
from game.editor.sources import small_level
from game.engine.templates import say
from game.framework.cards import (
    Ability,
    ActionSpace,
    Card,
    ChallengeCard,
    EffectCard,
    EventCard,
    NodeCard,
    OpportunityCard,
    Trait,
)
from game.framework.picture import Picture
from game.framework.state import Discovery, Node, State, Task, Turn
from game.framework.words import SIDES, listing, name_for
from game.manifest import part
from game.ui.art import boards, cards, standees
from game.ui.art.cards import CardFace
from game.ui.art.colours import CARDBOARD
from game.ui.art.whole_cards import WholeCard
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Look, look
from game.ui.kit.item import Item, centred
from game.ui.kit.tree import Tree
from game.ui.layout.components import (
    cargo,
    dashboard,
    details,
    edge_marks,
    field,
    hand,
    objectives,
    opportunities,
    own_decks,
)
from game.ui.layout.components.wells import Wells
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene
from game.ui.layout.still import still_scene

_UPRIGHT, _FOOT = 0.76, 68
_APART = (9, 9)
_MOST_STORY = 400


class Sample(NamedTuple):
    look: Look
    detail: Detail
    aspect: float = _UPRIGHT


def _paint_parts(c: Canvas, parts: tuple[tuple[Look, tuple[float, ...]], ...]) -> None:
    """Paints several looks, each in a box that is given in shares of the canvas."""
    for shown, (x, y, w, h) in parts:
        c.draw(shown, (x * c.w, y * c.h, w * c.w, h * c.h))


def _on_board(c: Canvas, well: Look) -> None:
    boards.board(c, CARDBOARD)
    c.draw(well, c.all.inflate(-12, -12))


def _over_well(c: Canvas, picture: Picture, well: Look) -> None:
    """Paints a pack's picture with the well below it, clear of any words that it has."""
    boards.board(c, CARDBOARD)
    inside = c.all.inflate(-12, -12)
    window = inside.move_to(h=inside.h - _FOOT - 4)
    if not c.face(picture, window, 5):
        c.picture(picture, window, 5)
    c.draw(well, inside.move_to(y=inside.bottom - _FOOT, h=_FOOT))


def _scene(level: Level, state: State) -> Scene:
    regions = Regions.of(FRect(0, 0, 1600, 900))
    return still_scene(state, regions, standees.suits(NAMES[:2], ()), level.title)


class Samples:
    """Draws a level's cards one by one. They lie on a small table, as the level may be broken."""

    def __init__(self, level: Level) -> None:
        planet = level.box.planet.name
        opening = small_level(planet).opening((), BASIC)
        counters = level.box.counters
        state = structs.replace(opening, box=level.box, agenda=(), turn=Turn(1), counters=counters)
        self._scene, self._box, self._level = _scene(level, state), level.box, level
        self._kinds = part(planet, "checks", Checker)(level).kinds()
        self._kinds["discovery"] = level.box.discoveries
        self.kind_name = self._scene.planet.kind_name

    def of(self, key: Key) -> Sample:
        """Returns the sample for the card or objective that has this key in the file."""
        if key[0] == "objective":
            return self._objective(int(key[1]) - 1)
        kind, written = fold(str(key[1])), str(key[2])
        if own := self._scene.planet.sample(self._scene, kind, written):
            return Sample(*own)
        named = (
            card for name, card in self._kinds.get(kind, {}).items() if fold(name) == fold(written)
        )
        if isinstance(card := next(named, None), Card):
            return self._card(kind, card)
        face = CardFace(self._photograph(key), written)
        return Sample(look(cards.upright, face, 0), Detail(written, kicker=self.kind_name(kind)))

    def _photograph(self, key: Key) -> Picture:
        """Returns the picture of a card that is out of play, and so is not in the box."""
        plain, level = cards.plain("objective"), self._level
        for name in ("face", "picture"):
            written = value_at(level.document, *key, name, "file")
            found = (pack.picture(written) for pack in level.packs if isinstance(written, str))
            if file := next(filter(None, found), None):
                return plain._replace(file=file, is_face=name == "face")
        return plain

    def whole(self, kind: str, name: str) -> WholeCard:
        """Returns a card with all of its text, and with none of the table's advice."""
        box, about = self._box, self.of(("cards", kind, name)).detail
        card = value_at(self._kinds, kind, name)
        name = getattr(card, "name", name)
        if kind == "edge":
            return WholeCard(about._replace(picture=None), edge_marks.sample(box, name))
        if isinstance(card, NodeCard):
            about = _whole_node(card, about)
        elif isinstance(card, ActionSpace):
            about = details.space(card, card.cube)
        elif isinstance(card, OpportunityCard):
            about = about._replace(kicker=details.opportunity_kind(card))
        elif kind == "distress":
            about = about._replace(body=box.distress[name].text())
        elif kind == "anomaly":
            about = about._replace(kicker="Anomaly")
        elif about.picture and not cards.has_drawings(kind) and not about.picture.file:
            about = about._replace(picture=None)
        return WholeCard(about)

    def _card(self, kind: str, card: Card) -> Sample:
        scene, box, name = self._scene, self._box, card.name
        state = scene.state
        match kind, card:
            case "node", _:
                return self._node(name)
            case "opportunity", _:
                printed = box.opportunities[name]
                about = details.card(printed, "Opportunity", printed.text(), kind=kind)
                return _upright(opportunities.face(scene, printed), about)
            case "breakthrough", Ability():
                return _upright(hand.breakthrough_face(scene, name), details.breakthrough(card))
            case "distress", _:
                return _upright(dashboard.distress_face(scene, name), details.distress(state, name))
            case "anomaly", _ if box.discoveries:
                found = Discovery(next(iter(box.discoveries)), name)
                picture = card.picture.among("cards/discovery")
                face = hand.discovery_face(scene, found)._replace(
                    name=name, picture=picture, words=box.anomalies[name].text()
                )
                about = details.discovery(state, found)._replace(title=name, picture=picture)
                return _upright(face, about)
            case _, ChallengeCard():
                face = CardFace(cards.picture_of(kind, card), name, words=card.text())
                return _upright(face, details.challenge(box, card))
            case "edge", EffectCard():
                parts = ((edge_marks.sample(box, name), (0.25, 0.25, 0.5, 0.5)),)
                return Sample(look(_paint_parts, parts), details.edge(card), 1)
            case _, EventCard():
                return _upright(own_decks.face(card), details.event(card))
            case "token", _:
                item = cargo.token(state, 0, name)
                return self._of_items(centred(0, 0, 1.8), [replace(item, box=centred(0, 0, 1))])
            case _, ActionSpace() | Trait():
                space = card.high if isinstance(card, Trait) else card
                shown = look(boards.well, Wells(scene).face(space))
                about = details.card(card, self.kind_name(kind), card.text())
                if about.picture:
                    return Sample(look(_over_well, about.picture, shown), about)
                return Sample(look(_on_board, shown), about, 1.7)
        words = card.text() if hasattr(card, "text") else ""
        drawn = kind if cards.has_drawings(kind) else "objective"
        face = CardFace(cards.picture_of(drawn, card), name, words=words)
        return _upright(face, details.card(card, self.kind_name(kind), words, kind=drawn))

    def _node(self, name: str) -> Sample:
        state, face = self._scene.state, face_of(self._box, name)
        node = Node(len(state.nodes), _APART, name, edges=face.edges, marker=face.marker)
        scene = replace(self._scene, state=structs.replace(state, nodes=(*state.nodes, node)))
        scene = replace(scene, framed=centred(*_APART, 1))
        tree = Tree(field.items(scene, Wells(scene)))
        return self._of_items(
            tree[node.piece].box.scale_by(1.2), list(tree.branch(tree[node.piece]))
        )

    def _of_items(self, area: FRect, items: list[Item]) -> Sample:
        boxes = ((item.look, item.box.move(-area.x, -area.y)) for item in items)
        parts = tuple((shown, tuple(n / area.w for n in box)) for shown, box in boxes if shown)
        return Sample(look(_paint_parts, parts), items[0].detail or Detail(""), 1)

    def _objective(self, index: int) -> Sample:
        # The small table is not the task's map, so its face-down nodes must give no advice.
        unseen = tuple(node.id for node in self._scene.state.laid if node.card is None)
        state = structs.replace(self._scene.state, task=Task(index), removed=unseen)
        scene = replace(self._scene, state=state)
        box = FRect(0, 0, 340, max(objectives.heights(scene, 340)))
        laid = objectives.items(scene, box)
        page = next(item for item in laid if item.role == "card")
        assert page.look is not None and page.detail is not None
        if (picture := page.detail.picture) and picture.is_face:
            return _upright(CardFace(picture, page.detail.title), page.detail)
        return Sample(page.look, page.detail, max(2.3, page.box.w / page.box.h))


def task_sample(level: Level) -> Sample:
    """Returns a cover for a task, with the picture of its first objective."""
    first = level.box.objectives[:1]
    picture = cards.picture_of("objective", first[0]) if first else cards.plain("objective")
    words = say("{n:# objective|# objectives}", n=len(level.box.objectives))
    face = CardFace(picture._replace(is_face=False), level.title, words, CARDBOARD)
    return _upright(face, Detail(level.title, kicker="Task", flavour=level.story[:_MOST_STORY]))


def _whole_node(card: NodeCard, about: Detail) -> Detail:
    cubes = dict.fromkeys(f"cube {boards.pip_change(action.cube)}" for action in card.actions())
    kicker = [about.kicker if card.marker else "Node", *cubes, *["build site"] * card.build_site]
    sides = zip(SIDES, card.edges, strict=True)
    edges = (f"{name_for(side)} edge: {listing(symbols)}." for side, symbols in sides if symbols)
    body = details.lines(card.whole_text(), " ".join(edges))
    return about._replace(kicker=" · ".join(kicker), body=body)


def _upright(face: CardFace, about: Detail) -> Sample:
    return Sample(look(cards.upright, face, _FOOT * bool(face.words)), about)
