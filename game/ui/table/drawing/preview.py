"""What is certain to follow from a gesture: the table as it will be, and a few words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.controller.intents import Intent
from game.controller.referee import Prompt
from game.controller.routes import is_hop, preview
from game.engine import Chance
from game.framework.moving import Move, Reveal
from game.framework.state import State
from game.framework.wording import with_node_names
from game.ui.kit.item import Item, Layer
from game.ui.kit.tree import Tree
from game.ui.layout.scene import PlanetView

_GHOSTED = ("card", "counter", "cube", "link", "marker", "node", "pile", "standee", "token")


class Preview(NamedTuple):
    title: str
    after: State
    sentences: list[str]
    """What would follow, with the most important sentence first."""


class Ghosts(NamedTuple):
    """The difference between the table now and the table in a preview."""

    changed: Mapping[str, Item] = {}
    """Items that would look different where they are."""
    arriving: Sequence[Item] = ()
    leaving: Collection[str] = ()


def preview_of(
    state: State, intent: Intent, planet: PlanetView, prompt: Prompt | None = None
) -> Preview:
    after, outcome = preview(state, intent.actions, prompt)
    told, ending = outcome.events, _what_comes_next(after)
    met = [n for n, event in enumerate(told) if event.kind in ("achieved", "won")]
    if met:
        # The next objective is a secret until this one is really met (F20).
        told, ending = told[: met[0]], []
        after = told[-1].state if told else state
    sentences = ["That completes the objective."] * bool(met) + planet.warnings(state, after)
    if outcome.halt:
        sentences.append("The way changes underfoot, and the move halts there.")
    shown = [with_node_names(event) for event in told if planet.cue(event).previewed]
    times = Counter(event.text for event in shown)
    sentences += dict.fromkeys(event.told(times[event.text]) for event in shown)
    return Preview(_title(intent), after, sentences + ending)


def _title(intent: Intent) -> str:
    hops = sum(map(is_hop, intent.actions))
    if hops:
        return "Move" if hops == 1 else f"Move, {hops} hops"
    return "What follows"


def _what_comes_next(state: State) -> list[str]:
    if not state.agenda or isinstance(step := state.agenda[-1], Move):
        return []
    if isinstance(step, Reveal):
        return ["The node is revealed."]
    if isinstance(step, Chance):
        return ["Then the die is rolled." if step.stream() == "die" else "Then a card is drawn."]
    return [f"Next: {step.question(state)}"]


def ghosts(now: Tree, then: Tree, shown: Collection[str]) -> Ghosts:
    """Compares two layouts. What is in the first but not `shown` has been hidden on purpose."""

    def counts(item: Item) -> bool:
        hidden = (each.id in now and each.id not in shown for each in (item, *then.ancestors(item)))
        return item.role in _GHOSTED and item.look is not None and not any(hidden)

    changed, arriving = {}, []
    leaving = {name for name, item in now.items() if name not in then and counts(item)}
    for item in filter(counts, then.values()):
        was = now.get(item.id)
        if was is None or _goes_elsewhere(was, item, now, then):
            arriving.append(item)
            leaving.add(item.id)
        elif was.look != item.look:
            changed[item.id] = replace(item, box=was.box, angle=was.angle)
    return Ghosts(changed, arriving, leaving)


def _goes_elsewhere(was: Item, item: Item, now: Tree, then: Tree) -> bool:
    """Returns whether an item moves. Closing up on a node, or in a hand, does not count."""
    if was.box == item.box:
        return False
    if not item.parent or was.parent != item.parent:
        return True
    return item.layer > Layer.HAND or _goes_elsewhere(now[was.parent], then[item.parent], now, then)
