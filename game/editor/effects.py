"""Every card's effect, as steps for the rules to resolve on demand."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game import engine
from game.controller.history import Entry, entry_of
from game.engine import Action, Refusal
from game.framework import events, pieces
from game.framework.cards import Card, Ongoing, sentences
from game.framework.effects import (
    control,
    discoveries,
    distress,
    focus,
    opportunities,
    science,
    timeline,
    travel,
)
from game.framework.effects.own_decks import DrawFrom
from game.framework.effects.timeline import FireTrigger
from game.framework.phrases import Announce, Cause, Effect, steps
from game.framework.rules import RULES
from game.framework.settle import SETTLE
from game.framework.state import Run, State, Step

_COMMON = (
    ("Roll the die", control.RollDie(), "The same as throwing it."),
    ("Time +1", timeline.AdvanceTime(1), "Triggers fire, and a wrap costs endurance."),
    ("Gain a distress", distress.GainDistress(), "The top card of its deck."),
    ("Gain a discovery", discoveries.GainDiscovery(), "The top card, with an anomaly."),
    (
        "Gain a comprehension and a breakthrough in your pursuit",
        science.GainBreakthrough(),
        "The top card of their pursuit.",
    ),
    ("Gain an insight", science.GainInsight(1), "The end of the track is a comprehension."),
    (
        "Reveal an opportunity here",
        opportunities.Investigate(),
        "Deals an opportunity onto their node.",
    ),
    ("Move again", travel.MoveAgain(), "By the rules, with edges and entry effects."),
    ("Gain trust", focus.GainTrust(), "If it is high already, focus is shared."),
    ("Lose trust", focus.LoseTrust(), "If it is low already, focus is lost."),
)
"""Lessons store these names, so they do not follow the effects' text."""


class Resolvable(NamedTuple):
    """An effect that can be resolved on demand. Its "you" is the explorer whose turn it is."""

    group: str
    name: str
    text: str
    steps: tuple[Step, ...]
    piece: str = ""
    """The piece on the table that the effect is printed on."""
    refusal: Refusal | None = None
    """Why the effect cannot be resolved here at all."""
    action: Action | None = None
    """The action that does the same in a game, if a button on the table stands for it."""

    def run(self, state: State, dealer: engine.Dealer[State]) -> Entry:
        """Runs the effect as far as its first choice."""
        run = Run(state)
        run.push(*self.steps)
        RULES.watch(run)
        return entry_of(None, engine.advance(run, RULES, dealer))


def resolvable(
    state: State, group: str, card: Card, effects: Sequence[Effect], part: str = "", piece: str = ""
) -> Resolvable:
    """Makes a card's effects resolvable alone: no cube is set, and no need is checked."""
    name = f"{card.name}: {part}" if part else card.name
    by = Cause(state.turn.seat, card.rule, card.name, piece)
    said = Announce(events.RESOLVED, by, name)
    return Resolvable(
        group, name, sentences(tuple(effects)), (said, *steps(effects, by), SETTLE), piece
    )


def common(state: State, seat: int) -> list[Resolvable]:
    """Returns the effects that a card resolved by hand may ask for and moving pieces cannot do."""
    by = Cause(seat, "F29")
    draws = (
        (f"Draw from the {deck} deck", DrawFrom(deck), "Its top card is resolved.")
        for deck in state.box.own_decks
    )
    found = (*_COMMON, *draws)
    return [Resolvable("Effects", name, about, (e.step(by), SETTLE)) for name, e, about in found]


def triggers(state: State, names: Collection[str] | None = None) -> list[Resolvable]:
    return [
        Resolvable("Triggers", f"{name} trigger", card.text(), (FireTrigger(name),))
        for name, card in state.box.triggers.items()
        if names is None or name in names
    ]


def node_piece(state: State, card: Card) -> str:
    node = state.node_named(card.name)
    return node.piece if node else ""


def _ongoing(
    state: State, group: str, card: Card, texts: Sequence[Ongoing], piece: str = ""
) -> Iterator[Resolvable]:
    for number, text in enumerate(texts, 1):
        part = f"ongoing {number}" if texts[1:] else "ongoing"
        yield resolvable(state, group, card, text.effects, part, piece)


def printed(state: State) -> Iterator[Resolvable]:
    """Yields the effects on the base game's kinds of card. A part without any has no `text`."""
    box = state.box
    for node in box.nodes.values():
        piece = node_piece(state, node)
        yield resolvable(state, "Nodes", node, node.text.entry, "entry", piece)
        yield from _ongoing(state, "Nodes", node, node.text.ongoing, piece)
        if action := node.text.action:
            acting = replace(node, rule=action.rule)
            yield resolvable(state, "Nodes", acting, action.effects, action.name, piece)
    for space in (*box.dashboard, *box.shared, *box.abilities.values()):
        yield resolvable(state, "Actions", space, space.effects)
    for each in box.opportunities.values():
        piece = pieces.card(each.name)
        yield resolvable(state, "Opportunities", each, each.action.effects, "", piece)
        yield resolvable(state, "Opportunities", each, each.immediate, "revealed", piece)
        yield from _ongoing(state, "Opportunities", each, each.ongoing, piece)
    for group, abilities in (
        ("Breakthroughs", box.breakthroughs.values()),
        ("Anomalies", box.anomalies.values()),
        ("Structures", [structure.ability for structure in box.structures.values()]),
    ):
        for ability in abilities:
            yield resolvable(state, group, ability, ability.effects)
            yield from _ongoing(state, group, ability, ability.ongoing)
    for card in box.distress.values():
        first, *others = card.ongoing or [Ongoing()]
        yield resolvable(state, "Distress", card, first.effects)
        yield from _ongoing(state, "Distress", card, others)
    for trait in box.traits.values():
        yield resolvable(state, "Traits", trait, trait.high.effects, "high trust")
        yield resolvable(state, "Traits", trait, trait.low.effects, "low trust")
    for token in box.tokens.values():
        yield resolvable(state, "Tokens", token, token.effects)
        yield from _ongoing(state, "Tokens", token, token.ongoing)
    for group, cards in (("Edge symbols", box.edges), ("Events", box.events)):
        yield from (resolvable(state, group, each, each.effects) for each in cards.values())
