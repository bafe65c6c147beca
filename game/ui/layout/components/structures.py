"""The structures' wells. Each says what it takes to build, and what it then does."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from game.engine.templates import say
from game.framework import pieces
from game.framework.cards import run_on
from game.framework.conditions.goals import Built
from game.framework.effects.structures import standing
from game.framework.phrases import Condition
from game.framework.spaces import Placed
from game.framework.state import State
from game.ui.art import cards
from game.ui.art.run_in import Tick
from game.ui.kit.item import Item
from game.ui.layout.components import details
from game.ui.layout.strips import Strip

_TO_BUILD = "Build; [time] +1 without {discipline}. Then free: {use}"
_NEEDS = "The {name} needs a cube at a free build site; [time] +1 without {discipline}."
_RISING = "Ready when the turn ends. Then free: {use}"
_BUILT = "Free: {use} Destroy it on its node: [time] +1."


def _name(state: State, placed: Placed) -> str:
    named = state.box.structures.items()
    return next(name for name, card in named if placed.space in (card.build, card.destroy))


def needs(state: State, goals: Iterable[Condition]) -> list[str]:
    """Says what it takes to build each structure that the goals ask for, until it is begun."""
    names = (goal.structure for goal in goals if isinstance(goal, Built))
    return [
        say(_NEEDS, name=name, discipline=state.box.structures[name].ability.discipline)
        for name in names
        if not standing(state, name)
    ]


def strip(state: State, placed: Placed, plain: Strip) -> Strip:
    """Rewords the `plain` strip of a structure's well, around what the structure does."""
    name = _name(state, placed)
    ability, structure = state.box.structures[name].ability, standing(state, name)
    use = ability.text() if ability.needs or ability.ongoing else run_on(ability.effects)
    if structure and structure.stage == "rising":
        return Strip(name, say(_RISING, use=use))
    if structure:
        return Strip(name, say(_BUILT, use=use), ticks=(Tick("Built", "met"),))
    return plain._replace(name=name, words=say(_TO_BUILD, discipline=ability.discipline, use=use))


def described(state: State, placed: Placed, well: Item) -> Item:
    """Has a structure's well tell of the structure too, and stand for it once it is there."""
    name = _name(state, placed)
    ability, structure = state.box.structures[name].ability, standing(state, name)
    assert well.detail
    use, does = ability.text(), well.detail
    if structure and structure.stage != "rising":
        template = "Click to use it, free: {use}\nTo destroy it, set a cube here. {destroy}"
        body = say(template, use=use, destroy=does.body)
    else:
        body = details.lines(say("Once built, as a free action: {use}", use=use), does.body)
    about = does._replace(title=name, body=body, picture=cards.picture_of("structure", ability))
    return replace(well, aliases=(pieces.structure(name),) if structure else (), detail=about)
