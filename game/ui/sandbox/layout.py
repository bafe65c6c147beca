"""Every item of the sandbox while the rules are off."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.framework import pieces
from game.framework.decks import DIE
from game.ui.art import pieces as figures
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item, Layer
from game.ui.kit.palette import GOLD, INK, MUTED, RED, Colour
from game.ui.kit.text import BODY, SMALL, display
from game.ui.kit.widgets import button_width
from game.ui.sandbox import felt
from game.ui.sandbox.inspector import Inspector
from game.ui.sandbox.interaction import SandboxInteraction
from game.ui.sandbox.tray import Tray
from game.ui.table.panels import chrome, crew, topbar
from game.ui.table.regions import GAP
from game.ui.table.scene import Scene

_INSPECTOR = 356
"""The height that an explorer's settings need."""
_IDLE = "Drag anything anywhere, and take new pieces from the box below."
_CARD = "Drag it, or click where it goes. Q and E turn it, F flips it, Delete removes it."
_PIECE = "Put it on anything that glows."


def items(
    scene: Scene,
    interaction: SandboxInteraction,
    inspector: Inspector,
    tray: Tray,
    commands: list[Button],
) -> list[Item]:
    regions = scene.regions
    column = regions.right.inflate(-2 * GAP - 2, -2 * GAP)
    least, ideal = scene.planet.panel_height
    panel = column.move_to(h=max(least, min(ideal, column.h - _INSPECTOR - GAP)))
    below = column.move_to(y=panel.bottom + GAP, h=column.h - panel.h - GAP)
    return [
        *chrome.items(scene),
        *inspector.items(below),
        *_status(scene, interaction, commands),
        *felt.items(scene, interaction),
        *tray.items(interaction.sandbox.position, regions.dashboard),
        *map(_click_through, crew.items(scene)),
        *topbar.items(scene),
        *(_with_next_roll(item, interaction) for item in scene.planet.panel(scene, panel)),
    ]


def _click_through(item: Item) -> Item:
    """A click anywhere on an explorer's panel opens their settings."""
    inert = item.layer == Layer.CARD and not item.id.startswith("label:")
    return replace(item, detail=None, aliases=()) if inert else item


def _with_next_roll(item: Item, interaction: SandboxInteraction) -> Item:
    """The die shows the roll that it is set to."""
    rolls = interaction.sandbox.position.script.get(DIE)
    if item.id != pieces.DIE or interaction.playback.busy:
        return item
    about = Detail("The die", "Click it to set the next roll, or throw it.")
    return replace(item, look=look(figures.die, rolls[0] if rolls else 0), detail=about)


def _line(c: Canvas, state: str, colour: Colour, words: str) -> None:
    c.name(state, (0, 2, 100, c.h - 2), display(16), colour)
    area, text_colour = FRect(104, 2, c.w - 104, c.h - 2), INK if colour == GOLD else colour
    if not c.first_fit([(words, BODY), (words, SMALL)], area, text_colour, middle=True):
        c.name(words, area, SMALL, MUTED)


def _saying(scene: Scene, interaction: SandboxInteraction) -> tuple[str, Colour, str]:
    if scene.event:
        return "Resolving", GOLD, f"{scene.event.text} ({scene.event.rule})"
    if problems := interaction.sandbox.problems:
        more = f" And {len(problems) - 1} more." if problems[1:] else ""
        return "Impossible", RED, problems[0].reason + more
    held = interaction.selected
    usual = _CARD if interaction.is_card(held) else _PIECE if held else _IDLE
    return "Rules off", GOLD, scene.planet.sandbox_hints.get(pieces.kind(held), usual)


def _status(scene: Scene, interaction: SandboxInteraction, commands: list[Button]) -> list[Item]:
    row = scene.regions.prompt.inflate(-20, 0)
    found: list[Item] = []
    for command in reversed(commands):
        width = button_width(command.words, scene.scale)
        found.insert(0, command.item(FRect(row.right - width, row.y + 7, width, row.h - 8)))
        row.w -= width + 6
    return [Item("prompt", look(_line, *_saying(scene, interaction)), row), *found]
