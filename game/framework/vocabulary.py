"""Every phrase that a card on any planet can use."""

from __future__ import annotations

from game.framework.conditions import goals, needs
from game.framework.effects import (
    compound,
    discoveries,
    distress,
    focus,
    opportunities,
    resources,
    science,
    timeline,
    tokens,
    travel,
)
from game.framework.phrases import Phrase, phrases_in

VOCABULARY: tuple[type[Phrase], ...] = (
    # Compounds are tried in this order, so the first binds loosest.
    *(compound.May, compound.Either, compound.IfAble, compound.Both),
    *(compound.ForOne, compound.ForAll),
    *phrases_in(timeline, focus, distress, science, resources, travel, opportunities),
    *phrases_in(discoveries, tokens, needs, goals),
)
