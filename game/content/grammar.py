"""Parses a phrase on a card, such as "a crewmate: gain 1 insight", to a tree.

Each phrase class is a rule of the grammar, and a placeholder for another phrase is a nonterminal.
Rules are tried in the vocabulary's order, so the first binds loosest. Card names can hold any word,
so the parser tries every place where a rule could split the text, and remembers each result.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar, cast

from game.content import problems
from game.content.errors import Invalid, fold
from game.content.phrase_search import NEAR, Match, nearest
from game.content.placeholders import FAMILIES, MOST_COUNT, PLACEHOLDER, words_for
from game.content.section import a_number, a_place, a_text, one_of, shown
from game.content.shapes import PhraseShape, accepting
from game.engine.templates import say
from game.framework.phrases import Phrase
from game.framework.words import listing

P = TypeVar("P", bound=Phrase)
MOST_LENGTH = 300
MOST_BRACKETS = 8
_PLURAL = re.compile(r"\b(nodes|explorers|materials|spaces|tokens)\b")
_SHAPES = {"n": r"\d{1,9}", "space": r"\d{1,9}", "at": r"-?\d{1,9}, ?-?\d{1,9}"}
_SUGGESTED = 3
"""How many phrases a message gives."""
_NEAREST = "the nearest {n:is|are} {phrases}"
_NOTHING_NEAR = "docs/levels.md lists the phrases, and by_hand takes any rule that they cannot say"


class _Rule(NamedTuple):
    kind: type[Phrase]
    patterns: Sequence[re.Pattern[str]]
    """The patterns for the text before, between and after the inner phrases."""
    inner: Sequence[str]


@cache
def _rule(kind: type[Phrase]) -> _Rule:
    patterns, inner = [""], []
    for index, part in enumerate(PLACEHOLDER.split(fold(kind.phrase))):
        if index % 2 == 0:
            literal = _PLURAL.sub(r"\1?", re.escape(part))
            patterns[-1] += literal.replace("discoveries", "discover(?:y|ies)")
        elif part in FAMILIES:
            inner.append(part)
            patterns.append("")
        elif words := words_for(kind, part):
            # "1 material" is as good as "1 materials".
            spellings = (re.escape(fold(word)).replace("materials", "materials?") for word in words)
            patterns[-1] += f"(?P<{part}>{'|'.join(spellings)})"
        else:
            patterns[-1] += f"(?P<{part}>{_SHAPES.get(part, '.+?')})"
    patterns[-1] += "$"
    return _Rule(kind, [*map(re.compile, patterns)], inner)


class _Failure(NamedTuple):
    unread: int
    """How many characters made no sense. The reading that leaves fewest is the one reported."""
    report: Callable[[], Invalid]


class Grammar:
    def __init__(
        self,
        vocabulary: Collection[type[Phrase]],
        names: Mapping[str, Collection[str]],
        spaces: int,
        lacks: Mapping[type[Phrase], str] | None = None,
    ) -> None:
        self.names, self._lacks = names, lacks or {}
        self._vocabulary, self._spaces = vocabulary, spaces
        # A planet rewords a phrase with a subclass that inherits its spelling and takes its place.
        reworded = {kind.__base__: kind for kind in vocabulary if "phrase" not in vars(kind)}
        kinds = dict.fromkeys(reworded.get(kind, kind) for kind in vocabulary)
        # Plain phrases go first, since some of them hold an "and" or an "or".
        rules = sorted(map(_rule, kinds), key=lambda rule: bool(rule.inner))
        families = set(FAMILIES.values())
        self._rules = {f: [rule for rule in rules if issubclass(rule.kind, f)] for f in families}
        self._parsed: dict[tuple[str, type[Phrase]], Phrase | _Failure] = {}

    def with_name(self, kind: str, old: str, new: str) -> Grammar:
        """Returns the grammar as it would be if one card had another name."""
        names = [new if name == old else name for name in self.names.get(kind, ())]
        return Grammar(self._vocabulary, {**self.names, kind: names}, self._spaces, self._lacks)

    def kinds(self, family: type[Phrase]) -> tuple[type[Phrase], ...]:
        return tuple(rule.kind for rule in self._rules[family])

    def parsed(self, text: str, family: type[Phrase]) -> Phrase | None:
        """Returns the phrase that the text spells, if it spells one."""
        text = _tidied(text)
        is_small = len(text) <= MOST_LENGTH and max(_depths(text)) <= MOST_BRACKETS
        found = self._parse(text, family) if is_small else None
        return found if isinstance(found, Phrase) else None

    def reader(self, family: type[P]) -> Callable[[object], P]:
        @accepting(PhraseShape(self, family))
        def read(value: object) -> P:
            text = _tidied(a_text(value))
            if len(text) > MOST_LENGTH:
                raise Invalid(problems.PHRASE_TOO_LONG(most=MOST_LENGTH))
            depths = _depths(text)
            if max(depths) > MOST_BRACKETS:
                raise Invalid(problems.TOO_MANY_BRACKETS(most=MOST_BRACKETS))
            if not isinstance(found := self._parse(text, family), _Failure):
                return cast(P, found)
            if depths[-1] or min(depths) < 0:
                raise Invalid(problems.UNMATCHED_BRACKET(value=shown(text)))
            raise found.report()

        return read

    def _parse(self, text: str, family: type[Phrase]) -> Phrase | _Failure:
        if (text, family) not in self._parsed:
            best = _Failure(len(text) + 1, lambda: self._unknown(text, family))
            found: Phrase | _Failure = best
            for found in self._readings(text, family):
                if not isinstance(found, _Failure):
                    break
                best = found = min(best, found, key=lambda failure: failure.unread)
            self._parsed[text, family] = found
        return self._parsed[text, family]

    def _readings(self, text: str, family: type[Phrase]) -> Iterator[Phrase | _Failure]:
        depths = _depths(text)
        for rule in self._rules[family]:
            if head := rule.patterns[0].match(text):
                for parts, words in _splits(text, depths, head, rule.patterns[1:]):
                    if found := self._reading(rule, text, parts, words):
                        yield found
        if text.startswith("(") and all(depths[1:-1]) and not depths[-1]:
            yield self._parse(text[1:-1], family)

    def _reading(
        self, rule: _Rule, text: str, parts: list[str], words: dict[str, str]
    ) -> Phrase | _Failure | None:
        pairs = zip(rule.inner, parts, strict=True)
        fields: dict[str, Any] = {n: self._parse(p.rstrip(","), FAMILIES[n]) for n, p in pairs}
        if failures := [field for field in fields.values() if isinstance(field, _Failure)]:
            # Where nothing but a joining word made sense, the whole is better reported as unknown.
            known = len(failures) < len(fields) or rule.patterns[0].pattern
            return failures[0]._replace(unread=sum(f.unread for f in failures)) if known else None
        try:
            fields |= {name: self._field(rule.kind, name, word) for name, word in words.items()}
        except Invalid as invalid:
            error = invalid
            is_bare_name = PLACEHOLDER.fullmatch(rule.kind.phrase)
            return None if is_bare_name else _Failure(len(text), lambda: error)
        return rule.kind(**fields)

    def _field(self, kind: type[Phrase], name: str, text: str) -> object:
        if name == "n":
            return a_number(1, MOST_COUNT)(int(text))
        if name == "space":
            return a_number(1, self._spaces)(int(text))
        if name == "at":
            return a_place([int(part) for part in text.split(",")])
        known = words_for(kind, name) or self.names[kind.among.get(name, name)]
        if name in kind.among and (not known or text in self.names[name]) and text not in known:
            raise Invalid(problems.NOT_AN_OWN_DECK(value=shown(text)))
        # A name has been tidied with the phrase around it, and may have lost its full stop.
        if text not in map(fold, known):
            text = next((each for each in known if _tidied(each) == text), text)
        return one_of(known)("materials" if text == "material" else text)

    def _unknown(self, text: str, family: type[Phrase]) -> Invalid:
        for kind, why in self._lacks.items():
            if _rule(kind).patterns[0].match(text):
                return Invalid(problems.NOT_ON_THIS_PLANET(value=shown(text), why=why))
        several = re.split(r"(?:[,;.]| then) (?:and |then )?", text)
        if several[1:] and not any(isinstance(self._parse(p, family), _Failure) for p in several):
            return Invalid(problems.SEVERAL_PHRASES(value=shown(text)))
        close = _suggestion(nearest(self, family, text, _SUGGESTED))
        facts = {"value": shown(text), "family": family.family, "suggestion": close}
        return Invalid(problems.UNKNOWN_PHRASE(**facts))


@lru_cache(maxsize=4096)
def _tidied(text: str) -> str:
    return re.sub(r"(?<=\() | (?=[):])", "", fold(text).rstrip("."))


def _depths(text: str) -> list[int]:
    """Returns how many brackets are open before each character, and after the last."""
    return list(accumulate(((c == "(") - (c == ")") for c in text), initial=0))


def _splits(
    text: str, depths: list[int], before: re.Match[str], patterns: Sequence[re.Pattern[str]]
) -> Iterator[tuple[list[str], dict[str, str]]]:
    """Yields each way to match the patterns in turn, as the texts between and the placeholders."""
    if not patterns:
        yield [], before.groupdict()
        return
    start = before.end()
    match = patterns[0].search(text, start + 1) if start < len(text) else None
    while match:
        if depths[match.start()] <= 0 or match.start() == len(text):
            for parts, words in _splits(text, depths, match, patterns[1:]):
                yield [text[start : match.start()], *parts], before.groupdict() | words
        match = patterns[0].search(text, match.start() + 1) if match.start() < len(text) else None


def _suggestion(matches: Sequence[Match]) -> str:
    """Gives several phrases unless one is plainly meant, since a near one can mean the opposite."""
    near = [match for match in matches if match.share >= NEAR]
    if near and near[0].is_same and all(other.share < near[0].share for other in near[1:]):
        return f'did you mean "{near[0].spelling}"?'
    spellings = [f'"{match.spelling}"' for match in near]
    return say(_NEAREST, n=len(near), phrases=listing(spellings)) if near else _NOTHING_NEAR
