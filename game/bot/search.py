"""A beam search to the end of a turn, over the real rules.

The work comes first: the steps that change the table, whose order matters. Lines of work compete
only with those that have used the same parts of the turn. The best are then finished with whatever
is left over. An option is skipped if its record says that it cannot get into the beam.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import inf

from msgspec import Struct

from game.bot import preparing, pruning
from game.bot.gains import Gains
from game.bot.lines import Future, Line
from game.controller.referee import Prompt
from game.engine import Action, Option
from game.framework.state import State
from game.framework.walking import SCAN
from game.framework.words import REST

Stage = tuple[int, tuple[str, ...]]
"""How many steps of the turn are taken, and which of its parts they have used."""
Try = tuple[Line, Prompt, Option]

_MOST_FREE = 4
_GAIN = 0.01
_SPARE_CUBE = 0.1
"""About what a line has still to gain from each unset cube that is free for an action."""
_RESTING = -0.6
"""About what a line has still to gain from its Rest."""


class Effort(Struct, frozen=True):
    width: int
    """How many lines are kept at each stage of the work."""
    endings: int
    """How many ways of carrying out one step go forward."""
    finished: int
    """How many lines are taken to the end of the turn."""


def _stage(state: State) -> Stage:
    turn = state.turn
    # An entry with a colon is the id of a used card, and not a part of the turn.
    parts = [part for part in turn.done if ":" not in part and part != SCAN]
    count = 3 - turn.cubes.count("") + len(parts)
    return count, tuple(sorted([*parts, REST] if REST in turn.cubes else parts))


class Search:
    """A beam search of one turn, in one guessed future."""

    def __init__(self, turn: int, future: Future, effort: Effort, gains: Gains) -> None:
        self._turn, self._future, self._effort, self._gains = turn, future, effort, gains
        self._budget = future.budget

    def best_lines(self, root: Line) -> list[Line]:
        """Returns lines that go to the end of the turn, the best first."""
        worked = sorted(self._work(root), key=self._estimate, reverse=True)
        lines = map(self._finished, worked[: self._effort.finished])
        return sorted(lines, key=lambda line: -line.score)

    def outlook(self, root: Line) -> float:
        """Estimates the turn's final score, by taking the best step while one improves it."""
        line = root
        if root.state.agenda:
            line = max(self._opening(root), key=self._estimate, default=root)
        while not (self._is_over(line) or self._budget.is_spent):
            if (prompt := self._future.ask(line.state, free=False)) is None:
                break
            if (best := self._improved(line, prompt, pruning.work(line.state, prompt), 0)) is None:
                break
            line = best
        return self._estimate(line)

    def _is_over(self, line: Line) -> bool:
        return bool(line.state.result) or line.state.turn.number != self._turn

    def _estimate(self, line: Line) -> float:
        """Returns the line's score, plus a guess at what its unset cubes will add."""
        if self._is_over(line):
            return line.score
        cubes = line.state.turn.cubes
        rests = REST not in cubes
        return line.score + _SPARE_CUBE * (cubes.count("") - rests) + _RESTING * rests

    def _work(self, root: Line) -> list[Line]:
        found: list[Line] = []
        stages: defaultdict[Stage, list[Line]] = defaultdict(list)
        put_off: defaultdict[Stage, list[Try]] = defaultdict(list)
        """The options that are expected to lead to each stage, until that stage has its turn."""
        uses: dict[Action, set[str]] = {}
        """The parts of the turn that each action used when it was first tried."""

        def keep(lines: Iterable[Line]) -> None:
            for line in lines:
                (found if self._is_over(line) else stages[_stage(line.state)]).append(line)

        def expand(tries: Iterable[Try]) -> None:
            for line, prompt, option in tries:
                count, parts = _stage(line.state)
                if (used := uses.get(option.action)) is not None:
                    ahead = count + 1, tuple(sorted(used.union(parts)))
                    put_off[ahead].append((line, prompt, option))
                elif ends := self._try(line, prompt, option):
                    keep(ends)
                    if not self._is_over(ends[0]) and (ahead := _stage(ends[0].state))[0] > count:
                        uses[option.action] = set(ahead[1]).difference(parts)

        keep(self._opening(root) if root.state.agenda else [root])
        searched: set[Stage] = set()
        while stages or put_off:
            stage = min([*stages, *put_off])
            bar = self._trim(beam := stages[stage])
            for each in self._likeliest_first(put_off.pop(stage, ())):
                if self._hope(each) > bar and not self._budget.is_spent:
                    keep(self._try(*each))
                    bar = self._trim(beam)
            for line in stages.pop(stage):
                if stage not in searched and not self._budget.is_spent:
                    line, prompt = self._after_free_actions(line)
                    if prompt:
                        expand(self._tries(line, prompt, is_work=True))
                found.append(line)
            searched.add(stage)
        return found

    def _tries(self, line: Line, prompt: Prompt, is_work: bool) -> list[Try]:
        """Returns the options for the next step, with those that a free action would open up."""
        pick = pruning.work if is_work else pruning.leftovers
        tries = [(line, prompt, option) for option in pick(line.state, prompt)]
        steps = preparing.free_steps(line.state, is_work)
        if not (steps and (whole := self._future.ask(line.state))):
            return tries
        for free in (option for option in whole.free.options if option.value in steps):
            for ready in self._future.carry_out(line, whole, free, 1):
                if not self._is_over(ready) and (then := self._future.ask(ready.state, free=False)):
                    opened = preparing.opened(free, prompt, pick(ready.state, then))
                    tries += [(ready, then, option) for option in opened]
        return tries

    def _trim(self, beam: list[Line]) -> float:
        """Cuts a stage's lines down to the best, and returns the estimate to beat."""
        beam[:] = self._future.best(beam, self._effort.width)
        return self._estimate(beam[-1]) if len(beam) == self._effort.width else -inf

    def _finished(self, line: Line) -> Line:
        while not self._is_over(line):
            if "" in line.state.turn.cubes:
                prompt = self._future.ask(line.state, free=False)
            else:
                line, prompt = self._after_free_actions(line)
            if prompt is None:
                break
            tries = self._tries(line, prompt, is_work=False)
            ends = [end for each in tries for end in self._future.carry_out(*each, 1)]
            if not ends:
                break
            line = max(ends, key=lambda end: end.score)
        return line

    def _opening(self, root: Line) -> Iterator[Line]:
        """Yields the lines that follow from each answer to the decision that is open now."""
        prompt, options = self._future.answers(root.state)
        for option in options:
            yield from self._future.carry_out(root, prompt, option, self._effort.endings)

    def _after_free_actions(self, line: Line) -> tuple[Line, Prompt | None]:
        """Takes the free actions that pay at once. Any other could be taken back and forth."""
        for _ in range(_MOST_FREE):
            if self._is_over(line) or (prompt := self._future.ask(line.state)) is None:
                return line, None
            if (
                best := self._improved(
                    line, prompt, pruning.free_options(line.state, prompt), _GAIN
                )
            ) is None:
                return line, prompt
            line = best
        return line, None if self._is_over(line) else self._future.ask(line.state)

    def _improved(
        self, line: Line, prompt: Prompt, options: list[Option], least: float
    ) -> Line | None:
        """Returns the line after the best of the options, if any gains more than `least`."""
        best, bar = None, self._estimate(line) + least
        for each in self._likeliest_first((line, prompt, option) for option in options):
            if self._hope(each) > bar:
                for end in self._try(*each):
                    if (estimate := self._estimate(end)) > bar:
                        best, bar = end, estimate
        return best

    def _likeliest_first(self, tries: Iterable[Try]) -> list[Try]:
        return sorted(tries, key=self._hope, reverse=True)

    def _hope(self, each: Try) -> float:
        line, _, option = each
        is_quick = self._effort.width == 1
        return self._estimate(line) + self._gains.at_most(line.state, option, is_quick)

    def _try(self, line: Line, prompt: Prompt, option: Option) -> list[Line]:
        ends = self._future.carry_out(line, prompt, option, self._effort.endings)
        if ends:
            self._gains.note(line.state, option, self._estimate(ends[0]) - self._estimate(line))
        return ends
