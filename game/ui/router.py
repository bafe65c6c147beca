"""Opens every screen. Each is imported when it is first wanted, so the title is up at once."""

from __future__ import annotations

from functools import partial

from game.ui import destinations as to
from game.ui.kit import unsaved
from game.ui.kit.app import App, Closing, Dropping
from game.ui.kit.dialog import Button

_REPLACING = (to.ToTitle, to.ToFirstGame, to.ToPuzzles, to.ToPuzzle, to.ToGame)
"""Each of these takes the place of every open screen."""


def route(app: App, destination: object) -> None:
    if isinstance(destination, _REPLACING):
        unsaved.leave_all(app, partial(_open, app, destination))
    else:
        _open(app, destination)


def _open(app: App, destination: object) -> None:
    if not any(opens(app, destination) for opens in (_menu, _sheet, _table)):
        raise ValueError(f"No screen is known for {destination!r}.")


def _menu(app: App, destination: object) -> bool:
    """Opens a screen that needs no table, and returns whether the destination was one."""
    match destination:
        case Closing():
            unsaved.close_window(app)
        case to.ToTitle():
            from game.ui.screens.title import TitleScreen

            app.show(TitleScreen(app))
        case to.ToNewGame(level_file, like):
            from game.ui.screens.new_game.screen import open_new_game

            open_new_game(app, level_file, like)
        case to.ToLastGame():
            from game.ui.screens.saves import continue_last

            continue_last(app)
        case to.ToSavedGames():
            from game.ui.screens.saves import open_saves

            open_saves(app)
        case Dropping():
            from game.ui.screens.saves import open_next_dropped

            open_next_dropped(app)
        case to.ToPuzzles(planet):
            from game.ui.screens.puzzles.screen import PuzzlesScreen

            app.show(PuzzlesScreen(app, planet))
        case to.ToCourses():
            from game.ui.screens.courses import CoursesScreen

            app.open(CoursesScreen(app))
        case to.ToPacks():
            from game.ui.screens.packs.screen import PacksScreen

            app.open(PacksScreen(app))
        case to.ToGallery(pack):
            from game.ui.screens.packs.gallery import GalleryScreen

            app.open(GalleryScreen(app, pack))
        case to.ToSettings():
            from game.ui.screens.preferences import PreferencesScreen

            app.open(PreferencesScreen(app))
        case _:
            return False
    return True


def _sheet(app: App, destination: object) -> bool:
    """Opens a screen that a table leads to, and returns whether the destination was one."""
    match destination:
        case to.ToKeys(in_use):
            from game.ui.screens.keys_help import KeysScreen

            app.open(KeysScreen(app, in_use))
        case to.ToRules(rule):
            from game.ui.screens.reference import ReferenceScreen

            app.open(ReferenceScreen(app, rule))
        case to.ToJournal(controller):
            from game.ui.screens.journal import JournalScreen

            app.open(JournalScreen(app, controller))
        case to.ToSaveAs(controller, picture):
            from game.ui.screens.save_as import SaveAsScreen

            app.open(SaveAsScreen(app, controller, picture))
        case to.ToFork(ways, take):
            from game.ui.screens.fork import ForkSheet

            app.open(ForkSheet(app, ways, take))
        case to.ToEnding(controller, buttons, go_back, recorded):
            from game.ui.screens.ending import EndingScreen

            app.open(EndingScreen(app, controller, buttons, go_back, recorded))
        case to.ToSolved(controller, leave, again, is_trial):
            from game.ui.screens.puzzles.solved import SolvedSheet

            app.open(SolvedSheet(app, controller, leave, again, is_trial))
        case to.ToAsking(position, challenge, changed, saved):
            from game.ui.screens.puzzles.asking import AskingSheet

            app.open(AskingSheet(app, position, challenge, changed, saved))
        case to.ToLessonEditor(draft, title, drawings, saved):
            from game.ui.screens.lesson_editor import edit_lesson

            edit_lesson(app, draft, title, drawings, saved)
        case _:
            return False
    return True


def _table(app: App, destination: object) -> bool:
    """Opens a table with its features, and returns whether the destination was one."""
    match destination:
        case to.ToFirstGame(planet):
            from game.ui.features.coach import show_first_game

            show_first_game(app, planet)
        case to.ToPuzzle(level):
            from game.controller.controller import begin

            _table(app, to.ToGame(begin(level)))
        case to.ToPuzzleTrial(level, solution):
            from game.controller.controller import begin
            from game.ui.features.puzzle.puzzle import Puzzle

            Puzzle(app, begin(level), _back_to_sandbox(app)).show(solution)
        case to.ToGame(controller) if controller.level.is_puzzle:
            from game.ui.features.puzzle.puzzle import Puzzle

            Puzzle(app, controller).show()
        case to.ToGame(controller, story, autosave):
            from game.ui.features.play.game import GameInPlay

            GameInPlay(app, controller).show(story, autosave)
        case to.ToTrial(controller):
            from game.ui.features.play.game import GameInPlay

            GameInPlay(app, controller, _back_to_sandbox(app)).show()
        case to.ToReplay(controller):
            from game.ui.features.replay.replay import Replay

            Replay(app, controller).open()
        case to.ToLesson(lesson, mode):
            from game.ui.features.lesson.opening import open_lesson

            open_lesson(app, lesson, mode)
        case to.ToSandbox(source):
            from game.ui.features.sandbox.sandbox import open_sandbox

            open_sandbox(app, source)
        case to.ToAdjustment(controller, go_on, peeked):
            from game.ui.features.sandbox.adjusting import AdjustmentEditor

            AdjustmentEditor(app, controller, go_on, peeked).open()
        case _:
            return False
    return True


def _back_to_sandbox(app: App) -> Button:
    return Button("Back to the sandbox", app.way_back())
