"""What the die says of a run of the program: whom it leaves at risk, on what network."""

from __future__ import annotations

from pygame import Vector2

from game.controller.foresight import Foresight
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
    """Returns whom a run is certain to leave exposed to a glitch, and whom it might."""
    if not seen.is_whole:
        return [Gist("It depends", "unsure")]
    ends = {(world(end).nexus, world(end).affinity, _places(end)): end for end in seen.ends}
    hit = [{e.seat for e in end.explorers if exposed(end, e.seat)} for end in ends.values()]
    always = set.intersection(*hit)
    said = [Gist("At risk", "bad", tuple(sorted(always)), "glitch")] if always else []
    if others := set.union(*hit) - always:
        words = "Maybe" if always else "Some at risk" if all(hit) else "May be at risk"
        said.append(Gist(words, "unsure", tuple(sorted(others)), "glitch"))
    return said or [Gist("All safe", "good", icon="glitch")]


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
