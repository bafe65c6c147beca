"""What the base game knows of a level's cards and conditions. A planet adds its own."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property

from game.checking import messages
from game.checking.carrying import can_get_to
from game.content.cards import CREW_SIZES
from game.content.documents import Document, value_at
from game.content.level import Level
from game.content.problems import Key, Problem
from game.framework.conditions import goals, needs
from game.framework.effects.discoveries import ANOMALIES
from game.framework.effects.tokens import TokenEffect
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import Effect, Phrase
from game.framework.words import SCARAB


def at_most(most: int, asked: int, remedy: str) -> Problem | None:
    return messages.TOO_FEW(most=most, remedy=remedy) if asked > most else None


class Checker:
    deckless: tuple[str, ...] = ("trigger", "token", "counter", "edge")
    """The kinds of card that come into play only by being named."""

    def __init__(self, level: Level) -> None:
        self.level = level

    def kinds(self) -> dict[str, Mapping[str, object]]:
        """Returns the box's cards by kind and name. A planet adds its own kinds."""
        return {**self.level.box.cards()}

    @cached_property
    def cards(self) -> dict[Key, object]:
        """The cards that can hold phrases, and the objectives, by their keys in the file."""
        found: dict[Key, object] = {
            ("cards", kind, name): card
            for kind, cards in self.kinds().items()
            for name, card in cards.items()
        }
        return found | {("objective", n): o for n, o in enumerate(self.level.box.objectives, 1)}

    @cached_property
    def phrases(self) -> list[Phrase]:
        return [phrase for card in self.cards.values() for phrase in all_phrases(card)]

    @cached_property
    def possible_nodes(self) -> set[str]:
        level, layout = self.level, self.level.layout
        fixed = [node.card for node in layout.nodes if node.card]
        fixed += [face.card for face in layout.hidden.values()]
        open_to_chance = self.most_nodes - len(fixed) > len(level.named_nodes)
        return {*fixed, *(level.node_pool if open_to_chance else level.named_nodes)}

    @property
    def most_nodes(self) -> int:
        return len(self.level.layout.nodes) + self.level.plan.stack

    @property
    def most_besides_scarab(self) -> int:
        return self.most_nodes - (SCARAB in self.possible_nodes)

    def why_never(self, condition: Phrase) -> Problem | None:
        """Returns why a goal or a need can never hold, or None if it may."""
        box, crew = self.level.box, self.level.layout.explorers
        match condition:
            case goals.Delivered(node=node, token=token, n=n):
                is_stuck = not can_get_to(self.level, self.cards, token, node)
                stuck = messages.NOT_PICKED_UP(token=token) if is_stuck else None
                return self.no_node(node) or self._too_few_tokens(token, n) or stuck
            case goals.Found(node=node) | needs.AtNode(node=node):
                return self.no_node(node)
            case goals.Revealed(n=n):
                return at_most(self.most_besides_scarab, n, "add nodes")
            case goals.Stocked(resource="power", n=n):
                return at_most(box.numbers.power, n, "raise framework.power")
            case goals.Built(structure=structure) | needs.AtStructure(structure=structure):
                return self._unbuildable(structure)
            case goals.Cleared(token=token) if self._laid(token) and not self._effects_on(token):
                return messages.TOKEN_STAYS(token=token)
            case goals.Holding(n=n):
                most = min(len(box.discoveries), len(self._anomalies()))
                return at_most(most, n, "add discoveries and anomalies")
            case needs.AtToken(token=token):
                return self._too_few_tokens(token, 1)
            case needs.Company(n=n):
                return at_most(len(crew) or max(CREW_SIZES), n, "remove it")
            case needs.Comprehension(discipline=discipline):
                held = sum(explorer.comprehension.count(discipline) for explorer in crew)
                most = max(held, box.numbers.comprehension_tokens)
                asked = getattr(condition, "n", 1)
                return at_most(most, asked, "raise framework.comprehension_tokens")
            case needs.Property(property=wanted):
                held_by = [*map(box.anomalies.get, self._anomalies()), *box.distress.values()]
                if all(getattr(card, "property", "") != wanted for card in held_by):
                    return messages.NO_PROPERTY()
        return None

    def no_node(self, node: str) -> Problem | None:
        return None if node in self.possible_nodes else messages.NO_SUCH_NODE(node=node)

    def _unbuildable(self, structure: str) -> Problem | None:
        box = self.level.box
        if structure not in box.structures:
            return messages.NO_STRUCTURE(structure=structure)
        has_site = any(box.nodes[node].build_site for node in self.possible_nodes)
        return None if has_site else messages.NO_BUILD_SITE()

    def _anomalies(self) -> list[str]:
        held = [d.anomaly for explorer in self.level.layout.explorers for d in explorer.discoveries]
        return [*held, *self.level.decks[ANOMALIES].pool]

    def _laid(self, token: str) -> int:
        return sum(each.name == token for each in self.level.layout.tokens)

    def _effects_on(self, token: str) -> list[Effect]:
        effects = (phrase for phrase in self.phrases if isinstance(phrase, Effect))
        return [effect for effect in effects if getattr(effect, "token", None) == token]

    def _too_few_tokens(self, token: str, asked: int) -> Problem | None:
        # An effect that names the token, and is not a `TokenEffect`, may add more of them.
        if not all(isinstance(effect, TokenEffect) for effect in self._effects_on(token)):
            return None
        laid = self._laid(token)
        return at_most(laid, asked, "lay out more") if laid else messages.NO_TOKEN(token=token)


def key_of(document: Document, card: Key, path: Key) -> Key | None:
    """Returns the document's key for the phrase at `path` in a card, or None if it has none.

    A card's fields are named after its keys, but some are plural and some only group others.
    """
    key = card
    for part in path:
        spellings = (part, part.removesuffix("s")) if isinstance(part, str) else (part,)
        key += next(((s,) for s in spellings if value_at(document, *key, s) is not None), ())
    return key if isinstance(value_at(document, *key), str) else None
