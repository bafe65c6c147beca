"""Says why one turn was better than another.

The reasons are ranked by what each turn was likely to come to, so luck is given no credit. Each is
then worded from the two turns as they are shown or, if their luck has hidden it, as an average.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from game.bot import holdings
from game.bot.aims import aim_of
from game.bot.evaluation import Scorer
from game.bot.guessing import without_secrets
from game.bot.objective import ObjectiveCosts
from game.engine.templates import join, say
from game.framework import events, pieces, task
from game.framework.phrases import Goal
from game.framework.state import State
from game.framework.words import listing
from game.review.chances import clock
from game.review.deeds import NOTICEABLE, Deed, Measure, best_deeds
from game.review.judging import Judgement
from game.review.turns import Stretch, has_moved_on

_SLIGHT = 0.2
"""If no topic has this weight, the gain is one that shows only in the next turn."""
_SECOND, _LEAST = 0.2, 0.5
"""A second reason is given if it has this share of the first one's weight, and this weight."""
_OBJECTIVE, _DANGER = 0.5, 0.6
"""The planner overweights the objective and what has yet to happen. These shares undo that."""
_FOCUS, _DISTRESS, _DISCOVERY = 0.4, 1.4, 0.5
_LIKELY = {
    "objective": "does more for {name}",
    "loss": "loses the game less often",
    "clock": "saves time or endurance",
    "distress": "leaves less distress",
    "discoveries": "gains more discoveries",
    "focus": "leaves more focus",
    "trust": "leaves trust higher",
    "next turn": "leaves the crew better placed for the next turn",
}
"""What the better turn tends to do, by topic. A danger's topic is such a phrase already."""
_FIRST = {
    (False, False): "The better turn {claim}.",
    (False, True): "The better turn uses {new} instead of {old}, and {claim}.",
    (True, False): "{deeds!c}: the turn then {claim}.",
    (True, True): "Instead of using {old}, {deeds}: the turn then {claim}.",
}
"""The first sentence, by whether it names the deeds that did it, and the actions that did not."""


class _Merit(NamedTuple):
    claim: str
    """What the better turn does, as a predicate."""
    measure: Measure | None = None
    """The cost that the claim is about, if one step can be seen to cut it."""


class Explanation(NamedTuple):
    words: str
    pieces: tuple[str, ...] = ()
    """The pieces that the words are about."""


def why(judgement: Judgement, played: Stretch, better: Stretch) -> Explanation:
    contrast = _Contrast(played, better)
    main, *others = contrast.topics(judgement)
    first = contrast.merit(main) or _Merit(contrast.likely(main))
    if main == "loss":
        # No other topic weighs anything beside that one, but the time says how it came about.
        others = ["clock"] * (not better.end.result)
    also = islice(filter(None, map(contrast.merit, others)), 1)
    done = best_deeds(better, played, first.measure) if first.measure else []
    second = (say("It also {claim}.", claim=merit.claim) for merit in also)
    words = join((_first_sentence(first.claim, done, played, better), *second))
    return Explanation(str(words), tuple(deed.piece for deed in done))


def why_so_far(judgement: Judgement, played: Stretch, better: Stretch) -> Explanation:
    """Explains a better turn that breaks off at a secret, and so says only what was likely."""
    contrast, old = _Contrast(played, better), played.spaces
    claim = contrast.likely(contrast.topics(judgement)[0])
    if new := [space for space in better.spaces if space not in old]:
        template = "The better turn begins by using {new}, and {claim}."
        return Explanation(say(template, new=listing(new), claim=claim))
    return Explanation(say(_FIRST[False, False], claim=claim))


def _first_sentence(claim: str, done: list[Deed], played: Stretch, better: Stretch) -> str:
    ours, theirs = played.spaces, better.spaces
    old, new = ([s for s in a if s not in b] for a, b in ((ours, theirs), (theirs, ours)))
    said = [deed.words for deed in done]
    if all(pieces.kind(deed.piece) == "slot" for deed in done):
        said = [say("use {names}", names=listing([deed.space for deed in done]))]
    template = _FIRST[bool(done), bool(old and new)]
    return say(template, claim=claim, deeds=listing(said), old=listing(old), new=listing(new))


class _Contrast:
    """Two ways of playing one turn."""

    def __init__(self, played: Stretch, better: Stretch) -> None:
        self._played, self._better, self._start = played, better, played.start
        self._scorer = Scorer(without_secrets(played.start))
        self._heuristics = self._scorer.heuristics

    def topics(self, judgement: Judgement) -> list[str]:
        """Returns the topics in which the better turn was likely to gain, the greatest first."""
        weights = defaultdict[str, float](float)
        for difference in judgement.differences:
            for sign, prospect in ((1, difference.planned), (-1, difference.played)):
                for end in prospect.ends:
                    for topic, worth in self._reading(end).items():
                        weights[topic] += sign * worth / len(prospect.ends)
        main, *rest = sorted(weights, key=lambda topic: (-weights[topic], topic))
        if weights[main] < _SLIGHT:
            return ["next turn"]
        least = max(_LEAST, _SECOND * weights[main])
        return [main, *(each for each in rest if weights[each] >= least)]

    def likely(self, topic: str) -> str:
        claim = say(_LIKELY[topic], name=task.current(self._start)) if topic in _LIKELY else topic
        return say("on average {claim}", claim=claim)

    def _reading(self, end: State) -> dict[str, float]:
        """Returns what a state of a search is worth, by topic. Each danger is a topic too."""
        score, crew = self._scorer.score(end), end.explorers
        dangers = self._heuristics.dangers(end)
        progress = score - holdings.total(end) + sum(dangers.values())
        return {
            "loss" if end.result == "lost" else "objective": _OBJECTIVE * progress,
            "clock": clock(end),
            "distress": -_DISTRESS * sum(len(each.distress) for each in crew),
            "discoveries": _DISCOVERY * _discoveries(end),
            "focus": _FOCUS * _focus(end),
            "trust": _FOCUS * end.high_trust,
            **{words: -_DANGER * cost for words, cost in dangers.items()},
        }

    def merit(self, topic: str) -> _Merit | None:
        """Returns how the better turn wins on a topic, or None if, as shown, it does not."""
        if topic == "objective":
            return self._objective()
        claims: dict[str, Callable[[], str]] = {
            "loss": self._loss,
            "clock": lambda: self._endurance() or self._time(),
            "distress": self._distress,
            "discoveries": lambda: self._more(_discoveries, "{n:a discovery|# discoveries} more"),
            "focus": lambda: self._more(_focus, "{n} more focus"),
            "trust": self._trust,
        }
        if topic not in _LIKELY:
            return self._danger(topic)
        return _Merit(claim) if topic in claims and (claim := claims[topic]()) else None

    def _objective(self) -> _Merit | None:
        start, played, better = self._start, self._played.end, self._better.end
        objective = task.current(start)
        if objective is None or has_moved_on(start, played):
            return None
        if has_moved_on(start, better):
            return _Merit(say("completes {name}", name=objective.name), self._left)
        if self._left(played) - self._left(better) < NOTICEABLE:
            return None
        # The table shows each goal with a count of its own.
        for count in (*(goal.progress for goal in objective.goals), task.progress):
            (done, due), (reached, _) = count(better), count(played)
            if 0 <= reached < done <= due and due > 1:
                template = "ends with {name} at {done:d} of {due} rather than {reached:d}"
                claim = say(template, name=objective.name, done=done, due=due, reached=reached)
                return _Merit(claim, self._left)
        ours, theirs = (dict(self._costs(end).shares()) for end in (played, better))
        part = max(ours, key=lambda each: ours[each] - theirs.get(each, 0), default=None)
        if isinstance(part, Goal):
            return _Merit(say("does more {aim}", aim=aim_of(part, start)), self._left)
        return _Merit(say("does more for {name}", name=objective.name), self._left)

    def _costs(self, state: State) -> ObjectiveCosts:
        return ObjectiveCosts(without_secrets(state), self._heuristics)

    def _left(self, state: State) -> float:
        return 0 if has_moved_on(self._start, state) else self._costs(state).remaining()

    def _danger(self, words: str) -> _Merit | None:
        def measure(state: State) -> float:
            return self._heuristics.dangers(without_secrets(state)).get(words, 0)

        ends = played, better = self._played.end, self._better.end
        if any(end.result or has_moved_on(self._start, end) for end in ends):
            return None
        return _Merit(words, measure) if measure(played) - measure(better) > NOTICEABLE else None

    def _loss(self) -> str:
        played, better = self._played.end.result, self._better.end.result
        template = "{won:keeps the game going|wins the game} where this one lost it"
        return say(template, won=better == "won") if played == "lost" != better else ""

    def _endurance(self) -> str:
        ours, theirs = (_endurance_lost(each) for each in (self._played, self._better))
        if (saved := ours.total() - theirs.total()) <= 0:
            return ""
        cause, count = (ours - theirs).most_common()[0]
        return say("saves {n} endurance that {cause} took", n=min(saved, count), cause=cause)

    def _time(self) -> str:
        ours, theirs = (_time_spent(each) for each in (self._played, self._better))
        is_tired = any(event.type is events.NO_FOCUS_TO_LOSE for event in self._played.events)
        template = "takes {theirs} time, where this one took {ours}{tired:| with a cube at 0}"
        return say(template, ours=ours, theirs=theirs, tired=is_tired) if ours > theirs else ""

    def _distress(self) -> str:
        pairs = zip(self._played.end.explorers, self._better.end.explorers, strict=True)
        more = {ours.name: len(ours.distress) - len(theirs.distress) for ours, theirs in pairs}
        names = listing([name for name, count in more.items() if count > 0])
        return say("leaves {who} with less distress", who=names) if sum(more.values()) > 0 else ""

    def _trust(self) -> str:
        return "leaves trust high" * (self._better.end.high_trust > self._played.end.high_trust)

    def _more(self, count: Callable[[State], int], what: str) -> str:
        more = count(self._better.end) - count(self._played.end)
        return say("leaves the crew with {what}", what=say(what, n=more)) if more > 0 else ""


def _focus(state: State) -> int:
    return sum(sum(explorer.focus) for explorer in state.explorers if explorer.conscious)


def _discoveries(state: State) -> int:
    return sum(len(explorer.discoveries) for explorer in state.explorers)


def _time_spent(turn: Stretch) -> int:
    return sum(event.facts["count"] for event in turn.events if event.type is events.TIME_MOVED)


def _endurance_lost(turn: Stretch) -> Counter[str]:
    """Counts the endurance that a turn cost the crew by its cause, apart from the laps."""
    lost = Counter[str]()
    for event in turn.events:
        if event.type is events.ENDURANCE_LOST:
            lost[event.source or "this one"] += event.facts["count"]
        elif event.type in (events.TOO_DISTRESSED, events.NO_DISTRESS_LEFT):
            lost["too much distress"] += len(event.pieces)
    return lost
