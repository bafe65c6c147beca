"""`play`, `resume`, `learn` and `edit`. Each reports a bad file before any window opens."""

from __future__ import annotations

from argparse import Namespace

from game.cli.arguments import opened
from game.cli.failures import Failure, complain
from game.cli.window import show
from game.codes.origins import as_made
from game.content.folders import first_task
from game.controller.controller import Controller
from game.editor.sources import level_to_edit
from game.lessons.library import load_lesson
from game.lessons.walkthrough import Walkthrough
from game.storage import saves
from game.storage.autosave import recover
from game.storage.saves import is_save, open_game
from game.ui.destinations import ToCourses, ToGame, ToLesson, ToSandbox, ToTitle


def play(arguments: Namespace) -> int:
    game = opened(arguments)
    if not is_save(arguments.source) and (made := as_made(game.level)) is not game.level:
        game = Controller(made, game.setup)
        game.take_defaults()
    return show(ToGame(game))


def resume(arguments: Namespace) -> int:
    if arguments.save:
        return show(ToGame(saves.read(arguments.save)))
    controller, damage = recover()
    if controller is None:
        start = f"There is no game to resume. Start one with: unsettled play {first_task()}"
        raise Failure(f"{damage}\n{start}".strip())
    if damage:
        controller.notices.append(f"{damage}. This is the one before it.")
        complain(controller.notices[-1])
    return show(ToGame(controller))


def learn(arguments: Namespace) -> int:
    lessons = [] if arguments.lesson is None else [Walkthrough(load_lesson(arguments.lesson))]
    return show(ToTitle(), ToCourses(), *map(ToLesson, lessons))


def edit(arguments: Namespace) -> int:
    source = arguments.source
    game = open_game(source) if source and is_save(source) else None
    level = level_to_edit(source) if source and not game else None
    return show(ToTitle(), ToSandbox(game or level))
