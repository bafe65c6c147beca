"""After a puzzle: its idea, its lesson, and another to try."""

from __future__ import annotations

from functools import partial

from game.content.rulebook import rules
from game.controller.controller import Controller
from game.controller.setup import fresh_seed
from game.lessons.library import lesson_for, load_lesson
from game.puzzles import library
from game.puzzles.outlook import notes_for
from game.storage.progress import SOLVED
from game.ui import destinations as to
from game.ui.kit.app import App
from game.ui.kit.canvas import text_height
from game.ui.kit.dialog import PAD, Button, Sheet
from game.ui.kit.item import Item
from game.ui.kit.palette import GREEN
from game.ui.kit.text import PROSE
from game.ui.kit.widgets import button, button_width, caption, excerpt
from game.ui.screens.puzzles.searching import open_generated

_WIDTH = 680
_MOST_IDEA = 240
_LINK = 34


class SolvedSheet(Sheet):
    accent = GREEN

    def __init__(
        self, app: App, game: Controller, leave: Button, again: Button | None, is_trial: bool
    ) -> None:
        """`again` is a button to try the puzzle, for someone who has only watched its solution."""
        super().__init__(app)
        self._level, self._notes = game.level, notes_for(game)
        self._title = "That is how it is done" if again else f"Solved: {game.level.title}"
        onward = again or (None if is_trial else self._another())
        self._choices = [Button("See the table"), leave._replace(main=not onward)]
        if not is_trial:
            self._choices.insert(1, Button("Copy the code", self.going(to.ToCode(game))))
        self._choices += [onward] if onward else []

    def _another(self) -> Button | None:
        level, planet = self._level, self._level.box.planet.name
        if later := library.next_unsolved(level, SOLVED.load()[0].puzzles):
            return Button("Next puzzle", self.going(to.ToPuzzle(later)), main=True)
        if level.notes.grade and planet in library.planets():
            recipe = library.Recipe(planet, level.notes.grade, fresh_seed())
            return Button("Another", partial(open_generated, self.app, recipe), main=True)
        return None

    def build(self) -> list[Item]:
        idea = self._notes.idea or self._level.endings["won"] or "The goal is reached."
        tall = min(_MOST_IDEA, text_height(idea, _WIDTH - 2 * PAD, PROSE, self.app.view.scale) + 2)
        rule = next(iter(self._notes.rules), "")
        height = tall + (_LINK + 38) * bool(rule)
        items, body = self.frame(self._title, _WIDTH, height, [*map(self.closing, self._choices)])
        if not rule:
            return [*items, excerpt(idea, body, PROSE)]
        row = body.move_to(h=_LINK).move_to(bottom=body.bottom)
        links = [("Read the rule", "book", self.going(to.ToRules(rule)))]
        if lesson := lesson_for(rule):
            watch = self.going(to.ToLesson(lesson))
            links.insert(0, (f"Lesson: {load_lesson(lesson).title}", "play", watch))
        for words, icon, press in links:
            box = row.move_to(w=button_width(words, self.app.view.scale) + 24)
            items.append(button(f"link:{icon}", words, box, press, "chosen", icon))
            row.x = box.right + 10
        return [
            *items,
            caption(f"The idea · {rules()[rule].title}", body.move_to(h=20)),
            excerpt(idea, body.move_to(y=body.y + 24, h=tall), PROSE),
        ]
