"""A rules engine with no game in it: an agenda of steps, worked off until a player must decide."""

from game.engine.loop import Dealer, Prompt, Rules, Runaway, advance, answer, ask
from game.engine.menu import Menu, Option, Refusal
from game.engine.run import Event, Run
from game.engine.step import Chance, Decision, Step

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
    "Runaway",
    "Step",
    "advance",
    "answer",
    "ask",
]
