"""A code's version stands for the rules and the dealer, so it must rise whenever they change."""

import json
from hashlib import blake2b
from pathlib import Path

from game.codes import code as codes
from game.codes.code import DealChoices, LevelOrigin
from game.codes.fingerprint import VERSION
from game.content.reading import read_whole
from game.controller.controller import begin

SAVES = Path(__file__).parents[1] / "saves"
PINNED = {1: "2dba88400c386765"}
"""What each version plays. Add a line for a new version, and never change an old one."""


def _played(planet, crew, difficulty, seed):
    """Plays at random with a released save's cards, which no change to the levels can touch."""
    save = json.loads((SAVES / f"format-4-{planet}.json").read_text(encoding="utf-8"))
    game = begin(read_whole(save["content"], planet, planet), crew, seed, difficulty)
    while game.prompt and game.cursor < 300:
        options = sorted(option.action.spelling for option in game.prompt.options)
        entry = game.do(game.seeded.shuffled(str(game.cursor), options)[0])
        state = entry.state
        crew = [(e.node, e.focus, e.endurance, e.insight) for e in state.explorers]
        yield options, entry.outcomes, crew, state.time, state.data, state.materials, state.power


def test_the_version_rises_when_a_pinned_game_or_a_code_changes():
    setups = [(2, "basic", 1), (3, "discomforting", 22), (4, "excruciating", 333)]
    games = [[*_played(p, *setup)] for p in ("luna", "strannos", "generic") for setup in setups]
    assert min(map(len, games)) > 30
    origins = [
        LevelOrigin("built in", (9,)),
        LevelOrigin("made task", (1, 2, 3)),
        LevelOrigin("own", (), "a1"),
    ]
    written = [codes.write(origin, DealChoices(5, 3, 1, 6), 2**60) for origin in origins]
    digest = blake2b(json.dumps([games, written]).encode(), digest_size=8).hexdigest()
    assert PINNED.get(VERSION) == digest, f"Raise codes.fingerprint.VERSION, and pin {digest}."
