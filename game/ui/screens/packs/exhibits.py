"""What the gallery shows of a pack: each card, with whatever is wrong with it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.checking.packs import Findings, problems_in, warnings_in
from game.content.documents import value_at
from game.content.errors import fold, plain
from game.content.pack_files import CARDS_FILE
from game.content.packs import ART, Pack
from game.content.problems import Key, Problem
from game.editor.authoring.values import Address, is_under
from game.ui.screens.packs.remarks import Remark, remark
from game.ui.screens.packs.samples import Sample, Samples, task_sample


class Exhibit(NamedTuple):
    id: str
    caption: str
    sample: Sample | None
    """The card to draw, or None if the notes are about a whole file."""
    notes: list[Remark]
    place: Address | None = None
    """What the editor opens for it."""


def exhibits(pack: Pack | None, checked: list[Findings]) -> list[Exhibit]:
    """Returns a pack's exhibits: first those with a problem, and then those with a warning."""
    stored = {f"{ART}/{name}": file for name, file in pack.art.items()} if pack else {}
    faulty = (each for each in checked if each.problems or each.warnings)
    art = {stored[each.file]: each for each in faulty if each.file in stored}
    shown = [e for each in checked if each.file not in stored for e in _of_file(each)]
    for file, findings in art.items():
        notes = [Remark(plain(str(problem))) for problem in problems_in([findings])]
        notes += [Remark(plain(str(warning)), True) for warning in warnings_in([findings])]
        users = [e for e in shown if e.sample and (p := e.sample.detail.picture) and p.file == file]
        for exhibit in users:
            exhibit.notes.extend(notes)
        shown += [] if users else [Exhibit(findings.file, findings.file, None, notes)]
    return sorted(shown, key=lambda e: (not e.notes, all(note.is_warning for note in e.notes)))


def _of_file(findings: Findings) -> Iterator[Exhibit]:
    keys = list(_keys(findings))

    def others(found: Iterable[Problem]) -> list[Problem]:
        rest = (each for each in found if not any(is_under(each.key, key) for key in keys))
        return [each._replace(file=each.file or findings.file) for each in rest]

    rest = findings._replace(problems=others(findings.problems), warnings=others(findings.warnings))
    if findings.level and findings.file != CARDS_FILE:
        cover, place = task_sample(findings.level), Address(findings.file)
        yield Exhibit(f"{place.file}:task", "Task", cover, _notes(rest, ()), place)
    elif notes := _notes(rest, ()):
        yield Exhibit(findings.file, findings.file, None, notes)
    if findings.level and keys:
        samples, where = (
            Samples(findings.level),
            findings.level.title * (findings.file != CARDS_FILE),
        )
        for key in keys:
            kind = "objective" if key[0] == "objective" else fold(str(key[1]))
            title = "" if kind == "objective" else plain(str(key[-1]))
            caption = " · ".join(filter(None, (samples.kind_name(kind), title, where)))
            name = f"{findings.file}:{kind}:{key[-1]}"
            yield Exhibit(
                name, caption, samples.of(key), _notes(findings, key), Address(findings.file, key)
            )


def _keys(findings: Findings) -> Iterator[Key]:
    if findings.level is None:
        return
    kinds = value_at(findings.written, "cards")
    for kind, cards in kinds.items() if isinstance(kinds, dict) else ():
        yield from (("cards", kind, name) for name in cards) if isinstance(cards, dict) else ()
    yield from (("objective", n + 1) for n in range(len(findings.level.box.objectives)))


def _notes(findings: Findings, key: Key) -> list[Remark]:
    """Returns the notes under a key. Those of a file that cannot be shown say where they are."""
    return [
        remark(each, len(key), is_warning)
        if findings.level
        else Remark(plain(str(each)), is_warning)
        for is_warning, found in ((False, findings.problems), (True, findings.warnings))
        for each in found
        if is_under(each.key, key)
    ]
