"""Says why one turn was better than another.

The reasons are ranked by what each turn was likely to come to, so luck is given no credit. Each is
then worded from the two turns as they are shown, and is left out unless it is true of them.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from statistics import fmean

from game.bot import holdings
from game.bot.aims import aim_of
from game.bot.evaluation import Scorer
from game.bot.guessing import without_secrets
from game.bot.objective import ObjectiveCosts
from game.engine.templates import say, sentence
from game.framework import events, task
from game.framework.state import Event, State
from game.framework.wording import with_node_names
from game.framework.words import listing
from game.review.judging import Judgement
from game.review.turns import Stretch, has_moved_on

_SECOND, _LEAST = 0.2, 0.5
"""A second reason is given if it has this share of the first one's weight, and this weight."""
_NOTICEABLE = 0.3
_OBJECTIVE_SHARE = 0.5
"""The planner overweights the objective, so as to press on. This undoes that."""
_FOCUS, _DISTRESS = 0.4, 1.4
_UNTOLD = ("turn", "regroup", "focus", "time", "spend")
"""The kinds of event that are only the price or the end of a deed."""
_OTHERWISE = "No one thing decided it, but the better turn leaves the crew more in hand."


def why(judgement: Judgement, played: Stretch, better: Stretch) -> str:
    contrast = _Contrast(played, better)
    weights: dict[str, float] = {}
    for difference in judgement.differences:
        for sign, prospect in ((1, difference.planned), (-1, difference.played)):
            readings = [contrast.reading(end) for end in prospect.ends]
            for topic in {topic for each in readings for topic in each}:
                mean = fmean(each.get(topic, 0) for each in readings)
                weights[topic] = weights.get(topic, 0) + sign * mean
    ranked = sorted(weights, key=lambda topic: (-weights[topic], topic))
    true = [(weights[t], said) for t in ranked if weights[t] > 0 and (said := contrast.about(t))]
    if not true:
        return _OTHERWISE
    (most, first), *rest = true
    seconds = (said for weight, said in rest[:1] if weight >= max(_LEAST, _SECOND * most))
    return " ".join([first, *seconds])


def _clause(event: Event) -> str:
    return with_node_names(event).clause


class _Contrast:
    """Two ways of playing one turn."""

    def __init__(self, played: Stretch, better: Stretch) -> None:
        self._played, self._better, self._start = played, better, played.start
        self._scorer = Scorer(without_secrets(played.start))
        self._heuristics = self._scorer.heuristics
        self._who = played.start.active.name

    def reading(self, end: State) -> dict[str, float]:
        """Returns what a state of a search is worth, by topic. Each danger is a topic too."""
        if end.result == "lost":
            return {"loss": self._scorer.score(end)}
        dangers, crew = self._heuristics.dangers(end), end.explorers
        progress = self._scorer.score(end) - holdings.total(end) + sum(dangers.values())
        laps = fmean(each.endurance for each in crew)
        return {
            "objective": _OBJECTIVE_SHARE * progress,
            "clock": laps * end.box.numbers.timeline - end.time,
            "distress": -_DISTRESS * sum(len(each.distress) for each in crew),
            "focus": _FOCUS * _focus(end),
            "trust": _FOCUS * end.high_trust,
            **{words: -cost for words, cost in dangers.items()},
        }

    def about(self, topic: str) -> str:
        """Returns a sentence on how the better turn wins on a topic, or "" if it does not."""
        wordings: dict[str, Callable[[], str]] = {
            "loss": self._loss,
            "objective": self._objective,
            "clock": lambda: self._endurance() or self._time(),
            "distress": self._distress,
            "focus": self._focus,
            "trust": self._trust,
        }
        return wordings[topic]() if topic in wordings else self._danger(topic)

    def _loss(self) -> str:
        if self._better.end.result == "lost":
            return ""
        if self._played.end.result != "lost":
            return say("{who}'s turn risked losing the game there and then.", who=self._who)
        ending = (_clause(event) for event in self._played.events if event.kind == "lost")
        template = "{who}'s turn lost the game, which the better one does not: {how}."
        return say(template, who=self._who, how=next(ending, "it is over"))

    def _objective(self) -> str:
        start, played, better = self._start, self._played, self._better
        objective = task.current(start)
        if objective is None or has_moved_on(start, played.end):
            return ""
        if has_moved_on(start, better.end):
            return self._with_deeds(say("The better turn completes {name}", name=objective.name))
        (done, due), (reached, _) = task.progress(better.end), task.progress(played.end)
        for goal in objective.goals:
            # The table shows each goal with a count of its own.
            if done > reached and goal.progress(better.end)[0] > goal.progress(played.end)[0]:
                (done, due), (reached, _) = goal.progress(better.end), goal.progress(played.end)
                break
        if done > max(0, reached) and due > 1:
            template = "The better turn ends with {name} at {done:d} of {due}, not {reached:d}"
            counts = {"done": min(done, due), "due": due, "reached": max(0, reached)}
            return self._with_deeds(say(template, name=objective.name, **counts))
        ours, theirs = (dict(self._costs(each.end).shares()) for each in (played, better))
        part = max(ours, key=lambda each: ours[each] - theirs.get(each, 0), default=None)
        if part is None or self._left(played.end) - self._left(better.end) < _NOTICEABLE:
            return ""
        aim = aim_of(part, start)
        if self._left(better.end) > self._left(start) - _NOTICEABLE:
            return self._setback(aim)
        return self._with_deeds(say("The better turn does more {aim}", aim=aim))

    def _setback(self, aim: str) -> str:
        worst = max(self._deeds(self._played), key=lambda deed: -deed[0], default=None)
        if worst is None or worst[0] > -_NOTICEABLE:
            return self._with_deeds(say("The better turn leaves less work {aim}", aim=aim))
        return say("{deed!c}, which makes it harder {aim}.", deed=worst[1], aim=aim)

    def _with_deeds(self, claim: str) -> str:
        """Ends a claim with the two deeds that did most for it, apart from any that were played."""
        shared = {_clause(event) for event in self._played.events}
        deeds = [d for d in self._deeds(self._better) if d[0] > _NOTICEABLE and d[1] not in shared]
        best = sorted(deeds, reverse=True)[:2]
        told = list(dict.fromkeys(deed[1] for deed in deeds if deed in best))
        return say("{claim}: {how}.", claim=claim, how=listing(told)) if told else f"{claim}."

    def _deeds(self, turn: Stretch) -> Iterator[tuple[float, str]]:
        """Yields what each step of a turn did for the objective, and the words for the step."""
        before, happened = turn.start, list[Event]()
        for entry in turn.entries:
            happened += entry.events
            is_met = has_moved_on(turn.start, entry.state)
            if entry.state.agenda and not is_met:
                continue
            if deed := self._deed(before, happened):
                yield self._left(before) - self._left(entry.state), deed
            if is_met:
                return
            before, happened = entry.state, []

    def _deed(self, before: State, happened: list[Event]) -> str:
        """Words a step by the event that mattered most, or by its first if that one was chance."""
        told: list[tuple[float, Event]] = []
        for event in happened:
            if event.kind not in _UNTOLD:
                is_chance = event.state.dealt != before.dealt and bool(told)
                change = abs(self._left(before) - self._left(event.state))
                told.append((0 if is_chance else change, event))
            if has_moved_on(self._start, before := event.state):
                break
        if not told:
            return ""
        main = max(told, key=lambda each: each[0])[1]
        if main.kind == "move":
            # Only the end of a move is named.
            main = [e for _, e in told if e.type is main.type and e.pieces[0] == main.pieces[0]][-1]
        return "" if main.kind in ("achieved", "won") else _clause(main)

    def _costs(self, state: State) -> ObjectiveCosts:
        return ObjectiveCosts(without_secrets(state), self._heuristics)

    def _left(self, state: State) -> float:
        return 0 if has_moved_on(self._start, state) else self._costs(state).remaining()

    def _endurance(self) -> str:
        ours, theirs = (_endurance_lost(each) for each in (self._played, self._better))
        if ours.total() <= theirs.total():
            return ""
        (cause, count), *_ = (ours - theirs).most_common()
        template = "{cause!c} took {count} endurance that the better turn keeps."
        return say(template, cause=cause, count=count)

    def _time(self) -> str:
        ours, theirs = (_time_spent(each) for each in (self._played, self._better))
        if ours <= theirs:
            return ""
        tired = any(event.type is events.NO_FOCUS_TO_LOSE for event in self._played.events)
        template = (
            "{who}'s turn took {ours} time{tired:|, with a cube at 0}, where {theirs} would do."
        )
        return say(template, who=self._who, ours=ours, theirs=theirs, tired=tired)

    def _distress(self) -> str:
        pairs = zip(self._played.end.explorers, self._better.end.explorers, strict=True)
        more = {ours.name: len(ours.distress) - len(theirs.distress) for ours, theirs in pairs}
        if sum(more.values()) <= 0:
            return ""
        names = [name for name, count in more.items() if count > 0]
        template = "{names} {n:ends|end} the turn with distress that the better one {how}."
        gained = any(event.type is events.DISTRESS_GAINED for event in self._played.events)
        how = "avoids" if gained else "drops"
        return say(template, names=listing(names), n=len(names), how=how)

    def _focus(self) -> str:
        more = _focus(self._better.end) - _focus(self._played.end)
        return say("The crew is left with {n} less focus.", n=more) if more > 0 else ""

    def _trust(self) -> str:
        is_kept = self._better.end.high_trust and not self._played.end.high_trust
        return "Trust ends low, where it could have been high." if is_kept else ""

    def _danger(self, words: str) -> str:
        ends = self._played.end, self._better.end
        if any(has_moved_on(self._start, end) for end in ends):
            return ""
        ours, theirs = (self._heuristics.dangers(without_secrets(e)).get(words, 0) for e in ends)
        return sentence(f"the better turn {words}") if ours - theirs > _NOTICEABLE else ""


def _focus(state: State) -> int:
    return sum(sum(explorer.focus) for explorer in state.explorers if explorer.conscious)


def _time_spent(turn: Stretch) -> int:
    return sum(event.facts["count"] for event in turn.events if event.type is events.TIME_MOVED)


def _endurance_lost(turn: Stretch) -> Counter[str]:
    """Counts the endurance that a turn cost the crew by its cause, apart from the laps."""
    lost = Counter[str]()
    for event in turn.events:
        if event.type is events.ENDURANCE_LOST:
            lost[event.source or "the turn"] += event.facts["count"]
        elif event.type in (events.TOO_DISTRESSED, events.NO_DISTRESS_LEFT):
            lost["too much distress"] += len(event.pieces)
    return lost
