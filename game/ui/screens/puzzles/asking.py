"""The sandbox's "Can this be done?": a goal and some turns, the answer, and saving the puzzle."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.content.errors import BadFile
from game.content.files import cause_of
from game.content.level import MOST_PUZZLE_TURNS, Level
from game.content.limits import MOST_TITLE
from game.controller.controller import begin
from game.editor.position import Position
from game.engine.templates import as_heading, say, sentence
from game.framework.phrases import Condition
from game.puzzles import challenge as challenges
from game.puzzles.challenge import Challenge, as_puzzle
from game.puzzles.maker import maker_for
from game.solver.solving import Verdict, solve, why_unproven
from game.ui.destinations import ToPuzzleTrial
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.dialog import Button, Message, Sheet, choice_id
from game.ui.kit.item import Item, grid
from game.ui.kit.jobs import Report, counted
from game.ui.kit.palette import GOLD, GREEN, MUTED, RED, Colour
from game.ui.kit.sheets import NameSheet, Offer, Picker
from game.ui.kit.text import BOLD
from game.ui.kit.widgets import Tone, button, caption, choices, excerpt, line
from game.ui.kit.working import Working

_FIND_OUT = "Find out"
_MOST_GOALS = 3
_MOST_TYPED = 120
_ROW, _LABEL, _ANSWER = 44, 96, 46
_CARDS = (("no triggers", "No triggers"), ("table", "The table"), ("box", "The whole box"))


class AskingSheet(Sheet):
    def __init__(
        self,
        app: App,
        position: Position,
        challenge: Challenge,
        changed: Callable[[Challenge], None],
        saved: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._position, self._changed, self._saved = position, changed, saved
        self._maker = maker_for(position.state.box.planet.name)
        self._verdict: Verdict | None = None
        self._set(challenge)

    def _set(self, challenge: Challenge) -> None:
        self._challenge, self._verdict = challenge, None
        self._level, self._problem = self._read(challenge) if challenge.goals else (None, "")
        self._changed(challenge)
        self.refresh()

    def _read(self, challenge: Challenge) -> tuple[Level | None, str]:
        try:
            return as_puzzle(self._position, challenge), ""
        except BadFile as bad:
            return None, sentence(bad.found[0].text)

    def _change(self, key: str, value: Any) -> None:
        self._set(self._challenge._replace(**{key: value}))

    def _toggle(self, key: str, entry: str) -> None:
        now = getattr(self._challenge, key)
        others = tuple(each for each in now if each != entry)
        self._change(key, others if entry in now else (*now, entry))

    # Layout

    def build(self) -> list[Item]:
        challenge, count = self._challenge, min(_MOST_GOALS, len(self._challenge.goals) + 1)
        height = (count + 3) * _ROW + _ANSWER + 8
        items, body = self.frame("Can this be done?", 760, height, self._buttons())
        rows = [body.move_to(y=body.y + n * _ROW, h=_ROW - 8) for n in range(count + 3)]
        *goals, turns, bans, cards = (r.move_to(x=r.x + _LABEL, w=r.w - _LABEL) for r in rows)
        names = zip(("Goal", "Within", "Without", "Cards"), (rows[0], *rows[-3:]), strict=True)
        limits = [(n, say("{n:# turn|# turns}", n=n)) for n in range(1, MOST_PUZZLE_TURNS + 1)]
        words, colour = self._answer()
        return [
            *items,
            *(caption(name, row.move_to(w=_LABEL - 6)) for name, row in names),
            *self._goals(goals),
            *choices("turns", turns, limits, challenge.turns, partial(self._change, "turns")),
            *self._bans(bans),
            *choices("cards", cards, _CARDS, challenge.cards, partial(self._change, "cards")),
            excerpt(words, body.move_to(y=body.bottom - _ANSWER, h=_ANSWER), BOLD, colour),
        ]

    def _goals(self, rows: list[FRect]) -> list[Item]:
        items, spelt = [], self._challenge.goals
        read = self._level.box.objectives[0].goals if self._level else ()
        texts = [as_heading(goal.as_goal()) for goal in read] or spelt
        for number, (goal, words, row) in enumerate(zip(spelt, texts, rows, strict=False)):
            cross = row.move_to(x=row.right - row.h, w=row.h)
            drop, tip = partial(self._toggle, "goals", goal), Detail("", "Take this goal away.")
            items.append(line(words, row.move_to(w=row.w - row.h - 8), BOLD))
            items.append(button(f"drop:{number}", "", cross, drop, icon="close", tip=tip))
        if len(spelt) < _MOST_GOALS:
            (pick, write), words = grid(rows[-1], 2), "Pick another…" if spelt else "Pick a goal…"
            items.append(button("pick", words, pick, self._pick))
            items.append(button("type", "Type one…", write, self._type))
            self.focus = self.focus or "pick"
        return items

    def _bans(self, row: FRect) -> list[Item]:
        items = []
        for ban, box in zip(self._maker.bans, grid(row, 2), strict=False):
            is_on, press = ban.when in self._challenge.bans, partial(self._toggle, "bans", ban.when)
            tone: Tone = "chosen" if is_on else "plain"
            items.append(
                button(f"ban:{ban.when}", as_heading(ban.name), box, press, tone, "check" * is_on)
            )
        return items

    def _buttons(self) -> list[Button]:
        close, level = Button("Close", self.back), self._level
        solution = self._verdict.solution if self._verdict else None
        if not (level and solution and solution.actions):
            find_out = partial(self._solve, level) if level else None
            return [close, Button(_FIND_OUT, find_out, main=bool(level))]
        return [
            close,
            Button("Save as a puzzle", self._name),
            Button("Try it", self.going(ToPuzzleTrial(level))),
            Button("Watch", self.going(ToPuzzleTrial(level, solution.actions)), main=True),
        ]

    def _answer(self) -> tuple[str, Colour]:
        verdict = self._verdict
        if self._problem:
            return self._problem, RED
        if verdict is None:
            return (
                "The solver tries every way, with each roll and draw fixed as in a puzzle.",
                MUTED,
            )
        if verdict.solution and not verdict.solution.actions:
            return "That is so already. Pick a goal that takes some doing.", GOLD
        if verdict.solution:
            least = "and in no fewer" if verdict.is_proven else "and perhaps in fewer"
            turns = verdict.solution.turns
            return say("Yes, in {n:# turn|# turns, {least}}.", n=turns, least=least), GREEN
        if verdict.is_proven:
            return (
                say(
                    "No. Every way of playing {n:# turn|# turns} falls short.",
                    n=self._challenge.turns,
                ),
                RED,
            )
        return why_unproven(verdict), GOLD

    # The goal

    def _pick(self) -> None:
        state, taken = self._position.state, self._challenge.goals
        offers = [
            self._offer(goal, group)
            for group, goals in self._maker.goal_groups(state).items()
            for goal in goals
            if goal.spelling() not in taken
        ]
        if offers:
            self.app.open(Picker(self.app, "Pick a goal", lambda: offers))
        else:
            self._type()

    def _offer(self, goal: Condition, group: str) -> Offer:
        state, spelt = self._position.state, goal.spelling()
        about = set(goal.pieces(state))
        nodes = [node.plain_name for node in state.laid if node.piece in about]
        name = as_heading(nodes[0]) if len(nodes) == 1 else group
        words = sentence(goal.as_goal())
        return Offer(name, words, partial(self._add, spelt), group=group, key=spelt)

    def _add(self, goal: str) -> None:
        self._change("goals", tuple(dict.fromkeys((*self._challenge.goals, goal))))
        self.focus = choice_id(_FIND_OUT)

    def _type(self) -> None:
        sheet = NameSheet(self.app, "Type a goal", "", _MOST_TYPED, "Add", self._add, self._meaning)
        self.app.open(sheet)

    def _meaning(self, typed: str) -> tuple[str, bool]:
        if not typed.strip():
            return 'Any condition that a card can have, such as "stock 2 power".', False
        level, problem = self._read(Challenge((typed,)))
        return (f"{level.box.objectives[0].text()}.", True) if level else (problem, False)

    # The answer

    def _solve(self, level: Level) -> None:
        def search(report: Report) -> Verdict:
            game = begin(level)
            return solve(game.state, game.seeded, counted(report))

        self.app.open(Working(self.app, "Trying every way", search, self._found, can_cancel=True))

    def _found(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self.focus = choice_id(self._buttons()[-1].words)
        self.refresh()

    def _name(self) -> None:
        app, title = self.app, self._position.title
        app.open(NameSheet(app, "Save as a puzzle", title, MOST_TITLE, "Save", self._save, _where))

    def _save(self, title: str) -> None:
        path = challenges.path_for(title)
        assert path is not None
        try:
            challenges.write(self._position, self._challenge, title, path)
        except OSError as error:
            words = f"{path} cannot be written: {cause_of(error)}. The position is still here."
            self.app.open(Message(self.app, "It was not saved", words, accent=RED))
        else:
            self._saved()
            self.app.notify(f"Saved as {path.name}. It is under Puzzles, in Yours.")


def _where(title: str) -> tuple[str, bool]:
    if path := challenges.path_for(title):
        return f"It goes in your levels folder as {path.name}", True
    return "A title needs a letter or a digit.", False
