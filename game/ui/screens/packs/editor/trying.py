"""What is done with a whole card, objective or task: trying it, and laying a task's map."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.content.errors import BadFile
from game.content.problems import Problem
from game.editor.authoring import tasks, trials
from game.editor.authoring.forms import PackForm
from game.editor.authoring.leaving_out import without_faulty_cards
from game.editor.authoring.values import Address
from game.editor.position import Position
from game.engine.templates import say
from game.ui.destinations import ToMap, ToTrial
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Message
from game.ui.kit.palette import RED
from game.ui.screens.packs.remarks import remark

_LEFT_OUT = "Until you mend the pack's problems, this leaves out {first}{more:| and {n} more}."


def _refuse(app: App, form: PackForm, problem: Problem, go_to: Callable[[Address], None]) -> None:
    place = form.place_of(problem)
    words = remark(problem, len(place.key)).words
    if place == form.place.whole:
        app.open(Message(app, "Mend this first", words, accent=RED))
        return
    where = (
        place.card[1]
        if place.card
        else f"objective {place.objective}"
        if place.objective
        else "the settings"
    )
    choices = [Button("Not now"), Button("Go to it", partial(go_to, place), main=True)]
    app.open(Message(app, f"Mend {where} first", words, choices, RED))


def try_out(app: App, form: PackForm, go_to: Callable[[Address], None]) -> None:
    own = form.proof.problems_under(form.place.whole.key) if form.place.key else []
    rest, left_out, obstacle = without_faulty_cards(form, trials.in_the_way)
    if problem := own[0] if own else obstacle:
        _refuse(app, form, problem, go_to)
        return
    try:
        game, advice = trials.trial(rest)
    except BadFile as bad:
        app.open(Message(app, "That cannot be tried", remark(bad.found[0], 0).words, accent=RED))
        return
    app.go(ToTrial(game, from_editor=True))
    app.notify(f"{advice} Esc goes back to the editor.".strip())
    _own_up(app, left_out)


def lay_map(
    app: App, form: PackForm, done: Callable[[Position], None], go_to: Callable[[Address], None]
) -> None:
    rest, left_out, obstacle = without_faulty_cards(form, tasks.in_the_maps_way)
    if obstacle:
        _refuse(app, form, obstacle, go_to)
    else:
        app.go(ToMap(tasks.map_level(rest), done))
        _own_up(app, left_out)


def _own_up(app: App, left_out: list[str]) -> None:
    if left_out:
        app.notify(say(_LEFT_OUT, first=left_out[0], n=len(left_out) - 1, more=bool(left_out[1:])))
