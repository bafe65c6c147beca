"""A rules engine with no game in it: an agenda of steps, worked off until a player must decide."""

from game.engine.decisions import Asking, Chance, Dealer, Decision
from game.engine.facts import Event, EventType, Reason, Refusal
from game.engine.loop import EndlessLoop, Prompt, Rules, advance, answer, ask
from game.engine.menu import Action, Menu, Option, Verb
from game.engine.run import Run, Step

__all__ = [
    "Action",
    "Asking",
    "Chance",
    "Dealer",
    "Decision",
    "EndlessLoop",
    "Event",
    "EventType",
    "Menu",
    "Option",
    "Prompt",
    "Reason",
    "Refusal",
    "Rules",
    "Run",
    "Step",
    "Verb",
    "advance",
    "answer",
    "ask",
]
