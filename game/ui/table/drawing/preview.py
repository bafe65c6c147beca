"""A gesture's preview: its rings and its words, with what is certain apart from what is not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.controller.foresight import Foresight, foresee
from game.controller.intents import Intent
from game.controller.referee import Prompt
from game.controller.routes import is_hop
from game.controller.work import Work
from game.engine import EventType
from game.engine.templates import join, say
from game.framework import pieces
from game.framework.moving import Reveal
from game.framework.phrases import CardDecision, Choose
from game.framework.state import Decision, Event, State
from game.framework.wording import with_node_names
from game.framework.words import listing
from game.ui.kit.marks import Mark
from game.ui.layout.forecast import face_title
from game.ui.layout.scene import PlanetView

_DECISIVE = ("lost", "achieved")
_GRAVE = ("unconscious", "blocked", "endurance", "distress", "trust", "breakthrough", "trigger")
"""The kinds of event that are told before the others, and even if they are only possible."""
_MOST_ALIKE = 4
"""The most sentences about one type of event. Beyond that, the first stands for them all."""
_ENDS_A_STEP = 4
_SUBJECTS = {"order": "what happens first", "share": "sharing out materials"}


class Preview(NamedTuple):
    title: str
    after: State
    in_doubt: frozenset[str] | None
    """The pieces that may end up otherwise than in `after`, or None if any piece may."""
    rings: Mapping[str, Mark]
    """What to light. A ring that is not certain is dashed."""
    certain: list[str]
    """What is certain to follow, with the gravest consequence first."""
    uncertain: list[str]

    @property
    def sentences(self) -> list[str]:
        return self.certain + self.uncertain


def preview_of(
    state: State, intent: Intent, planet: PlanetView, prompt: Prompt | None = None
) -> Work[Preview]:
    seen = yield from foresee(state, intent.actions, prompt)
    return (yield from worded(_title(intent), state, seen, planet))


def _title(intent: Intent) -> str:
    hops = sum(map(is_hop, intent.actions))
    if hops:
        return "Move" if hops == 1 else f"Move, {hops} hops"
    return "What follows"


def worded(title: str, state: State, seen: Foresight, planet: PlanetView) -> Work[Preview]:
    warnings, marks = Counter[str](), Counter[tuple[str, Mark]]()
    for index, end in enumerate(seen.ends, 1):
        warnings.update(planet.warnings(state, end))
        marks.update(planet.changed(state, end).items())
        if index % _ENDS_A_STEP == 0:
            yield

    def is_sure(count: int) -> bool:
        return seen.is_whole and count == len(seen.ends)

    rings = {
        piece: mark._replace(is_dashed=not is_sure(count)) for (piece, mark), count in marks.items()
    }
    told = [event for event in seen.certain if planet.cue(event).previewed]
    gravest = _of_kinds(told, _DECISIVE + _GRAVE)
    if all(event.kind == "trigger" for event in gravest):
        # A trigger that harms nobody is told in its turn.
        gravest = []
    certain = [
        *_sentences(gravest),
        *(warning for warning, count in warnings.items() if is_sure(count)),
        *planet.changed_in_words(state, rings),
        *_sentences([event for event in told if event not in gravest]),
    ]
    possible = [
        *_sentences(_of_kinds(seen.possible, _DECISIVE + _GRAVE)),
        *(warning for warning, count in warnings.items() if not is_sure(count)),
    ]
    uncertain = [say("Maybe: {sentences}", sentences=join(possible))] if possible else []
    uncertain += [*_by_face(state, seen, planet), *_questions(seen), *_unknown(seen)]
    return Preview(title, seen.after, seen.in_doubt, rings, certain, uncertain)


def _of_kinds(told: Sequence[Event], kinds: Iterable[str]) -> list[Event]:
    return [event for kind in kinds for event in told if event.kind == kind]


def _sentences(told: Iterable[Event]) -> list[str]:
    named = [with_node_names(event) for event in told]
    times = Counter(event.text for event in named)
    alike: dict[EventType, dict[str, Event]] = {}
    for event in named:
        alike.setdefault(event.type, {})[event.text] = event
    said = []
    for event in named:
        group = alike[event.type]
        if len(group) <= _MOST_ALIKE:
            said.append(event.told(times[event.text]))
        else:
            first, more = next(iter(group.values())), len(group) - 1
            said.append(say("{clause!c}, and likewise {n} more.", clause=first.clause, n=more))
    return list(dict.fromkeys(said))


def _by_face(state: State, seen: Foresight, planet: PlanetView) -> list[str]:
    """Returns a sentence for each face of the die, with what only that face makes certain."""
    said, shared = [], {event.text for event in seen.certain}
    for face, following in seen.faces:
        own = (e for e in following.certain if e.text not in shared)
        sentences = _sentences(event for event in own if planet.cue(event).previewed)
        title = face_title(face, state.box.numbers.die)
        words = join(sentences) or "Nothing more is certain."
        said.append(say("{title}: {words}", title=title, words=words))
    return said


def _questions(seen: Foresight) -> list[str]:
    """Returns a sentence on the choices to come: what a lone one does, or else what each is for."""
    asked = {_subject(question): (question, state) for question, state in seen.questions}
    if not asked:
        return []
    (question, state), *others = asked.values()
    facts = {"who": state.explorers[question.decider(state)], "subjects": listing([*asked])}
    if others:
        return [say("Then come choices for {subjects}.", **facts)]
    if isinstance(question, Choose):
        return [say("Then {who} decides: {effect}.", effect=question.effect.text(), **facts)]
    return [say("Then {who} has a choice, for {subjects}.", **facts)]


def _subject(question: Decision) -> str:
    if isinstance(question, CardDecision) and question.by.name:
        return "the crew's trust" if question.by.piece == pieces.TRUST else question.by.name
    return _SUBJECTS.get(question.kind(), f"the {question.kind()}")


def _unknown(seen: Foresight) -> list[str]:
    if not seen.hidden:
        return []
    is_node = all(isinstance(chance, Reveal) for chance in seen.hidden)
    template = "{node:a card|the node} {sure:may be|is} {node:drawn|revealed}"
    clause = say(template, node=is_node, sure=len(seen.ends) == 1)
    return [say("{clause!c}, and what follows is unknown.", clause=clause)]
