"""What this computer's autosaves know of a game that is opened from another save."""

from __future__ import annotations

from contextlib import suppress

from game.content.errors import BadFile
from game.controller.controller import Controller
from game.controller.help import shows_more
from game.storage import saves
from game.storage.autosave_files import Stored, autosave_folder, stored_in


def autosaves_of(controller: Controller) -> list[Stored]:
    return [each for each in stored_in(autosave_folder()) if each.game == controller.id]


def recall_help(controller: Controller) -> None:
    """Going back to an earlier save counts as an undo, and sheds no help that was had since."""
    furthest = max(autosaves_of(controller), key=lambda each: each.reach.entries, default=None)
    if furthest and furthest.reach.entries > len(controller.history):
        with suppress(BadFile):
            later = saves.read(furthest.path)
            controller.helped |= later.helped
            if shows_more(later.history[-1].state, controller.history[-1].state):
                controller.helped |= {"undo"}
