"""Effects that turn and flip nexus cards, or put LUNA on one (L4, L10, L12)."""

from __future__ import annotations

from msgspec.structs import replace

from game.engine import Menu, Option, Refusal
from game.framework import pieces
from game.framework.phrases import Cause, Choice, Effect, tell
from game.framework.state import Run, State, set_world, swapped
from game.framework.words import TURNED, TURNS, spot
from game.planets.luna.rules.world import Nexus, her_nexus, world

_GROUPS = ("LUNA's nexus", "every nexus", "every nexus here", "every unmatched nexus")
_PICKS = ("a nexus", "a nexus here")
_SAID = {
    "every nexus here": "every nexus touching your node",
    "every unmatched nexus": "every nexus that does not match the roll",
    "a nexus here": "a nexus touching your node",
}


def _among(state: State, by: Cause, which: str, nexus: Nexus) -> bool:
    if which == "LUNA's nexus":
        return nexus.id == world(state).luna
    if which == "every unmatched nexus":
        return state.roll not in nexus.matches
    return not which.endswith("here") or nexus.touches(state.node_of(by.seat).at)


def _lay(run: Run, nexus: Nexus) -> None:
    set_world(run, nexus=swapped(world(run.state).nexus, nexus.id, nexus))


def turn(run: Run, by: Cause, nexus: Nexus, quarters: int) -> None:
    _lay(run, replace(nexus, turned=(nexus.turned + quarters) % 4))
    tell(run, by, "turn nexus", f"{nexus.name} turns {TURNED[quarters]}.", nexus.piece)


def flip(run: Run, by: Cause, cards: list[Nexus]) -> None:
    for nexus in cards:
        _lay(run, replace(nexus, flipped=not nexus.flipped))
    if cards:
        text = f"{cards[0].name} flips." if len(cards) == 1 else f"{len(cards)} nexus cards flip."
        tell(run, by, "flip nexus", text, *(nexus.piece for nexus in cards))


class OnGroup(Effect, frozen=True):
    words = {"which": _GROUPS}
    which: str

    def cards(self, state: State, by: Cause) -> list[Nexus]:
        return [nexus for nexus in world(state).nexus if _among(state, by, self.which, nexus)]


class TurnNexusGroup(OnGroup, frozen=True):
    phrase = "turn {which}"

    def text(self) -> str:
        return f"turn {_SAID.get(self.which, self.which)} a quarter clockwise"

    def apply(self, run: Run, by: Cause) -> None:
        for nexus in self.cards(run.state, by):
            turn(run, by, nexus, 1)


class FlipNexusGroup(OnGroup, frozen=True):
    phrase = "flip {which}"

    def text(self) -> str:
        return f"flip {_SAID.get(self.which, self.which)}"

    def gist(self) -> str:
        return f"flip {self.which}".replace("every unmatched nexus", "unmatched")

    def apply(self, run: Run, by: Cause) -> None:
        flip(run, by, self.cards(run.state, by))


class OnPick(Choice, frozen=True):
    words = {"which": _PICKS}
    which: str

    def barred(self, state: State, by: Cause, nexus: Nexus) -> Refusal | None:
        if _among(state, by, self.which, nexus):
            return None
        node = state.node_of(by.seat)
        return Refusal(by.rule, "that nexus does not touch {}", (node.name,), (node.piece,))


class TurnNexus(OnPick, frozen=True):
    phrase = "turn {which}"
    kind = "turn nexus"

    def text(self) -> str:
        return f"turn {_SAID.get(self.which, self.which)} a quarter, either way"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for nexus in world(state).nexus:
            refusal = self.barred(state, by, nexus)
            piece, at = nexus.piece, spot(nexus.at)
            for way in (1, -1):
                menu.add(Option(f"turn {at} {TURNS[way]}", nexus, piece, turn=way), refusal)
            if menu.wide:
                too_far = Refusal(by.rule, "a nexus turns one quarter, not two", (), (by.piece,))
                menu.add(Option(f"turn {at} {TURNS[2]}", nexus, piece, turn=2), refusal or too_far)

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        turn(run, by, option.value, option.turn)


class FlipNexus(OnPick, frozen=True):
    phrase = "flip {which}"
    kind = "flip nexus"

    def text(self) -> str:
        return f"flip {_SAID.get(self.which, self.which)}"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for nexus in world(state).nexus:
            option = Option(f"flip {spot(nexus.at)}", nexus, nexus.piece, flip=True)
            menu.add(option, self.barred(state, by, nexus))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        flip(run, by, [option.value])


class PlaceLuna(Choice, frozen=True):
    phrase = "place LUNA"
    kind = "place luna"

    def text(self) -> str:
        return "put LUNA on any other nexus"

    def barred(self, state: State, nexus: Nexus) -> Refusal | None:
        return None

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for nexus in world(state).nexus:
            if nexus is not her_nexus(state):
                option = Option(f"luna {spot(nexus.at)}", nexus, pieces.LUNA, nexus.piece)
                menu.add(option, self.barred(state, nexus))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        set_world(run, luna=option.value.id)
        tell(run, by, "luna", f"LUNA goes to {option.value.name}.", pieces.LUNA, option.onto)


class RedirectLuna(PlaceLuna, frozen=True):
    phrase = "redirect LUNA"

    def text(self) -> str:
        return "put LUNA on another nexus that matches the roll"

    def gist(self) -> str:
        return "move LUNA"

    def barred(self, state: State, nexus: Nexus) -> Refusal | None:
        if state.roll in nexus.matches:
            return None
        why = "that nexus does not match the roll of {}"
        return Refusal("L12", why, (state.roll,), (pieces.DIE, nexus.piece))
