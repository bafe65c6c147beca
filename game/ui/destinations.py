"""Where the window can go. A screen calls `app.go` with one, so no screen imports another."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

if TYPE_CHECKING:
    # The title screen must not wait for the rules to load.
    from game.content.drawings import Drawing
    from game.content.level import Level
    from game.controller.controller import Controller
    from game.editor.position import Position
    from game.engine import Action, Option
    from game.framework.box import Box
    from game.framework.cards import Objective
    from game.framework.state import State
    from game.lessons.recording import LessonDraft
    from game.lessons.script import Lesson
    from game.lessons.walkthrough import Walkthrough
    from game.puzzles.challenge import Challenge
    from game.storage.progress import LessonMode
    from game.tasks.library import TaskRecipe
    from game.ui.kit.commands import Command, Handlers
    from game.ui.kit.dialog import Button


class Destination(Struct): ...


class ToTitle(Destination): ...


class ToFirstGame(Destination):
    planet: str = ""


class ToLastGame(Destination): ...


class ToSavedGames(Destination): ...


class ToStatistics(Destination):
    at_feats: bool = False


class ToCourses(Destination): ...


class ToSettings(Destination): ...


class ToKeys(Destination):
    in_use: Iterable[Command] = ()
    """The commands of the screen that it is opened from."""


class ToPacks(Destination): ...


class ToGallery(Destination):
    pack: Path


class ToNewGame(Destination):
    level_file: Path | str | Level | None = None
    """The level to offer first: a file, the name of a level in a pack, or one already read."""
    like: Controller | None = None
    """A game whose crew and difficulty are offered again."""
    seed: int | None = None


class ToDays(Destination):
    """Each day's task and puzzle, and new tasks."""


class ToKeeping(Destination):
    """Keeps a made task among the player's levels."""

    recipe: TaskRecipe


class ToCodeEntry(Destination):
    pastes: bool = False
    """Whether to open the code that is on the clipboard."""


class ToCode(Destination):
    """The sheet that copies a game's code."""

    controller: Controller


class ToAdjustment(Destination):
    controller: Controller
    go_on: Callable[[State | None], None]
    """Takes the table as the players leave it, or None if they changed nothing."""
    peeked: Callable[[], None]
    """Called when they see a card or a roll that the game has kept from them."""


class ToGame(Destination):
    """A game's table, or a puzzle's, in place of every other screen."""

    controller: Controller
    story: bool = False
    """Whether to tell the task's story first."""
    autosave: bool = False
    """Whether it becomes the game to continue even before its first action."""


class ToTrial(Destination):
    """A game over the sandbox or the editor, which saves nothing."""

    controller: Controller
    from_editor: bool = False


class ToMap(Destination):
    """A task's map in the sandbox, over the editor."""

    level: Level
    done: Callable[[Position], None]


class ToPuzzles(Destination):
    planet: str = ""


class ToPuzzle(Destination):
    source: Level | Controller


class ToPuzzleTrial(Destination):
    """A puzzle over the sandbox."""

    level: Level
    solution: Sequence[Action] = ()
    """Actions for the ghost hand to play."""


class ToAsking(Destination):
    """The sheet that asks whether a goal can be reached from a position."""

    position: Position
    challenge: Challenge
    changed: Callable[[Challenge], None]
    saved: Callable[[], None]


class ToEnding(Destination):
    controller: Controller
    buttons: Sequence[Button]
    go_back: Callable[[int], None]
    """Undoes to a place in the history."""
    recorded: bool
    """Whether the game counts among the player's results."""


class ToFork(Destination):
    MOST_WAYS: ClassVar[int] = 3
    """The most ways that the sheet shows. A fork with more is answered at the table."""

    ways: Sequence[Objective]
    take: Callable[[int], None]


class ToWhatCameUp(Destination):
    controller: Controller
    say: Callable[[Option], None]
    choices: Sequence[Button]
    table_commands: Handlers


class ToSolved(Destination):
    controller: Controller
    leave: Button
    again: Button | None
    """A button to try the puzzle, for someone who has only watched its solution."""
    is_trial: bool


class ToSaveAs(Destination):
    controller: Controller
    picture: bytes = b""
    """A PNG of the table."""


class ToJournal(Destination):
    controller: Controller


class ToReplay(Destination):
    controller: Controller


class ToReview(Destination):
    controller: Controller
    """A game that is over."""


class ToLessonEditor(Destination):
    draft: LessonDraft
    title: str
    drawings: Sequence[Drawing]
    saved: Callable[[], None]


class ToRules(Destination):
    rule: str = ""


class ToCards(Destination):
    """The library, open at its cards."""


class ToChallenges(Destination):
    box: Box
    chosen: set[str] | None = None
    """The names of those taken on, which the sheet changes. With None, the cards are only read."""


class ToCrew(Destination):
    controller: Controller


class ToLesson(Destination):
    lesson: str | Walkthrough
    mode: LessonMode = "watch"


class ToSummary(Destination):
    lesson: Lesson


class ToPrinting(Destination):
    """Saves a lesson's summary among the player's pictures, as a page to print."""

    lesson: Lesson


class ToSandbox(Destination):
    source: Level | Controller | None = None
    """What the sandbox starts from. With None, the player is asked."""
