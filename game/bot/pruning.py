"""Which of the legal options are worth a look."""

from __future__ import annotations

from game.controller.referee import Prompt
from game.engine import Option
from game.framework import verbs
from game.framework.abilities import Use
from game.framework.by_hand import has_by_hand
from game.framework.cards import ActionSpace
from game.framework.effects.distress import Shift
from game.framework.effects.science import ChangePursuit
from game.framework.spaces import SetCube, in_play
from game.framework.state import State
from game.framework.window import Window
from game.framework.words import REST


def turn_options(state: State, prompt: Prompt) -> list[Option]:
    """Each action with its likeliest cubes, and whatever else the turn offers."""
    kept: list[Option] = []
    by_space: dict[str, dict[int, Option]] = {}
    for option in filter(_can_be_judged, prompt.answers.options):
        if isinstance(option.value, SetCube):
            by_space.setdefault(option.value.space.id, {})[option.value.cube] = option
        # Leaving ends a search at once, so it would be the only line when the budget runs out.
        elif option.action.verb not in (verbs.SCAN, verbs.LEAVE):
            kept.append(option)
    if len(by_space) > 1 and not _trigger_is_next(state):
        # Only a trigger makes the moment of resting matter, so it goes last.
        by_space.pop(REST, None)
    if by_space:
        for placed in in_play(state, state.turn.seat, everywhere=False):
            if options := by_space.pop(placed.space.id, None):
                kept += [options[cube] for cube in _cubes(state, placed.space, list(options))]
    return kept


def _can_be_judged(option: Option) -> bool:
    """Only the players know what a card that is resolved by hand does (F29)."""
    match option.value:
        case SetCube(space=card) | Use(card=card):
            return not has_by_hand(card.effects)
    return True


def _trigger_is_next(state: State) -> bool:
    space = state.time % state.box.numbers.timeline + 1
    return any(trigger.space == space for trigger in state.triggers)


def _cubes(state: State, space: ActionSpace, unset: list[int]) -> list[int]:
    """Pays with the fullest cube and gains with the emptiest, but tries the bonus cube too."""
    focus = state.active.focus
    best = (max if space.cube <= 0 else min)(unset, key=focus.__getitem__)
    bonuses = [cube for cube in unset if space.bonuses[cube]]
    return bonuses if any(focus[cube] == focus[best] for cube in bonuses) else [best, *bonuses]


def answers(prompt: Prompt) -> list[Option]:
    """In the middle of an effect, cards are tried only just before a trigger."""
    decision = prompt.decision
    if isinstance(decision, Window) and decision.before == "trigger":
        uses = [option for option in free_options(prompt) if isinstance(option.value, Use)]
        return prompt.answers.options + uses
    return prompt.answers.options


def free_options(prompt: Prompt) -> list[Option]:
    """One of each free action, by the first who can take it, less those that only cost.

    A scan costs nothing, so it counts as one.
    """
    kept: dict[tuple[str, str], Option] = {}
    for option in filter(_can_be_judged, prompt.free.options):
        if not isinstance(option.value, ChangePursuit | Shift):
            kept.setdefault((option.piece, option.onto), option)
    return [*kept.values(), *(o for o in prompt.answers.options if o.action.verb is verbs.SCAN)]
