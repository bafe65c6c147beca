"""Finds the phrases that are nearest to some words, by their spellings and by their card text.

Each kind of phrase is filled in with the numbers, names and inner phrases that the words suggest.
It then scores for each keyword that it shares with them, a rare one most, and loses for the rest.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import chain, product
from math import log
from typing import Any, NamedTuple, Protocol

from game.content.errors import fold
from game.content.keywords import SMALL, keywords
from game.content.placeholders import FAMILIES, MOST_COUNT, NUMBERS, PLACE, PLACEHOLDER, words_for
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import Condition, Effect, Modifier, Phrase

NEAR = 0.25
"""The share of the words that a phrase must account for, to be worth suggesting."""
_KINDS, _FILLINGS, _MOST_JOINTS, _MOST_TYPED = 12, 3, 4, 300
"""How many kinds are tried, and fillings of a placeholder; and how much of the words is read."""
_UNASKED = 0.35
"""The share of its weight that a keyword costs, if the phrase has it and the words do not."""
_VERB_WEIGHT = 8.0
"""The further weight of an effect's verb, if that was not typed."""
_COMPOUND = 2.0
"""The weight of the further keywords that a compound must account for, to be preferred."""
_SMALL_WEIGHT, _NUMBER_WEIGHT, _BEGUN_WEIGHT, _NAME_WEIGHT = 0.2, 1.5, 3.0, 4.0
_JOINT = re.compile(r"[,.;:]? (?:(?:and|or|then|if|while),? )+|[,.;:] | (?=for )")
_MOMENT = re.compile(
    r"(?:(?:when(?:ever)?|(?:each|every) time|at the (?:start|end)|before|after|ongoing)\b"
    r"[^:,]*[:,] )+(?=\S)",
    re.IGNORECASE,
)
"""What a printed card says before its effect, about when that happens."""
_PLACE = re.compile(r"(-?\d{1,2}), ?(-?\d{1,2})")
_CLAUSES = (Effect, Condition, Modifier)
_EXAMPLES: Mapping[type[Phrase], str] = {
    Effect: "gain 1 data, spend 1 power, gain 1 insight, gain a discovery, lose 1 endurance, "
    "gain a distress, advance time 1, everyone: gain 1 focus",
    Condition: "robotics, 2 explorers, LUNA, at the Scarab, stock 3 data, reveal 3 nodes, "
    "hold 2 discoveries, crew aboard",
}


class Language(Protocol):
    names: Mapping[str, Collection[str]]
    """The names that can fill each placeholder for a card."""

    def kinds(self, family: type[Phrase]) -> tuple[type[Phrase], ...]: ...

    def parsed(self, text: str, family: type[Phrase]) -> Phrase | None: ...


class Match(NamedTuple):
    spelling: str
    text: str
    """What a card with this phrase says."""
    share: float
    """How much of what was typed it accounts for, from 0 to 1."""
    is_same: bool
    """Whether its spelling or its text has just the keywords that were typed, but for slips."""


class _Filling(NamedTuple):
    value: Any
    spelling: str
    compounds: int = 0


def nearest(language: Language, family: type[Phrase], typed: str, most: int = 8) -> list[Match]:
    """Returns whole phrases, the nearest first. With nothing typed, they are examples."""
    typed = " ".join(typed[:_MOST_TYPED].split())
    found = dict[Phrase, Match]()
    first = [typed.rstrip(".")] if typed else _EXAMPLES.get(family, "").split(", ")
    typed = split_moment(fold(typed))[1]
    search = _Ranking(language, typed)
    for spelling in chain(first, (_fluent(each.spelling) for each in search.ranked(family, typed))):
        if (phrase := language.parsed(spelling, family)) and phrase not in found:
            found[phrase] = search.match(phrase, spelling, typed)
        if len(found) >= most:
            break
    return [*found.values()]


def split_moment(typed: str) -> tuple[str, str]:
    """Returns what some words say of when a rule happens, if anything, and the rest of them."""
    found = _MOMENT.match(typed := " ".join(typed.split()))
    return (found[0].rstrip(":, "), typed[found.end() :]) if found else ("", typed)


def _fluent(spelling: str) -> str:
    """Makes articles and plurals agree, which the grammar does not insist on."""
    spelling = re.sub(r"\ban? (?=(\w))", lambda m: "an " if m[1] in "aeiou" else "a ", spelling)
    return re.sub(r"\b1 (node|explorer|material|space)s\b", r"1 \1", spelling)


def _text(phrase: Phrase) -> str:
    return phrase.as_goal() if isinstance(phrase, Condition) else phrase.text()


@cache
def _placeholders(kind: type[Phrase]) -> list[str]:
    return PLACEHOLDER.findall(kind.phrase)


@cache
def _clauses(kind: type[Phrase]) -> list[str]:
    """Returns the placeholders that take a whole effect, condition or modifier."""
    return [name for name in _placeholders(kind) if FAMILIES.get(name) in _CLAUSES]


@cache
def _literal(kind: type[Phrase]) -> frozenset[str]:
    return frozenset(keywords(PLACEHOLDER.sub("", kind.phrase)))


@cache
def _own_keywords(kind: type[Phrase]) -> frozenset[str]:
    """Returns every keyword that a kind can have, whatever cards and phrases fill it in."""
    choices = (word for name in _placeholders(kind) for word in words_for(kind, name))
    templates = " ".join((kind.phrase, kind.wording, *kind.terms.values()))
    return frozenset(
        keywords(" ".join((re.sub(r"\{[\w.]+", "", templates), kind.keywords, *choices)))
    )


@lru_cache(maxsize=8)
def _weights(kinds: tuple[type[Phrase], ...]) -> dict[str, float]:
    counts = Counter(chain.from_iterable(map(_own_keywords, kinds)))
    return {word: log(1 + len(kinds) / count) for word, count in counts.items()}


@lru_cache(maxsize=8192)
def _forms(phrase: Phrase, spelling: str) -> tuple[frozenset[str], frozenset[str], frozenset[str]]:
    """Returns the keywords of a spelling, those of its card text, and all that it answers to."""
    spelt, printed = frozenset(keywords(spelling)), frozenset(keywords(_text(phrase)))
    inner = (getattr(phrase, name) for name in _placeholders(type(phrase)) if name in FAMILIES)
    more = chain(keywords(phrase.keywords), *(_forms(part, "")[2] for part in inner))
    return spelt, printed, spelt.union(printed, more)


@lru_cache(maxsize=8192)
def _verbs(phrase: object) -> list[set[str]]:
    """Returns the verbs by which each plain effect in a phrase is known."""
    effects = (e for e in all_phrases(phrase) if isinstance(e, Effect) and not _clauses(type(e)))
    return [
        {w for text in (e.phrase, e.text(), e.keywords) for w in keywords(text)[:1]}
        for e in effects
    ]


@lru_cache(maxsize=1024)
def _meant(word: str, known: frozenset[str]) -> str:
    """Returns the keyword that a word is a slip for, or else the word."""
    if word in known or word in SMALL or word.isdigit():
        return word
    alike = [
        each for each in sorted(known) if each[0] == word[0] and abs(len(each) - len(word)) < 2
    ]
    jumbled = [each for each in alike if sorted(each) == sorted(word)]
    return (jumbled or get_close_matches(word, alike, n=1, cutoff=0.8) or [word])[0]


class _Ranking:
    def __init__(self, language: Language, typed: str) -> None:
        self._language = language
        families = dict.fromkeys(FAMILIES.values())
        self._weights = _weights(tuple(chain.from_iterable(map(language.kinds, families))))
        self._known = frozenset(self._weights).union(
            *map(keywords, chain(*language.names.values()))
        )
        self._last = last = "".join(keywords(typed)[-1:])
        is_begun = last.isalpha() and last not in self._known and last not in SMALL
        self._endings = {word for word in self._known if is_begun and word.startswith(last)}
        """The keywords that a half-typed last word may become. Together they weigh as one."""
        self._ranked: dict[tuple[type[Phrase], str, int], list[_Filling]] = {}

    def _weight(self, words: frozenset[str]) -> float:
        total = _BEGUN_WEIGHT * bool(words & self._endings)
        for word in sorted(words - self._endings):
            usual = _NUMBER_WEIGHT if word.isdigit() else self._weights.get(word, _NAME_WEIGHT)
            total += _SMALL_WEIGHT if word in SMALL else usual
        return total

    def _asked(self, typed: str) -> frozenset[str]:
        asked = set[str]()
        for word in keywords(typed):
            asked |= (word == self._last and self._endings) or {_meant(word, self._known)}
        return frozenset(asked)

    def match(self, phrase: Phrase, spelling: str, typed: str) -> Match:
        asked, (*forms, answers_to) = self._asked(typed), _forms(phrase, spelling)
        share = self._weight(asked & answers_to) / (self._weight(asked) or 1)
        is_same = any(form ^ asked <= SMALL | {"1"} for form in forms)
        return Match(spelling, _text(phrase), share, is_same)

    def _score(self, filling: _Filling, asked: frozenset[str]) -> float:
        if isinstance(filling.value, Phrase):
            spelt, printed, answers_to = _forms(filling.value, filling.spelling)
        else:
            spelt = printed = answers_to = frozenset(keywords(filling.spelling))
        unasked = min(self._weight(spelt - asked), self._weight(printed - asked))
        unasked += _VERB_WEIGHT * sum(map(asked.isdisjoint, _verbs(filling.value)))
        return self._weight(asked & answers_to) - _UNASKED * unasked - _COMPOUND * filling.compounds

    def _best(self, fillings: Iterable[_Filling], asked: frozenset[str]) -> list[_Filling]:
        return sorted(fillings, key=lambda each: -self._score(each, asked))

    def ranked(self, family: type[Phrase], typed: str, depth: int = 2) -> list[_Filling]:
        """Returns a family's phrases, the nearest first. Compounds nest at most `depth` deep."""
        if (key := (family, typed, depth)) not in self._ranked:
            asked, kinds = self._asked(typed), self._language.kinds(family)
            plain = [kind for kind in kinds if not _clauses(kind)]
            plain.sort(key=lambda kind: -self._promise(kind, asked))
            found = chain.from_iterable(self._filled(kind, typed) for kind in plain[:_KINDS])
            if depth:
                joined = (self._compounds(kind, typed, depth) for kind in kinds if _clauses(kind))
                found = chain(self.ranked(family, typed, 0), *joined)
            self._ranked[key] = self._best(found, asked)
        return self._ranked[key]

    def _promise(self, kind: type[Phrase], asked: frozenset[str]) -> float:
        """Returns roughly how well a kind may score, without filling it in."""
        own = _own_keywords(kind)
        names = (self._names(kind, name) for name in _placeholders(kind))
        named = asked.intersection(chain.from_iterable(map(keywords, chain(*names))))
        unasked = self._weight(_literal(kind) - asked)
        return self._weight(asked & own | named) - _UNASKED * unasked / 2

    def _filled(
        self, kind: type[Phrase], typed: str, clauses: Sequence[_Filling] = ()
    ) -> Iterator[_Filling]:
        names, given = _placeholders(kind), dict(zip(_clauses(kind), clauses, strict=True))
        choices = ([given[n]] if n in given else self._fillings(kind, n, typed) for n in names)
        for chosen in product(*choices):
            fields = dict(zip(names, chosen, strict=True))
            spelling = kind.phrase.format_map({n: each.spelling for n, each in fields.items()})
            phrase = kind(**{n: each.value for n, each in fields.items()})
            yield _Filling(phrase, spelling, bool(given) + sum(each.compounds for each in clauses))

    def _names(self, kind: type[Phrase], placeholder: str) -> Collection[str]:
        return self._language.names.get(kind.among.get(placeholder, placeholder), ())

    def _fillings(self, kind: type[Phrase], name: str, typed: str) -> list[_Filling]:
        """Returns the likeliest values of a placeholder. There is one even if none was typed."""
        if name in NUMBERS:
            numbers = [int(word) for word in keywords(typed) if word.isdigit()]
            # In a range such as "1-2", the last number is the limit.
            counts = [n for n in dict.fromkeys(reversed(numbers)) if 0 < n <= MOST_COUNT]
            return [_Filling(n, str(n)) for n in counts[:_FILLINGS] or [1]]
        if name == PLACE:
            x, y = map(int, found.groups() if (found := _PLACE.search(typed)) else "00")
            return [_Filling((x, y), f"{x},{y}")]
        asked = self._asked(typed)
        if name in FAMILIES:
            ranked = self.ranked(FAMILIES[name], typed, 0)
        else:
            words = words_for(kind, name) or filter(None, self._names(kind, name))
            ranked = self._best((_Filling(word, word) for word in words), asked)
        return ranked[:1] + [
            e for e in ranked[1:_FILLINGS] if asked.intersection(keywords(e.spelling))
        ]

    def _compounds(self, kind: type[Phrase], typed: str, depth: int) -> Iterator[_Filling]:
        """Yields the compounds of a kind that are nearer to the words than their parts are."""
        asked = self._asked(typed)
        for parts in self._parts(kind, typed, depth) if _literal(kind) - SMALL <= asked else ():
            least = max(self._score(part, asked) for part in parts)
            for compound in self._filled(kind, typed, [*map(_bracketed, parts)]):
                # Its own words, such as whom it is about, must all have been typed.
                own = (getattr(compound.value, name) for name in kind.words)
                is_asked = set(keywords(" ".join(own))) - SMALL <= asked
                if is_asked and self._score(compound, asked) > least:
                    yield compound

    def _parts(self, kind: type[Phrase], typed: str, depth: int) -> Iterator[list[_Filling]]:
        """Yields a compound's likely inner phrases. For two, the words are split at a joint."""
        families = [FAMILIES[name] for name in _clauses(kind)]
        if len(families) == 1:
            yield from ([inner] for inner in self.ranked(families[0], typed, 0)[:_KINDS])
        elif len(families) == 2:
            is_mixed = families[0] is not families[1]
            joints = [*_JOINT.finditer(typed)] or [*re.finditer(" ", typed)] * is_mixed
            for joint in joints[:_MOST_JOINTS]:
                halves = typed[: joint.start()], typed[joint.end() :]
                for parts in (halves, halves[::-1])[: 1 + is_mixed]:
                    pairs = zip(families, parts, strict=True)
                    yield [self.ranked(family, part, depth - 1)[0] for family, part in pairs]


def _bracketed(inner: _Filling) -> _Filling:
    return inner._replace(spelling=f"({inner.spelling})") if inner.compounds else inner
