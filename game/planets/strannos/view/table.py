"""Strannos on the table: polarity, tempests, burden, leaps, and materials to share out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from pygame import FRect

from game.controller.intents import Intent
from game.controller.reach import open_routes
from game.controller.referee import Prompt
from game.engine.templates import say
from game.framework import grid, pieces, verbs
from game.framework.state import Event, Explorer, Node, State
from game.framework.words import At
from game.planets.strannos.rules.sticking import ShareOut
from game.planets.strannos.rules.verbs import SLING
from game.planets.strannos.rules.world import TEMPESTS, polarity
from game.planets.strannos.view import burden, legend, tempests
from game.planets.strannos.view.cues import STRANNOS_CUES
from game.ui.art.nodes import NodeFace, Rim
from game.ui.art.zones import Zones
from game.ui.kit.bubbles import Detail
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import GOLD, INK, MAGENTA, MUTED, NIGHT, Colour
from game.ui.layout.base_game_view import BaseGameView, ways_of
from game.ui.layout.components import cargo, resources
from game.ui.layout.cues import Cue
from game.ui.layout.overlay import Overlay, OverlayMarks, Tag
from game.ui.layout.scene import Featured, Scene

_LEAPS = (verbs.JUMP, SLING, verbs.FETCH)
_TINTS = {"+": (255, 216, 196), "-": (138, 182, 232)}
"""A card's colour by its polarity. The negative one is darker, so that they differ in grey too."""

_STICKS = "{n:# [materials=material] sticks|# [materials] stick} to you."
_STICKS_UNSEEN = "Going {way}: {n:# [materials=material] sticks|# [materials] stick} to you."


def _distance(state: State, origin: At) -> OverlayMarks:
    xs, ys = zip(*(node.at for node in state.laid), strict=True)
    spaces = ((x, y) for x in range(min(xs), max(xs) + 1) for y in range(min(ys), max(ys) + 1))
    tags: dict[At, tuple[Tag, ...]] = {
        at: (Tag(str(grid.distance(origin, at)), INK if state.node_at(at) else MUTED),)
        for at in spaces
    }
    return OverlayMarks({**tags, origin: (Tag("From here", NIGHT, background=GOLD),)})


def _polarity(state: State, _: At) -> OverlayMarks:
    signs = {"+": Tag("+ Positive", NIGHT, background=INK), "-": Tag("− Negative", INK)}
    polarised = (node for node in state.laid if polarity(node))
    return OverlayMarks({node.at: (signs[polarity(node)],) for node in polarised})


class StrannosView(BaseGameView):
    cues = STRANNOS_CUES
    card_back = (160, 78, 88)
    node_depth = 4
    kinds = {
        "burden": ("Burden", "Burdens"),
        "mystery": ("Mystery", "Mysteries"),
        "tempest": ("Tempest", "Tempests"),
    }
    signs = legend.SIGNS
    rims = {
        "Sunspot": Rim((255, 214, 64), "2 2"),
        "Rust": Rim((240, 106, 36), "9 3"),
        "Feedback": Rim(MAGENTA, "7 2 2 2"),
    }
    overlays = (
        *BaseGameView.overlays,
        Overlay("Distance", "In spaces. Point at a node to count from it.", "S3", _distance),
        Overlay("Polarity", "A dim node has none, or is face down.", "S9", _polarity),
    )

    def cue(self, event: Event) -> Cue:
        cue = super().cue(event)
        if event.cause == TEMPESTS and event.kind in ("move node", "turn node", "put"):
            # A tempest crosses the field as one wave.
            return cue._replace(seconds=0.09, sound="")
        # A tempest has an animation of its own, just after its trigger.
        return cue._replace(show=None) if (event.kind, event.rule) == ("trigger", "S8") else cue

    def decorate(self, state: State, node: Node, face: NodeFace) -> NodeFace:
        tinted = face._replace(frame=_TINTS.get(polarity(node), face.frame))
        return super().decorate(state, node, tinted)

    def node_badge(self, node: Node) -> tuple[str, Colour, Detail] | None:
        poles = {"+": ("positive", "Positive node"), "-": ("negative", "Negative node")}
        icon, title = poles.get(polarity(node), ("", ""))
        about = "Tempests and some actions tell positive nodes from negative ones."
        return (icon, NIGHT, Detail(title, about, rule="S9")) if icon else None

    def node_notes(self, state: State, node: Node) -> tuple[str, list[str]]:
        status = {"+": "Positive node", "-": "Negative node"}.get(polarity(node), "")
        return status, super().node_notes(state, node)[1]

    def on_the_way(self, state: State, at: At) -> list[str]:
        count = there.materials if (there := state.node_at(at)) else 0
        route = next(route for route in open_routes(state) if route.end == at)
        way = ways_of(route)
        # Face-down nodes share a note, so a line about one says which.
        sticks = say(_STICKS if there and there.card else _STICKS_UNSEEN, n=count, way=way)
        return super().on_the_way(state, at) + [sticks] * bool(count)

    def felt(self, scene: Scene, zones: Mapping[int, Zones]) -> list[Item]:
        return super().felt(scene, zones) + _loose_materials(scene, zones, self.node_side)

    def board_heights(self, scene: Scene, width: float) -> tuple[float, ...]:
        heights = [tall + burden.height(scene, width) + 6 for tall in tempests.HEIGHT]
        # The burden's rules move apart only once the other boards have all of theirs.
        return *heights, heights[-1] + burden.EASE

    def board(self, scene: Scene, box: FRect) -> list[Item]:
        least = burden.height(scene, box.w)
        tall = max(least, min(least + burden.EASE, box.h - max(tempests.HEIGHT) - 6))
        rules = box.move_to(h=tall).move_to(bottom=box.bottom)
        storms = box.move_to(h=box.h - rules.h - 6)
        return tempests.items(scene, storms) + burden.rules(scene, rules)

    def status(self, scene: Scene, explorer: Explorer, box: FRect) -> list[Item]:
        return [burden.slots(scene.state, explorer, box)]

    def on_standee(self, scene: Scene, standee: Item, seat: int) -> list[Item]:
        return burden.stuck(scene.state, standee, seat) + _given(scene, standee)

    def featured(self, scene: Scene, event: Event) -> Featured | None:
        return tempests.featured(scene, event)

    def threat(self, state: State, name: str) -> Detail | None:
        return tempests.named(state, name)

    def partial_answers(
        self, state: State, prompt: Prompt, placed: tuple[str, ...]
    ) -> list[Intent]:
        share = prompt.decision
        if not isinstance(share, ShareOut):
            return []
        verdicts = [(option, None) for option in prompt.answers.options] + prompt.answers.refused
        splits = {option.value: ((option.action,), refusal) for option, refusal in verdicts}
        found = []
        for explorer in state.on(share.node):
            split = tuple(sorted((*(int(pieces.key(piece)) for piece in placed), explorer.seat)))
            actions, refusal = splits.get(split, ((), None))
            piece, label = _loose(len(placed)), f"Stick one to {explorer.name}"
            found.append(Intent(actions, piece, explorer.piece, label=label, refusal=refusal))
        return found

    def trail(self, state: State, intent: Intent) -> list[At]:
        if intent.verb not in _LEAPS or pieces.kind(intent.onto) != "node":
            return super().trail(state, intent)
        x, y = state.node_of(int(pieces.key(intent.piece))).at
        end = state.nodes[int(pieces.key(intent.onto))].at
        spaces: list[At] = []
        while (x, y) != end and len(spaces) < 20:
            if abs(end[0] - x) >= abs(end[1] - y):
                x += 1 if end[0] > x else -1
            else:
                y += 1 if end[1] > y else -1
            spaces.append((x, y))
        return spaces


def _loose(index: int) -> str:
    return f"loose:{index}"


def _loose_materials(scene: Scene, zones: Mapping[int, Zones], side: float) -> list[Item]:
    """Fans out the materials to be shared, under the node's name and away from its piles."""
    share = scene.intents.prompt.decision if scene.intents and scene.intents.prompt else None
    if not scene.intents or not isinstance(share, ShareOut):
        return []
    own, card = zones[share.node], centred(*scene.state.nodes[share.node].at, side)
    row, width = cargo.on_card(own.marks, card), side * max(0.22, own.share(24))
    pitch, found = min(width * 1.1, max(0, row.w * 0.55 - width) / max(1, share.count - 1)), []
    # The next to be given lies on top.
    for index in reversed(range(len(scene.intents.placed), share.count)):
        box = FRect(row.right - width - (share.count - 1 - index) * pitch, row.y, width, width)
        token = resources.token(_loose(index), "materials", box)
        found.append(replace(token, layer=Layer.HANDLE, loose=True))
    return found


def _given(scene: Scene, standee: Item) -> list[Item]:
    """Lays out the materials that wait over an explorer's head until the whole share is made."""
    placed, box = scene.intents.placed if scene.intents else (), standee.box
    own = [index for index, piece in enumerate(placed) if piece == standee.id]
    places = (centred(box.centerx, box.top - n * box.w * 0.5, box.w * 0.7) for n in range(len(own)))
    tokens = (
        resources.token(_loose(n), "materials", at) for n, at in zip(own, places, strict=True)
    )
    return [replace(token, layer=Layer.HANDLE, role="marker") for token in tokens]
