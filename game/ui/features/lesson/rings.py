"""What a lesson could ring, read off the real table with no display."""

from __future__ import annotations

from collections.abc import Iterator

from game.lessons.walkthrough import Walkthrough
from game.ui.features.capture.pictures import STILL_SIZE, offscreen_app
from game.ui.features.lesson.table import LessonTable


def ids_by_step(walk: Walkthrough) -> Iterator[set[str]]:
    """The ids on the table as each step begins, or after any of its actions."""
    app = offscreen_app(STILL_SIZE)
    app.show(table := LessonTable(app, walk))

    def on_show() -> set[str]:
        table.refresh()
        table.sync()
        return {name for item in table.items for name in item.names}

    def take_next() -> None:
        walk.controller.seek(walk.controller.cursor + 1)

    for index, step in enumerate(walk.lesson.steps):
        table.tutor.go(index)
        ids = on_show()
        while walk.owed[bool(step.refused) :]:
            table.interaction.rewind(take_next)
            ids |= on_show()
        yield ids
