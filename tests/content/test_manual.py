import re
from pathlib import Path

from game.content.library import level_from_text, load_level
from game.content.manual import rules_page
from game.content.reading import READERS, read_level
from game.content.rulebook import rules
from game.content.section import Section
from game.framework.cards import LIMITS, MOMENTS
from game.framework.vocabulary import VOCABULARY
from tests.support import level, start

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
    phrases = [*VOCABULARY, *(p for reader in READERS.values() for p in reader.planet.vocabulary)]
    words = {kind.phrase for kind in phrases} | {f'"{word}"' for word in (*LIMITS, *MOMENTS)}
    words |= {word for kind in phrases for group in kind.words.values() for word in group}
    page = read("docs/levels.md")
    assert [word for word in sorted(words) if f"`{word}`" not in page] == []


def test_the_page_on_levels_has_every_key(monkeypatch):
    documents = [load_level("luna/a").document, level().document]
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


def test_the_example_level_plays():
    (example,) = re.findall(r"```toml\n(.*?)```", read("docs/levels.md"), re.DOTALL)
    game = start(level_from_text(example, "example", "example")).do("move 1,0")
    assert (game.state.time, game.kind) == (2, "explorer")
