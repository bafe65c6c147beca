"""What is impossible about a position. The level reader judges; this finds the piece at fault."""

from __future__ import annotations

import re

from game.content.errors import BadFile
from game.content.level import Level
from game.content.library import level_from_document
from game.editor.document import document
from game.editor.position import Position
from game.editor.settings import TABLE
from game.engine import Refusal

_PROBLEM = re.compile(r"(?P<table>\w*)(?:\[(?P<number>\d+)\])?\.?(?P<key>\w*)[^:]*: (?P<words>.*)")
_CITED = re.compile(r" \(([FLS]\d+)\)")
# The reader speaks to someone with the file open, and these to someone at the table.
_SAID = {
    ("node", ""): ("F20", "{cause}; remove a face-down node, or choose its card"),
    ("node", "card"): ("F1", "that card is on the table twice; change one, or remove it"),
    ("node", "materials"): ("S7", "{cause} materials; take some away"),
    ("node", "structure"): ("F12", "a structure needs a face-up build site; move it to one"),
    ("node", "luna"): ("F17", "LUNA cannot be on a face-down node; reveal it, or move her"),
    ("nexus", "at"): ("L2", "it must lie over four nodes; put one under each corner, or move it"),
    ("explorer", "at"): ("F15", "no one stands on a face-down node; reveal it, or move them"),
    ("explorer", "endurance"): ("F8", "the unconscious take no turn; give it to someone else"),
}


def judge(position: Position) -> tuple[Level | None, list[Refusal]]:
    """The level that it makes, or else why it makes none. Each fault names one piece."""
    try:
        return level_from_document(document(position), position.title, position.title), []
    except BadFile as bad:
        return None, [_fault(position, problem) for problem in bad.problems]


def _fault(position: Position, problem: str) -> Refusal:
    parts = _PROBLEM.match(problem)
    if parts is None:
        return Refusal("F1", "{}", (problem,), (TABLE,))
    table, number, words = parts["table"], parts["number"], parts["words"]
    cited = _CITED.search(words)
    words, laid = _CITED.sub("", words), position.named()
    rule, wording = _SAID.get((table, parts["key"]), (cited[1] if cited else "F1", "{words}"))
    said = wording.format(words=words, cause=words.partition("; ")[0])
    if number and table in laid:
        culprit = laid[table][int(number) - 1]
        return Refusal(rule, "{}: {}", (culprit.name, said), (culprit.piece,))
    return Refusal(rule, "{}: {}", (f"{table}s" if table in laid else table, said), (TABLE,))
