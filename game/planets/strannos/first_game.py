"""What the coach of a first game must know about Strannos."""

from __future__ import annotations

from game.lessons.coach import FirstGame
from game.planets.strannos.rules.tempests import Tempest


class FirstOnStrannos(FirstGame):
    own_trigger = Tempest()
