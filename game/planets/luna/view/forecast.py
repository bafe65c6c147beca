"""What the die says of a run of the program: what flips, and whom a glitch would then hit."""

from __future__ import annotations

from collections import Counter

from pygame import Vector2

from game.controller.foresight import Foresight
from game.engine.templates import say
from game.framework import pieces
from game.framework.state import State
from game.framework.words import At
from game.planets.luna.rules.network import exposed
from game.planets.luna.rules.world import Nexus, world
from game.planets.luna.view.nexus import conduit, paths
from game.ui.kit.canvas import Canvas, Look, look
from game.ui.kit.item import centred
from game.ui.kit.palette import RAISED
from game.ui.layout.forecast import Gist

_FAINT = 0.4


def gists(seen: Foresight) -> list[Gist]:
    return [*_flips(seen), _victims(seen)._replace(icon="glitch")]


def _flips(seen: Foresight) -> list[Gist]:
    """Says how many nexus cards flip whatever the crew chooses. Two flips of one card cancel."""
    flips = (event for event in seen.certain if event.kind == "flip nexus")
    times = Counter(p for event in flips for p in event.pieces if pieces.kind(p) == "nexus")
    if count := sum(each % 2 for each in times.values()):
        return [Gist(say("Flips {n:# card|# cards}", n=count))]
    may_flip = any(event.kind == "flip nexus" for event in seen.possible)
    return [Gist("Flips no card")] if seen.is_whole and not may_flip else []


def _victims(seen: Foresight) -> Gist:
    """Says whom the run leaves exposed if the crew chooses as well as it can."""
    finished = (end for end in seen.ends if seen.is_whole or not end.agenda)
    ends = {(world(end).nexus, world(end).affinity, _places(end)): end for end in finished}
    hit = [{e.seat for e in end.explorers if exposed(end, e.seat)} for end in ends.values()]
    if seen.is_whole and not any(hit):
        return Gist("All safe", "good")
    if not all(hit):
        return Gist("Can dodge", "unsure")
    if not seen.is_whole:
        return Gist(say("May hit {n}", n=min(map(len, hit))) if hit else "Unknown", "unsure")
    always, fewest = set.intersection(*hit), min(map(len, hit))
    if fewest > len(always):
        return Gist(say("Hits {n}+", n=fewest), "bad")
    return Gist("", "bad", tuple(sorted(always)))


def _places(state: State) -> tuple[int, ...]:
    return tuple([explorer.node for explorer in state.explorers])


def diagram(seen: Foresight) -> Look | None:
    """Returns the network that a run leaves. A card that a choice could still change is faint."""
    if not seen.is_whole:
        return None
    cards = world(seen.after).nexus
    networks = {world(end).nexus for end in seen.ends}
    unsure = tuple(card for card in cards if any(card not in each for each in networks))
    return look(_paint, tuple(node.at for node in seen.after.laid), cards, unsure)


def _paint(
    c: Canvas, nodes: tuple[At, ...], cards: tuple[Nexus, ...], unsure: tuple[Nexus, ...]
) -> None:
    first, *others = (centred(*at, 1) for at in nodes)
    bounds = first.unionall(others)
    unit = min(c.w / bounds.w, c.h / bounds.h)

    def place(at: At | Vector2) -> Vector2:
        return (Vector2(at) - bounds.center) * unit + c.all.center

    for at in nodes:
        x, y = place(at)
        c.box(centred(x, y, unit - 2), RAISED, radius=3)
    lines = (
        conduit(
            [[place(point / 100 + card.at) for point in path] for path in paths(each)],
            each.energy,
            max(2, unit * 0.13),
            (),
            _FAINT * (card in unsure),
        )
        for card in cards
        for each in card.conduits()
    )
    c.markup("".join(lines), (c.w, c.h))
