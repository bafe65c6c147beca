"""What must hold of the source as a whole. import-linter checks the imports."""

import ast
import re
from collections import Counter
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

from game.content.problems import ProblemType
from game.engine import EventType, Reason
from game.manifest import manifests, part
from game.ui.layout.base_game_view import BaseGameView

GAME = Path(__file__).parents[2] / "game"
SOURCES = {path: path.read_text(encoding="utf-8") for path in sorted(GAME.rglob("*.py"))}
NOUNS = {
    # LUNA herself is in the base game, so her name is no leak.
    "luna": r"nexus|conduit|plasma|(?<!get)affinit|glitch|repair|the program\b|\.program\b",
    "strannos": r"strannos|polarit|tempest|burden|myster|magnet",
}
# These know what older files assume of each planet.
RELEASED = set(GAME.rglob("*migrations.py"))


@pytest.mark.parametrize("planet", NOUNS)
def test_only_a_planet_uses_its_nouns(planet):
    found = [
        f"{path.relative_to(GAME)}: {match[0]}"
        for path, source in SOURCES.items()
        if GAME / "planets" / planet not in path.parents and path not in RELEASED
        for match in re.finditer(NOUNS[planet], source, re.IGNORECASE)
    ]
    assert found == []


def test_no_two_classes_have_one_name():
    nodes = (node for source in SOURCES.values() for node in ast.walk(ast.parse(source)))
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    # The table is `Table` both to a program, in game.api, and to a feature, in game.ui.table.api.
    assert {name: count for name, count in names.items() if count > 1} == {"Table": 2}


@pytest.mark.parametrize("planet", manifests())
def test_a_manifest_names_the_overlays_of_its_view(planet):
    view = part(planet, "view", BaseGameView)
    assert manifests()[planet].overlays == tuple(overlay.name for overlay in view.overlays)


def _calls_with_facts():
    """Each call that names an event, a reason or a problem outright, with the facts it gives."""
    for path, source in SOURCES.items():
        if path.stem == "__main__":
            continue
        module = import_module(".".join(path.relative_to(GAME.parent).with_suffix("").parts))
        for call in ast.walk(ast.parse(source)):
            if not isinstance(call, ast.Call) or any(k.arg is None for k in call.keywords):
                continue
            tells = ast.unparse(call.func) in ("tell", "run.tell")
            for named in call.args[:3] if tells else [call.func]:
                if isinstance(named, ast.Attribute) and isinstance(named.value, ast.Name):
                    kind = getattr(getattr(module, named.value.id, None), named.attr, None)
                    if isinstance(kind, EventType | Reason | ProblemType):
                        yield f"{path.name}:{call.lineno}", kind, {k.arg for k in call.keywords}


def test_every_sentence_is_given_the_facts_that_it_words():
    """A sentence is made only when it is read, so a missing fact would otherwise show late."""
    calls = list(_calls_with_facts())
    assert len(calls) > 150
    for place, kind, given in calls:
        fields = Formatter().parse(kind.template + getattr(kind, "more", ""))
        wanted = {re.split(r"[.\[]", field)[0] for _, field, _, _ in fields if field}
        assert wanted <= given, place


def test_only_a_template_gives_a_capital():
    """Fonts' files, the names of keys and the letters of pieces and tasks are not sentences."""
    found = [
        path.name
        for path, source in SOURCES.items()
        if path.name not in ("fonts.py", "keys.py", "standees.py", "triggers.py", "tasks.py")
        and re.search(r"\.(title|capitalize)\(\)|\]\.upper\(\)", source)
    ]
    assert found == ["templates.py"]
