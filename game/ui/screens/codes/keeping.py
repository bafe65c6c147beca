"""The button that keeps a made task among the player's levels."""

from __future__ import annotations

from game.content.files import cause_of
from game.content.level import Level
from game.tasks import library
from game.ui.kit.app import App
from game.ui.kit.dialog import Button


def keep_buttons(app: App, level: Level) -> list[Button]:
    """Returns the button, or nothing for a level that is not a made task."""
    if (recipe := library.recipe_of(level)) is None:
        return []

    def keep() -> None:
        try:
            library.keep(recipe)
        except OSError as error:
            app.notify(f"It could not be kept: {cause_of(error)}.")
        else:
            app.notify(f"{level.title} is kept under New game, in My levels.")

    return [Button("Keep in My levels", keep)]
