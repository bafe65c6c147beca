"""Every problem and warning in a pack, file by file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.checking import messages
from game.checking.levels import level_warnings
from game.checking.strays import missing_pictures
from game.content.cards import CREW_SIZES
from game.content.documents import Document, changes
from game.content.errors import BadFile
from game.content.layers import built_in_content, lay
from game.content.level import Level
from game.content.library import draft_layers, draft_source, in_pack
from game.content.packs import ART, Pack
from game.content.problems import Problem
from game.controller.controller import Controller, begin
from game.editor.sources import cards_table
from game.framework.picture import PackFile
from game.lessons.library import lesson_in
from game.lessons.walkthrough import Walkthrough

_DEPEND_ON_A_LEVEL = (messages.UNUSED_CARD, messages.NEVER_DRAWN, messages.NEVER_HOLDS)


class Findings(NamedTuple):
    file: str
    """The file's name within its pack."""
    problems: Sequence[Problem] = ()
    warnings: Sequence[Problem] = ()
    level: Level | None = None
    """As much of the level as could be read. For the pack's own cards, it is a small table."""
    written: Document = {}
    """What the file adds or changes."""


def pack_findings(pack: Pack) -> Iterator[Findings]:
    """Checks each file. Quick refusals come first, and the slow reading of pictures last."""
    from game.content.picture_files import check_limits

    art = dict(pack.art)
    for name, file in list(art.items()):
        try:
            check_limits(file)
        except BadFile as bad:
            del art[name]
            yield Findings(f"{ART}/{name}", bad.found)
    yield from text_findings(pack)
    yield from (_picture(f"{ART}/{name}", file) for name, file in art.items())


def problems_in(checked: Iterable[Findings]) -> list[Problem]:
    """Returns the problems in all the findings, each naming its file."""
    return [
        p._replace(file=p.file or findings.file) for findings in checked for p in findings.problems
    ]


def warnings_in(checked: Iterable[Findings]) -> list[Problem]:
    """Returns the warnings in all the findings, each naming its file."""
    return [each._replace(file=findings.file) for findings in checked for each in findings.warnings]


def is_about_a_picture(warning: Problem) -> bool:
    return warning.type is messages.NO_PICTURE or warning.file.startswith(f"{ART}/")


def text_findings(pack: Pack) -> Iterator[Findings]:
    """Checks the pack's cards, levels and lessons, without reading any picture."""
    cards = _cards(pack)
    if cards.level is None:
        yield cards
        return
    levels = [_level(pack, name) for name in pack.levels]
    played = [findings.level for findings in levels if findings.level and not findings.problems]
    if cards.problems:
        # The other warnings need a game, which cards with problems cannot make.
        written = changes(built_in_content(pack.cards.planet), cards.level.under)
        yield cards._replace(warnings=list(missing_pictures(cards.level, written)))
    else:
        yield cards._replace(warnings=_card_warnings(cards, played))
    for findings in (*levels, *(_lesson(pack, name) for name in pack.lessons)):
        # The pack's own problems show in every file that is laid over it.
        own = [each for each in findings.problems if each._replace(file="") not in cards.problems]
        yield findings._replace(problems=own)
    yield from (Findings(file, (), [messages.NOT_READ()]) for file in pack.unread)


def _cards(pack: Pack) -> Findings:
    try:
        layers = lay(cards_table(pack), pack.cards_file, pack)
        level, found = draft_layers(layers, pack.name, pack.cards_file)
    except BadFile as bad:
        return Findings(pack.cards_file, bad.found)
    problems = [problem._replace(file="") for problem in found]
    return Findings(pack.cards_file, problems, (), level, pack.cards.content)


def _card_warnings(cards: Findings, levels: list[Level]) -> list[Problem]:
    """Returns the warnings about a pack's cards. One that depends on a level must hold in all."""
    assert cards.level is not None
    planet = built_in_content(cards.level.box.planet.name)
    found = level_warnings(_openings(cards.level), planet)
    in_levels = [level_warnings(_openings(level), planet) for level in levels]
    return [
        warning
        for warning in found
        if warning.type not in _DEPEND_ON_A_LEVEL
        or (in_levels and all(warning in each for each in in_levels))
    ]


def warnings_while_editing(level: Level, under: Document, is_task: bool) -> list[Problem]:
    """Returns the warnings about one file, without reading the pack's others."""
    found = level_warnings(_openings(level)[:1], under)
    return [warning for warning in found if is_task or warning.type not in _DEPEND_ON_A_LEVEL]


def _openings(level: Level) -> list[Controller]:
    sizes = CREW_SIZES[:1] if level.layout.explorers else CREW_SIZES
    return [begin(level, size) for size in sizes]


def _level(pack: Pack, name: str) -> Findings:
    file = pack.levels[name]
    try:
        level, found = draft_source(in_pack(pack, name))
    except BadFile as bad:
        return Findings(file, bad.found)
    warnings = [] if found else level_warnings(_openings(level))
    return Findings(file, found, warnings, level, changes(level.under, level.document))


def _lesson(pack: Pack, name: str) -> Findings:
    try:
        walk = Walkthrough(lesson_in(pack, name))
    except BadFile as bad:
        return Findings(pack.lessons[name], bad.found)
    return Findings(pack.lessons[name], (), level_warnings([walk.controller]))


@lru_cache(maxsize=4096)
def _picture(name: str, file: PackFile) -> Findings:
    from game.content.picture_files import picture_warnings

    try:
        return Findings(name, warnings=picture_warnings(file))
    except BadFile as bad:
        return Findings(name, bad.found)
