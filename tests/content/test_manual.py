import re
from pathlib import Path

import pytest

from game.content.library import level_from_text, load_level
from game.content.manual import rules_page
from game.content.reading import read_level
from game.content.rulebook import rules
from game.content.section import Section
from game.framework.base_game import BaseGame
from game.framework.cards import LIMITS, MOMENTS, REACTIONS
from game.framework.vocabulary import VOCABULARY
from game.manifest import manifests, part
from game.planets.luna.rules.world import repaired
from tests.support import field, level, start

ROOT = Path(__file__).parents[2]


def read(path: str) -> str:
    return (ROOT / path).read_text(encoding="utf-8")


def found_in(folder: str, pattern: str) -> set[str]:
    files = (ROOT / folder).rglob("*.py")
    return {
        hit.upper() for f in files for hit in re.findall(pattern, f.read_text(encoding="utf-8"))
    }


def test_every_rule_has_a_test_that_names_it():
    assert found_in("tests", r"def test_([fls]\d+)_") == set(rules())


def test_every_id_that_the_rules_code_cites_is_a_rule():
    cited = found_in("game/framework", r'"([FLS]\d+)"') | found_in("game/planets", r'"([FLS]\d+)"')
    assert cited <= set(rules())


def test_the_page_of_rules_is_current():
    assert read("docs/rules.md") == rules_page(), "run python -m game.content.manual docs/rules.md"


def test_the_page_on_levels_has_every_phrase_and_word():
    planets = [part(name, "rules", BaseGame) for name in manifests()]
    phrases = [*VOCABULARY, *(phrase for planet in planets for phrase in planet.vocabulary)]
    words = {kind.phrase for kind in phrases} | {
        f'"{word}"' for word in (*LIMITS, *MOMENTS, *REACTIONS)
    }
    words |= {f'"{when}"' for planet in planets for when in planet.reactions}
    words |= {word for kind in phrases for group in kind.words.values() for word in group}
    page = read("docs/levels.md")
    assert [word for word in sorted(words) if f"`{word}`" not in page] == []


def test_the_page_on_levels_has_every_key(monkeypatch):
    tasks = [load_level(name).document for name in ("luna/a", "strannos/a")]
    documents = [*tasks, level().document, field().controller.level.document]
    asked, get = set(), Section.get

    def noting(section, key, *rest):
        asked.add(key)
        return get(section, key, *rest)

    monkeypatch.setattr(Section, "get", noting)
    for document in documents:
        read_level(document, "test", "test")
    # Cards, difficulties and crew sizes are keys too, but of the author's choosing.
    keys = {key for key in asked if key.islower()} - set(documents[0]["difficulty"])
    page = read("docs/levels.md")
    assert [key for key in sorted(keys) if f"`{key}`" not in page] == []


@pytest.fixture(scope="module")
def worked():
    page = read("docs/levels.md")
    assert page.endswith("```\n")
    return level_from_text(re.findall(r"```toml\n(.*?)```", page, re.DOTALL)[-1], "tea", "tea.toml")


def test_the_worked_level_defines_and_overrides(worked):
    box = worked.box
    assert (box.numbers.endurance, box.numbers.die, box.numbers.timeline) == (4, (1, 2, 2, 3), 6)
    assert [box.planet_cards.nexus[name].matches for name in ("Teapot", "Rails")] == [(1, 3), (1,)]
    repository = box.nodes["Memory Repository"]
    assert (repository.text.text(), repository.build_site) == ("On entry: gain 1 data.", True)
    assert [space.cube for space in box.shared if space.name == "Charge"] == [0]
    assert (worked.decks["opportunity"].pool, len(worked.decks["trait"])) == (("Blocked Spout",), 0)


def test_the_worked_level_plays_through_its_objectives(worked):
    game = start(worked)
    game.controller.take_defaults()
    assert game.shown("nexus", "0,0")["data"] == [["nw", "ne", "se"]]
    game.do("move 1,0")
    game.do(*["stop"] * (game.kind == "move"), "investigate energy", "blocked-spout wonder")
    assert (game.state.time, repaired(game.node("1,0")), game.state.power) == (2, True, 1)
    game.finish_turn().finish_turn().do("pour energy").finish_turn()
    assert game.state.task.objective == 2
