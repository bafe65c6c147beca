"""Strannos: a field of nodes that turn, slide and swap."""

from game.manifest import Manifest

MANIFEST = Manifest(
    title="Strannos",
    order=2,
    rules="rules.planet:StrannosPlanet",
    schema="schema:StrannosSchema",
    saves="saves:StrannosFormat",
    heuristics="bot.heuristics:StrannosHeuristics",
    editor="editor:StrannosEditor",
    view="view.table:StrannosView",
    first_game="first_game:FirstOnStrannos",
    checks="checks:StrannosChecker",
    relevance="relevance:StrannosRelevance",
    puzzles="puzzles:StrannosPuzzles",
    overlays=("Reach", "Distance", "Polarity"),
)
