"""Writing a changed document into a file's text."""

import random
import tomllib

import pytest

from game.content.documents import walk
from game.content.folders import shipped
from game.editor.authoring import statements
from game.editor.authoring.statements import rewritten
from game.editor.authoring.values import with_key, with_value

TEXT = """\
# My box.
format = 1  # always

[cards.node.Dunes]  # page 4
entry = [
  "gain 1 data",  # so it says
  "lose trust",
]
bonus.wonder = ['gain trust']
mine = { odd = 1979-05-27 }

# The second card.
[cards.node.Well]
flavour = '''
[not a heading]
deep = "yes"'''

[cards.node.Well.action]
name = "Draw"

# First.
[[objective]]
name = "One"

[[objective.action]]
name = "Dig"

# Second.
[[objective]]
name = "Two"
"""
DOCUMENT = tomllib.loads(TEXT)
DUNES = ("cards", "node", "Dunes")


@pytest.fixture(autouse=True)
def never_written_afresh(monkeypatch):
    monkeypatch.setattr(statements, "as_toml", lambda _: pytest.fail("it wrote the file afresh"))


@pytest.mark.parametrize(
    ("key", "value", "old", "new"),
    [
        (("format",), 2, "format = 1", "format = 2"),
        (("title",), 'A "b"', "# always\n", '# always\ntitle = "A \\"b\\""\n'),
        ((*DUNES, "entry", 2), "gain trust", '"lose trust"', '"gain trust"'),
        ((*DUNES, "cube"), 0, "27 }\n", "27 }\ncube = 0\n"),
        ((*DUNES, "bonus", "energy"), [], "trust']\n", "trust']\nbonus.energy = []\n"),
        (("objective", 1, "times"), 2, '"One"\n', '"One"\ntimes = 2\n'),
        (("cards", "node", "A b"), {}, '"Draw"\n', '"Draw"\n\n[cards.node."A b"]\n'),
    ],
)
def test_a_change_touches_only_its_own_line(key, value, old, new):
    assert rewritten(TEXT, with_value(DOCUMENT, key, value)) == TEXT.replace(old, new)


def test_a_renamed_card_keeps_its_place_and_its_comments():
    nodes = with_key(DOCUMENT["cards"]["node"], "well", "Old Well")
    text = rewritten(TEXT, with_value(DOCUMENT, ("cards", "node"), nodes))
    assert text == TEXT.replace("node.Well", 'node."Old Well"')


def test_an_objective_moves_with_its_comment_and_its_actions():
    text = rewritten(TEXT, DOCUMENT | {"objective": DOCUMENT["objective"][::-1]})
    head, first, second = (
        TEXT.replace("\n# Second", "|\n# Second").replace("\n# First", "|\n# First").split("|")
    )
    assert text == head + second + first


def test_a_deleted_card_takes_no_comment_with_it():
    text = rewritten(TEXT, with_value(DOCUMENT, DUNES, None))
    assert "# The second card.\n[cards.node.Well]" in text and "Dunes" not in text
    assert "# page 4" in text and "# so it says" in text


@pytest.mark.parametrize("file", ["", "luna/b.toml", "strannos/c.toml", "framework.toml"])
def test_any_run_of_changes_reads_back_as_it_was_meant(file):
    text = (shipped("levels") / file).read_text(encoding="utf-8") if file else TEXT
    chance, values = random.Random(1), [None, None, 3, "é\n#", [], ["a"], {}, {"x": {"y": [1]}}]
    for _ in range(40):
        document = tomllib.loads(text)
        key, old = chance.choice(list(walk(document)))
        key += ("new key",) * (isinstance(old, dict) and chance.random() < 0.7)
        value = None if isinstance(key[-1], int) else chance.choice(values)
        text = rewritten(text, wanted := with_value(document, key, value))
        assert tomllib.loads(text) == wanted
