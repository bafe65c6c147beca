"""Problems and warnings, worded for someone who sees forms and never the files."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from game.checking import messages
from game.content import problems
from game.content.errors import plain
from game.content.limits import MOST_DEPTH
from game.content.problems import Problem, ProblemType
from game.editor.authoring.labels import label
from game.engine.templates import as_heading, join

TRAIL = " \u203a "
"""What comes between the labels on the way to a field."""
_PLAINLY: Mapping[ProblemType, str] = {
    problems.MISSING: "fill this in",
    problems.NOT_A_NUMBER: "{value} won't do; use a whole number from {low} to {high}",
    problems.NO_FACES: "the die needs a face",
    problems.IDLE_CHALLENGE: "this challenge does nothing yet; say what happens when it begins, "
    "or add ongoing text",
    problems.FREE_REST: "Rest must cost time; add an effect that advances it",
    problems.ONCE_ALONE: "choose when it happens, too",
    problems.WHEN_ALONE: "say both when it happens and what it does",
    problems.NOT_LATER: "{name} must come later in the task than this objective",
    problems.STORY_ALONE: "a passage to read can have no goals, actions or side objectives",
    problems.NO_GOALS: "add a goal",
    problems.NOT_ONE_WAY: "say what completes it: either goals, or an action and how many times "
    "to take it",
    problems.STORY_LAST: "a passage leads on; add an objective after it",
    problems.NO_WAY_HOME: "nothing follows this objective, so one of its goals must be to bring "
    "the whole crew to the Scarab",
    problems.VERB_CLASH: "two actions are called {card}; rename one",
    problems.NO_VERB: "the action needs a name with a letter or a digit in it",
    problems.TOO_MANY_DEALT: "{cards} nodes are to be dealt, and the map has {drawn} to deal them "
    "to; add face-down nodes",
    messages.UNUSED_CARD: "this card never comes into play; put it in its deck or a task",
    problems.FREE_WITH_CUBE: "a free action takes no cube; remove this",
    problems.NOT_AN_OWN_DECK: "no event card is in a deck called {value}",
    problems.NOT_IN_DECK: "{value} is not in its deck; put it there, or remove it here",
    messages.DOES_NOTHING: "this card does nothing yet",
    messages.GIVES_NOTHING: "completing this opportunity gives nothing yet",
    messages.TOO_FEW: "there can be at most {most}",
    messages.LOOKS_MISSPELT: "this is a new card, though its name is like a built-in one's",
    messages.NO_SUCH_NODE: "{node} is not on the map; lay it out there",
    messages.NO_STRUCTURE: "the {structure} is not in its deck",
    messages.NO_BUILD_SITE: "no node on the map has a build site",
    messages.NO_PROPERTY: "no anomaly in the deck has that property",
    messages.NO_TOKEN: "no {token} is on the map, and no effect puts one there",
}


class Remark(NamedTuple):
    words: str
    is_warning: bool = False

    def __str__(self) -> str:
        return f"Warning: {self.words}" if self.is_warning else self.words


def _plainly(problem: Problem) -> str:
    facts = {k: _plainly(v) if isinstance(v, Problem) else v for k, v in problem.facts.items()}
    if "docs/" in str(facts.get("suggestion")):
        facts["suggestion"] = "choose another"
    kind = problem.type
    return (_PLAINLY.get(kind) or kind.in_sandbox or kind.template).format_map(facts)


def remark(problem: Problem, depth: int = MOST_DEPTH, is_warning: bool = False) -> Remark:
    """Words a problem, after the labels of the part of its key that lies below `depth`."""
    key, words = problem.key, as_heading(plain(_plainly(problem)))
    steps = [n for n, part in enumerate(key, 1) if n > depth and part and isinstance(part, str)]
    where = plain(join((label(key[:n]) for n in steps), TRAIL))
    return Remark(join((where, words if words.endswith("?") else f"{words}."), ": "), is_warning)
