"""Reads the ids and spellings that were stored while a name's id still dropped its marks.

The id of "किला" was then "क-ल". Levels, lessons, saves and programs may all hold that form.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from game.framework.box import Box
from game.framework.words import slug


def unmarked(name_id: str) -> str:
    """Returns an id as it was stored without its marks."""
    return name_id if name_id.isascii() else re.sub(r"[\W_]+", "-", name_id).strip("-")


def marked(stored: str, ids: Collection[str]) -> str:
    """Returns the id that a stored one means, or the stored one if it means none of them."""
    if not stored or stored in ids:
        return stored
    return next((each for each in ids if unmarked(each) == stored), stored)


def marked_piece(piece: str, box: Box) -> str:
    """Returns today's id of a card, a structure or an action space, such as "card:किला"."""
    kind, _, key = piece.partition(":")
    if piece.isascii() or kind not in ("card", "structure", "slot"):
        return piece
    return f"{kind}:{marked(key, space_ids(box) if kind == 'slot' else _card_ids(box))}"


def space_ids(box: Box) -> list[str]:
    parts = (part for objective in box.objectives for part in objective.open_parts(()))
    spaces = [*box.dashboard, *box.shared, *box.abilities.values()]
    spaces += [space for card in box.structures.values() for space in (card.build, card.destroy)]
    spaces += [space for card in box.nodes.values() for space in card.actions()]
    spaces += [card.action for card in box.opportunities.values()]
    return [space.id for space in (*spaces, *(space for part in parts for space in part.actions))]


def _card_ids(box: Box) -> list[str]:
    held = (*box.breakthroughs, *box.discoveries, *box.anomalies, *box.distress, *box.traits)
    laid = (*box.structures, *box.tokens, *box.opportunities, *box.abilities, *box.triggers)
    return [*map(slug, (*held, *laid, *box.nodes))]


def place_among(said: str, spellings: Sequence[str], box: Box, crew: Sequence[str]) -> int | None:
    """Returns the index of the spelling that `said` is an unmarked form of. All are folded."""
    if said.isascii() and all(map(str.isascii, spellings)):
        return None
    # A word that names something as it stands is not taken for another that has lost its marks.
    names = {*space_ids(box), *_card_ids(box), *" ".join(crew).split()}

    def places(words: list[str]) -> list[int]:
        return [
            place
            for place, today in enumerate(map(str.split, spellings))
            if len(today) == len(words)
            and all(
                word == new or (word == unmarked(new) and word not in names)
                for word, new in zip(words, today, strict=True)
            )
        ]

    found = places(said.split())
    if not found and (repeat := re.fullmatch(r"(.+)-([2-9])", said)):
        # Options that were then spelled alike were numbered.
        found = places(repeat[1].split())[int(repeat[2]) - 1 :]
    return found[0] if found else None
