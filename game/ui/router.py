"""Opens every screen. Each is imported when it is first wanted, so the title is up at once."""

from __future__ import annotations

from functools import partial
from pkgutil import resolve_name

from msgspec import Struct
from msgspec.structs import astuple

from game.ui import destinations as to
from game.ui.kit import unsaved
from game.ui.kit.app import App, Closing, Dropping

OPENERS: dict[type[Struct], str] = {
    Closing: "kit.unsaved:close_window",
    Dropping: "screens.drops:open_next_dropped",
    to.ToAdjustment: "features.sandbox.adjusting:open_adjustment",
    to.ToAsking: "screens.puzzles.asking:AskingSheet",
    to.ToCards: "screens.reference.screen:open_cards",
    to.ToChallenges: "screens.challenges:ChallengeSheet",
    to.ToCode: "screens.codes.giving:open_code",
    to.ToCodeEntry: "screens.codes.entering:open_entry",
    to.ToCourses: "screens.courses:CoursesScreen",
    to.ToCrew: "screens.crew:CrewScreen",
    to.ToDays: "screens.days.screen:DaysScreen",
    to.ToEnding: "screens.ending:EndingScreen",
    to.ToFirstGame: "features.play.game:open_first_game",
    to.ToFork: "screens.fork:ForkSheet",
    to.ToGallery: "screens.packs.gallery:GalleryScreen",
    to.ToGame: "features.play.game:open_game",
    to.ToJournal: "screens.journal:JournalScreen",
    to.ToKeeping: "screens.days.keeping:keep_task",
    to.ToKeys: "screens.keys_help:KeysScreen",
    to.ToLastGame: "screens.saves:continue_last",
    to.ToLesson: "features.lesson.opening:open_lesson",
    to.ToLessonEditor: "screens.lesson_editor:edit_lesson",
    to.ToMap: "features.sandbox.mapping:open_map",
    to.ToNewGame: "screens.new_game.screen:open_new_game",
    to.ToPacks: "screens.packs.screen:PacksScreen",
    to.ToPrinting: "screens.summary:save_to_print",
    to.ToPuzzle: "features.puzzle.puzzle:open_puzzle",
    to.ToPuzzles: "screens.puzzles.screen:PuzzlesScreen",
    to.ToPuzzleTrial: "features.puzzle.puzzle:open_trial",
    to.ToReplay: "features.replay.replay:open_replay",
    to.ToReview: "features.review.review:open_review",
    to.ToRules: "screens.reference.screen:ReferenceScreen",
    to.ToSandbox: "features.sandbox.sandbox:open_sandbox",
    to.ToSaveAs: "screens.save_as:SaveAsScreen",
    to.ToSavedGames: "screens.saves:open_saves",
    to.ToSettings: "screens.preferences:PreferencesScreen",
    to.ToSolved: "screens.puzzles.solved:SolvedSheet",
    to.ToStatistics: "screens.statistics.screen:StatisticsScreen",
    to.ToSummary: "screens.summary:SummaryScreen",
    to.ToTitle: "screens.title:TitleScreen",
    to.ToTrial: "features.play.game:open_trial",
    to.ToWhatCameUp: "screens.what_came_up:WhatCameUpScreen",
}
"""A screen's class, or a function that opens one, to call with the app and a destination's fields.

The type checker cannot follow these names, so a test checks each signature.
"""

_REPLACING = (to.ToTitle, to.ToFirstGame, to.ToPuzzles, to.ToPuzzle, to.ToGame)
"""Each of these takes the place of every open screen."""


def route(app: App, destination: Struct) -> None:
    if isinstance(destination, to.ToGame) and destination.controller.level.is_puzzle:
        destination = to.ToPuzzle(destination.controller)
    if isinstance(destination, _REPLACING):
        unsaved.leave_all(app, partial(_open, app, destination))
    else:
        _open(app, destination)


def _open(app: App, destination: Struct) -> None:
    opener = resolve_name(f"game.ui.{OPENERS[type(destination)]}")
    if screen := opener(app, *astuple(destination)):
        (app.show if isinstance(destination, _REPLACING) else app.open)(screen)
