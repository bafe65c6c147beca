"""Every command that has a key. Help, tips, the coach and gamepads all name keys from here.

Commands of different screens can share a usual key, and a player then changes them together.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple


class Command(NamedTuple):
    key: str
    """The usual key. Screens are told of a press by this name, whichever key the player has set."""
    label: str
    also: tuple[str, ...] = ()
    """Further usual keys that run the command too."""
    is_quiet: bool = False
    """Whether running it leaves play alone: no effect is skipped, and no ghost hand is stopped."""


Handlers = Mapping[Command, Callable[[], None] | None]
"""What each command does on a screen. None is a command that has nothing to do just now."""

NEXT_STOP = Command("tab", "Next thing that can be used")
STEER = Command("arrows", "Nearest thing that way")
USE = Command("enter", "Pick up, put down or press")
MENU = Command("escape", "Let go; or open the menu")
SUGGESTED = Command("space", "Take the suggested answer")
AWARENESS = Command("1", "Pick up awareness")
WONDER = Command("2", "Pick up wonder")
ENERGY = Command("3", "Pick up energy")
EXPLORER = Command("m", "Pick up your explorer")
LUNA = Command("l", "Pick up LUNA")
TURN_LEFT = Command("q", "Turn the card anticlockwise")
TURN_RIGHT = Command("e", "Turn the card clockwise")
FLIP = Command("f", "Flip the card")
ROLL = Command("r", "Roll the die")
PASS = Command("p", "Pass, or stop a move")
END_TURN = Command("t", "End the turn")
DASHBOARD = Command("d", "Next explorer's dashboard")
DEFAULTS = Command("x", "Take the default setup")
RECAP = Command("u", "What changed since your last turn")
UNDO = Command("z", "Undo", ("ctrl+z",))
REDO = Command("y", "Redo", ("ctrl+y", "ctrl+shift+z"))
HINT = Command("h", "Hint")
PAUSE_PLANNER = Command("c", "Pause the planner")
RESTART = Command("backspace", "Restart a puzzle")
JOURNAL = Command("j", "Journal", is_quiet=True)
RULE = Command("k", "The rule for what is pointed at", is_quiet=True)
LIBRARY = Command("i", "Library of cards, icons and rules", is_quiet=True)
CREW = Command("g", "The whole crew", is_quiet=True)
OVERLAY = Command("o", "Next overlay", is_quiet=True)
ZOOM_IN = Command("+", "Zoom in", is_quiet=True)
ZOOM_OUT = Command("-", "Zoom out", is_quiet=True)
FIT = Command("home", "Fit everything", is_quiet=True)
SHOW = Command("v", "Picture, record, draw or present", is_quiet=True)
PICTURE = Command("f12", "Take a picture", is_quiet=True)
RECORD = Command("f9", "Record", is_quiet=True)
DRAW = Command("a", "Draw on the table", is_quiet=True)
PRESENT = Command("f5", "Present", is_quiet=True)
PIN = Command("n", "Presenting: pin", is_quiet=True)
BOARDS = Command("b", "Presenting: boards", is_quiet=True)
START_STRETCH = Command("s", "Replay: start the stretch")
WATCH = Command("w", "Lesson: watch", is_quiet=True)
KEYS = Command("f1", "This list")
FULL_SCREEN = Command("f11", "Full screen")
SAVE = Command("ctrl+s", "Save as")

LISTED = [each for each in dict(globals()).values() if type(each) is Command]
"""The commands above, one for each key, as the list of keys shows them."""

CHECK_PUZZLE = Command("c", "Can it still be solved?")
IDLE_CUBES = Command("x", "Finish with the idle cubes")

RESOLVE = Command("r", "Resolve an effect")
ASK = Command("c", "Can this be done?")
PLAY = Command("p", "Play from here")
REMOVE = Command("delete", "Remove the piece", ("backspace",))

NEXT_STEP = Command("n", "Next step", is_quiet=True)
PREVIOUS_STEP = Command("b", "A step back", is_quiet=True)
SHOW_HOW = Command("h", "Show me", is_quiet=True)
TRY = Command("t", "Try it", is_quiet=True)
PREVIOUS_CHAPTER = Command("page up", "A chapter back", is_quiet=True)
NEXT_CHAPTER = Command("page down", "Next chapter", is_quiet=True)

PAUSE = Command("space", "Play or pause")
BACK = Command("left", "An action back")
FORWARD = Command("right", "An action on")
TURN_BACK = Command("page up", "A turn back")
TURN_FORWARD = Command("page down", "A turn on")
TO_END = Command("end", "To the end")
END_STRETCH = Command("e", "End the stretch")
PICTURES = Command("c", "Pictures")
BRANCH = Command("b", "Branch")

EARLIER_TURN = Command("left", "A turn back", ("page up",))
LATER_TURN = Command("right", "A turn on", ("page down",))
AS_PLAYED = Command("space", "Play the turn as it was, or skip to its end")
BETTER_TURN = Command("h", "Play the better turn, or skip to its end")
TRY_AGAIN = Command("t", "Try the turn again")
NEXT_MISTAKE = Command("n", "The next worst mistake")

USUAL_KEYS = {name.lower(): c.key for name, c in dict(globals()).items() if type(c) is Command}
"""Each command's usual key, by the field that names it in a sentence, such as `{flip}`."""
