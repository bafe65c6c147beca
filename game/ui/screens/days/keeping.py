"""Keeps a made task among the player's levels, and says how that went."""

from __future__ import annotations

from game.content.files import cause_of
from game.tasks.library import TaskRecipe, keep
from game.ui.kit.app import App


def keep_task(app: App, recipe: TaskRecipe) -> None:
    try:
        keep(recipe)
    except OSError as error:
        app.notify(f"It could not be kept: {cause_of(error)}.")
    else:
        app.notify("It is kept under New game, in My levels.")
