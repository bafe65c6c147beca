"""Hints in three steps, and whether a puzzle can still be solved."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Literal

from game.bot.reasons import instruction, name_of
from game.content.rulebook import rules
from game.controller import referee
from game.engine import Action, Option
from game.engine.templates import as_heading
from game.framework import pieces, verbs
from game.framework.state import Event, State
from game.puzzles.outlook import Outlook, notes_for, outlook, undo_stops
from game.solver.solving import why_unproven
from game.ui.destinations import ToRules
from game.ui.features.advice.strip import with_strip
from game.ui.kit import commands, marks
from game.ui.kit.commands import Handlers
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item
from game.ui.kit.jobs import BackgroundJob, counted
from game.ui.layout.scene import Scene
from game.ui.table.api import NO_EMPHASIS, Emphasis, Feature, Pressed, Signal, Table

Question = Literal["chance", "rule", "piece", "move"]
Strip = tuple[str, list[Button]]
_NAMED_PIECES = ("node", "explorer", "slot", pieces.LUNA, pieces.DIE)


class PuzzleHelper(Feature):
    def __init__(
        self, table: Table, restart: Callable[[], None], note_help: Callable[[], None]
    ) -> None:
        self.table, self._restart, self._note_help = table, restart, note_help
        self._has_told_rule = False
        self._question: Question | None = None
        self._about: State | None = None
        self._job: BackgroundJob[Outlook] | None = None
        self._outlook: Outlook | None = None
        self._progress = ""

    # Asking

    def hint(self) -> None:
        """Gives the next hint: first the rule, then the piece, and then the move."""
        if self._question and self._outlook is None:
            return
        first: Question = "piece" if self._has_told_rule else "rule"
        later: dict[Question | None, Question] = {"rule": "piece", "piece": "move", "move": "move"}
        self._ask(later.get(self._question, first))

    def check(self) -> None:
        self._ask("chance")

    def _ask(self, question: Question) -> None:
        game = self.table.game
        if game.state.result == "won":
            return
        if self._about is not game.state:
            self.dismiss()
            stops, self._about = undo_stops(game), game.state
            self._job = BackgroundJob(lambda report: outlook(stops, game.seeded, counted(report)))
        self._question = question
        if self._outlook:
            self._answer()
        self.table.refresh()

    def _answer(self) -> None:
        option = self._next_option()
        if option and self._question != "chance":
            self._note_help()
        if option and self._question == "rule":
            self._has_told_rule = True
            self._question = "rule" if self._rule() else "piece"
        if option and self._question == "piece" and not _pointed_at(option):
            self._question = "move"
        if option and self._question == "move":
            self.table.demonstrate([option.action], commit=False)

    def dismiss(self) -> None:
        if self._job:
            self._job.cancel()
        self._question = self._about = self._job = self._outlook = None
        self._progress = ""
        self.table.refresh()

    def commands(self) -> Handlers:
        return {commands.HINT: self.hint, commands.CHECK_PUZZLE: self.check}

    def cue(self, what: Event | Signal) -> None:
        if what == "closed":
            self.dismiss()

    def takes(self, pressed: Pressed) -> bool:
        if pressed != "escape" or self._question is None or self.table.selected:
            return False
        self.dismiss()
        return True

    def tick(self, seconds: float) -> bool:
        table, job = self.table, self._job
        if job and self._about is not table.game.state:
            self.dismiss()
        elif job and self._outlook is None:
            if job.done and not table.is_gesturing:
                self._outlook = job.result()
                self._answer()
                table.refresh()
            elif job.progress != self._progress:
                self._progress = job.progress
                table.refresh()
            return True
        return False

    # Answering

    def _solution(self) -> tuple[Action, ...]:
        is_fresh = self._outlook and self._about is self.table.game.state
        solution = self._outlook.verdict.solution if self._outlook and is_fresh else None
        return solution.actions if solution else ()

    def _next_option(self) -> Option | None:
        game, solution = self.table.game, self._solution()
        return referee.find(game.state, game.prompt, solution[0]) if solution else None

    def _rule(self) -> str:
        return next(iter(notes_for(self.table.game, self._solution()).rules), "")

    def emphasis(self) -> Emphasis:
        option = self._next_option() if self._question in ("piece", "move") else None
        piece = option and (_pointed_at(option) if self._question == "piece" else option.onto)
        return Emphasis({piece: marks.SUBJECT}) if piece else NO_EMPHASIS

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        if self._question and self._about is self.table.game.state:
            words, choices = self._strip()
            choices.append(Button("Close" if self._outlook else "Cancel", self.dismiss))
        elif scene.intents and scene.state.result == "lost":
            endings = (e for e in self.table.game.past[-1].events if e.kind == "lost")
            words = f"Not solved: {next((event.clause for event in endings), 'it is over')}."
            restart = Button("Restart", self._restart, main=True)
            choices = [Button("Where was the slip?", self.check), restart]
        else:
            return laid
        return with_strip(scene, laid, "hint", "hint", words, choices)

    def _strip(self) -> Strip:
        if self._outlook is None:
            return as_heading(self._progress or "thinking…"), []
        if option := self._next_option():
            return self._hint(option)
        if not self._outlook.verdict.is_proven:
            return why_unproven(self._outlook.verdict), []
        if (cursor := self._outlook.last_chance) is None:
            return "It cannot be solved, even from the start.", []
        before, after = self.table.game.history[cursor : cursor + 2]
        slip = referee.find(before.state, referee.ask(before.state), after.action or "")
        words = (
            f"It cannot be solved from here. It could before “{instruction(before.state, slip)}”."
        )
        return words, [Button("Go back", partial(self._go_back, cursor), main=True)]

    def _go_back(self, cursor: int) -> None:
        self._note_help()
        self.table.seek(cursor)

    def _hint(self, option: Option) -> Strip:
        state, more = self.table.game.state, Button("More", self.hint, main=True)
        if self._question == "chance":
            return "Yes, it can still be solved from here.", []
        if self._question == "rule":
            rule = rules()[self._rule()]
            read = Button("Read it", partial(self.table.app.go, ToRules(rule.id)))
            return f"The rule that matters is {rule.title}.", [read, more]
        if self._question == "piece":
            piece = _pointed_at(option)
            is_named = pieces.kind(piece) in _NAMED_PIECES
            return f"Look at {name_of(state, piece) if is_named else 'what is ringed'}.", [more]
        send, prompt, asked = partial(self.table.send, option.action), self.table.game.prompt, ""
        if prompt and state.agenda and not option.onto:
            asked = f"{prompt.decision.question(state)} "
        return f"{asked}{instruction(state, option)}.", [Button("Do it", send, main=True)]


def _pointed_at(option: Option) -> str:
    """Returns the piece for a hint to ring. For a cube, that is the action that it goes on."""
    return option.onto if option.action.verb is verbs.SET_CUBE else option.piece
