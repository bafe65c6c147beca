"""Turns what is played on a table into the steps of a lesson, with captions to be edited."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from game.bot.reasons import instruction
from game.content.documents import Document, parse_toml
from game.content.drawings import Drawing, as_rows, places, renamed
from game.content.errors import fold
from game.content.files import stem_for, unused, write_atomically
from game.content.own_levels import lessons_folder
from game.controller import referee
from game.controller.controller import Controller
from game.controller.history import Entry
from game.controller.refused import Refused
from game.editor.document import as_level, document
from game.editor.position import non_defaults
from game.editor.sandbox import Sandbox
from game.engine import Action, Option, Refusal
from game.framework import verbs
from game.framework.state import State
from game.framework.wording import summary, with_node_names
from game.lessons.script import CONTENT, LONGEST_ASK, LONGEST_SAY, read_lesson
from game.lessons.walkthrough import Walkthrough

_OPENING = "Here is the table."
_MOST_RULES = 4
_CHANGED = "Now the table is like this."


class CannotRecord(Exception):
    """No lesson can show what was played. The message says why."""


class _Mistake(NamedTuple):
    after: Entry
    actions: tuple[Action, ...]
    refusal: Refusal
    overlay: str


class _Glimpse(NamedTuple):
    """What the table showed at some time in a recording."""

    since: int
    """The place in the history before any action that was still being played out."""
    cursor: int
    overlay: str
    mistake: _Mistake | None


class LessonDraft:
    """A lesson being recorded. It reads the game's history, so whatever is undone is left out."""

    def __init__(self, game: Controller, glimpses: Sequence[_Glimpse] = ()) -> None:
        self._game = game
        self._glimpses = [*glimpses] or [_Glimpse(game.cursor, game.cursor, "", None)]

    def follow(
        self, overlay: str, is_playing: bool, refusal: Refusal | None, refused: tuple[Action, ...]
    ) -> int:
        """Notes what the table shows now. Returns the number of that glimpse, for `trimmed`."""
        game, cursor, last = self._game, self._game.cursor, self._glimpses[-1]
        mistake = _Mistake(game.history[cursor], refused, refusal, overlay) if refusal else None
        if last.mistake and last.mistake.refusal is refusal:
            mistake = last.mistake
        since = min(cursor, last.since if cursor == last.cursor else last.cursor)
        glimpse = _Glimpse(since if is_playing else cursor, cursor, overlay, mistake)
        if glimpse != last:
            self._glimpses.append(glimpse)
        return len(self._glimpses) - 1

    def trimmed(self, glimpses: slice) -> LessonDraft:
        """Returns the draft of only what these glimpses show, less whatever was undone later."""
        game, kept = copy(self._game), self._glimpses[glimpses]
        later = self._glimpses[glimpses.start + len(kept) - 1 :]
        game.seek(min(game.cursor, *(each.cursor for each in later)))
        return LessonDraft(game, kept)

    @property
    def _mistakes(self) -> list[_Mistake]:
        found: list[_Mistake] = []
        for glimpse in self._glimpses:
            if glimpse.mistake and glimpse.mistake not in found:
                found.append(glimpse.mistake)
        return found

    def _first(self) -> int:
        """Returns the lesson's first history entry. In the sandbox it is between two effects."""
        game = self._game
        index = min(game.cursor, *(each.since for each in self._glimpses))
        while index and game.history[index].state.agenda and isinstance(game, Sandbox):
            index -= 1
        return index

    # Steps

    def steps(self) -> list[Document]:
        """Returns the lesson's steps so far. Raises CannotRecord."""
        game, first = self._game, self._first()
        if game.has_own_dice:
            raise CannotRecord(
                "A lesson plays its game again from a seed, and this one is dealt by your own dice "
                "and cards. Open a copy in the sandbox, and record that."
            )
        steps = [self._step(first, _OPENING, table=self._table(first)), *self._refused(first)]
        for start, end in self._moves(first):
            step = self._move(start, end)
            if step.keys() & {"do", "resolve"} or end == game.cursor:
                steps += [step]
            steps += self._refused(end)
        if isinstance(game, Sandbox):
            steps = [step for step in steps if step.get("table", True) is not None]
        if not steps:
            raise CannotRecord("A lesson needs a position that is possible.")
        return steps

    def _moves(self, first: int) -> Iterator[tuple[int, int]]:
        """Yields the first and last history entries of all that each gesture led to."""
        past = self._game.past
        starts = [n for n in range(first + 1, len(past)) if n == first + 1 or not past[n].joined]
        return zip(starts, [*(n - 1 for n in starts[1:]), len(past) - 1], strict=False)

    def _step(self, index: int, say: str, **keys: object) -> Document:
        overlays = {each.cursor: each.overlay for each in self._glimpses}
        shown = (overlays[n] for n in range(index, -1, -1) if n in overlays)
        step = {
            "say": shorten(say, LONGEST_SAY, placeholder="…"),
            "overlay": next(shown, self._glimpses[0].overlay),
            **keys,
        }
        in_sandbox = isinstance(self._game, Sandbox)
        return {k: v for k, v in step.items() if v or (k == "table" and in_sandbox)}

    def _move(self, start: int, end: int) -> Document:
        game = self._game
        entries, before = game.history[start : end + 1], game.history[start - 1].state
        said = summary([event for entry in entries for event in entry.events], LONGEST_SAY)
        actions = [entry.action.spelling for entry in entries if entry.action]
        if isinstance(game, Sandbox) and not entries[0].action:
            if not (effect := game.step_at(start)[1]):
                return self._step(end, _CHANGED, table=self._table(end))
            table, seed = self._table(start - 1), game.seed_at(start - 1)
            ask = "Go on when you are ready." * bool(actions)
            keys = {"ask": ask, "resolve": effect, "do": actions, "seed": seed, "table": table}
            # An effect that pauses at once has done nothing yet.
            return self._step(start - 1, said or f"Next comes this effect: {effect}.", **keys)
        _check_played(entries)
        option = referee.find(before, referee.ask(before), actions[0])
        asked = _asking(before, option, "{}.")
        return self._step(start - 1, said or asked["ask"], **asked, do=actions)

    def _table(self, index: int) -> Document | None:
        """Returns a step's table, or None in a game or for an impossible position."""
        if not isinstance(self._game, Sandbox):
            return None
        position = self._game.step_at(index)[0]
        if (level := as_level(position)[0]) is None:
            return None
        written = document(position)
        table = {
            key: value
            for key, value in written.items()
            if key not in (*CONTENT, "drawing", "story")
        }
        counters = written.get("cards", {}).get("counter")
        table["trigger"] = [
            {"name": t.name, "space": t.space}
            for t in level.triggers[len(position.state.explorers)]
        ]
        return table | ({"cards": {"counter": counters}} if counters else {})

    def _refused(self, index: int) -> Iterator[Document]:
        entry = self._game.history[index]
        for _, actions, refusal, overlay in (m for m in self._mistakes if m.after is entry):
            step: Document = {
                "say": with_node_names(refusal).reason,
                **non_defaults(overlay=(overlay, "")),
            }
            if len(actions) == 1 and _rule_against(entry.state, actions[0]) == refusal.rule:
                step |= {"ask": "Try it, and see why not.", "do": [actions[0].spelling]}
                refused = referee.every_option(entry.state, None)
                if option := next((each for each in refused if each.action == actions[0]), None):
                    step |= _asking(entry.state, option, "Try it anyway: {}.")
                step |= {"refused": refusal.rule}
            yield step | {"say": shorten(step["say"], LONGEST_SAY, placeholder="…")}

    # The file

    def document(
        self, title: str, steps: Sequence[Document], drawings: Sequence[Drawing]
    ) -> Document:
        """Returns the whole lesson file's content. Raises CannotRecord."""
        game, first = self._game, self._first()
        if isinstance(game, Sandbox):
            positions = (game.step_at(n)[0] for n in range(first, game.cursor + 1))
            level, before = next(filter(None, (as_level(each)[0] for each in positions))), []
        else:
            _check_played(earlier := game.history[1 : first + 1])
            level, before = game.level, [entry.action.spelling for entry in earlier if entry.action]
        setup, laid = game.setup, places(level.layout.nodes)
        recorded = {"seed": setup.seed, "crew": list(setup.names), "difficulty": setup.difficulty}
        recorded |= non_defaults(challenges=(list(setup.challenges), []))
        about: Document = {"rules": self._rules(first), "before": before, "recorded": recorded}
        about |= {"every_pause": True}
        content = {k: v for k, v in level.document.items() if fold(k) not in ("title", "drawing")}
        head = {"title": title, "lesson": about, "step": list(steps)}
        return head | content | non_defaults(drawing=(as_rows(renamed(drawings, laid)), []))

    def _rules(self, first: int) -> list[str]:
        """Returns the lesson's rules: refusals' first, then a planet's, then the rest."""
        played = [event.rule for entry in self._game.past[first + 1 :] for event in entry.events]
        cited = [mistake.refusal.rule for mistake in self._mistakes]
        cited += sorted(played, key=lambda rule: rule.startswith("F"))
        return list(dict.fromkeys(filter(None, cited)))[:_MOST_RULES]


def _check_played(entries: Sequence[Entry]) -> None:
    if any(entry.action in (None, verbs.ADJUST()) for entry in entries):
        raise CannotRecord(
            "A lesson plays its game again from the start, and this one has a table that was "
            "adjusted by hand. Open a copy in the sandbox, and record that."
        )


def _asking(state: State, option: Option, form: str) -> Document:
    """Returns a step's `ask`, with a ring on its pieces, since several nodes can share a name."""
    ask = shorten(form.format(instruction(state, option)), LONGEST_ASK, placeholder="…")
    ids = places(state.laid)
    return {
        "ask": ask,
        "look": [ids.get(each, each) for each in (option.piece, option.onto) if each],
    }


def _rule_against(state: State, action: Action) -> str:
    try:
        referee.find(state, referee.ask(state), action.spelling)
    except Refused as refused:
        return refused.rule
    return ""


def path_for(title: str) -> Path | None:
    """Returns an unused path for a lesson, or None if the title has no letter or digit."""
    return unused(lessons_folder() / f"{stem}.toml") if (stem := stem_for(title)) else None


def save(lesson: Document, path: Path) -> None:
    """Plays a lesson through, and then writes it. Raises BadFile or OSError."""
    from game.editor.toml_text import as_toml

    text = as_toml(lesson, long_rows="step")
    Walkthrough(read_lesson(parse_toml(text, path.name), path.name))
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, text.encode())
