"""A syntax error names the line with the mistake on it, and what the mistake is."""

import pytest

from game.content.documents import parse_toml
from game.content.errors import BadFile

MISTAKES = [
    (r'face = "C:\Users\me\x.jpg"', 1, "write / in its place"),
    (r'face = "nodes\dunes.jpg"', 1, "write / in its place"),
    ('by_hand = "One\ntwo"', 1, "text of several lines"),
    ("draw = True", 1, "true or false"),
    ("node = [\n  { at = [0, 0], draw = True },\n]", 2, "true or false"),
    ("node = [{ draw = FALSE, at = [0, 0] }]", 1, "true or false"),
    ("draw = yes  # dealt", 1, "true or false"),
    ("title = No way home", 1, "straight quotes"),
    ("title = 3 wishes", 1, "straight quotes"),
    ("goals = [crew aboard]", 1, "straight quotes"),
    ("trait = None", 1, "leave the key out"),
    ("at = (1, 0)", 1, "square brackets"),
    ("time =", 1, "value is missing"),
    ("node = [\n  { at = [0, 0] }\n  { at = [1, 0] },\n]", 2, "comma is missing at the end"),
    ('do = [\n  "a # b"  # one\n\n  # two\n  "c",\n]', 2, "comma is missing at the end"),
    ('data = [\n  ["nw"]\n  ["se"]\n]', 2, "comma is missing at the end"),
    ('do = ["a" "b"]', 1, "comma is missing before column 11"),
    ("stock = { power = 1 data = 2 }", 1, "comma is missing before column 21"),
    ('do = ["a"\nask = "b"', 1, "not closed; add ]"),
    ('do = [\n  "a",\n\n[[step]]', 2, "not closed; add ]"),
    ('do = [\n  "a",\n\nask = "b"', 2, "not closed; add ]"),
    ('do = [\n  "a"', 2, "not closed; add ]"),
    ("node = [{ at = [0, 0 }]", 1, "add ] before the }"),
    ("node = [{ at = [0, 0] ]", 1, "add } before the ]"),
    ("stock = { power = 1, }", 1, "cannot end with a comma"),
    ("stock = { power = 1,, data = 1 }", 1, "comma too many"),
    ("stock = {\n  power = 1\n}", 1, "close on the line where it opens"),
    ("stock = { power = 1\ntime = 2", 1, "close on the line where it opens"),
    ("stock = { power: 1 }", 1, "put = between"),
    ("time = 2,", 1, "ends with a comma; remove it"),
    ("at = 1, 0", 1, "square brackets"),
    ('title = "Tea\ntime = 2', 1, "closing quote"),
    ('[objective]\nname = "A"\n[objective]\nname = "B"', 1, "[[objective]], in double"),
    ('[objective]\nname = "A"\n[[objective]]\nname = "B"', 1, "[[objective]], in double"),
    ('[[objective]]\nname = "A"\n[objective]\nname = "B"', 3, "[[objective]], in double"),
    ("[nexus]\n[nexus]", 1, "[[nexus]], in double"),
    ("[cards.node.A]\n[cards.node.A]", 2, "under one heading"),
    ("node = []\n[[node]]", 2, "move this entry into that list"),
    ("[framework]\nfocus = 1\n[framework]", 3, "under one heading"),
    ("time = 1\ntime = 2", 2, "has a value already"),
    ("stock = { power = 1, power = 2 }", 1, "has a value already"),
    ("[cards.node.Tea Room]", 1, "name with spaces"),
]


@pytest.mark.parametrize("ending", ["", "\n"])
@pytest.mark.parametrize(("text", "line", "cause"), MISTAKES)
def test_a_syntax_error_names_its_line_and_cause(text, line, cause, ending):
    with pytest.raises(BadFile) as bad:
        parse_toml(text + ending, "mine.toml")
    (problem,) = bad.value.found
    assert problem.facts.get("line") == line
    assert cause in problem.facts["cause"]
    assert problem.facts["quoted"] == text.split("\n")[line - 1].strip()
