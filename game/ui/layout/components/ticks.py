"""What a well says of how its action stands now: why it is closed, or that it would be idle."""

from __future__ import annotations

from msgspec.structs import replace

from game.controller.foresight import foresee_step
from game.controller.work import finish
from game.engine import Menu, Refusal
from game.engine.templates import as_heading, say
from game.framework import events, pieces, refusals
from game.framework.abilities import list_abilities
from game.framework.effects.resources import Gain, Spend, TakeHere
from game.framework.phrases import Choice, Effect
from game.framework.spaces import Placed, barred
from game.framework.state import State
from game.framework.wording import with_node_names
from game.ui.art.run_in import Tick

_BRIEFLY = {
    refusals.NO_BUILD_SITE: "No build site here",
    refusals.BUILD_SITE_TAKEN: "Build site taken",
    refusals.SCARAB_NOT_INVESTIGATED: "Not on the Scarab",
    refusals.INVESTIGATED: "Already investigated",
    refusals.NO_DISTRESS: "No distress to drop",
    refusals.NOWHERE_TO_MOVE: "Nowhere to move",
    refusals.NOWHERE_TO_JUMP: "Nowhere to jump",
    refusals.IMPOSSIBLE: "{lack}",
    refusals.NO_TOKEN_IN_REACH: "No {token} within reach",
    refusals.USED_THIS_TURN: "Used this turn",
    refusals.USED_UP: "Used up",
    refusals.NEEDS: "Needs {need}",
    refusals.TOO_COSTLY: "Not enough {stock}",
}
"""A refusal as a well words it. Any other is given in full."""
_NONE_TO_TAKE, _FULL = "No {resource} to take", "Power is full"


def why_closed(refusal: Refusal) -> Tick:
    refusal = with_node_names(refusal)
    if template := _BRIEFLY.get(refusal.why):
        stock = pieces.key(refusal.pieces[0]) if refusal.why is refusals.TOO_COSTLY else ""
        return Tick(say(template, stock=stock, **refusal.facts))
    return Tick(refusal.reason)


def _gathers(effect: Effect) -> bool:
    return (
        effect.kind == "take" if isinstance(effect, Choice) else isinstance(effect, TakeHere | Gain)
    )


def usual(placed: Placed) -> tuple[Tick, ...]:
    """Returns the tick that a well has so often that it keeps room for it."""
    if placed.home == "structure":
        return (Tick(_BRIEFLY[refusals.NO_BUILD_SITE]),)
    for effect in placed.space.effects:
        if isinstance(effect, Spend) and not placed.space.needs and placed.home == "shared":
            return (Tick(say(_BRIEFLY[refusals.TOO_COSTLY], stock=effect.resource), "idle"),)
    for effect in filter(_gathers, placed.space.effects):
        resource = getattr(effect, "resource", "materials")
        if resource == "power":
            return (Tick(_FULL, "idle"),)
        if not isinstance(effect, Gain):
            return (Tick(say(_NONE_TO_TAKE, resource=resource), "idle"),)
    return ()


def of_held_cards(state: State) -> dict[str, tuple[Tick, ...]]:
    """Returns why each breakthrough or discovery cannot be used now, by its piece."""
    list_abilities(state, menu := Menu(wide=True))
    held = ((option.piece, why) for option, why in menu.refused)
    return {piece: (why_closed(why),) for piece, why in held if pieces.kind(piece) == "card"}


def if_idle(state: State, placed: Placed) -> tuple[Tick, ...]:
    """Returns a tick if an open action is certain to take or gain nothing, with any cube."""
    effects, found = placed.space.effects, set()
    # Only an action that takes or gains is previewed, since another can have thousands of answers.
    if not any(map(_gathers, effects)):
        return ()
    for option in placed.options:
        seen = finish(foresee_step(state, option.value, most_branches=0))
        own = {e.type: e for e in seen.certain if e.cause == placed.by.piece}
        if events.NOTHING_TO_TAKE in own and events.TAKEN not in own:
            found.add(say(_NONE_TO_TAKE, **own[events.NOTHING_TO_TAKE].facts))
        elif events.POWER_FULL in own and events.GAINED not in own:
            found.add(_FULL)
        else:
            return ()
    return tuple(Tick(words, "idle") for words in sorted(found))


def itemised(state: State, placed: Placed) -> tuple[tuple[Tick, ...], str]:
    """Returns a tick for each of an action's needs and costs, and the rest of its rule."""
    space, by, found = placed.space, placed.by, []
    if placed.node is not None:
        place = say("Be at {node}", node=state.nodes[placed.node].plain_name)
        found.append((place, state.explorers[by.seat].node == placed.node))
    found += [(need.as_check(), need.met(state, by.seat)) for need in space.needs]
    costs = [effect for effect in space.effects if isinstance(effect, Spend)]
    found += [(cost.text(), not cost.blocked(state, by)) for cost in costs]
    rest = replace(space, needs=(), effects=tuple(e for e in space.effects if e not in costs))
    ticks = [Tick(as_heading(words), "met" if is_met else "unmet") for words, is_met in found]
    if all(is_met for _, is_met in found) and (refusal := barred(state, placed)):
        ticks.append(why_closed(refusal))
    return tuple(ticks), rest.text()
