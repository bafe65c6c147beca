"""What is impossible about a position. The level reader judges; this finds the piece at fault."""

from __future__ import annotations

import re

from game.content.errors import BadFile
from game.content.level import Level
from game.content.library import level_from_document
from game.controller.sandbox.document import document
from game.controller.sandbox.position import Position
from game.controller.sandbox.settings import TABLE
from game.engine import Refusal
from game.framework.words import capital

_PROBLEM = re.compile(r"(?P<table>\w*)(?:\[(?P<number>\d+)\])?\.?(?P<key>\w*)[^:]*: (?P<words>.*)")
_CITED = re.compile(r" \(([FLS]\d+)\)")
# The reader's cures are for someone with the file open, and these for someone at the table.
_CURES = {
    ("node", ""): ("F20", "remove an unknown node, or give it a card"),
    ("node", "card"): ("F1", "give this node another"),
    ("node", "materials"): ("S7", "take some away"),
    ("node", "structure"): ("F12", "move the structure to one that does"),
    ("node", "luna"): ("F17", "reveal the node, or move her"),
    ("nexus", "at"): ("L2", "put a node under each corner, or move it"),
    ("explorer", "at"): ("F15", "reveal the node, or move the explorer"),
    ("explorer", "endurance"): ("F8", "add endurance, or give the turn to another"),
}


def judge(position: Position) -> tuple[Level | None, list[Refusal]]:
    """The level that it makes, or else why it makes none. Each fault names one piece."""
    try:
        return level_from_document(document(position), position.title, position.title), []
    except BadFile as bad:
        return None, [_fault(position, problem) for problem in bad.problems]


def _fault(position: Position, problem: str) -> Refusal:
    parts = _PROBLEM.match(problem)
    assert parts, problem
    table, number, words = parts["table"], parts["number"], parts["words"]
    cited = _CITED.search(words)
    cause, _, cure = _CITED.sub("", words).partition("; ")
    rule, cure = _CURES.get((table, parts["key"]), (cited[1] if cited else "F1", cure))
    laid = position.named()
    said = "; ".join(filter(None, (cause, cure)))
    if number and table in laid:
        culprit = laid[table][int(number) - 1]
        return Refusal(rule, "{}: {}", (capital(culprit.name), said), (culprit.piece,))
    return Refusal(
        rule, "{}: {}", (capital(f"{table}s" if table in laid else table), said), (TABLE,)
    )
