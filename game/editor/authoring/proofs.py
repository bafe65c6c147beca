"""One of a pack's documents, read as far as it can be, with a record of what each table takes."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.content import migrations
from game.content.documents import Document, value_at
from game.content.errors import fold
from game.content.layers import built_in_content, lay
from game.content.level import Level
from game.content.pack_files import CARDS_FILE
from game.content.packs import Pack
from game.content.problems import Key, Problem
from game.content.reading import read_top
from game.content.recording_section import RecordingSection
from game.content.shapes import ChoiceShape, ListShape
from game.editor.authoring.values import Documents, is_under
from game.editor.sources import cards_table


class Proof(NamedTuple):
    level: Level
    """The file as a level. For the pack's own cards, it is a small table."""
    top: RecordingSection
    under: Document
    """The content that the file is laid over."""

    @property
    def problems(self) -> list[Problem]:
        return self.top.problems

    def problems_under(self, key: Key) -> list[Problem]:
        return [problem for problem in self.problems if is_under(problem.key, key)]

    @property
    def kinds(self) -> list[str]:
        """Every kind of card that this planet has."""
        return list(self.top.within(("cards",)).asked)  # type: ignore[union-attr]

    def names(self, kind: str) -> list[str]:
        cards = value_at(self.level.document, "cards", kind)
        return list(cards) if isinstance(cards, dict) else []

    def deck_choices(self, kind: str) -> list[str]:
        """Returns the cards that can be in a kind's deck, which is none if it has no deck."""
        decks = self.top.within(("decks",))
        match decks and kind in decks.asked and decks.asked[kind].shape:
            case ListShape(ChoiceShape(known)):
                return list(known)
        return []

    def deck(self, kind: str) -> list[str]:
        """Returns a deck's cards as they are listed, even one that is misspelt."""
        listed, known = value_at(self.level.document, "decks", kind), self.deck_choices(kind)
        return list(map(str, listed)) if isinstance(listed, list) else known


def among(written: list[object], known: list[str]) -> list[str]:
    """Returns the names that are known, each as it is known to be spelled."""
    spellings = {fold(name): name for name in known}
    return [spellings[name] for name in map(fold, map(str, written)) if name in spellings]


def proof(pack: Pack, documents: Documents, file: str, only: Key | None = ()) -> Proof:
    """Reads one file of a pack from its edited document. Raises BadFile if nothing can be read.

    Of the cards, it records the one whose key is `only`, or with None all of them.
    """
    pack = pack.with_cards(documents[CARDS_FILE])
    if file == CARDS_FILE:
        layers = lay(cards_table(pack), file, pack)
        under = built_in_content(pack.cards.planet)
    else:
        layers = lay(documents[file], file, pack)
        under = layers.under
    top = RecordingSection(migrations.upgraded(layers.document), file, only=only)
    level = read_top(top, layers.document, f"{pack.name}/{Path(file).stem}", layers.packs)
    return Proof(replace(level, under=layers.under), top, under)
