"""Opens every screen. Each is imported when it is first wanted, so the title is up at once."""

from __future__ import annotations

from functools import partial

from game.ui import destinations as to
from game.ui.kit import unsaved
from game.ui.kit.app import App, Closing, Dropping

_REPLACING = (to.ToTitle, to.ToFirstGame, to.ToPuzzles, to.ToPuzzle, to.ToGame)
"""Each of these takes the place of every open screen."""


def route(app: App, destination: object) -> None:
    if isinstance(destination, _REPLACING):
        unsaved.leave_all(app, partial(_open, app, destination))
    else:
        _open(app, destination)


def _open(app: App, destination: object) -> None:
    match destination:
        case Closing():
            unsaved.close_window(app)
        case to.ToTitle():
            from game.ui.screens.title import TitleScreen

            app.show(TitleScreen(app))
        case to.ToFirstGame(planet):
            from game.ui.features.coach import show_first_game

            show_first_game(app, planet)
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
        case to.ToPuzzle(level):
            from game.controller.controller import begin

            _open(app, to.ToGame(begin(level)))
        case to.ToPuzzleTrial(level, solution):
            from game.ui.features.puzzle.table import try_puzzle

            try_puzzle(app, level, solution)
        case to.ToAsking(position, challenge, changed, saved):
            from game.ui.screens.puzzles.asking import AskingSheet

            app.open(AskingSheet(app, position, challenge, changed, saved))
        case to.ToGame(controller) if controller.level.is_puzzle:
            from game.ui.features.puzzle.table import show_puzzle

            show_puzzle(app, controller)
        case to.ToGame(controller, story, autosave):
            from game.ui.features.play.game import show_game

            show_game(app, controller, story, autosave)
        case to.ToTrial(controller):
            from game.ui.features.play.game import open_trial

            open_trial(app, controller)
        case to.ToEnding(controller, buttons, go_back, recorded):
            from game.ui.screens.ending import EndingScreen

            app.open(EndingScreen(app, controller, buttons, go_back, recorded))
        case to.ToSaveAs(controller):
            from game.ui.screens.save_as import SaveAsScreen

            app.open(SaveAsScreen(app, controller))
        case to.ToJournal(controller):
            from game.ui.screens.journal import JournalScreen

            app.open(JournalScreen(app, controller))
        case to.ToReplay(controller):
            from game.ui.features.replay.controls import ReplayScreen

            app.open(ReplayScreen(app, controller))
        case to.ToLessonEditor(draft, title, drawings, saved):
            from game.ui.screens.lesson_editor import edit_lesson

            edit_lesson(app, draft, title, drawings, saved)
        case to.ToRules(rule):
            from game.ui.screens.reference import ReferenceScreen

            app.open(ReferenceScreen(app, rule))
        case to.ToCourses():
            from game.ui.screens.courses import CoursesScreen

            app.open(CoursesScreen(app))
        case to.ToLesson(lesson, mode):
            from game.ui.features.lesson.controls import open_lesson

            open_lesson(app, lesson, mode)
        case to.ToSandbox(source):
            from game.ui.features.sandbox.screen import open_sandbox

            open_sandbox(app, source)
        case to.ToAdjustment(controller, go_on, peeked):
            from game.ui.features.sandbox.adjusting import AdjustingScreen

            app.open(AdjustingScreen(app, controller, go_on, peeked))
        case to.ToPacks():
            from game.ui.screens.packs.screen import PacksScreen

            app.open(PacksScreen(app))
        case to.ToGallery(pack):
            from game.ui.screens.packs.gallery import GalleryScreen

            app.open(GalleryScreen(app, pack))
        case to.ToSettings():
            from game.ui.screens.preferences import PreferencesScreen

            app.open(PreferencesScreen(app))
        case to.ToKeys():
            from game.ui.screens.keys_help import KeysScreen

            app.open(KeysScreen(app))
        case _:
            raise ValueError(f"No screen is known for {destination!r}.")
