"""The pause before an effect, in which free actions can go first (F6)."""

from __future__ import annotations

from functools import lru_cache

from game.engine import Menu, Option
from game.framework import verbs
from game.framework.abilities import list_abilities
from game.framework.contributing import list_contributions
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import MOST_STEPS, Effect
from game.framework.state import ActiveDecision, Run, State, Step

EFFECT = "effect"
"""The pause before any link in a chain that has no kind of its own."""
EDGE = "edge"
PASS = Option(verbs.PASS(), label="Pass")


class Window(ActiveDecision, frozen=True):
    of_kind = "window"
    under_rule = "F6"
    always_asks = True
    before: str
    """What it comes before: "trigger", "entry", `EDGE`, `EFFECT`, or a planet's own kind."""
    what: str
    is_minor: bool = False
    """True if nobody has an ability to use, so that only the other free actions are on offer."""

    @property
    def needs_pass(self) -> bool:
        """Whether a script must say "pass", and cannot go straight on to its next action."""
        return not (self.is_minor or self.before in (EDGE, EFFECT))

    def prompt(self, state: State) -> str:
        return f"Before {self.what}: use a free action, or pass"

    def answers(self, state: State, menu: Menu) -> None:
        menu.add(PASS)


class OpenWindow(Step, frozen=True):
    """Opens a window if anyone has a free action to take. It stays open until the crew passes."""

    before: str
    what: str
    effects: tuple[Effect, ...] = ()
    """What the edge symbol or the trigger will do, if it comes before one."""

    def perform(self, run: Run) -> None:
        if run.steps > MOST_STEPS:
            return
        abilities = Menu()
        list_abilities(run.state, abilities, one_will_do=True)
        if run.state.box.has_free_actions and self.before not in (EDGE, EFFECT):
            list_contributions(run.state, abilities)
        if abilities.options:
            run.push(Window(self.before, self.what))
        elif run.state.box.has_minor_pauses and self._has_other_reason(run):
            run.push(Window(self.before, self.what, is_minor=True))

    def _has_other_reason(self, run: Run) -> bool:
        """Whether a free action other than an ability could matter. For speed, it lists none."""
        if _can_trade(run.state):
            return True
        if self.before not in (EDGE, "trigger"):
            return False
        # Unless chance has just brought insight, a change of pursuit can come earlier or later.
        is_surprise = bool(run.outcomes) and _gives_insight(self.effects)
        return is_surprise or _can_shift(run.state) or _can_forfeit(run.state)


def _can_trade(state: State) -> bool:
    holders = [token.holder for token in state.tokens]
    for explorer in state.explorers:
        if explorer.discoveries or explorer.seat in holders:
            together = state.on(explorer.node)
            if together[1:] and any(each.conscious for each in together):
                return True
    return False


def _can_shift(state: State) -> bool:
    spaces_besides_rest = len(state.box.dashboard) - 1
    return any(e.conscious and 0 < len(e.distress) < spaces_besides_rest for e in state.explorers)


def _can_forfeit(state: State) -> bool:
    cards = state.box.opportunities
    return any(cards[each.card].can_forfeit(state.turn.cubes) for each in state.opportunities)


@lru_cache(maxsize=256)
def _gives_insight(effects: tuple[Effect, ...]) -> bool:
    return any(isinstance(part, Effect) and part.gives_insight for part in all_phrases(effects))


def before_effect(what: str) -> Step:
    return OpenWindow(EFFECT, what)
