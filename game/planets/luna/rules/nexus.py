"""Dealing, turning and flipping nexus cards, and putting LUNA on one (L1, L4, L10, L12)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from game.engine import Asking, Menu, Option, Refusal
from game.engine.templates import say
from game.framework import pieces
from game.framework.phrases import Cause, Choice, Effect, tell
from game.framework.state import Chance, Run, State, set_world, without
from game.framework.words import TURNED, TURNS, spot
from game.planets.luna.rules import messages
from game.planets.luna.rules.verbs import FLIP_NEXUS, PLACE_LUNA, TURN_NEXUS
from game.planets.luna.rules.world import Nexus, cards, luna_nexus, world

_GROUPS = ("LUNA's nexus", "every nexus", "every nexus here", "every unmatched nexus")
_PICKS = ("a nexus", "a nexus here")


class OnNexus(Effect, frozen=True):
    terms = {
        "every nexus here": "every nexus touching {they:your|their} node",
        "every unmatched nexus": "every nexus that does not match the roll",
        "a nexus here": "a nexus touching {they:your|their} node",
    }
    which: str


def _lay(run: Run, *changed: Nexus) -> None:
    laid = list(world(run.state).nexus)
    for nexus in changed:
        laid[nexus.id] = nexus
    set_world(run, nexus=tuple(laid))


def turn(run: Run, by: Cause, nexus: Nexus, quarters: int) -> None:
    _lay(run, replace(nexus, turned=(nexus.turned + quarters) % 4))
    tell(run, by, messages.NEXUS_TURNED, nexus.piece, nexus=nexus, way=TURNED[quarters])


def flip(run: Run, by: Cause, cards: list[Nexus]) -> None:
    if cards:
        _lay(run, *[replace(nexus, flipped=not nexus.flipped) for nexus in cards])
        event = messages.SEVERAL_FLIPPED if cards[1:] else messages.NEXUS_FLIPPED
        tell(run, by, event, *(n.piece for n in cards), nexus=cards[0], count=len(cards))


class OnGroup(OnNexus, frozen=True):
    words = {"which": _GROUPS}

    def cards(self, state: State, by: Cause) -> list[Nexus]:
        cards = world(state).nexus
        if self.which == "LUNA's nexus":
            return [luna_nexus(state)]
        if self.which == "every unmatched nexus":
            return [nexus for nexus in cards if state.roll not in nexus.matches]
        if self.which == "every nexus here":
            return [nexus for nexus in cards if nexus.touches(state.node_of(by.seat).at)]
        return list(cards)


class TurnNexusGroup(OnGroup, frozen=True):
    phrase = "turn {which}"
    keywords = "select energy quarter"
    wording = "{who:turn|turns} {which} a quarter clockwise"

    def apply(self, run: Run, by: Cause) -> None:
        for nexus in self.cards(run.state, by):
            turn(run, by, nexus, 1)


class FlipNexusGroup(OnGroup, frozen=True):
    phrase = "flip {which}"
    keywords = "select energy die roll"
    wording = "{who:flip|flips} {which}"

    def apply(self, run: Run, by: Cause) -> None:
        flip(run, by, self.cards(run.state, by))


class OnPick(OnNexus, Choice, frozen=True):
    words = {"which": _PICKS}

    def barred(self, state: State, by: Cause, nexus: Nexus) -> Refusal | None:
        if self.which == "a nexus" or nexus.touches((node := state.node_of(by.seat)).at):
            return None
        return messages.NOT_TOUCHING(node.piece, rule=by.rule, node=node)

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        for nexus in world(state).nexus:
            if not self.barred(state, by, nexus):
                return None
        return self.impossible(state, by)


class _Handling(NamedTuple):
    """The options that are about one nexus."""

    turns: list[Option]
    flip: Option
    place_luna: Option


@lru_cache(maxsize=1024)
def _handling(nexus: Nexus) -> _Handling:
    at, piece = nexus.at, nexus.piece
    return _Handling(
        [Option(TURN_NEXUS(at, TURNS[way]), nexus, piece, turn=way) for way in (1, -1, 2)],
        Option(FLIP_NEXUS(at), nexus, piece, flip=True),
        Option(PLACE_LUNA(at), nexus, pieces.LUNA, piece),
    )


class TurnNexus(OnPick, frozen=True):
    phrase = "turn {which}"
    keywords = "select energy quarter"
    wording = "{who:turn|turns} {which} a quarter, either way"
    kind = "turn nexus"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for nexus in world(state).nexus:
            refusal = self.barred(state, by, nexus)
            clockwise, anticlockwise, half = _handling(nexus).turns
            menu.add(clockwise, refusal)
            menu.add(anticlockwise, refusal)
            if menu.wide:
                menu.add(half, refusal or messages.QUARTER_ONLY(by.piece, rule=by.rule))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        turn(run, by, option.value, option.turn)


class FlipNexus(OnPick, frozen=True):
    phrase = "flip {which}"
    keywords = "select energy die roll"
    wording = "{who:flip|flips} {which}"
    kind = "flip nexus"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for nexus in world(state).nexus:
            menu.add(_handling(nexus).flip, self.barred(state, by, nexus))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        flip(run, by, [option.value])


class PlaceLuna(Choice, frozen=True):
    phrase = "place LUNA"
    wording = "{who:put|puts} LUNA on any other nexus"
    kind = "place luna"

    def barred(self, state: State, nexus: Nexus) -> Refusal | None:
        return None

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        for nexus in without(world(state).nexus, luna_nexus(state)):
            if not self.barred(state, nexus):
                return None
        return self.impossible(state, by)

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for nexus in without(world(state).nexus, luna_nexus(state)):
            menu.add(_handling(nexus).place_luna, self.barred(state, nexus))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        set_world(run, luna=option.value.id)
        tell(run, by, messages.LUNA_PLACED, pieces.LUNA, option.onto, nexus=option.value)


class RedirectLuna(PlaceLuna, frozen=True):
    phrase = "redirect LUNA"
    keywords = "place new energy die"
    wording = "{who:put|puts} LUNA on another nexus that matches the roll"
    lack = "No nexus matches"

    def barred(self, state: State, nexus: Nexus) -> Refusal | None:
        if state.roll in nexus.matches:
            return None
        return messages.NO_MATCH(pieces.DIE, nexus.piece, roll=state.roll)


class DealNexus(Chance, frozen=True):
    """Deals a card from the pool to the first of `places`, any way up and any way round."""

    of_stream = "nexus"
    places: tuple[int, ...]
    pool: tuple[str, ...]

    def outcomes(self, state: State) -> Sequence[tuple[str, int, bool]]:
        return list(product(self.pool, range(4), (False, True)))

    def parts(self, outcome: tuple[str, int, bool]) -> tuple[str, ...]:
        name, turned, flipped = outcome
        return name, say("{flipped:Front|Back} turned {n}", flipped=flipped, n=90 * turned)

    def asking(self, state: State, said: tuple[str, ...]) -> Asking:
        place = world(state).nexus[self.places[0]]
        if said:
            return Asking(say("Say which way {card} lies", card=said[0]), "nexus", place.piece)
        return Asking(say("Say which nexus is at {at}", at=spot(place.at)), "nexus", place.piece)

    def laid(self, state: State, outcome: tuple[str, int, bool]) -> Nexus:
        name, turned, flipped = outcome
        card, place = cards(state).nexus[name], world(state).nexus[self.places[0]]
        return Nexus(place.id, place.at, card.diagram, card.matches, turned, flipped)

    def resolve(self, run: Run, outcome: tuple[str, int, bool]) -> None:
        _lay(run, self.laid(run.state, outcome))
        if self.places[1:]:
            run.push(DealNexus(self.places[1:], without(self.pool, outcome[0])))
