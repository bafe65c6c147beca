"""Picks which of the legal options the planner's search tries."""

from __future__ import annotations

from functools import lru_cache

from game.bot import learning
from game.bot.costs import parts
from game.bot.holdings import COVERED
from game.bot.wants import wants
from game.controller.next_trigger import time_until
from game.controller.referee import Prompt
from game.engine import Option
from game.framework import verbs
from game.framework.abilities import Use
from game.framework.box import Box
from game.framework.by_hand import has_by_hand
from game.framework.cards import ActionSpace
from game.framework.contributing import Contribute
from game.framework.effects import distress, focus, science
from game.framework.effects.compound import ForAll, ForOne
from game.framework.phrases import Choose, Effect
from game.framework.spaces import SetCube
from game.framework.state import Decision, State
from game.framework.window import Window
from game.framework.words import DISCIPLINES, REST

_MOST_ANSWERS = 300
_SAMPLE = 4
"""About how many answers are tried when a question, or the one it leads to, has too many."""
_TRIED_APART = (science.ChangePursuit, distress.Shift)
"""The free actions that are always on offer, and so are tried only where there is a reason."""
_COMFORTS = (
    science.GainInsight,
    focus.GainFocus,
    focus.GainTrust,
    focus.LoseTrust,
    distress.DropDistress,
    distress.GainDistress,
)


def work(state: State, prompt: Prompt) -> list[Option]:
    """Returns the options that can change the table."""
    spaces, others = _split_answers(state, prompt)
    # Only a trigger makes the moment of resting matter.
    rests = any(time_until(state, each.space) == 1 for each in state.triggers)
    kept = (s for s in spaces if (rests if s.id == REST else not is_comfort(s.effects)))
    steps = [option for option in others if option.action.verb is not verbs.END]
    return steps + [option for space in kept for option in spaces[space]]


def leftovers(state: State, prompt: Prompt) -> list[Option]:
    """Returns the options for the next step that the turn needs before it can end."""
    spaces, others = _split_answers(state, prompt)
    if spaces:
        actions = [space for space in spaces if space.id != REST] or list(spaces)
        return [option for space in actions for option in spaces[space]]
    ends = [option for option in others if option.action.verb is verbs.END]
    due = [option for option in others if option.action.verb not in (*verbs.HOPS, verbs.MOVE_LUNA)]
    return ends or due or prompt.answers.options[:1]


def _split_answers(
    state: State, prompt: Prompt
) -> tuple[dict[ActionSpace, list[Option]], list[Option]]:
    """Splits the answers into the likeliest cubes for each action space, and all the others."""
    others: list[Option] = []
    by_space: dict[ActionSpace, dict[int, Option]] = {}
    for option in prompt.answers.options:
        if isinstance(option.value, SetCube):
            by_space.setdefault(option.value.space, {})[option.value.cube] = option
        elif option.action.verb not in (verbs.SCAN, verbs.LEAVE, verbs.MET):
            others.append(option)
    spaces = {
        space: [options[cube] for cube in _cubes(state, space, list(options))]
        for space, options in by_space.items()
        if not has_by_hand(space.effects)
    }
    return spaces, others


@lru_cache(maxsize=256)
def is_comfort(effects: tuple[Effect, ...]) -> bool:
    """Whether the effects change only the crew's own focus, trust, insight and distress."""
    inner = (e.effect if isinstance(e, ForOne | ForAll) else e for e in parts(effects))
    return bool(effects) and all(isinstance(effect, _COMFORTS) for effect in inner)


def _cubes(state: State, space: ActionSpace, unset: list[int]) -> list[int]:
    """Returns the cubes to try: the fullest to pay or the emptiest to gain, and any bonus cube."""
    focus = state.active.focus
    best = (max if space.cube <= 0 else min)(unset, key=focus.__getitem__)
    bonuses = [cube for cube in unset if space.bonuses[cube]]
    return bonuses if any(focus[cube] == focus[best] for cube in bonuses) else [best, *bonuses]


def tries_abilities(decision: Decision) -> bool:
    """Whether abilities are tried in mid-effect, which is only just before a trigger."""
    return isinstance(decision, Window) and decision.before == "trigger"


def answers(prompt: Prompt) -> list[Option]:
    """Returns the answers to try in mid-effect."""
    if tries_abilities(prompt.decision):
        uses = [
            option for option in _once_each(prompt) if isinstance(option.value, Use | Contribute)
        ]
        return prompt.answers.options + uses
    options = prompt.answers.options
    is_long = len(options) > _MOST_ANSWERS or any(option.begins for option in options[:1])
    return options[:: len(options) // _SAMPLE + 1] if is_long else options


def plain_best(state: State, options: list[Option]) -> list[Option]:
    """Returns the one answer that needs no search, at a question of focus or of what to cover."""
    verb = options[0].action.verb if options else None
    if verb is verbs.COVER:
        return [min(options, key=lambda option: COVERED.get(option.value.id, 0))]
    decision = state.agenda[-1]
    # Focus can also be one side of an "or", which has other answers to weigh.
    if not (isinstance(decision, Choose) and isinstance(decision.effect, focus.FocusChange)):
        return options
    sign, crew = decision.effect.sign, state.explorers

    def rank(option: Option) -> tuple[bool, int]:
        seat, cube = option.value
        return not crew[seat].conscious, sign * crew[seat].focus[cube]

    return [min(options, key=rank)]


def free_options(state: State, prompt: Prompt) -> list[Option]:
    """Returns the scans, and the free actions that may pay at once."""
    scans = [option for option in prompt.answers.options if option.action.verb is verbs.SCAN]
    kept = [each for each in _once_each(prompt) if not isinstance(each.value, _TRIED_APART)]
    if changes := _pursuits(state.box, state.explorers, wants(state).disciplines):
        kept += [option for option in prompt.free.options if option.value in changes]
    return kept + scans


def _once_each(prompt: Prompt) -> list[Option]:
    """Returns each free action once, for the first who can take it."""
    kept: dict[tuple[str, str], Option] = {}
    for option in prompt.free.options:
        # Only the players know what a card that is resolved by hand does (F29).
        if not (
            isinstance(option.value, Use | Contribute) and has_by_hand(option.value.card.effects)
        ):
            kept.setdefault((option.piece, option.onto), option)
    return list(kept.values())


@lru_cache(maxsize=1024)
def _pursuits(box: Box, crew: learning.Crew, asked: frozenset[str]) -> list[science.ChangePursuit]:
    """Returns the changes to a discipline that the crew lacks, or from one that is exhausted."""
    useful = learning.of_use(box, crew, asked)
    unpursued = [d for d in DISCIPLINES if d in useful and not learning.nearness(box, crew, d)]
    changes = []
    for each in crew:
        is_wasted = learning.is_exhausted(box, crew, each.pursuit)
        better = DISCIPLINES if is_wasted else unpursued
        changes += [science.ChangePursuit(each.seat, discipline) for discipline in better]
    return changes
