"""What a gamepad's buttons do on the table just now."""

from __future__ import annotations

from game.ui.kit import commands
from game.ui.kit.gamepads import Prompts
from game.ui.table.input.selection import Selection

_NEXT = (("shift+tab", ""), ("tab", "Next"))


def pad_prompts(selection: Selection, focus: str) -> Prompts:
    intents, held = selection.intents, selection.selected
    if selection.director.event:
        return [("enter", "Skip")]
    if selection.menu:
        return [("enter", "Choose"), ("escape", "Cancel"), *_NEXT]
    own = intents.of(held or focus)
    turns = [(commands.TURN_LEFT.key, ""), (commands.TURN_RIGHT.key, "Turn")] * any(
        intent.turn for intent in own
    )
    turns += [(commands.FLIP.key, "Flip")] * any(intent.flip for intent in own)
    if held:
        does = "Put here" if selection.pending() is None else "Confirm"
        return [("enter", does), ("escape", "Let go"), *(turns or _NEXT)]
    does = "Pick up" if any(intent.onto for intent in own) else "Choose"
    aid = ("space", "Suggested") if intents.suggestion else (commands.HINT.key, "Hint")
    return [("enter", does), *_NEXT, *(turns or [aid, (commands.UNDO.key, "Undo")])]
