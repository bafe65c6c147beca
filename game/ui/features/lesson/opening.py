"""The ways to put a lesson on a table: for a learner, as a film, or to be checked."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.content.errors import BadFile
from game.lessons.library import load_lesson
from game.lessons.walkthrough import Walkthrough
from game.storage.progress import LessonMode
from game.ui.features.capture.films import Staging
from game.ui.features.capture.pictures import STILL_SIZE, Film, offscreen_app
from game.ui.features.lesson.caption import LessonCaption
from game.ui.features.lesson.controls import LessonControls, note_finished
from game.ui.features.lesson.presenting import passage_of
from game.ui.features.lesson.tutor import Tutor
from game.ui.features.tour.controls import TourControls
from game.ui.features.tour.guide import Guide
from game.ui.features.tour.slide import TourSlide
from game.ui.kit.app import App
from game.ui.kit.dialog import Message
from game.ui.kit.palette import RED


def open_lesson(app: App, lesson: str | Walkthrough, mode: LessonMode = "watch") -> None:
    """Opens the lesson over the current screen, so that leaving it returns there."""
    try:
        walk = Walkthrough(load_lesson(lesson)) if isinstance(lesson, str) else lesson
    except BadFile as bad:
        app.open(Message(app, "That lesson cannot be opened", str(bad), accent=RED))
        return
    if walk.lesson.is_tour:
        guide = Guide(app, walk)
        guide.completed = partial(note_finished, guide.table, walk.lesson.name, "watch")
        guide.open(TourControls(guide))
    else:
        tutor = Tutor(app, walk, mode)
        tutor.open(LessonControls(tutor))


def _unattended(app: App, walk: Walkthrough, crop: bool = False) -> Tutor | Guide:
    if walk.lesson.is_tour:
        guide = Guide(app, walk)
        guide.open(TourSlide(guide))
        return guide
    passages = []
    for index in reversed(range(len(walk.lesson.steps))):
        walk.go(index)
        passages.append(passage_of(walk))
    tutor = Tutor(app, walk)
    # A crop has its caption below it, so the table needs none.
    tutor.open(Staging(tutor.table, passages, crop), *[LessonCaption(tutor)] * (not crop))
    return tutor


def lesson_film(app: App, name: str, crop: bool = False) -> Film:
    """Returns a film of a lesson, which records no progress. Raises BadFile."""
    tutor = _unattended(app, Walkthrough(load_lesson(name)), crop)
    return Film(tutor.table, lambda: tutor.walk.finished, lambda: tutor.progress)


def ids_by_step(walk: Walkthrough) -> Iterator[set[str]]:
    """Yields the ids that each step could ring: those on the table at any time during it."""
    tutor, game = _unattended(offscreen_app(STILL_SIZE), walk), walk.controller

    def on_show() -> set[str]:
        return {name for item in tutor.table.tree.values() for name in item.names}

    for index, step in enumerate(walk.lesson.steps):
        tutor.go(index)
        ids = on_show()
        if walk.lesson.is_tour:
            tutor.table.rewind(walk.take_step)
            ids |= on_show()
        while walk.owed[bool(step.refused) :]:
            tutor.table.seek(game.cursor + 1)
            ids |= on_show()
        yield ids
