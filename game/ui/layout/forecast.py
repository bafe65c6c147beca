"""What the die shows before a roll: for each face, what would follow."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.controller.foresight import Foresight
from game.engine.templates import say
from game.framework import events
from game.ui.kit.canvas import Look


class Gist(NamedTuple):
    """Two or three words on what would follow from a face of the die."""

    words: str
    tone: Literal["plain", "good", "bad", "unsure"] = "plain"
    """Only "unsure" words hang on a later choice or on chance."""
    seats: tuple[int, ...] = ()
    """The explorers whose portraits follow the words."""
    icon: str = ""
    """The icon of the threat that the words are about."""


class FaceForecast(NamedTuple):
    gists: tuple[Gist, ...]
    in_full: str
    diagram: Look | None = None
    """A small picture of the planet as the face would leave it."""
    is_earlier: bool = False
    """Whether it was made before the action that is under way, and may no longer hold."""


Forecast = Mapping[int, FaceForecast]


def face_id(face: int) -> str:
    return f"forecast:{face}"


def odds_in_words(face: int, die: tuple[int, ...]) -> str:
    return "certain" if set(die) == {face} else f"{die.count(face)} in {len(die)}"


def face_title(face: int, die: tuple[int, ...]) -> str:
    return f"On a {face} ({odds_in_words(face, die)})"


def scan_gists(seen: Foresight) -> list[Gist]:
    """Returns what a scan would put on LUNA's node."""
    for event in seen.certain:
        if event.type in (events.PUT, events.PUT_IN_PART):
            return [Gist(say("+{amount}", amount=event.facts["amount"]))]
        if event.type is events.NODE_FULL:
            return [Gist("No room", "bad")]
    return [Gist("It depends", "unsure")]
