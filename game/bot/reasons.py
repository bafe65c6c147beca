"""Words why a line of play is good, claiming nothing that rests on a guess."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise, takewhile

from game.bot import holdings, scarab
from game.bot.aims import Aims, aim_of
from game.bot.heuristics import Heuristics
from game.bot.lines import PlanStep
from game.bot.objective import ObjectiveCosts
from game.controller.next_trigger import foresee_trigger, time_until
from game.engine import Option
from game.engine.templates import as_heading, sentence
from game.framework import pieces, task, verbs
from game.framework.effects.distress import Shift
from game.framework.spaces import free_in_play, in_play
from game.framework.state import Event, State
from game.framework.wording import with_node_names
from game.framework.words import REST, TURNED, WORDS, listing, spot

_NOTICEABLE = 0.03
_CLOSER = 0.25
_ROOM = 110
"""How many characters of a hint fit beside its three buttons in the smallest window."""
_HELPS = "helps the crew"
_LATER = "later this turn, "


def why(steps: Sequence[PlanStep], heuristics: Heuristics) -> str:
    """Returns the hint for the first of `steps`, which go on to the end of the turn."""
    before = steps[0].before
    deed = instruction(before, steps[0].option)
    if not before.turn.number:
        return f"{deed}: it is as good a start as any that was found."
    # An action is judged with the choices that it leads to; an answer stands alone.
    length = next((n for n, step in enumerate(steps, 1) if not step.after.agenda), len(steps))
    own, chance = _foreseen(before, steps[: 1 if before.agenda else length], heuristics)
    if before.agenda:
        own = list(takewhile(lambda event: event.kind not in heuristics.automatic, own))
    if progress := _progress(before, own):
        return f"{deed}: {progress}."
    aims, after = Aims(before, heuristics), own[-1].state if own else before
    if timing := _timing(steps[0]):
        return f"{deed}: {timing}."
    routine = heuristics.turn_reason(steps[0].option.action, steps[0].after)
    routine = routine or _turn_reason(before, steps[0]) or _choice_reason(before, steps[0], own)
    if not routine and (need := aims.supplied_by(after) or aims.approached_by(after)):
        is_free = steps[0].option.action.actor is not None
        clause = deed if is_free else clause_for(before, steps[0].option)
        return f"{need}, so {clause}." if clause else f"{deed}: {need}."
    reason = (
        routine
        or (chance and not before.agenda and f"this {chance}")
        or _gain(before, own, heuristics)
        or (chance and f"this {chance}")
        or _outlook(before, steps, heuristics)
    )
    plan = aims.next_up()
    if not reason:
        return f"{deed}: {f'it does no harm, and {plan}' if plan else 'it does no harm'}."
    said = f"{deed}: {reason}."
    # An action that does nothing for the objective should not leave the player wondering what does.
    is_aside = not (before.agenda or chance) and (
        routine or not _is_nearer(before, after, heuristics)
    )
    # That an answer helps with the objective says little, without what is to be done next.
    is_aside = is_aside or (bool(before.agenda) and reason.startswith(f"this {_HELPS}"))
    fits = plan and len(said) + len(plan) < _ROOM
    return f"{said} {sentence(plan)}" if is_aside and fits else said


def _is_nearer(before: State, after: State, heuristics: Heuristics) -> bool:
    was, now = (ObjectiveCosts(state, heuristics).remaining() for state in (before, after))
    return was - now > _CLOSER


def _foreseen(
    before: State, steps: Sequence[PlanStep], heuristics: Heuristics
) -> tuple[list[Event], str]:
    """Returns the events before the regroup or the first chance, and the words for that chance."""
    sure: list[Event] = []
    for event in (event for step in steps for event in step.events):
        if event.state.dealt != before.dealt:
            return sure, heuristics.chances.get(event.kind, "")
        if event.kind in ("complete", "regroup"):
            break
        sure.append(event)
    return sure, ""


def _outlook(before: State, steps: Sequence[PlanStep], heuristics: Heuristics) -> str:
    """Explains an action that does little by itself, by what follows it this turn."""
    sure, chance = _foreseen(before, steps, heuristics)
    if later := _progress(before, sure, _LATER) or _gain(before, sure, heuristics, _LATER):
        return later
    # What is drawn later in the turn has nothing to do with the answer to a question.
    return "" if before.agenda else chance and f"a later step of this turn {chance}"


def _because(cause: Event, events: list[Event], outcome: str, when: str) -> str:
    """Words an outcome with its cause, unless that is the first event, which the hint has named."""
    if cause is events[0]:
        return f"this {outcome}"
    clause = with_node_names(cause).clause
    is_twice = sum(event.clause == cause.clause for event in events) == 2
    return (
        f"{when}{clause} twice, which {outcome}" if is_twice else f"{when}{clause}, which {outcome}"
    )


def _progress(before: State, events: list[Event], when: str = "") -> str:
    objective = task.current(before)
    if objective is None or not events:
        return ""
    was, _ = task.progress(before)
    done, due = task.progress(events[-1].state)
    met = events[-1].state.result == "won"
    if not met and done <= was:
        return ""
    cause = next(e for e in events if e.state.result or task.progress(e.state)[0] > was)
    if cause.state.result:
        return f"this completes {objective.name}"
    # Give the count of the goal that advanced, since each goal is shown with its own.
    for goal in objective.goals:
        if goal.progress(events[-1].state)[0] > goal.progress(before)[0]:
            done, due = goal.progress(events[-1].state)
    name = objective.name
    outcome = f"completes {name}" if met else f"takes {name} to {min(done, due):d} of {due}"
    return _because(cause, events, outcome, when)


def _timing(step: PlanStep) -> str:
    """Explains a Rest that sets off a trigger, or a roll that is made ahead of that Rest."""
    before, verb = step.before, step.option.action.verb
    is_rest = step.option.onto == pieces.slot(REST) and step.after.time != before.time
    is_roll = step.option.piece == pieces.DIE and verb is not verbs.SCAN
    is_next = any(time_until(before, each.space) == 1 for each in before.triggers)
    is_due = is_next and not before.agenda and REST not in before.turn.cubes
    if not (is_due and (is_rest or is_roll) and (coming := foresee_trigger(before))):
        return ""
    name, hit = coming.name, listing([before.explorers[seat].name for seat in coming.hit])
    if is_roll:
        return hit and f"if you rested now, {name} would hit {hit}, so see first if this helps"
    if hit:
        return f"{name} threatens {hit}, but a cube must rest, and no better way was found"
    if coming.foresight.is_whole and not coming.at_risk:
        return f"it sets off {name}, and this is a good moment, since nobody would be hit"
    return f"one cube must rest each turn, though its time sets off {name}"


def _turn_reason(before: State, step: PlanStep) -> str:
    verb, cubes = step.option.action.verb, step.after.turn.cubes
    if verb is verbs.PASS:
        return "no free action looks worth its cost just now"
    if verb is verbs.NEXT:
        return "the planner weighs no way against another, so take the one that appeals"
    if isinstance(shift := step.option.value, Shift):
        held = before.explorers[shift.seat].distress
        freed = next(each.covers for each in held if each.card == shift.card)
        return f"this frees {name_of(before, pieces.slot(freed))}, which is worth the focus"
    if verb is verbs.FORFEIT:
        return "the crew looks better off without it, and only two can be open at once"
    if verb is verbs.END:
        return "the cubes are done, and nothing optional looks worth doing"
    if REST in cubes and REST not in before.turn.cubes:
        return "one cube must rest each turn, and this one can be spared"
    return ""


def _choice_reason(before: State, step: PlanStep, events: list[Event]) -> str:
    """Explains a choice of which cube, or which action, can best be spared."""
    verb = step.option.action.verb
    if verb is verbs.COVER:
        return "the distress must cover an action, and this one should be missed least"
    if verb is verbs.PURSUE:
        return "the next full track of insight will then earn that science and its breakthrough"
    if verb is verbs.FOCUS and events:
        for was, now in zip(before.explorers, events[0].state.explorers, strict=True):
            if was.focus != now.focus:
                pips = listing([str(count) for count in now.focus])
                return f"their cubes are then at {pips}, and a cube at 0 costs time to use"
    return ""


def _gain(before: State, events: list[Event], heuristics: Heuristics, when: str = "") -> str:
    """Names the biggest gain and its cause. For a later step, only the objective counts."""
    if not events or events[-1].state.result:
        return ""
    states = (before, *(event.state for event in events))
    aims = [_aims(state, heuristics) for state in states]
    readings = [own | _costs(state, heuristics) for own, state in zip(aims, states, strict=True)]
    gains = {what: cost - readings[-1].get(what, cost) for what, cost in readings[0].items()}
    closer = max(aims[0], key=gains.__getitem__, default="")
    what = closer if gains.get(closer, 0) > _CLOSER else max(gains, key=gains.__getitem__)
    if gains[what] < _NOTICEABLE or (when and what != closer):
        return ""
    drops = [was.get(what, 0) - now.get(what, 0) for was, now in pairwise(readings)]
    return _because(events[drops.index(max(drops))], events, what, when)


def _aims(state: State, heuristics: Heuristics) -> dict[str, float]:
    """Returns the cost left in each part of the objective, keyed by the words for cutting it."""
    shares = ObjectiveCosts(state, heuristics).shares()
    return {f"{_HELPS} {aim_of(part, state)}": cost for part, cost in shares}


def _costs(state: State, heuristics: Heuristics) -> dict[str, float]:
    """Returns the costs apart from the objective's, keyed by the words for cutting each."""
    held = {what: -worth for what, worth in holdings.by_kind(state).items()}
    held["heads off harm that would come later this turn"] = -heuristics.spared(state)
    held["brings the Scarab's ability within reach"] = -scarab.prospects(state, heuristics)
    return heuristics.dangers(state) | held


def instruction(state: State, option: Option) -> str:
    """Words an option, with the names of things in place of their ids and places."""
    return (
        as_heading(clause_for(state, option)) or option.label or as_heading(option.action.spelling)
    )


def clause_for(state: State, option: Option, this: str = "this") -> str:
    """Words an option as a clause. `this` goes before a piece that has no name of its own."""
    action, label = option.action, option.label
    names = {"piece": name_of(state, option.piece), "onto": name_of(state, option.onto)}
    way, targets = TURNED.get(option.turn), (WORDS.get(each, each) for each in action.targets)
    return action.verb.instruction.format(*targets, **names, label=label, way=way, this=this)


def name_of(state: State, piece: str) -> str:
    kind, key = pieces.kind(piece), pieces.key(piece)
    if kind in ("node", "pile"):
        return state.nodes[int(key.partition(":")[0])].plain_name
    if kind == "explorer":
        return state.explorers[int(key)].name
    if kind in (pieces.LUNA, pieces.DIE):
        return "LUNA" if kind == pieces.LUNA else "the die"
    if kind == "space":
        there = (node.plain_name for node in state.laid if spot(node.at) == key)
        return next(there, "an empty space")
    if kind == "slot":
        placed = (*in_play(state, state.turn.seat), *free_in_play(state))
        return next(each.space.name for each in placed if each.space.id == key)
    return next((card for card in state.box.distress if pieces.card(card) == piece), key)
