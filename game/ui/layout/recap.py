"""A game, or part of one, in a few lines."""

from __future__ import annotations

from collections import Counter

from game.controller.controller import Controller
from game.controller.score import tasks_so_far
from game.framework import task
from game.framework.state import Event
from game.ui.layout.base_game_view import view_for

_MOST_NEWS = 6


def since_last_turn(controller: Controller) -> list[Event]:
    """Returns the latest news since the active explorer last regrouped, oldest first."""
    state, news = controller.state, []
    me = state.active.piece
    for event in (event for entry in reversed(controller.past) for event in reversed(entry.events)):
        if not event.state.turn.number or (event.kind == "regroup" and me in event.pieces):
            break
        concerns_me = me in event.pieces and event.kind not in ("turn", "setup", "pursuit")
        if view_for(state).cue(event).news or concerns_me:
            news.append(event)
    return news[:_MOST_NEWS][::-1]


def _objectives_met(controller: Controller) -> int:
    """Counts the objectives behind the crew, without side objectives and pieces of story."""
    state = controller.state
    seen = {stage.objective for stage in tasks_so_far(controller)}
    behind = seen if state.result == "won" else seen - {state.task.objective}
    return sum(n in behind and not each.is_story for n, each in enumerate(state.box.objectives))


def figures(controller: Controller) -> list[tuple[str, str]]:
    state = controller.state
    counts = Counter(event.kind for entry in controller.past for event in entry.events)
    met = f"{state.task.objective} of {len(state.box.objectives)}"
    if not task.has_no_fork(state.box):
        met = str(_objectives_met(controller))
    found, awake = view_for(state).prize, sum(each.conscious for each in state.explorers)
    return [
        (str(state.turn.number), "Turn" if state.turn.number == 1 else "Turns"),
        (met, "Objectives"),
        (str(counts["reveal"]), "Nodes revealed"),
        (str(counts[found[0]]), found[1]),
        (str(counts["distress"]), "Distress drawn"),
        (f"{awake} of {len(state.explorers)}", "Still conscious"),
    ]
