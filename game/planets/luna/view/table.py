"""LUNA on the table: nexus cards over the nodes' corners, and energy that flows."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.controller.foresight import Foresight
from game.controller.intents import Intent
from game.controller.routes import is_hop
from game.engine import Action
from game.engine.templates import as_heading, say
from game.framework import pieces
from game.framework.cards import Objective, paragraph
from game.framework.effects.tokens import PutTokenHere
from game.framework.moving import Move
from game.framework.own_dice import WhatCameUp
from game.framework.phrase_trees import mentions
from game.framework.state import Explorer, Node, State
from game.framework.wording import counted_listing
from game.framework.words import SCARAB, At, listing
from game.planets.luna.rules.network import exposed, network
from game.planets.luna.rules.nexus import DealNexus
from game.planets.luna.rules.program import set_face
from game.planets.luna.rules.repairs import broken
from game.planets.luna.rules.verbs import PICK_AFFINITY
from game.planets.luna.rules.world import (
    ENERGIES,
    ENERGY_NAMES,
    Nexus,
    cards,
    luna_nexus,
    node_cards,
    repaired,
    world,
)
from game.planets.luna.view import energy as links
from game.planets.luna.view import forecast, legend, program
from game.planets.luna.view import nexus as art
from game.planets.luna.view.nexus import NEXUS_SIDE
from game.planets.luna.view.overlays import OVERLAYS, is_playable
from game.ui.art.nodes import NodeFace, Rim
from game.ui.art.zones import Zones
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Look, Point, look
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.marks import Mark
from game.ui.kit.palette import GOLD, GREEN, MAGENTA, PURPLE, RED, Colour
from game.ui.kit.viewport import Viewport
from game.ui.layout.components import cargo
from game.ui.layout.cues import Cue, Show, sparks, static
from game.ui.layout.forecast import Gist
from game.ui.layout.scene import AtRest, PlanetView, RollButton, Scene

_SPARK_SPACING = 44
_SPARK_SPEED = 26
"""The sparks' spacing and speed are measured on a card 100 wide."""
_BROKEN = Detail("Broken", "Investigate here, then complete the opportunity.", rule="L8")
_REPAIRED = Detail("Repaired", "Its broken text no longer applies.", rule="L8")
_CORNER = 0.34
_LUNA = 0.2
_LUNA_ASIDE = 0.09
"""The farthest that she stands to one side of her nexus, which keeps her off the nodes' words."""
_NODE_SIDE = 0.945
_COVERED = 0.01 + (NEXUS_SIDE + _NODE_SIDE - 1) / 2 / _NODE_SIDE
"""The share of a node's side that a nexus covers."""
_MENDED = (214, 243, 220)
_GAINS_LINK = "{explorer} gains a link to {nodes}."
_LOSES_LINK = "{explorer} loses the link to {nodes}."
_AFFINITIES = {
    "data": "Dotted blue lines.",
    "plasma": "Solid orange lines.",
}


class LunaView(PlanetView):
    node_side = _NODE_SIDE
    margin = 0.0
    card_back = (74, 92, 170)
    signs = legend.SIGNS
    has_diagrams = True
    board_noun = "program"
    kinds = {"nexus": ("Nexus", "Nexus cards"), "tile": ("Tile", "Tiles")}
    rims = {
        "Blank": Rim(MAGENTA, "2.2 2.2"),
        "Frost": Rim((214, 244, 255), "1 1.4"),
        "Tears": Rim((70, 170, 255), "0.1 3.6", "round"),
        "Fever": Rim((255, 110, 50), "12 3"),
    }
    minor = (
        *PlanetView.minor,
        "turn nexus",
        "flip nexus",
        "place luna",
        "scan",
        "remove",
        "take",
        "explorer",
    )
    arc = 0.0
    flows = True
    overlays = OVERLAYS
    prize = ("repair", "Repairs")
    cues = {
        "program": Cue(0.1, previewed=False),
        "tile": Cue(0.35, previewed=False),
        "exposed": Cue(1.0),
        "flip nexus": Cue(sound="flip"),
        "turn nexus": Cue(sound="slide"),
        "swap tiles": Cue(sound="slide"),
        "restore tile": Cue(sound="flip", news=True),
        "glitch tile": Cue(sound="flip", show=Show(static, 0.5, (PURPLE,)), news=True),
        "repair": Cue(0.9, "chime", Show(sparks, 0.9, (GREEN, GOLD)), news=True),
    }
    setup_help = {
        "affinity": "You move only along your own energy. See which lines leave the Scarab."
    }
    sandbox_hints = {"tile": "Click another tile to change places with it. {flip} flips it."}

    def setup_choice(self, action: Action) -> tuple[str, str]:
        if action.verb is not PICK_AFFINITY:
            return super().setup_choice(action)
        return art.ICONS[action.targets[0]], _AFFINITIES[action.targets[0]]

    def decorate(self, state: State, node: Node, face: NodeFace) -> NodeFace:
        (x, y), laid = node.at, {nexus.at for nexus in world(state).nexus}
        around = ((x - 1, y - 1), (x, y - 1), (x, y), (x - 1, y))
        a, b, c, d = (_COVERED * (at in laid) for at in around)
        face = face._replace(zones=Zones(covered=(a, b, c, d)))
        if repaired(node):
            return face._replace(frame=_MENDED)
        if node.card and node.card != SCARAB:
            reward = node_cards(state)[node.card].repair_text()
            return face._replace(rule=paragraph(face.rule, reward))
        return face

    def reach(self, state: State) -> dict[At, int]:
        return super().reach(state) if is_playable(state) else {}

    def node_notes(self, state: State, node: Node) -> tuple[str, list[str]]:
        net = network(state)
        charges = [energy for energy in ENERGIES if net.charged(node.at, energy)]
        lines = [f"Charged with {listing(charges) or 'nothing'}."]
        if node.card in (None, SCARAB):
            return "", lines
        card = node_cards(state)[node.card]
        if not repaired(node):
            if card.on_repair:
                lines.insert(0, card.repair_text())
            if later := card.repaired.text():
                lines.insert(0, say("Once repaired. {text}", text=later))
        return "Repaired" if repaired(node) else "Broken", lines

    def ways_from(self, state: State, node: Node) -> list[str]:
        ways, net = [], network(state)
        for energy in ENERGIES:
            ends = filter(None, (state.node_at(hop.to) for hop in net.hops(node.at, energy)))
            if names := [end.name for end in dict.fromkeys(ends)]:
                ways.append(f"{ENERGY_NAMES[energy]} leads to {listing(names)}.")
        return ways or ["Nothing leads from it."]

    def spoken(self, state: State, piece: str) -> tuple[str, str] | None:
        nexus = next((each for each in world(state).nexus if each.piece == piece), None)
        if nexus is None:
            return None
        lines = []
        for conduit in nexus.conduits():
            ends = filter(None, (state.node_at(nexus.under(corner)) for corner in conduit.corners))
            lines.append(
                f"{ENERGY_NAMES[conduit.energy]} at {listing([end.name for end in ends])}."
            )
        return as_heading(nexus.name), " ".join(lines)

    def sources(self, state: State, objective: Objective) -> list[str]:
        lying = {token.name for token in state.tokens}
        face_up = {node.card: node for node in state.laid if node.card}
        # The rules tell of the printed nodes, so what those do is known before they are found.
        return [
            say("Repair {node} to find the {token}.", node=name, token=effect.token)
            for name, card in node_cards(state).items()
            if (broken(face_up[name]) if name in face_up else card.origin == "printed")
            for effect in card.on_repair
            if isinstance(effect, PutTokenHere)
            and effect.token not in lying
            and mentions(objective, effect.token)
        ]

    def node_badge(self, node: Node) -> tuple[str, Colour, Detail] | None:
        if node.card in (None, SCARAB):
            return None
        return ("broken", RED, _BROKEN) if broken(node) else ("repaired", GREEN, _REPAIRED)

    def shows_investigated(self, node: Node) -> bool:
        return node.investigated and not repaired(node)

    def spare(self, state: State, name: str) -> tuple[Look, Detail]:
        card = cards(state).nexus[name]
        about = Detail(name, "Put it where four nodes meet.", rule="L2")
        return look(art.nexus, card.diagram, card.matches), about

    def sample(self, scene: Scene, kind: str, name: str) -> tuple[Look, Detail, float] | None:
        own = cards(scene.state)
        if kind == "nexus" and name in own.nexus:
            return *self.spare(scene.state, name), 1
        return program.sample(scene, name) if kind == "tile" and name in own.tiles else None

    def came_up(
        self, state: State, question: WhatCameUp, outcome: Any
    ) -> tuple[Look, Detail, float] | None:
        if not isinstance(deal := question.chance, DealNexus):
            return None
        nexus = deal.laid(state, outcome if question.said else (outcome[0], 0, False))
        conduits = tuple(sorted(nexus.conduits(), key=lambda each: (each.energy, each.corners)))
        joins = (
            say("{energy} at {corners}.", energy=ENERGY_NAMES[energy], corners=listing(corners))
            for energy in ENERGIES
            for corners in nexus.corner_names(energy)
        )
        about = "Find it by its lines and its number. It can lie any way, and either side up."
        detail = Detail(outcome[0], " ".join(joins) if question.said else about)
        return look(art.nexus, conduits, nexus.matches), detail, 1

    def threat(self, state: State, name: str) -> Detail | None:
        return program.side_named(state, name)

    def drop_places(self, wanted: Collection[str]) -> list[Item]:
        found = []
        for piece in sorted(wanted):
            if pieces.kind(piece) == "corner":
                x, y = (int(part) + 0.5 for part in pieces.key(piece).split(","))
                shown, box = look(art.corner), centred(x, y, _CORNER)
                found.append(
                    Item(
                        piece,
                        shown,
                        box,
                        Layer.OVERLAP,
                        "space",
                        "A corner",
                        aliases=(piece,),
                        radius=0.04,
                    )
                )
        return found

    def felt(self, scene: Scene, zones: Mapping[int, Zones]) -> list[Item]:
        state = scene.state
        moves = [step for step in state.agenda if isinstance(step, Move)] if scene.intents else []
        used = moves[-1].used if moves else ()
        under = luna_nexus(state)
        items = [_nexus_item(nexus, used, nexus == under) for nexus in world(state).nexus]
        about = "She is present on the four nodes that touch her nexus."
        luna = cargo.figure(pieces.LUNA, "luna", Detail("LUNA", about, rule="L10"))
        number, free = art.clear_spots(tuple(under.conduits()))[:2]
        # She stands a little away from the card's number, so that her ring does not hide it.
        spot = (free + (free - number).normalize() * 22 - (50, 50)) / 100 * NEXUS_SIDE * 0.8
        spot.x = max(-_LUNA_ASIDE, min(_LUNA_ASIDE, spot.x))
        luna.box = centred(under.at[0] + 0.5 + spot.x, under.at[1] + 0.5 + spot.y, _LUNA)
        luna.radius, luna.parent, luna.min_width = _LUNA / 2, under.piece, 22
        numbers = [_number(nexus) for nexus in world(state).nexus if nexus.matches]
        return [*items, *numbers, *links.items(state, zones, self.node_side), luna]

    def board_heights(self, scene: Scene, width: float) -> tuple[float, ...]:
        return program.heights(scene, width)

    def board(self, scene: Scene, box: FRect) -> list[Item]:
        return program.items(scene, box)

    def rolls(self, scene: Scene) -> list[RollButton]:
        return [program.roll(scene.state)]

    def status(self, scene: Scene, explorer: Explorer, box: FRect) -> list[Item]:
        return [program.affinity(scene.state, explorer, box)]

    def move_hint(self, state: State) -> str:
        energy = world(state).affinity[state.turn.seat]
        if network(state).hops(state.node_of(state.turn.seat).at, energy):
            return f"drag your explorer along {energy}"
        return ""

    def pawn_icons(self, state: State, seat: int) -> tuple[str, str]:
        return art.ICONS[world(state).affinity[seat]], "glitch" if exposed(state, seat) else ""

    def trail(self, state: State, intent: Intent) -> list[At]:
        hops = [action.targets[0] for action in intent.actions if is_hop(action)]
        return hops if hops[1:] else []

    def path(self, state: State, intent: Intent) -> list[Point]:
        at, own = state.node_of(state.turn.seat).at, world(state).affinity[state.turn.seat]
        points: list[Point] = [at]
        for to, *via in (action.targets for action in intent.actions if is_hop(action)):
            cards = [hop.nexus.at for hop in network(state).hops(at, own) if hop.to == to]
            x, y = (via or cards or [at])[0]
            points += [(x + 0.5, y + 0.5), at := to]
        return points if points[1:] else []

    def warnings(self, before: State, after: State) -> list[str]:
        return [
            f"{explorer.name} is {'exposed to' if hit else 'safe from'} a glitch."
            for explorer in before.crew()
            if exposed(before, explorer.seat) != (hit := exposed(after, explorer.seat))
        ]

    def changed(self, before: State, after: State) -> dict[str, Mark]:
        """Returns the nodes that the active explorer gains or loses a link to."""
        seat = before.turn.seat
        at = after.node_of(seat).at
        was, now = (network(s).linked(at, world(s).affinity[seat]) for s in (before, after))
        return {
            n.piece: legend.GAINED if n.at in now else legend.LOST
            for n in after.nodes
            if n.at in was ^ now
        }

    def changed_in_words(self, state: State, lit: Mapping[str, Mark]) -> list[str]:
        said = []
        for mark, template in ((legend.GAINED, _GAINS_LINK), (legend.LOST, _LOSES_LINK)):
            if names := [node.plain_name for node in state.nodes if lit.get(node.piece) == mark]:
                said.append(say(template, explorer=state.active, nodes=counted_listing(names)))
        return said

    def die(self, state: State) -> tuple[int, ...]:
        return (face,) if (face := set_face(state)) else state.box.numbers.die

    def gists(self, seen: Foresight) -> list[Gist]:
        return forecast.gists(seen)

    def diagram(self, seen: Foresight) -> Look | None:
        return forecast.diagram(seen)

    def related(self, state: State, piece: str) -> dict[str, Mark]:
        if pieces.kind(piece) != "node":
            return {}
        at, net = state.nodes[int(pieces.key(piece))].at, network(state)
        links = {energy: net.linked(at, energy) for energy in ENERGIES}
        lit = {}
        for node in state.nodes:
            if by := [energy for energy in ENERGIES if node.at in links[energy]]:
                lit[node.piece] = legend.BOTH if by[1:] else legend.LINKED[by[0]]
        return lit

    def flow(self, view: Viewport, at_rest: AtRest, state: State, now: float) -> list[Sprite]:
        sprites = []
        own = world(state).affinity[state.turn.seat]
        phase = int(now * _SPARK_SPEED) % _SPARK_SPACING
        for nexus in world(state).nexus:
            if (box := at_rest(nexus.piece)) is None:
                continue
            side = max(3, round(box.w * 0.07))
            dot = view.paint(look(art.spark, own), side, side)
            for energy, x, y in _spark_places(nexus, phase):
                if energy == own:
                    sprites.append(view.place(dot, box.x + x * box.w, box.y + y * box.h))
        return sprites


@lru_cache(maxsize=1024)
def _spark_places(nexus: Nexus, phase: int) -> list[tuple[str, float, float]]:
    found = []
    for conduit in nexus.conduits():
        for path in art.paths(conduit):
            along = float(phase)
            for start, end in pairwise(path):
                length = start.distance_to(end)
                while along < length:
                    point = start.lerp(end, along / length)
                    found.append((conduit.energy, point.x / 100, point.y / 100))
                    along += _SPARK_SPACING
                along -= length
    return found


def _face(nexus: Nexus, has_luna: bool, spent: tuple[int, ...] = ()) -> Look:
    return look(art.nexus, tuple(nexus.conduits()), nexus.matches, spent, has_luna)


def _number(nexus: Nexus) -> Item:
    """Returns an unseen item on the number that is printed on a nexus, for marks to keep off."""
    x, y = (art.clear_spots(tuple(nexus.conduits()))[0] - (50, 50)) / 100 * NEXUS_SIDE
    box = centred(nexus.at[0] + 0.5 + x, nexus.at[1] + 0.5 + y, NEXUS_SIDE / 3)
    return Item(f"name:{nexus.piece}", None, box, Layer.OVERLAP, parent=nexus.piece)


def _nexus_item(nexus: Nexus, used: tuple[tuple[int, int], ...], has_luna: bool) -> Item:
    rolls = listing([str(roll) for roll in nexus.matches], "or")
    about = "Solid orange lines carry plasma. Dotted blue ones carry data."
    about += f"\nIt matches a roll of {rolls or 'nothing'}."
    return Item(
        nexus.piece,
        _face(nexus, has_luna, tuple(conduit for card, conduit in used if card == nexus.id)),
        centred(nexus.at[0] + 0.5, nexus.at[1] + 0.5, NEXUS_SIDE),
        Layer.OVERLAP,
        "card",
        detail=Detail("Energy nexus", about, rule="L3"),
        depth=3,
        radius=NEXUS_SIDE * art.RADIUS,
        loose=True,
        turn=nexus.turned,
        side=nexus.flipped,
        back=_face(replace(nexus, flipped=not nexus.flipped), has_luna),
    )
