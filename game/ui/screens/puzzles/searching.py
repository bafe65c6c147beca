"""Makes a new puzzle on a thread, showing its progress, and then opens it."""

from __future__ import annotations

from functools import partial

from game.content.level import Level
from game.content.library import level_from_text
from game.puzzles.library import Recipe
from game.ui.destinations import ToPuzzle
from game.ui.kit.app import App
from game.ui.kit.jobs import Report, counted
from game.ui.kit.working import Working


def generated(recipe: Recipe, report: Report) -> Level:
    # The list of puzzles should not wait for these to load.
    from game.editor.toml_text import as_toml
    from game.puzzles.generator import generate

    return level_from_text(as_toml(generate(recipe, counted(report))), recipe.name, recipe.name)


def open_generated(app: App, recipe: Recipe, title: str = "Making a puzzle") -> None:
    make = partial(generated, recipe)
    app.open(Working(app, title, make, lambda level: app.go(ToPuzzle(level)), can_cancel=True))
