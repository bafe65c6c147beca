"""What a gamepad's buttons do on the table just now."""

from __future__ import annotations

from game.ui.kit.gamepads import Prompts
from game.ui.table.input.interaction import Interaction

_NEXT = (("shift+tab", ""), ("tab", "Next"))


def pad_prompts(interaction: Interaction, focus: str) -> Prompts:
    intents, held = interaction.intents, interaction.selected
    if interaction.playback.busy:
        return [("enter", "Skip")]
    if interaction.menu:
        return [("enter", "Choose"), ("escape", "Cancel"), *_NEXT]
    own = intents.of(held or focus)
    turns = [("q", ""), ("e", "Turn")] * any(intent.turn for intent in own)
    turns += [("f", "Flip")] * any(intent.flip for intent in own)
    if held:
        does = "Put here" if interaction.pending() is None else "Confirm"
        return [("enter", does), ("escape", "Let go"), *(turns or _NEXT)]
    does = "Pick up" if any(intent.onto for intent in own) else "Choose"
    aid = ("space", "Suggested") if intents.suggestion else ("h", "Hint")
    return [("enter", does), *_NEXT, *(turns or [aid, ("z", "Undo")])]
