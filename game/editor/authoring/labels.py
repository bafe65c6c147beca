"""What a form calls each key. One that is not here is called by its own words."""

from __future__ import annotations

from game.content.problems import Key
from game.engine.templates import as_heading

_LABELS = {
    "effects": "What it does",
    "entry": "On entry",
    "immediate": "When revealed",
    "by_hand": "Resolved by hand",
    "cube": "The cube turns",
    "bonus": "Cube bonus",
    "uses": "Uses in a game",
    "ongoing": "Ongoing text",
    "once": "Only the first time",
    "modifiers": "Standing changes",
    "limit": "Forbids",
    "strain": "Costs 1 more focus",
    "free": "Free action",
    "keeps": "Kept after use",
    "high": "High trust side",
    "low": "Low trust side",
    "picture": "Picture",
    "face": "Whole-card picture",
    "origin": "Printed or house",
    "rule": "Rule that it cites",
    "verb": "Word in the log",
    "start": "Starts at",
    "score": "Score bonus, %",
    "times": "Times to take its action",
    "setup": "When it begins",
    "side": "Side objective",
    "next": "Fork: leads on to",
    "ending": "Endings",
    "won": "After a win",
    "lost": "After a loss",
    "turns": "Turn limit",
    "time": "Time starts at",
    "trust": "Trust starts",
    "stock": "Starting stock",
    "stack": "Nodes in the stack",
    "deal": "Nodes sure to be dealt",
    "framework": "Numbers",
    "crews": "Crew sizes",
    "space": "Timeline space",
}
_WITHIN = {
    ("objective", "story"): "Only a passage to read",
    ("objective", "by_hand"): "Goal judged by hand",
    ("side", "by_hand"): "Goal judged by hand",
    ("", "objective"): "Objectives",
    ("", "trigger"): "Timeline",
}
"""The labels of keys that mean something else in one kind of table."""

FIRST = (
    "name",
    "title",
    "story",
    "objective",
    "when",
    "cube",
    "needs",
    "effects",
    "entry",
    "goals",
)
"""The keys that a form always shows, in this order. Any other waits until it is wanted."""
NEXT = ("deck", "action", "times", "setup", "reward", "ongoing", "ending")
"""The keys that come after those, since they are the likeliest to be wanted."""
LOOKS = ("flavour", "picture", "face")
RARE = ("origin", "rule", "verb")
"""The keys that are offered last, and that a built-in card's form leaves out."""


def label(key: Key) -> str:
    *outer, name = ["", *(part for part in key if isinstance(part, str))]
    if outer[-1:] in (["decks"], ["framework"]):
        return as_heading(name.replace("_", " "))
    found = _WITHIN.get((outer[-1], name)) if outer else None
    return found or _LABELS.get(name) or as_heading(name.replace("_", " "))
