"""Every phrase that a card on any planet can use."""

from __future__ import annotations

from game.framework import decks, modifiers, places
from game.framework.conditions import counts, goals, logic, needs
from game.framework.effects import (
    compound,
    control,
    discoveries,
    distress,
    focus,
    nodes,
    opportunities,
    own_decks,
    resources,
    science,
    timeline,
    tokens,
    travel,
)
from game.framework.phrases import Phrase, phrases_in

VOCABULARY: tuple[type[Phrase], ...] = (
    # Compounds are tried in this order, so the first binds loosest.
    *(compound.May, control.If, control.IfElse, compound.Either, compound.IfAble, compound.Both),
    *(compound.ForOne, compound.ForAll, control.ForEach),
    *(control.RollDie, control.AddToCounter, control.TakeFromCounter, control.LoseGame),
    *phrases_in(timeline, focus, distress, science, resources, travel, opportunities),
    *phrases_in(discoveries, tokens, nodes, decks, own_decks),
    *phrases_in(needs, goals, logic, counts, places, modifiers),
)
