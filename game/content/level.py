"""A validated level, the opening state of a game of it, and the key that marks it as solved."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from game.content.documents import Document, folded, parse_toml
from game.content.drawings import Drawing
from game.content.layout import Layout, new_explorer
from game.content.packs import Pack
from game.content.schema import WorldPlan
from game.framework import setup
from game.framework.box import Box, with_challenges
from game.framework.cards import ChallengeCard
from game.framework.effects import distress
from game.framework.state import Deck, Explorer, State, Trigger
from game.framework.turn import BeginTurn
from game.framework.words import DISCIPLINES, SCARAB
from game.manifest import manifests

MOST_PUZZLE_TURNS = 3
GRADES = range(1, 6)
_ONLY_SHOWN = {"title", "story", "ending", "puzzle", "drawing", "flavour", "picture", "face"}


class PuzzleNotes(NamedTuple):
    """What a puzzle's file says about it, under [puzzle]."""

    grade: int = 0
    rules: tuple[str, ...] = ()
    """The rules that the puzzle turns on, the main one first."""
    idea: str = ""
    """The idea behind the puzzle, which is told once it is solved."""


class Source(NamedTuple):
    name: str
    file: str
    """The file's name in messages."""
    text: str
    path: Path | None = None
    """The path to write it again, or None if it is built in or in a zip."""
    pack: Pack | None = None


@dataclass(frozen=True)
class Level:
    name: str
    title: str
    story: str
    endings: Mapping[str, str]
    document: Document
    """The whole merged document, built-in content included, for a save to keep."""
    box: Box
    layout: Layout
    plan: WorldPlan
    decks: Mapping[str, Deck]
    node_pool: tuple[str, ...]
    named_nodes: tuple[str, ...]
    """The cards of the pool that are always dealt (L2)."""
    script: Mapping[str, tuple[object, ...]]
    """The first outcomes of each stream of chance."""
    triggers: Mapping[int, tuple[Trigger, ...]]
    """The starting triggers, by crew size."""
    time: int
    high_trust: bool
    stock: Mapping[str, int]
    notes: PuzzleNotes
    drawings: tuple[Drawing, ...] = ()
    pack_names: tuple[str, ...] = ()
    packs: tuple[Pack, ...] = ()
    """The named packs that are installed. A save opens without its packs."""
    under: Document = field(default_factory=dict)
    source: Source | None = None
    """The level's file. A level that comes from a save has no source, and nothing `under` it."""

    @property
    def is_position(self) -> bool:
        return not self.box.objectives

    @property
    def hides_nodes(self) -> bool:
        return bool(self.plan.stack) or any(node.card is None for node in self.layout.nodes)

    @property
    def is_puzzle(self) -> bool:
        """Whether the level has a goal, a crew and a few turns, with nothing hidden (F30)."""
        is_short = 0 < self.box.turns <= MOST_PUZZLE_TURNS
        return (
            is_short and bool(self.layout.explorers) and not (self.is_position or self.hides_nodes)
        )

    @property
    def has_setup(self) -> bool:
        """Whether it has setup choices and a difficulty. Otherwise it starts as it is laid."""
        return not (self.is_position or self.is_puzzle)

    @property
    def challenges(self) -> Mapping[str, ChallengeCard]:
        """The challenges that a crew can take on here."""
        return self.box.challenges if self.has_setup else {}

    def opening(
        self, names: Sequence[str], difficulty: str, challenges: tuple[str, ...] = ()
    ) -> State:
        """Returns the table before setup. Its agenda holds the shuffles and the setup choices."""
        box, layout = with_challenges(self.box, challenges), self.layout
        explorers = tuple(layout.explorers) or self._crew(names)
        chosen = box.difficulties[difficulty]
        if self.has_setup:
            explorers = tuple(
                replace(e, endurance=min(e.endurance, max(1, e.endurance + chosen.endurance)))
                for e in explorers
            )
        held = [discipline for explorer in explorers for discipline in explorer.comprehension]
        tokens = box.numbers.comprehension_tokens
        state = State(
            box=box,
            world=self.plan.world(len(explorers)),
            explorers=explorers,
            nodes=tuple(layout.nodes),
            decks={**self.decks, distress.DECK: self._distress_deck(explorers)},
            comprehension={name: max(0, tokens - held.count(name)) for name in DISCIPLINES},
            time=self.time,
            high_trust=self.high_trust,
            data=self.stock["data"],
            materials=self.stock["materials"],
            power=self.stock["power"],
            triggers=self.triggers[len(explorers)],
            opportunities=tuple(layout.opportunities),
            structures=tuple(layout.structures),
            tokens=tuple(layout.tokens),
            counters=dict(box.counters),
        )
        agenda = [*self.plan.shuffles, *setup.opening(state, chosen, self.has_setup)]
        if layout.starter:
            agenda[-1] = BeginTurn(layout.starter)
        return replace(state, agenda=tuple(reversed(agenda)))

    def _crew(self, names: Sequence[str]) -> tuple[Explorer, ...]:
        ship = next(node.id for node in self.layout.nodes if node.card == SCARAB)
        return tuple(new_explorer(self.box, seat, name, ship) for seat, name in enumerate(names))

    def _distress_deck(self, explorers: tuple[Explorer, ...]) -> Deck:
        pool = self.decks[distress.DECK].pool
        size = self.box.numbers.distress_per_explorer * len(explorers)
        held = sum(len(explorer.distress) for explorer in explorers)
        return Deck(pool, max(0, min(len(pool), size - held)))


def puzzle_key(level: Level) -> str:
    """Returns a puzzle's name if it is shipped or generated, and else a digest of its file."""
    source = level.source
    is_shipped = source and source.pack and source.pack.name in manifests()
    is_users = source and (source.path or source.pack) and not is_shipped
    return file_key(source) if source and is_users else level.name


def file_key(source: Source) -> str:
    """Returns a key that survives renaming, rewording or reformatting the file. Raises BadFile."""
    played = folded(parse_toml(source.text, source.file), without=_ONLY_SHOWN)
    return f"#{blake2b(json.encode(played, order='sorted'), digest_size=8).hexdigest()}"
