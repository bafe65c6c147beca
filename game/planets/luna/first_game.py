"""What the coach of a first game must know about LUNA."""

from __future__ import annotations

from game.lessons.coach import FirstGame
from game.planets.luna.rules.repairs import Glitch


class FirstOnLuna(FirstGame):
    own_trigger = Glitch()
