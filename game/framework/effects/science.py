"""Insight, comprehension, breakthroughs and pursuits (F11)."""

from __future__ import annotations

from functools import lru_cache

from msgspec.structs import replace

from game.engine import Menu, Option
from game.framework import events, pieces, verbs
from game.framework.decks import Draw
from game.framework.effects.timeline import Personal
from game.framework.in_play import limited
from game.framework.phrases import Cause, Choice, Effect, tell
from game.framework.state import Run, State, Step, put_explorer, set_explorer, without
from game.framework.words import DISCIPLINES, WORDS, name_for, slug


def present(state: State, node_id: int, discipline: str) -> int:
    """Counts the comprehension that the conscious explorers on a node pool (F8)."""
    count = 0
    for each in state.explorers:
        has_any = each.node == node_id and discipline in each.comprehension and each.conscious
        if has_any and not limited(state, each.seat, "no comprehension"):
            count += each.comprehension.count(discipline)
    return count


class GainInsight(Effect, frozen=True):
    phrase = "gain {n} insight"
    wording = "{who:gain|gains} {n:an|#} [insight]"
    gives_insight = True
    n: int

    def apply(self, run: Run, by: Cause) -> None:
        explorer = run.state.explorers[by.seat]
        if self.n > 1:
            run.push(GainInsight(self.n - 1).step(by))
        track = run.state.box.numbers.insight
        insight = explorer.insight + 1
        set_explorer(run, by.seat, insight=insight % track)
        facts = {"explorer": explorer, "insight": insight, "track": track}
        tell(run, by, events.INSIGHT_GAINED, explorer.piece, **facts)
        if insight == track:
            run.push(Pursue().step(Cause(by.seat, "F11", piece=explorer.piece)))
            _comprehend(run, by.seat, explorer.pursuit)


class GainBreakthrough(Effect, frozen=True):
    phrase = "gain a breakthrough"
    wording = "{who:gain|gains} a comprehension and a breakthrough in {they:your|their} pursuit"

    def apply(self, run: Run, by: Cause) -> None:
        _comprehend(run, by.seat, run.state.explorers[by.seat].pursuit)


class GainBreakthroughIn(Effect, frozen=True):
    phrase = "gain a breakthrough in {discipline}"
    wording = "{who:gain|gains} a comprehension and a breakthrough in {discipline}"
    discipline: str

    def apply(self, run: Run, by: Cause) -> None:
        _comprehend(run, by.seat, self.discipline)


def _comprehend(run: Run, seat: int, discipline: str) -> None:
    state = run.state
    explorer = state.explorers[seat]
    by, word = Cause(seat, "F11", piece=explorer.piece), WORDS[discipline]
    if not state.comprehension[discipline]:
        tell(run, by, events.NO_COMPREHENSION_LEFT, explorer.piece, discipline=word)
        return
    run.set(comprehension={**state.comprehension, discipline: state.comprehension[discipline] - 1})
    set_explorer(run, seat, comprehension=(*explorer.comprehension, discipline))
    tell(run, by, events.COMPREHENDED, explorer.piece, explorer=explorer, discipline=word)
    if len(explorer.comprehension) >= state.box.numbers.comprehension_slots:
        run.push(DiscardComprehension().step(by))
    if state.decks[discipline]:
        run.push(DrawBreakthrough(discipline, by))


class LoseInsight(Personal, frozen=True):
    phrase = "lose {n} insight"
    wording = "{who:lose|loses} {n} [insight]"
    n: int

    def apply(self, run: Run, by: Cause) -> None:
        explorer = run.state.explorers[by.seat]
        if explorer.conscious and (loss := min(self.n, explorer.insight)):
            set_explorer(run, by.seat, insight=explorer.insight - loss)
            tell(run, by, events.INSIGHT_LOST, explorer.piece, explorer=explorer, count=loss)


class DrawBreakthrough(Draw, frozen=True):
    def drawn(self, run: Run, card: str) -> None:
        explorer = run.state.explorers[self.by.seat]
        set_explorer(run, explorer.seat, breakthroughs=(*explorer.breakthroughs, card))
        tell(run, self.by, events.BREAKTHROUGH, pieces.card(card), explorer=explorer, card=card)


class DiscardComprehension(Choice, frozen=True):
    wording = "discard a comprehension, with a breakthrough of its discipline"
    kind = "discard"
    lack = "No comprehension"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        explorer = state.explorers[by.seat]
        for discipline in sorted(set(explorer.comprehension)):
            cards = state.box.breakthroughs
            held = [name for name in explorer.breakthroughs if cards[name].discipline == discipline]
            for name in held:
                menu.add(Option(verbs.DISCARD(slug(name)), (discipline, name), pieces.card(name)))
            if not held:
                label = name_for(discipline)
                menu.add(Option(verbs.DISCARD(discipline), (discipline, ""), label=label))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        discipline, name = option.value
        explorer = run.state.explorers[by.seat]
        tokens = without(explorer.comprehension, discipline)
        cards = tuple(held for held in explorer.breakthroughs if held != name)
        set_explorer(run, by.seat, comprehension=tokens, breakthroughs=cards)
        card = name or WORDS[discipline]
        tell(run, by, events.DISCARDED, explorer.piece, explorer=explorer, card=card)


_PURSUITS = [Option(verbs.PURSUE(each), each, label=name_for(each)) for each in DISCIPLINES]


class Pursue(Choice, frozen=True):
    wording = "choose a pursuit"
    kind = "pursuit"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        # The present pursuit comes first, as the default.
        first = DISCIPLINES.index(state.explorers[by.seat].pursuit)
        menu.options += _PURSUITS[first:] + _PURSUITS[:first]

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        explorer, word = set_explorer(run, by.seat, pursuit=option.value), WORDS[option.value]
        run.tell(events.PURSUED, explorer.piece, explorer=explorer, discipline=word)


class ChangePursuit(Step, frozen=True):
    seat: int
    discipline: str

    def perform(self, run: Run) -> None:
        explorer = run.state.explorers[self.seat]
        put_explorer(run, replace(explorer, pursuit=self.discipline, insight=0))
        event = events.STARTED_OVER if explorer.insight else events.PURSUED
        run.tell(event, explorer.piece, explorer=explorer, discipline=WORDS[self.discipline])


@lru_cache(maxsize=64)
def pursuit_changes(seat: int, name: str, pursuit: str) -> list[Option]:
    options = []
    for other in without(DISCIPLINES, pursuit):
        action, step = verbs.CHANGE_PURSUIT(name, other, actor=seat), ChangePursuit(seat, other)
        label = f"{name} starts over in {WORDS[other]}"
        options.append(Option(action, step, pieces.pursuit(seat), label=label))
    return options
