"""What the gallery shows of a pack: each card, with whatever is wrong with it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.content.documents import value_at
from game.content.errors import fold, plain
from game.content.packs import ART, Pack
from game.content.problems import Key, Problem
from game.review.packs import Review, problems_in, warnings_in
from game.ui.packs.samples import Sample, Samples


class Note(NamedTuple):
    words: str
    is_warning: bool = False

    def __str__(self) -> str:
        return f"Warning: {self.words}" if self.is_warning else self.words


class Exhibit(NamedTuple):
    id: str
    caption: str
    sample: Sample | None
    """None for notes on a whole file."""
    notes: list[Note]


def exhibits(pack: Pack | None, reviews: list[Review]) -> list[Exhibit]:
    """Those with a problem come first, and then those with a warning."""
    stored = {f"{ART}/{name}": file for name, file in pack.art.items()} if pack else {}
    faulty = (each for each in reviews if each.problems or each.warnings)
    art = {stored[each.file]: each for each in faulty if each.file in stored}
    shown = [e for each in reviews if each.file not in stored for e in _of_file(each)]
    for file, review in art.items():
        notes = [Note(plain(str(problem))) for problem in problems_in([review])]
        notes += [Note(plain(str(warning)), True) for warning in warnings_in([review])]
        users = [e for e in shown if e.sample and (p := e.sample.detail.picture) and p.file == file]
        for exhibit in users:
            exhibit.notes.extend(notes)
        shown += [] if users else [Exhibit(review.file, review.file, None, notes)]
    return sorted(shown, key=lambda e: (not e.notes, all(note.is_warning for note in e.notes)))


def _of_file(review: Review) -> Iterator[Exhibit]:
    keys = list(_keys(review))
    if review.level and keys:
        samples, where = Samples(review.level), review.file.partition("/")[2].rpartition(".")[0]
        for key in keys:
            kind = "objective" if key[0] == "objective" else fold(str(key[1]))
            title = "" if kind == "objective" else plain(str(key[-1]))
            caption = " · ".join(filter(None, (kind.title(), title, where)))
            name = f"{review.file}:{kind}:{key[-1]}"
            yield Exhibit(name, caption, samples.of(key), _notes(review, key))

    def others(found: Iterable[Problem]) -> list[Problem]:
        rest = (each for each in found if not any(_is_under(each, key) for key in keys))
        return [each._replace(file=each.file or review.file) for each in rest]

    rest = review._replace(problems=others(review.problems), warnings=others(review.warnings))
    if notes := _notes(rest, ()):
        yield Exhibit(review.file, review.file, None, notes)


def _keys(review: Review) -> Iterator[Key]:
    if review.level is None:
        return
    kinds = value_at(review.written, "cards")
    for kind, cards in kinds.items() if isinstance(kinds, dict) else ():
        yield from (("cards", kind, name) for name in cards) if isinstance(cards, dict) else ()
    yield from (("objective", n + 1) for n in range(len(review.level.box.objectives)))


def _is_under(problem: Problem, key: Key) -> bool:
    return [fold(str(part)) for part in problem.key[: len(key)]] == [fold(str(p)) for p in key]


def _notes(review: Review, key: Key) -> list[Note]:
    """Beside a card, a problem needs only the rest of its key."""
    return [
        Note(plain(str(each._replace(key=each.key[len(key) :]))), is_warning)
        for is_warning, found in ((False, review.problems), (True, review.warnings))
        for each in found
        if _is_under(each, key)
    ]
