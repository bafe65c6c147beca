"""Focus and trust (F4, F10)."""

from __future__ import annotations

from functools import lru_cache
from typing import ClassVar

from msgspec.structs import replace

from game.engine import Menu, Option, Refusal
from game.framework import events, pieces, verbs
from game.framework.effects.timeline import Personal, advance_time, unconscious
from game.framework.phrases import Cause, Choice, Effect, tell
from game.framework.state import Explorer, Run, State, put_explorer, swapped
from game.framework.words import CUBES, MOST_FOCUS, WORDS


def turn_cube(run: Run, seat: int, cube: int, change: int) -> int:
    """Turns a cube as far as it goes. Returns the focus that it lacked, which costs time."""
    explorer = run.state.explorers[seat]
    pips = explorer.focus[cube] + change
    lacking = -pips if pips < 0 else 0
    focus = swapped(explorer.focus, cube, MOST_FOCUS if pips > MOST_FOCUS else pips + lacking)
    put_explorer(run, replace(explorer, focus=focus))
    return lacking


def _change_focus(run: Run, by: Cause, seat: int, cube: int, change: int) -> None:
    before = run.state.explorers[seat]
    lacking = turn_cube(run, seat, cube, change)
    pips = run.state.explorers[seat].focus[cube]
    if pips != before.focus[cube]:
        event = events.FOCUS_ROSE if change > 0 else events.FOCUS_FELL
    else:
        event = events.NO_FOCUS_TO_LOSE if lacking else events.FOCUS_WASTED
    name = WORDS[CUBES[cube]]
    tell(run, by, event, pieces.cube(seat, cube), explorer=before, cube=name, pips=pips)
    if lacking:
        advance_time(run, by, lacking)


@lru_cache(maxsize=64)
def _cube_picks(seat: int, name: str) -> list[Option]:
    return [
        Option(verbs.FOCUS(name, cube), (seat, index), pieces.cube(seat, index))
        for index, cube in enumerate(CUBES)
    ]


class FocusChange(Personal, Choice, frozen=True):
    """Points of focus, each on a cube of the players' choice."""

    kind = "focus"
    question = "{effect}; pick a cube"
    sign: ClassVar[int]
    n: int

    def takers(self, state: State, by: Cause) -> tuple[Explorer, ...]:
        return (state.explorers[by.seat],)

    def excuse(self, state: State, seat: int) -> Refusal | None:
        """Returns why an explorer is left out: the unconscious have no focus to give (F8)."""
        return unconscious(state, seat) if self.sign < 0 else None

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        takers = self.takers(state, by)
        ended = (MOST_FOCUS if self.sign > 0 else 0,) * len(CUBES)
        # With every cube at the end of its range, the pick changes nothing.
        moot = not [t for t in takers if t.focus != ended and not self.excuse(state, t.seat)]
        for taker in takers:
            options = _cube_picks(taker.seat, taker.name)
            if refusal := self.excuse(state, taker.seat):
                menu.refuse(Menu(options=options), refusal)
            elif moot:
                menu.add(options[0])
                return
            else:
                menu.options.extend(options)

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        if self.n > 1:
            run.push(type(self)(self.n - 1).step(by))
        seat, cube = option.value
        _change_focus(run, by, seat, cube, self.sign)


class GainFocus(FocusChange, frozen=True):
    phrase = "gain {n} focus"
    wording = "{who:gain|gains} {n} [focus]"
    blocked = Effect.blocked
    sign = 1


class LoseFocus(FocusChange, frozen=True):
    phrase = "lose {n} focus"
    wording = "{who:lose|loses} {n} [focus]"
    sign = -1


class Shared(FocusChange, frozen=True):
    question = "{effect}; pick anyone's cube"
    blocked = Effect.blocked

    def takers(self, state: State, by: Cause) -> tuple[Explorer, ...]:
        return state.crew()


class ShareGain(Shared, GainFocus, frozen=True):
    phrase = "share +{n} focus"
    wording = "{who:share|shares} +{n} [focus] among the crew"


class ShareLoss(Shared, LoseFocus, frozen=True):
    phrase = "share -{n} focus"
    wording = "{who:share|shares} −{n} [focus] among the crew"


class GainOnCube(Effect, frozen=True):
    phrase = "gain {n} {cube}"
    wording = "{who:gain|gains} {n} {cube}"
    n: int
    cube: str

    def apply(self, run: Run, by: Cause) -> None:
        _change_focus(run, by, by.seat, CUBES.index(self.cube), self.n)


class LoseOnCube(Personal, frozen=True):
    phrase = "lose {n} {cube}"
    wording = "{who:lose|loses} {n} {cube}"
    n: int
    cube: str

    def apply(self, run: Run, by: Cause) -> None:
        if not self.blocked(run.state, by):
            _change_focus(run, by, by.seat, CUBES.index(self.cube), -self.n)


class TrustChange(Effect, frozen=True):
    high: ClassVar[bool]

    def apply(self, run: Run, by: Cause) -> None:
        state, level = run.state, "high" if self.high else "low"
        if state.high_trust != self.high:
            run.set(high_trust=self.high)
            tell(run, by, events.TRUST_CHANGED, pieces.TRUST, level=level)
        elif points := state.box.numbers.trust_focus:
            share = ShareGain(points) if self.high else ShareLoss(points)
            crew = Cause(state.turn.seat, "F10", f"Trust is already {level}", pieces.TRUST)
            tell(run, crew, events.TRUST_UNCHANGED, pieces.TRUST, level=level, effect=share)
            run.push(share.step(crew))


class GainTrust(TrustChange, frozen=True):
    phrase = "gain trust"
    keywords = "group"
    wording = "{who:gain|gains} [trust]"
    high = True


class LoseTrust(TrustChange, frozen=True):
    phrase = "lose trust"
    keywords = "group"
    wording = "{who:lose|loses} [trust]"
    high = False
