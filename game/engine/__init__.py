"""A rules engine with no game in it: an agenda of steps, worked off until a player must decide."""

from game.engine.decisions import Chance, Decision, Step
from game.engine.loop import Dealer, EndlessLoop, Prompt, Rules, advance, answer, ask
from game.engine.menu import Menu, Option, Refusal
from game.engine.run import Event, Run

__all__ = [
    "Chance",
    "Dealer",
    "Decision",
    "Event",
    "Menu",
    "Option",
    "Prompt",
    "Refusal",
    "Rules",
    "Run",
    "EndlessLoop",
    "Step",
    "advance",
    "answer",
    "ask",
]
