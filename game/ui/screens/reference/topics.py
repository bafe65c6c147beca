"""What the library lists: each rule, each kind of card and each part of the legend."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from game.content.errors import fold
from game.content.library import built_in_levels, load_level
from game.content.rulebook import Rule, rules
from game.controller.controller import Controller
from game.controller.known import known_cards, known_objectives
from game.controller.setup import make_setup
from game.engine.templates import join, say
from game.manifest import manifests
from game.ui.art.whole_cards import WholeCard
from game.ui.layout import legend
from game.ui.layout.base_game_view import view_for
from game.ui.layout.components import cargo, details, edge_marks, triggers
from game.ui.layout.legend import Sign
from game.ui.screens.packs.samples import Samples

Part = Literal["Rules", "Cards", "Legend"]
PARTS: tuple[Part, ...] = ("Rules", "Cards", "Legend")


class Topic(NamedTuple):
    """One row of the library's list. It has a rule, some cards or some signs."""

    part: Part
    title: str
    rule: Rule | None = None
    cards: tuple[WholeCard, ...] = ()
    signs: tuple[Sign, ...] = ()

    @property
    def id(self) -> str:
        return self.rule.id if self.rule else f"{self.part}:{self.title}"


def rule_topics() -> list[Topic]:
    return [Topic("Rules", rule.title, rule) for rule in rules().values()]


def _cards_of(game: Controller) -> dict[str, tuple[WholeCard, ...]]:
    samples, state = Samples(game.level), game.state

    def whole(kind: str, name: str) -> WholeCard:
        if kind == "token":
            # What a token means depends on this game's triggers and objective.
            return WholeCard(details.token(state, name), cargo.token_look(state, name))
        return samples.whole(kind, name)

    return {
        view_for(state).kind_name(kind, several=True): tuple(whole(kind, name) for name in names)
        for kind, names in known_cards(game).items()
    }


def threat_signs(game: Controller) -> Iterator[Sign]:
    """Yields the mark of each known token and trigger, and the rim that it draws on a node."""
    state, known, view = game.state, known_cards(game), view_for(game.state)
    tokens, rims = known.get("token", []), view.rims
    marks = {name: cargo.token_look(state, name) for name in tokens}
    timed = {triggers.mark(state, name): name for name in known.get("trigger", [])}
    listed = {*marks.values(), *(each for sign in view.signs for each in sign.looks)}
    marks |= {name: mark for mark, name in timed.items() if mark not in listed}
    others = [*timed.values(), *(each.name for each in known_objectives(game))]
    for name in dict.fromkeys([*marks, *(name for name in others if name in rims)]):
        looks = [marks[name]] if name in marks else []
        trigger = timed.get(looks[0]) if looks else None
        looks += [legend.rimmed(rims[name])] if name in rims else []
        meaning = (
            "A token." if name in tokens else "",
            say("On the timeline, the {name} trigger.", name=trigger) if trigger else "",
            "A node with this rim is under its threat." if name in rims else "",
        )
        yield Sign(name, join(meaning), tuple(looks), "F24" if name in tokens else "F7")


def _edge_signs(game: Controller) -> Iterator[Sign]:
    box = game.state.box
    for name in known_cards(game).get("edge", []) if box.edges else ():
        yield Sign(name, edge_marks.meaning(box, name), (edge_marks.sample(box, name),), "F15")


def _legend(games: Sequence[Controller]) -> list[Topic]:
    groups = dict(legend.SIGNS)
    for game in games:
        title = manifests()[game.state.box.planet.name].title
        groups[title] = (*view_for(game.state).signs, *_edge_signs(game), *threat_signs(game))
    return [Topic("Legend", title, signs=signs) for title, signs in groups.items() if signs]


def game_topics(game: Controller) -> list[Topic]:
    """Returns the cards and the legend of one game, as far as it has been played."""
    met = (details.way(each)._replace(kicker="Objective") for each in known_objectives(game))
    kinds = {"Objectives": tuple(map(WholeCard, met)), **_cards_of(game)}
    found = [Topic("Cards", title, cards=cards) for title, cards in kinds.items() if cards]
    return found + _legend([game])


@cache
def box_topics() -> list[Topic]:
    """Returns the cards that anyone may read before a game: those of each planet's first task."""
    firsts = {name.partition("/")[0]: name for name in reversed(built_in_levels())}
    levels = [load_level(firsts[planet]) for planet in manifests() if planet in firsts]
    games = [
        Controller(level, make_setup(level, seed=0, challenges=[*level.challenges]))
        for level in levels
    ]
    planets: dict[str, dict[WholeCard, list[str]]] = {}
    for game in games:
        for title, cards in _cards_of(game).items():
            for card in cards:
                owners = planets.setdefault(title, {}).setdefault(card, [])
                owners.append(manifests()[game.state.box.planet.name].title)
    found = [
        Topic("Cards", title, cards=tuple(_of_planet(*each) for each in cards.items()))
        for title, cards in planets.items()
    ]
    return found + _legend(games)


def _of_planet(card: WholeCard, planets: list[str]) -> WholeCard:
    kicker = card.about.kicker if planets[1:] else f"{planets[0]} · {card.about.kicker}"
    return card._replace(about=card.about._replace(kicker=kicker))


def search(topics: Sequence[Topic], query: str) -> list[Topic]:
    """Returns what contains every word: a rule by its id, then by name, then by any mention.

    The cards that are found make one topic, and so do the signs.
    """
    if not (words := fold(query).split()):
        return list(topics)

    def holds(*parts: str) -> bool:
        text = fold(" ".join(parts))
        return all(word in text for word in words)

    def rank(topic: Topic) -> tuple[bool, bool]:
        if rule := topic.rule:
            return fold(rule.id) not in words, not holds(rule.id, rule.title)
        return True, not holds(topic.cards[0].about.title if topic.cards else topic.signs[0].name)

    found = [
        topic
        for topic in topics
        if (rule := topic.rule) and holds(rule.id, rule.title, *map(" ".join, rule.statements))
    ]
    cards = [
        card
        for topic in topics
        for card in topic.cards
        if holds(topic.title, card.about.title, card.about.kicker, card.about.body)
    ]
    signs = [sign for topic in topics for sign in topic.signs if holds(sign.name, sign.meaning)]
    cards.sort(key=lambda card: not holds(card.about.title))
    signs.sort(key=lambda sign: not holds(sign.name))
    found += [Topic("Cards", "Cards", cards=tuple(cards))] if cards else []
    found += [Topic("Legend", "Icons and marks", signs=tuple(signs))] if signs else []
    return sorted(found, key=rank)
