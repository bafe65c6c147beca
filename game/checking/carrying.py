"""Works out whether anything in a level can get a token onto a certain node."""

from __future__ import annotations

from collections.abc import Mapping

from game.content.errors import fold
from game.content.level import Level
from game.content.problems import Key
from game.framework.by_hand import ByHand
from game.framework.effects import nodes, tokens
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import Effect, Phrase
from game.framework.places import NamedNode, NodeAt
from game.framework.words import At


def can_get_to(level: Level, cards: Mapping[Key, object], token: str, node: str) -> bool:
    """Whether the token starts on the node or in a hand, or some card could take it there."""
    layout = level.layout
    names = {each.id: each.card for each in layout.nodes}
    names |= {index: face.card for index, face in layout.hidden.items()}
    homes = [each for each in layout.nodes if names[each.id] == node]
    starts = (each.node for each in layout.tokens if each.name == token)
    if any(start is None or names[start] == node for start in starts):
        return True
    places = [home.at for home in homes]
    return any(
        _may_bring(phrase, token, node, places, key[:2] == ("cards", "node") and key[2] != node)
        for key, card in cards.items()
        for phrase in all_phrases(card)
    )


def _may_bring(phrase: Phrase, token: str, node: str, places: list[At], is_elsewhere: bool) -> bool:
    """`is_elsewhere` tells whether the phrase is on the card of some other node."""
    if isinstance(phrase, ByHand):
        return fold(token) in fold(phrase.said)
    if not isinstance(phrase, Effect) or getattr(phrase, "token", None) != token:
        return False
    match phrase:
        case tokens.Clear() | tokens.SetDown() | nodes.ClearFrom():
            return False
        case tokens.PutTokenHere():
            return not is_elsewhere
        case tokens.PutTokenAt(at=at) | nodes.OnNodes(nodes=NodeAt(at=at)):
            return at in places
        case nodes.OnNodes(nodes=NamedNode(node=named)):
            return named == node
    return True
