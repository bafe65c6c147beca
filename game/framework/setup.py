"""A task's setup choices (F1, F2). The first answer to each is its default."""

from __future__ import annotations

from itertools import permutations

from game.engine import Menu, Option
from game.engine.templates import as_heading
from game.framework import events, pieces, verbs
from game.framework.box import Difficulty
from game.framework.cards import ChallengeCard
from game.framework.decks import Draw
from game.framework.effects.science import Pursue
from game.framework.phrases import Cause, Choice, steps, tell
from game.framework.settle import SETTLE
from game.framework.state import Run, State, Step, set_explorer
from game.framework.task import LayOutObjective
from game.framework.turn import BeginTurn
from game.framework.words import CUBES, WORDS, slug

TRAITS = "trait"
TRAITS_DRAWN = 2


def opening(state: State, difficulty: Difficulty, choices: bool) -> list[Step]:
    """Returns the steps from the box to the first turn. A position or a puzzle has no choices."""
    if not choices:
        return [LayOutObjective(), BeginTurn(0)]
    agenda: list[Step] = []
    pips = difficulty.focus.get(len(state.explorers))
    for explorer in state.explorers:
        by = Cause(explorer.seat, "F1")
        if not explorer.trait:
            agenda.append(DealTraits(by))
        agenda.append(Pursue().step(by))
        if pips:
            agenda.append(SetFocus(pips).step(Cause(explorer.seat, "F2")))
    agenda += state.box.planet.setup(state)
    if difficulty.ability:
        agenda.append(FitAbility().step(Cause(0, "F2")))
    agenda += map(TakeOn, state.box.in_force)
    return [*agenda, LayOutObjective(), PickStarter().step(Cause(0, "F1"))]


class TakeOn(Step, frozen=True):
    """Announces a challenge, and resolves its setup (F31)."""

    card: ChallengeCard

    def perform(self, run: Run) -> None:
        by = Cause(0, self.card.rule, self.card.name, pieces.CHALLENGES)
        tell(run, by, events.CHALLENGE_TAKEN, by.piece, card=self.card.name, rules=self.card.text())
        run.push(*steps(self.card.setup, by), SETTLE)


class DealTraits(Step, frozen=True):
    by: Cause
    hand: tuple[str, ...] = ()

    def perform(self, run: Run) -> None:
        if len(self.hand) < TRAITS_DRAWN and run.state.decks[TRAITS]:
            run.push(DrawTrait(TRAITS, self.by, self.hand))
        else:
            run.push(KeepTrait(self.hand).step(self.by))


class DrawTrait(Draw, frozen=True):
    hand: tuple[str, ...]

    def drawn(self, run: Run, card: str) -> None:
        run.push(DealTraits(self.by, (*self.hand, card)))


class KeepTrait(Choice, frozen=True):
    wording = "keep one trait"
    kind = "trait"
    hand: tuple[str, ...]

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for name in self.hand:
            menu.add(Option(verbs.KEEP(slug(name)), name, label=name))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        explorer = set_explorer(run, by.seat, trait=option.value)
        tell(run, by, events.TRAIT_KEPT, explorer.piece, explorer=explorer, trait=option.value)


class SetFocus(Choice, frozen=True):
    wording = "set your starting focus"
    kind = "starting focus"
    pips: tuple[int, ...]

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for focus in sorted(set(permutations(self.pips)), reverse=True):
            label = ", ".join(f"{WORDS[cube]} {n}" for cube, n in zip(CUBES, focus, strict=True))
            menu.add(Option(verbs.SET_FOCUS(*focus), focus, label=as_heading(label)))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        set_explorer(run, by.seat, focus=option.value)


class FitAbility(Choice, frozen=True):
    wording = "choose the Scarab's ability"
    kind = "ability"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for name in state.box.abilities:
            menu.add(Option(verbs.FIT(slug(name)), name, label=name))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        run.set(ability=option.value)
        slot = pieces.slot(run.state.box.abilities[option.value].id)
        tell(run, by, events.ABILITY_FITTED, slot, ability=option.value)


class PickStarter(Choice, frozen=True):
    wording = "choose who starts"
    kind = "starter"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for explorer in state.explorers:
            name = explorer.name
            menu.add(Option(verbs.START(name), BeginTurn(explorer.seat), label=name))
