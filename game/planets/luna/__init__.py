"""LUNA: a network of energy inside a small robot."""

from game.manifest import Manifest

MANIFEST = Manifest(
    title="LUNA",
    order=1,
    rules="rules.planet:LunaPlanet",
    schema="schema:LunaSchema",
    saves="saves:LunaFormat",
    heuristics="bot.heuristics:LunaHeuristics",
    editor="editor.pieces:LunaEditor",
    view="view.table:LunaView",
    first_game="first_game:FirstOnLuna",
    checks="checks:LunaChecker",
    relevance="relevance:LunaRelevance",
    puzzles="puzzles:LunaPuzzles",
    overlays=("Data", "Plasma", "Reach"),
    view_lists=("nexus", "program"),
)
