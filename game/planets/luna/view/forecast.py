"""What the die says of a run of the program: which cards flip, and who is left exposed."""

from __future__ import annotations

from game.controller.foresight import Foresight
from game.engine.templates import say
from game.framework.state import State
from game.planets.luna.rules.network import exposed
from game.planets.luna.rules.world import world
from game.ui.layout.forecast import Gist


def gists(before: State, seen: Foresight) -> list[Gist]:
    """Returns how many nexus cards a run would flip, and whom it would leave exposed."""
    if not seen.is_whole:
        return [Gist("It depends", "unsure")]
    ends = {(world(end).nexus, world(end).affinity, _places(end)): end for end in seen.ends}
    return [_flips(before, list(ends.values())), _risk(list(ends.values()))]


def _places(state: State) -> tuple[int, ...]:
    return tuple([explorer.node for explorer in state.explorers])


def _flips(before: State, ends: list[State]) -> Gist:
    pairs = (zip(world(before).nexus, world(end).nexus, strict=True) for end in ends)
    count, *others = {sum(was.flipped != now.flipped for was, now in each) for each in pairs}
    if others:
        return Gist("Flips vary", "unsure")
    return Gist(say("{n:# nexus flips|# nexus flip}", n=count) if count else "No flips")


def _risk(ends: list[State]) -> Gist:
    hit = [{each.seat for each in end.explorers if exposed(end, each.seat)} for end in ends]
    if always := set.intersection(*hit):
        # More than two portraits need the room of the second word.
        return Gist("Glitch risk" if len(always) <= 2 else "Glitch:", "bad", tuple(sorted(always)))
    if not any(hit):
        return Gist("No Glitch risk", "good")
    return Gist("Glitch risk", "bad") if all(hit) else Gist("May risk Glitch", "unsure")
