"""Strannos on the table: polarity, tempests, burden, leaps, and materials to share out."""

from __future__ import annotations

from pygame import FRect

from game.controller.intents import Intent
from game.controller.referee import Prompt
from game.framework import grid, pieces, verbs
from game.framework.state import Event, Explorer, Node, State
from game.framework.words import At, Edges
from game.planets.strannos.rules.sticking import ShareOut
from game.planets.strannos.rules.verbs import SLING
from game.planets.strannos.rules.world import polarity
from game.planets.strannos.view import tempests
from game.planets.strannos.view.cues import STRANNOS_CUES
from game.ui.art import edges
from game.ui.art import pieces as figures
from game.ui.art.nodes import NodeFace
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import GOLD, GREEN, INK, MUTED, NIGHT
from game.ui.table.base_game_view import BaseGameView
from game.ui.table.cues import Cue
from game.ui.table.overlay import Overlay, OverlayMarks, Tag
from game.ui.table.panels import crew
from game.ui.table.scene import Scene

_LEAPS = (verbs.JUMP, SLING, verbs.FETCH)


def _distance(state: State, origin: At) -> OverlayMarks:
    xs, ys = zip(*(node.at for node in state.nodes), strict=True)
    spaces = ((x, y) for x in range(min(xs), max(xs) + 1) for y in range(min(ys), max(ys) + 1))
    tags: dict[At, tuple[Tag, ...]] = {
        at: (Tag(str(grid.distance(origin, at)), INK if state.node_at(at) else MUTED),)
        for at in spaces
    }
    return OverlayMarks({**tags, origin: (Tag("From here", NIGHT, background=GOLD),)})


def _polarity(state: State, _: At) -> OverlayMarks:
    signs = {"+": Tag("+ Positive", NIGHT, background=INK), "-": Tag("− Negative", INK)}
    polarised = (node for node in state.nodes if polarity(node))
    return OverlayMarks({node.at: (signs[polarity(node)],) for node in polarised})


def _trim(c: Canvas, marks: Edges, turned: int, sign: str) -> None:
    edges.trim(c, marks, turned)
    if sign:
        inset = c.w * 0.15
        c.icon("positive" if sign == "+" else "negative", (inset, c.h * 0.15), max(16, inset))


class StrannosView(BaseGameView):
    cues = STRANNOS_CUES
    overlays = (
        *BaseGameView.overlays,
        Overlay("Distance", "In spaces. Point at a node to count from it.", "S3", _distance),
        Overlay("Polarity", "A dim node has none, or is face down.", "S9", _polarity),
    )

    def cue(self, event: Event) -> Cue:
        # A tempest has an animation of its own, just after its trigger.
        cue = super().cue(event)
        return cue._replace(show=None) if (event.kind, event.rule) == ("trigger", "S8") else cue

    def decorate(self, state: State, node: Node, face: NodeFace) -> NodeFace:
        trim = look(_trim, node.edges, node.turned, polarity(node))
        return super().decorate(state, node, face)._replace(trim=trim)

    def node_notes(self, state: State, node: Node) -> tuple[str, list[str]]:
        status = {"+": "Positive node", "-": "Negative node"}.get(polarity(node), "")
        return status, super().node_notes(state, node)[1]

    def felt(self, scene: Scene) -> list[Item]:
        return super().felt(scene) + _loose_materials(scene)

    def panel(self, scene: Scene, box: FRect) -> list[Item]:
        return tempests.items(scene, box)

    def crew_line(self, scene: Scene, explorer: Explorer, box: FRect) -> list[Item]:
        return tempests.burden(scene.state, explorer, box)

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
            return []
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


def _loose_materials(scene: Scene) -> list[Item]:
    """The materials being shared out. Those already given wait on their explorer's card."""
    intents = scene.intents
    share = intents.prompt.decision if intents and intents.prompt else None
    if not intents or not isinstance(share, ShareOut):
        return []
    node, found = scene.state.nodes[share.node], []
    for index in range(share.count):
        shown = look(figures.badge, "materials", GREEN)
        box = centred(node.at[0] + (index - (share.count - 1) / 2) * 0.24, node.at[1] + 0.14, 0.21)
        item = Item(_loose(index), shown, box, Layer.HANDLE, radius=0.105, loose=True, min_width=28)
        if index < len(intents.placed):
            seat = int(pieces.key(intents.placed[index]))
            corner = crew.card_box(scene, seat).move(-20, 20).topright
            item.box, item.layer = centred(*corner, 28), Layer.PIECE
            item.radius, item.loose, item.slides = 14, False, True
        found.append(item)
    return found
