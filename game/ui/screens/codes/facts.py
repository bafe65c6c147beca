"""A deal in one line."""

from __future__ import annotations

from game.codes.deals import Deal
from game.engine.templates import as_heading, say
from game.puzzles.library import GRADE_NAMES


def facts_of(deal: Deal) -> str:
    level, setup = deal
    if level.is_puzzle:
        turns = say("A puzzle in {n:# turn|# turns}", n=level.box.turns)
        facts = [turns, GRADE_NAMES.get(level.notes.grade, "")]
    else:
        difficulty = as_heading(setup.difficulty) * level.has_setup
        challenges = say("{n:# challenge|# challenges}", n=len(setup.challenges))
        facts = [f"{len(setup.names)} explorers", difficulty, challenges * bool(setup.challenges)]
        facts.append(f"Seed {setup.seed}")
    return " · ".join(filter(None, [level.box.planet.title, *facts]))
